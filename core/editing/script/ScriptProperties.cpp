#include "core/editing/script/ScriptProperties.h"

#include "core/base/Text.h"
#include "core/editing/script/ScriptModel.h"

#include <cmath>

namespace tw {
namespace {

QVariant scriptValueOf(const Property& property)
{
    using enum Property::Type;
    QVariantList members;
    std::ranges::transform(property.members, std::back_inserter(members), describedProperty);
    switch (property.type()) {
    case Bool: return property.value == "true";
    case Int:
    case Float:
    case Object: return property.value.toDouble();
    case Class:
    case List: return members;
    default: return property.value;
    }
}

} // namespace

QVariantMap describedProperty(const Property& property)
{
    return {{"name", property.name},
            {"type", property.typeName},
            {"customType", property.customType},
            {"value", scriptValueOf(property)}};
}

Property propertyDescribedBy(const QVariantMap& described, const Property* old)
{
    const QVariant value = described.value("value");
    const bool isNumber = value.typeId() == QMetaType::Int || value.typeId() == QMetaType::Double;
    const bool isBool = value.typeId() == QMetaType::Bool;
    const bool isTyped = described.contains("type");
    Property property = old ? *old
                            : Property{described.value("name").toString(), isBool     ? "bool"
                                                                           : isNumber ? "int"
                                                                                      : "string"};
    if (isTyped) {
        property.typeName = described.value("type").toString();
        property.customType = described.value("customType").toString();
        property.members.clear();
    }
    if (isTyped && property.hasMembers()) {
        property.value.clear();
        for (const QVariant& member : value.toList())
            property.members.append(propertyDescribedBy(member.toMap(), nullptr));
        return property;
    }
    if (property.hasMembers() || !(isNumber || isBool || value.typeId() == QMetaType::QString))
        throw ScriptMistake{compose(Tr::tr("\"%1\" cannot be set"), property.name)};
    if (isNumber && value.toDouble() != std::floor(value.toDouble()) && property.typeName == "int")
        property.typeName = "float";
    const Result<QString> parsed =
        parseValue(property.type(), isNumber ? toText(value.toDouble()) : value.toString());
    if (!parsed)
        throw ScriptMistake{parsed.problem().cause};
    property.value = *parsed;
    return property;
}

} // namespace tw
