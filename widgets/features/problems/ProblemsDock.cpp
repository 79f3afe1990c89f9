/// The dock that lists what is wrong with the current map, and files that could not be opened.
#include "core/document/References.h"
#include "core/vfs/Paths.h"
#include "widgets/features/Features.h"
#include "widgets/features/problems/LiveCheck.h"
#include "widgets/shell/DockTree.h"
#include "widgets/shell/FileDialogs.h"
#include "widgets/shell/Icons.h"
#include "widgets/shell/Parts.h"
#include "widgets/shell/Shell.h"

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
        QToolBar* buttons = dockButtons({m_locate, m_dismiss});
        buttons->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
        fillWith(*this, {m_list, buttons});
        shell.addDockWidget(Qt::BottomDockWidgetArea, m_dock);
        m_dock->hide();
        m_counter->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
        shell.statusBar()->addPermanentWidget(m_counter);

        connect(m_counter, &QToolButton::clicked, m_dock->toggleViewAction(), &QAction::trigger);
        m_list->onChosen([this](int row) { showPlace(row); });
        connect(m_locate, &QAction::triggered, this, &ProblemsPanel::locate);
        connect(m_list, &QTreeView::doubleClicked, m_locate, &QAction::trigger);
        connect(m_list->selectionModel(), &QItemSelectionModel::currentChanged, this,
                &ProblemsPanel::refreshButtons);
        connect(m_dismiss, &QAction::triggered, this, [this] {
            m_general.clear();
            refresh();
        });
        connect(&shell, &Shell::editorChanged, this, &ProblemsPanel::refresh);
        connect(&shell, &Shell::documentStateChanged, this, &ProblemsPanel::refresh);
        // Damage inside an image shows only when it is first drawn.
        connect(&shell, &Shell::mapAdded, this,
                [this] { QTimer::singleShot(500, this, &ProblemsPanel::refresh); });
        connect(&shell, &Shell::problemFound, this, [this](const Problem& problem) {
            m_general.removeAll(problem);
            m_general.prepend({problem.file, problem.cause, problem.line});
            refresh();
            m_dock->show();
        });
    }

    QSize sizeHint() const override { return {400, 110}; }

private:
    void refresh()
    {
        Problems problems = m_general;
        if (const MapEditor* editor = m_shell.editor()) {
            problems += editor->document().problems();
            for (const Problem& damaged : m_shell.pictures().damaged())
                if (editor->document().linkedFiles().contains(damaged.file))
                    problems.append(damaged);
            for (const Finding& finding : m_check.findings())
                problems.append({editor->document().title(), finding.message});
        }
        if (problems != m_model->problems()) {
            const bool hasNew = std::ranges::any_of(
                problems, [this](const Problem& problem) { return !m_model->problems().contains(problem); });
            m_model->show(problems);
            m_list->setCurrentIndex(m_model->index(0));
            if (hasNew || problems.isEmpty())
                m_dock->setVisible(hasNew);
        }
        m_counter->setIcon(icon(problems.isEmpty() ? "check2-circle" : "exclamation-triangle"));
        m_counter->setText(problems.isEmpty() ? Tr::tr("No problems")
                                              : compose(Tr::tr("Problems: %1"), problems.size()));
        refreshButtons();
    }

    void showPlace(int row)
    {
        const auto finding =
            std::ranges::find(m_check.findings(), m_model->problems().at(row).cause, &Finding::message);
        if (finding == m_check.findings().end() || !finding->cell)
            return;
        MapCanvas& canvas = *m_shell.canvas();
        m_shell.showMap(canvas);
        canvas.centreOn(canvas.editor().geometry().projection().centre(*finding->cell));
        canvas.editor().selectCells(CellRegion(CellRect::of(*finding->cell)));
        canvas.setFocus();
        m_shell.notify(Tr::tr("The place is selected. Escape clears the selection."));
    }

    QString missingFile() const
    {
        return m_model->problems().value(m_list->currentIndex().row()).missingFile;
    }

    void refreshButtons()
    {
        m_locate->setEnabled(!missingFile().isEmpty());
        m_dismiss->setVisible(!m_general.isEmpty());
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
                                    Tr::tr("No problems. Missing and damaged files will be listed here."));
    ProblemModel* m_model = new ProblemModel(this);
    QAction* m_locate = new QAction(icon("search"), Tr::tr("Locate File…"), this);
    QAction* m_dismiss = new QAction(icon("x"), Tr::tr("Dismiss"), this);
    QToolButton* m_counter = new QToolButton;
    Problems m_general;
};

} // namespace

void installProblems(Shell& shell)
{
    new ProblemsPanel(shell);
}

} // namespace tw
