#include "core/map/Tileset.h"

#include <QFileInfo>

namespace tw {
namespace {

int countOf(CellSize grid)
{
    return static_cast<int>(std::min<std::int64_t>(CellRect::of(grid).area(), highestTileId));
}

} // namespace

bool Tile::isPlain() const
{
    Tile plain;
    plain.extras.origin = extras.origin;
    return *this == plain;
}

QList<AnimationFrame> Tile::frames() const
{
    QList<AnimationFrame> result = animation;
    while (animation.isEmpty()) {
        const Property* frame = findProperty(properties, "animation-frame" + QString::number(result.size()));
        const Property* delay = findProperty(properties, "animation-delay" + QString::number(result.size()));
        if (!frame || !delay)
            break;
        result.append({frame->value.toUShort(), delay->value.toUShort() * 10});
    }
    return result;
}

const Tile* Tileset::tile(int id) const
{
    const auto found = tiles.find(id);
    return found == tiles.end() ? nullptr : &found->second;
}

CellSize Tileset::gridOf(QSize sheet) const
{
    if (tileSize.isEmpty())
        return {};
    return {std::max(0, (sheet.width() - margin + spacing) / (tileSize.width() + spacing)),
            std::max(0, (sheet.height() - margin + spacing) / (tileSize.height() + spacing))};
}

void Tileset::setSheetSize(QSize sheet)
{
    picture.size = sheet;
    columns = gridOf(sheet).width;
    tileCount = countOf(gridOf(sheet));
}

void Tileset::changeTile(int id, const std::function<void(Tile&)>& change)
{
    Tile& entry = tiles[id];
    change(entry);
    if (entry.isPlain())
        tiles.erase(id);
}

QString TilesetRef::name() const
{
    return tileset ? tileset->name : QFileInfo(path).completeBaseName();
}

CellSize TilesetRef::grid() const
{
    if (!tileset || tileset->isCollection())
        return {};
    const QSize stated = tileset->picture.size;
    return tileset->gridOf({stated.width() > 0 ? stated.width() : sheetSize.width(),
                            sheetSize.isValid() ? sheetSize.height() : stated.height()});
}

int TilesetRef::idCount() const
{
    if (!tileset)
        return 0;
    const int described = tileset->tiles.empty() ? 0 : tileset->tiles.rbegin()->first + 1;
    return std::max({described, tileset->tileCount, countOf(grid())});
}

bool TilesetRef::isSameTileset(const TilesetRef& other) const
{
    if (!path.isEmpty() || !other.path.isEmpty())
        return path == other.path;
    const Tileset& a = *tileset;
    const Tileset& b = *other.tileset;
    const auto sameImage = [](const auto& x, const auto& y) {
        return x.first == y.first && x.second.picture == y.second.picture && x.second.part == y.second.part;
    };
    return a.name == b.name && a.picture.path == b.picture.path && a.picture.embedded == b.picture.embedded &&
           a.tileSize == b.tileSize && a.spacing == b.spacing && a.margin == b.margin &&
           grid().width == other.grid().width &&
           (!a.isCollection() || std::ranges::equal(a.tiles, b.tiles, sameImage));
}

TileRef findTile(const QList<TilesetRef>& tilesets, Gid gid)
{
    const Gid id = withoutFlips(gid);
    const TilesetRef* owner = nullptr;
    for (const TilesetRef& candidate : tilesets)
        if (candidate.firstGid <= id && (!owner || candidate.firstGid >= owner->firstGid))
            owner = &candidate;
    return {owner, owner ? static_cast<int>(id - owner->firstGid) : 0, flipsOf(gid)};
}

} // namespace tw
