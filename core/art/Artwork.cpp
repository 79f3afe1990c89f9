#include "core/art/Artwork.h"

#include "core/art/Gif.h"
#include "core/art/generators/Poses.h"
#include "core/base/Limits.h"
#include "core/formats/Pictures.h"
#include "core/vfs/Paths.h"

#include <QFileInfo>
#include <QJsonArray>
#include <QJsonDocument>

#include <cmath>

namespace tw {
namespace {

class Sheet {
public:
    Sheet(const QList<Artwork>& artworks, SheetLayout layout)
        : m_artworks(artworks), m_padding(layout.padding)
    {
        for (const Artwork& artwork : artworks) {
            m_tile = m_tile.expandedTo(artwork.frames.first().size() * layout.scale);
            m_frames = std::max(m_frames, static_cast<int>(artwork.frames.size()));
        }
        m_scale = layout.scale;
        const auto count = static_cast<double>(artworks.size());
        // A row holds all poses of a facing.
        constexpr int run = sprite::framesOfAllPoses;
        const bool hasPoses =
            std::ranges::any_of(artworks, [](const Artwork& each) { return !each.clips.isEmpty(); });
        m_columns = layout.columns > 0 ? layout.columns * m_frames
                    : hasPoses         ? static_cast<int>(std::ceil(std::sqrt(count * m_frames) / run)) * run
                    : count == 1       ? static_cast<int>(std::ceil(std::sqrt(m_frames)))
                                       : static_cast<int>(std::ceil(std::sqrt(count / m_frames))) * m_frames;
    }

    QSize tileSize() const { return m_tile; }
    int frameCount() const { return m_frames; }
    int slotOf(qsizetype artwork, qsizetype frame) const
    {
        return static_cast<int>(artwork * m_frames + frame);
    }
    QRect areaOf(int slot) const
    {
        return {QPoint(slot % m_columns * (m_tile.width() + m_padding),
                       slot / m_columns * (m_tile.height() + m_padding)),
                m_tile};
    }

    Result<QImage> draw() const
    {
        const qint64 width = qint64{m_columns} * (m_tile.width() + m_padding) - m_padding;
        const qint64 height = qint64{(slotOf(m_artworks.size(), 0) + m_columns - 1) / m_columns} *
                                  (m_tile.height() + m_padding) -
                              m_padding;
        if (std::max(width, height) > limits::picturePixels || width * height > limits::picturePixels)
            return Problem{{},
                           compose(Tr::tr("%1 x %2 pixels is past the limit of %3"), width, height,
                                   limits::picturePixels)};
        QImage sheet(static_cast<int>(width), static_cast<int>(height), QImage::Format_ARGB32);
        sheet.fill(0U);
        for (qsizetype i = 0; i < m_artworks.size(); ++i)
            for (qsizetype frame = 0; frame < m_artworks[i].frames.size(); ++frame)
                putIntoSheet(m_artworks[i].frames[frame].convertToFormat(QImage::Format_ARGB32), sheet,
                             areaOf(slotOf(i, frame)), m_scale);
        return sheet;
    }

private:
    const QList<Artwork>& m_artworks;
    int m_padding;
    int m_scale = 1;
    int m_frames = 1;
    int m_columns = 1;
    QSize m_tile;
};

QJsonObject atlasOf(const QList<Artwork>& artworks, SheetLayout layout, const Picture& picture)
{
    const Sheet sheet(artworks, layout);
    const auto sizeOf = [](QSize size) { return QJsonObject{{"w", size.width()}, {"h", size.height()}}; };
    const auto boxOf = [](QRect box) {
        return QJsonObject{{"x", box.x()}, {"y", box.y()}, {"w", box.width()}, {"h", box.height()}};
    };
    QJsonArray frames;
    QJsonArray tags;
    for (qsizetype i = 0; i < artworks.size(); ++i) {
        const Artwork& artwork = artworks[i];
        QStringList data;
        for (const Property& property : artwork.properties)
            data.append(property.name + u'=' + property.value);
        for (const Artwork::Clip& clip : artwork.allClips()) {
            tags.append(
                QJsonObject{{"name", clip.name.isEmpty() ? artwork.name : artwork.name + u' ' + clip.name},
                            {"from", frames.size()},
                            {"to", frames.size() + clip.count - 1},
                            {"direction", "forward"},
                            {"data", data.join(u' ')}});
            for (int frame = clip.first; frame < clip.first + clip.count; ++frame)
                frames.append(QJsonObject{{"filename", compose("%1 %2", artwork.name, frame)},
                                          {"frame", boxOf(sheet.areaOf(sheet.slotOf(i, frame)))},
                                          {"rotated", false},
                                          {"trimmed", false},
                                          {"spriteSourceSize", boxOf({QPoint(), sheet.tileSize()})},
                                          {"sourceSize", sizeOf(sheet.tileSize())},
                                          {"duration", clip.milliseconds}});
        }
    }
    return {{"frames", frames},
            {"meta", QJsonObject{{"app", "Tilewright"},
                                 {"image", fileNameOf(picture.path)},
                                 {"format", "RGBA8888"},
                                 {"size", sizeOf(picture.size)},
                                 {"scale", "1"},
                                 {"frameTags", tags}}}};
}

QString sheetPathFor(const QString& path)
{
    const Result<SourceFile> old = readFile(path);
    const QString stem = folderOf(path) + u'/' + QFileInfo(path).completeBaseName();
    QString sheet = stem + ".png";
    for (int number = 2;
         QFileInfo::exists(sheet) && !(old && old->bytes.contains('"' + fileNameOf(sheet).toUtf8() + '"'));
         ++number)
        sheet = compose("%1-%2.png", stem, number);
    return sheet;
}

Status writeAnimated(const QList<Artwork>& artworks, const QString& path, SheetLayout layout)
{
    const auto frameAt = [&](int frame) {
        QList<Artwork> stills = artworks;
        for (Artwork& still : stills)
            still.frames = {still.frames[frame % still.frames.size()]};
        return Sheet(stills, layout).draw();
    };
    return writeFiles([&](FileBatch& files) {
        return writeGifInto(files, path, Sheet(artworks, layout).frameCount(), artworks.first().milliseconds,
                            frameAt);
    });
}

} // namespace

Artwork::Clip Artwork::usualClip() const
{
    const auto walk =
        std::ranges::find_if(clips, [](const Clip& clip) { return clip.name.startsWith("walk"); });
    return walk == clips.end() ? allClips().first() : *walk;
}

Tile Artwork::tileOf(int frame, int firstId) const
{
    Tile tile;
    if (frame == 0 || !clips.isEmpty()) {
        tile.className = className;
        tile.properties = properties;
    }
    if (!clips.isEmpty())
        putProperty(tile.properties, {"sprite", "string", name});
    for (const Clip& clip : allClips()) {
        if (clip.first == frame && !clip.name.isEmpty())
            putProperty(tile.properties, {"pose", "string", clip.name});
        for (int i = 0; clip.first == frame && clip.count > 1 && i < clip.count; ++i)
            tile.animation.append({firstId + frame + i, clip.milliseconds});
    }
    return tile;
}

/// By hand, since a painter rounds the colours of translucent pixels.
void putIntoSheet(const QImage& frame, QImage& sheet, const QRect& area, int scale)
{
    const QSize size = frame.size() * scale;
    for (int y = 0; y < size.height(); ++y) {
        const auto* from = reinterpret_cast<const QRgb*>(frame.constScanLine(y / scale));
        QRgb* to = reinterpret_cast<QRgb*>(sheet.scanLine(area.bottom() + 1 - size.height() + y)) +
                   area.left() + (area.width() - size.width()) / 2;
        for (int x = 0; x < size.width(); ++x)
            to[x] = from[x / scale];
    }
}

QImage toImage(const sprite::Pixels& pixels)
{
    return QImage(reinterpret_cast<const uchar*>(pixels.values.data()), pixels.size.width, pixels.size.height,
                  QImage::Format_ARGB32)
        .copy();
}

sprite::Pixels toPixels(const QImage& image)
{
    sprite::Pixels pixels({image.width(), image.height()});
    std::ranges::copy_n(
        reinterpret_cast<const QRgb*>(image.convertToFormat(QImage::Format_ARGB32).constBits()),
        std::ssize(pixels.values), pixels.values.begin());
    return pixels;
}

Result<Tileset> tilesetFrom(const QString& name, const QList<Artwork>& artworks, SheetLayout layout)
{
    const Sheet sheet(artworks, layout);
    const Result<QImage> image = sheet.draw();
    if (!image)
        return image.problem();
    Tileset tileset;
    tileset.name = name;
    tileset.tileSize = sheet.tileSize();
    tileset.spacing = layout.padding;
    embedSheet(tileset, *image);
    for (qsizetype i = 0; i < artworks.size(); ++i)
        for (int frame = 0; frame < artworks[i].frames.size(); ++frame)
            if (const Tile tile = artworks[i].tileOf(frame, sheet.slotOf(i, 0)); tile != Tile())
                tileset.tiles[sheet.slotOf(i, frame)] = tile;
    return tileset;
}

Status writeArtworks(const Formats& formats, const QList<Artwork>& artworks, const QString& path,
                     SheetLayout layout)
{
    const QString extension = extensionOf(path);
    if (extension == "gif")
        return writeAnimated(artworks, path, layout);
    if (extension != "json" && !formats.byExtension(path, ContentKind::Tileset)) {
        const Result<QImage> image = Sheet(artworks, layout).draw();
        return image ? writePicture(*image, path) : Problem{path, image.problem().cause};
    }
    Result<Tileset> tileset = tilesetFrom(QFileInfo(path).completeBaseName(), artworks, layout);
    if (!tileset)
        return Problem{path, tileset.problem().cause};
    if (extension != "json")
        return writeWithSheet(formats, *tileset, path);
    const Picture sheet{sheetPathFor(path), tileset->picture.size};
    return writeFiles([&](FileBatch& files) {
        const Status added = files.add(path, QJsonDocument(atlasOf(artworks, layout, sheet)).toJson());
        return added ? files.add(sheet.path, tileset->picture.embedded) : added;
    });
}

Status writeWithSheet(const Formats& formats, Tileset tileset, const QString& path)
{
    const QByteArray png =
        std::exchange(tileset.picture, {sheetPathFor(path), tileset.picture.size}).embedded;
    return writeFiles([&](FileBatch& files) -> Status {
        const auto added = formats.writeInto(files, tileset, path);
        return added ? files.add(tileset.picture.path, png) : added.problem();
    });
}

} // namespace tw
