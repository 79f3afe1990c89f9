#include "plugins/ldtk/Fields.h"

#include "core/base/Text.h"
#include "core/vfs/Paths.h"

#include <QJsonObject>

namespace tw {
namespace {

Property propertyOfField(const QString& name, const QString& type, const QJsonValue& value,
                         FieldContext& context)
{
    static const QHash<QString, QString> plainTypes{{"Float", "float"}, {"Bool", "bool"}, {"Color", "color"}};
    if (type.startsWith("Array<")) {
        Property list{name, "list"};
        const QString itemType = type.mid(6).chopped(type.endsWith(u'>') ? 1 : 0);
        for (const QJsonValue item : value.toArray()) {
            list.members.push_back(propertyOfField(name, itemType, item, context));
            list.members.back().name.clear();
        }
        return list;
    }
    if (type == "EntityRef") {
        const ObjectId id = context.objectIds.value(value["entityIid"].toString());
        if (id == 0 && !value.isNull())
            context.danglingFields.insert(name);
        return {name, "object", toText(id)};
    }
    // Tiled has no null, and an empty string is taken for no number, colour or point.
    if (value.isNull())
        return {name};
    if (type == "Int")
        return {name, "int", toText(value.toInteger())};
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

Properties propertiesOfFields(const QJsonArray& fields, FieldContext& context)
{
    Properties properties;
    for (const QJsonValue field : fields)
        if (!field["__value"].isNull())
            putProperty(properties, propertyOfField(field["__identifier"].toString(),
                                                    field["__type"].toString(), field["__value"], context));
    return properties;
}

void addBesideFields(Properties& properties, Property property)
{
    while (const Property* taken = findProperty(properties, property.name)) {
        if (*taken == property)
            return;
        property.name.prepend("__");
    }
    putProperty(properties, property);
}

void addTags(Properties& properties, const QJsonArray& tags)
{
    Property list{"tags", "list"};
    for (const QJsonValue tag : tags)
        list.members.push_back({{}, "string", tag.toString()});
    if (!tags.isEmpty())
        addBesideFields(properties, list);
}

} // namespace tw
