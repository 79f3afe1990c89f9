#include "widgets/shell/ActionTable.h"

#include "core/base/Text.h"
#include "widgets/controls/ContextMenu.h"
#include "widgets/controls/Icons.h"
#include "widgets/controls/InputFields.h"

#include <QKeySequence>
#include <QMenu>

namespace tw {

ActionTable::ActionTable(QMenuBar& menuBar) : m_menuBar(menuBar)
{
    for (const QString& title :
         {Tr::tr("&File"), Tr::tr("&Edit"), Tr::tr("&View"), Tr::tr("&Tools"), Tr::tr("&Map"),
          Tr::tr("&Layer"), Tr::tr("&Sight"), Tr::tr("&Paths"), Tr::tr("&Archive"), Tr::tr("Sp&rites"),
          Tr::tr("A&udio"), Tr::tr("Pla&y"), Tr::tr("&Game"), Tr::tr("&Help")})
        m_menus.append(menuBar.addMenu(title));
}

QAction* ActionTable::create(Menu menu, const Action& action)
{
    auto* created = new QAction(icon(action.icon), action.text, m_menuBar.window());
    created->setWhatsThis(action.hint);
    setKeys(*created,
            action.keys.isEmpty() ? QList<QKeySequence>() : QKeySequence::listFromString(action.keys));
    created->setCheckable(action.isChecked != nullptr);
    // In a menu, an icon would take the place of the check mark.
    created->setIconVisibleInMenu(!action.isChecked);
    QObject::connect(created, &QAction::triggered, created,
                     [this, run = action.run, keepsTyping = action.keepsTyping] {
                         if (!keepsTyping)
                             finishTyping();
                         run();
                         refresh();
                     });
    // Its keys then work while its menu is hidden.
    m_menuBar.window()->addAction(created);
    m_entries.push_back(
        {menu, created, action.isEnabled, action.isChecked, created->shortcuts(), action.id, action.needs});
    return created;
}

QList<QAction*> ActionTable::add(Menu menu, const std::vector<Action>& actions, const QString& submenu)
{
    QList<QAction*> created;
    for (const Action& action : actions)
        created.append(create(menu, action));
    QMenu* holder = &this->menu(menu);
    if (!submenu.isEmpty()) {
        const QList<QMenu*> known = holder->findChildren<QMenu*>(Qt::FindDirectChildrenOnly);
        const auto found = std::ranges::find(known, submenu, &QMenu::title);
        holder = found == known.end() ? holder->addMenu(submenu) : *found;
    }
    if (submenu.isEmpty() || !holder->isEmpty())
        holder->addSeparator();
    holder->addActions(created);
    explainDisabledIn(*holder);
    return created;
}

void ActionTable::remove(QAction* action)
{
    std::erase_if(m_entries, [action](const Entry& entry) { return entry.action == action; });
    // It may be the one that is running.
    action->setVisible(false);
    action->deleteLater();
}

QString ActionTable::ownerOf(const QKeySequence& keys) const
{
    const Entry* owner = nullptr;
    for (const Entry& entry : m_entries)
        if (entry.action->shortcuts().contains(keys) && (!owner || entry.action->isEnabled()))
            owner = &entry;
    return owner ? labelOf(*owner) : QString();
}

QAction* ActionTable::withId(const QString& id) const
{
    return std::ranges::find(m_entries, id, &Entry::id)->action;
}

void ActionTable::fill(QMenu& menu, const QStringList& ids)
{
    refresh();
    for (const QString& id : ids)
        if (id.isEmpty())
            menu.addSeparator();
        else
            menu.addAction(withId(id));
}

QString ActionTable::whyNot(const QKeySequence& keys) const
{
    const auto found = std::ranges::find_if(m_entries, [&](const Entry& entry) {
        return !entry.action->statusTip().isEmpty() && entry.action->shortcuts().contains(keys);
    });
    return found == m_entries.end() ? QString() : compose("%1: %2", found->action->iconText(), found->needs);
}

QString ActionTable::labelOf(const Entry& entry) const
{
    return compose("%1: %2", menu(entry.menu).menuAction()->iconText(), entry.action->iconText());
}

void ActionTable::setKeys(QAction& action, const QList<QKeySequence>& keys)
{
    action.setShortcuts(keys);
    const QString tip = compose("<nobr><b>%1</b>&nbsp; %2</nobr>", action.iconText().toHtmlEscaped(),
                                action.shortcut().toString(QKeySequence::NativeText).toHtmlEscaped());
    const QString detail = action.statusTip().isEmpty() ? action.whatsThis() : action.statusTip();
    action.setToolTip(detail.isEmpty() ? tip : tip + "<br>" + detail.toHtmlEscaped());
}

void ActionTable::refresh()
{
    for (const Entry& entry : m_entries) {
        if (entry.isEnabled)
            entry.action->setEnabled(entry.isEnabled());
        if (const QString why = entry.action->isEnabled() ? QString() : entry.needs;
            why != entry.action->statusTip()) {
            entry.action->setStatusTip(why);
            setKeys(*entry.action, entry.action->shortcuts());
        }
        if (entry.isChecked)
            entry.action->setChecked(entry.isChecked());
    }
}

} // namespace tw
