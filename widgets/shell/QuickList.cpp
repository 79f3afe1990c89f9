#include "widgets/shell/QuickList.h"

#include "core/base/Text.h"
#include "widgets/canvas/ArrowKeys.h"
#include "widgets/controls/DockTree.h"

#include <QAbstractTableModel>
#include <QHeaderView>
#include <QKeyEvent>
#include <QKeySequence>
#include <QLineEdit>
#include <QTimer>
#include <QVBoxLayout>

namespace tw {
namespace {

class MatchingItems : public QAbstractTableModel {
public:
    MatchingItems(QList<QuickItem> items, QObject* parent)
        : QAbstractTableModel(parent), m_items(std::move(items))
    {
    }

    void search(const QString& text)
    {
        const QStringList words = text.split(u' ', Qt::SkipEmptyParts);
        beginResetModel();
        m_found.clear();
        for (const QuickItem& item : m_items)
            if (std::ranges::all_of(words, [&](const QString& word) {
                    return (item.label + u' ' + item.detail).contains(word, Qt::CaseInsensitive);
                }))
                m_found.push_back(&item);
        std::ranges::stable_sort(m_found, {}, [&](const QuickItem* item) {
            return std::pair(!item->isEnabled, !item->name.startsWith(text, Qt::CaseInsensitive));
        });
        endResetModel();
    }

    const QuickItem* itemAt(const QModelIndex& index) const
    {
        return index.isValid() ? m_found[index.row()] : nullptr;
    }
    int rowCount(const QModelIndex& parent) const override
    {
        return parent.isValid() ? 0 : static_cast<int>(m_found.size());
    }
    int columnCount(const QModelIndex& /*parent*/) const override { return 2; }
    Qt::ItemFlags flags(const QModelIndex& index) const override
    {
        return index.isValid() && itemAt(index)->isEnabled ? Qt::ItemIsEnabled | Qt::ItemIsSelectable
                                                           : Qt::NoItemFlags;
    }

    QVariant data(const QModelIndex& index, int role) const override
    {
        if (role == Qt::TextAlignmentRole && index.column() == 1)
            return static_cast<int>(Qt::AlignRight | Qt::AlignVCenter);
        return role == Qt::DisplayRole
                   ? printable(index.column() == 0 ? itemAt(index)->label : itemAt(index)->detail)
                   : QVariant();
    }

private:
    const QList<QuickItem> m_items;
    std::vector<const QuickItem*> m_found;
};

class QuickList : public QFrame {
public:
    QuickList(QWidget& window, const QString& prompt, QList<QuickItem> items)
        : QFrame(&window, Qt::Popup), m_model(new MatchingItems(std::move(items), this))
    {
        setObjectName("palette");
        setAttribute(Qt::WA_DeleteOnClose);
        auto* search = new QLineEdit;
        search->setPlaceholderText(prompt);
        search->setAccessibleName(prompt);
        m_list->setModel(m_model);
        m_list->setRootIsDecorated(false);
        m_list->setFocusPolicy(Qt::NoFocus);
        m_list->header()->setStretchLastSection(false);
        m_list->header()->setSectionResizeMode(0, QHeaderView::Stretch);
        m_list->header()->setSectionResizeMode(1, QHeaderView::ResizeToContents);
        auto* layout = new QVBoxLayout(this);
        layout->addWidget(search);
        layout->addWidget(m_list);
        connect(search, &QLineEdit::textChanged, this, &QuickList::showMatches);
        connect(search, &QLineEdit::returnPressed, this, [this] { choose(m_list->currentIndex()); });
        connect(m_list, &QTreeView::clicked, this, &QuickList::choose);
        showMatches({});
        resize(520, 400);
        move(window.mapToGlobal(QPoint((window.width() - width()) / 2, 70)));
        search->setFocus();
    }

protected:
    void keyPressEvent(QKeyEvent* event) override
    {
        const int step = arrowStep(event->key()).y;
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
        if (const QuickItem* item = m_model->itemAt(index); item && item->isEnabled) {
            QTimer::singleShot(0, parent(), item->run);
            close();
        }
    }

    MatchingItems* m_model;
    DockTree* m_list = new DockTree(Tr::tr("Matches"), Tr::tr("Nothing has this name."));
};

} // namespace

void showQuickList(QWidget& window, const QString& prompt, QList<QuickItem> items)
{
    (new QuickList(window, prompt, std::move(items)))->show();
}

void showCommandPalette(QWidget& window, const ActionTable& actions)
{
    std::vector<ActionTable::Entry> entries = actions.entries();
    std::ranges::stable_sort(entries, {}, &ActionTable::Entry::menu);
    QList<QuickItem> items;
    for (const ActionTable::Entry& entry : entries)
        items.append({entry.action->iconText(), actions.labelOf(entry),
                      entry.action->shortcut().toString(QKeySequence::NativeText), entry.action->isEnabled(),
                      [action = entry.action] { action->trigger(); }});
    showQuickList(window, Tr::tr("Type the name of an action"), items);
}

} // namespace tw
