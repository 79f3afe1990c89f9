#include "widgets/features/automation/ExamplesDock.h"

#include "core/editing/edits/LayerEdits.h"
#include "widgets/controls/ContextMenu.h"
#include "widgets/controls/Dialogs.h"
#include "widgets/controls/DockContents.h"
#include "widgets/controls/EditTarget.h"
#include "widgets/controls/Icons.h"
#include "widgets/controls/Labels.h"
#include "widgets/controls/RowList.h"
#include "widgets/features/automation/ExampleEditor.h"
#include "widgets/features/automation/RulePicture.h"

#include <QPainter>
#include <QSplitter>
#include <QToolBar>

namespace tw {
namespace {

class ExamplesPanel : public QSplitter {
public:
    ExamplesPanel(Examples& examples, QAction* learn)
        : m_examples(examples), m_editor(makeExampleEditor(examples))
    {
        m_list->setIconSize({62, 30});
        m_list->setRootIsDecorated(false);
        m_list->setSelectionMode(QAbstractItemView::ExtendedSelection);
        QToolBar* buttons = dockButtons({learn});
        buttons->addAction(icon("plus-lg"), Tr::tr("Add Rule"), this, [this] { add(); });
        buttons->addAction(icon("files"), Tr::tr("Duplicate Rule"), this, [this] {
            onCurrent([](ExampleRules& rules, int row) {
                rules.insert(row, ExampleRule(rules[row]));
                rules[row + 1].name = compose(Tr::tr("%1 copy"), rules[row].name);
                return row + 1;
            });
        });
        buttons->addAction(icon("arrow-up"), Tr::tr("Earlier"), this, [this] { move(-1); });
        buttons->addAction(icon("arrow-down"), Tr::tr("Later"), this, [this] { move(1); });
        m_list->setDeleteAction(
            buttons->addAction(icon("trash"), Tr::tr("Remove Rules"), this, [this] { remove(); }));
        setContextMenu(*m_list, [this, buttons](QMenu& menu, QPoint) {
            menu.addActions(buttons->actions());
            m_examples.shell().actions().fill(menu, {"rename"});
        });
        setEditCommands(*m_list, {.rename = [this] { rename(); }});
        m_note->setContentsMargins(10, 4, 10, 4);
        setRole(*m_note, "problem");
        auto* left = new QWidget;
        fillWith(*left, {m_list, m_note, buttons});
        addWidget(left);
        addWidget(m_editor);
        setSizes({2600, 6000});
        connect(&examples, &Examples::changed, this, &ExamplesPanel::refresh);
        connect(&examples.shell(), &Shell::mapChanged, this, [this](const ChangeSet& changes) {
            if (changes.changesStructure() && isVisible())
                refresh();
        });
        connect(&examples, &Examples::added, this, [this](int count) {
            revealDock(*this);
            select(static_cast<int>(m_rules.size()) - count);
            m_examples.shell().notify(
                Tr::tr("%n rules were added, and follow the brush. Save All keeps them.", nullptr, count));
        });
        connect(m_list->selectionModel(), &QItemSelectionModel::currentChanged, this,
                [this] { m_editor->edit(m_list->currentIndex().row()); });
    }

protected:
    void showEvent(QShowEvent* /*event*/) override { refresh(); }

private:
    void refresh()
    {
        const int row = m_list->currentIndex().row();
        const bool keepsRows = std::exchange(m_rules, m_examples.rules()).size() == m_examples.rules().size();
        m_note->setText(printable(m_examples.whyNone()));
        for (const ExampleRule& rule : std::as_const(m_rules))
            if (const MapEditor* editor = m_examples.shell().editor();
                editor && !layerNamed(editor->map(), rule.plainLayer, LayerKind::Tiles))
                m_note->setText(printable(
                    compose(Tr::tr("This map has no layer \"%1\". If it was renamed, choose it under Where."),
                            rule.plainLayer)));
        m_note->setVisible(!m_note->text().isEmpty());
        m_list->showRows(m_rules.size(), [this](int index) { return rowOf(m_rules.value(index)); });
        if (!keepsRows)
            select(std::max(row, 0));
        m_editor->edit(m_list->currentIndex().row());
    }

    RowList::Row rowOf(const ExampleRule& rule) const
    {
        QPixmap picture(124, 60);
        picture.fill(Qt::transparent);
        QPainter painter(&picture);
        painter.setOpacity(rule.isOn ? 1 : 0.3);
        drawRuleCells(painter, {0, 0, 60, 60}, rule.size, rule.wants, m_examples.shell().pictures());
        for (const auto& [layer, tiles] : rule.puts)
            drawRuleCells(painter, {64, 0, 60, 60}, rule.size, cellsPutBy(rule, layer),
                          m_examples.shell().pictures());
        painter.end();
        return {{printable(rule.name) +
                 (rule.chance < 1 ? compose("  %1%", qRound(rule.chance * 100)) : QString())},
                picture};
    }

    void select(int row)
    {
        if (!m_rules.isEmpty())
            m_list->selectRows({std::min(row, static_cast<int>(m_rules.size()) - 1)});
    }

    /// `change` returns the row to select afterwards.
    void onCurrent(const std::function<int(ExampleRules&, int)>& change)
    {
        int row = m_list->currentIndex().row();
        if (row < 0)
            return;
        m_examples.change(Tr::tr("Change Rule"), [&](ExampleRules& rules) { row = change(rules, row); });
        select(row);
    }

    void add()
    {
        const Layer* layer =
            m_examples.shell().editor() ? m_examples.shell().editor()->currentLayer() : nullptr;
        const QString plain = layer && layer->kind == LayerKind::Tiles ? layer->name : QString();
        m_examples.change(Tr::tr("Add Rule"), [&](ExampleRules& rules) {
            rules.append({compose(Tr::tr("Rule %1"), rules.size() + 1), plain});
        });
        if (m_examples.document())
            emit m_examples.added(1);
    }

    void move(int by)
    {
        onCurrent([by](ExampleRules& rules, int row) {
            const int to = std::clamp(row + by, 0, static_cast<int>(rules.size()) - 1);
            rules.swapItemsAt(row, to);
            return to;
        });
    }

    void remove()
    {
        QList<int> rows = m_list->selectedRows();
        std::ranges::sort(rows, std::greater());
        m_examples.change(Tr::tr("Remove Rules"), [&](ExampleRules& rules) {
            for (const int row : std::as_const(rows))
                rules.removeAt(row);
        });
    }

    void rename()
    {
        if (const std::optional<QString> name = askForText(*this, Tr::tr("Rename"), Tr::tr("Name"),
                                                           m_rules.value(m_list->currentIndex().row()).name))
            onCurrent([&](ExampleRules& rules, int row) {
                rules[row].name = *name;
                return row;
            });
    }

    Examples& m_examples;
    ExampleEditor* m_editor;
    ExampleRules m_rules;
    RowList* m_list =
        new RowList(Tr::tr("Rules by Example"),
                    Tr::tr("Select a piece that is painted right, and choose Map > Rule from Selection."));
    QLabel* m_note = hintLabel();
};

} // namespace

void installExamplesDock(Examples& examples)
{
    Shell& shell = examples.shell();
    QAction* learn =
        shell.actions()
            .add(Menu::Map,
                 {{.id = "rule-from-selection",
                   .text = Tr::tr("Rule from Selection…"),
                   .run = [&examples] { examples.learnFromSelection(); },
                   .icon = "mortarboard",
                   .isEnabled = shell.whenMap([](MapEditor& editor) {
                       return !editor.selectedCells().isEmpty() && !editor.map().isStaggered();
                   }),
                   .hint = Tr::tr(
                       "Learns how the selected piece is dressed, and dresses the rest of the map alike."),
                   .needs = Tr::tr("Select a piece that is painted right, on a map with square cells.")}})
            .first();
    auto* panel = new ExamplesPanel(examples, learn);
    shell.paintWorkspace().addDockOnDemand(makeDock("rules-by-example", Tr::tr("Rules by Example"), panel));
    shell.addDocumentView(*panel, [&examples] {
        return examples.document() && examples.document()->history().steps().size() > 1 ? examples.document()
                                                                                        : nullptr;
    });
}

} // namespace tw
