/// The game that runs on the current map's canvas. It draws over the map and under the tool, so that the
/// mouse goes on painting.
#pragma once

#include "core/playtest/Screen.h"
#include "core/playtest/Warping.h"
#include "widgets/shell/Shell.h"

#include <QElapsedTimer>
#include <QPointer>
#include <QSet>

namespace tw {

class PlayState : public QObject {
    Q_OBJECT

public:
    struct Options {
        std::uint32_t seed = 1;
        bool hasCompanion = true;
        bool playsAlone = false;
        bool showsQuadtree = false;
        bool showsMicrotiles = false;
        bool isRetro = false;
    };

    PlayState(Shell& shell, Workspace& workspace);

    Shell& shell() const { return m_shell; }
    Options& options() { return m_options; }
    /// Null while none runs.
    const Playtest* playtest() const { return m_playtest.get(); }
    bool isPaused() const { return m_isPaused; }
    Result<Staged> stageCurrentMap(const std::optional<Arrival>& arrival = {});
    /// Where the running game came into its map, unless that was at its start.
    const std::optional<Arrival>& arrival() const { return m_arrival; }

    void start(Staged staged, Recording recording, std::optional<Arrival> arrival = {});
    /// Says why where it cannot.
    void playFrom(const std::optional<Arrival>& arrival);
    void stop();
    void setPaused(bool isPaused);
    void seek(int tick);
    /// After a change to the options.
    void refresh();

signals:
    /// It started, stopped, paused, or came to an end.
    void changed();
    void advanced();

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void catchUp();
    void step();
    void takeWarp(const MapRole& role);
    void enterMap(const QString& path, std::optional<Cell> landing, const QSet<QString>& keys);
    void releaseKeys();
    void restage();
    /// Of the picture, by a dock that lies over the foot of the map.
    double coveredHeight() const;
    QSize viewSize() const;
    QString notice() const;
    void paint(QPainter& painter);

    Shell& m_shell;
    Workspace& m_workspace;
    Options m_options;
    std::optional<Arrival> m_arrival;
    WarpWatcher m_warps;
    /// Set by the step that walks into a warp, and run after it.
    std::function<void()> m_nextMap;
    std::unique_ptr<Playtest> m_playtest;
    std::unique_ptr<Screen> m_screen;
    /// What Escape goes back to.
    QPointer<MapCanvas> m_canvas;
    Workspace* m_lastWorkspace = nullptr;
    double m_lastZoom = 1;
    QPointF m_lastCentre;

    QTimer m_timer;
    QElapsedTimer m_clock;
    qint64 m_ticksDue = 0;
    bool m_isPaused = false;
    bool m_isTravelling = false;
    QString m_holdUp;
    QSet<int> m_heldKeys;
    game::Buttons m_tapped = 0;
};

} // namespace tw
