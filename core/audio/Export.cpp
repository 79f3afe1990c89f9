#include "core/audio/Export.h"

#include "core/archives/VorbisWriter.h"
#include "core/audio/Loudness.h"
#include "core/audio/Mixer.h"
#include "core/vfs/Paths.h"

#include <sndfile.h>

#include <future>

namespace tw {
namespace {

using SoundFile = std::unique_ptr<SNDFILE, int (*)(SNDFILE*)>;

QByteArrayList commentsFor(FrameRange loop)
{
    return loop.length == 0 ? QByteArrayList()
                            : QByteArrayList{"LOOPSTART=" + QByteArray::number(loop.start),
                                             "LOOPLENGTH=" + QByteArray::number(loop.length)};
}

/// libsndfile writes no other tag into a FLAC than its comment.
void tagLoop(SNDFILE* sound, int format, FrameRange loop)
{
    if ((format & SF_FORMAT_TYPEMASK) != SF_FORMAT_WAV) {
        sf_set_string(sound, SF_STR_COMMENT, commentsFor(loop).join(' ').constData());
        return;
    }
    SF_INSTRUMENT sampler{};
    sampler.basenote = 60;
    sampler.loop_count = 1;
    sampler.loops[0] = {SF_LOOP_FORWARD, static_cast<unsigned>(loop.start), static_cast<unsigned>(loop.end()),
                        0};
    sf_command(sound, SFC_SET_INSTRUMENT, &sampler, sizeof sampler);
}

SoundFile createSound(QIODevice& device, SF_INFO info, FrameRange loop)
{
    SF_VIRTUAL_IO callbacks{
        [](void* data) -> sf_count_t { return static_cast<QIODevice*>(data)->size(); },
        [](sf_count_t offset, int from, void* data) -> sf_count_t {
            auto& to = *static_cast<QIODevice*>(data);
            return to.seek(offset + (from == SEEK_CUR   ? to.pos()
                                     : from == SEEK_END ? to.size()
                                                        : 0))
                       ? to.pos()
                       : -1;
        },
        [](void*, sf_count_t, void*) -> sf_count_t { return 0; },
        [](const void* bytes, sf_count_t count, void* data) -> sf_count_t {
            return std::max<qint64>(
                0, static_cast<QIODevice*>(data)->write(static_cast<const char*>(bytes), count));
        },
        [](void* data) -> sf_count_t { return static_cast<QIODevice*>(data)->pos(); },
    };
    SoundFile sound(sf_open_virtual(&callbacks, SFM_WRITE, &info, &device), sf_close);
    if (sound && loop.length > 0)
        tagLoop(sound.get(), info.format, loop);
    return sound;
}

int soundFormatFor(const QString& path, qint64 samples)
{
    constexpr qint64 mostInWav = (qint64{1} << 31) - 1024;
    return QHash<QString, int>{
        {"wav", (samples > mostInWav ? SF_FORMAT_RF64 : SF_FORMAT_WAV) | SF_FORMAT_PCM_16},
        {"flac", SF_FORMAT_FLAC | SF_FORMAT_PCM_16},
        {"ogg", SF_FORMAT_OGG | SF_FORMAT_VORBIS}}
        .value(extensionOf(path));
}

/// Calls `take` for each block until it returns false, and returns whether it never did.
bool renderFrames(Mixer& mixer, qint64 frames, Progress& progress,
                  const std::function<bool(std::span<const dsp::Frame>)>& take)
{
    std::vector<dsp::Frame> block;
    for (; frames > 0; frames -= std::ssize(block)) {
        block.resize(std::min<qint64>(frames, 1 << 16));
        mixer.render(block);
        progress.done += std::ssize(block);
        if (progress.cancel.stop_requested() || !mixer.faults().isEmpty() || !take(block))
            return false;
    }
    return true;
}

} // namespace

Result<Exported> exportMix(Mix mix, const Stems& stems, const QString& path, bool isOneLoop,
                           Progress& progress)
{
    const FrameRange loop = loopOf(mix, stems);
    const FrameRange tagged = isOneLoop ? FrameRange{0, loop.length} : mix.loops ? loop : FrameRange();
    Exported exported{isOneLoop ? loop.length : std::max(lengthOf(mix, stems, true), tagged.end()), 1};
    qint64 runUp = isOneLoop ? mix.rate : 0;
    for (const Track& track : std::as_const(mix.tracks)) {
        if (const Stem stem = stems.value(track.clip.location); stem.fault && mix.isAudible(track))
            return *stem.fault;
        exported.channels = std::max(
            {exported.channels, factsOf(track.clip, mix.rate, stems).channels, track.fader.pan == 0 ? 1 : 2});
        runUp = std::max(runUp, isOneLoop ? mix.rate + mix.framesIn(track.echo.tail()) : 0);
    }
    const int format = soundFormatFor(path, exported.frames * exported.channels);
    if (format == 0)
        return Problem{path, compose(Tr::tr("the extension chooses the format, and must be one of: %1"),
                                     QString("wav, ogg, flac"))};
    if (mix.tracks.isEmpty())
        return Problem{path, Tr::tr("the mix has no tracks")};
    if (const Status spared = checkNotAnInput(path, stems.keys()); !spared)
        return spared.problem();

    mix.loops = isOneLoop;
    progress.total = runUp + exported.frames;
    Mixer mixer(mix, stems, isOneLoop ? loop.start + (runUp / loop.length + 1) * loop.length - runUp : 0);
    Loudness loudness(mix.rate, exported.channels);
    const Status committed = writeFile(path, [&](QIODevice& device) -> Status {
        const bool isOgg = (format & SF_FORMAT_TYPEMASK) == SF_FORMAT_OGG;
        const std::unique_ptr<VorbisWriter> ogg =
            isOgg ? VorbisWriter::create(device, mix.rate, exported.channels, commentsFor(tagged)) : nullptr;
        const SoundFile sound =
            isOgg ? SoundFile(nullptr, sf_close)
                  : createSound(device, {0, mix.rate, exported.channels, format, 0, 0}, tagged);
        if (isOgg && !ogg)
            return Problem{path, compose(Tr::tr("Ogg Vorbis cannot hold a rate of %1 Hz"), mix.rate)};
        // A block is written while the next is mixed.
        std::future<bool> writing;
        const auto hasWritten = [&] { return !writing.valid() || writing.get(); };
        const auto write = [&](std::span<const dsp::Frame> block) {
            std::vector<qint16> samples;
            appendSamples(samples, block, exported.channels);
            loudness.add(samples);
            if (!hasWritten())
                return false;
            writing =
                std::async(std::launch::async, [&, samples = std::move(samples), frames = std::ssize(block)] {
                    if (ogg)
                        ogg->add(samples);
                    return ogg || sf_writef_short(sound.get(), samples.data(), frames) == frames;
                });
            return true;
        };
        const bool isMixed = (ogg || sound) &&
                             renderFrames(mixer, runUp, progress, [](auto) { return true; }) &&
                             renderFrames(mixer, exported.frames, progress, write);
        if (hasWritten() && isMixed) {
            if (ogg)
                ogg->add({});
            return Done{};
        }
        if (progress.cancel.stop_requested())
            return cancelled(path);
        return mixer.faults().value(
            0, {path, compose(Tr::tr("cannot be written: %1"), QString(sf_strerror(sound.get())))});
    });
    exported.loudness = loudness.overall();
    return committed ? Result<Exported>(exported) : committed.problem();
}

} // namespace tw
