#include "widgets/controls/RowList.h"

#include "core/base/Text.h"
#include "widgets/controls/Labels.h"

#include <QAbstractItemView>
#include <QAbstractTableModel>
#include <QDockWidget>
#include <QHeaderView>
#include <QItemSelection>
#include <QItemSelectionModel>
#include <QItemSelectionRange>

namespace tw {

class RowList::Model : public QAbstractTableModel {
public:
    Model(int columns, QObject* parent) : QAbstractTableModel(parent), m_columns(columns) {}

    void set(int count, std::function<Row(int)> rowAt)
    {
        m_rowAt = std::move(rowAt);
        if (count == m_count)
            return;
        beginResetModel();
        m_count = count;
        endResetModel();
    }

    int rowCount(const QModelIndex& parent) const override { return parent.isValid() ? 0 : m_count; }
    int columnCount(const QModelIndex& /*parent*/) const override { return m_columns; }

    QVariant data(const QModelIndex& index, int role) const override
    {
        switch (role) {
        case Qt::DisplayRole: return printable(m_rowAt(index.row()).texts.value(index.column()));
        case Qt::ToolTipRole: return plainToolTip(m_rowAt(index.row()).texts.value(index.column()));
        case Qt::DecorationRole:
            return index.column() == 0 && !m_rowAt(index.row()).icon.isNull() ? m_rowAt(index.row()).icon
                                                                              : QVariant();
        default: return {};
        }
    }

private:
    int m_columns;
    int m_count = 0;
    std::function<Row(int)> m_rowAt;
};

RowList::RowList(const QString& name, const QString& hint, int columns)
    : DockTree(name, hint), m_model(new Model(columns, this))
{
    setModel(m_model);
    setRootIsDecorated(false);
    header()->setSectionResizeMode(QHeaderView::Stretch);
}

void RowList::showRows(qsizetype count, std::function<Row(int)> rowAt)
{
    m_model->set(static_cast<int>(count), std::move(rowAt));
    viewport()->update();
}

QList<int> RowList::selectedRows() const
{
    QList<int> rows;
    for (const QItemSelectionRange& range : selectionModel()->selection())
        for (int row = range.top(); row <= range.bottom(); ++row)
            rows.append(row);
    return rows;
}

void RowList::selectRows(const QList<int>& rows)
{
    QItemSelection selection;
    for (qsizetype first = 0, last = 0; first < rows.size(); first = ++last) {
        while (last + 1 < rows.size() && rows[last + 1] == rows[last] + 1)
            ++last;
        selection.append(
            {m_model->index(rows[first], 0), m_model->index(rows[last], m_model->columnCount({}) - 1)});
    }
    selectionModel()->select(selection, QItemSelectionModel::ClearAndSelect);
    if (!rows.isEmpty())
        selectionModel()->setCurrentIndex(m_model->index(rows.last(), 0), QItemSelectionModel::NoUpdate);
}

} // namespace tw
