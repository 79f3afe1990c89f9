#include "widgets/features/game/RuleEditor.h"

#include "widgets/controls/Labels.h"

#include <QAbstractItemView>
#include <QScrollBar>

namespace tw {
namespace {

QString titleOfSlot(Slot slot)
{
    switch (slot) {
    case Slot::Map: return Tr::tr("To map");
    case Slot::X: return QStringLiteral("X");
    case Slot::Y: return QStringLiteral("Y");
    case Slot::Anchor: return Tr::tr("Entrance");
    case Slot::From: return Tr::tr("From map");
    case Slot::Enter: return Tr::tr("Way in");
    case Slot::Exit: return Tr::tr("Way out");
    default: return Tr::tr("Its lock");
    }
}

} // namespace

void RuleEditor::showRule(int index, const std::optional<Example>& example)
{
    m_index = index;
    m_example = example;
    m_traits.clear();
    refresh();
}

QJsonObject RuleEditor::rule() const
{
    const ProfileDocument* document = m_state.shell().game().document();
    return document && m_index >= 0 && m_index < std::ssize(document->value()->rules)
               ? document->value()->rules[m_index].json
               : QJsonObject();
}

void RuleEditor::change(const std::function<void(QJsonObject&)>& change)
{
    QJsonObject changed = rule();
    change(changed);
    // Later, since the form is made anew, and with it the control that is calling.
    QTimer::singleShot(0, this, [this, changed] {
        if (!rule().isEmpty())
            m_state.shell().check(m_state.shell().game().document()->changeList(
                Tr::tr("Change Rule"), "rules", [&](QJsonArray& rules) { rules[m_index] = changed; }));
    });
}

void RuleEditor::addSlot(Slot slot)
{
    const QJsonObject own = rule();
    const std::optional<TextField> source = RuleMaker::sourceOf(own, slot);
    const QList<SlotChoice> choices =
        m_example ? m_state.ruleMaker().choicesFor(*m_example, slot) : QList<SlotChoice>();
    if (!source && choices.isEmpty())
        return;
    const auto chosen = std::ranges::find_if(choices, [&](const SlotChoice& choice) {
        QJsonObject with = own;
        RuleMaker::choose(with, slot, &choice);
        return source && with == own;
    });
    QStringList texts{Tr::tr("None")};
    std::ranges::transform(choices, std::back_inserter(texts), &SlotChoice::text);
    if (source && chosen == choices.end())
        texts.append(printable(source->title()));
    QComboBox* box = addChoice(titleOfSlot(slot), texts, [this, slot, choices](int index) {
        if (index <= choices.size())
            change([&](QJsonObject& rule) {
                RuleMaker::choose(rule, slot, index == 0 ? nullptr : &choices[index - 1]);
            });
    });
    box->view()->setMinimumWidth(box->view()->sizeHintForColumn(0) + 24);
    box->setCurrentIndex(source ? static_cast<int>(chosen - choices.begin()) + 1 : 0);
    // Both numbers may stand in the text that names the map.
    box->setEnabled(slot == Slot::Map || !source || source != RuleMaker::sourceOf(own, Slot::Map));
}

void RuleEditor::refresh()
{
    const int scroll = verticalScrollBar()->value();
    while (form().rowCount() > 0)
        form().removeRow(0);
    const QJsonObject own = rule();
    if (own.isEmpty()) {
        form().addRow(hintLabel(m_state.shell().game().document()
                                    ? Tr::tr("To add a rule, right-click a tile or an object in the map.")
                                    : QString()));
        return;
    }
    const RuleKind kind = m_state.shell().game().document()->value()->rules[m_index].is;
    QStringList kinds;
    for (int each = 0; each < allNames<RuleKind>().size(); ++each)
        kinds.append(titleOf(static_cast<RuleKind>(each)));
    addChoice(Tr::tr("Means"), kinds, [this](int index) {
        change([&](QJsonObject& rule) { rule["is"] = nameOf(static_cast<RuleKind>(index)); });
    })->setCurrentIndex(static_cast<int>(kind));
    std::ranges::for_each(RuleMaker::slotsOf(kind), [this](Slot slot) { addSlot(slot); });
    addHeading(Tr::tr("For things with"));
    for (const Trait& trait : traitsOf(own, m_example ? &*m_example : nullptr))
        if (std::ranges::count(m_traits, trait.keys, &Trait::keys) == 0)
            m_traits.append(trait);
    for (const Trait& trait : std::as_const(m_traits)) {
        QCheckBox* box = addSwitch(plainMenuText(trait.text), trait.isIn(own), [this, trait](bool isOn) {
            change([&](QJsonObject& rule) { trait.set(rule, isOn); });
        });
        box->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
        box->setToolTip(plainToolTip(GameRule::describe(trait.keys)));
    }
    if (own.value("on") == "shape" || (m_example && m_example->hasShapes))
        addSwitch(Tr::tr("Only their collision shapes"), own.value("on") == "shape", [this](bool isOn) {
            change([&](QJsonObject& rule) {
                rule["on"] = isOn ? "shape" : nameOf(m_example ? m_example->kind : ThingKind::Tile);
            });
        });
    QTimer::singleShot(0, this, [this, scroll] { verticalScrollBar()->setValue(scroll); });
}

} // namespace tw
