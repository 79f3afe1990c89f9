/// The character's figures in a side view, in whole cells or in its game's own pixels.
#include "core/analysis/profile/PlayerFigures.h"
#include "widgets/controls/FormPanel.h"
#include "widgets/controls/InputFields.h"
#include "widgets/features/paths/PathsState.h"
#include "widgets/shell/GameSession.h"

#include <QScopedValueRollback>

namespace tw {
namespace {

class FiguresPanel : public QWidget {
public:
    explicit FiguresPanel(PathsState& state) : m_state(state)
    {
        auto* layout = new QVBoxLayout(this);
        layout->setContentsMargins({});
        for (QWidget* part : std::initializer_list<QWidget*>{m_isInPixels, m_cells, m_pixels, m_abilities})
            layout->addWidget(part);
        (new QVBoxLayout(m_abilities))->setContentsMargins({});
        setUpCells();
        setUpPixels();
        m_pause.setSingleShot(true);
        connect(&m_pause, &QTimer::timeout, this, &FiguresPanel::storeDue);
        connect(m_isInPixels, &QCheckBox::clicked, this, &FiguresPanel::switchUnits);
        connect(&state, &PathsState::changed, this, &FiguresPanel::refresh);
        connect(&state.shell(), &Shell::editorChanged, this, [this] { m_due.clear(); });
    }

private:
    const Level* level() const
    {
        return m_state.report() && m_state.report()->level ? &*m_state.report()->level : nullptr;
    }

    QJsonObject figures() const
    {
        Problems none;
        return playerFiguresOf(m_state.shell().editor()->map(), none);
    }

    void setUpCells()
    {
        auto* form = new QFormLayout(m_cells);
        form->setContentsMargins({});
        const QStringList labels{Tr::tr("Width"), Tr::tr("Height"), Tr::tr("Highest ledge"),
                                 Tr::tr("Widest gap")};
        for (int i = 0; i < 4; ++i) {
            m_boxes[i] = cellsBox(i < 2 ? 1 : 0, path::Character::most, 1);
            m_boxes[i]->setKeyboardTracking(false);
            form->addRow(labels[i], m_boxes[i]);
            connect(m_boxes[i], &QSpinBox::valueChanged, this, [this] {
                if (m_isFollowing)
                    return;
                const path::Character character{
                    {m_boxes[0]->value(), m_boxes[1]->value()}, m_boxes[2]->value(), m_boxes[3]->value()};
                m_state.shell().editor()->document().change(
                    Tr::tr("Change Character"), [&](Map& map) { storeCharacter(map, character); });
            });
        }
    }

    void setUpPixels()
    {
        constexpr int alwaysShown = 5;
        // In the order of `playerFigures`.
        const QList<std::pair<QString, QString>> rows{
            {Tr::tr("Width"), "px"},         {Tr::tr("Height"), "px"},       {Tr::tr("Speed"), "px/s"},
            {Tr::tr("Gravity"), "px/s²"},    {Tr::tr("Jump"), "px/s"},       {Tr::tr("Fastest fall"), "px/s"},
            {Tr::tr("Jump cut to"), "px/s"}, {Tr::tr("Crouched"), "px"},     {Tr::tr("Air jumps"), ""},
            {Tr::tr("Coyote time"), "s"},    {Tr::tr("Off a wall"), "px/s"}, {Tr::tr("Up a wall"), "px/s"},
            {Tr::tr("Dash"), "px/s"},        {Tr::tr("Dash time"), "s"}};
        auto* form = new QFormLayout(m_pixels);
        form->setContentsMargins({});
        auto* more = new QCheckBox(Tr::tr("More moves"));
        for (int i = 0; i < rows.size(); ++i) {
            const PlayerFigure& figure = playerFigures()[i];
            const auto& [name, unit] = rows[i];
            auto* slider = new ValueSlider(name,
                                           {figure.least, figure.most,
                                            unit == "s"            ? 3
                                            : figure.most > 10'000 ? 1
                                                                   : 0,
                                            u' ' + unit, figure.least > 0},
                                           figure.least, [this, i](double value) {
                                               // A drag becomes a few steps of the history, not hundreds.
                                               m_due[i] = value;
                                               if (!m_pause.isActive())
                                                   m_pause.start(120);
                                           });
            m_sliders.append(slider);
            if (i == alwaysShown)
                form->addRow(more);
            form->addRow(name, slider);
            if (i < alwaysShown)
                continue;
            form->setRowVisible(slider, false);
            connect(more, &QCheckBox::toggled, this,
                    [form, slider](bool isOn) { form->setRowVisible(slider, isOn); });
        }
    }

    /// A figure goes into the game's profile, unless the map has none or states that figure itself. Null
    /// removes it.
    void store(const QJsonObject& changed)
    {
        Shell& shell = m_state.shell();
        const Map& map = shell.editor()->map();
        ProfileDocument* game =
            map.profile && !hasOwnFigure(map, "gravity") ? shell.game().document() : nullptr;
        const QStringList keys = changed.keys();
        if (!game || std::ranges::any_of(keys, [&](const QString& key) { return hasOwnFigure(map, key); }))
            return shell.editor()->document().change(Tr::tr("Change Character"),
                                                     [&](Map& own) { storeFigures(own, changed); });
        const Status stored = game->change(Tr::tr("Change Character"), [&](QJsonObject& json) {
            QJsonObject player = json.value("player").toObject();
            for (const QString& key : keys)
                player.insert(key, changed[key].isNull() ? QJsonValue::Undefined : changed[key]);
            json["player"] = player;
        });
        shell.notify(
            stored ? compose(Tr::tr("Changed %1, for every map of the game. Save it in the Game workspace."),
                             game->title())
                   : stored.problem().cause,
            !stored);
        if (!stored)
            refresh();
    }

    void storeDue()
    {
        if (!m_state.shell().editor() || m_due.empty())
            return;
        QJsonObject all = figures();
        QJsonObject changed;
        for (const auto& [index, value] : std::exchange(m_due, {})) {
            const PlayerFigure& figure = playerFigures()[index];
            figure.setIn(all, value);
            changed[figure.key] = all.value(figure.key);
        }
        store(changed);
    }

    void switchUnits(bool isInPixels)
    {
        if (!isInPixels || !level())
            return store({{"gravity", QJsonValue::Null}});
        // Those that it had before stay.
        const QJsonObject known = figures();
        QJsonObject fresh = figuresLike(level()->character(), m_state.shell().editor()->map().tileSize);
        for (const QString& key : known.keys())
            fresh.remove(key);
        store(fresh);
    }

    void listAbilities(const QStringList& names)
    {
        if (std::exchange(m_abilityNames, names) == names)
            return;
        qDeleteAll(m_abilities->findChildren<QCheckBox*>());
        for (const QString& name : names) {
            auto* box = new QCheckBox(compose(Tr::tr("Sets out with %1"), QString(name).replace(u'&', "&&")));
            box->setChecked(m_state.request().held.contains(name));
            m_abilities->layout()->addWidget(box);
            connect(box, &QCheckBox::clicked, this, [this, name](bool isHeld) {
                m_state.change([&](PathRequest& request) {
                    request.held = isHeld ? request.held + QSet{name} : request.held - QSet{name};
                });
            });
        }
    }

    void refresh()
    {
        if (!level() || !m_state.shell().editor())
            return;
        const QScopedValueRollback following(m_isFollowing, true);
        const QJsonObject player = figures();
        const bool isInPixels = player.contains("gravity");
        m_isInPixels->setChecked(isInPixels);
        m_cells->setVisible(!isInPixels);
        m_pixels->setVisible(isInPixels);
        const path::Character& character = level()->character();
        for (int i = 0; i < 4; ++i)
            m_boxes[i]->setValue(std::array{character.size.width, character.size.height, character.jumpHeight,
                                            character.jumpDistance}[i]);
        for (int i = 0; i < m_sliders.size(); ++i)
            if (const double value = playerFigures()[i].in(player);
                !m_due.contains(i) && value != m_sliders[i]->value())
                m_sliders[i]->setValue(value);
        QStringList names;
        for (const auto& [name, physics] : level()->mobility().abilities)
            names.append(QString::fromStdString(name));
        listAbilities(names);
        m_abilities->setVisible(!names.isEmpty());
    }

    PathsState& m_state;
    QCheckBox* m_isInPixels = new QCheckBox(Tr::tr("In the game's own pixels"));
    QWidget* m_cells = new QWidget;
    QWidget* m_pixels = new QWidget;
    QWidget* m_abilities = new QWidget;
    std::array<QSpinBox*, 4> m_boxes{};
    QList<ValueSlider*> m_sliders;
    QStringList m_abilityNames;
    /// By the indexes of their sliders.
    std::map<int, double> m_due;
    QTimer m_pause;
    bool m_isFollowing = false;
};

} // namespace

QWidget* makeFiguresPanel(PathsState& state)
{
    return new FiguresPanel(state);
}

} // namespace tw
