#include "core/audio/Mixer.h"

#include "core/audio/Voice.h"
#include "core/base/Parallel.h"

namespace tw {

struct Mixer::Channel {
    explicit Channel(int trackId, int rate) : id(trackId), echo(rate), lowPass(rate) {}

    /// Before a jump: remembers how the sound would have gone on, to fade out of that.
    void prepareJump(qint64 frame, int frames)
    {
        std::vector<dsp::Frame> onwards(frames);
        read(frame, onwards);
        fading = std::move(onwards);
        faded = 0;
    }

    void read(qint64 frame, std::span<dsp::Frame> block)
    {
        voice->read(frame, block);
        for (std::size_t i = 0; i < block.size() && faded < fading.size(); ++i, ++faded)
            block[i] = fading[faded] + (block[i] - fading[faded]) *
                                           (static_cast<float>(faded) / static_cast<float>(fading.size()));
    }

    bool isSilent() const { return left.isAt(0) && right.isAt(0); }

    int id;
    bool isRemoved = false;
    std::optional<Voice> voice;
    std::vector<dsp::Frame> fading;
    std::size_t faded = 0;
    dsp::Echo echo;
    dsp::LowPass lowPass;
    dsp::Glide left;
    dsp::Glide right;
    dsp::Meter meter;
    std::vector<dsp::Frame> output;
};

Mixer::Mixer(const Mix& mix, const Stems& stems, qint64 frame, bool isEndless)
    : m_rate(mix.rate), m_isEndless(isEndless), m_frame(frame), m_soughtFrame(frame), m_limiter(mix.rate)
{
    apply(mix, stems, 0, 0);
    // In the middle of a sound it fades in.
    if (const float gain = m_gain.value(); frame > 0) {
        m_gain.moveTo(0, 0);
        m_gain.moveTo(gain, glideFrames());
    }
    std::vector<dsp::Frame> latency(m_limiter.latency());
    render(latency);
}

Mixer::~Mixer() = default;

void Mixer::change(const Mix& mix, const Stems& stems, double seconds)
{
    // The passes so far would be counted differently by another loop.
    if ((mix.loops ? loopOf(mix, stems) : FrameRange()) != m_loop)
        seek(wrapped(m_frame, m_loop));
    apply(mix, stems, glideFrames(), std::max<qint64>(glideFrames(), std::llround(seconds * m_rate)));
}

void Mixer::apply(const Mix& mix, const Stems& stems, qint64 frames, qint64 faderFrames)
{
    m_loop = mix.loops ? loopOf(mix, stems) : FrameRange();
    m_length = lengthOf(mix, stems, true);
    m_clamps = mix.clamps;
    m_gain.moveTo(dsp::gainOf(mix.decibels), frames);
    const qint64 end =
        m_isEndless ? std::numeric_limits<qint64>::max() / 2 : std::max(lengthOf(mix, stems), m_loop.end());
    for (const std::unique_ptr<Channel>& channel : m_channels) {
        channel->isRemoved = !mix.track(channel->id);
        if (channel->isRemoved)
            for (dsp::Glide* side : {&channel->left, &channel->right})
                side->moveTo(0, frames);
    }
    for (const Track& track : mix.tracks) {
        const auto found = std::ranges::find(m_channels, track.id, &Channel::id);
        Channel& channel = found != m_channels.end()
                               ? **found
                               : *m_channels.emplace_back(std::make_unique<Channel>(track.id, m_rate));
        FrameRange span = spanOf(track.clip, m_rate, stems);
        if (track.clip.repeats)
            span.length = end - span.start;
        const Voice::Plan plan{track.clip,
                               stems.value(track.clip.location).bytes,
                               factsOf(track.clip, m_rate, stems),
                               m_rate,
                               span,
                               m_loop};
        if (channel.voice && channel.voice->plan() != plan && (channel.fading.empty() || channel.faded > 0))
            channel.prepareJump(m_frame, glideFrames());
        if (!channel.voice || channel.voice->plan() != plan)
            channel.voice.emplace(plan);
        const double gain = mix.isAudible(track) ? dsp::gainOf(track.fader.decibels) : 0;
        channel.left.moveTo(static_cast<float>(gain * std::min(1.0, 1 - track.fader.pan)), faderFrames);
        channel.right.moveTo(static_cast<float>(gain * std::min(1.0, 1 + track.fader.pan)), faderFrames);
        channel.echo.set(track.echo, frames);
        channel.lowPass.set(track.cutoff, frames);
    }
}

void Mixer::seek(qint64 frame)
{
    for (const std::unique_ptr<Channel>& channel : m_channels)
        if (channel->fading.empty() || channel->faded > 0)
            channel->prepareJump(m_frame, glideFrames());
    m_frame = m_soughtFrame = frame;
}

void Mixer::renderChannel(Channel& channel, std::size_t count) const
{
    // A silent track is not decoded. Its effects run on, so that an old echo does not wait for its return.
    channel.output.assign(count, {});
    if (channel.isSilent())
        channel.fading.clear();
    else
        channel.read(m_frame, channel.output);
    channel.lowPass.process(channel.output);
    channel.echo.process(channel.output);
    if (!channel.left.isAt(1) || !channel.right.isAt(1))
        for (dsp::Frame& frame : channel.output)
            frame = {frame.left * channel.left.next(), frame.right * channel.right.next()};
    if (m_measures)
        channel.meter.add(channel.output);
}

void Mixer::render(std::span<dsp::Frame> block)
{
    constexpr std::size_t worthThreads = 1 << 14;
    if (block.size() >= worthThreads)
        forEachInParallel(m_channels.size(),
                          [&](std::size_t i) { renderChannel(*m_channels[i], block.size()); });
    else
        for (const std::unique_ptr<Channel>& channel : m_channels)
            renderChannel(*channel, block.size());
    m_frame += std::ssize(block);

    std::ranges::fill(block, dsp::Frame());
    for (const std::unique_ptr<Channel>& channel : m_channels)
        std::ranges::transform(block, channel->output, block.begin(), std::plus());
    if (!m_gain.isAt(1))
        for (dsp::Frame& frame : block)
            frame = frame * m_gain.next();
    m_limiter.process(block, !m_clamps);
    if (m_measures)
        m_meter.add(block);
    std::erase_if(m_channels, [](const auto& channel) { return channel->isRemoved && channel->isSilent(); });
}

QHash<int, dsp::Meter> Mixer::takeMeters()
{
    m_measures = true;
    QHash<int, dsp::Meter> meters{{0, std::exchange(m_meter, {})}};
    for (const std::unique_ptr<Channel>& channel : m_channels)
        meters.insert(channel->id, std::exchange(channel->meter, {}));
    return meters;
}

Problems Mixer::faults() const
{
    Problems faults;
    for (const std::unique_ptr<Channel>& channel : m_channels)
        if (!channel->isSilent() && !channel->voice->fault().isEmpty())
            faults.append({channel->voice->plan().clip.location, channel->voice->fault()});
    return faults;
}

void appendSamples(std::vector<qint16>& samples, std::span<const dsp::Frame> block, int channels)
{
    for (const dsp::Frame frame : block) {
        samples.push_back(toInt16(frame.left));
        if (channels == 2)
            samples.push_back(toInt16(frame.right));
    }
}

} // namespace tw
