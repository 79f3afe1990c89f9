#include "plugins/tiled/ContentReader.h"

#include "core/base/Parallel.h"
#include "plugins/tiled/CellDecoder.h"
#include "plugins/tiled/FieldReader.h"
#include "plugins/tiled/UniqueIds.h"
#include "plugins/tiled/WangSets.h"

#include <cmath>

namespace tw::tiled {
namespace {

class ContentReader {
public:
    ContentReader(TiledSource& source, const ReadOptions& options) : m_source(source), m_options(options) {}

    Map map(const Element& element)
    {
        FieldReader in(element, m_source);
        Map map;
        mapFields(in, map, map.nextLayerId, map.nextObjectId);
        if (!map.infinite) {
            in.required("width", count(map.size.width));
            in.required("height", count(map.size.height));
        }
        if (const Status size = checkSize(map.size); !size && !map.infinite)
            throw Damage{element.offset, size.problem().cause};
        m_grid = static_cast<const MapGrid&>(map);
        map.properties = properties(in);
        map.tilesets = tilesetRefs(in);
        map.layers = layers(element, in);
        map.extras = in.rest();
        readContents(map);
        makeIdsUnique(map);
        return map;
    }

    Tileset tilesetFile(const Element& element)
    {
        FieldReader in(element, m_source);
        return tileset(in);
    }

    ObjectTemplate objectTemplate(const Element& element)
    {
        FieldReader in(element, m_source);
        const Element* objectElement = in.child("object");
        if (!objectElement)
            throw Damage{element.offset, Tr::tr("the template holds no object")};
        ObjectTemplate result{object(*objectElement), tilesetRefs(in), {}, {}};
        if (!result.object.templatePath.isEmpty())
            throw Damage{objectElement->offset, Tr::tr("a template cannot be an instance of a template")};
        result.extras = in.rest();
        return result;
    }

private:
    /// What a layer of the map holds, which is read once all layers are known.
    struct Contents {
        std::vector<std::pair<const Element*, CellRect>> cells = {};
        bool isChunked = false;
        std::size_t firstSpan = 0;
        std::size_t spanCount = 0;
    };

    /// Layers of tiles and blocks of objects are read side by side.
    void readContents(Map& map)
    {
        std::vector<Layer*> layers;
        forEachLayer(map.layers, [&](Layer& layer) { layers.push_back(&layer); });
        struct Job {
            std::size_t layer;
            std::span<const ObjectSpan> objects = {};
            SharedObjectBlock block = {};
        };
        std::vector<Job> jobs;
        for (std::size_t i = 0; i < layers.size(); ++i) {
            const Contents& contents = m_contents[i];
            m_source.firstSpanOfLayer.push_back(contents.firstSpan);
            if (!contents.cells.empty())
                jobs.push_back({i});
            for (std::size_t done = 0; done < contents.spanCount; done += ObjectBlock::mostObjects)
                jobs.push_back({i, std::span(m_source.objectSpans)
                                       .subspan(contents.firstSpan + done,
                                                std::min<std::size_t>(ObjectBlock::mostObjects,
                                                                      contents.spanCount - done))});
        }
        constexpr qsizetype worthThreads = 1 << 17;
        std::vector<std::unique_ptr<TiledSource>> readers(m_source.bytes.size() > worthThreads ? workerCount()
                                                                                               : 1);
        const std::shared_ptr<const TiledSource> text = m_source.blankCopy();
        forEachOnWorkers(jobs.size(), readers.size(), [&](std::size_t i, std::size_t worker) {
            if (m_options.cancel.stop_requested())
                throw Stopped{};
            if (jobs[i].objects.empty())
                return readCells(m_contents[jobs[i].layer], *layers[jobs[i].layer]);
            if (!readers[worker])
                readers[worker] = text->blankCopy();
            jobs[i].block = block(jobs[i].objects, *readers[worker], text);
        });
        for (const Job& job : jobs)
            if (job.block)
                layers[job.layer]->objects.append(job.block);
        for (const std::unique_ptr<TiledSource>& reader : readers)
            if (reader)
                m_source.takeNotesFrom(*reader);
    }

    static std::vector<MapObject> objectsAt(std::span<const ObjectSpan> spans, TiledSource& source)
    {
        const ReadOptions options;
        ContentReader reader(source, options);
        std::vector<MapObject> objects;
        objects.reserve(spans.size());
        for (const ObjectSpan span : spans)
            objects.push_back(reader.object(source.parseObject(span)));
        return objects;
    }

    SharedObjectBlock block(std::span<const ObjectSpan> spans, TiledSource& reader,
                            const std::shared_ptr<const TiledSource>& text) const
    {
        std::vector<MapObject> objects = objectsAt(spans, reader);
        ObjectSummary summary = ObjectSummary::of(objects);
        if (m_options.objects == Objects::Unpacked)
            return std::make_shared<ObjectBlock>(std::move(objects), std::move(summary));
        const ObjectBlock::Unpack unpack = [text, own = std::vector(spans.begin(), spans.end())] {
            return objectsAt(own, *text->blankCopy());
        };
        return std::make_shared<ObjectBlock>(unpack, std::move(summary));
    }

    void readCells(const Contents& contents, Layer& layer) const
    {
        for (const auto& [element, area] : contents.cells) {
            decodeCells(element->cellText, area, layer, m_options.cancel);
            if (contents.isChunked && m_grid.infinite)
                layer.storedChunks.append(
                    {area, layer.tiles.isEmptyIn(area), {m_source.id, element->offset}});
        }
    }

    Properties properties(FieldReader& owner)
    {
        Properties result;
        for (const Element* list : owner.children("properties")) {
            FieldReader in(*list, m_source);
            if (result.isEmpty())
                result.reserve(std::ssize(list->children));
            for (const Element* element : in.children("property"))
                result.push_back(property(*element));
            in.leaveRestInSource();
        }
        return result;
    }

    Property property(const Element& element)
    {
        FieldReader in(element, m_source);
        Property property;
        in.always("name", property.name);
        in.always("type", property.typeName);
        in.always("propertytype", property.customType);
        in.always("value", property.value);
        if (property.typeName.isEmpty())
            property.typeName = nameOf(Property::Type::String);
        const Property::Type type = property.type();
        if (property.value.isEmpty() && !property.hasMembers())
            property.value = element.text;
        if (type == Property::Type::File)
            property.value = in.resolve(property.value);
        if (type == Property::Type::Class)
            property.members = properties(in);
        if (type == Property::Type::List)
            for (const Element* item : in.children("item"))
                property.members.push_back(this->property(*item));
        property.extras = in.rest();
        return property;
    }

    Picture picture(FieldReader& owner)
    {
        Picture picture;
        const Element* element = owner.child("image");
        if (!element)
            return picture;
        FieldReader in(*element, m_source);
        pictureFields(in, picture);
        if (const Element* data = in.child("data"))
            picture.embedded = QByteArray::fromBase64(data->text.toLatin1());
        in.leaveRestInSource();
        return picture;
    }

    QList<TilesetRef> tilesetRefs(FieldReader& owner)
    {
        QList<TilesetRef> refs;
        for (const Element* element : owner.children("tileset")) {
            FieldReader in(*element, m_source);
            TilesetRef ref;
            int firstGid = 0;
            in.required("firstgid", Bounded{firstGid, 1, static_cast<int>(highestTileId)});
            ref.firstGid = static_cast<Gid>(firstGid);
            in.path("source", ref.path);
            if (ref.path.isEmpty())
                ref.tileset = std::make_shared<Tileset>(tileset(in));
            else
                ref.extras = in.rest();
            refs.append(ref);
        }
        return refs;
    }

    /// For what only an editor uses: a value that makes no sense stays in the source, and refuses no file.
    void readLeniently(const Element* element, const std::function<void(FieldReader&)>& read)
    {
        if (!element)
            return;
        FieldReader in(*element, m_source);
        try {
            read(in);
        } catch (const Damage& damage) {
            m_source.noteUntranslatable(damage.offset, damage.cause);
        }
        in.leaveRestInSource();
    }

    Tileset tileset(FieldReader& in)
    {
        Tileset tileset;
        tilesetFields(in, tileset);
        if (const Element* element = in.child("tileoffset")) {
            FieldReader offset(*element, m_source);
            tileOffsetFields(offset, tileset.tileOffset);
            offset.leaveRestInSource();
        }
        readLeniently(in.child("grid"), [&](FieldReader& grid) { gridFields(grid, tileset); });
        readLeniently(in.child("transformations"),
                      [&](FieldReader& allowed) { transformationFields(allowed, tileset.transformations); });
        tileset.properties = properties(in);
        tileset.picture = picture(in);
        if (!tileset.isCollection()) {
            in.required("tilewidth", tileLength(tileset.tileSize.rwidth()));
            in.required("tileheight", tileLength(tileset.tileSize.rheight()));
        }
        for (const Element* element : in.children("tile"))
            addTile(*element, tileset);
        readWangSets(
            in, m_source, [this](FieldReader& owner) { return properties(owner); }, tileset);
        tileset.extras = in.rest();
        return tileset;
    }

    void addTile(const Element& element, Tileset& tileset)
    {
        FieldReader in(element, m_source);
        int id = 0;
        Tile tile;
        tileFields(in, id, tile);
        tile.properties = properties(in);
        tile.picture = picture(in);
        if (const Element* shapes = in.child("objectgroup"))
            tile.collision = collision(*shapes);
        if (const Element* animation = in.child("animation")) {
            FieldReader frames(*animation, m_source);
            for (const Element* frameElement : frames.children("frame")) {
                FieldReader frame(*frameElement, m_source);
                frameFields(frame, tile.animation.emplace_back());
                frame.leaveRestInSource();
            }
            frames.leaveRestInSource();
        }
        tile.extras = in.rest();
        if (!tileset.tiles.insert_or_assign(id, std::move(tile)).second)
            m_source.noteUntranslatable(element.offset, compose(Tr::tr("two entries for tile %1"), id));
    }

    std::vector<Layer> layers(const Element& parent, FieldReader& in)
    {
        for (const LayerKind kind :
             {LayerKind::Tiles, LayerKind::Objects, LayerKind::Image, LayerKind::Group})
            in.children(tagOf(kind));
        std::vector<Layer> result;
        for (const Element& element : parent.children)
            if (const auto kind = layerKindOf(element.name))
                result.push_back(layer(element, *kind));
        return result;
    }

    Layer collision(const Element& element)
    {
        FieldReader in(element, m_source);
        Layer layer;
        layer.kind = LayerKind::Objects;
        layerFields(in, layer);
        layer.properties = properties(in);
        for (const Element* shape : in.children("object"))
            layer.objects.append(object(*shape));
        layer.extras = in.rest();
        return layer;
    }

    void addRun(const Element& run, Contents& contents) const
    {
        const std::optional<std::size_t> first = m_source.spanAt(run.offset);
        if (!first)
            throw Damage{run.offset, Tr::tr("this is not a Tiled map, tileset or template")};
        if (contents.spanCount == 0)
            contents.firstSpan = *first;
        contents.spanCount += run.spanCount;
    }

    Layer layer(const Element& element, LayerKind kind)
    {
        FieldReader in(element, m_source);
        Contents& contents = m_contents.emplace_back();
        Layer layer;
        layer.kind = kind;
        if (kind == LayerKind::Tiles)
            layer.size = m_grid.size;
        layerFields(in, layer);
        layer.properties = properties(in);
        switch (kind) {
        case LayerKind::Tiles:
            if (const Status size = checkSize(layer.size); !size && !m_grid.infinite)
                throw Damage{element.offset, size.problem().cause};
            if (const Element* data = in.child("data"))
                readData(*data, layer, contents);
            break;
        case LayerKind::Objects:
            for (const Element* run : in.children("object"))
                addRun(*run, contents);
            break;
        case LayerKind::Image: layer.picture = picture(in); break;
        case LayerKind::Group: layer.children = layers(element, in); break;
        }
        layer.extras = in.rest();
        return layer;
    }

    static Encoding encodingOf(const Element& data, FieldReader& in)
    {
        QString encoding;
        QString compression;
        in.always("encoding", encoding);
        in.always("compression", compression);
        if (encoding.isEmpty())
            return Encoding::Xml;
        if (encoding == "csv")
            return Encoding::Csv;
        if (encoding != "base64")
            throw Damage{data.offset, compose(Tr::tr("\"%1\" is not a known encoding"), encoding)};
        const auto packed = compression.isEmpty() ? Encoding::Base64 : fromName<Encoding>(compression);
        if (!packed || *packed == Encoding::Csv || *packed == Encoding::Xml)
            throw Damage{data.offset, compose(Tr::tr("\"%1\" is not a known compression"), compression)};
        return *packed;
    }

    void readData(const Element& data, Layer& layer, Contents& contents)
    {
        FieldReader in(data, m_source);
        layer.encoding = encodingOf(data, in);
        const FieldReader::Children chunks = in.children("chunk");
        contents.isChunked = !chunks.empty();
        for (const Element* element : chunks) {
            FieldReader chunk(*element, m_source);
            CellRect area;
            chunkFields(chunk, area);
            chunk.leaveRestInSource();
            addCells(*element, area, contents);
            if (!m_grid.infinite && area.intersected(CellRect::of(layer.size)) != area)
                throw Damage{element->offset, Tr::tr("a chunk lies outside the map, which is not infinite")};
        }
        if (chunks.empty() && !isBlank(data.cellText.view()))
            addCells(data, CellRect::of(layer.size), contents);
        in.leaveRestInSource();
    }

    void addCells(const Element& element, CellRect area, Contents& contents)
    {
        if (const Status size = checkSize(area.size()); !size)
            throw Damage{element.offset, size.problem().cause};
        // Counted as they are stored, so that many tiny chunks cannot exhaust memory either.
        m_cellCount += std::max<std::int64_t>(area.alignedTo({4, 4}).area(), 256);
        if (m_cellCount > limits::mapCells)
            throw Damage{
                element.offset,
                compose(Tr::tr("the map is past the limit of %1 cells in all layers"), limits::mapCells)};
        contents.cells.emplace_back(&element, area);
    }

    MapObject object(const Element& element)
    {
        FieldReader in(element, m_source);
        MapObject object;
        objectFields(in, object, true);
        object.properties = properties(in);
        const bool mayHaveShape = element.children.size() > (element.child("properties") ? 1U : 0U);
        for (const Shape shape :
             {Shape::Ellipse, Shape::Capsule, Shape::Point, Shape::Polygon, Shape::Polyline, Shape::Text}) {
            if (!mayHaveShape)
                break;
            if (const Element* shapeElement = in.child(nameOf(shape))) {
                readShape(*shapeElement, shape, object);
                break;
            }
        }
        object.extras = in.rest();
        return object;
    }

    void readShape(const Element& element, Shape shape, MapObject& object)
    {
        FieldReader in(element, m_source);
        object.shape = shape;
        object.overrides.setFlag(MapObject::Outline, !object.templatePath.isEmpty());
        if (shape == Shape::Text) {
            textFields(in, object.text);
            object.text.text = element.text;
        } else if (shape == Shape::Polygon || shape == Shape::Polyline) {
            QString points;
            in.always("points", points);
            points = points.simplified();
            object.points.reserve(points.count(u','));
            for (const QStringView pair : points.tokenize(u' ', Qt::SkipEmptyParts)) {
                const qsizetype comma = pair.indexOf(u',');
                const auto x = toNumber(pair.left(comma));
                const auto y = comma < 0 ? std::nullopt : toNumber(pair.mid(comma + 1));
                if (!x || !y || std::max(std::abs(*x), std::abs(*y)) > limits::coordinate)
                    throw Damage{element.offset, compose(Tr::tr("\"%1\" is not a point such as 4,2.5"),
                                                         pair.left(60).toString())};
                object.points.append({*x, *y});
            }
        }
        in.leaveRestInSource();
    }

    TiledSource& m_source;
    const ReadOptions& m_options;
    MapGrid m_grid;
    /// For each layer of the map, from the bottom up.
    std::deque<Contents> m_contents;
    std::int64_t m_cellCount = 0;
};

} // namespace

Content readTree(const Element& root, TiledSource& source, const ReadOptions& options)
{
    ContentReader reader(source, options);
    if (root.name == "map")
        return reader.map(root);
    if (root.name == "tileset")
        return reader.tilesetFile(root);
    if (root.name == "template")
        return reader.objectTemplate(root);
    throw Damage{root.offset, Tr::tr("this is not a Tiled map, tileset or template")};
}

} // namespace tw::tiled
