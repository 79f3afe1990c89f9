/// The form for one rule of a game profile: what it says things are, which things, and where their values
/// stand.
#pragma once

#include "widgets/controls/FormPanel.h"
#include "widgets/features/game/GameState.h"

namespace tw {

class RuleEditor : public FormPanel {
public:
    explicit RuleEditor(GameState& state) : m_state(state) {}

    /// -1 for none. The example offers more things to ask for.
    void showRule(int index, const std::optional<Example>& example);
    /// After the profile has changed.
    void refresh();

private:
    QJsonObject rule() const;
    void change(const std::function<void(QJsonObject&)>& change);
    void addSlot(Slot slot);

    GameState& m_state;
    int m_index = -1;
    std::optional<Example> m_example;
    /// They stay while the same rule is shown, so that one that was switched off can be switched on again.
    QList<Trait> m_traits;
};

/// The list of all rules, whose current one that form shows.
QWidget* makeGameRulesPanel(GameState& state, RuleEditor& editor);

} // namespace tw
