#include "core/editing/script/ScriptParts.h"

#include "core/base/Text.h"
#include "core/editing/edits/LayerEdits.h"
#include "core/editing/edits/MapEdits.h"
#include "core/editing/edits/ObjectEdits.h"
#include "core/editing/script/ScriptValues.h"
#include "core/map/PropertyResolver.h"

#include <cmath>

namespace tw {
namespace {

using Kind = PropertyOwner::Kind;

QVariant valueOfMap(const Map& map, const QString& name)
{
    // Loops ask for these at every step.
    if (name == u"width" || name == u"height")
        return name == u"width" ? map.size.width : map.size.height;
    ValueReader reader(name);
    mapValues(reader, map);
    reader("infinite", map.infinite);
    reader("encoding", encodingOf(map));
    return reader.value();
}

void setValueOfMap(Map& map, ValueSetter& setter)
{
    mapValues(setter, map);
    bool isInfinite = map.infinite;
    Encoding encoding = encodingOf(map);
    setter("infinite", isInfinite);
    setter("encoding", encoding);
    if (encoding != encodingOf(map))
        setEncoding(map, encoding);
    if (const Status fits = setInfinite(map, isInfinite); !fits)
        throw ScriptMistake{fits.problem().cause};
}

QVariant valueOfLayer(const Map& map, const Layer& layer, const QString& name)
{
    if (name == u"width" || name == u"height")
        return name == u"width" ? layer.size.width : layer.size.height;
    if (name == u"parent")
        return placeOf(map, layer.id).parent;
    ValueReader reader(name);
    layerValues(reader, layer);
    reader("type", layer.kind);
    reader("objectCount", static_cast<int>(layer.objects.size()));
    return reader.value();
}

void setValueOfLayer(Layer& layer, ValueSetter& setter, bool hasOwnSize)
{
    layerValues(setter, layer);
    if (!hasOwnSize)
        return;
    double width = layer.size.width;
    double height = layer.size.height;
    setter("width", width);
    setter("height", height);
    const CellSize size{static_cast<int>(std::max(width, 0.0)), static_cast<int>(std::max(height, 0.0))};
    if (const Status fits = checkSize(size); !fits)
        throw ScriptMistake{fits.problem().cause};
    layer.size = size;
}

QVariant valueOfObject(ScriptModel& model, ScriptPart part, const QString& name)
{
    const Map& map = model.map(part.owner);
    const MapObject& own = model.object(part.owner, part.id);
    MapObject object = map.effective(own);
    if (name == u"tile")
        return object.gid == noTile ? -1 : model.codeOf(map.tileOf(own));
    if (name == u"resolvedClassName")
        return classNameOf(map, own);
    ValueReader reader(name);
    objectValues(reader, object);
    reader("gid", object.gid);
    reader("shownId", object.shownId());
    reader("layer", model.placeOf(part.owner, part.id).first);
    return reader.value();
}

void changeObjectOf(ScriptModel& model, ScriptPart part, const std::function<void(MapObject&)>& change)
{
    const auto place = model.placeOf(part.owner, part.id);
    model.change(part.owner, [&](Map& map) {
        changeObject(map, map.layer(place.first)->objects.edit(place.second), change);
    });
}

void setTileOfObject(ScriptModel& model, ScriptPart part, bool isGid, double tile)
{
    Gid gid = noTile;
    model.change(part.owner, [&](Map& map) { gid = isGid ? checkedGid(map, tile) : model.gidIn(map, tile); });
    changeObjectOf(model, part, [&](MapObject& object) { object.gid = gid; });
}

QVariant valueOfTileset(const TilesetRef& ref, const QString& name)
{
    const Tileset& tileset = *ref.tileset;
    ValueReader reader(name);
    tilesetValues(reader, tileset);
    reader("fileName", ref.path);
    reader("isCollection", tileset.isCollection());
    reader("imageSize", ref.sheetSize.isValid() ? ref.sheetSize : tileset.picture.size);
    reader("columnCount", tileset.isCollection() ? tileset.columns : ref.grid().width);
    reader("nextTileId", ref.idCount());
    reader("wangSetCount", static_cast<int>(tileset.wangSets.size()));
    return reader.value();
}

QVariant valueOfTile(const Tileset& tileset, int id, const QString& name)
{
    static const Tile plain;
    const Tile& tile = tileset.tile(id) ? *tileset.tile(id) : plain;
    ValueReader reader(name);
    tileValues(reader, tile);
    reader("size", !tileset.isCollection() ? tileset.tileSize
                   : tile.part.isEmpty()   ? tile.picture.size
                                           : tile.part.size());
    return reader.value();
}

} // namespace

Gid checkedGid(const Map& map, double gid)
{
    const bool isWhole = gid >= -0x1p31 && gid < 0x1p32 && gid == std::floor(gid);
    const Gid whole = isWhole ? static_cast<Gid>(static_cast<qint64>(gid)) : noTile;
    if (gid != 0 && !findTile(map.tilesets, whole).mayExist())
        throw ScriptMistake{compose(Tr::tr("gid %1 is in none of the map's tilesets"), gid)};
    return whole;
}

const WangSet& wangSetOf(const ScriptModel& model, int tileset, int index)
{
    const QList<WangSet>& sets = model.tileset(tileset).tileset->wangSets;
    if (index < 0 || index >= sets.size())
        throw ScriptMistake{Tr::tr("that terrain set has been removed")};
    return sets[index];
}

QVariant valueOfPart(ScriptModel& model, ScriptPart part, const QString& name)
{
    switch (part.kind) {
    case Kind::Map: return valueOfMap(model.map(part.owner), name);
    case Kind::Layer: return valueOfLayer(model.map(part.owner), model.layer(part.owner, part.id), name);
    case Kind::Object: return valueOfObject(model, part, name);
    case Kind::Tileset: return valueOfTileset(model.tileset(part.owner), name);
    case Kind::Tile: return valueOfTile(*model.tileset(part.owner).tileset, part.id, name);
    default: break;
    }
    const WangSet& set = wangSetOf(model, part.owner, part.id);
    ValueReader reader(name);
    wangSetValues(reader, set);
    reader("colorCount", static_cast<int>(set.colors.size()));
    return reader.value();
}

void setValueOfPart(ScriptModel& model, ScriptPart part, const QString& name, const QVariant& value)
{
    ValueSetter setter(name, value);
    if (part.kind == Kind::Map) {
        model.change(part.owner, [&](Map& map) { setValueOfMap(map, setter); });
    } else if (part.kind == Kind::Layer) {
        model.layer(part.owner, part.id);
        model.change(part.owner, [&](Map& map) {
            setValueOfLayer(*map.layer(part.id), setter, !model.isDocument(part.owner));
        });
    } else if (part.kind == Kind::Object && (name == "gid" || name == "tile")) {
        setTileOfObject(model, part, name == "gid", value.toDouble());
        return;
    } else if (part.kind == Kind::Object) {
        changeObjectOf(model, part, [&](MapObject& object) { objectValues(setter, object); });
    } else {
        if (part.kind == Kind::WangSet)
            wangSetOf(model, part.owner, part.id);
        model.changeTileset(part.owner, [&](Tileset& tileset) {
            if (part.kind == Kind::Tileset)
                tilesetValues(setter, tileset);
            else if (part.kind == Kind::Tile)
                tileset.changeTile(part.id, [&](Tile& tile) { tileValues(setter, tile); });
            else
                wangSetValues(setter, tileset.wangSets[part.id]);
        });
    }
    setter.finish();
}

} // namespace tw
