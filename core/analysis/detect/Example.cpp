#include "core/analysis/detect/Example.h"

namespace tw {

QString TextField::title() const
{
    return source == Capture::Source::Property ? property
           : source == Capture::Source::Name   ? "name"
                                               : "class";
}

TextField TextField::family() const
{
    static const QRegularExpression number("(?<=\\D)\\d+$");
    return {source, QString(property).replace(number, "*")};
}

QJsonValue TextField::patternIn(const QJsonObject& rule) const
{
    return source == Capture::Source::Property ? rule["has"].toObject().value(property) : rule.value(title());
}

void TextField::putInto(QJsonObject& rule, const QJsonValue& pattern) const
{
    if (source != Capture::Source::Property) {
        rule.insert(title(), pattern);
        return;
    }
    QJsonObject has = rule.value("has").toObject();
    has.insert(property, pattern);
    rule.insert("has", has.isEmpty() ? QJsonValue(QJsonValue::Undefined) : has);
}

Example Example::of(const Layer& layer, const Thing& thing)
{
    const TileRef& tile = thing.tile;
    const bool hasShapes =
        tile.tile() && tile.tile()->collision && !tile.tile()->collision->objects.isEmpty();
    return {thing.kind,
            layer.name,
            thing.className,
            thing.name,
            thing.shape,
            tile.owner ? tile.owner->name() : QString(),
            tile.owner ? tile.id : -1,
            hasShapes,
            thing.properties};
}

QList<std::pair<TextField, QString>> Example::texts() const
{
    QList<std::pair<TextField, QString>> all{{{Capture::Source::Class}, className},
                                             {{Capture::Source::Name}, name}};
    for (const Property& property : properties)
        all.append({{Capture::Source::Property, property.name}, property.value});
    all.removeIf([](const auto& each) { return each.second.isEmpty(); });
    return all;
}

QString Example::textOf(const TextField& field) const
{
    if (field.source != Capture::Source::Property)
        return field.source == Capture::Source::Name ? name : className;
    return propertyValue(properties, field.property);
}

} // namespace tw
