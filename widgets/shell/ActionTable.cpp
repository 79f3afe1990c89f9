#include "widgets/shell/ActionTable.h"

#include "core/base/Text.h"
#include "widgets/shell/Icons.h"
#include "widgets/shell/Parts.h"

namespace tw {

ActionTable::ActionTable(QMenuBar& menuBar) : m_menuBar(menuBar)
{
    for (const QString& title :
         {Tr::tr("&File"), Tr::tr("&Edit"), Tr::tr("&View"), Tr::tr("&Tools"), Tr::tr("&Map"),
          Tr::tr("&Layer"), Tr::tr("&Sight"), Tr::tr("&Paths"), Tr::tr("&Archive"), Tr::tr("Sp&rites"),
          Tr::tr("A&udio"), Tr::tr("Pla&y"), Tr::tr("&Help")})
        m_menus.append(menuBar.addMenu(title));
}

QAction* ActionTable::create(Menu menu, const Action& action)
{
    auto* created = new QAction(icon(action.icon), action.text, m_menuBar.window());
    if (!action.keys.isEmpty())
        created->setShortcuts(QKeySequence::listFromString(action.keys));
    created->setCheckable(action.isChecked != nullptr);
    // In a menu, an icon would take the place of the check mark.
    created->setIconVisibleInMenu(!action.isChecked);
    const QString keys = created->shortcut().toString(QKeySequence::NativeText);
    QString tip =
        compose("<nobr><b>%1</b>&nbsp; %2</nobr>", created->iconText().toHtmlEscaped(), keys.toHtmlEscaped());
    created->setToolTip(action.hint.isEmpty() ? tip : tip + "<br>" + action.hint.toHtmlEscaped());
    QObject::connect(created, &QAction::triggered, created, [this, run = action.run] {
        finishTyping();
        run();
        refresh();
    });
    // Its keys then work while its menu is hidden.
    m_menuBar.window()->addAction(created);
    m_entries.push_back({menu, created, action.isEnabled, action.isChecked});
    return created;
}

QList<QAction*> ActionTable::add(Menu menu, const std::vector<Action>& actions, const QString& submenu)
{
    QList<QAction*> created;
    for (const Action& action : actions)
        created.append(create(menu, action));
    QMenu* holder = &this->menu(menu);
    if (submenu.isEmpty())
        holder->addSeparator();
    else
        holder = holder->addMenu(submenu);
    holder->addActions(created);
    return created;
}

void ActionTable::refresh()
{
    for (const Entry& entry : m_entries) {
        if (entry.isEnabled)
            entry.action->setEnabled(entry.isEnabled());
        if (entry.isChecked)
            entry.action->setChecked(entry.isChecked());
    }
}

} // namespace tw
