/// The File menu and the welcome page.
#include "widgets/controls/Labels.h"
#include "widgets/dialogs/Saving.h"
#include "widgets/features/Features.h"
#include "widgets/features/files/Conversions.h"
#include "widgets/features/files/LinkedFileWatcher.h"
#include "widgets/features/files/PackDialog.h"
#include "widgets/features/files/TabActions.h"
#include "widgets/features/files/WelcomePage.h"
#include "widgets/shell/Session.h"

#include <QMenu>

namespace tw {
namespace {

void addRecentMenu(Shell& shell)
{
    QMenu& file = shell.actions().menu(Menu::File);
    QMenu* recent = file.addMenu(Tr::tr("Open Recent"));
    QObject::connect(&file, &QMenu::aboutToShow, recent, [&shell, recent] {
        recent->clear();
        for (const QString& path : shell.recentFiles())
            recent->addAction(plainMenuText(path), &shell, [&shell, path] { shell.openFile(path); });
        recent->setEnabled(!recent->isEmpty());
    });
}

void addMapExportActions(Shell& shell)
{
    const auto onTileLayer = shell.whenMap([](MapEditor& editor) {
        return editor.currentLayer() && editor.currentLayer()->kind == LayerKind::Tiles;
    });
    shell.actions().add(Menu::File, {
                                        {.id = "export-as-image",
                                         .text = Tr::tr("Export as Image…"),
                                         .run = [&shell] { exportPicture(shell); },
                                         .icon = "image",
                                         .isEnabled = shell.hasMap()},
                                        {.id = "export-with-all-it-needs",
                                         .text = Tr::tr("Export with All It Needs…"),
                                         .run =
                                             [&shell] {
                                                 exportWithDependencies(shell, [&] {
                                                     return saveDocument(shell, shell.editor()->document());
                                                 });
                                             },
                                         .icon = "archive",
                                         .isEnabled = shell.hasMap()},
                                        {.id = "export-layer-as-csv",
                                         .text = Tr::tr("Export Layer as CSV…"),
                                         .run = [&shell] { exportLayer(shell); },
                                         .isEnabled = onTileLayer},
                                    });
}

} // namespace

void installFiles(Shell& shell)
{
    auto* files = new MapFiles(shell);
    new LinkedFileWatcher(shell);
    shell.setCloseGuard([&shell](Document& document) { return mayDiscard(shell, document); });
    shell.setQuitGuard([&shell] { return mayDiscardAll(shell); });
    shell.addOpener([files](const QString& path) {
        files->open(path);
        return true;
    });

    ActionTable& table = shell.actions();
    const QList<QAction*> starters = table.add(Menu::File, {
                                                               {.id = "new-map",
                                                                .text = Tr::tr("New Map…"),
                                                                .run = [files] { files->create(); },
                                                                .keys = "Ctrl+N",
                                                                .icon = "file-earmark-plus"},
                                                               {.id = "open",
                                                                .text = Tr::tr("Open…"),
                                                                .run = [files] { files->chooseAndOpen(); },
                                                                .keys = "Ctrl+O",
                                                                .icon = "folder2-open"},
                                                           });
    shell.addStarter(table
                         .add(Menu::File, {{.id = "new-map-from-picture",
                                            .text = Tr::tr("New Map from Picture…"),
                                            .run = [&shell] { newMapFromPicture(shell); },
                                            .icon = "file-image"}})
                         .first());
    addRecentMenu(shell);
    table.add(Menu::File,
              {
                  {.id = "top-down-sample",
                   .text = Tr::tr("Top-Down Sample"),
                   .run = [files] { files->openSample("island.tmx"); }},
                  {.id = "side-view-sample",
                   .text = Tr::tr("Side-View Sample"),
                   .run = [files] { files->openSample("cliffs.tmx"); }},
              },
              Tr::tr("Open Sample"));
    const auto hasDocument = [&shell] { return shell.currentDocument() != nullptr; };
    const QList<QAction*> savers = table.add(
        Menu::File,
        {
            {.id = "save",
             .text = Tr::tr("Save"),
             .run = [&shell] { saveDocument(shell, *shell.currentDocument()); },
             .keys = "Ctrl+S",
             .icon = "save",
             .isEnabled = hasDocument},
            {.id = "save-as",
             .text = Tr::tr("Save As…"),
             .run = [&shell] { saveDocumentAs(shell, *shell.currentDocument()); },
             .keys = "Ctrl+Shift+S",
             .isEnabled =
                 [&shell] {
                     return shell.currentDocument() && !shell.currentDocument()->saveFilters().isEmpty();
                 }},
            {.id = "save-all", .text = Tr::tr("Save All"), .run = [&shell] { saveAllDocuments(shell); }},
        });
    addMapExportActions(shell);
    addTabActions(shell);
    QObject::connect(&shell, &Shell::quitting, &shell, [&shell] { saveSession(shell); });
    for (const Workspace* workspace : {&shell.paintWorkspace(), &shell.fileWorkspace()})
        workspace->toolBar().addActions(starters + savers.mid(0, 1));
    shell.setWelcomePage(new WelcomePage(shell, *files, starters));
}

} // namespace tw
