#include "core/audio/MixDocument.h"

#include <QThread>

namespace tw {

MixDocument::~MixDocument()
{
    m_stop.request_stop();
}

void MixDocument::reset(const Mix& mix, const Mix& saved, Stems stems)
{
    std::exchange(m_stop, {}).request_stop();
    m_versions = {mix};
    m_index = 0;
    m_saved = saved;
    m_stems = std::move(stems);
    m_waveforms.clear();
    announce(0);
}

void MixDocument::putStem(const QString& location, const Stem& stem)
{
    m_stems[location] = stem;
    m_waveforms.remove(location);
}

void MixDocument::change(const std::function<void(Mix&)>& change, const QString& control, double seconds)
{
    Mix next = mix();
    change(next);
    if (next != mix()) {
        const bool goesOn = std::exchange(m_lastControl, control) == control && !control.isEmpty() &&
                            m_index > 0 && m_sinceChange.elapsed() < 1000;
        m_index += goesOn ? 0 : 1;
        m_versions.resize(m_index);
        m_versions.append(next);
        m_sinceChange.start();
    }
    announce(seconds);
}

void MixDocument::changeTrack(int id, const std::function<void(Track&)>& change, const QString& control)
{
    if (mix().track(id))
        this->change([&](Mix& mix) { change(*mix.track(id)); },
                     control.isEmpty() ? control : control + toText(id));
}

void MixDocument::step(int by)
{
    m_index += by;
    m_lastControl.clear();
    announce(0);
}

void MixDocument::announce(double seconds)
{
    openStems(m_formats, mix(), m_stems);
    // One core is left to playback and the window.
    m_pool.setMaxThreadCount(std::max(1, QThread::idealThreadCount() - 1));
    for (const QString& location : m_stems.keys()) {
        if (m_waveforms.contains(location))
            continue;
        m_waveforms.insert(location, nullptr);
        m_pool.start([this, location, stem = m_stems.value(location), stop = m_stop.get_token()] {
            QMetaObject::invokeMethod(
                this, [=, this, waveform = std::make_shared<const Waveform>(Waveform::of(stem, stop))] {
                    if (stop.stop_requested() || m_stems.value(location).bytes != stem.bytes)
                        return;
                    m_waveforms[location] = waveform;
                    if (!waveform->fault.isEmpty())
                        m_stems[location].fault = Problem{location, waveform->fault};
                    emit changed(0);
                });
        });
    }
    emit changed(seconds);
}

} // namespace tw
