#include "core/editing/script/ScriptModel.h"

#include "core/base/Text.h"
#include "core/editing/edits/LayerEdits.h"
#include "core/editing/edits/TilesetEdits.h"

namespace tw {
namespace {

int indexAmong(const QList<TilesetRef>& tilesets, const TilesetRef& wanted)
{
    const auto found = std::ranges::find_if(tilesets, [&](const TilesetRef& each) {
        return each.path == wanted.path && (!wanted.path.isEmpty() || each.tileset == wanted.tileset);
    });
    return found == tilesets.end() ? -1 : static_cast<int>(found - tilesets.begin());
}

} // namespace

ScriptModel::ScriptModel()
{
    Map holder;
    holder.infinite = true;
    addLayer(holder, LayerKind::Objects, {});
    add(holder, false);
}

int ScriptModel::add(Map map, bool isDocument)
{
    m_maps.push_back({{}, isDocument});
    const int index = static_cast<int>(m_maps.size()) - 1;
    replace(index, std::move(map));
    return index;
}

void ScriptModel::replace(int index, Map map)
{
    Entry& replaced = m_maps[index];
    replaced.map = std::move(map);
    replaced.isChanged = false;
    for (const TilesetRef& ref : std::as_const(replaced.map.tilesets))
        if (const int number = numberOf(ref); replaced.isDocument && ref.tileset)
            m_tilesets[number] = {ref};
}

const ScriptModel::Entry& ScriptModel::entry(int index) const
{
    if (index < 0 || index >= std::ssize(m_maps))
        throw ScriptMistake{Tr::tr("that is not a map")};
    return m_maps[index];
}

void ScriptModel::change(int index, const std::function<void(Map&)>& change)
{
    const std::optional<std::pair<int, int>> collisionOf = entry(index).collisionOf;
    Map& changed = m_maps[index].map;
    change(changed);
    m_maps[index].isChanged = true;
    if (collisionOf && !changed.layers.empty())
        changeTileset(collisionOf->first, [&](Tileset& tileset) {
            tileset.changeTile(collisionOf->second,
                               [&](Tile& tile) { tile.collision = changed.layers.front(); });
        });
}

const Layer& ScriptModel::layer(int index, LayerId id, std::optional<LayerKind> kind) const
{
    const Layer* found = map(index).layer(id);
    if (!found)
        throw ScriptMistake{Tr::tr("that layer or object has been removed")};
    if (kind && found->kind != kind)
        throw ScriptMistake{kind == LayerKind::Tiles     ? Tr::tr("that is not a tile layer")
                            : kind == LayerKind::Objects ? Tr::tr("that is not an object layer")
                                                         : Tr::tr("that is not a group")};
    return *found;
}

std::pair<LayerId, qsizetype> ScriptModel::placeOf(int index, ObjectId id) const
{
    const Map& holder = map(index);
    std::pair<LayerId, qsizetype>& last = entry(index).lastFound;
    if (const Layer* layer = holder.layer(last.first))
        for (const qsizetype place :
             {last.second, last.second + 1, last.second - 1, layer->objects.size() - 1})
            if (place >= 0 && place < layer->objects.size() && layer->objects.at(place).id == id)
                return last = {layer->id, place};
    const Layer* layer = holder.layerOfObject(id);
    if (!layer)
        throw ScriptMistake{Tr::tr("that layer or object has been removed")};
    return last = {layer->id, layer->objects.placeOf(id)};
}

const MapObject& ScriptModel::object(int index, ObjectId id) const
{
    const auto [layerId, place] = placeOf(index, id);
    return layer(index, layerId).objects.at(place);
}

int ScriptModel::numberOf(const TilesetRef& tileset)
{
    int& known =
        tileset.path.isEmpty() ? m_embeddedTilesets[tileset.tileset.get()] : m_tilesetFiles[tileset.path];
    if (known == 0) {
        TilesetRef& added = m_tilesets.emplace_back(KnownTileset{tileset}).ref;
        if (!added.tileset) {
            Tileset empty;
            empty.name = tileset.name();
            added.tileset = std::make_shared<Tileset>(empty);
        }
        known = static_cast<int>(m_tilesets.size());
    }
    return known - 1;
}

const TilesetRef& ScriptModel::tileset(int number) const
{
    if (number < 0 || number >= std::ssize(m_tilesets))
        throw ScriptMistake{Tr::tr("that is not a tileset")};
    return m_tilesets[number].ref;
}

int ScriptModel::indexOfTileset(int index, int number) const
{
    return indexAmong(map(index).tilesets, tileset(number));
}

void ScriptModel::changeTileset(int number, const std::function<void(Tileset&)>& change)
{
    const TilesetRef before = tileset(number);
    std::vector<std::pair<Entry*, int>> holders;
    Entry* author = nullptr;
    for (Entry& each : m_maps) {
        const int index = indexAmong(each.map.tilesets, before);
        if (index < 0)
            continue;
        if (!each.map.tilesets.at(index).tileset)
            throw ScriptMistake{compose(Tr::tr("the tileset %1 is missing"), before.path)};
        holders.emplace_back(&each, index);
        if (each.isDocument && author != &m_maps[m_active])
            author = &each;
    }

    KnownTileset& known = m_tilesets[number];
    if (!known.own)
        known.own = std::make_shared<Tileset>(*before.tileset);
    const QString oldName = known.own->name;
    change(*known.own);
    // Wall rules know a tileset by its name, and have to follow.
    if (author && known.own->name != oldName) {
        const int index = indexAmong(author->map.tilesets, before);
        const QString newName = std::exchange(known.own->name, oldName);
        author->map.tilesets[index].tileset = known.own;
        tw::changeTileset(author->map, index, [&](Tileset& renamed) { renamed.name = newName; });
        *known.own = *author->map.tilesets.at(index).tileset;
    }
    known.ref.tileset = known.own;
    if (before.path.isEmpty()) {
        m_embeddedTilesets.remove(before.tileset.get());
        m_embeddedTilesets[known.own.get()] = number + 1;
    }
    for (const auto& [holder, index] : holders)
        holder->map.tilesets[index].tileset = known.own;
    if (author)
        author->isChanged = true;
}

void ScriptModel::setSheetSize(int number, QSize size)
{
    changeTileset(number, [&](Tileset& tileset) { tileset.setSheetSize(size); });
    m_tilesets[number].ref.sheetSize = size;
    for (Entry& each : m_maps)
        if (const int index = indexAmong(each.map.tilesets, tileset(number)); index >= 0)
            each.map.tilesets[index].sheetSize = size;
}

void ScriptModel::seal()
{
    for (KnownTileset& known : m_tilesets)
        known.own.reset();
}

int ScriptModel::collisionMapOf(int number, int tileId)
{
    const Tile* tile = tileset(number).tileset->tile(tileId);
    if (!tile || !tile->collision)
        return -1;
    Map shapes;
    Layer& layer = shapes.layers.emplace_back(*tile->collision);
    layer.id = std::max(layer.id, 1);
    for (const ObjectId id : layer.objects.ids())
        shapes.nextObjectId = std::max(shapes.nextObjectId, id + 1);
    layer.objects.transform(
        [&](MapObject& shape) { shape.id = shape.id == 0 ? shapes.nextObjectId++ : shape.id; });
    const std::optional owner = std::pair(number, tileId);
    auto index = static_cast<int>(std::ranges::find(m_maps, owner, &Entry::collisionOf) - m_maps.begin());
    if (index == std::ssize(m_maps))
        m_maps.push_back({.map = {}, .collisionOf = owner});
    m_maps[index].map = std::move(shapes);
    return index;
}

double ScriptModel::codeOf(const TileRef& tile)
{
    return tile.owner ? numberOf(*tile.owner) * 0x1p32 + (static_cast<Gid>(tile.id) | tile.flips) : -1;
}

Gid ScriptModel::gidIn(Map& map, double code) const
{
    if (!(code >= 0 && code < 0x1p53))
        return noTile;
    TilesetRef source = tileset(static_cast<int>(code / 0x1p32));
    const auto tile = static_cast<Gid>(static_cast<qint64>(code));
    if (const int index = indexAmong(map.tilesets, source); index >= 0) {
        const TilesetRef& own = map.tilesets.at(index);
        if (findTile(map.tilesets, own.firstGid + tile).owner == &own)
            return own.firstGid + tile;
    }
    source.firstGid = 1;
    return TileImporter(map, {source})(1 + tile);
}

} // namespace tw
