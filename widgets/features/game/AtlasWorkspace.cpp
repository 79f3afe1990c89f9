/// The Atlas workspace: the atlas, a list to find a map in, and the route.
#include "core/analysis/atlas/AtlasPicture.h"
#include "core/vfs/Paths.h"
#include "widgets/controls/DockContents.h"
#include "widgets/controls/Icons.h"
#include "widgets/controls/RowList.h"
#include "widgets/dialogs/FileDialogs.h"
#include "widgets/features/game/AtlasView.h"
#include "widgets/features/game/GameState.h"

#include <QFileInfo>
#include <QLineEdit>

namespace tw {
namespace {

class AtlasMaps : public QWidget {
public:
    AtlasMaps(Shell& shell, AtlasView& view) : m_view(view)
    {
        m_filter->setPlaceholderText(Tr::tr("Find a map"));
        m_filter->setAccessibleName(m_filter->placeholderText());
        m_filter->setClearButtonEnabled(true);
        auto* from = new QAction(Tr::tr("From Here"), this);
        auto* to = new QAction(Tr::tr("To Here"), this);
        QToolBar* buttons = dockButtons({from, to});
        buttons->setToolButtonStyle(Qt::ToolButtonTextOnly);
        fillWith(*this, {m_filter, m_list, buttons});
        m_list->onChosen([this](int row) { m_view.centreOn(m_shown[row]); });
        connect(m_list, &QTreeView::doubleClicked, this, [this, &shell] {
            shell.game().showPlace(QString(m_view.game()->graph.maps()[current().map]->path), std::nullopt);
        });
        connect(from, &QAction::triggered, this, [this] { m_view.setEnds(current(), m_view.to()); });
        connect(to, &QAction::triggered, this, [this] { m_view.setEnds(m_view.from(), current()); });
        connect(m_filter, &QLineEdit::textChanged, this, &AtlasMaps::refresh);
        connect(&view, &AtlasView::changed, this, &AtlasMaps::refresh);
    }

private:
    GamePlace current() const { return {m_shown.value(m_list->currentIndex().row(), Warp::noMap)}; }

    void refresh()
    {
        const QList<Atlas::Box> boxes = m_view.atlas().boxes;
        m_shown.clear();
        for (int map = 0; map < boxes.size(); ++map)
            if (boxes[map].title.contains(m_filter->text().trimmed(), Qt::CaseInsensitive))
                m_shown.append(map);
        m_list->showRows(m_shown.size(), [boxes, shown = m_shown](int row) {
            const Atlas::Box& box = boxes[shown[row]];
            return RowList::Row{{printable(box.title)},
                                icon(box.findings.isEmpty() ? "map" : "exclamation-triangle")};
        });
    }

    AtlasView& m_view;
    QLineEdit* m_filter = new QLineEdit;
    RowList* m_list = new RowList(Tr::tr("Maps"), Tr::tr("The game's maps are listed here."));
    QList<int> m_shown;
};

QWidget* makeRouteList(AtlasView& view)
{
    auto* list = new RowList(
        Tr::tr("Route"),
        Tr::tr("Click one place in the atlas and right-click another, to see the way between them."));
    list->setUniformRowHeights(false);
    list->setWordWrap(true);
    QObject::connect(&view, &AtlasView::changed, list, [&view, list] {
        const QStringList lines = view.route() ? view.route()->describe(view.game()->graph) : QStringList();
        list->showRows(lines.size(), [lines](int row) { return RowList::Row{{printable(lines[row])}}; });
    });
    list->onChosen([&view](int row) {
        if (view.route() && row < view.route()->legs.size())
            view.centreOn(view.route()->legs[row].from.map);
    });
    return list;
}

void exportAtlas(Shell& shell)
{
    const std::shared_ptr<const GameCheck> game = shell.game().check();
    const QHash<QString, Map> open = shell.game().openMaps();
    const QFileInfo profile(game->graph.profile().path);
    exportFile(shell, Tr::tr("Export Atlas"), profile.path() + u'/' + profile.completeBaseName() + "-atlas",
               {{Tr::tr("Web page"), {"html"}}, pictureFilter()},
               [&, used = shell.game().filesRead()](const QString& path, Progress& progress) {
                   const Status spared = checkNotAnInput(path, used);
                   return spared ? writeAtlas(*game, shell.formats(), open, path, progress) : spared;
               });
}

} // namespace

void installAtlas(Shell& shell)
{
    auto* view = new AtlasView(shell);
    Workspace& workspace = shell.addWorkspace("atlas", Tr::tr("Atlas"), view);
    workspace.addDock(makeDock("atlas-maps", Tr::tr("Atlas Maps"), new AtlasMaps(shell, *view)),
                      Qt::LeftDockWidgetArea, 3);
    workspace.addDock(makeDock("atlas-route", Tr::tr("Atlas Route"), makeRouteList(*view)),
                      Qt::LeftDockWidgetArea, 2);
    shell.addDocumentView(*view, [&shell] { return shell.game().document(); });
    const QList<QAction*> actions = shell.actions().add(
        Menu::Game, {{.id = "fit-atlas-in-view",
                      .text = Tr::tr("Fit Atlas in View"),
                      .run = [view] { view->fit(); },
                      .icon = "fullscreen",
                      .isEnabled = [&shell, &workspace] { return shell.isShowing(workspace); }},
                     {.id = "export-atlas",
                      .text = Tr::tr("Export Atlas…"),
                      .run = [&shell] { exportAtlas(shell); },
                      .icon = "box-arrow-up",
                      .isEnabled = [&shell] { return shell.game().check() != nullptr; }}});
    workspace.toolBar().addActions(actions);
    labelButtons(workspace.toolBar(), actions);
    shell.addOpener([&shell, &workspace](const QString& path) {
        if (extensionOf(path) != GameProfile::extension)
            return false;
        if (const Status opened = shell.game().open(path))
            shell.showWorkspace(workspace);
        else
            shell.reportUnopened(opened.problem());
        return true;
    });
}

} // namespace tw
