#include "widgets/controls/DockTree.h"

#include "widgets/controls/Labels.h"

#include <QKeyEvent>

namespace tw {

DockTree::DockTree(const QString& name, QString hint) : m_hint(std::move(hint))
{
    setAccessibleName(name);
    setHeaderHidden(true);
    setUniformRowHeights(true);
    setFrameShape(QFrame::NoFrame);
    setIndentation(14);
    setIconSize({16, 16});
}

bool DockTree::event(QEvent* event)
{
    const bool isKey = event->type() == QEvent::ShortcutOverride || event->type() == QEvent::KeyPress;
    if (!m_delete || !isKey || static_cast<QKeyEvent*>(event)->key() != Qt::Key_Delete)
        return QTreeView::event(event);
    event->accept();
    if (event->type() == QEvent::KeyPress)
        m_delete->trigger();
    return true;
}

void DockTree::paintEvent(QPaintEvent* event)
{
    QTreeView::paintEvent(event);
    if (!model() || model()->rowCount(rootIndex()) == 0)
        paintHint(*viewport(), m_hint);
}

void DockTree::resizeEvent(QResizeEvent* event)
{
    QTreeView::resizeEvent(event);
    if (event->size().height() != event->oldSize().height() && selectionModel() &&
        selectionModel()->hasSelection())
        scrollTo(currentIndex());
}

void DockTree::onChosen(const std::function<void(int)>& handle)
{
    for (const auto signal : {&QAbstractItemView::clicked, &QAbstractItemView::activated})
        connect(this, signal, this, [handle](const QModelIndex& index) { handle(index.row()); });
}

} // namespace tw
