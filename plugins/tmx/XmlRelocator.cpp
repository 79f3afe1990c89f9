#include "plugins/tmx/XmlRelocator.h"

#include "core/vfs/Paths.h"

namespace tw::tiled {
namespace {

bool hasText(std::string_view text, std::string_view part)
{
    return text.find(part) != std::string_view::npos;
}

/// Without `</property>`, no property has members.
bool hasOnlyPlainChildren(std::string_view text)
{
    constexpr std::array<std::string_view, 8> plain{
        "<property name=",  "<properties>",      "</properties>", "</object>",
        "<polygon points=", "<polyline points=", "<point/>",      "<ellipse/>"};
    for (std::size_t at = text.find('<', 1); at != std::string_view::npos; at = text.find('<', at + 1))
        if (std::ranges::none_of(plain,
                                 [&](std::string_view tag) { return text.substr(at).starts_with(tag); }))
            return false;
    const std::string_view children = text.substr(std::min(text.size(), text.find('<', 1)));
    return !hasText(children, "file") && !hasText(children, "source") && !hasText(children, "&#");
}

} // namespace

bool XmlRelocator::operator()(std::string_view text, const WriteContext& before, const WriteContext& after)
{
    constexpr std::string_view opening = " template=\"";
    if (!hasOnlyPlainChildren(text))
        return false;
    if (!hasText(text, "template")) {
        m_out << text;
        return true;
    }
    const std::size_t found = text.find(opening);
    if (found == std::string_view::npos)
        return false;
    const std::string_view head = text.substr(0, found + opening.size());
    const std::string_view spelled = text.substr(head.size(), text.find('"', head.size()) - head.size());
    const bool isOwnAttribute =
        head.find_first_of("'>") == std::string_view::npos && std::ranges::count(head, '"') % 2 == 1;
    if (!isOwnAttribute || spelled.empty() || spelled.find_first_of("&\t\r\n") != std::string_view::npos)
        return false;

    const auto [reference, isNew] = m_references.try_emplace(spelled);
    if (isNew) {
        const QString path =
            resolveReference(before.source->folder, QString::fromUtf8(spelled.data(), std::ssize(spelled)));
        if (before.reference(path) != after.reference(path))
            reference->second = after.reference(path);
    }
    m_out << head;
    if (reference->second.isNull())
        m_out << spelled;
    else
        m_printer.attributeValue(reference->second, '"');
    m_out << text.substr(head.size() + spelled.size());
    return true;
}

} // namespace tw::tiled
