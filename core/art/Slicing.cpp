#include "core/art/Slicing.h"

#include "core/art/Artwork.h"
#include "core/base/CellRegion.h"
#include "core/base/Limits.h"
#include "core/document/MapEdits.h"
#include "core/formats/Pictures.h"
#include "core/vfs/Paths.h"
#include "core/vfs/Stored.h"

#include <QFileInfo>
#include <QJsonArray>
#include <QJsonDocument>
#include <QTransform>

namespace tw {
namespace {

constexpr int mostSlices = 1 << 16;

/// Takes the island out of `pixels`. Pixels that touch at a corner belong together.
QRect takeIsland(sprite::Pixels& pixels, Cell first)
{
    CellRect box;
    std::vector<Cell> waiting{first};
    for (pixels[first] = 0; !waiting.empty();) {
        const Cell cell = waiting.back();
        waiting.pop_back();
        box = box.united(CellRect::of(cell));
        for (int i = 0; i < 9; ++i) {
            if (const Cell next = cell + Cell{i % 3 - 1, i / 3 - 1}; qAlpha(pixels.at(next)) != 0) {
                pixels[next] = 0;
                waiting.push_back(next);
            }
        }
    }
    return {box.x, box.y, box.width, box.height};
}

struct AtlasFrame {
    QRect area;
    /// Where it lies in the untrimmed frame, and that frame's size.
    QPoint offset;
    QSize size;
    int milliseconds;
};

/// The keys two levels deep in a well-formed JSON text, which those of the frames are among, in its order.
QStringList frameKeysIn(const QByteArray& text)
{
    QStringList keys;
    QByteArray last;
    int depth = 0;
    for (qsizetype i = 0; i < text.size(); ++i) {
        if (text[i] == '"') {
            const qsizetype first = i++;
            while (i < text.size() && text[i] != '"')
                i += text[i] == '\\' ? 2 : 1;
            last = text.mid(first, i + 1 - first);
        } else if (text[i] == ':' && depth == 2) {
            keys.append(QJsonDocument::fromJson('[' + last + ']').array().at(0).toString());
        } else {
            depth += text[i] == '{' ? 1 : text[i] == '}' ? -1 : 0;
        }
    }
    keys.removeDuplicates();
    return keys;
}

QList<AtlasFrame> atlasFramesOf(const QJsonValue& listed, const QByteArray& text)
{
    QJsonArray frames = listed.toArray();
    // Qt sorts the keys of an object, but the order of the frames is that of the text.
    const QJsonObject named = listed.toObject();
    for (const QString& key : named.isEmpty() ? QStringList() : frameKeysIn(text))
        if (named.contains(key))
            frames.append(named[key]);
    QList<AtlasFrame> result;
    const auto small = [](const QJsonValue& value) { return std::clamp(value.toInt(), 0, 1 << 20); };
    for (const QJsonValue each : std::as_const(frames)) {
        const QRect area(small(each["frame"]["x"]), small(each["frame"]["y"]), small(each["frame"]["w"]),
                         small(each["frame"]["h"]));
        result.append(
            {area,
             {small(each["spriteSourceSize"]["x"]), small(each["spriteSourceSize"]["y"])},
             QSize(small(each["sourceSize"]["w"]), small(each["sourceSize"]["h"])).expandedTo(area.size()),
             each["duration"].toInt(100)});
    }
    return result;
}

/// The id of each frame, if all lie on the tileset's grid.
std::optional<QList<int>> idsOnGrid(const QList<AtlasFrame>& frames, const Tileset& tileset)
{
    const QSize step = tileset.tileSize + QSize(tileset.spacing, tileset.spacing);
    QList<int> ids;
    for (const AtlasFrame& frame : frames) {
        const QPoint at = frame.area.topLeft() - QPoint(tileset.margin, tileset.margin);
        if (frame.size != tileset.tileSize || frame.area.size() != frame.size || at.x() % step.width() != 0 ||
            at.y() % step.height() != 0 || at.x() < 0 || at.y() < 0)
            return std::nullopt;
        ids.append(at.y() / step.height() * tileset.columns + at.x() / step.width());
    }
    return ids;
}

void addTagAnimations(Tileset& tileset, QJsonArray tags, const QList<AtlasFrame>& frames,
                      const QList<int>& ids)
{
    if (tags.isEmpty())
        tags.append(QJsonObject{{"to", frames.size() - 1}});
    for (const QJsonValue tag : std::as_const(tags)) {
        QList<AnimationFrame> animation;
        for (int i = std::max(0, tag["from"].toInt()); i <= tag["to"].toInt() && i < frames.size(); ++i)
            animation.append({ids[i], frames[i].milliseconds});
        // Two tags may begin with the same frame, and a tile has one animation.
        const auto home = std::ranges::find_if(
            std::as_const(animation), [&](AnimationFrame frame) { return !tileset.tile(frame.tileId); });
        if (home == animation.cend())
            continue;
        Tile& tile = tileset.tiles[home->tileId];
        if (tag["direction"].toString().endsWith("reverse"))
            std::ranges::reverse(animation);
        for (qsizetype i = tag["direction"].toString().startsWith("pingpong") ? animation.size() - 2 : 0;
             i > 0; --i)
            animation.append(animation.at(i));
        tile.animation = animation.size() > 1 ? animation : QList<AnimationFrame>();
        if (tag["name"].isString())
            tile.properties = {{"name", "string", tag["name"].toString()}};
    }
}

QByteArray pixelsOf(const QImage& image)
{
    return {reinterpret_cast<const char*>(image.constBits()), image.sizeInBytes()};
}

} // namespace

Result<Tileset> sliceByTransparency(const QString& name, const Picture& picture, const QImage& image)
{
    sprite::Pixels pixels = toPixels(image);
    QList<QRect> parts;
    pixels.forEachCell([&](Cell cell) {
        if (qAlpha(pixels.at(cell)) == 0 || parts.size() > mostSlices)
            return;
        // A speck inside another's frame, such as an eye, is part of that.
        const QRect part = takeIsland(pixels, cell);
        if (std::none_of(parts.crbegin(), parts.crbegin() + std::min<qsizetype>(parts.size(), 512),
                         [&](const QRect& other) { return other.contains(part); }))
            parts.append(part);
    });
    if (parts.isEmpty() || parts.size() > mostSlices)
        return Problem{picture.path,
                       compose(Tr::tr("must have from 1 to %1 sprites with transparent pixels between them"),
                               mostSlices)};
    Tileset tileset;
    tileset.name = name;
    for (const QRect& part : std::as_const(parts)) {
        Tile& tile = tileset.tiles[tileset.tileCount++];
        tile.picture = {picture.path, image.size(), picture.transparent};
        tile.part = part;
        tileset.tileSize = tileset.tileSize.expandedTo(part.size());
    }
    return tileset;
}

Result<Tileset> readAtlas(const Locations& locations, const SourceFile& file)
{
    const Result<QJsonObject> json = readJsonObject(file);
    if (!json)
        return json.problem();
    const QList<AtlasFrame> frames = atlasFramesOf(json->value("frames"), decodeText(file.bytes).toUtf8());
    if (frames.isEmpty() || frames.size() > mostSlices || !json->value("meta")["image"].isString())
        return Problem{
            file.path,
            Tr::tr("is not an Aseprite sheet: it needs \"frames\" and \"meta\" with an \"image\"")};
    const Picture picture{resolveReference(folderOf(file.path), json->value("meta")["image"].toString())};
    const Result<QImage> image = readPicture(locations, picture);
    if (!image)
        return image.problem();
    for (const AtlasFrame& frame : frames)
        if (!image->rect().contains(frame.area) || frame.area.isEmpty() ||
            qint64{frame.size.width()} * frame.size.height() * frames.size() > limits::picturePixels)
            return Problem{file.path, compose(Tr::tr("frame %1 lies outside the image, or is too large"),
                                              &frame - frames.constData() + 1)};

    Tileset tileset;
    tileset.name = QFileInfo(file.path).completeBaseName();
    tileset.tileSize = frames.first().size;
    tileset.margin = frames.first().area.x();
    const QPoint next = frames.size() > 1 ? frames[1].area.topLeft() - frames[0].area.topLeft() : QPoint();
    tileset.spacing = std::max(0, next.x() > 0 ? next.x() - tileset.tileSize.width()
                                               : next.y() - tileset.tileSize.height());
    tileset.picture = picture;
    tileset.setSheetSize(image->size());
    std::optional<QList<int>> ids = idsOnGrid(frames, tileset);
    if (!ids) {
        QList<Artwork> stills;
        for (ids.emplace(); const AtlasFrame& frame : frames) {
            ids->append(static_cast<int>(stills.size()));
            stills.append({{}, {image->copy(frame.area).copy({-frame.offset, frame.size})}});
        }
        const Result<Tileset> repacked = tilesetFrom(tileset.name + "-frames", stills);
        if (!repacked)
            return Problem{file.path, repacked.problem().cause};
        tileset = *repacked;
    }
    addTagAnimations(tileset, json->value("meta")["frameTags"].toArray(), frames, *ids);
    return tileset;
}

Result<Map> mapFromPicture(const QImage& picture, QSize tileSize, bool findsFlips, const QString& name)
{
    MapGrid grid;
    grid.tileSize = tileSize;
    grid.size = {(picture.width() + tileSize.width() - 1) / tileSize.width(),
                 (picture.height() + tileSize.height() - 1) / tileSize.height()};
    Result<Map> map = makeMap(grid);
    if (!map)
        return map;
    QImage image = picture.convertToFormat(QImage::Format_ARGB32);
    for (QRgb& pixel : std::span(reinterpret_cast<QRgb*>(image.bits()), image.sizeInBytes() / 4))
        pixel = qAlpha(pixel) == 0 ? 0 : pixel;
    const int flipCount = !findsFlips ? 1 : tileSize.width() == tileSize.height() ? 8 : 4;
    QHash<QByteArray, Gid> known{
        {QByteArray(qsizetype{4} * tileSize.width() * tileSize.height(), 0), noTile}};
    QList<Artwork> tiles;
    CellRegion(CellRect::of(grid.size)).forEachCell([&](Cell cell) {
        const QImage tile =
            image.copy({QPoint(cell.x * tileSize.width(), cell.y * tileSize.height()), tileSize});
        if (!known.contains(pixelsOf(tile)) && tiles.size() <= 16 * mostSlices) {
            tiles.append({{}, {tile}});
            for (int i = flipCount - 1; i >= 0; --i) {
                const QImage turned =
                    (i & 4) != 0 ? tile.transformed(QTransform().rotate(90)).mirrored(true, false) : tile;
                known[pixelsOf(turned.mirrored((i & 1) != 0, (i & 2) != 0))] =
                    tiles.size() | (i & 1) * flipHorizontal | (i >> 1 & 1) * flipVertical |
                    (i >> 2) * flipDiagonal;
            }
        }
        map->layers.front().tiles.set(cell, known.value(pixelsOf(tile)));
    });
    if (tiles.isEmpty() || tiles.size() > 16 * mostSlices)
        return Problem{{}, compose(Tr::tr("must have from 1 to %1 different tiles"), 16 * mostSlices)};
    const Result<Tileset> tileset = tilesetFrom(name, tiles);
    if (!tileset)
        return tileset.problem();
    map->tilesets = {
        {.path = {}, .tileset = std::make_shared<Tileset>(*tileset), .sheetSize = tileset->picture.size}};
    return map;
}

} // namespace tw
