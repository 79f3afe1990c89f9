#include "widgets/features/view/Shortcuts.h"

#include "widgets/controls/Dialogs.h"
#include "widgets/controls/InputFields.h"
#include "widgets/controls/RowList.h"
#include "widgets/shell/SettingsUpgrade.h"

#include <QHBoxLayout>
#include <QItemSelectionModel>
#include <QKeySequence>
#include <QKeySequenceEdit>
#include <QPushButton>

namespace tw {
namespace {

class ShortcutsDialog : public FormDialog {
public:
    explicit ShortcutsDialog(Shell& shell)
        : FormDialog(shell, Tr::tr("Shortcuts"), Tr::tr("Save")), m_shell(shell),
          m_entries(shell.actions().entries())
    {
        std::ranges::stable_sort(m_entries, {}, &ActionTable::Entry::menu);
        for (const ActionTable::Entry& entry : m_entries)
            m_keys.append(entry.action->shortcuts());
        auto* clear = new QPushButton(Tr::tr("None"));
        auto* reset = new QPushButton(Tr::tr("Usual"));
        auto* row = new QHBoxLayout;
        for (QWidget* widget : std::initializer_list<QWidget*>{m_edit, clear, reset})
            row->addWidget(widget);
        m_edit->setAccessibleName(Tr::tr("Keys"));
        m_list->setMinimumSize(560, 360);
        form().addRow(m_search);
        form().addRow(m_list);
        form().addRow(Tr::tr("Keys"), row);
        connect(m_search, &QLineEdit::textChanged, this, &ShortcutsDialog::filter);
        connect(m_list->selectionModel(), &QItemSelectionModel::currentChanged, this,
                &ShortcutsDialog::present);
        connect(m_edit, &QKeySequenceEdit::keySequenceChanged, this, [this](const QKeySequence& keys) {
            if (!keys.isEmpty())
                assign({QKeySequence(keys[0])});
        });
        connect(clear, &QPushButton::clicked, this, [this] { assign({}); });
        connect(reset, &QPushButton::clicked, this,
                [this] { assign(current() < 0 ? QList<QKeySequence>() : m_entries[current()].usualKeys); });
        filter();
    }

    void save()
    {
        for (std::size_t i = 0; i < m_entries.size(); ++i) {
            const QList<QKeySequence>& keys = m_keys[static_cast<int>(i)];
            m_shell.actions().setKeys(*m_entries[i].action, keys);
            if (keys == m_entries[i].usualKeys)
                m_shell.settings().remove(shortcutSetting(m_entries[i].id));
            else
                m_shell.settings().setValue(shortcutSetting(m_entries[i].id),
                                            QKeySequence::listToString(keys));
        }
    }

private:
    int current() const { return m_rows.value(m_list->currentIndex().row(), -1); }

    void filter()
    {
        m_rows.clear();
        for (int i = 0; i < m_keys.size(); ++i)
            if (m_shell.actions().labelOf(m_entries[i]).contains(m_search->text(), Qt::CaseInsensitive))
                m_rows.append(i);
        m_list->showRows(m_rows.size(), [this](int row) {
            return RowList::Row{{m_shell.actions().labelOf(m_entries[m_rows[row]]),
                                 QKeySequence::listToString(m_keys[m_rows[row]], QKeySequence::NativeText)}};
        });
        if (!m_rows.isEmpty())
            m_list->selectRows({0});
        present();
    }

    void assign(const QList<QKeySequence>& keys)
    {
        if (current() >= 0)
            m_keys[current()] = keys;
        m_list->viewport()->update();
        present();
    }

    void present()
    {
        const QKeySequence keys = m_keys.value(current()).value(0);
        const QSignalBlocker blocker(m_edit);
        m_edit->setKeySequence(keys);
        QStringList others;
        for (int i = 0; i < m_keys.size(); ++i)
            if (i != current() && m_keys[i].contains(keys))
                others.append(m_entries[i].action->iconText());
        setNote(others.isEmpty() ? Tr::tr("Choose an action, click the field, and press its keys.")
                                 : compose(Tr::tr("These keys also belong to: %1. Where two of them are "
                                                  "available at once, neither runs."),
                                           others.join(", ")),
                false);
    }

    Shell& m_shell;
    std::vector<ActionTable::Entry> m_entries;
    QList<QList<QKeySequence>> m_keys;
    QList<int> m_rows;
    QLineEdit* m_search = searchBox(Tr::tr("Type the name of an action"));
    RowList* m_list = new RowList(Tr::tr("Actions"), {}, 2);
    QKeySequenceEdit* m_edit = new QKeySequenceEdit;
};

} // namespace

void installShortcuts(Shell& shell)
{
    shell.actions().add(Menu::Edit, {{.id = "shortcuts", .text = Tr::tr("Shortcuts…"), .run = [&shell] {
                                          if (ShortcutsDialog dialog(shell);
                                              dialog.exec() == QDialog::Accepted)
                                              dialog.save();
                                      }}});
    upgradeSettings(shell.settings(), shell.actions());
    for (const ActionTable::Entry& entry : shell.actions().entries())
        if (const QVariant chosen = shell.settings().value(shortcutSetting(entry.id)); chosen.isValid())
            shell.actions().setKeys(*entry.action, chosen.toString().isEmpty()
                                                       ? QList<QKeySequence>()
                                                       : QKeySequence::listFromString(chosen.toString()));
}

} // namespace tw
