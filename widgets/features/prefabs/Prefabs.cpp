/// The dock of prefabs. They are the maps in the project's folder `prefabs`, or without a project in the
/// user's own.
#include "core/archives/Preview.h"
#include "core/editing/documents/UserFolders.h"
#include "core/editing/tools/Prefab.h"
#include "core/project/Project.h"
#include "core/vfs/Paths.h"
#include "widgets/controls/DockContents.h"
#include "widgets/controls/Icons.h"
#include "widgets/controls/RowList.h"
#include "widgets/dialogs/FileDialogs.h"
#include "widgets/features/Features.h"
#include "widgets/shell/Shell.h"

#include <QDir>
#include <QFileInfo>
#include <QPixmap>

namespace tw {
namespace {

class PrefabsPanel : public QWidget {
public:
    explicit PrefabsPanel(Shell& shell) : m_shell(shell)
    {
        const auto hasCells =
            shell.whenMap([](MapEditor& editor) { return !editor.selectedCells().isEmpty(); });
        const auto edit = [this] { m_shell.openFile(m_paths[m_list->currentIndex().row()]); };
        m_list->setIconSize({48, 48});
        m_list->onChosen([this](int row) { take(m_paths[row]); });
        fillWith(*this, {m_list, dockButtons(shell.actions().add(
                                     Menu::Edit,
                                     {{.id = "save-selection-as-prefab",
                                       .text = Tr::tr("Save Selection as Prefab…"),
                                       .run = shell.onMap([this](MapEditor& editor) { save(editor); }),
                                       .icon = "plus-lg",
                                       .isEnabled = hasCells},
                                      {.id = "open-prefab-as-map",
                                       .text = Tr::tr("Open Prefab as Map"),
                                       .run = edit,
                                       .icon = "folder2-open",
                                       .isEnabled = [this] { return m_list->currentIndex().isValid(); }}}))});
        connect(&shell, &Shell::projectChanged, this, &PrefabsPanel::refresh);
    }

protected:
    void showEvent(QShowEvent* /*event*/) override { refresh(); }

private:
    QString folder() const
    {
        return (m_shell.project().path.isEmpty() ? lenderFolder() : folderOf(m_shell.project().path)) +
               "/prefabs";
    }

    void refresh()
    {
        m_paths = Project{{}, {folder()}, {}, {}, {}, {}}.files({"tmx", "tmj"});
        m_icons.clear();
        m_list->showRows(m_paths.size(), [this](int row) {
            if (!m_icons.contains(row)) {
                const Result<LoadedMap> prefab = MapLoader(m_shell.formats()).open(m_paths[row]);
                m_icons[row] = prefab ? QPixmap::fromImage(pictureOfMap(m_shell.formats(), prefab->map, 96))
                                      : icon("exclamation-triangle");
            }
            return RowList::Row{{QFileInfo(m_paths[row]).completeBaseName()}, m_icons[row]};
        });
    }

    void take(const QString& path)
    {
        const Result<LoadedMap> prefab = MapLoader(m_shell.formats()).open(path);
        if (!prefab)
            return m_shell.reportUnopened(prefab.problem());
        auto tool = std::make_unique<PrefabTool>(prefab->map);
        m_shell.lendTool({tool.get(), compose(Tr::tr("Click to place %1, with all its layers and objects."),
                                              fileNameOf(path))});
        m_tool = std::move(tool);
    }

    void save(MapEditor& editor)
    {
        const Map prefab = capturePrefab(editor.map(), editor.selectedCells());
        if (prefab.layers.empty())
            return m_shell.notify(Tr::tr("The selection holds nothing."), true);
        QDir().mkpath(folder());
        const QString path = askWhereToSave(m_shell, Tr::tr("Save Prefab"), folder() + "/prefab",
                                            {{Tr::tr("Maps"), {"tmx", "tmj"}}});
        if (path.isEmpty())
            return;
        if (const Result<Problems> written = m_shell.formats().writeFile(prefab, path); !written)
            return m_shell.notify(written.problem().text(), true);
        editor.selectCells({});
        refresh();
        revealDock(*this);
        take(path);
    }

    Shell& m_shell;
    RowList* m_list =
        new RowList(Tr::tr("Prefabs"),
                    Tr::tr("Select cells and press + to keep them, with all their layers and objects."));
    QStringList m_paths;
    QHash<int, QIcon> m_icons;
    std::unique_ptr<Tool> m_tool;
};

} // namespace

void installPrefabs(Shell& shell)
{
    shell.paintWorkspace().addDockBehindLast(makeDock("prefabs", Tr::tr("Prefabs"), new PrefabsPanel(shell)));
}

} // namespace tw
