/// An open mix: its history, and its sounds with their waveforms.
#pragma once

#include "core/audio/Stem.h"
#include "core/editing/documents/ValueDocument.h"

#include <QElapsedTimer>
#include <QObject>
#include <QThreadPool>

namespace tw {

class MixDocument : public ValueDocument<Mix> {
    Q_OBJECT

public:
    static constexpr auto kind = "mix";

    explicit MixDocument(std::shared_ptr<DocumentStore> store) : ValueDocument(std::move(store), {}, {}, {})
    {
    }
    ~MixDocument() override;

    QString title() const override { return path().isEmpty() ? Tr::tr("Untitled mix") : Document::title(); }
    const Mix& mix() const { return value(); }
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
    /// Starts over with what was read from `file`, or recovered for it. `stems` are those that are already
    /// open.
    void reset(const SourceFile& file, const Mix& mix, bool isSaved, Stems stems = {});
    /// For a location that is about to be used.
    void putStem(const QString& location, const Stem& stem);

    /// Changes with the same `control` that follow each other closely are one step. Faders take `seconds`.
    void change(const std::function<void(Mix&)>& change, const QString& control = {}, double seconds = 0);
    void changeTrack(int id, const std::function<void(Track&)>& change, const QString& control = {});
    void goTo(int step) override;
    QString proposedName() const override { return path().isEmpty() ? kind : Document::proposedName(); }

    QList<SaveFilter> saveFilters() const override;
    std::optional<UnsavedWork> unsavedWork() const override;

signals:
    void changed(double seconds);

protected:
    Writer writerOf(const Mix& mix, const QString& path, int filter) const override;
    std::function<Result<Mix>(const QString&)> reader() const override;
    bool isSame(const Mix& a, const Mix& b) const override { return a == b; }
    void afterChange() override;

private:
    /// How long the faders take for the change that is being made.
    double m_seconds = 0;
    QString m_lastControl;
    QElapsedTimer m_sinceChange;
    Stems m_stems;
    QHash<QString, std::shared_ptr<const Waveform>> m_waveforms;
    std::stop_source m_stop;
    QThreadPool m_pool;
};

} // namespace tw
