#include "core/analysis/profile/ProfileText.h"

#include <QJsonArray>
#include <QJsonDocument>

namespace tw {
namespace {

QStringList keysInOrder(const QJsonObject& object)
{
    static const QStringList usual{"format", "version", "maps",   "map_name", "start",    "outside", "links",
                                   "view",   "stack",   "player", "rules",    "accepted", "on",      "map",
                                   "layer",  "tileset", "id",     "class",    "name",     "shape",   "has",
                                   "kind",   "file",    "cell",   "reason"};
    QStringList keys = object.keys();
    std::ranges::stable_sort(keys, {}, [](const QString& key) {
        return key == "is" ? usual.size() + 1 : usual.contains(key) ? usual.indexOf(key) : usual.size();
    });
    return keys;
}

QByteArray oneLine(const QJsonValue& value)
{
    QByteArrayList parts;
    for (const QJsonValue item : value.toArray())
        parts.append(oneLine(item));
    for (const QString& key : keysInOrder(value.toObject()))
        parts.append(oneLine(key) + ": " + oneLine(value[key]));
    if (value.isArray() || value.isObject())
        return value.isArray() ? '[' + parts.join(", ") + ']' : '{' + parts.join(", ") + '}';
    return QJsonDocument(QJsonArray{value}).toJson(QJsonDocument::Compact).mid(1).chopped(1);
}

} // namespace

QByteArray profileText(QJsonObject profile)
{
    profile["format"] = "tilewright-game";
    profile["version"] = 1;
    QByteArrayList entries;
    for (const QString& key : keysInOrder(profile)) {
        const QJsonArray items = profile[key].toArray();
        QByteArrayList lines;
        for (const QJsonValue item : items)
            lines.append("    " + oneLine(item));
        const bool isLong = items.size() > 3 || items.at(0).isObject();
        entries.append("  " + oneLine(key) + ": " +
                       (isLong ? "[\n" + lines.join(",\n") + "\n  ]" : oneLine(profile[key])));
    }
    return "{\n" + entries.join(",\n") + "\n}\n";
}

} // namespace tw
