#include "plugins/tiled/FieldWriter.h"

#include "core/vfs/Paths.h"

namespace tw::tiled {

QString WriteContext::reference(const QString& path) const
{
    if (const auto known = references.constFind(path); known != references.constEnd())
        return *known;
    return references[path] =
               source && source->absoluteReferences.contains(path) ? path : makeReference(folder, path);
}

std::size_t WriteContext::offsetOf(Origin origin) const
{
    return source && origin.source == source->id ? origin.offset : 0;
}

Element FieldWriter::toElement(const Markup& markup) const
{
    Element element{.name = markup.name, .fields = markup.fields, .text = markup.text};
    if (Field* path = pathFieldOf(element.name, element.fields))
        path->value = m_context.reference(path->value);
    for (const Markup& child : markup.children)
        element.children.push_back(toElement(child));
    return element;
}

Element FieldWriter::finish(const Extras& extras)
{
    m_element.hasIdentity = true;
    m_element.offset = m_context.offsetOf(extras.origin);
    for (const Field& field : extras.fields)
        if (!m_element.field(field.name))
            m_element.fields.insert(field.name.ends_with("version") ? 0 : m_element.fields.size(), field);

    // Tiled writes these before the elements that the model knows, and all others after them.
    constexpr std::array<std::string_view, 2> leading{"editorsettings", "terraintypes"};
    std::ptrdiff_t leadingCount = 0;
    std::vector<Element>& children = m_element.children;
    for (const Markup& markup : extras.elements) {
        const bool leads = std::ranges::find(leading, markup.name) != leading.end();
        children.insert(leads ? children.begin() + leadingCount++ : children.end(), toElement(markup));
    }
    return finish();
}

} // namespace tw::tiled
