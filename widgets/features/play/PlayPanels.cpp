#include "widgets/features/play/PlayPanels.h"

#include "core/analysis/reach/Player.h"
#include "core/base/Text.h"
#include "core/map/Names.h"
#include "core/playtest/FogAndLight.h"
#include "widgets/controls/FormPanel.h"
#include "widgets/controls/InputFields.h"
#include "widgets/controls/Labels.h"
#include "widgets/features/play/PlayStart.h"

namespace tw {
namespace {

QString offerText(const game::Plan& plan)
{
    const std::array texts{Tr::tr("Step to %1,%2"),       Tr::tr("Take aim from %1,%2"),
                           Tr::tr("Fire on %1,%2"),       Tr::tr("Follow to %1,%2"),
                           Tr::tr("Plan a way to %1,%2"), Tr::tr("Gather at %1,%2")};
    return compose(texts[static_cast<int>(plan.expert)], plan.place.x, plan.place.y);
}

QString stateText(const Playtest* playtest)
{
    if (!playtest || !playtest->gameState().companion())
        return Tr::tr("While you play with the companion, its experts' offers show here. The highest wins.");
    const game::Blackboard& board = playtest->game().blackboard();
    if (!board.plan)
        return Tr::tr("It has nothing to do.");
    const QString name = nameOf(board.plan->expert);
    return board.interrupted
               ? compose(Tr::tr("%1 interrupted %2."), name, QString(nameOf(*board.interrupted)))
           : board.handedOverBy
               ? compose(Tr::tr("%1 took over from %2."), name, QString(nameOf(*board.handedOverBy)))
               : compose(Tr::tr("%1 won."), name);
}

/// Properties of the map that decide how it plays.
void addMapSwitches(FormPanel& panel, PlayState& state)
{
    Shell& shell = state.shell();
    QCheckBox* side = panel.addSwitch(Tr::tr("Seen from the side"), false, [&state, &shell](bool isSide) {
        shell.editor()->document().change(Tr::tr("Change View"),
                                          [isSide](Map& map) { setSideView(map, isSide); });
        if (state.playtest())
            playLevel(state);
    });
    QCheckBox* fog = panel.addSwitch(Tr::tr("Fog hides what is out of sight"), true, [&shell](bool isOn) {
        shell.editor()->document().change(Tr::tr("Change View"), [isOn](Map& map) {
            putProperty(map.properties, {"sight_radius", "int", toText(isOn ? FogAndLight::usualRadius : 0)});
        });
    });
    const auto show = [&shell, side, fog] {
        const MapEditor* editor = shell.editor();
        side->setEnabled(editor && !editor->map().isStaggered());
        side->setChecked(editor && isSideView(editor->map()));
        fog->setEnabled(editor != nullptr);
        fog->setChecked(editor && FogAndLight::radiusOf(editor->map()) > 0);
    };
    QObject::connect(&shell, &Shell::editorChanged, &panel, show);
    QObject::connect(&shell, &Shell::mapChanged, &panel, show);
    show();
}

} // namespace

QWidget* makePlayPanel(PlayState& state, const QList<QAction*>& actions)
{
    auto* panel = new FormPanel;
    QSpinBox* seed = spinBox(0, INT_MAX, 1);
    QObject::connect(seed, &QSpinBox::valueChanged, panel,
                     [&state](int value) { state.options().seed = value; });
    panel->form().addRow(Tr::tr("Seed"), seed);
    const auto addSwitch = [&](const QString& name, bool PlayState::Options::*option) {
        panel->addSwitch(name, state.options().*option, [&state, option](bool isOn) {
            state.options().*option = isOn;
            state.refresh();
            if (state.playtest())
                state.shell().canvas()->update();
        });
    };
    addMapSwitches(*panel, state);
    addSwitch(Tr::tr("Start with the companion"), &PlayState::Options::hasCompanion);
    addSwitch(Tr::tr("Let the built-in player play"), &PlayState::Options::playsAlone);
    addSwitch(Tr::tr("Show the quadtree"), &PlayState::Options::showsQuadtree);
    addSwitch(Tr::tr("Show what is redrawn"), &PlayState::Options::showsMicrotiles);
    addSwitch(Tr::tr("16-bit colour (RGB565)"), &PlayState::Options::isRetro);
    auto* timeline = new QSlider(Qt::Horizontal);
    timeline->setAccessibleName(Tr::tr("Recording"));
    timeline->setPageStep(game::ticksPerSecond);
    QLabel* time = hintLabel();
    panel->form().addRow(timeline);
    panel->form().addRow(time);
    panel->addButtons(actions);
    QObject::connect(timeline, &QSlider::valueChanged, &state, &PlayState::seek);
    const auto show = [&state, timeline, time] {
        const Playtest* playtest = state.playtest();
        const QSignalBlocker blocker(timeline);
        timeline->setEnabled(playtest && playtest->isRecording());
        timeline->setMaximum(playtest ? static_cast<int>(playtest->recording().buttons.size()) : 0);
        timeline->setValue(playtest ? playtest->gameState().tick : 0);
        time->setText(!playtest ? Tr::tr("F5 plays the level. Each run is recorded.")
                      : !playtest->isRecording()
                          ? Tr::tr("The edit ended the recording.")
                          : compose("%1 / %2", clockText(1.0 * timeline->value() / game::ticksPerSecond),
                                    clockText(1.0 * timeline->maximum() / game::ticksPerSecond)));
    };
    QObject::connect(&state, &PlayState::changed, panel, show);
    QObject::connect(&state, &PlayState::advanced, panel, show);
    show();
    return panel;
}

QWidget* makeBlackboardPanel(PlayState& state)
{
    auto* panel = new FormPanel;
    QLabel* summary = hintLabel();
    std::vector<QLabel*> offers;
    for (const QString& name : allNames<game::Expert>())
        panel->form().addRow(name, offers.emplace_back(plainLabel()));
    panel->form().addRow(summary);
    const auto show = [&state, panel, summary, offers] {
        const Playtest* playtest = state.playtest();
        const game::Blackboard board = playtest && playtest->gameState().companion()
                                           ? playtest->game().blackboard()
                                           : game::Blackboard();
        for (std::size_t i = 0; i < offers.size(); ++i) {
            const bool wins = board.plan && board.plan->expert == static_cast<game::Expert>(i);
            const std::optional<game::Plan> plan = wins ? board.plan : board.offers[i];
            offers[i]->setText(plan ? offerText(*plan) : QStringLiteral("–"));
            QFont font = panel->font();
            font.setBold(wins);
            offers[i]->setFont(font);
            panel->form().labelForField(offers[i])->setFont(font);
        }
        summary->setText(stateText(playtest));
    };
    QObject::connect(&state, &PlayState::changed, panel, show);
    QObject::connect(&state, &PlayState::advanced, panel, show);
    show();
    return panel;
}

} // namespace tw
