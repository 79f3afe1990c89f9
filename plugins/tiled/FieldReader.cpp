#include "plugins/tiled/FieldReader.h"

#include "core/vfs/Paths.h"
#include "plugins/tiled/CellScanner.h"

#include <cmath>

namespace tw::tiled {

FieldReader::FieldReader(const Element& element, TiledSource& source)
    : m_element(element), m_source(source), m_fieldTaken(element.fields.size(), false),
      m_childTaken(std::ssize(element.children), false)
{
}

const QString* FieldReader::take(std::string_view name)
{
    const auto found = std::ranges::find(m_element.fields, name, &Field::name);
    if (found == m_element.fields.end())
        return nullptr;
    m_fieldTaken[found - m_element.fields.begin()] = true;
    return &found->value;
}

void FieldReader::path(std::string_view name, QString& value)
{
    if (const QString* reference = take(name))
        value = resolve(*reference);
}

QString FieldReader::resolve(const QString& reference) const
{
    return m_source.resolve(reference);
}

const char* FieldReader::classField()
{
    const bool hasType = take("type") != nullptr;
    const QString* className = take("class");
    return className && (!className->isEmpty() || !hasType) ? "class" : "type";
}

FieldReader::Children FieldReader::children(std::string_view name)
{
    Children found;
    for (qsizetype i = 0; i < m_childTaken.size(); ++i) {
        if (m_element.children[i].name == name) {
            m_childTaken[i] = true;
            found.push_back(&m_element.children[i]);
        }
    }
    return found;
}

const Element* FieldReader::child(std::string_view name)
{
    const Element* found = m_element.child(name);
    if (found)
        m_childTaken[found - m_element.children.data()] = true;
    return found;
}

Markup FieldReader::toMarkup(const Element& element) const
{
    Markup markup{element.name, element.fields, element.text, {}};
    if (Field* path = pathFieldOf(markup.name, markup.fields))
        path->value = resolve(path->value);
    for (const Element& inner : element.children)
        markup.children.push_back(toMarkup(inner));
    return markup;
}

Extras FieldReader::rest() const
{
    Extras extras{{m_source.id, m_element.offset}, {}, {}};
    for (qsizetype i = 0; i < m_element.fields.size(); ++i)
        if (!m_fieldTaken[i])
            extras.fields.append(m_element.fields[i]);
    for (qsizetype i = 0; i < m_childTaken.size(); ++i)
        if (!m_childTaken[i])
            extras.elements.append(toMarkup(m_element.children[i]));
    return extras;
}

void FieldReader::leaveRestInSource() const
{
    const Extras extras = rest();
    const auto note = [&](const std::string& name, const QString& written) {
        m_source.noteUntranslatable(m_element.offset, compose(Tr::tr("\"%1\" of <%2>"), name, m_element.name),
                                    toText(name) + u' ' + written);
    };
    for (const Field& field : extras.fields)
        note(field.name, field.value);
    for (const Markup& markup : extras.elements)
        note(markup.name, spelledOut(markup));
}

void FieldReader::failMissing(std::string_view name) const
{
    throw Damage{m_element.offset, compose(Tr::tr("the %1 has no \"%2\""), m_element.name, name)};
}

void FieldReader::failValue(std::string_view name, const QString& text, const QString& expected) const
{
    throw Damage{m_element.offset, compose(Tr::tr("\"%1\" of the %2 is \"%3\", but must be %4"), name,
                                           m_element.name, text.left(60), expected)};
}

bool FieldReader::isPlaceholder(const QString& text)
{
    if (!text.isEmpty() && text.front().isDigit())
        return false;
    static const QStringList words{"", "null", "none", "nil", "undefined", "nan"};
    return words.contains(text.trimmed(), Qt::CaseInsensitive);
}

bool FieldReader::isUnset(const QString& text, const Bounded& value)
{
    return isPlaceholder(text) || (value.isUnsetWhenNegative && text.startsWith(u'-') && toNumber(text));
}

qint64 FieldReader::wholeNumber(std::string_view name, const QString& text, qint64 lowest,
                                qint64 highest) const
{
    const std::optional<double> number = toNumber(text);
    if (!number || *number < static_cast<double>(lowest) || *number > static_cast<double>(highest))
        failValue(name, text, compose(Tr::tr("a whole number from %1 to %2"), lowest, highest));
    return std::llround(*number);
}

void FieldReader::parse(std::string_view name, const QString& text, double& value) const
{
    const std::optional<double> number = toNumber(text);
    if (!number)
        failValue(name, text, Tr::tr("a number, with a dot before its decimals"));
    if (std::abs(*number) > limits::coordinate)
        failValue(name, text, compose(Tr::tr("within the limit of %1"), limits::coordinate));
    value = *number;
}

void FieldReader::parse(std::string_view name, const QString& text, int& value) const
{
    parse(name, text, Bounded{value, std::numeric_limits<int>::min(), std::numeric_limits<int>::max()});
}

void FieldReader::parse(std::string_view name, const QString& text, Gid& value) const
{
    const std::optional<Gid> gid = parseGid(text);
    if (!gid)
        failValue(name, text,
                  compose(Tr::tr("a whole number from %1 to %2"), 0, std::numeric_limits<Gid>::max()));
    value = *gid;
}

void FieldReader::parse(std::string_view name, const QString& text, Bounded value) const
{
    value.value = static_cast<int>(wholeNumber(name, text, value.lowest, value.highest));
}

void FieldReader::parse(std::string_view name, const QString& text, bool& value) const
{
    const QString word = text.trimmed().toLower();
    const std::optional<double> number = toNumber(word);
    value = number ? *number != 0 : word == "true";
    if (!number && word != "true" && word != "false")
        failValue(name, text, compose(Tr::tr("one of: %1"), QStringLiteral("0, 1")));
}

void FieldReader::parse(std::string_view /*name*/, const QString& text, QColor& value)
{
    // Tiled ignores what is not a colour, such as one without its #. It is kept as an unknown field.
    const QColor color = QColor::fromString(text);
    if (color.isValid())
        value = color;
    for (qsizetype i = 0; !color.isValid() && i < m_element.fields.size(); ++i)
        m_fieldTaken[i] = m_fieldTaken[i] && &m_element.fields[i].value != &text;
}

void FieldReader::parse(std::string_view name, const QString& text, Choice value) const
{
    value.value = text == QLatin1String(value.whenTrue);
    if (value.refusesOtherWords && !value.value && text != QLatin1String(value.whenFalse))
        failValue(name, text,
                  compose(Tr::tr("one of: %1"), QStringList{value.whenTrue, value.whenFalse}.join(", ")));
}

} // namespace tw::tiled
