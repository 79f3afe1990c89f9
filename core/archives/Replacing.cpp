#include "core/archives/Replacing.h"

#include "core/archives/Assets.h"
#include "core/archives/ConvertedNames.h"
#include "core/archives/EntryKinds.h"
#include "core/archives/PngOrigin.h"
#include "core/archives/Sound.h"
#include "core/archives/VorbisWriter.h"
#include "core/formats/AssetEncoder.h"
#include "core/formats/Pictures.h"
#include "core/vfs/FileTypes.h"
#include "core/vfs/Paths.h"

#include <QBuffer>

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

QByteArray vorbisOf(const Sound& sound)
{
    QBuffer buffer;
    buffer.open(QIODevice::WriteOnly);
    const std::unique_ptr<VorbisWriter> writer = VorbisWriter::create(buffer, sound.rate, sound.channels);
    if (!writer || sound.samples.empty())
        throw Malformed{Tr::tr("Ogg Vorbis cannot hold this sound")};
    const std::size_t step = (std::size_t{1} << 15) * sound.channels;
    for (std::size_t at = 0; at < sound.samples.size(); at += step)
        writer->add(std::span(sound.samples).subspan(at, std::min(step, sound.samples.size() - at)));
    writer->add({});
    return buffer.data();
}

Result<Replacement> replacementFor(const Asset& old, const SourceFile& file)
{
    if (!old.image.isNull()) {
        const Result<QImage> image = decodePicture(file);
        return image ? Result(Replacement{
                           .file = file.bytes, .image = *image, .origin = originOfPng(file.bytes)})
                     : image.problem();
    }
    if (old.sound.isEmpty())
        return Replacement{file.bytes};
    const Result<Sound> sound = decodeSound(file.bytes, file.path);
    if (!sound)
        return sound.problem();
    const auto asVorbis = [bytes = file.bytes, sound = *sound] {
        return bytes.startsWith("OggS") && bytes.mid(28, 7) == "\1vorbis" ? bytes : vorbisOf(sound);
    };
    return Replacement{file.bytes, {}, sound->rate, sound->channels, sound->samples, {}, asVorbis};
}

bool looksTheSame(const QImage& a, const QImage& b)
{
    return a.size() == b.size() && differingPixels(a, b) == 0;
}

/// Such a picture is made of other entries, so it can only be left as it is.
Status checkPartsAreUnchanged(const Formats& formats, const SharedArchive& archive,
                              const QList<NewFile>& files, const QList<SharedArchive>& others)
{
    QHash<QString, Asset::Part> parts;
    for (int index = 0; index < archive->count() && !files.isEmpty(); ++index) {
        const Result<AssetFile> file =
            typeOf(*archive, index) == "doom-textures" ? assetFileOf(archive, index, others) : Problem();
        if (const Result<std::optional<Asset>> asset =
                file ? decodeGameAsset(formats, *file) : file.problem())
            for (const Asset::Part& part : asset->value_or(Asset()).parts)
                parts.insert(ConvertedNames::pathOfPart(part.name),
                             parts.value(ConvertedNames::pathOfPart(part.name), part));
    }
    for (const NewFile& file : files) {
        const Result<SourceFile> source = readFile(file.source);
        const Result<QImage> given = source ? decodePicture(*source) : source.problem();
        const Result<QImage> drawn =
            parts.contains(file.path) ? guarded({}, parts[file.path].draw) : Problem();
        if (!given || !drawn || !looksTheSame(*given, drawn->convertToFormat(QImage::Format_ARGB32)))
            return Problem{file.source,
                           Tr::tr("the game puts this texture together from patches; change those instead")};
    }
    return Done{};
}

Result<QByteArray> encodedLike(const Formats& formats, const AssetFile& old, const Asset& asset,
                               const Replacement& replacement)
{
    const bool isTheSame =
        asset.image.isNull()
            ? replacement.file == (asset.sound.isEmpty() ? asset.inner.bytes : asset.sound)
            : looksTheSame(asset.image, replacement.image) &&
                  (!asset.origin || replacement.origin.value_or(*asset.origin) == asset.origin);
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
    static const QStringList common{"png", "jpg", "jpeg", "gif", "bmp", "webp",
                                    "wav", "ogg", "flac", "mp3", "tbin"};
    if (!common.contains(extensionOf(source)))
        return std::optional<Conversion>();
    if (const QString type = typeOf(*archive, index); !mayBeConverted(type)) {
        const Result<QByteArray> start =
            guarded({}, [&] { return typeOfBytes(archive->start(index, 256)).toLatin1(); });
        const EntryKind kind = start && *start == "text" ? EntryKind::Text : kindOfType(type);
        if (kind == EntryKind::Unknown || kind == kindOfType(extensionOf(source)))
            return std::optional<Conversion>();
        return Problem{archive->locationOf(index),
                       compose(Tr::tr("is of the type \"%1\", which a .%2 file cannot stand in for"), type,
                               extensionOf(source))};
    }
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
    return std::optional(Conversion{*bytes, replacement->image, stored->value_or(Asset()).image,
                                    (*decoded)->image.size(), stored->value_or(Asset()).sound});
}

Result<SharedArchive> withConvertedFiles(const Formats& formats, const SharedArchive& archive,
                                         QList<NewFile> files, const QList<SharedArchive>& others,
                                         Problems& warnings)
{
    const EntryFiles names(*archive);
    const ConvertedNames converted(*archive, names);
    const auto parts = std::ranges::stable_partition(files, [&](const NewFile& file) {
        return archive->traits().format != "wad" ||
               !file.path.startsWith(ConvertedNames::folderOfParts + QStringLiteral("/"));
    });
    if (const Status same = checkPartsAreUnchanged(formats, archive, {parts.begin(), parts.end()}, others);
        !same)
        return same.problem();
    files.resize(files.size() - std::ssize(parts));
    const QSet<QString> plain(names.given.cbegin(), names.given.cend());
    QHash<int, QString> sources;
    for (NewFile& file : files) {
        const int index = converted.entryOf(file.path);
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
