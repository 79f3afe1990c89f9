#include "widgets/shell/Analysis.h"

#include "widgets/shell/Shell.h"

namespace tw {
namespace {

Analysis::Snapshot snapshotOf(const Map& map, const std::shared_ptr<const Level>& last,
                              PictureCache& pictures, const Cancel& cancel)
{
    try {
        const auto level = last ? std::make_shared<Level>(*last) : std::make_shared<Level>();
        const Status updated = level->update(map, pictures, 1, cancel);
        return updated ? Analysis::Snapshot{map, level}
                       : Analysis::Snapshot{map, nullptr, updated.problem().cause};
    } catch (const std::bad_alloc&) {
        return {map, nullptr, Tr::tr("there is not enough memory for this job")};
    }
}

/// Where memory runs out, the study is told that the map cannot be analysed.
std::function<void()> answerOf(const Analysis::Study& study, const Analysis::Snapshot& snapshot,
                               PictureCache& pictures, const Cancel& cancel)
{
    try {
        return study(snapshot, pictures, cancel);
    } catch (const std::bad_alloc&) {
        return study({{}, nullptr, Tr::tr("there is not enough memory for this job")}, pictures, cancel);
    }
}

} // namespace

Analysis::Analysis(Shell& shell) : m_shell(shell)
{
    m_worker.setMaxThreadCount(1);
    connect(&shell, &Shell::editorChanged, this, &Analysis::stopAll);
    connect(&shell, &Shell::mapAdded, this, [this](MapCanvas* canvas) {
        connect(&canvas->editor(), &QObject::destroyed, this,
                [this](const QObject* editor) { m_levels.remove(editor); });
    });
}

Analysis::~Analysis()
{
    stopAll();
}

void Analysis::stopAll()
{
    m_waiting.clear();
    m_stop.request_stop();
    for (Job& job : m_running)
        job.stop.request_stop();
}

void Analysis::request(const QObject& asker, Study study)
{
    m_waiting.removeIf([&](const Job& job) { return job.asker == &asker; });
    m_waiting.append({&asker, std::move(study)});
    startNext();
}

void Analysis::withdraw(const QObject& asker)
{
    m_waiting.removeIf([&](const Job& job) { return job.asker == &asker; });
    for (Job& job : m_running)
        if (job.asker == &asker)
            job.stop.request_stop();
}

Result<std::shared_ptr<const Level>> Analysis::levelNow()
{
    const MapEditor& editor = *m_shell.editor();
    const Snapshot snapshot = snapshotOf(editor.map(), lastLevelOf(editor), m_shell.pictures(), {});
    if (!snapshot.level)
        return Problem{{}, snapshot.failure};
    return m_levels[&editor] = snapshot.level;
}

void Analysis::startNext()
{
    const MapEditor* editor = m_shell.editor();
    if (!m_running.isEmpty() || m_waiting.isEmpty() || !editor)
        return;
    m_running = std::exchange(m_waiting, {});
    m_stop = {};
    m_worker.start([this, editor, jobs = m_running, map = editor->map(), last = lastLevelOf(*editor),
                    shared = m_shell.pictures(), cancel = m_stop.get_token()] {
        PictureCache pictures = shared;
        const Snapshot snapshot = snapshotOf(map, last, pictures, cancel);
        for (const Job& job : jobs) {
            const Cancel own = job.stop.get_token();
            if (own.stop_requested())
                continue;
            QMetaObject::invokeMethod(this, [own, show = answerOf(job.study, snapshot, pictures, own)] {
                if (!own.stop_requested())
                    show();
            });
        }
        QMetaObject::invokeMethod(this, [this, editor, cancel, level = snapshot.level] {
            if (level && !cancel.stop_requested())
                m_levels[editor] = level;
            m_running.clear();
            startNext();
        });
    });
}

} // namespace tw
