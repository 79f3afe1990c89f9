#include "widgets/features/play/OwnEffects.h"

#include "core/playtest/EffectScripts.h"
#include "widgets/controls/LatestJob.h"

#include <QFileSystemWatcher>

namespace tw {
namespace {

class OwnEffects : public QObject {
public:
    explicit OwnEffects(Shell& shell) : QObject(&shell), m_shell(shell)
    {
        connect(&shell, &Shell::mapChanged, this, &OwnEffects::run);
        connect(&shell, &Shell::editorChanged, this, &OwnEffects::run);
        connect(&m_watcher, &QFileSystemWatcher::fileChanged, this, &OwnEffects::run);
    }

    bool isOn() const { return m_shell.canvas() && m_shell.canvas()->programmedEffects(); }

    void toggle()
    {
        m_shell.canvas()->setProgrammedEffects(isOn() ? nullptr : std::make_shared<ProgrammedEffects>());
        run();
    }

private:
    void run()
    {
        if (!isOn())
            return m_job.cancel();
        const Map& map = m_shell.editor()->map();
        if (const QStringList scripts = effectScriptsOf(map); !scripts.isEmpty())
            m_watcher.addPaths(scripts);
        m_job.start(
            [map, pictures = m_shell.pictures(),
             &locations = m_shell.formats().locations()](const Cancel& cancel) {
                return std::optional(runProgrammedEffects(map, pictures, locations, cancel));
            },
            [this](const std::optional<Result<ProgrammedEffects>>& effects) {
                if (effects && *effects)
                    m_shell.canvas()->setProgrammedEffects(std::make_shared<ProgrammedEffects>(**effects));
                else if (effects)
                    m_shell.notify(effects->problem().text(), true);
            });
    }

    Shell& m_shell;
    QFileSystemWatcher m_watcher;
    LatestJob m_job;
};

} // namespace

Action programmedEffectsAction(Shell& shell)
{
    OwnEffects& effects = *new OwnEffects(shell);
    return {.id = "run-this-maps-effect-scripts",
            .text = Tr::tr("Run This Map's Effect Scripts"),
            .run = [&effects] { effects.toggle(); },
            .icon = "stars",
            .isEnabled = shell.hasMap(),
            .isChecked = [&effects] { return effects.isOn(); },
            .hint = Tr::tr(
                "Runs the C files that \"effect\" properties name, confined like any texture script.")};
}

} // namespace tw
