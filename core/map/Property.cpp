#include "core/map/Property.h"

#include "core/base/Text.h"

#include <array>

namespace tw {
namespace {

using Type = Property::Type;

using namespace Qt::StringLiterals;
constexpr std::array typeNames{"string"_L1, "int"_L1,    "float"_L1, "bool"_L1, "color"_L1,
                               "file"_L1,   "object"_L1, "class"_L1, "list"_L1};

} // namespace

QString nameOf(Type type)
{
    return type == Type::Unknown ? QString() : typeNames[static_cast<std::size_t>(type)];
}

Property Property::make(const QString& name, Type type)
{
    Property property{name, nameOf(type)};
    if (type == Type::Int || type == Type::Float || type == Type::Object)
        property.value = "0";
    else if (type == Type::Bool)
        property.value = "false";
    return property;
}

Type Property::type() const
{
    for (std::size_t i = 0; i < typeNames.size(); ++i)
        if (typeName.size() == typeNames[i].size() && typeName.front() == typeNames[i].front() &&
            typeName == typeNames[i])
            return static_cast<Type>(i);
    return Type::Unknown;
}

bool Property::operator==(const Property& other) const = default;

const Property* findProperty(const Properties& properties, const QString& name)
{
    const auto found = std::ranges::find(properties, name, &Property::name);
    return found == properties.end() ? nullptr : &*found;
}

QString propertyValue(const Properties& properties, const QString& name)
{
    const Property* property = findProperty(properties, name);
    return property ? property->value : QString();
}

void putProperty(Properties& properties, const Property& property)
{
    if (const auto old = std::ranges::find(properties, property.name, &Property::name);
        old != properties.end()) {
        *old = property;
        return;
    }
    const auto comesLater = [&](const Property& other) { return other.name > property.name; };
    properties.insert(std::ranges::find_if(properties, comesLater) - properties.begin(), property);
}

void forEachProperty(Properties& properties, const std::function<void(Property&)>& visit)
{
    for (Property& property : properties) {
        visit(property);
        forEachProperty(property.members, visit);
    }
}

void forEachProperty(const Properties& properties, const std::function<void(const Property&)>& visit)
{
    for (const Property& property : properties) {
        visit(property);
        forEachProperty(property.members, visit);
    }
}

Result<QString> parseValue(Type type, const QString& typed)
{
    const QString text = typed.trimmed();
    const auto refuse = [&](const QString& pattern) { return Problem{{}, compose(pattern, typed)}; };
    switch (type) {
    case Type::Int:
    case Type::Object: {
        bool ok = false;
        const int number = text.toInt(&ok);
        if (!ok)
            return refuse(Tr::tr("\"%1\" is not a whole number"));
        return toText(number);
    }
    case Type::Float:
        if (const auto number = toNumber(text))
            return toText(*number);
        return refuse(Tr::tr("\"%1\" is not a number; write decimals with a dot, as in 1.5"));
    case Type::Bool:
        if (text.toLower() != "true" && text.toLower() != "false")
            return refuse(Tr::tr("\"%1\" is neither true nor false"));
        return text.toLower();
    case Type::Color:
        if (text.isEmpty())
            return text;
        if (!parseColor(text).isValid())
            return refuse(Tr::tr("\"%1\" is not a colour such as #ff8800"));
        return parseColor(text).name(QColor::HexArgb);
    default: return typed;
    }
}

QColor parseColor(const QString& text)
{
    const QStringView digits = QStringView(text).mid(text.startsWith(u'#') ? 1 : 0);
    bool ok = false;
    const QRgb value = digits.toUInt(&ok, 16);
    if (!ok || (digits.size() != 6 && digits.size() != 8))
        return {};
    return digits.size() == 6 ? QColor::fromRgb(value) : QColor::fromRgba(value);
}

QString colorText(const QColor& color)
{
    if (!color.isValid())
        return {};
    return color.name(color.alpha() == 255 ? QColor::HexRgb : QColor::HexArgb);
}

} // namespace tw
