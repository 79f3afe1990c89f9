/// An open mix: its history, and its sounds with their waveforms.
#pragma once

#include "core/audio/Stem.h"

#include <QElapsedTimer>
#include <QObject>
#include <QThreadPool>

namespace tw {

class MixDocument : public QObject {
    Q_OBJECT

public:
    explicit MixDocument(const Formats& formats) : m_formats(formats) {}
    ~MixDocument() override;

    const Mix& mix() const { return m_versions[m_index]; }
    const Stems& stems() const { return m_stems; }
    /// Null until it has been worked out.
    std::shared_ptr<const Waveform> waveformOf(const QString& location) const
    {
        return m_waveforms.value(location);
    }
    std::optional<Problem> faultOf(const Track& track) const
    {
        return m_stems.value(track.clip.location).fault;
    }
    bool isModified() const { return mix() != m_saved; }

    /// Starts over. `saved` is what its file holds, and `stems` those that are already open.
    void reset(const Mix& mix, const Mix& saved, Stems stems = {});
    void markSaved() { m_saved = mix(); }
    /// For a location that is about to be used.
    void putStem(const QString& location, const Stem& stem);

    /// Changes with the same `control` that follow each other closely are one step. Faders take `seconds`.
    void change(const std::function<void(Mix&)>& change, const QString& control = {}, double seconds = 0);
    void changeTrack(int id, const std::function<void(Track&)>& change, const QString& control = {});
    bool canStep(int by) const { return m_index + by >= 0 && m_index + by < m_versions.size(); }
    /// Undoes with -1, and redoes with 1.
    void step(int by);

signals:
    void changed(double seconds);

private:
    void announce(double seconds);

    const Formats& m_formats;
    QList<Mix> m_versions{Mix()};
    qsizetype m_index = 0;
    Mix m_saved;
    QString m_lastControl;
    QElapsedTimer m_sinceChange;
    Stems m_stems;
    QHash<QString, std::shared_ptr<const Waveform>> m_waveforms;
    std::stop_source m_stop;
    QThreadPool m_pool;
};

} // namespace tw
