/// The project: its dock of files, and its actions.
#include "core/formats/ProjectFinder.h"
#include "core/vfs/Paths.h"
#include "widgets/controls/DockContents.h"
#include "widgets/controls/Icons.h"
#include "widgets/controls/Labels.h"
#include "widgets/dialogs/FileDialogs.h"
#include "widgets/features/Features.h"
#include "widgets/features/project/FileChanges.h"
#include "widgets/features/project/FindDialog.h"
#include "widgets/features/project/ProjectTree.h"
#include "widgets/features/project/Remapping.h"
#include "widgets/features/project/TypesTab.h"
#include "widgets/shell/QuickList.h"
#include "widgets/shell/Session.h"

#include <QAbstractItemView>
#include <QFileInfo>

namespace tw {
namespace {

class ProjectPanel : public QWidget {
public:
    ProjectPanel(Shell& shell, FileChanges& changes) : m_shell(shell)
    {
        const auto choose = [this] {
            open(askWhatToOpen(m_shell, Tr::tr("Open Project"),
                               fileFilter(Tr::tr("Projects"), {Project::extension})));
        };
        const auto hasProject = [this] { return !m_shell.project().path.isEmpty(); };
        const QList<QAction*> actions = shell.actions().add(
            Menu::File,
            {{.id = "new-project",
              .text = Tr::tr("New Project…"),
              .run = [this] { create(); },
              .icon = "folder-plus"},
             {.id = "open-project", .text = Tr::tr("Open Project…"), .run = choose, .icon = "folder2-open"},
             {.id = "open-file-by-name",
              .text = Tr::tr("Open File by Name…"),
              .run = [this] { openByName(); },
              .keys = "Ctrl+P",
              .icon = "search"},
             {.id = "classes-and-enums",
              .text = Tr::tr("Classes and Enums…"),
              .run = [this] { editTypes(); },
              .icon = "puzzle"},
             {.id = "close-project",
              .text = Tr::tr("Close Project"),
              .run = [this] { m_shell.setProject({}); },
              .isEnabled = hasProject}},
            Tr::tr("Project"));
        shell.addStarter(actions.first());
        fillWith(*this, {new ProjectTree(changes), dockButtons(actions.mid(0, 4))});
        shell.addOpener([this](const QString& path) { return openAndShow(path); });
    }

private:
    bool open(const QString& path)
    {
        const Result<Project> project = Project::open(path);
        if (project) {
            if (m_shell.tabs().count() > 0 && m_shell.project().path != project->path)
                saveSession(m_shell);
            m_shell.setProject(*project);
            m_hasRestored = restoreSession(m_shell, project->path);
        } else if (!path.isEmpty())
            m_shell.reportUnopened(project.problem());
        return static_cast<bool>(project);
    }

    /// A folder stands for the project that it is in, or else for its files.
    bool openAndShow(const QString& path)
    {
        const bool isFolder = QFileInfo(path).isDir();
        if (!isFolder && extensionOf(path) != Project::extension)
            return false;
        const QString project = isFolder ? projectAround(path + "/map") : path;
        if (project.isEmpty()) {
            openByNameIn(path, {path});
        } else if (open(project)) {
            if (m_shell.canvas())
                revealDock(*this);
            if (!m_hasRestored)
                openByName();
        }
        return true;
    }

    bool create()
    {
        Project project;
        project.path = askWhereToSave(m_shell, Tr::tr("New Project"), "game",
                                      {{Tr::tr("Projects"), {Project::extension}}});
        project.folders = {folderOf(project.path)};
        if (project.path.isEmpty() || !m_shell.check(writeFile(project.path, project.bytes())) ||
            !open(project.path))
            return false;
        // So that the first sheet does not go into a map of another game.
        for (int index = m_shell.tabs().count() - 1; index >= 0; --index)
            if (QWidget* page = m_shell.tabs().widget(index);
                !m_shell.tabs().documentOf(page)->path().isEmpty() &&
                !project.holds(m_shell.tabs().documentOf(page)->path()))
                m_shell.closeTab(*page);
        m_shell.notify(compose(Tr::tr("The project %1 is open. Drop a sheet on the window, or make a map."),
                               fileNameOf(project.path)));
        return true;
    }

    void editTypes()
    {
        if (!m_shell.project().path.isEmpty() || create())
            openTypesTab(m_shell, QString(m_shell.project().path));
    }

    void openByName()
    {
        const Project& project = m_shell.project();
        if (project.path.isEmpty())
            openByNameIn(m_shell.currentFolder(), {m_shell.currentFolder()});
        else
            openByNameIn(folderOf(project.path), project.folders);
    }

    void openByNameIn(const QString& root, const QStringList& folders)
    {
        Project project;
        project.folders = folders;
        QList<QuickItem> items;
        for (const QString& path :
             project.files(ProjectTree::extensions(m_shell.formats()), ProjectTree::mostListed))
            items.append({fileNameOf(path), fileNameOf(path), makeReference(root, path).section(u'/', 0, -2),
                          true, [&shell = m_shell, path] { shell.openFile(path); }});
        showQuickList(m_shell, Tr::tr("Type the name of a file"), items);
    }

    Shell& m_shell;
    /// The project that was opened last brought its tabs back.
    bool m_hasRestored = false;
};

} // namespace

void installProject(Shell& shell)
{
    FileChanges& changes = *new FileChanges(shell);
    shell.paintWorkspace().addDockBehindLast(
        makeDock("project", Tr::tr("Project"), new ProjectPanel(shell, changes)));
    shell.fileWorkspace().addDockBehindLast(shell.paintWorkspace().shareDock("project"));
    installTypesTab(shell);

    shell.actions().add(Menu::Edit, {{.id = "find-and-replace",
                                      .text = Tr::tr("Find and Replace…"),
                                      .run = [&changes] { showFindDialog(changes); },
                                      .keys = "Ctrl+Shift+F",
                                      .icon = "search",
                                      .isEnabled = shell.hasMap()},
                                     {.id = "undo-change-to-files",
                                      .text = Tr::tr("Undo Change to Files"),
                                      .run = [&changes] { changes.undo(); },
                                      .isEnabled = [&changes] { return changes.canUndo(); }}});
    installRemapping(changes);
}

} // namespace tw
