#include "core/archives/Replacing.h"

#include "core/archives/Assets.h"
#include "core/archives/ConvertedNames.h"
#include "core/archives/Sound.h"
#include "core/formats/AssetEncoder.h"
#include "core/formats/Pictures.h"
#include "core/vfs/FileTypes.h"
#include "core/vfs/Paths.h"

namespace tw {
namespace {

int differingPixels(const QImage& a, const QImage& b)
{
    int count = 0;
    for (int y = 0; y < a.height(); ++y)
        for (int x = 0; x < a.width(); ++x)
            count += a.pixel(x, y) != b.pixel(x, y) && qAlpha(a.pixel(x, y) | b.pixel(x, y)) > 0 ? 1 : 0;
    return count;
}

Result<Replacement> replacementFor(const Asset& old, const SourceFile& file)
{
    if (!old.image.isNull()) {
        const Result<QImage> image = decodePicture(file);
        return image ? Result(Replacement{file.bytes, *image}) : image.problem();
    }
    Result<Sound> sound = decodeSound(file.bytes, file.path);
    return sound
               ? Result(Replacement{file.bytes, {}, sound->rate, sound->channels, std::move(sound->samples)})
               : sound.problem();
}

Result<QByteArray> encodedLike(const Formats& formats, const AssetFile& old, const Asset& asset,
                               const Replacement& replacement)
{
    const bool isTheSame = asset.image.isNull() ? replacement.file == asset.sound
                                                : asset.image.size() == replacement.image.size() &&
                                                      differingPixels(asset.image, replacement.image) == 0;
    return guarded(old.path, [&] {
        if (isTheSame)
            return old.bytes;
        for (const AssetDecoder* decoder : formats.decoders())
            if (const auto* encoder = dynamic_cast<const AssetEncoder*>(decoder))
                if (std::optional<QByteArray> bytes = encoder->encode(old, replacement))
                    return *bytes;
        throw Malformed{compose(Tr::tr("nothing can be converted to its format, \"%1\""), asset.description)};
    });
}

} // namespace

int Conversion::changedPixels() const
{
    return differingPixels(given, stored);
}

Result<std::optional<Conversion>> convertForEntry(const Formats& formats, const SharedArchive& archive,
                                                  int index, const QString& source,
                                                  const QList<SharedArchive>& others)
{
    static const QStringList common{"png", "jpg", "jpeg", "gif", "bmp", "webp", "wav", "ogg", "flac", "mp3"};
    if (common.contains(extensionOf(source)) && typeOf(*archive, index) == "import")
        return Problem{
            archive->locationOf(index),
            compose(
                Tr::tr(
                    "holds only Godot's settings for the file; replace the entry whose name begins with %1-"),
                fileNameOf(archive->entries()[index].path).section(u'.', 0, -2))};
    if (!common.contains(extensionOf(source)) || !mayBeConverted(typeOf(*archive, index)))
        return std::optional<Conversion>();
    Result<AssetFile> entry = assetFileOf(archive, index, others);
    const Result<std::optional<Asset>> decoded = entry ? decodeGameAsset(formats, *entry) : entry.problem();
    if (!decoded)
        return decoded.problem();
    if (!*decoded)
        return std::optional<Conversion>();
    const Result<SourceFile> file = readFile(source);
    const Result<Replacement> replacement = file ? replacementFor(**decoded, *file) : file.problem();
    const Result<QByteArray> bytes =
        replacement ? encodedLike(formats, *entry, **decoded, *replacement) : replacement.problem();
    if (!bytes)
        return bytes.problem();
    entry->bytes = *bytes;
    const Result<std::optional<Asset>> stored = decodeGameAsset(formats, *entry);
    if (!stored)
        return stored.problem();
    return std::optional(
        Conversion{*bytes, replacement->image, stored->value_or(Asset()).image, (*decoded)->image.size()});
}

Result<SharedArchive> withConvertedFiles(const Formats& formats, const SharedArchive& archive,
                                         QList<NewFile> files, const QList<SharedArchive>& others,
                                         Problems& warnings)
{
    const EntryFiles names(*archive);
    const ConvertedNames converted(*archive, names);
    QHash<QString, int> byStem;
    for (int index = 0; index < archive->count(); ++index)
        if (mayBeConverted(typeOf(*archive, index)))
            byStem.insert(foldedPath(converted.stemOf(index)), index);
    const QSet<QString> plain(names.given.cbegin(), names.given.cend());
    QHash<int, QString> sources;
    for (NewFile& file : files) {
        const int index = byStem.value(foldedPath(file.path.section(u'.', 0, -2)), -1);
        if (index < 0 || plain.contains(file.path) || extensionOf(file.path) == "json")
            continue;
        if (sources.contains(index))
            return Problem{file.source, compose(Tr::tr("stands for the same entry as %1"), sources[index])};
        sources[index] = file.source;
        const Result<std::optional<Conversion>> conversion =
            convertForEntry(formats, archive, index, file.source, others);
        if (!conversion)
            return conversion.problem();
        file.path = names.given[index];
        if (!*conversion)
            continue;
        if (const int changed = (*conversion)->changedPixels(); changed > 0)
            warnings.append({file.source, Tr::tr("%n pixels get the nearest colour that the format has.",
                                                 nullptr, changed)});
        file = {file.path, {}, (*conversion)->bytes};
    }
    return withFiles(archive, files);
}

} // namespace tw
