#include "plugins/ldtk/IntGrid.h"

#include "core/base/Text.h"

#include <QJsonArray>

namespace tw {

void forEachValue(const QJsonValue& instance, const std::function<void(Cell, int)>& visit)
{
    const int columns = std::max(1, instance["__cWid"].toInt());
    const auto visitAt = [&](int index, int value) {
        if (value != 0 && index >= 0)
            visit({index % columns, index / columns}, value);
    };
    for (int index = 0; const QJsonValue value : instance["intGridCsv"].toArray())
        visitAt(index++, value.toInt());
    // Before LDtk 0.8, the cells that are set were listed, with values from 0.
    if (!instance["intGridCsv"].isArray())
        for (const QJsonValue cell : instance["intGrid"].toArray())
            visitAt(cell["coordId"].toInt(), std::min(cell["v"].toInt(), INT_MAX - 1) + 1);
}

QHash<int, Gid> addValueTiles(LdtkTilesets& tilesets, const QJsonValue& definition, std::set<int> used,
                              int side)
{
    QHash<int, QString> groups;
    for (const QJsonValue group : definition["intGridValuesGroups"].toArray())
        groups[group["uid"].toInt()] = group["identifier"].toString(toText(group["uid"].toInt()));
    QList<LdtkTilesets::ColorTile> colors;
    QHash<int, Gid> gids;
    const auto add = [&](int value, const QColor& color) -> Tile& {
        gids[value] = colors.size();
        colors.append({color});
        colors.last().tile.properties = {{"value", "int", toText(value)}};
        return colors.last().tile;
    };
    for (const QJsonValue defined : definition["intGridValues"].toArray()) {
        const int value = defined["value"].toInt(static_cast<int>(colors.size()) + 1);
        used.erase(value);
        Tile& tile = add(value, parseColor(defined["color"].toString()));
        tile.className = defined["identifier"].toString();
        if (const int group = defined["groupUid"].toInt(); groups.contains(group))
            putProperty(tile.properties, {"group", "string", groups.value(group)});
    }
    for (const int value : used)
        add(value, Qt::gray);
    const Gid first = tilesets.addColors(definition["identifier"].toString() + " values", colors, side);
    for (Gid& gid : gids)
        gid += first;
    return gids;
}

} // namespace tw
