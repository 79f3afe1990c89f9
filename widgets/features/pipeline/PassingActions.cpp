#include "widgets/features/pipeline/PassingActions.h"

#include "widgets/controls/Labels.h"
#include "widgets/shell/SettingsUpgrade.h"

namespace tw {

QAction* PassingActions::add(Menu menu, Action action, QStringList& clashes)
{
    ActionTable& table = m_shell.actions();
    if (const QVariant chosen = m_shell.settings().value(shortcutSetting(action.id)); chosen.isValid()) {
        action.keys = chosen.toString();
    } else if (const QString owner = action.keys.isEmpty() ? QString() : table.ownerOf(action.keys);
               !owner.isEmpty()) {
        clashes.append(
            compose(Tr::tr("\"%1\" has no key, since %2 belongs to %3. Choose one in Edit > Shortcuts."),
                    action.text, action.keys, owner));
        action.keys.clear();
    }
    action.text = plainMenuText(action.text);
    return m_actions.emplace_back(table.create(menu, action));
}

void PassingActions::clear()
{
    for (QAction* action : std::exchange(m_actions, {}))
        m_shell.actions().remove(action);
}

} // namespace tw
