#include "core/audio/Voice.h"

#include "core/audio/Stem.h"

#include <soxr.h>

#include <numeric>

namespace tw {

Voice::Voice(Plan plan) : m_plan(std::move(plan))
{
    if (!m_plan.bytes)
        return;
    if (Result<std::unique_ptr<SoundReader>> reader =
            guarded({}, [this] { return SoundReader::open(m_plan.bytes); }))
        m_reader = std::move(*reader);
    else
        m_fault = reader.problem().cause;
    if (m_reader && (m_reader->facts().channels != m_plan.facts.channels ||
                     m_reader->facts().frames != m_plan.facts.frames)) {
        m_reader.reset();
        m_fault = Tr::tr("it has changed since it was opened");
    }
}

void Voice::readSound(qint64 frame, std::span<dsp::Frame> block)
{
    const std::span samples(reinterpret_cast<float*>(block.data()), block.size() * m_plan.facts.channels);
    if (m_reader)
        m_reader->read(frame, samples);
    else
        for (qint64 i = 0; i < std::ssize(samples); ++i)
            samples[i] =
                m_plan.clip.location.isEmpty() ? m_plan.clip.tone.sampleAt(frame + i, m_plan.rate) : 0;
    for (std::size_t i = m_plan.facts.channels == 1 ? block.size() : 0; i-- > 0;)
        block[i] = {samples[i], samples[i]};
}

void Voice::readUnrolled(qint64 frame, std::span<dsp::Frame> block)
{
    const FrameRange& loop = m_plan.loop;
    const FrameRange own = m_plan.clip.repeatedOf(m_plan.facts);
    const qint64 skipped = m_plan.clip.playedOf(m_plan.facts).start;
    while (!block.empty()) {
        qint64 count = std::ssize(block);
        qint64 inMix = frame;
        if (loop.length > 0) {
            // Each pass is placed by the mix's own frames, so that stems of different rates never drift.
            qint64 pass =
                std::max<qint64>(0, (frame * m_plan.rate / m_plan.facts.rate - loop.start) / loop.length);
            while (toOwnRate(loop.end() + pass * loop.length) <= frame)
                ++pass;
            count = std::min(count, toOwnRate(loop.end() + pass * loop.length) - frame);
            inMix -= toOwnRate(loop.start + pass * loop.length) - toOwnRate(loop.start);
        }
        const qint64 inSound = wrapped(inMix - toOwnRate(m_plan.span.start) + skipped, own);
        if (own.length > 0)
            count = std::min(count, own.end() - inSound);
        readSound(inSound, block.first(count));
        block = block.subspan(count);
        frame += count;
    }
}

/// Begins a little earlier, where both rates have a frame, so that the filter is full and in step.
void Voice::restartResampler(qint64 frame)
{
    const qint64 period = m_plan.rate / std::gcd(m_plan.rate, m_plan.facts.rate);
    const qint64 first =
        std::max<qint64>(0, frame - std::max<qint64>(1024, qint64{256} * m_plan.rate / m_plan.facts.rate)) /
        period * period;
    m_resampler.reset(soxr_create(m_plan.facts.rate, m_plan.rate, 2, nullptr, nullptr, nullptr, nullptr),
                      soxr_delete);
    if (!m_resampler)
        throw std::bad_alloc();
    m_nextInput = toOwnRate(first);
    m_input.resize(1024);
    m_inputUsed = m_input.size();
    std::vector<dsp::Frame> dropped(frame - first);
    resample(dropped);
}

void Voice::resample(std::span<dsp::Frame> block)
{
    while (!block.empty()) {
        if (m_inputUsed == m_input.size()) {
            readUnrolled(std::exchange(m_nextInput, m_nextInput + std::ssize(m_input)), m_input);
            m_inputUsed = 0;
        }
        std::size_t taken = 0;
        std::size_t made = 0;
        if (soxr_process(m_resampler.get(), &m_input[m_inputUsed], m_input.size() - m_inputUsed, &taken,
                         block.data(), block.size(), &made))
            throw std::bad_alloc();
        m_inputUsed += taken;
        block = block.subspan(made);
    }
}

void Voice::fade(qint64 frame, std::span<dsp::Frame> block) const
{
    const double rise = m_plan.clip.fadeIn * m_plan.rate;
    const double fall = m_plan.clip.fadeOut * m_plan.rate;
    if (rise <= 0 && fall <= 0 && !m_plan.clip.repeats && !m_plan.clip.isTrimmed())
        return;
    for (dsp::Frame& each : block) {
        const qint64 inMix = wrapped(frame++, m_plan.loop);
        const auto since = static_cast<double>(inMix - m_plan.span.start);
        const auto left = static_cast<double>(m_plan.span.end() - inMix);
        each =
            each * (since < 0 || left <= 0 ? 0
                                           : static_cast<float>(std::min(1.0, rise > 0 ? since / rise : 1) *
                                                                std::min(1.0, fall > 0 ? left / fall : 1)));
    }
}

void Voice::read(qint64 frame, std::span<dsp::Frame> block)
{
    if (m_plan.facts.rate == m_plan.rate) {
        readUnrolled(frame, block);
    } else {
        if (frame != m_next)
            restartResampler(frame);
        resample(block);
    }
    m_next = frame + std::ssize(block);
    fade(frame, block);
}

} // namespace tw
