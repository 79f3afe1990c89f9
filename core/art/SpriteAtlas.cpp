#include "core/art/SpriteAtlas.h"

#include "core/art/Artwork.h"
#include "core/base/Limits.h"
#include "core/formats/Pictures.h"
#include "core/vfs/Paths.h"
#include "core/vfs/Stored.h"

#include <QFileInfo>
#include <QJsonArray>
#include <QJsonDocument>
#include <QRegularExpression>
#include <QSet>
#include <QTransform>

namespace tw {
namespace {

constexpr int mostAtlasFrames = 1 << 16;

struct AtlasFrame {
    QString name;
    /// In the image, where a frame that is turned lies a quarter turn clockwise.
    QRect area;
    bool isTurned = false;
    /// Where it lies in the untrimmed frame, and that frame's size.
    QPoint offset;
    QSize size;
    /// Only the frames of animations have this.
    std::optional<int> milliseconds;
};

struct AtlasTag {
    QString name;
    /// Indices of frames, in the order of the sheet.
    QList<int> frames;
    QJsonObject json = {};
};

/// The keys of the object "frames" in a well-formed JSON text. Qt sorts them, but their order is the frames'.
QStringList frameKeysIn(const QByteArray& text)
{
    QStringList keys;
    QByteArray last;
    bool isInFrames = false;
    int depth = 0;
    for (qsizetype i = 0; i < text.size(); ++i) {
        if (text[i] == '"') {
            const qsizetype first = i++;
            while (i < text.size() && text[i] != '"')
                i += text[i] == '\\' ? 2 : 1;
            last = text.mid(first, i + 1 - first);
        } else if (text[i] == ':' && depth == 1) {
            isInFrames = last == "\"frames\"";
        } else if (text[i] == ':' && depth == 2 && isInFrames) {
            keys.append(QJsonDocument::fromJson('[' + last + ']').array().at(0).toString());
        } else if (text[i] == '{') {
            ++depth;
        } else if (text[i] == '}') {
            --depth;
        }
    }
    return keys;
}

AtlasFrame atlasFrameOf(const QString& name, const QJsonValue& json)
{
    const auto rectOf = [](const QJsonValue& box) {
        const auto small = [&](const char* key) { return std::clamp(box[key].toInt(), 0, 1 << 20); };
        return QRect(small("x"), small("y"), small("w"), small("h"));
    };
    QRect area = rectOf(json["frame"]);
    const QRect trimmed = rectOf(json["spriteSourceSize"]);
    // Aseprite's inner padding is part of the frame, and not of the sprite.
    const QSize extra = area.size() - trimmed.size();
    if (!trimmed.isEmpty() && extra.width() > 0 && extra.width() == extra.height() && extra.width() % 2 == 0)
        area -= QMargins() + extra.width() / 2;
    AtlasFrame frame{.name = name,
                     .area = area,
                     .isTurned = json["rotated"].toBool(),
                     .offset = trimmed.topLeft(),
                     .size = rectOf(json["sourceSize"]).size().expandedTo(area.size()),
                     .milliseconds = std::nullopt};
    if (frame.isTurned)
        frame.area.setSize(area.size().transposed());
    if (json["duration"].isDouble())
        frame.milliseconds = std::max(0, json["duration"].toInt());
    return frame;
}

Result<QList<AtlasFrame>> atlasFramesOf(const QJsonValue& listed, const SourceFile& file)
{
    QList<AtlasFrame> frames;
    for (const QJsonValue each : listed.toArray())
        frames.append(atlasFrameOf(each["filename"].toString(), each));
    if (!listed.isObject())
        return frames;
    const QJsonObject named = listed.toObject();
    for (const QString& key : frameKeysIn(decodeText(file.bytes).toUtf8()))
        frames.append(atlasFrameOf(key, named[key]));
    if (frames.size() != named.size())
        return Problem{file.path,
                       Tr::tr("several frames have one name; export them as an array, not a hash")};
    return frames;
}

/// Each frame's index by its number in the sprite. When Aseprite exports some of the frames, tags still count
/// all, and only names such as "hero 3.aseprite" tell which those are.
QMap<int, int> framesByNumber(const QList<AtlasFrame>& frames, bool mayLackFrames)
{
    static const QRegularExpression numbered(R"( (\d+)\.\w+$)");
    QMap<int, int> byPlace;
    QMap<int, int> byName;
    for (int i = 0; i < frames.size(); ++i) {
        byPlace.insert(i, i);
        if (const QRegularExpressionMatch match = numbered.match(frames[i].name); match.hasMatch())
            byName.insert(match.captured(1).toInt(), i);
    }
    return mayLackFrames && byName.size() == frames.size() ? byName : byPlace;
}

/// Aseprite's. Throws `Malformed`.
QList<AtlasTag> frameTagsOf(const QJsonArray& listed, const QList<AtlasFrame>& frames, QStringList& warnings)
{
    const auto liesOutside = [&](const QJsonValue& tag) {
        return tag["from"].toInt() < 0 || tag["to"].toInt() >= frames.size();
    };
    const QMap<int, int> indices =
        framesByNumber(frames, std::any_of(listed.begin(), listed.end(), liesOutside));
    QList<AtlasTag> tags;
    qint64 total = 0;
    for (const QJsonValue json : listed) {
        AtlasTag tag{json["name"].toString(), {}, json.toObject()};
        const int from = json["from"].toInt();
        const int to = json["to"].toInt();
        for (auto each = indices.lowerBound(from); each != indices.end() && each.key() <= to; ++each)
            tag.frames.append(each.value());
        total += tag.frames.size();
        if (total > qint64{16} * mostAtlasFrames)
            throw Malformed{Tr::tr("its tags have too many frames")};
        QString warning;
        if (tag.frames.isEmpty())
            warning = Tr::tr("the tag \"%1\" lies outside the sheet's frames, and is left out");
        else if (tag.frames.size() <= qint64{to} - from)
            warning = Tr::tr("the tag \"%1\" lies partly outside the sheet's frames, and lacks those");
        else if (liesOutside(json))
            warning =
                Tr::tr("the tag \"%1\" lies outside the sheet's frames, and was matched by the numbers in "
                       "their names");
        if (!warning.isEmpty())
            warnings.append(compose(warning, tag.name));
        if (!tag.frames.isEmpty())
            tags.append(tag);
    }
    return tags;
}

/// TexturePacker's, which list their frames by name.
QList<AtlasTag> namedAnimationsOf(const QJsonObject& listed, const QList<AtlasFrame>& frames,
                                  QStringList& warnings)
{
    QHash<QString, int> indices;
    for (int i = 0; i < frames.size(); ++i)
        indices.insert(frames[i].name, i);
    QList<AtlasTag> tags;
    for (const QString& name : listed.keys()) {
        AtlasTag tag{name, {}};
        for (const QJsonValue frame : listed[name].toArray())
            tag.frames.append(indices.value(frame.toString(), -1));
        if (tag.frames.isEmpty() || tag.frames.contains(-1))
            warnings.append(
                compose(Tr::tr("the tag \"%1\" lies outside the sheet's frames, and is left out"), name));
        else
            tags.append(tag);
    }
    return tags;
}

QList<AtlasTag> atlasTagsOf(const QJsonObject& json, const QList<AtlasFrame>& frames, QStringList& warnings)
{
    const QJsonArray listed = json["meta"]["frameTags"].toArray();
    const bool isOneAnimation =
        listed.isEmpty() && frames.first().milliseconds && !json.contains("animations");
    if (!isOneAnimation)
        return frameTagsOf(listed, frames, warnings) +
               namedAnimationsOf(json["animations"].toObject(), frames, warnings);
    AtlasTag all;
    for (int i = 0; i < frames.size(); ++i)
        all.frames.append(i);
    return {all};
}

/// Tiles for frames and tags. A tile has one animation, so no two tags share theirs.
struct AtlasTiles {
    Tileset tileset;
    QList<int> ofFrames = {};
    QList<int> ofTags = {};
};

/// Nothing unless all frames lie on one grid of the image, with a tile left for each tag.
std::optional<AtlasTiles> tilesInImage(const Picture& picture, QSize imageSize,
                                       const QList<AtlasFrame>& frames, const QList<AtlasTag>& tags)
{
    AtlasTiles tiles;
    Tileset& tileset = tiles.tileset;
    tileset.tileSize = frames.first().size;
    tileset.margin = frames.first().area.x();
    const QPoint next = frames.size() > 1 ? frames[1].area.topLeft() - frames[0].area.topLeft() : QPoint();
    tileset.spacing = std::max(0, next.x() > 0 ? next.x() - tileset.tileSize.width()
                                               : next.y() - tileset.tileSize.height());
    tileset.picture = picture;
    tileset.setSheetSize(imageSize);
    const QSize step = tileset.tileSize + QSize(tileset.spacing, tileset.spacing);
    for (const AtlasFrame& frame : frames) {
        const QPoint at = frame.area.topLeft() - QPoint(tileset.margin, tileset.margin);
        if (frame.isTurned || frame.size != tileset.tileSize || frame.area.size() != frame.size ||
            at.x() % step.width() != 0 || at.y() % step.height() != 0 || at.x() < 0 || at.y() < 0)
            return std::nullopt;
        tiles.ofFrames.append(at.y() / step.height() * tileset.columns + at.x() / step.width());
    }
    QSet<int> taken;
    for (const AtlasTag& tag : tags) {
        const auto free = std::ranges::find_if(
            tag.frames, [&](int frame) { return !taken.contains(tiles.ofFrames[frame]); });
        if (free == tag.frames.end())
            return std::nullopt;
        tiles.ofTags.append(tiles.ofFrames[*free]);
        taken.insert(tiles.ofTags.last());
    }
    return tiles;
}

QImage untrimmedPicture(const QImage& image, const AtlasFrame& frame)
{
    if (frame.area.isEmpty())
        return image.copy({QPoint(image.width(), 0), frame.size});
    QImage picture = image.copy(frame.area);
    if (frame.isTurned)
        picture = picture.transformed(QTransform().rotate(-90));
    return picture.copy({-frame.offset, frame.size});
}

/// A new sheet with a tile for each frame, and one more for each tag that begins where another does. Throws
/// `Malformed`.
AtlasTiles repackedTiles(const QImage& image, const QList<AtlasFrame>& frames, const QList<AtlasTag>& tags)
{
    AtlasTiles tiles;
    QList<Artwork> stills;
    for (const AtlasFrame& frame : frames) {
        tiles.ofFrames.append(static_cast<int>(stills.size()));
        stills.append({{}, {untrimmedPicture(image, frame)}});
    }
    QSet<int> taken;
    for (const AtlasTag& tag : tags) {
        const int first = tag.frames.first();
        if (taken.contains(first)) {
            tiles.ofTags.append(static_cast<int>(stills.size()));
            stills.append(Artwork(stills.at(first)));
        } else {
            tiles.ofTags.append(first);
        }
        taken.insert(first);
    }
    const Result<Tileset> tileset = tilesetFrom({}, stills);
    if (!tileset)
        throw Malformed{tileset.problem().cause};
    tiles.tileset = *tileset;
    return tiles;
}

Tile tileOfTag(const AtlasTag& tag, const QList<AtlasFrame>& frames, const QList<int>& ids)
{
    Tile tile;
    for (const int frame : tag.frames)
        tile.animation.append({ids[frame], frames[frame].milliseconds.value_or(100)});
    const QString direction = tag.json["direction"].toString();
    if (direction.endsWith("reverse"))
        std::ranges::reverse(tile.animation);
    if (direction.startsWith("pingpong"))
        for (qsizetype i = tile.animation.size() - 2; i > 0; --i)
            tile.animation.append(tile.animation.at(i));
    if (tile.animation.size() == 1)
        tile.animation.clear();
    if (!tag.name.isEmpty())
        putProperty(tile.properties, {"name", "string", tag.name});
    if (const QString data = tag.json["data"].toString(); !data.isEmpty())
        putProperty(tile.properties, {"data", "string", data});
    if (const int repeat = tag.json["repeat"].toVariant().toInt(); repeat > 0)
        putProperty(tile.properties, {"repeat", "int", toText(repeat)});
    return tile;
}

Properties propertiesOf(const Aseprite::Slice& slice)
{
    Properties properties{{"name", "string", slice.name}};
    if (!slice.data.isEmpty())
        putProperty(properties, {"data", "string", slice.data});
    return properties;
}

void addSlices(Tileset& tileset, int id, const Aseprite& sprite, int frame)
{
    Layer shapes;
    shapes.kind = LayerKind::Objects;
    for (const Aseprite::Slice& slice : sprite.slices()) {
        MapObject shape;
        shape.id = static_cast<ObjectId>(shapes.objects.size()) + 1;
        shape.name = slice.name;
        shape.position = slice.areaIn(frame).topLeft();
        shape.size = slice.areaIn(frame).size();
        if (!shape.size.isEmpty())
            shapes.objects.append(shape);
    }
    if (!shapes.objects.isEmpty())
        tileset.tiles[id].collision = shapes;
}

/// Throws `Malformed`.
Tileset tilesetOfAtlas(const QString& name, const Picture& picture, const QImage& image,
                       const QList<AtlasFrame>& frames, const QList<AtlasTag>& tags)
{
    for (qsizetype i = 0; i < frames.size(); ++i) {
        const AtlasFrame& frame = frames[i];
        if ((!frame.area.isEmpty() && !image.rect().contains(frame.area)) || frame.size.isEmpty() ||
            qint64{frame.size.width()} * frame.size.height() * frames.size() > limits::picturePixels)
            throw Malformed{compose(Tr::tr("frame %1 lies outside the image, or is too large"), i + 1)};
    }
    const std::optional<AtlasTiles> inImage = tilesInImage(picture, image.size(), frames, tags);
    AtlasTiles tiles = inImage ? *inImage : repackedTiles(image, frames, tags);
    tiles.tileset.name = inImage ? name : name + "-frames";
    for (qsizetype i = 0; i < frames.size(); ++i)
        if (!frames[i].milliseconds && !frames[i].name.isEmpty())
            tiles.tileset.tiles[tiles.ofFrames[i]].properties = {{"name", "string", frames[i].name}};
    for (qsizetype i = 0; i < tags.size(); ++i)
        tiles.tileset.tiles[tiles.ofTags[i]] = tileOfTag(tags[i], frames, tiles.ofFrames);
    return tiles.tileset;
}

} // namespace

Result<Tileset> readAtlas(const Locations& locations, const SourceFile& file, Problems* warnings)
{
    const Result<QJsonObject> json = readJsonObject(file);
    const Result<QList<AtlasFrame>> frames =
        json ? atlasFramesOf(json->value("frames"), file) : json.problem();
    if (!frames)
        return frames.problem();
    const QJsonValue meta = json->value("meta");
    if (frames->isEmpty() || frames->size() > mostAtlasFrames || !meta["image"].isString())
        return Problem{
            file.path,
            Tr::tr("is not an Aseprite sheet: it needs \"frames\" and \"meta\" with an \"image\"")};
    const Picture picture{resolveReference(folderOf(file.path), meta["image"].toString())};
    const Result<SourceFile> sheet = locations.readFile(picture.path);
    const Result<QImage> image = sheet ? decodePicture(*sheet) : sheet.problem();
    if (!image)
        return image.problem();
    QStringList leftOut;
    Result<Tileset> tileset = guarded(file.path, [&] {
        return tilesetOfAtlas(QFileInfo(file.path).completeBaseName(), picture, *image, *frames,
                              atlasTagsOf(*json, *frames, leftOut));
    });
    if (!meta["slices"].toArray().isEmpty())
        leftOut.append(Tr::tr("its slices are left out"));
    if (warnings)
        for (const QString& cause : std::as_const(leftOut))
            warnings->append({file.path, cause});
    return tileset;
}

Result<Tileset> tilesetOfFrames(const Aseprite& sprite, const QString& path, Problems& warnings)
{
    QList<AtlasFrame> frames;
    for (int i = 0; i < sprite.frameCount(); ++i)
        frames.append({{}, {QPoint(), sprite.size()}, false, {}, sprite.size(), sprite.millisecondsOf(i)});
    QJsonArray listed;
    for (const Aseprite::Tag& tag : sprite.tags())
        listed.append(QJsonObject{{"name", tag.name},
                                  {"from", tag.first},
                                  {"to", tag.last},
                                  {"direction", tag.direction},
                                  {"repeat", tag.repeat},
                                  {"data", tag.data}});
    return guarded(path, [&] {
        const QImage strip = sprite.strip();
        for (int i = 0; i < frames.size(); ++i)
            frames[i].area.moveLeft(i * sprite.size().width());
        QStringList leftOut;
        const QList<AtlasTag> tags =
            atlasTagsOf({{"meta", QJsonObject{{"frameTags", listed}}}}, frames, leftOut);
        for (const QString& cause : std::as_const(leftOut))
            warnings.append({path, cause});
        AtlasTiles tiles = repackedTiles(strip, frames, tags);
        tiles.tileset.name = QFileInfo(path).completeBaseName();
        for (qsizetype i = 0; i < tags.size(); ++i) {
            tiles.tileset.tiles[tiles.ofTags[i]] = tileOfTag(tags[i], frames, tiles.ofFrames);
            addSlices(tiles.tileset, tiles.ofTags[i], sprite, tags[i].frames.first());
        }
        for (int i = 0; i < frames.size(); ++i)
            addSlices(tiles.tileset, tiles.ofFrames[i], sprite, i);
        return tiles.tileset;
    });
}

Tileset tilesetOfSlices(const Aseprite& sprite, const QString& path)
{
    Tileset tileset;
    tileset.name = QFileInfo(path).completeBaseName();
    tileset.tileSize = {1, 1};
    for (const Aseprite::Slice& slice : sprite.slices()) {
        const QRect part = slice.areaIn(0) & QRect(QPoint(), sprite.size());
        if (part.isEmpty())
            continue;
        Tile& tile = tileset.tiles[static_cast<int>(tileset.tiles.size())];
        tile.picture = {path, sprite.size()};
        tile.part = part;
        tile.properties = propertiesOf(slice);
        tileset.tileSize = tileset.tileSize.expandedTo(part.size());
    }
    return tileset;
}

} // namespace tw
