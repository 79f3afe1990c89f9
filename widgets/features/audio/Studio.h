/// What the parts of the Audio workspace share: the mix, the selected track, and playback.
#pragma once

#include "core/audio/MixDocument.h"
#include "core/audio/Player.h"
#include "core/audio/dsp/SoundEffects.h"
#include "widgets/controls/AudioDevice.h"
#include "widgets/shell/Shell.h"

namespace tw {

class Studio : public QObject {
    Q_OBJECT

public:
    explicit Studio(Shell& shell);

    Shell& shell() const { return m_shell; }
    MixDocument& document() { return m_document; }
    const Mix& mix() const { return m_document.mix(); }
    /// Null for none.
    const Track* selected() const { return mix().track(m_selected); }
    void select(int id);

    QAudioDevice device() const { return chosenAudioDevice(m_shell.settings()); }
    void chooseDevice(const QAudioDevice& device);
    bool isPlaying() const { return m_player.isPlaying(); }
    void togglePlaying();
    void seek(qint64 frame);
    const Player::Readings& readings() const { return m_readings; }

    void addSounds(const QStringList& locations);
    void addTone();
    /// These two also play it.
    void addEffect(dsp::Preset preset);
    void changeTone(const dsp::Tone& tone);
    enum class Snap { Clips, Beats, ZeroCrossings };
    void setSnap(Snap snap) { m_snap = snap; }
    /// Each end that differs from the loop's is snapped.
    void setLoop(qint64 start, qint64 end, const QString& control);
    /// Asks for another file for the track. Other missing ones that lie beside it follow.
    void locate(int id);

signals:
    /// The mix, its sounds or the selection.
    void changed();
    /// The readings, or whether it plays.
    void moved();

private:
    void halt();
    void playSelected();

    Shell& m_shell;
    MixDocument m_document;
    Player m_player;
    Player::Readings m_readings;
    int m_playedRate = 0;
    int m_selected = 0;
    Snap m_snap = Snap::Clips;
};

QString soundFilter();
/// By `dsp::Preset`.
QStringList presetTitles();
/// The same in every dock.
QColor colorOfTrack(int id);

QWidget* makeStrips(Studio& studio);
QWidget* makeTrackPanel(Studio& studio);
QWidget* makeMixPanel(Studio& studio, const QList<QAction*>& buttons);
/// Adds the action that gives the selected track to something that happens in the open map's playtest.
QAction* installGameSounds(Studio& studio, const std::function<bool()>& isShowing);
/// Adds the tools that place sounds on a map and listen to them, and returns the second.
QAction* installListener(Studio& studio);

} // namespace tw
