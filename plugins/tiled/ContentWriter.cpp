#include "plugins/tiled/ContentWriter.h"

#include "core/formats/Figures.h"
#include "core/map/WallRules.h"
#include "core/vfs/Paths.h"
#include "plugins/tiled/ChunkLayout.h"
#include "plugins/tiled/FieldWriter.h"
#include "plugins/tiled/WangSets.h"

namespace tw::tiled {
namespace {

/// Parts are taken by value where Fields.h, which also serves reading, needs them writable.
class ContentWriter {
public:
    ContentWriter(const WriteContext& context, const ObjectRuns* runs) : m_context(context), m_runs(runs) {}

    Element operator()(const Map& map)
    {
        m_map = static_cast<const MapSettings&>(map);
        LayerId nextLayerId = map.nextLayerId;
        ObjectId nextObjectId = map.nextObjectId;
        FieldWriter out("map", m_context);
        mapFields(out, m_map, nextLayerId, nextObjectId);
        addProperties(out, map.properties);
        addTilesetRefs(out, map.tilesets);
        for (const Layer& child : map.layers)
            out.add(layer(child));
        return out.finish(map.extras);
    }

    Element operator()(const Tileset& file)
    {
        FieldWriter out("tileset", m_context);
        if (!m_context.source) {
            out.always("version", MapSettings().formatVersion);
            out.always("tiledversion", MapSettings().tiledVersion);
        }
        return tileset(out, file);
    }

    Element operator()(const ObjectTemplate& file)
    {
        FieldWriter out("template", m_context);
        addTilesetRefs(out, file.tilesets);
        out.add(object(file.object, false));
        return out.finish(file.extras);
    }

    Element object(MapObject object, bool isPlaced)
    {
        FieldWriter out("object", m_context);
        objectFields(out, object, isPlaced);
        addProperties(out, object.properties);
        if (object.shape != Shape::Rectangle && object.sets(MapObject::Outline))
            out.add(shape(object));
        return out.finish(object.extras);
    }

private:
    void addProperties(FieldWriter& owner, const Properties& properties)
    {
        if (properties.empty())
            return;
        Element list{"properties"};
        for (const Property& each : properties)
            list.children.push_back(property(each, "property"));
        owner.add(std::move(list));
    }

    Element property(const Property& property, const std::string& tag)
    {
        FieldWriter out(tag, m_context);
        out.when(tag == "property", "name", property.name);
        out.optional("type", property.typeName, "string");
        out.optional("propertytype", property.customType, "");
        switch (property.type()) {
        case Property::Type::Class: addProperties(out, property.members); break;
        case Property::Type::List:
            for (const Property& item : property.members)
                out.add(this->property(item, "item"));
            break;
        case Property::Type::File: out.always("value", m_context.reference(property.value)); break;
        default:
            if (!out.when(!property.value.contains(u'\n'), "value", property.value))
                out.element().text = property.value;
        }
        return out.finish(property.extras);
    }

    void addPicture(FieldWriter& owner, Picture picture)
    {
        if (picture == Picture())
            return;
        FieldWriter out("image", m_context);
        pictureFields(out, picture);
        if (!picture.embedded.isEmpty())
            out.add(
                {.name = "data", .fields = {{"encoding", "base64"}}, .text = picture.embedded.toBase64()});
        owner.add(out.finish());
    }

    void addTilesetRefs(FieldWriter& owner, const QList<TilesetRef>& refs)
    {
        for (const TilesetRef& ref : refs) {
            FieldWriter out("tileset", m_context);
            out.always("firstgid", ref.firstGid);
            out.path("source", ref.path);
            owner.add(ref.path.isEmpty() ? tileset(out, *ref.tileset) : out.finish(ref.extras));
        }
    }

    Element tileset(FieldWriter& out, Tileset tileset)
    {
        chooseWangSyntax(tileset);
        tilesetFields(out, tileset);
        if (!tileset.tileOffset.isNull()) {
            FieldWriter offset("tileoffset", m_context);
            tileOffsetFields(offset, tileset.tileOffset);
            out.add(offset.finish());
        }
        if (tileset.hasIsometricGrid || !tileset.gridSize.isNull()) {
            FieldWriter grid("grid", m_context);
            gridFields(grid, tileset);
            out.add(grid.finish());
        }
        if (tileset.transformations != Transformations()) {
            FieldWriter allowed("transformations", m_context);
            transformationFields(allowed, tileset.transformations);
            out.add(allowed.finish());
        }
        addProperties(out, tileset.properties);
        addPicture(out, tileset.picture);
        for (auto& [id, each] : tileset.tiles)
            out.add(tile(id, each));
        if (!tileset.wangSets.isEmpty())
            out.add(wangSetsElement(tileset.wangSets, m_context,
                                    [this](FieldWriter& owner, const Properties& properties) {
                                        addProperties(owner, properties);
                                    }));
        return out.finish(tileset.extras);
    }

    Element tile(int id, Tile& tile)
    {
        FieldWriter out("tile", m_context);
        tileFields(out, id, tile);
        addProperties(out, tile.properties);
        addPicture(out, tile.picture);
        if (tile.collision)
            out.add(layer(*tile.collision));
        if (!tile.animation.isEmpty()) {
            Element animation{"animation"};
            for (AnimationFrame& each : tile.animation) {
                FieldWriter frame("frame", m_context);
                frameFields(frame, each);
                animation.children.push_back(frame.finish());
            }
            out.add(std::move(animation));
        }
        return out.finish(tile.extras);
    }

    Element layer(const Layer& layer)
    {
        FieldWriter out(tagOf(layer.kind), m_context);
        LayerSettings settings = static_cast<const LayerSettings&>(layer);
        layerFields(out, settings);
        addPicture(out, layer.picture);
        addProperties(out, layer.properties);
        if (layer.kind == LayerKind::Tiles)
            out.add(data(layer));
        addObjects(out, layer);
        for (const Layer& child : layer.children)
            out.add(this->layer(child));
        return out.finish(layer.extras);
    }

    void addObjects(FieldWriter& out, const Layer& layer)
    {
        if (const auto runs = m_runs->elements.find(&layer); runs != m_runs->elements.end()) {
            for (const Element& run : runs->second)
                out.add(run);
            return;
        }
        // A tile's collision shapes. One that was copied from a layer has no text that the patchers know.
        for (const MapObject& each : layer.objects) {
            Element shape = object(each, true);
            if (m_context.source && m_context.source->spanAt(shape.offset))
                shape.offset = 0;
            out.add(std::move(shape));
        }
    }

    Element data(const Layer& layer)
    {
        Element data{"data"};
        if (layer.encoding != Encoding::Xml)
            data.add("encoding", layer.encoding == Encoding::Csv ? "csv" : "base64");
        if (layer.encoding > Encoding::Base64)
            data.add("compression", nameOf(layer.encoding));
        const auto cellsIn = [&](CellRect area) {
            return CellBlock{layer.tiles, area, layer.encoding, m_map.compressionLevel};
        };
        if (!m_map.infinite) {
            data.cells = cellsIn(CellRect::of(layer.size));
            return data;
        }
        for (StoredChunk chunk : layOutChunks(layer, chunkSizeOf(m_map))) {
            FieldWriter out("chunk", m_context);
            chunkFields(out, chunk.area);
            out.element().cells = cellsIn(chunk.area);
            data.children.push_back(out.finish({chunk.origin, {}, {}}));
        }
        return data;
    }

    Element shape(MapObject& object)
    {
        FieldWriter out(nameOf(object.shape), m_context);
        if (object.shape == Shape::Text) {
            textFields(out, object.text);
            out.element().text = object.text.text;
        } else if (object.shape == Shape::Polygon || object.shape == Shape::Polyline) {
            QStringList points;
            for (const QPointF point : std::as_const(object.points))
                points.append(toText(point.x()) + u',' + toText(point.y()));
            out.always("points", points.join(u' '));
        }
        return out.finish();
    }

    const WriteContext& m_context;
    const ObjectRuns* m_runs;
    MapSettings m_map;
};

/// Gives objects of `original` back the ids that the file states where `map` needs the made-up ones saved, so
/// that they differ.
void restoreStatedIds(Map& original, const Map& map)
{
    std::optional<QSet<ObjectId>> referenced;
    const auto restore = [&](MapObject& object) {
        if (!object.hasMadeUpId())
            return;
        if (!referenced)
            referenced = referencedObjects(map);
        if (const MapObject* now = map.object(object.id);
            !now || (now->hasMadeUpId() && !referenced->contains(now->id)))
            return;
        object.id = object.statedId.inFile;
        // The file's own count knows nothing of that id.
        original.nextObjectId = 0;
    };
    forEachLayer(original.layers,
                 [&](Layer& layer) { layer.objects.transform(restore, &ObjectSummary::hasMadeUpIds); });
}

QList<LayerId> layerIdsOf(const Map& map)
{
    QList<LayerId> ids;
    forEachLayer(map.layers, [&](const Layer& layer) { ids.append(layer.id); });
    return ids;
}

/// The model as it was read, to be compared with `now`.
Content originalFor(const TiledSource& source, const Content& now)
{
    Content content = source.original;
    const auto* map = std::get_if<Map>(&now);
    auto* original = std::get_if<Map>(&content);
    if (!map || !original)
        return content;
    restoreStatedIds(*original, *map);
    // Layers without ids get them by their order when they are read. Wall rules name layers by id, so when
    // the order changes, every id has to be written.
    if (std::ranges::any_of(map->properties, isLayerRule) && layerIdsOf(*original) != layerIdsOf(*map))
        forEachLayer(original->layers, [](Layer& layer) { layer.id = 0; });
    return content;
}

} // namespace

Trees writeTrees(const Content& content, const QString& path, const TiledSource* patched)
{
    const Content now = patched ? content : withFiguresFilledIn(content);
    const Content original = patched ? originalFor(*patched, now) : Content(Tileset());
    const WriteContext before{patched ? patched->folder : QString(), patched};
    const WriteContext after{folderOf(path), dynamic_cast<const TiledSource*>(sourceOf(content))};
    Trees trees;
    if (const auto* map = std::get_if<Map>(&now))
        trees.runs = ObjectRuns::of(std::get_if<Map>(&original), *map, before, after);
    trees.after = std::visit(ContentWriter(after, &trees.runs), now);
    if (patched)
        trees.before = std::visit(ContentWriter(before, &trees.runs), original);
    trees.runs.elements.clear();
    return trees;
}

Element writeObjectTree(const MapObject& object, const WriteContext& context)
{
    return ContentWriter(context, nullptr).object(object, true);
}

} // namespace tw::tiled
