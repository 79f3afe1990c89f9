/// Shows what differs from another version on the canvas, and settles the conflicts of a merge by click.
#include "core/editing/tools/CellDrag.h"
#include "core/project/merge/Alignment.h"
#include "core/project/merge/Diff.h"
#include "core/project/merge/GitMerge.h"
#include "core/render/GridLines.h"
#include "core/vfs/Paths.h"
#include "widgets/controls/DockContents.h"
#include "widgets/controls/Labels.h"
#include "widgets/controls/LatestJob.h"
#include "widgets/controls/RowList.h"
#include "widgets/controls/Waiting.h"
#include "widgets/dialogs/FileDialogs.h"
#include "widgets/features/Features.h"
#include "widgets/shell/Shell.h"

#include <QAbstractItemView>
#include <QItemSelectionModel>
#include <QPainter>
#include <QPointer>

namespace tw {
namespace {

class ConflictTool : public Tool {
public:
    explicit ConflictTool(std::function<void(Cell)> onClick) : m_onClick(std::move(onClick)) {}
    Preview hover(MapEditor& editor, const Pointer& pointer) override { return cellPreview(editor, pointer); }

    Started press(MapEditor& editor, const Pointer& pointer) override
    {
        m_onClick(cellUnder(editor, pointer));
        return finished();
    }

private:
    std::function<void(Cell)> m_onClick;
};

class ChangesPanel : public QWidget {
public:
    explicit ChangesPanel(Shell& shell) : m_shell(shell)
    {
        const auto ask = [this](const QString& title) { return askWhatToOpen(m_shell, title); };
        const auto askAndMerge = [this, ask] {
            const QString theirs = ask(Tr::tr("Choose Their Version"));
            merge(theirs.isEmpty() ? theirs : ask(Tr::tr("Choose the Version That Both Began With")), theirs);
        };
        const auto hasConflicts = [this] {
            return isInUse() && m_merge && !m_list->selectedRows().isEmpty();
        };
        const QList<QAction*> actions =
            shell.actions().add(Menu::Map,
                                {{.id = "compare-with-saved",
                                  .text = Tr::tr("Compare with Saved"),
                                  .run = [this] { compare(m_shell.editor()->document().path()); },
                                  .isEnabled = shell.whenMap(
                                      [](MapEditor& editor) { return !editor.document().path().isEmpty(); })},
                                 {.id = "compare-with-file",
                                  .text = Tr::tr("Compare with File…"),
                                  .run = [this, ask] { compare(ask(Tr::tr("Compare With"))); },
                                  .isEnabled = shell.hasMap()},
                                 {.id = "merge-another-version",
                                  .text = Tr::tr("Merge Another Version…"),
                                  .run = askAndMerge,
                                  .isEnabled = shell.hasMap()},
                                 {.id = "take-ours",
                                  .text = Tr::tr("Take Ours"),
                                  .run = [this] { choose(m_list->selectedRows(), false); },
                                  .isEnabled = hasConflicts},
                                 {.id = "take-theirs",
                                  .text = Tr::tr("Take Theirs"),
                                  .run = [this] { choose(m_list->selectedRows(), true); },
                                  .isEnabled = hasConflicts},
                                 {.id = "end-comparison",
                                  .text = Tr::tr("End Comparison"),
                                  .run = [this] { end(); },
                                  .isEnabled = [this] { return m_canvas != nullptr; }}},
                                Tr::tr("Compare and Merge"));
        m_summary->setAccessibleName(Tr::tr("Summary of changes"));
        m_summary->setMargin(6);
        m_list->setSelectionMode(QAbstractItemView::ExtendedSelection);
        m_list->onChosen([this](int row) {
            if (const std::optional<Cell> cell = cellOf(row); cell && isInUse())
                m_canvas->centreOn(m_canvas->editor().geometry().projection().centre(*cell));
        });
        fillWith(*this, {m_summary, m_list, dockButtons(actions.mid(3))});
        connect(m_list->selectionModel(), &QItemSelectionModel::selectionChanged, this,
                [&shell] { shell.actions().refresh(); });
        connect(&shell, &Shell::mergeWanted, this, &ChangesPanel::merge);
        connect(&shell, &Shell::documentStateChanged, this, &ChangesPanel::rediff);
        connect(&shell, &Shell::mapAdded, this, [this](MapCanvas* canvas) {
            canvas->addOverlay([this, canvas](QPainter& painter, const QRectF& exposed) {
                for (int kind = 0; kind < 3 && canvas == m_canvas; ++kind) {
                    const QColor color = std::array<QRgb, 3>{0xFFB020, 0x2EA8FF, 0xFF4DD2}[kind];
                    drawRegion(painter, canvas->editor().geometry().projection(), m_marks[kind], exposed,
                               QColor(color.red(), color.green(), color.blue(), 70), color);
                }
            });
        });
    }

private:
    struct OpenMerge {
        Versions versions;
        Choices choices = {};
        Merged result = {};
    };

    bool isInUse() const { return m_canvas && m_canvas == m_shell.canvas(); }

    /// As if it lay where the open map does, if it is a copy beside that.
    std::optional<Map> load(const QString& path)
    {
        if (path.isEmpty() || !m_shell.editor())
            return std::nullopt;
        Result<LoadedMap> loaded =
            waitFor(m_shell, compose(Tr::tr("Opening %1"), fileNameOf(path)),
                    [&](const Cancel& cancel) { return MapLoader(m_shell.formats(), cancel).open(path); });
        if (!loaded) {
            m_shell.reportUnopened(loaded.problem());
            return std::nullopt;
        }
        rebaseOnto(*loaded, {m_shell.editor()->map(), m_shell.editor()->document().path(), {}, {}});
        return loaded->map;
    }

    void end()
    {
        m_job.cancel();
        m_merge.reset();
        m_other.reset();
        m_marks = {};
        m_list->showRows(0, {});
        m_summary->clear();
        if (m_shell.lentTool().tool == &m_tool)
            m_shell.lendTool({});
        if (const QPointer<MapCanvas> canvas = std::exchange(m_canvas, nullptr))
            canvas->update();
        parentWidget()->hide();
    }

    void begin()
    {
        end();
        m_canvas = m_shell.canvas();
        revealDock(*this);
    }

    void compare(const QString& path)
    {
        if (const std::optional<Map> other = load(path)) {
            begin();
            m_other = other;
            rediff();
        }
    }

    void rediff()
    {
        if (!m_other || !isInUse())
            return;
        m_job.start([before = *m_other, after = m_shell.editor()->map()](
                        const Cancel&) { return MapDiff::between(before, after); },
                    [this](const MapDiff& diff) {
                        m_diff = diff;
                        m_summary->setText(
                            diff.isEmpty()
                                ? Tr::tr("Nothing differs.")
                                : Tr::tr("%n cells differ.", nullptr, diff.cells.size()) + u' ' +
                                      Tr::tr("There are %n other changes.", nullptr, diff.changes.size()));
                        m_list->showRows(diff.changes.size() + std::ssize(diff.cells), [this](int row) {
                            if (row < m_diff.changes.size())
                                return RowList::Row{{m_diff.changes[row].text()}};
                            const MapDiff::CellChange& each = m_diff.cells[row - m_diff.changes.size()];
                            return RowList::Row{{compose("%1 %2,%3: %4 → %5", m_diff.layerNames[each.layer],
                                                         each.cell.x, each.cell.y, each.from, each.to)}};
                        });
                        mark([](int) { return 0; });
                    });
    }

    std::optional<Cell> cellOf(int row) const
    {
        return m_merge                       ? m_merge->result.conflicts[row].cell
               : row < m_diff.changes.size() ? m_diff.changes[row].cell
                                             : m_diff.cells[row - m_diff.changes.size()].cell;
    }

    void mark(const std::function<int(int)>& kindOfRow)
    {
        std::array<std::vector<Cell>, 3> cells;
        for (int row = 0; row < m_list->model()->rowCount(); ++row)
            if (const std::optional<Cell> cell = cellOf(row))
                cells[kindOfRow(row)].push_back(*cell);
        std::ranges::transform(cells, m_marks.begin(),
                               [](const std::vector<Cell>& each) { return CellRegion::ofCells(each); });
        if (m_canvas)
            m_canvas->update();
    }

    void merge(const QString& basePath, const QString& theirPath)
    {
        if (basePath.isEmpty() || theirPath.isEmpty() || !m_shell.editor())
            return;
        const LoadedMap open{m_shell.editor()->map(), m_shell.editor()->document().path(), {}, {}};
        const Result<Versions> versions =
            waitFor(m_shell, compose(Tr::tr("Opening %1"), fileNameOf(theirPath)), [&](const Cancel&) {
                return versionsForOpenMap(m_shell.formats(), basePath, open, theirPath);
            });
        if (!versions)
            return m_shell.reportUnopened(versions.problem());
        begin();
        m_merge = {*versions};
        m_merge->result.map = open.map;
        remerge();
        if (!m_merge->result.conflicts.empty())
            m_shell.lendTool({&m_tool, Tr::tr("Click a marked cell to switch between ours and theirs.")});
    }

    /// What the user has painted since the last time stays.
    void remerge()
    {
        const Map last =
            std::exchange(m_merge->result, mergeVersions(m_merge->versions, m_merge->choices)).map;
        m_shell.check(m_shell.editor()->document().tryChange(Tr::tr("Merge"), [&](Map& map) {
            map = ChangeSet::between(last, map).isEmpty()
                      ? m_merge->result.map
                      : mergeMaps(last, map, m_merge->result.map, {true}).map;
            return Done{};
        }));
        const auto isTheirs = [this](int row) {
            return m_merge->choices.takesTheirs(m_merge->result.conflicts[row]);
        };
        const std::size_t count = m_merge->result.conflicts.size();
        m_summary->setText(count == 0 ? Tr::tr("Merged without a conflict. Save to keep the result.")
                                      : Tr::tr("There are %n conflicts. Blue shows ours, and pink theirs. "
                                               "Choose for each, and then save.",
                                               nullptr, count));
        m_list->showRows(static_cast<qsizetype>(count), [this, isTheirs](int row) {
            return RowList::Row{{compose("[%1]  %2", isTheirs(row) ? Tr::tr("theirs") : Tr::tr("ours"),
                                         m_merge->result.conflicts[row].text())}};
        });
        mark([isTheirs](int row) { return isTheirs(row) ? 2 : 1; });
    }

    void choose(const QList<int>& rows, bool takesTheirs)
    {
        for (const int row : rows)
            if (const QString id = m_merge->result.conflicts[row].id; takesTheirs)
                m_merge->choices.exceptions.insert(id);
            else
                m_merge->choices.exceptions.remove(id);
        remerge();
    }

    void toggleAt(Cell cell)
    {
        QList<int> rows;
        for (int row = 0; isInUse() && m_merge && row < std::ssize(m_merge->result.conflicts); ++row)
            if (cellOf(row) == cell)
                rows.append(row);
        if (rows.isEmpty())
            return;
        m_list->selectRows(rows);
        choose(rows, !m_merge->choices.takesTheirs(m_merge->result.conflicts[rows.first()]));
    }

    Shell& m_shell;
    QLabel* m_summary = hintLabel();
    RowList* m_list = new RowList(Tr::tr("Changes"), {});
    QPointer<MapCanvas> m_canvas;
    std::optional<Map> m_other;
    MapDiff m_diff;
    std::optional<OpenMerge> m_merge;
    /// What differs, and the conflicts that show ours and theirs.
    std::array<CellRegion, 3> m_marks;
    ConflictTool m_tool{[this](Cell cell) { toggleAt(cell); }};
    LatestJob m_job;
};

} // namespace

void installCompare(Shell& shell)
{
    shell.paintWorkspace().addDockOnDemand(makeDock("changes", Tr::tr("Changes"), new ChangesPanel(shell)));
}

} // namespace tw
