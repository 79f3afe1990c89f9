/// Lists the rules that matched, and lets the user say what a rule, a layer or a tile blocks.
#include "core/analysis/overlays/MeaningPicture.h"
#include "widgets/controls/DockContents.h"
#include "widgets/controls/DockTree.h"
#include "widgets/features/sight/SightDocks.h"

#include <QHeaderView>
#include <QStandardItemModel>

namespace tw {
namespace {

QString textOf(std::optional<Blocking> blocking)
{
    const std::array texts{Tr::tr("Nothing"), Tr::tr("Movement"), Tr::tr("Sight"), Tr::tr("Both")};
    return blocking ? texts[static_cast<int>(*blocking)] : QStringLiteral("–");
}

QPixmap swatchOf(std::optional<Blocking> blocking)
{
    QPixmap swatch(10, 10);
    swatch.fill(tintOf(Meaning{static_cast<int>(blocking.value_or(Blocking::Nothing))}));
    return swatch;
}

class RulesPanel : public QWidget {
public:
    explicit RulesPanel(SightState& state) : m_shell(state.shell())
    {
        m_list->setModel(m_model);
        m_list->setRootIsDecorated(false);
        m_list->setHeaderHidden(false);
        m_list->setEditTriggers(QAbstractItemView::NoEditTriggers);
        m_model->setHorizontalHeaderLabels({Tr::tr("Rule"), Tr::tr("Blocks")});
        m_list->header()->setStretchLastSection(false);
        m_list->header()->setSectionResizeMode(0, QHeaderView::Stretch);
        m_list->header()->setSectionResizeMode(1, QHeaderView::ResizeToContents);

        for (const std::optional<Blocking> blocking : std::initializer_list<std::optional<Blocking>>{
                 Blocking::Both, Blocking::Move, Blocking::Sight, Blocking::Nothing, std::nullopt}) {
            const QString text = !blocking                       ? Tr::tr("Reset")
                                 : blocking == Blocking::Move    ? Tr::tr("Move")
                                 : blocking == Blocking::Nothing ? Tr::tr("None")
                                                                 : textOf(blocking);
            m_choices.append(new QAction(text, this));
            m_choices.last()->setToolTip(
                blocking ? compose(Tr::tr("The selected rule blocks: %1"), textOf(blocking))
                         : Tr::tr("Back to what the map implies"));
            connect(m_choices.last(), &QAction::triggered, this, [this, blocking] { choose(blocking); });
        }
        QToolBar* buttons = dockButtons(m_choices);
        buttons->setToolButtonStyle(Qt::ToolButtonTextOnly);
        fillWith(*this, {m_list, buttons});

        connect(m_list->selectionModel(), &QItemSelectionModel::currentChanged, this,
                &RulesPanel::enableChoices);
        connect(&m_shell, &Shell::editorChanged, this, &RulesPanel::refresh);
        connect(&m_shell.brush(), &Brush::stampChanged, this, &RulesPanel::refresh);
        connect(&m_shell, &Shell::mapChanged, this, [this](const ChangeSet& changes) {
            if (changes.changesStructure())
                refresh();
        });
    }

protected:
    void showEvent(QShowEvent* /*event*/) override { refresh(); }

private:
    void refresh()
    {
        const QString current = m_list->currentIndex().siblingAtColumn(0).data().toString();
        m_model->setRowCount(0);
        if (!isVisible() || !m_shell.editor())
            return;
        const Map& map = m_shell.editor()->map();
        for (const MeaningRule& rule : MeaningRules(map).listed(map))
            addRow(rule, rule.key.isEmpty() ? QStringList() : QStringList{rule.key});
        QSet<QString> inHand;
        const Map& piece = m_shell.brush().stamp().piece();
        for (const Layer& layer : piece.layers)
            layer.tiles.forEachTile([&](Cell, Gid gid) {
                if (const TileRef tile = findTile(piece.tilesets, gid); tile.owner && inHand.size() < 4096)
                    inHand.insert(ruleKeyOf(*tile.owner, tile.id));
            });
        if (!inHand.isEmpty())
            addRow({{}, Tr::tr("The tiles in hand"), std::nullopt}, inHand.values());
        m_list->setCurrentIndex(m_model->indexFromItem(m_model->findItems(current).value(0)));
        enableChoices();
    }

    void addRow(const MeaningRule& rule, const QStringList& keys)
    {
        auto* name = new QStandardItem(swatchOf(rule.blocking), printable(rule.label));
        name->setData(keys);
        auto* value = new QStandardItem(textOf(rule.blocking));
        QFont shown = font();
        shown.setBold(rule.isChosen);
        value->setFont(shown);
        m_model->appendRow({name, value});
    }

    QStringList currentKeys() const
    {
        return m_list->currentIndex().siblingAtColumn(0).data(Qt::UserRole + 1).toStringList();
    }

    void enableChoices()
    {
        for (QAction* choice : std::as_const(m_choices))
            choice->setEnabled(!currentKeys().isEmpty());
    }

    void choose(std::optional<Blocking> blocking)
    {
        m_shell.editor()->document().change(Tr::tr("Change Rule"), [&, keys = currentKeys()](Map& map) {
            for (const QString& key : keys)
                chooseBlocking(map, key, blocking);
        });
    }

    Shell& m_shell;
    DockTree* m_list = new DockTree(Tr::tr("Rules"), Tr::tr("Add a layer to give it a rule."));
    QStandardItemModel* m_model = new QStandardItemModel(this);
    QList<QAction*> m_choices;
};

} // namespace

QWidget* makeRulesPanel(SightState& state)
{
    return new RulesPanel(state);
}

} // namespace tw
