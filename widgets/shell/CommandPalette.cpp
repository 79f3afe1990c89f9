#include "widgets/shell/CommandPalette.h"

#include "core/base/Text.h"

#include <QBoxLayout>
#include <QHeaderView>
#include <QKeyEvent>
#include <QLineEdit>
#include <QTreeView>

namespace tw {
namespace {

class MatchingActions : public QAbstractTableModel {
public:
    MatchingActions(const ActionTable& table, QObject* parent) : QAbstractTableModel(parent), m_table(table)
    {
    }

    void search(const QString& text)
    {
        const QStringList words = text.split(u' ', Qt::SkipEmptyParts);
        beginResetModel();
        m_found.clear();
        for (const ActionTable::Entry& entry : m_table.entries()) {
            const QString label = labelOf(entry);
            if (std::ranges::all_of(
                    words, [&](const QString& word) { return label.contains(word, Qt::CaseInsensitive); }))
                m_found.push_back(&entry);
        }
        std::ranges::stable_sort(m_found, {}, [&](const ActionTable::Entry* entry) {
            return std::tuple(!entry->action->isEnabled(),
                              !entry->action->iconText().startsWith(text, Qt::CaseInsensitive), entry->menu);
        });
        endResetModel();
    }

    QAction* actionAt(const QModelIndex& index) const
    {
        return index.isValid() ? m_found[index.row()]->action : nullptr;
    }
    int rowCount(const QModelIndex& parent) const override
    {
        return parent.isValid() ? 0 : static_cast<int>(m_found.size());
    }
    int columnCount(const QModelIndex& /*parent*/) const override { return 2; }
    Qt::ItemFlags flags(const QModelIndex& index) const override
    {
        return index.isValid() && actionAt(index)->isEnabled() ? Qt::ItemIsEnabled | Qt::ItemIsSelectable
                                                               : Qt::NoItemFlags;
    }

    QVariant data(const QModelIndex& index, int role) const override
    {
        if (role == Qt::TextAlignmentRole && index.column() == 1)
            return static_cast<int>(Qt::AlignRight | Qt::AlignVCenter);
        if (role != Qt::DisplayRole)
            return {};
        return index.column() == 0 ? labelOf(*m_found[index.row()])
                                   : actionAt(index)->shortcut().toString(QKeySequence::NativeText);
    }

private:
    QString labelOf(const ActionTable::Entry& entry) const
    {
        return compose(Tr::tr("%1: %2"), m_table.menu(entry.menu).menuAction()->iconText(),
                       entry.action->iconText());
    }

    const ActionTable& m_table;
    std::vector<const ActionTable::Entry*> m_found;
};

class CommandPalette : public QFrame {
public:
    CommandPalette(QWidget& window, const ActionTable& actions)
        : QFrame(&window, Qt::Popup), m_model(new MatchingActions(actions, this)), m_list(new QTreeView)
    {
        setObjectName("palette");
        setAttribute(Qt::WA_DeleteOnClose);
        auto* search = new QLineEdit;
        search->setPlaceholderText(Tr::tr("Type the name of an action"));
        m_list->setModel(m_model);
        m_list->setHeaderHidden(true);
        m_list->setRootIsDecorated(false);
        m_list->setFocusPolicy(Qt::NoFocus);
        m_list->header()->setStretchLastSection(false);
        m_list->header()->setSectionResizeMode(0, QHeaderView::Stretch);
        m_list->header()->setSectionResizeMode(1, QHeaderView::ResizeToContents);
        auto* layout = new QVBoxLayout(this);
        layout->addWidget(search);
        layout->addWidget(m_list);

        connect(search, &QLineEdit::textChanged, this, &CommandPalette::showMatches);
        connect(search, &QLineEdit::returnPressed, this, [this] { choose(m_list->currentIndex()); });
        connect(m_list, &QTreeView::clicked, this, &CommandPalette::choose);
        showMatches({});
        resize(520, 400);
        move(window.mapToGlobal(QPoint((window.width() - width()) / 2, 70)));
        search->setFocus();
    }

protected:
    void keyPressEvent(QKeyEvent* event) override
    {
        const int step = event->key() == Qt::Key_Down ? 1 : event->key() == Qt::Key_Up ? -1 : 0;
        const QModelIndex next = m_model->index(m_list->currentIndex().row() + step, 0);
        if (step == 0)
            QFrame::keyPressEvent(event);
        else if (next.isValid())
            m_list->setCurrentIndex(next);
    }

private:
    void showMatches(const QString& text)
    {
        m_model->search(text);
        m_list->setCurrentIndex(m_model->index(0, 0));
    }

    void choose(const QModelIndex& index)
    {
        if (QAction* action = m_model->actionAt(index); action && action->isEnabled()) {
            close();
            QMetaObject::invokeMethod(action, &QAction::trigger, Qt::QueuedConnection);
        }
    }

    MatchingActions* m_model;
    QTreeView* m_list;
};

} // namespace

void showCommandPalette(QWidget& window, const ActionTable& actions)
{
    (new CommandPalette(window, actions))->show();
}

} // namespace tw
