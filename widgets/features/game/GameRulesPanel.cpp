/// The rules of the game's profile, each with how much it fits in all maps.
#include "core/analysis/overlays/MeaningPicture.h"
#include "widgets/controls/DockContents.h"
#include "widgets/controls/DockTree.h"
#include "widgets/controls/Icons.h"
#include "widgets/controls/Labels.h"
#include "widgets/features/game/RuleEditor.h"

#include <QHeaderView>
#include <QStandardItemModel>

namespace tw {
namespace {

class GameRulesPanel : public QWidget {
public:
    GameRulesPanel(GameState& state, RuleEditor& editor)
        : m_state(state), m_game(state.shell().game()), m_editor(&editor)
    {
        m_list->setModel(m_model);
        m_list->setRootIsDecorated(false);
        m_list->setHeaderHidden(false);
        m_list->setEditTriggers(QAbstractItemView::NoEditTriggers);
        m_list->setDeleteAction(m_remove);
        m_model->setHorizontalHeaderLabels({Tr::tr("Means"), Tr::tr("Rule"), Tr::tr("Fits")});
        m_list->header()->setStretchLastSection(false);
        m_list->header()->setSectionResizeMode(QHeaderView::ResizeToContents);
        m_list->header()->setSectionResizeMode(1, QHeaderView::Stretch);
        fillWith(*this, {m_list, dockButtons({m_up, m_down, m_remove})});
        state.shell().addDocumentView(*m_list, [this] { return m_game.document(); });

        connect(m_up, &QAction::triggered, this, [this] { moveRule(-1); });
        connect(m_down, &QAction::triggered, this, [this] { moveRule(1); });
        connect(m_remove, &QAction::triggered, this, [this] {
            m_state.shell().check(
                m_game.document()->changeList(Tr::tr("Delete Rule"), "rules",
                                              [row = current()](QJsonArray& rules) { rules.removeAt(row); }));
            select(-1);
        });
        connect(m_list->selectionModel(), &QItemSelectionModel::currentRowChanged, this,
                [this] { showCurrent(exampleOf(current())); });
        connect(m_list, &QTreeView::clicked, this, [this] { revealDock(*m_editor); });
        connect(&m_game, &GameSession::checked, this, &GameRulesPanel::refresh);
        connect(&m_game, &GameSession::profileChanged, this, [this] {
            refresh();
            m_editor->refresh();
        });
        connect(&state, &GameState::ruleAdded, this, [this](const Example& example) {
            revealDock(*this);
            revealDock(*m_editor);
            select(m_model->rowCount() - 1);
            showCurrent(example);
            // Undo then takes the rule back.
            m_list->setFocus();
        });
        showCurrent({});
    }

private:
    int current() const { return m_list->currentIndex().row(); }
    void select(int row) { m_list->setCurrentIndex(m_model->index(row, 0)); }

    /// An object of the current map that has the rule's role.
    std::optional<Example> exampleOf(int rule) const
    {
        if (!m_state.marks())
            return std::nullopt;
        const Level& level = m_state.marks()->level();
        const Map& map = level.meaningGrid().map();
        for (const MapRole& role : level.roles())
            if (role.rule == rule && role.object != 0)
                return Example::of(*map.layer(role.layer), Thing::of(map, *map.object(role.object)));
        return std::nullopt;
    }

    void showCurrent(const std::optional<Example>& example)
    {
        m_editor->showRule(current(), example);
        m_up->setEnabled(current() > 0);
        m_down->setEnabled(current() >= 0 && current() + 1 < m_model->rowCount());
        m_remove->setEnabled(current() >= 0);
    }

    void moveRule(int by)
    {
        const int row = current();
        m_state.shell().check(
            m_game.document()->changeList(Tr::tr("Move Rule"), "rules", [&](QJsonArray& rules) {
                rules.insert(row + by, rules.takeAt(row));
            }));
        select(row + by);
    }

    void refresh()
    {
        const SharedProfile profile = m_game.document() ? m_game.document()->value() : nullptr;
        const GameCheck* check = m_game.check() && m_game.check()->graph.sharedProfile() == profile
                                     ? m_game.check().get()
                                     : nullptr;
        m_model->setRowCount(profile ? static_cast<int>(profile->rules.size()) : 0);
        for (int row = 0; row < m_model->rowCount(); ++row) {
            const GameRule& rule = profile->rules[row];
            const QString fits =
                !check ? Tr::tr("Checking…")
                       : compose(Tr::tr("It fits %1 cells and objects, in %2."), check->matchCounts[row],
                                 Tr::tr("%n maps", nullptr, check->mapCounts[row]));
            const QStringList texts{compose("%1 %2", row + 1, titleOf(rule.is)), printable(rule.describe()),
                                    check ? QLocale().toString(check->matchCounts[row])
                                          : QStringLiteral("…")};
            for (int column = 0; column < texts.size(); ++column) {
                m_model->setData(m_model->index(row, column), texts[column]);
                m_model->setData(m_model->index(row, column), plainToolTip(rule.describe() + u'\n' + fits),
                                 Qt::ToolTipRole);
            }
            QPixmap swatch(10, 10);
            swatch.fill(tintOf(rule.is));
            m_model->item(row, 0)->setIcon(swatch);
            m_model->item(row, 2)->setIcon(
                check && check->matchCounts[row] == 0 ? icon("exclamation-triangle") : QIcon());
            m_model->item(row, 2)->setTextAlignment(Qt::AlignRight | Qt::AlignVCenter);
        }
    }

    GameState& m_state;
    GameSession& m_game;
    RuleEditor* m_editor;
    DockTree* m_list = new DockTree(Tr::tr("Game Rules"),
                                    Tr::tr("The rules that say what is a wall and what is a warp are listed "
                                           "here. Of two that fit a thing, the later decides."));
    QStandardItemModel* m_model = new QStandardItemModel(this);

    QAction* m_up = new QAction(icon("arrow-up"), Tr::tr("Move Rule Up"), this);
    QAction* m_down = new QAction(icon("arrow-down"), Tr::tr("Move Rule Down"), this);
    QAction* m_remove = new QAction(icon("trash"), Tr::tr("Delete Rule"), this);
};

} // namespace

QWidget* makeGameRulesPanel(GameState& state, RuleEditor& editor)
{
    return new GameRulesPanel(state, editor);
}

} // namespace tw
