/// The attributes and custom properties of what is being inspected, as a tree of names and values.
#pragma once

#include "core/editing/edits/PropertyRows.h"
#include "widgets/shell/Shell.h"

#include <QAbstractItemModel>

namespace tw {

class PropertyModel : public QAbstractItemModel {
public:
    enum Column { Name, Value };

    using Row = PropertyRow;

    PropertyModel(Shell& shell, QObject* parent) : QAbstractItemModel(parent), m_shell(shell) {}

    /// Reads the subject again. While its rows stay the same, so do the view's selection and open editor.
    void refresh();
    const Row& rowAt(const QModelIndex& index) const { return m_rows[index.internalId()]; }

    /// Adds to the class or list at `holder` if that is one, and otherwise to the subject. Returns the new
    /// row.
    QModelIndex add(const QModelIndex& holder, const Property& property);
    /// Of the custom properties among them, as one step.
    void remove(const QModelIndexList& indexes);

    QModelIndex index(int row, int column, const QModelIndex& parent) const override;
    QModelIndex parent(const QModelIndex& index) const override;
    int rowCount(const QModelIndex& parent) const override;
    int columnCount(const QModelIndex& /*parent*/) const override { return 2; }
    QVariant data(const QModelIndex& index, int role) const override;
    bool setData(const QModelIndex& index, const QVariant& value, int role) override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;
    Qt::ItemFlags flags(const QModelIndex& index) const override;

private:
    bool isMixed(const Row& row) const { return m_mixed.holdFor(row); }
    QVariant valueData(const Row& row, int role) const;
    /// As one step of the history.
    bool change(const QString& name, const std::function<Status(Map&)>& change);

    Shell& m_shell;
    const MapEditor* m_editor = nullptr;
    PropertyOwner m_owner;
    std::vector<Row> m_rows;
    QList<int> m_top;
    Differences m_mixed;
};

} // namespace tw
