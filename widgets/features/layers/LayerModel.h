/// The layers of a map as a tree, topmost first, with columns for the name, the eye and the lock.
#pragma once

#include "core/editing/tools/MapEditor.h"

#include <QAbstractItemModel>

namespace tw {

QString iconNameOf(LayerKind kind);

class LayerModel : public QAbstractItemModel {
public:
    enum Column { Name, Eye, Lock, ColumnCount };

    using QAbstractItemModel::QAbstractItemModel;

    void setEditor(MapEditor* editor);
    void follow(const ChangeSet& changes);
    /// Switches the eye or the lock.
    void toggle(const QModelIndex& index);

    static LayerId idOf(const QModelIndex& index) { return static_cast<LayerId>(index.internalId()); }
    QModelIndex indexOf(LayerId id, int column = Name) const;

    QModelIndex index(int row, int column, const QModelIndex& parent) const override;
    QModelIndex parent(const QModelIndex& index) const override;
    int rowCount(const QModelIndex& parent) const override;
    int columnCount(const QModelIndex& /*parent*/) const override { return ColumnCount; }
    QVariant data(const QModelIndex& index, int role) const override;
    bool setData(const QModelIndex& index, const QVariant& value, int role) override;
    Qt::ItemFlags flags(const QModelIndex& index) const override;

    Qt::DropActions supportedDropActions() const override { return Qt::MoveAction; }
    QStringList mimeTypes() const override;
    QMimeData* mimeData(const QModelIndexList& indexes) const override;
    bool dropMimeData(const QMimeData* data, Qt::DropAction action, int row, int column,
                      const QModelIndex& parent) override;

private:
    MapEditor* m_editor = nullptr;
    /// The version that the view knows of.
    Map m_map;
};

} // namespace tw
