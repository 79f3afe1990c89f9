/// The View and Help menus, and what the status bar says about the view.
#include "widgets/canvas/Zoom.h"
#include "widgets/controls/Dialogs.h"
#include "widgets/controls/Labels.h"
#include "widgets/controls/Theme.h"
#include "widgets/features/Features.h"
#include "widgets/features/view/Focus.h"
#include "widgets/features/view/Preferences.h"
#include "widgets/features/view/Shortcuts.h"
#include "widgets/shell/QuickList.h"
#include "widgets/shell/Shell.h"

#include <QLocale>
#include <QStatusBar>

namespace tw {
namespace {

struct Switch {
    const char* setting;
    bool ViewOptions::*option;
    QString id;
    QString text;
    QString keys = {};
    QString icon = {};
    bool isUsuallyOn = true;
};

QList<QAction*> addSwitches(Shell& shell)
{
    const std::vector<Switch> switches{
        {"view/grid", &ViewOptions::showsGrid, "show-grid", Tr::tr("Show Grid"), "Ctrl+G", "grid-3x3"},
        {"view/highlight", &ViewOptions::highlightsLayer, "highlight-current-layer",
         Tr::tr("Highlight Current Layer"), "H", "layers-half", false},
        {"view/names", &ViewOptions::showsNames, "show-object-names", Tr::tr("Show Object Names")},
        {"view/shapes", &ViewOptions::showsShapes, "show-object-shapes", Tr::tr("Show Object Shapes")},
        {"view/animations", &ViewOptions::showsAnimations, "show-tile-animations",
         Tr::tr("Show Tile Animations")},
        {"view/parallax", &ViewOptions::hasParallax, "show-parallax", Tr::tr("Show Parallax")},
    };
    const auto apply = [&shell, switches] {
        ViewOptions options;
        for (const Switch& each : switches)
            options.*each.option = shell.settings().value(each.setting, each.isUsuallyOn).toBool();
        if (shell.lentTool().paintsPixels)
            options.showsGrid = options.showsShapes = options.showsAnimations = options.highlightsLayer =
                false;
        for (MapCanvas* canvas : shell.canvases())
            canvas->setOptions(options);
    };
    QObject::connect(&shell, &Shell::mapAdded, &shell, apply);
    QObject::connect(&shell, &Shell::lentToolChanged, &shell, [&shell, apply, painted = false]() mutable {
        if (std::exchange(painted, shell.lentTool().paintsPixels) != shell.lentTool().paintsPixels)
            apply();
    });
    std::vector<Action> actions;
    for (const Switch& each : switches) {
        const auto isOn = [&shell, each] {
            return shell.settings().value(each.setting, each.isUsuallyOn).toBool();
        };
        const auto toggle = [&shell, key = each.setting, isOn, apply] {
            shell.settings().setValue(key, !isOn());
            apply();
        };
        actions.push_back({.id = each.id,
                           .text = each.text,
                           .run = toggle,
                           .keys = each.keys,
                           .icon = each.icon,
                           .isEnabled = shell.hasMap(),
                           .isChecked = isOn});
    }
    return shell.actions().add(Menu::View, actions);
}

void addThemes(Shell& shell)
{
    const auto choice = [&shell](Theme theme, const QString& id, const QString& text) {
        return Action{.id = id,
                      .text = text,
                      .run =
                          [&shell, theme] {
                              chooseTheme(shell.settings(), theme);
                              applyTheme(shell, theme);
                          },
                      .isChecked = [&shell, theme] { return chosenTheme(shell.settings()) == theme; }};
    };
    shell.actions().add(Menu::View,
                        {choice(Theme::System, "system-theme", Tr::tr("System Theme")),
                         choice(Theme::Dark, "dark-theme", Tr::tr("Dark Theme")),
                         choice(Theme::Light, "light-theme", Tr::tr("Light Theme"))},
                        Tr::tr("Theme"));
}

void addWorkspaceSwitches(Shell& shell)
{
    std::vector<Action> actions;
    for (Workspace* workspace : shell.workspaces())
        actions.push_back(
            {.id = workspace->objectName() + "-workspace",
             .text = compose(Tr::tr("%1 Workspace"), workspace->windowTitle()),
             .run = [&shell, workspace] { shell.showWorkspace(*workspace); },
             .keys = compose("Alt+%1", (actions.size() + 1) % 10),
             .isChecked = [&shell, workspace] { return &shell.chosenWorkspace() == workspace; }});
    shell.actions().add(Menu::View, actions);
}

void addDockSwitches(Shell& shell)
{
    std::map<QString, QList<QDockWidget*>> docksById;
    QList<QDockWidget*> all = shell.findChildren<QDockWidget*>(Qt::FindDirectChildrenOnly);
    for (const Workspace* workspace : shell.workspaces())
        all += workspace->docks();
    all += shell.fileWorkspace().docks();
    for (QDockWidget* dock : std::as_const(all)) {
        docksById[dock->objectName()].append(dock);
        QObject::connect(
            dock, &QDockWidget::visibilityChanged, &shell, [&shell] { shell.actions().refresh(); },
            Qt::QueuedConnection);
    }
    std::vector<Action> actions;
    for (const auto& [id, docks] : docksById) {
        const auto inView = [docks = docks]() -> QDockWidget* {
            const auto found = std::ranges::find_if(
                docks, [](QDockWidget* dock) { return dock->parentWidget()->isVisible(); });
            return found == docks.end() ? nullptr : *found;
        };
        const auto toggle = [inView] {
            if (isInFront(*inView()))
                inView()->hide();
            else
                enterDock(*inView());
        };
        actions.push_back({.id = id + "-dock",
                           .text = compose(Tr::tr("%1 Dock"), docks.first()->windowTitle()),
                           .run = toggle,
                           .isEnabled = inView,
                           .isChecked = [inView] { return inView() && isInFront(*inView()); }});
    }
    std::ranges::sort(actions, {}, &Action::text);
    actions.push_back({.id = "reset-layout", .text = Tr::tr("Reset Layout"), .run = [&shell] {
                           if (shell.isShowing(shell.workspaceInView()))
                               shell.workspaceInView().resetLayout();
                       }});
    shell.actions().add(Menu::View, actions, Tr::tr("Docks"));
}

void addDockHiding(Shell& shell)
{
    const auto hidden = std::make_shared<QList<QWidget*>>();
    const auto bringBack = [hidden] { std::ranges::for_each(std::exchange(*hidden, {}), &QWidget::show); };
    const auto toggle = [&shell, hidden, bringBack] {
        if (!hidden->isEmpty())
            return bringBack();
        for (QDockWidget* dock : shell.workspaceInView().docks())
            if (!dock->isHidden())
                hidden->append(dock);
        hidden->append(&shell.workspaceInView().toolBar());
        std::ranges::for_each(*hidden, &QWidget::hide);
        shell.notify(Tr::tr("Tab brings the docks back."));
    };
    QAction* action =
        shell.actions()
            .add(Menu::View, {{.id = "hide-docks",
                               .text = Tr::tr("Hide Docks"),
                               .run = toggle,
                               .isEnabled = shell.hasMap(),
                               .isChecked = [hidden] { return !hidden->isEmpty(); },
                               .hint = Tr::tr("Or press Tab while the mouse is over the map.")}})
            .first();
    QObject::connect(&shell, &Shell::mapAdded, action, [action](MapCanvas* canvas) {
        QObject::connect(canvas, &MapCanvas::roomWanted, action, &QAction::trigger);
    });
    // So that the layout is stored with them.
    QObject::connect(&shell, &Shell::quitting, action, bringBack);
}

QString describePointer(MapCanvas& canvas)
{
    const std::optional<Pointer> pointer = canvas.pointer();
    if (!pointer)
        return {};
    const Cell cell = cellUnder(canvas.editor(), *pointer);
    const Layer* layer = canvas.editor().currentLayer();
    const Gid gid = layer ? withoutFlips(layer->tiles.at(cell)) : noTile;
    return gid == noTile ? compose(Tr::tr("%1, %2"), cell.x, cell.y)
                         : compose(Tr::tr("%1, %2   gid %3"), cell.x, cell.y, gid);
}

void addReadouts(Shell& shell)
{
    QLabel* place = plainLabel();
    QLabel* zoom = plainLabel();
    place->setMinimumWidth(place->fontMetrics().horizontalAdvance("0000, 0000   gid 000"));
    zoom->setMinimumWidth(zoom->fontMetrics().horizontalAdvance("0000%"));
    shell.statusBar()->insertPermanentWidget(1, place);
    shell.statusBar()->insertPermanentWidget(2, zoom);
    const auto refresh = [&shell, place, zoom] {
        MapCanvas* canvas = shell.canvas();
        place->setText(canvas ? describePointer(*canvas) : QString());
        zoom->setText(canvas ? compose(Tr::tr("%1%"), QLocale().toString(canvas->zoom() * 100, 'f',
                                                                         canvas->zoom() < 0.1 ? 1 : 0))
                             : QString());
    };
    QObject::connect(&shell, &Shell::editorChanged, place, refresh);
    QObject::connect(&shell, &Shell::mapAdded, place, [place, refresh](MapCanvas* canvas) {
        QObject::connect(canvas, &MapCanvas::pointerMoved, place, refresh);
    });
}

void addHelp(Shell& shell)
{
    const auto about = [&shell] {
        ask(shell, QCoreApplication::applicationName() + u' ' + QCoreApplication::applicationVersion(),
            Tr::tr("A level editor for Tiled's map formats.\n\nFree software under the MIT licence. It uses "
                   "Qt, under the LGPL, and Bootstrap Icons; "
                   "THIRD-PARTY.md, which is installed with it, has all notices."),
            {Tr::tr("Close")});
    };
    shell.actions().add(Menu::Help,
                        {
                            {.id = "find-action",
                             .text = Tr::tr("Find Action…"),
                             .run = [&shell] { showCommandPalette(shell, shell.actions()); },
                             .keys = "Ctrl+Shift+P",
                             .icon = "search"},
                            {.id = "about-tilewright", .text = Tr::tr("About Tilewright"), .run = about},
                        });
}

} // namespace

void installView(Shell& shell)
{
    const auto zoom = [&shell](bool inwards) {
        return [&shell, inwards] { shell.canvas()->setZoom(nextZoom(shell.canvas()->zoom(), inwards)); };
    };
    const QList<QAction*> zooms =
        shell.actions().add(Menu::View, {
                                            {.id = "zoom-in",
                                             .text = Tr::tr("Zoom In"),
                                             .run = zoom(true),
                                             .keys = "Ctrl++; Ctrl+=; +",
                                             .icon = "zoom-in",
                                             .isEnabled = shell.hasMap()},
                                            {.id = "zoom-out",
                                             .text = Tr::tr("Zoom Out"),
                                             .run = zoom(false),
                                             .keys = "Ctrl+-; -",
                                             .icon = "zoom-out",
                                             .isEnabled = shell.hasMap()},
                                            {.id = "fit-map-in-view",
                                             .text = Tr::tr("Fit Map in View"),
                                             .run = [&shell] { shell.canvas()->fitMap(); },
                                             .keys = "Ctrl+/",
                                             .icon = "fullscreen",
                                             .isEnabled = shell.hasMap()},
                                            {.id = "normal-size",
                                             .text = Tr::tr("Normal Size"),
                                             .run = [&shell] { shell.canvas()->setZoom(1); },
                                             .keys = "Ctrl+0",
                                             .isEnabled = shell.hasMap()},
                                        });
    shell.paintWorkspace().toolBar().addActions(QList{zooms[2]} + addSwitches(shell).first(2));
    addThemes(shell);
    addWorkspaceSwitches(shell);
    addDockSwitches(shell);
    installFocus(shell);
    addDockHiding(shell);
    addReadouts(shell);
    addHelp(shell);
    // Here, so that it is the last in its menu.
    shell.actions().add(
        Menu::File,
        {{.id = "quit", .text = Tr::tr("Quit"), .run = [&shell] { shell.close(); }, .keys = "Ctrl+Q"}});
    installPreferences(shell);
    installShortcuts(shell);
}

} // namespace tw
