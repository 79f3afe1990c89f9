#include "core/archives/Assets.h"

#include "core/archives/ConvertedNames.h"
#include "core/archives/Glb.h"
#include "core/archives/PngOrigin.h"
#include "core/archives/Sound.h"
#include "core/base/Parallel.h"
#include "core/formats/Aseprite.h"
#include "core/formats/Pictures.h"
#include "core/vfs/EditedArchive.h"
#include "core/vfs/FileTypes.h"
#include "core/vfs/Paths.h"
#include "core/vfs/SafeNames.h"

#include <QBuffer>
#include <QImageReader>
#include <QJsonArray>
#include <QJsonDocument>

namespace tw {
namespace {

Result<QByteArray> readFromArchives(const QList<SharedArchive>& archives, const QString& name)
{
    for (const SharedArchive& archive : archives)
        if (const std::optional<int> index = findEntry(*archive, name))
            return guarded(name, [&] { return archive->read(*index); });
    return Problem{name, Tr::tr("no such entry in the archive")};
}

/// The frames of a GIF, one above the other.
Status addFrames(Asset& asset, QByteArray bytes)
{
    constexpr qint64 mostPixels = 1 << 26;
    QBuffer buffer(&bytes);
    QImageReader reader(&buffer);
    const QSize size = asset.image.size();
    const qint64 count = reader.imageCount();
    if (!reader.supportsAnimation() || count < 2)
        return Done{};
    if (count > mostPixels / size.width() / size.height())
        return Problem{{},
                       compose(Tr::tr("%1 x %2 pixels is past the limit of %3"), size.width(),
                               size.height() * count, mostPixels)};
    QImage sheet = asset.image.copy(0, 0, size.width(), static_cast<int>(size.height() * count));
    for (int i = 0; i < count; ++i) {
        const QImage frame = reader.read().convertToFormat(sheet.format()).copy(QRect(QPoint(), size));
        if (!frame.isNull())
            std::copy_n(frame.constBits(), frame.sizeInBytes(), sheet.scanLine(i * size.height()));
        asset.frames.append({QRect(QPoint(0, i * size.height()), size), reader.nextImageDelay()});
    }
    asset.image = sheet;
    return Done{};
}

Asset assetOf(const Aseprite& sprite)
{
    Asset asset{compose(Tr::tr("%1 picture"), QString("Aseprite")), sprite.strip()};
    for (int frame = 0; frame < sprite.frameCount() && sprite.frameCount() > 1; ++frame)
        asset.frames.append(
            {{QPoint(frame * sprite.size().width(), 0), sprite.size()}, sprite.millisecondsOf(frame)});
    return asset;
}

/// In the layout of Aseprite's sheets, which engines and editors know.
QJsonObject framesAsJson(const Asset& asset)
{
    QJsonArray frames;
    for (const auto& [area, milliseconds] : asset.frames)
        frames.append(QJsonObject{
            {"frame",
             QJsonObject{{"x", area.x()}, {"y", area.y()}, {"w", area.width()}, {"h", area.height()}}},
            {"duration", milliseconds}});
    return {{"frames", frames},
            {"meta",
             QJsonObject{{"size", QJsonObject{{"w", asset.image.width()}, {"h", asset.image.height()}}}}}};
}

} // namespace

Result<AssetFile> assetFileOf(const SharedArchive& archive, int index, const QList<SharedArchive>& others)
{
    return guarded(archive->locationOf(index), [&] {
        return AssetFile{archive->locationOf(index), archive->read(index), typeOf(*archive, index),
                         [archives = QList{archive} + others](const QString& name) {
                             return readFromArchives(archives, name);
                         }};
    });
}

Result<AssetFile> assetFileAt(const Formats& formats, const QString& location,
                              const QList<SharedArchive>& others)
{
    if (isInArchive(location)) {
        const Result<Locations::Entry> entry = formats.locations().findEntry(location);
        return entry ? assetFileOf(entry->archive, entry->index, others) : entry.problem();
    }
    const Result<SourceFile> file = readFile(location);
    if (!file)
        return file.problem();
    const auto readCompanion = [folder = folderOf(location),
                                others](const QString& name) -> Result<QByteArray> {
        // The name may come from the file, and must not lead anywhere else.
        const QString safe = SafeNames::sanitised(name);
        for (const QString& path : {folder + "/../" + safe, folder + u'/' + fileNameOf(safe)})
            if (const Result<SourceFile> found = readFile(path))
                return found->bytes;
        return readFromArchives(others, name);
    };
    return AssetFile{location, file->bytes, extensionOf(location), readCompanion};
}

Result<std::optional<Asset>> decodeGameAsset(const Formats& formats, const AssetFile& file)
{
    return guarded(file.path, [&]() -> std::optional<Asset> {
        const QString type = typeOfBytes(file.bytes);
        if (type == "xnb" || type == "data" || type == "text" || file.type == "doom-level")
            for (const AssetDecoder* decoder : formats.decoders())
                if (std::optional<Asset> asset = decoder->decode(file))
                    return asset;
        return std::nullopt;
    });
}

Result<std::optional<Asset>> decodeAsset(const Formats& formats, const AssetFile& file)
{
    if (Result<std::optional<Asset>> decoded = decodeGameAsset(formats, file); !decoded || *decoded)
        return decoded;
    const QString type = file.type == "mp3" ? file.type : typeOfBytes(file.bytes);
    if (type == "ogg" || type == "wav" || type == "flac" || type == "mp3")
        return std::optional(
            Asset{.description = compose(Tr::tr("%1 sound"), type.toUpper()), .sound = file.bytes});
    if (Aseprite::isOne(file.bytes))
        return guarded(file.path, [&] { return std::optional(assetOf(Aseprite(file.bytes))); });
    const QString named = pictureExtensions().contains(type) ? type : file.type;
    if (!pictureExtensions().contains(named))
        return std::optional<Asset>();
    const Result<QImage> image = decodePicture({file.path, file.bytes});
    if (!image)
        return image.problem();
    Asset asset{compose(Tr::tr("%1 picture"), named.toUpper()), *image};
    if (const Status added = addFrames(asset, file.bytes); !added)
        return Problem{file.path, added.problem().cause};
    return std::optional(asset);
}

QStringList targetsOf(const Asset& asset)
{
    QStringList targets;
    const auto offer = [&](bool isThere, const char* target) {
        targets += isThere ? QStringList{target} : QStringList();
    };
    if (!asset.inner.bytes.isEmpty())
        targets.append(asset.inner.extension);
    offer(!asset.model.meshes.empty(), "glb");
    offer(!asset.image.isNull(), "png");
    offer(!asset.sound.isEmpty(), "wav");
    offer(!asset.data.isEmpty() || !asset.frames.isEmpty(), "json");
    offer(!asset.unpacked.isEmpty(), "bin");
    return targets;
}

QStringList usualTargetsOf(const Asset& asset)
{
    // A sheet is of little use without its frames, and a font without its glyphs.
    if (!asset.image.isNull() && (!asset.frames.isEmpty() || asset.data.contains("glyphs")))
        return {"png", "json"};
    QStringList targets = targetsOf(asset);
    targets.removeAll("bin");
    return targets.mid(0, 1);
}

Result<QByteArray> convertAsset(const Asset& asset, const QString& path)
{
    const QString target = extensionOf(path);
    if (!targetsOf(asset).contains(target))
        return Problem{path, compose(Tr::tr("\"%1\" can be written only as: %2"), asset.description,
                                     targetsOf(asset).join(", "))};
    if (target == asset.inner.extension)
        return asset.inner.bytes;
    if (target == "png")
        return asset.origin ? withOrigin(pngBytes(asset.image), *asset.origin) : pngBytes(asset.image);
    if (target == "glb")
        return glbBytes(asset.model, path);
    if (target == "json")
        return QJsonDocument(asset.frames.isEmpty() ? asset.data : framesAsJson(asset)).toJson();
    if (target == "bin")
        return asset.unpacked;
    if (typeOfBytes(asset.sound) == "wav")
        return asset.sound;
    const Result<Sound> sound = decodeSound(asset.sound, {});
    return sound ? guarded(path, [&] { return sound->toWav(); }) : sound.problem();
}

std::vector<Result<QByteArray>> partsAsPng(const Asset& asset)
{
    std::vector<Result<QByteArray>> files(asset.parts.size(), Problem());
    forEachInParallel(files.size(), [&](std::size_t i) {
        const Asset::Part& part = asset.parts[static_cast<qsizetype>(i)];
        files[i] = guarded(part.name, [&] { return pngBytes(part.draw()); });
    });
    return files;
}

Result<SharedArchive> archiveOfParts(const Asset& asset, const QString& location, Problems& failures)
{
    QList<NewFile> files;
    for (int number = 0; const Result<QByteArray>& png : partsAsPng(asset)) {
        const QString& name = asset.parts[number++].name;
        if (png)
            files.append({fileNameOf(ConvertedNames::pathOfPart(name)), {}, *png});
        else
            failures.append({location, png.problem().text()});
    }
    return withFiles(emptyArchive(location), files);
}

} // namespace tw
