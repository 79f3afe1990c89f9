#include "core/audio/MixDocument.h"

#include "core/audio/MixFile.h"

#include <QScopedValueRollback>
#include <QThread>

namespace tw {

MixDocument::~MixDocument()
{
    m_stop.request_stop();
}

void MixDocument::reset(const SourceFile& file, const Mix& mix, bool isSaved, Stems stems)
{
    std::exchange(m_stop, {}).request_stop();
    m_stems = std::move(stems);
    m_waveforms.clear();
    startOver(file.path, file.stamp, mix, isSaved);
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
    const QScopedValueRollback fading(m_seconds, seconds);
    if (next == mix()) {
        afterChange();
        return;
    }
    const bool goesOn = std::exchange(m_lastControl, control) == control && !control.isEmpty() &&
                        m_sinceChange.elapsed() < 1000;
    m_sinceChange.start();
    if (goesOn)
        extendStep({}, next);
    else
        push({}, next);
}

void MixDocument::changeTrack(int id, const std::function<void(Track&)>& change, const QString& control)
{
    if (mix().track(id))
        this->change([&](Mix& mix) { change(*mix.track(id)); },
                     control.isEmpty() ? control : control + toText(id));
}

void MixDocument::goTo(int step)
{
    m_lastControl.clear();
    ValueDocument::goTo(step);
}

QList<SaveFilter> MixDocument::saveFilters() const
{
    return {{Tr::tr("Mixes"), {mixExtension}}};
}

std::optional<UnsavedWork> MixDocument::unsavedWork() const
{
    if (!isModified())
        return std::nullopt;
    return UnsavedWork{kind, {path(), mixBytes(mix(), {}), stamp()}};
}

MixDocument::Writer MixDocument::writerOf(const Mix& mix, const QString& path, int /*filter*/) const
{
    return writerOfBytes(path, mixBytes(mix, path));
}

std::function<Result<Mix>(const QString&)> MixDocument::reader() const
{
    return [](const QString& path) -> Result<Mix> {
        const Result<SourceFile> file = readFile(path);
        return file ? readMix(*file) : file.problem();
    };
}

void MixDocument::afterChange()
{
    openStems(formats(), mix(), m_stems);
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
    emit changed(m_seconds);
}

} // namespace tw
