#include "core/archives/Preview.h"

#include "core/archives/Assets.h"
#include "core/archives/EntryKinds.h"
#include "core/formats/MapLoader.h"
#include "core/render/MapPicture.h"
#include "core/render/MapRenderer.h"
#include "core/vfs/FileTypes.h"

#include <QJsonDocument>

namespace tw {
namespace {

using Kind = EntryPreview::Kind;

constexpr qint64 shownText = 256 << 10;
constexpr qint64 largestPreviewed = 128 << 20;

/// The map in a file, as the only view of an asset.
std::optional<Asset> mapAssetOf(const Formats& formats, const AssetFile& file)
{
    const MapFormat* format = formats.byExtension(file.path, ContentKind::Map);
    const Result<LoadedMap> loaded =
        format ? MapLoader(formats).open(SourceFile{file.path, file.bytes}) : Problem();
    return loaded ? std::optional(Asset{.description = format->name(), .views = {{{}, loaded->map}}})
                  : std::nullopt;
}

Result<std::optional<Asset>> decodeEntry(const Formats& formats, const SharedArchive& archive, int index,
                                         const QList<SharedArchive>& others)
{
    const Result<AssetFile> file = assetFileOf(archive, index, others);
    if (!file)
        return file.problem();
    Result<std::optional<Asset>> asset = decodeAsset(formats, *file);
    // As a map, its images are looked for.
    const bool isMap = asset && (!*asset || (*asset)->inner.extension == "tbin");
    return isMap ? mapAssetOf(formats, *file) : asset;
}

void describeAsset(EntryPreview& preview)
{
    const Asset& asset = preview.asset;
    preview.description = asset.description;
    if (!asset.parts.isEmpty()) {
        preview.kind = Kind::Archive;
    } else if (!asset.views.empty()) {
        preview.kind = Kind::Map;
    } else if (!asset.model.meshes.empty()) {
        preview.kind = Kind::Model;
    } else if (!asset.image.isNull()) {
        const QSize size = asset.frames.isEmpty() ? asset.image.size() : asset.frames.first().area.size();
        preview.kind = Kind::Picture;
        preview.description = compose(Tr::tr("%1, %2 x %3"), asset.description, size.width(), size.height());
        if (asset.origin && !asset.origin->isNull())
            preview.description = compose(Tr::tr("%1, origin at %2, %3"), preview.description,
                                          asset.origin->x(), asset.origin->y());
        if (!asset.shortcoming.isEmpty())
            preview.description += ", " + asset.shortcoming;
    } else if (!asset.sound.isEmpty()) {
        Result<Sound> sound = decodeSound(asset.sound, {});
        preview.description = sound ? compose(Tr::tr("%1, %2 Hz, %n channels", nullptr, sound->channels),
                                              asset.description, sound->rate)
                                    : sound.problem().cause;
        preview.kind = sound ? Kind::Sound : Kind::Bytes;
        preview.sound = sound ? std::make_shared<Sound>(std::move(*sound)) : nullptr;
    } else if (!asset.data.isEmpty()) {
        preview.kind = Kind::Text;
        preview.text = QJsonDocument(asset.data).toJson().left(shownText);
    } else {
        preview.start = asset.unpacked.left(shownText);
    }
}

} // namespace

EntryPreview previewOf(const Formats& formats, const SharedArchive& archive, int index,
                       const QList<SharedArchive>& others)
{
    const Result<QByteArray> start = guarded({}, [&] { return archive->start(index, shownText); });
    if (!start)
        return {Kind::Bytes, start.problem().cause};
    EntryPreview preview{.description = typeOf(*archive, index), .start = *start};
    if (archive->entries()[index].size <= largestPreviewed) {
        const Result<std::optional<Asset>> asset = decodeEntry(formats, archive, index, others);
        if (!asset) {
            preview.description = asset.problem().cause;
            return preview;
        }
        if (*asset) {
            preview.asset = **asset;
            describeAsset(preview);
            return preview;
        }
    }
    if (typeOfBytes(*start) == "text") {
        const QString location = archive->locationOf(index);
        const bool isTileset = formats.byExtension(location, ContentKind::Tileset) &&
                               (start->contains("<tileset") || start->contains("\"tileset\""));
        preview.kind = isTileset ? Kind::Tileset : Kind::Text;
        preview.text = QString::fromUtf8(*start);
    } else if (const ArchiveFormat* format = formats.locations().recognise(*bytesOf(*start));
               format && formats.locations().openArchive({archive, index})) {
        preview.kind = Kind::Archive;
        preview.description = format->name();
    }
    return preview;
}

QImage thumbnailOf(const Formats& formats, const SharedArchive& archive, int index,
                   const QList<SharedArchive>& others, int side)
{
    constexpr qint64 largestThumbnailed = 16 << 20;
    if (archive->entries()[index].size > largestThumbnailed ||
        kindOfType(typeOf(*archive, index)) == EntryKind::Sound)
        return {};
    const Result<std::optional<Asset>> decoded = decodeEntry(formats, archive, index, others);
    if (!decoded || !*decoded)
        return {};
    const Asset& asset = **decoded;
    if (!asset.model.meshes.empty())
        return renderTurntable(asset.model, -30, side);
    const QImage image = !asset.views.empty()     ? pictureOfMap(formats, asset.views.front().map, side)
                         : asset.frames.isEmpty() ? asset.image
                                                  : asset.image.copy(asset.frames.first().area);
    if (image.isNull())
        return {};
    // Small pictures grow by whole steps, so that pixel art stays sharp.
    const int steps = side / std::max(image.width(), image.height());
    return steps >= 1 ? image.scaled(image.size() * steps)
                      : image.scaled(image.size().scaled(side, side, Qt::KeepAspectRatio).expandedTo({1, 1}),
                                     Qt::IgnoreAspectRatio, Qt::SmoothTransformation);
}

QImage pictureOfMap(const Formats& formats, const Map& map, int side)
{
    PictureCache pictures(formats.locations());
    MapRenderer renderer(pictures);
    renderer.setMap(map);
    const QRectF bounds = renderer.wholeBounds();
    const Result<QImage> image = renderPicture(
        map, pictures,
        {.scale = std::min(1.0, side / std::max(bounds.width(), bounds.height())), .showsShapes = false});
    return image ? *image : QImage();
}

QString hexDump(const QByteArray& bytes)
{
    constexpr int perLine = 8;
    QString text;
    for (qsizetype at = 0; at < bytes.size(); at += perLine) {
        QByteArray line = bytes.mid(at, perLine);
        const QString digits = line.toHex(' ').leftJustified(perLine * 3);
        std::ranges::replace_if(
            line, [](char letter) { return letter < ' ' || letter > '~'; }, '.');
        text += QString::number(at, 16).rightJustified(5, u'0') + "  " + digits + u' ' + line + u'\n';
    }
    return text;
}

} // namespace tw
