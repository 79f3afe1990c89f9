#include "core/archives/SoundReader.h"

#include "core/archives/LoopTags.h"
#include "core/archives/OggPages.h"
#include "core/base/Text.h"

#include <QRegularExpression>
#include <QRegularExpressionMatch>

#include <sndfile.h>
#define OV_EXCLUDE_STATIC_CALLBACKS
#include <vorbis/vorbisfile.h>

namespace tw {
namespace {

constexpr int highestRate = 768'000;

/// A place in the bytes, as the two libraries want it. It throws nothing into them.
struct SoundCursor {
    Bytes bytes;
    qint64 at = 0;

    static SoundCursor& of(void* data) { return *static_cast<SoundCursor*>(data); }

    qint64 read(void* into, qint64 count)
    {
        count = std::clamp<qint64>(bytes->size() - at, 0, count);
        const Status read = guarded({}, [&] {
            bytes->read(std::min(at, bytes->size()),
                        {static_cast<char*>(into), static_cast<std::size_t>(count)});
            return Done{};
        });
        at += read ? count : 0;
        return read ? count : 0;
    }

    /// The new place, or -1.
    qint64 seek(qint64 offset, int from)
    {
        const qint64 target = offset + (from == SEEK_CUR ? at : from == SEEK_END ? bytes->size() : 0);
        return target < 0 ? -1 : at = target;
    }
};

class VorbisReader : public SoundReader {
public:
    explicit VorbisReader(Bytes bytes) : m_cursor{std::move(bytes)}
    {
        const ov_callbacks callbacks{
            [](void* into, size_t size, size_t count, void* data) {
                return static_cast<size_t>(SoundCursor::of(data).read(into, static_cast<qint64>(size) *
                                                                                static_cast<qint64>(count))) /
                       size;
            },
            [](void* data, ogg_int64_t offset, int from) {
                return SoundCursor::of(data).seek(offset, from) < 0 ? -1 : 0;
            },
            nullptr,
            [](void* data) { return static_cast<long>(SoundCursor::of(data).at); },
        };
        if (ov_open_callbacks(&m_cursor, &m_file, nullptr, 0, callbacks) != 0)
            throw Malformed{Tr::tr("it is not Ogg Vorbis, or its headers are damaged")};
        m_facts = {static_cast<int>(std::min<long>(ov_info(&m_file, 0)->rate, highestRate + 1)),
                   ov_info(&m_file, 0)->channels};
        m_facts.seeksExactly = true;
        for (int link = 0; link < ov_streams(&m_file) && m_fault.isEmpty(); ++link) {
            if (ov_info(&m_file, link)->rate == m_facts.rate &&
                ov_info(&m_file, link)->channels == m_facts.channels)
                m_facts.frames += ov_pcm_total(&m_file, link);
            else
                m_fault = Tr::tr("it chains sounds of different rates or channels");
        }
    }

    ~VorbisReader() override { ov_clear(&m_file); }

private:
    bool seek(qint64 frame) override { return ov_pcm_seek(&m_file, frame) == 0; }

    qint64 decode(std::span<float> samples) override
    {
        float** planes = nullptr;
        int link = 0;
        const long frames = ov_read_float(
            &m_file, &planes,
            static_cast<int>(std::min<qint64>(std::ssize(samples) / m_facts.channels, 1 << 16)), &link);
        if (frames <= 0 || ov_info(&m_file, link)->channels != m_facts.channels)
            return 0;
        for (int channel = 0; channel < m_facts.channels; ++channel)
            for (long i = 0; i < frames; ++i)
                samples[i * m_facts.channels + channel] = planes[channel][i];
        return frames;
    }

    SoundCursor m_cursor;
    OggVorbis_File m_file{};
};

class SndfileReader : public SoundReader {
public:
    explicit SndfileReader(Bytes bytes) : m_cursor{std::move(bytes)}
    {
        SF_VIRTUAL_IO callbacks{
            [](void* data) -> sf_count_t { return SoundCursor::of(data).bytes->size(); },
            [](sf_count_t offset, int from, void* data) -> sf_count_t {
                return SoundCursor::of(data).seek(offset, from);
            },
            [](void* into, sf_count_t count, void* data) -> sf_count_t {
                return SoundCursor::of(data).read(into, count);
            },
            [](const void*, sf_count_t, void*) -> sf_count_t { return 0; },
            [](void* data) -> sf_count_t { return SoundCursor::of(data).at; },
        };
        SF_INFO info{};
        m_file.reset(sf_open_virtual(&callbacks, SFM_READ, &info, &m_cursor));
        if (!m_file)
            throw Malformed{Tr::tr("it is not a sound in a known format")};
        m_facts = {info.samplerate, info.channels,
                   info.frames == SF_COUNT_MAX ? countFrames(info.channels) : info.frames};
        if (claimsMore())
            noteCut();
    }

private:
    /// For a FLAC file that was written to a pipe, and so states no length.
    qint64 countFrames(int channels)
    {
        std::vector<float> block(std::size_t{4096} * channels);
        qint64 frames = 0;
        while (const sf_count_t count = sf_readf_float(m_file.get(), block.data(), 4096))
            frames += count;
        sf_seek(m_file.get(), 0, SEEK_SET);
        return frames;
    }

    /// libsndfile shortens such a sound, and says so only in its log. A WAV that was written to a pipe
    /// claims about 2 or 4 GiB, and is whole.
    bool claimsMore() const
    {
        static const QRegularExpression shortened(R"((?:data|SSND) : (\d+) \(should be (\d+)\))");
        std::vector<char> log(1 << 14);
        sf_command(m_file.get(), SFC_GET_LOG_INFO, log.data(), static_cast<int>(log.size()) - 1);
        const QRegularExpressionMatch match = shortened.match(log.data());
        const qint64 claimed = match.captured(1).toLongLong();
        return claimed > match.captured(2).toLongLong() + 1 && claimed < 0x7F000000;
    }

    bool seek(qint64 frame) override { return sf_seek(m_file.get(), frame, SEEK_SET) == frame; }

    qint64 decode(std::span<float> samples) override
    {
        const qint64 frames = sf_readf_float(m_file.get(), samples.data(),
                                             std::min<qint64>(std::ssize(samples) / m_facts.channels, 4096));
        // A float file may hold anything.
        for (float& sample : samples.first(frames * m_facts.channels))
            if (std::isnan(sample) || std::abs(sample) >= 1e6F)
                sample = 0;
        return sf_error(m_file.get()) == SF_ERR_NO_ERROR ? frames : 0;
    }

    SoundCursor m_cursor;
    std::unique_ptr<SNDFILE, int (*)(SNDFILE*)> m_file{nullptr, sf_close};
};

} // namespace

std::unique_ptr<SoundReader> SoundReader::open(const Bytes& bytes)
{
    const QByteArray start = bytes->start(64);
    if (start.isEmpty())
        throw Malformed{Tr::tr("it is empty")};
    std::unique_ptr<SoundReader> reader;
    if (start.startsWith("OggS") && !start.contains("OpusHead"))
        reader = std::make_unique<VorbisReader>(bytes);
    else
        reader = std::make_unique<SndfileReader>(bytes);
    SoundFacts& facts = reader->m_facts;
    if (facts.rate < 100 || facts.rate > highestRate)
        throw Malformed{compose(Tr::tr("its rate is not between 100 and %1 Hz"), highestRate)};
    if (start.startsWith("OggS") && isOggCutShort(*bytes))
        reader->noteCut();
    facts.loop = taggedLoopOf(bytes, facts);
    return reader;
}

void SoundReader::noteCut()
{
    if (m_fault.isEmpty())
        m_fault = Tr::tr("its sound is cut short after %n seconds", nullptr,
                         m_facts.frames / std::max(1, m_facts.rate));
}

void SoundReader::read(qint64 frame, std::span<float> samples)
{
    const qint64 silent = std::clamp<qint64>(-frame, 0, std::ssize(samples) / m_facts.channels);
    std::ranges::fill(samples.first(silent * m_facts.channels), 0);
    samples = samples.subspan(silent * m_facts.channels);
    for (frame += silent; !samples.empty() && frame < std::min(m_facts.frames, m_damagedAt); m_next = frame) {
        const qint64 wanted =
            std::min<qint64>(std::ssize(samples) / m_facts.channels, m_facts.frames - frame);
        const qint64 count =
            frame == m_next || seek(frame) ? decode(samples.first(wanted * m_facts.channels)) : 0;
        if (count == 0) {
            m_damagedAt = frame;
            if (m_fault.isEmpty())
                m_fault = Tr::tr("its sound is damaged after %n seconds", nullptr, frame / m_facts.rate);
        }
        frame += count;
        samples = samples.subspan(count * m_facts.channels);
    }
    std::ranges::fill(samples, 0);
}

} // namespace tw
