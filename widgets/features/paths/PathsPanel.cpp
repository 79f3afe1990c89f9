/// The options of paths and jumps, and what was found.
#include "core/analysis/reach/Player.h"
#include "widgets/controls/DockTree.h"
#include "widgets/controls/FormPanel.h"
#include "widgets/controls/InputFields.h"
#include "widgets/controls/Labels.h"
#include "widgets/features/paths/PathsState.h"

#include <QCheckBox>
#include <QComboBox>
#include <QFormLayout>
#include <QHeaderView>
#include <QStandardItemModel>

namespace tw {
namespace {

QStringList algorithmNames()
{
    return {Tr::tr("A*"), Tr::tr("Jump points"), Tr::tr("Quadtree"), Tr::tr("Any angle")};
}

QString summaryOf(const PathReport& report)
{
    QStringList lines{report.level && report.level->isSideView() ? QString() : report.note};
    const auto brief = [](double number) { return QLocale().toString(number, 'f', 2); };
    if (report.gap)
        lines.append(
            compose(Tr::tr("No path. The two sides come closest between %1,%2 and %3,%4, marked in red."),
                    report.gap->first.x, report.gap->first.y, report.gap->second.x, report.gap->second.y));
    else if (report.route() && report.route()->cells.empty())
        lines.append(Tr::tr("There is no path."));
    else if (const path::Route* route = report.route())
        lines.append(compose(route->algorithm == report.request.algorithm
                                 ? Tr::tr("Length %1, cost %2.")
                                 : Tr::tr("Length %1, cost %2. A* stands in, since that search needs a "
                                          "square grid with eight directions and no costs."),
                             brief(route->length), brief(route->cost)));
    lines += report.routeNotes;
    if (report.request.overlay == PathRequest::Overlay::Costs && report.level &&
        !report.level->lockedDoors().isEmpty())
        lines.append(Tr::tr("The cost field takes locked doors as walls."));
    if (report.level && !report.level->meaningGrid().hasWalls())
        lines.append(
            Tr::tr("This map has no walls. Choose what blocks in the Rules dock of the Sight workspace."));
    if (report.jumps)
        lines.append(
            Tr::tr("Green can be reached, red cannot, and violet is doubtful. Amber cannot be left. Point at "
                   "a place to see the way there; a right click with the Route tool pins it."));
    else if (report.request.overlay == PathRequest::Overlay::Regions)
        lines.append(Tr::tr("Each region has a colour. Chokepoints are white."));
    else if (report.request.overlay == PathRequest::Overlay::Potential)
        lines.append(Tr::tr(
            "Units climb from blue to red, and get stuck on black. Select a source to see its field alone."));
    if (report.level)
        for (const Problem& problem : report.level->problems().mid(0, 10))
            lines.append("⚠ " + problem.cause);
    lines.removeAll(QString());
    return lines.join(u'\n');
}

class PathsPanel : public QWidget {
public:
    explicit PathsPanel(PathsState& state) : m_state(state)
    {
        m_summary->setAccessibleName(Tr::tr("Route"));
        auto* layout = new QVBoxLayout(this);
        layout->setContentsMargins({});
        for (QWidget* part : std::initializer_list<QWidget*>{m_isSide, m_side, m_jumps, m_summary, m_topDown})
            layout->addWidget(part);
        layout->addStretch();
        setUpTopDown();
        setUpSide();
        connect(&state, &PathsState::changed, this, &PathsPanel::refresh);
    }

private:
    void setUpTopDown()
    {
        const auto choice = [this](const QString& name, const QStringList& texts, int current,
                                   void (*apply)(PathRequest&, int)) {
            auto* box = new QComboBox;
            box->setAccessibleName(name);
            box->addItems(texts);
            box->setCurrentIndex(current);
            box->setFocusPolicy(Qt::TabFocus);
            connect(box, &QComboBox::currentIndexChanged, this, [this, apply](int index) {
                m_state.change([&](PathRequest& request) { apply(request, index); });
            });
            static_cast<QFormLayout*>(m_topDown->layout())->addRow(name, box);
            return box;
        };
        auto* form = new QFormLayout(m_topDown);
        form->setContentsMargins({});
        choice(Tr::tr("Search"), algorithmNames(), 1, [](PathRequest& request, int index) {
            request.algorithm = static_cast<path::Algorithm>(index);
        });
        m_steps = choice(Tr::tr("Steps"), {Tr::tr("Eight directions"), Tr::tr("Four directions")}, 0,
                         [](PathRequest& request, int index) { request.hasDiagonals = index == 0; });
        QSpinBox* size = cellsBox(1, path::Character::most, 1);
        connect(size, &QSpinBox::valueChanged, this, [this](int value) {
            m_state.change([value](PathRequest& request) { request.unitSize = value; });
        });
        form->addRow(Tr::tr("Unit width"), size);
        choice(Tr::tr("Show"),
               {Tr::tr("Only the path"), Tr::tr("Searched cells"), Tr::tr("Quadtree squares"),
                Tr::tr("Regions"), Tr::tr("Cost field"), Tr::tr("Potential field")},
               0, [](PathRequest& request, int index) {
                   request.overlay = static_cast<PathRequest::Overlay>(index);
               });

        auto* table = new DockTree(Tr::tr("Algorithms"));
        m_trials->setHorizontalHeaderLabels({QString(), Tr::tr("Length"), Tr::tr("Cells"), Tr::tr("ms")});
        table->setModel(m_trials);
        table->setHeaderHidden(false);
        table->setRootIsDecorated(false);
        table->setEditTriggers(QAbstractItemView::NoEditTriggers);
        table->header()->setStretchLastSection(false);
        table->header()->setSectionResizeMode(QHeaderView::ResizeToContents);
        table->setFixedHeight(fontMetrics().height() * 9);
        form->addRow(table);
    }

    void setUpSide()
    {
        connect(m_isSide, &QCheckBox::clicked, this, [this](bool isSide) {
            m_state.shell().editor()->document().change(Tr::tr("Change View"),
                                                        [isSide](Map& map) { setSideView(map, isSide); });
        });
    }

    void refresh()
    {
        const PathReport* report = m_state.report().get();
        const bool isSide = report && report->level && report->level->isSideView();
        m_summary->setText(report ? summaryOf(*report) : Tr::tr("Analysing…"));
        m_isSide->setChecked(isSide);
        m_side->setVisible(isSide);
        m_jumps->setVisible(isSide);
        m_topDown->setVisible(!isSide);
        if (const Map* map = report && report->level ? &report->level->meaningGrid().map() : nullptr)
            static_cast<QFormLayout*>(m_topDown->layout())
                ->setRowVisible(m_steps, map->orientation != Orientation::Hexagonal &&
                                             (!map->profile || map->profile->game->hasDiagonals()));
        m_trials->setRowCount(0);
        for (int i = 0; report && i < std::ssize(report->trials); ++i) {
            const auto& [algorithm, route, milliseconds] = report->trials[i];
            const bool hasRun = route.algorithm == algorithm && !route.cells.empty();
            QList<QStandardItem*> row{new QStandardItem(algorithmNames().at(i))};
            for (const QString& text : {QLocale().toString(route.length, 'f', 1), toText(route.expanded),
                                        QLocale().toString(milliseconds, 'f', 2)})
                row.append(new QStandardItem(hasRun ? text : "–"));
            m_trials->appendRow(row);
        }
    }

    PathsState& m_state;
    QLabel* m_summary = hintLabel();
    QCheckBox* m_isSide = new QCheckBox(Tr::tr("Seen from the side"));
    QWidget* m_topDown = new QWidget;
    QWidget* m_jumps = makeJumpList(m_state);
    QWidget* m_side = makeFiguresPanel(m_state);
    QStandardItemModel* m_trials = new QStandardItemModel(this);

    QComboBox* m_steps = nullptr;
};

} // namespace

QWidget* makePathsPanel(PathsState& state)
{
    auto* panel = new FormPanel;
    panel->form().addRow(new PathsPanel(state));
    return panel;
}

} // namespace tw
