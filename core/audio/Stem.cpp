#include "core/audio/Stem.h"

#include "core/archives/Assets.h"
#include "core/vfs/FileTypes.h"

namespace tw {
namespace {

Result<Bytes> soundBytesAt(const Formats& formats, const QString& location)
{
    const auto inArchive = [&]() -> Result<Bytes> {
        const Result<Locations::Entry> entry = formats.locations().findEntry(location);
        if (!entry)
            return Problem{location, entry.problem().cause, 0, location};
        return guarded(location, [&] { return entry->archive->open(entry->index); });
    };
    Result<Bytes> bytes = isInArchive(location) ? inArchive() : openBytes(location);
    constexpr qint64 largestAsset = 256 << 20;
    const Result<QString> type =
        bytes ? guarded(location, [&] { return typeOfBytes((*bytes)->start(256)); }) : bytes.problem();
    if (!type || QStringList{"ogg", "wav", "flac"}.contains(*type) || (*bytes)->size() > largestAsset)
        return bytes;
    const Result<AssetFile> file = assetFileAt(formats, location);
    const Result<std::optional<Asset>> asset = file ? decodeGameAsset(formats, *file) : file.problem();
    if (!asset)
        return asset.problem();
    return *asset && !(*asset)->sound.isEmpty() ? bytesOf((*asset)->sound) : bytes;
}

} // namespace

Stem openStem(const Formats& formats, const QString& location)
{
    const Result<Bytes> bytes = soundBytesAt(formats, location);
    const auto open = [&] {
        const std::unique_ptr<SoundReader> reader = SoundReader::open(*bytes);
        const SoundFacts& facts = reader->facts();
        if (facts.frames <= 0)
            throw Malformed{reader->fault().isEmpty() ? Tr::tr("it holds no sound") : reader->fault()};
        if (facts.channels > 2)
            throw Malformed{
                compose(Tr::tr("it has %1 channels, and only mono and stereo are mixed"), facts.channels)};
        if (facts.frames / facts.rate > static_cast<qint64>(Mix::longestSeconds))
            throw Malformed{Tr::tr("it is longer than the limit of 24 hours")};
        return Stem{*bytes, facts,
                    reader->fault().isEmpty() ? std::nullopt
                                              : std::optional(Problem{location, reader->fault()})};
    };
    const Result<Stem> stem = bytes ? guarded(location, open) : bytes.problem();
    return stem ? *stem : Stem{.fault = stem.problem()};
}

void openStems(const Formats& formats, const Mix& mix, Stems& stems)
{
    for (const Track& track : mix.tracks)
        if (const QString& location = track.clip.location; !location.isEmpty() && !stems.contains(location))
            stems.insert(location, openStem(formats, location));
}

SoundFacts factsOf(const Clip& clip, int rate, const Stems& stems)
{
    if (clip.location.isEmpty())
        return {rate, 1, std::llround((clip.tone.length + clip.tone.release) * rate)};
    const Stem stem = stems.value(clip.location);
    return stem.bytes ? stem.facts : SoundFacts{rate, 1, 0};
}

FrameRange spanOf(const Clip& clip, int rate, const Stems& stems)
{
    const SoundFacts facts = factsOf(clip, rate, stems);
    return {std::llround(clip.start * rate),
            (clip.playedOf(facts).length * rate + facts.rate / 2) / facts.rate};
}

qint64 lengthOf(const Mix& mix, const Stems& stems, bool hasTails)
{
    qint64 length = 0;
    qint64 withTails = 0;
    for (const Track& track : mix.tracks)
        length = std::max(length, spanOf(track.clip, mix.rate, stems).end());
    for (const Track& track : mix.tracks)
        if (hasTails && mix.isAudible(track))
            withTails = std::max(withTails,
                                 (track.clip.repeats ? length : spanOf(track.clip, mix.rate, stems).end()) +
                                     mix.framesIn(track.echo.tail()));
    return std::max(length, withTails);
}

FrameRange loopOf(const Mix& mix, const Stems& stems)
{
    const FrameRange loop = mix.loop.length > 0 ? mix.loop : FrameRange{0, lengthOf(mix, stems)};
    return {loop.start, std::max(loop.length, mix.framesIn(Mix::shortestLoop))};
}

Waveform Waveform::of(const Stem& stem, const Cancel& cancel)
{
    Waveform waveform;
    const Result<std::unique_ptr<SoundReader>> reader =
        stem.bytes ? guarded({}, [&] { return SoundReader::open(stem.bytes); }) : Problem();
    if (!reader)
        return waveform;
    std::vector<float> samples(static_cast<std::size_t>(framesPerPeak) * stem.facts.channels);
    const auto level = [](float sample) {
        return static_cast<qint8>(std::lrint(std::clamp(sample, -1.0F, 1.0F) * 127));
    };
    for (qint64 frame = 0; frame < stem.facts.frames && !cancel.stop_requested(); frame += framesPerPeak) {
        (*reader)->read(frame, samples);
        const auto [low, high] = std::ranges::minmax(samples);
        waveform.peaks.emplace_back(level(low), level(high));
    }
    waveform.fault = (*reader)->fault();
    return waveform;
}

} // namespace tw
