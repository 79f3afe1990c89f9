#include "core/editing/script/TilesetHost.h"

#include "core/base/Limits.h"
#include "core/base/Text.h"
#include "core/editing/edits/TilesetEdits.h"
#include "core/editing/script/ScriptParts.h"

namespace tw {

QVariantList TilesetHost::tilesetsOf(int map)
{
    return guarded([&] {
        QVariantList tilesets;
        for (const TilesetRef& ref : m_model.map(map).tilesets)
            tilesets.append(QVariantMap{{"number", m_model.numberOf(ref)}, {"firstGid", ref.firstGid}});
        return tilesets;
    });
}

bool TilesetHost::isUsed(int map, int tileset)
{
    return guarded([&] {
        const int index = m_model.indexOfTileset(map, tileset);
        return index >= 0 && usesTileset(m_model.map(map), index);
    });
}

bool TilesetHost::addTo(int map, int tileset)
{
    return guarded([&] {
        const bool isNew = m_model.indexOfTileset(map, tileset) < 0;
        if (isNew)
            m_model.change(map, [&](Map& holder) { addTileset(holder, m_model.tileset(tileset)); });
        return isNew;
    });
}

bool TilesetHost::removeFrom(int map, int tileset)
{
    return guarded([&] {
        const int index = m_model.indexOfTileset(map, tileset);
        if (index < 0 || isUsed(map, tileset))
            return false;
        m_model.change(map, [&](Map& holder) { removeTileset(holder, index); });
        return true;
    });
}

bool TilesetHost::replace(int map, int tileset, int other)
{
    return guarded([&] {
        const int index = m_model.indexOfTileset(map, tileset);
        if (index < 0 || m_model.indexOfTileset(map, other) >= 0)
            return false;
        m_model.change(map, [&](Map& holder) {
            TilesetRef taken = m_model.tileset(other);
            taken.firstGid = holder.tilesets.at(index).firstGid;
            holder.tilesets[index] = taken;
        });
        return true;
    });
}

int TilesetHost::newTileset(const QString& name)
{
    Tileset tileset;
    tileset.name = name;
    return m_model.numberOf({.path = {}, .tileset = std::make_shared<Tileset>(tileset)});
}

void TilesetHost::setSheetSize(int tileset, int width, int height)
{
    guarded([&] {
        m_model.setSheetSize(
            tileset, QSize(width, height).boundedTo({limits::mapSide, limits::mapSide}).expandedTo({0, 0}));
    });
}

QVariantList TilesetHost::tileIds(int tileset)
{
    return guarded([&] {
        const TilesetRef& ref = m_model.tileset(tileset);
        QVariantList ids;
        const int count = static_cast<int>(CellRect::of(ref.grid()).area());
        for (int id = 0; id < count; ++id)
            ids.append(id);
        for (auto tile = ref.tileset->tiles.lower_bound(count); tile != ref.tileset->tiles.end(); ++tile)
            ids.append(tile->first);
        return ids;
    });
}

bool TilesetHost::hasTile(int tileset, int id)
{
    return guarded([&] {
        const TilesetRef& ref = m_model.tileset(tileset);
        return id >= 0 && (id < CellRect::of(ref.grid()).area() || ref.tileset->tile(id));
    });
}

void TilesetHost::changeCollection(int tileset, const std::function<void(Tileset&)>& change)
{
    if (!m_model.tileset(tileset).tileset->isCollection())
        throw ScriptMistake{Tr::tr("tiles can be added and removed only in a collection of images")};
    m_model.changeTileset(tileset, [&](Tileset& collection) {
        change(collection);
        collection.tileCount = static_cast<int>(collection.tiles.size());
    });
}

int TilesetHost::addTile(int tileset)
{
    return guarded([&] {
        const int id = m_model.tileset(tileset).idCount();
        changeCollection(tileset, [&](Tileset& collection) { collection.tiles.try_emplace(id); });
        return id;
    });
}

void TilesetHost::removeTile(int tileset, int id)
{
    guarded([&] { changeCollection(tileset, [&](Tileset& collection) { collection.tiles.erase(id); }); });
}

int TilesetHost::collisionMapOf(int tileset, int id)
{
    return guarded([&] { return m_model.collisionMapOf(tileset, id); });
}

void TilesetHost::setCollision(int tileset, int id, int map, int layer)
{
    guarded([&] {
        std::optional<Layer> shapes;
        if (layer != 0) {
            shapes = m_model.layer(map, layer, LayerKind::Objects);
            shapes->drawsTopDown = false;
        }
        m_model.changeTileset(tileset, [&](Tileset& changed) {
            changed.changeTile(id, [&](Tile& tile) { tile.collision = shapes; });
        });
    });
}

int TilesetHost::addWangSet(int tileset)
{
    return guarded([&] {
        m_model.changeTileset(tileset, [](Tileset& changed) { changed.wangSets.emplace_back(); });
        return static_cast<int>(m_model.tileset(tileset).tileset->wangSets.size()) - 1;
    });
}

QVariantList TilesetHost::wangId(int tileset, int set, int tile)
{
    return guarded([&] {
        const std::map<int, WangId>& tiles = wangSetOf(m_model, tileset, set).tiles;
        QVariantList colors;
        for (const int color : tiles.contains(tile) ? tiles.at(tile) : unmarked)
            colors.append(color);
        return colors;
    });
}

void TilesetHost::setWangId(int tileset, int set, int tile, const QVariantList& colors)
{
    guarded([&] {
        const qsizetype count = wangSetOf(m_model, tileset, set).colors.size();
        if (colors.size() != std::ssize(unmarked) || std::ranges::any_of(colors, [&](const QVariant& color) {
                return color.toInt() < 0 || color.toInt() > count;
            }))
            throw ScriptMistake{Tr::tr("a tile's terrain is eight of the set's colours")};
        m_model.changeTileset(tileset, [&](Tileset& changed) {
            for (int place = 0; place < colors.size(); ++place)
                changed.wangSets[set].mark(tile, place, colors[place].toInt());
        });
    });
}

QStringList TilesetHost::colorNames(int tileset, int set)
{
    return guarded([&] {
        QStringList names;
        for (const WangColor& color : wangSetOf(m_model, tileset, set).colors)
            names.append(color.name);
        return names;
    });
}

void TilesetHost::setColorNames(int tileset, int set, const QStringList& names)
{
    guarded([&] {
        wangSetOf(m_model, tileset, set);
        if (names.size() > WangSet::mostColors)
            throw ScriptMistake{Tr::tr("that index is out of range")};
        m_model.changeTileset(tileset, [&](Tileset& changed) {
            WangSet& terrains = changed.wangSets[set];
            while (terrains.colors.size() > names.size())
                terrains.removeColor(static_cast<int>(terrains.colors.size()));
            for (qsizetype i = 0; i < names.size(); ++i) {
                if (i == terrains.colors.size())
                    terrains.addColor({});
                terrains.colors[i].name = names[i];
            }
        });
    });
}

} // namespace tw
