/// How fog and light look, and what the analysis has to say.
#include "widgets/controls/FormPanel.h"
#include "widgets/controls/InputFields.h"
#include "widgets/controls/Labels.h"
#include "widgets/features/sight/SightDocks.h"
#include "widgets/features/sight/SightOverlay.h"

#include <QComboBox>
#include <QFormLayout>
#include <QSlider>

namespace tw {
namespace {

QComboBox* optionChoice(SightState& state, const QString& option, const QStringList& texts)
{
    auto* box = new QComboBox;
    box->addItems(texts);
    box->setCurrentIndex(state.option(option, 0).toInt());
    box->setFocusPolicy(Qt::TabFocus);
    QObject::connect(box, &QComboBox::activated, &state,
                     [&state, option](int index) { state.setOption(option, index); });
    return box;
}

QString noteOf(SightState& state)
{
    const Visibility* visibility = state.visibility();
    if (!visibility)
        return state.view().failure.isEmpty() ? Tr::tr("Analysing…")
                                              : compose(Tr::tr("No preview: %1."), state.view().failure);
    QStringList lines;
    if (state.view().probe)
        lines.append(describeProbe(*visibility, *state.view().probe));
    if (!visibility->meaningGrid().hasWalls())
        lines.append(Tr::tr("This map has no walls, so it is open ground. Set up the game in the Game "
                            "workspace, or choose what blocks in the Rules dock."));
    if (!visibility->hasOwnActors())
        lines.append(Tr::tr("This map has no viewer or light of its own, so one of each follows the pointer. "
                            "V and Shift+L place them in the map."));
    if (state.shows(SightState::Layer::Stealth))
        lines.append(
            Tr::tr("Teal is dark and unwatched, yellow is lit, and red is seen by that many guards."));
    for (const Problem& problem : state.problems().mid(0, 20))
        lines.append("⚠ " + problem.text());
    return lines.join("\n\n");
}

} // namespace

QWidget* makeSightPanel(SightState& state)
{
    auto* panel = new FormPanel;
    QFormLayout* form = &panel->form();
    auto* opacity = new QSlider(Qt::Horizontal);
    opacity->setRange(10, 100);
    opacity->setValue(qRound(state.fogLook().opacity * 100));
    opacity->setFocusPolicy(Qt::TabFocus);
    QSpinBox* hook = cellsBox(0, 999, qRound(state.hookLength()));
    QLabel* note = hintLabel();
    note->setAccessibleName(Tr::tr("Findings"));
    note->setAlignment(Qt::AlignTop);
    form->addRow(note);
    form->addRow(Tr::tr("Fog"), optionChoice(state, "look", {Tr::tr("Classic tiles"), Tr::tr("Smooth")}));
    form->addRow(Tr::tr("Density"), opacity);
    form->addRow(Tr::tr("Light"), optionChoice(state, "falloff", {Tr::tr("Smooth"), Tr::tr("Retro dither")}));
    form->addRow(Tr::tr("Hook"), hook);
    QObject::connect(opacity, &QSlider::valueChanged, &state,
                     [&state](int value) { state.setOption("opacity", value); });
    QObject::connect(hook, &QSpinBox::valueChanged, &state,
                     [&state](int value) { state.setOption("hook", value); });
    QObject::connect(&state, &SightState::changed, note, [&state, note] {
        note->setText(noteOf(state));
        note->setVisible(!note->text().isEmpty());
    });
    return panel;
}

} // namespace tw
