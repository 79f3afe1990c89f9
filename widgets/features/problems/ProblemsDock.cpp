/// The dock that lists what is wrong with the current map, and files that could not be opened.
#include "core/editing/edits/ObjectEdits.h"
#include "core/editing/edits/References.h"
#include "core/vfs/Paths.h"
#include "widgets/controls/ContextMenu.h"
#include "widgets/controls/DockContents.h"
#include "widgets/controls/DockTree.h"
#include "widgets/controls/Icons.h"
#include "widgets/controls/Labels.h"
#include "widgets/dialogs/FileDialogs.h"
#include "widgets/features/Features.h"
#include "widgets/features/problems/GameProblems.h"
#include "widgets/features/problems/LiveCheck.h"
#include "widgets/shell/Shell.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QHBoxLayout>
#include <QScrollBar>
#include <QStatusBar>
#include <QToolButton>

namespace tw {
namespace {

class ProblemModel : public QAbstractListModel {
public:
    using QAbstractListModel::QAbstractListModel;

    const Problems& problems() const { return m_problems; }
    void show(const Problems& problems)
    {
        beginResetModel();
        m_problems = problems;
        endResetModel();
    }

    int rowCount(const QModelIndex& parent) const override
    {
        return parent.isValid() ? 0 : static_cast<int>(m_problems.size());
    }

    QVariant data(const QModelIndex& index, int role) const override
    {
        const Problem& problem = m_problems[index.row()];
        switch (role) {
        case Qt::DisplayRole: return Problem{fileNameOf(problem.file), problem.cause, problem.line}.text();
        case Qt::ToolTipRole: return plainToolTip(problem.text());
        case Qt::DecorationRole: return icon("exclamation-triangle");
        default: return {};
        }
    }

private:
    Problems m_problems;
};

class ProblemsPanel : public QWidget {
public:
    explicit ProblemsPanel(Shell& shell)
        : m_shell(shell), m_dock(makeDock("problems", Tr::tr("Problems"), this))
    {

        m_list->setModel(m_model);
        m_list->setRootIsDecorated(false);
        QToolBar* buttons = dockButtons({m_locate, m_repair, m_landing, m_accept, m_onlyHere, m_dismiss});
        m_onlyHere->setCheckable(true);
        buttons->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
        m_verdict->setAccessibleName(Tr::tr("Verdict"));
        m_verdict->setContentsMargins(10, 4, 10, 4);
        fillWith(*this, {m_verdict, m_list});
        setUpSheet(*buttons);
        m_counter->setObjectName("verdict");
        m_counter->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
        shell.statusBar()->addPermanentWidget(m_counter);

        connect(m_counter, &QToolButton::clicked, m_dock->toggleViewAction(), &QAction::trigger);
        m_list->onChosen([this](int row) { showPlace(row); });
        connect(m_locate, &QAction::triggered, this, &ProblemsPanel::locate);
        connect(m_repair, &QAction::triggered, this, &ProblemsPanel::repair);
        connect(m_list, &QTreeView::doubleClicked, m_locate, &QAction::trigger);
        connect(m_list->selectionModel(), &QItemSelectionModel::currentChanged, this,
                &ProblemsPanel::refreshButtons);
        connect(m_dismiss, &QAction::triggered, this, [this] {
            m_general.clear();
            refresh();
        });
        connect(m_landing, &QAction::triggered, this, [this] {
            showGameProblem(m_shell.game(), gameProblemAt(m_list->currentIndex().row()), true);
        });
        connect(m_accept, &QAction::triggered, this,
                [this] { acceptGameProblem(m_shell, gameProblemAt(m_list->currentIndex().row())); });
        connect(m_onlyHere, &QAction::triggered, this, &ProblemsPanel::refresh);
        connect(&shell.game(), &GameSession::problemsWanted, m_dock, &QWidget::show);
        connect(&shell.game(), &GameSession::checked, this, &ProblemsPanel::refresh);
        connect(&shell, &Shell::editorChanged, this, &ProblemsPanel::refresh);
        connect(&shell, &Shell::documentStateChanged, this, &ProblemsPanel::refresh);
        connect(&shell, &Shell::problemGone, this, [this](const Problem& problem) {
            m_general.removeAll(problem);
            refresh();
        });
        connect(&shell, &Shell::problemFound, this, [this](const Problem& problem) {
            m_general.removeAll(problem);
            m_general.prepend({problem.file, problem.cause, problem.line});
            refresh();
            m_shell.notify(Problem{fileNameOf(problem.file), problem.cause, problem.line}.text(), true);
        });
    }

protected:
    bool eventFilter(QObject* /*watched*/, QEvent* event) override
    {
        if (event->type() == QEvent::Resize || event->type() == QEvent::Move || event->type() == QEvent::Show)
            fitSheet();
        return false;
    }

private:
    /// It lies over the foot of the map, and so moves no dock. Its buttons share a line with its title.
    void setUpSheet(QToolBar& buttons)
    {
        auto* title = new QWidget;
        auto* row = new QHBoxLayout(title);
        row->setContentsMargins(10, 0, 0, 0);
        row->addWidget(plainLabel(m_dock->windowTitle()), 1);
        row->addWidget(&buttons);
        QAction* close = buttons.addAction(icon("x"), Tr::tr("Close"), m_dock, &QWidget::hide);
        static_cast<QToolButton*>(buttons.widgetForAction(close))->setToolButtonStyle(Qt::ToolButtonIconOnly);
        m_dock->setTitleBarWidget(title);
        m_dock->setParent(&m_shell);
        m_dock->setFeatures(QDockWidget::DockWidgetClosable);
        m_dock->setAutoFillBackground(true);
        m_dock->hide();
        m_list->setMinimumHeight(1);
        m_dock->installEventFilter(this);
        m_shell.centralWidget()->installEventFilter(this);
        connect(&m_shell, &Shell::workspaceChanged, this, [this] {
            m_shell.workspaceInView().centralWidget()->installEventFilter(this);
            fitSheet();
        });
        setContextMenu(*m_list, [this](QMenu& menu, QPoint) { fillMenu(menu); });
    }

    void fitSheet()
    {
        if (m_dock->isHidden())
            return;
        const Workspace& workspace = m_shell.workspaceInView();
        const QWidget& under =
            *(m_shell.isShowing(workspace) ? workspace.centralWidget() : m_shell.centralWidget());
        const int rows = static_cast<int>(m_model->problems().size());
        const int content = rows == 0 ? m_verdict->heightForWidth(under.width())
                                      : std::min(rows, 8) * m_list->sizeHintForRow(0) + 2;
        const int height = std::min(m_dock->titleBarWidget()->sizeHint().height() + std::max(content, 0),
                                    under.height() / 2);
        m_dock->setFixedSize(under.width(), height);
        m_dock->move(under.mapTo(&m_shell, QPoint(0, under.height() - height)));
        m_dock->raise();
    }

    void fillMenu(QMenu& menu)
    {
        const QModelIndex current = m_list->currentIndex();
        if (!current.isValid())
            return;
        menu.addAction(Tr::tr("Show on the Map"), this, [this, row = current.row()] {
            if (row < m_model->problems().size())
                showPlace(row);
        });
        menu.addActions({m_landing, m_locate, m_repair, m_accept, m_dismiss});
        menu.addSeparator();
        menu.addAction(Tr::tr("Copy"), this, [text = m_model->problems()[current.row()].text()] {
            QGuiApplication::clipboard()->setText(text);
        });
    }

    void refresh()
    {
        Problems problems = m_general;
        if (const MapEditor* editor = m_shell.editor()) {
            problems += editor->document().saveLosses();
            // Those of loading are known at once, and then come as findings.
            if (!m_check.result())
                problems += editor->document().linkProblems();
            for (const Finding& finding : findings())
                problems.append({editor->document().title(), finding.message, 0, finding.missingFile});
        }
        m_ownCount = problems.size();
        m_gameRows = gameProblemsOf(m_shell.game(), m_onlyHere->isChecked() && m_shell.editor()
                                                        ? m_shell.editor()->document().path()
                                                        : QString());
        std::ranges::transform(m_gameRows, std::back_inserter(problems), &GameProblem::problem);
        if (problems != m_model->problems()) {
            // A click on one of the game's opens another map, and the list stays where it was.
            const int row = m_list->currentIndex().row();
            const qsizetype now = problems.indexOf(m_model->problems().value(row));
            const int scroll =
                m_list->verticalScrollBar()->value() + static_cast<int>(now < 0 ? 0 : now - row);
            m_model->show(problems);
            m_list->setCurrentIndex(m_model->index(static_cast<int>(
                now < 0 ? std::clamp<qsizetype>(problems.size() - 1, 0, std::max(row, 0)) : now)));
            m_list->verticalScrollBar()->setValue(scroll);
        }
        showVerdict();
        refreshButtons();
        fitSheet();
    }

    GameProblem gameProblemAt(int row) const { return m_gameRows.value(row - m_ownCount); }

    QList<Finding> findings() const
    {
        return m_check.result() ? m_check.result()->findings : QList<Finding>();
    }

    /// The tick is only for a level that was followed to its exit, among walls.
    void showVerdict()
    {
        const std::optional<MapCheck>& check = m_check.result();
        QString iconName = "question-circle";
        QString label;
        QString verdict;
        if (const GameCheck* game = m_shell.game().check().get()) {
            const bool isWhole = game->graph.start() && game->findings.isEmpty();
            iconName = isWhole ? "check2-circle" : iconName;
            label = Tr::tr("No problems");
            verdict = compose(Tr::tr("The whole game was checked: %1."), game->summary());
            if (!game->graph.start())
                verdict = compose(Tr::tr("The game was checked: %1; but %2."), game->summary(),
                                  GameCheck::noStartNote());
        } else if (m_shell.game().document() || (m_shell.editor() && !check)) {
            label = verdict = Tr::tr("Checking…");
        } else if (!check) {
            label = Tr::tr("No map");
        } else if (!check->isReachChecked) {
            label = Tr::tr("Reach not checked");
            verdict = compose(
                Tr::tr("Files, tiles and references were checked. What the player can reach was not: %1."),
                check->whyNotChecked);
        } else if (check->isOpenGround) {
            label = Tr::tr("No walls found");
            verdict =
                compose(Tr::tr("What the player can reach was checked, but %1."), MeaningGrid::noWallsNote());
        } else {
            iconName = "check2-circle";
            label = Tr::tr("No problems");
            verdict = Tr::tr("Files, tiles, references and what the player can reach were checked.");
        }
        qsizetype count = m_ownCount;
        for (const GameProblem& row : std::as_const(m_gameRows))
            count += std::max<qsizetype>(1, row.findings.size());
        if (count > 0) {
            iconName = "exclamation-triangle";
            label = Tr::tr("%n problems", nullptr, count);
        }
        m_counter->setIcon(icon(iconName));
        m_counter->setText(label);
        setRole(*m_counter, m_model->problems().isEmpty() ? "hint" : "problem");
        m_counter->setToolTip(plainToolTip(verdict));
        m_verdict->setText(verdict);
        m_verdict->setVisible(m_model->problems().isEmpty());
        m_list->setVisible(!m_model->problems().isEmpty());
    }

    void showPlace(int row)
    {
        if (row >= m_ownCount)
            return showGameProblem(m_shell.game(), gameProblemAt(row),
                                   QGuiApplication::keyboardModifiers().testFlag(Qt::ControlModifier));
        // Findings are the last of the map's own rows.
        const QList<Finding> all = findings();
        const qsizetype index = row - (m_ownCount - all.size());
        const Finding* finding = index < 0 ? nullptr : &all[index];
        if (!finding || !finding->cell)
            return;
        MapCanvas& canvas = *m_shell.canvas();
        m_shell.showTab(canvas);
        canvas.centreOn(canvas.editor().geometry().projection().centre(*finding->cell));
        canvas.setFocus();
        if (const Layer* layer = canvas.editor().map().layerOfObject(finding->object)) {
            canvas.editor().selectLayers(layer->id);
            canvas.editor().selectObjects({finding->object});
            return;
        }
        canvas.editor().selectCells(CellRegion(CellRect::of(*finding->cell)));
        m_shell.notify(Tr::tr("The place is selected. Escape clears the selection."));
    }

    QString missingFile() const
    {
        return m_model->problems().value(m_list->currentIndex().row()).missingFile;
    }

    void refreshButtons()
    {
        m_locate->setVisible(m_shell.editor() && !missingFile().isEmpty());
        const QList<Finding> all = findings();
        m_repair->setVisible(std::ranges::find(all, Finding::Kind::RepeatedId, &Finding::kind) != all.end());
        const GameProblem row = gameProblemAt(m_list->currentIndex().row());
        for (QAction* action : {m_landing, m_accept, m_onlyHere})
            action->setVisible(m_shell.game().document() != nullptr);
        m_landing->setEnabled(row.findings.size() == 1 && row.findings.first().warp >= 0);
        m_accept->setEnabled(!row.findings.isEmpty());
        m_dismiss->setVisible(!m_general.isEmpty());
    }

    void repair()
    {
        const QList<ObjectId> ids = objectsRepeatingIds(m_shell.editor()->map());
        m_shell.editor()->document().change(Tr::tr("Repair Repeated Ids"),
                                            [&](Map& map) { repairIds(map, ids); });
        m_shell.notify(Tr::tr("%n objects have a new id. References stay with the first object of each id.",
                              nullptr, ids.size()));
    }

    void locate()
    {
        const QString missing = missingFile();
        const QString found = askWhatToOpen(m_shell, compose(Tr::tr("Locate %1"), fileNameOf(missing)));
        if (!found.isEmpty())
            m_shell.editor()->document().change(
                Tr::tr("Locate File"), [&](Map& map) { relocate(map, missing, absolutePath(found)); });
    }

    Shell& m_shell;
    LiveCheck m_check{m_shell, [this] { refresh(); }};
    QDockWidget* m_dock;
    DockTree* m_list = new DockTree(Tr::tr("Problems"),
                                    Tr::tr("Nothing was found. Problems will be listed here as you work."));
    ProblemModel* m_model = new ProblemModel(this);
    QAction* m_locate = new QAction(icon("search"), Tr::tr("Locate File…"), this);
    QAction* m_repair = new QAction(icon("magic"), Tr::tr("Repair Repeated Ids"), this);
    QLabel* m_verdict = hintLabel();
    QAction* m_dismiss = new QAction(icon("trash"), Tr::tr("Dismiss"), this);
    QToolButton* m_counter = new QToolButton;
    QAction* m_landing = new QAction(icon("geo-alt"), Tr::tr("Go to Landing"), this);
    QAction* m_accept = new QAction(icon("check2-circle"), Tr::tr("Accept…"), this);
    QAction* m_onlyHere = new QAction(icon("map"), Tr::tr("This Map Only"), this);
    Problems m_general;
    /// The rows of the whole game come after that many others.
    qsizetype m_ownCount = 0;
    QList<GameProblem> m_gameRows;
};

} // namespace

void installProblems(Shell& shell)
{
    new ProblemsPanel(shell);
}

} // namespace tw
