/// Every action of the program, as data. Menus, tool bars, shortcuts and the palette are made from it.
#pragma once

#include "core/editing/documents/Edit.h"
#include "core/vfs/Archive.h"

#include <QAction>
#include <QKeySequence>
#include <QMenu>
#include <QMenuBar>

#include <functional>

namespace tw {

enum class Menu {
    File,
    Edit,
    View,
    Tools,
    Map,
    Layer,
    Sight,
    Paths,
    Archive,
    Sprites,
    Audio,
    Play,
    Game,
    Help
};

struct Action {
    /// Unique, in lower-case words with dashes, such as "save-as". Users' shortcuts are stored under it, so
    /// it stays when the text changes.
    QString id;
    QString text;
    std::function<void()> run = {};
    /// In Qt's portable spelling, with "; " between alternatives.
    QString keys = {};
    QString icon = {};
    /// Without it, the action is always available.
    std::function<bool()> isEnabled = {};
    /// With it, the action is a switch.
    std::function<bool()> isChecked = {};
    /// One sentence, for the tool tip.
    QString hint = {};
    /// What the user is told while it is disabled.
    QString needs = {};
    /// It acts on what is being typed, which other actions commit first.
    bool keepsTyping = false;
};

class ActionTable {
public:
    struct Entry {
        Menu menu;
        QAction* action;
        std::function<bool()> isEnabled;
        std::function<bool()> isChecked;
        QList<QKeySequence> usualKeys;
        QString id;
        QString needs;
    };

    explicit ActionTable(QMenuBar& menuBar);

    /// Adds a group of actions to a menu, or to a submenu of it, under a separator.
    QList<QAction*> add(Menu menu, const std::vector<Action>& actions, const QString& submenu = {});
    /// For one that the caller puts into a menu itself.
    QAction* create(Menu menu, const Action& action);
    void remove(QAction* action);
    QMenu& menu(Menu menu) const { return *m_menus[static_cast<int>(menu)]; }
    const std::vector<Entry>& entries() const { return m_entries; }

    /// It must have been added.
    QAction* withId(const QString& id) const;
    /// Adds the actions with those ids to a context menu; an empty one is a separator.
    void fill(QMenu& menu, const QStringList& ids);
    /// Why a key does nothing; empty where no action has it, or the reason is not known.
    QString whyNot(const QKeySequence& keys) const;
    /// The label of an action that has those keys; empty for none.
    QString ownerOf(const QKeySequence& keys) const;
    /// Such as "File: Save".
    QString labelOf(const Entry& entry) const;
    static void setKeys(QAction& action, const QList<QKeySequence>& keys);
    /// Asks every action whether it is enabled and checked.
    void refresh();

private:
    QMenuBar& m_menuBar;
    QList<QMenu*> m_menus;
    std::vector<Entry> m_entries;
};

} // namespace tw
