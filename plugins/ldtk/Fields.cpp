#include "plugins/ldtk/Fields.h"

#include "core/base/Text.h"
#include "core/vfs/Paths.h"

#include <QJsonObject>

namespace tw {
namespace {

Property propertyOfField(const QString& name, const QString& type, const QJsonValue& value,
                         const FieldContext& context)
{
    static const QHash<QString, QString> plainTypes{
        {"Int", "int"}, {"Float", "float"}, {"Bool", "bool"}, {"Color", "color"}};
    if (type.startsWith("Array<")) {
        Property list{name, "list"};
        for (const QJsonValue item : value.toArray())
            if (!item.isNull())
                list.members.push_back(
                    propertyOfField({}, type.mid(6).chopped(type.endsWith(u'>') ? 1 : 0), item, context));
        return list;
    }
    if (type == "EntityRef")
        return {name, "object", toText(context.objectIds.value(value["entityIid"].toString()))};
    if (type == "FilePath")
        return {name, "file", resolveReference(context.folder, value.toString())};
    if (type == "Point")
        return {
            name,
            "class",
            {},
            "Point",
            {{"x", "float", toText(context.origin.x() + (value["cx"].toDouble() + 0.5) * context.gridSize)},
             {"y", "float", toText(context.origin.y() + (value["cy"].toDouble() + 0.5) * context.gridSize)}}};
    if (value.isObject()) {
        Property members{name, "class", {}, type};
        for (const QString& key : value.toObject().keys())
            members.members.push_back(
                propertyOfField(key, value[key].isDouble() ? "Int" : "String", value[key], context));
        return members;
    }
    const QString text = value.isDouble() ? toText(value.toDouble()) : value.toVariant().toString();
    return {name, plainTypes.value(type, "string"),
            type == "Color" ? parseColor(text).name(QColor::HexArgb) : text,
            type.contains("Enum.") ? type.section(u'.', 1) : QString()};
}

} // namespace

Properties propertiesOfFields(const QJsonArray& fields, const FieldContext& context)
{
    Properties properties;
    for (const QJsonValue field : fields)
        if (!field["__value"].isNull())
            putProperty(properties, propertyOfField(field["__identifier"].toString(),
                                                    field["__type"].toString(), field["__value"], context));
    return properties;
}

} // namespace tw
