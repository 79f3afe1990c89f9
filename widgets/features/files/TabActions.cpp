#include "widgets/features/files/TabActions.h"

#include "core/vfs/Paths.h"
#include "widgets/controls/ContextMenu.h"
#include "widgets/controls/Dialogs.h"
#include "widgets/controls/Waiting.h"

#include <QClipboard>
#include <QDesktopServices>
#include <QDir>
#include <QGuiApplication>
#include <QTabBar>
#include <QUrl>

namespace tw {
namespace {

Document& documentInTab(const Shell& shell)
{
    return *shell.tabs().documentOf(shell.currentTab());
}

/// Stops at the first that the user keeps.
void closeAllBut(Shell& shell, const QWidget* kept)
{
    for (int index = shell.tabs().count() - 1; index >= 0; --index)
        if (QWidget* page = shell.tabs().widget(index); page != kept && !shell.closeTab(*page))
            return;
}

void reloadTab(Shell& shell)
{
    Document& document = documentInTab(shell).file();
    if (document.isModified() && ask(shell, compose(Tr::tr("Reload %1?"), document.title()),
                                     Tr::tr("It has unsaved changes. Undo brings them back."),
                                     {Tr::tr("Reload"), Tr::tr("Cancel")}) != 0)
        return;
    const Result<std::function<void()>> takeOver =
        waitFor(shell, compose(Tr::tr("Opening %1"), document.title()), document.prepareReload());
    if (shell.check(takeOver))
        (*takeOver)();
}

void addTabMenu(Shell& shell)
{
    QTabBar& bar = *shell.tabs().tabBar();
    setContextMenu(bar, [&shell, &bar](QMenu& menu, QPoint place) {
        if (bar.tabAt(place) >= 0)
            bar.setCurrentIndex(bar.tabAt(place));
        shell.actions().fill(menu, {"save",
                                    "reload",
                                    "rename-map",
                                    {},
                                    "copy-file-path",
                                    "show-in-folder",
                                    {},
                                    "close",
                                    "close-other-tabs",
                                    "close-all-tabs",
                                    "reopen-closed-tab"});
    });
}

} // namespace

void addTabActions(Shell& shell)
{
    addTabMenu(shell);
    const auto closed = std::make_shared<QStringList>();
    QObject::connect(&shell, &Shell::tabClosed, &shell, [&shell, closed](const QString& path) {
        if (!path.isEmpty())
            closed->append(path);
        shell.actions().refresh();
    });
    const auto hasTab = [&shell] { return shell.currentTab() != nullptr; };
    const auto hasSeveral = [&shell] { return shell.currentTab() && shell.tabs().count() > 1; };
    const auto isOnDisk = [&shell] { return shell.currentTab() && documentInTab(shell).stamp().exists(); };
    const auto turn = [&shell](int step) {
        return [&shell, step] {
            shell.tabs().setCurrentIndex(floorMod(shell.tabs().currentIndex() + step, shell.tabs().count()));
        };
    };
    const QString noFile = Tr::tr("It needs a file that has been saved.");
    const QString noOthers = Tr::tr("No other tab is open.");
    shell.actions().add(Menu::File, {
                                        {.id = "reload",
                                         .text = Tr::tr("Reload"),
                                         .run = [&shell] { reloadTab(shell); },
                                         .keys = "Ctrl+R",
                                         .isEnabled = isOnDisk,
                                         .needs = noFile},
                                        {.id = "close",
                                         .text = Tr::tr("Close"),
                                         .run = [&shell] { shell.closeTab(*shell.currentTab()); },
                                         .keys = "Ctrl+W",
                                         .isEnabled = hasTab},
                                    });
    shell.actions().add(
        Menu::File,
        {
            {.id = "close-other-tabs",
             .text = Tr::tr("Close Other Tabs"),
             .run = [&shell] { closeAllBut(shell, shell.currentTab()); },
             .isEnabled = hasSeveral,
             .needs = noOthers},
            {.id = "close-all-tabs",
             .text = Tr::tr("Close All Tabs"),
             .run = [&shell] { closeAllBut(shell, nullptr); },
             .keys = "Ctrl+Shift+W",
             .isEnabled = hasTab},
            {.id = "reopen-closed-tab",
             .text = Tr::tr("Reopen Closed Tab"),
             .run = [&shell, closed] { shell.openFile(closed->takeLast()); },
             .keys = "Ctrl+Shift+T",
             .isEnabled = [closed] { return !closed->isEmpty(); },
             .needs = Tr::tr("No tab has been closed yet.")},
            {.id = "previous-tab",
             .text = Tr::tr("Previous Tab"),
             .run = turn(-1),
             .keys = "Alt+Left",
             .isEnabled = hasSeveral,
             .needs = noOthers},
            {.id = "next-tab",
             .text = Tr::tr("Next Tab"),
             .run = turn(1),
             .keys = "Alt+Right",
             .isEnabled = hasSeveral,
             .needs = noOthers},
            {.id = "copy-file-path",
             .text = Tr::tr("Copy File Path"),
             .run =
                 [&shell] {
                     QGuiApplication::clipboard()->setText(
                         QDir::toNativeSeparators(documentInTab(shell).path()));
                 },
             .isEnabled = isOnDisk,
             .needs = noFile},
            {.id = "show-in-folder",
             .text = Tr::tr("Show in Folder"),
             .run = [&shell] { QDesktopServices::openUrl(QUrl::fromLocalFile(shell.currentFolder())); },
             .isEnabled = isOnDisk,
             .needs = noFile},
        },
        Tr::tr("Tabs"));
}

} // namespace tw
