#include "core/map/PropertyReader.h"

#include "core/base/Text.h"
#include "core/vfs/Paths.h"

namespace tw {

const Property* PropertyReader::find(const char* name) const
{
    for (const Property& property : m_properties)
        if (property.name.trimmed().compare(QLatin1String(name), Qt::CaseInsensitive) == 0 &&
            !property.value.trimmed().isEmpty())
            return &property;
    return nullptr;
}

std::nullopt_t PropertyReader::report(const QString& cause) const
{
    if (m_problems.size() < mostProblems &&
        std::ranges::find(m_problems, cause, &Problem::cause) == m_problems.end())
        m_problems.append({{}, cause});
    return std::nullopt;
}

std::nullopt_t PropertyReader::refuse(const char* name, const QString& expected) const
{
    return report(compose(Tr::tr("%1: %2 is \"%3\", but must be %4, so it is ignored"), m_owner,
                          QString(name), text(name).value_or(QString()), expected));
}

std::nullopt_t PropertyReader::refuseAsFile(const char* name) const
{
    return report(compose(Tr::tr("%1: to name a file, \"%2\" must be a property of the type file"), m_owner,
                          QString(name)));
}

std::optional<QString> PropertyReader::text(const char* name) const
{
    const Property* property = find(name);
    return property ? std::optional(property->value.trimmed()) : std::nullopt;
}

bool PropertyReader::isFile(const char* name) const
{
    const Property* property = find(name);
    return property && property->type() == Property::Type::File;
}

std::optional<QString> PropertyReader::file(const char* name) const
{
    std::optional<QString> value = text(name);
    if (value && !isFile(name) && !isAbsoluteReference(*value))
        return refuseAsFile(name);
    return value;
}

std::optional<bool> PropertyReader::flag(const char* name) const
{
    const QString value = text(name).value_or(QString()).toLower();
    if (value.isEmpty())
        return std::nullopt;
    if (value == "true" || value == "1" || value == "yes")
        return true;
    if (value == "false" || value == "0" || value == "no")
        return false;
    return refuse(name, Tr::tr("true or false"));
}

std::optional<double> PropertyReader::number(const char* name, double lowest, double highest) const
{
    const std::optional<QString> value = text(name);
    if (!value)
        return std::nullopt;
    if (const std::optional<double> number = toNumber(*value);
        number && *number >= lowest && *number <= highest)
        return number;
    return refuse(name, compose(Tr::tr("a number from %1 to %2, with a dot for decimals"), lowest, highest));
}

std::optional<QColor> PropertyReader::color(const char* name) const
{
    const std::optional<QString> value = text(name);
    if (!value)
        return std::nullopt;
    for (const QColor& color : {parseColor(*value), QColor::fromString(*value)})
        if (color.isValid())
            return color;
    return refuse(name, Tr::tr("a colour such as #ffd080"));
}

QString classOf(const Map& map, const MapObject& object)
{
    return classNameOf(map, object).trimmed().toLower();
}

QString describe(const MapObject& object)
{
    if (object.name.isEmpty())
        return compose(Tr::tr("object %1"), object.shownId());
    return compose(Tr::tr("object %1 \"%2\""), object.shownId(), object.name);
}

} // namespace tw
