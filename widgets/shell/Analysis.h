/// The one analysis of each open map, which Sight, Paths, Problems, Play and sound all read.
#pragma once

#include "core/analysis/reach/Level.h"

#include <QObject>
#include <QThreadPool>

namespace tw {

class Shell;

/// It runs on one worker, and only when someone asks. A running job finishes and the newest version of the
/// map goes next, so that results appear during a stroke.
class Analysis : public QObject {
public:
    struct Snapshot {
        Map map;
        /// Null where the map cannot be analysed, and then why.
        std::shared_ptr<const Level> level = {};
        QString failure = {};
    };
    /// Runs on the worker, and returns what to do on the window's thread. That is dropped if the tab has
    /// changed meanwhile.
    using Study = std::function<std::function<void()>(const Snapshot&, PictureCache&, const Cancel&)>;

    explicit Analysis(Shell& shell);
    ~Analysis() override;

    /// Of the current map. It takes the place of one of that asker that has not begun.
    void request(const QObject& asker, Study study);
    /// Also stops one that runs.
    void withdraw(const QObject& asker);
    /// For those who cannot wait.
    Result<std::shared_ptr<const Level>> levelNow();
    /// Of some version of that editor's map; null for none.
    std::shared_ptr<const Level> lastLevelOf(const QObject& editor) const { return m_levels.value(&editor); }

private:
    struct Job {
        const QObject* asker = nullptr;
        Study study;
        std::stop_source stop = {};
    };

    void startNext();
    void stopAll();

    Shell& m_shell;
    QHash<const QObject*, std::shared_ptr<const Level>> m_levels;
    QList<Job> m_waiting;
    QList<Job> m_running;
    std::stop_source m_stop;
    QThreadPool m_worker;
};

} // namespace tw
