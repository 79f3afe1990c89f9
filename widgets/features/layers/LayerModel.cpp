#include "widgets/features/layers/LayerModel.h"

#include "core/editing/edits/LayerEdits.h"
#include "widgets/controls/Icons.h"

#include <QGuiApplication>
#include <QMimeData>
#include <QPalette>

namespace tw {

QString iconNameOf(LayerKind kind)
{
    constexpr std::array names{"grid-3x3-gap", "geo-alt", "image", "folder"};
    return names[static_cast<std::size_t>(kind)];
}

void LayerModel::setEditor(MapEditor* editor)
{
    beginResetModel();
    m_editor = editor;
    m_map = editor ? editor->map() : Map();
    endResetModel();
}

void LayerModel::follow(const ChangeSet& changes)
{
    if (changes.layerTree) {
        setEditor(m_editor);
    } else if (!changes.layerSettings.isEmpty()) {
        m_map = m_editor->map();
        // A group's eye also changes how its children look.
        forEachLayer(m_map.layers, [this](const Layer& layer) {
            emit dataChanged(indexOf(layer.id), indexOf(layer.id, Lock));
        });
    }
}

void LayerModel::toggle(const QModelIndex& index)
{
    const bool isEye = index.column() == Eye;
    const Layer& layer = *m_map.layer(idOf(index));
    const QString name = isEye ? (layer.visible ? Tr::tr("Hide Layer") : Tr::tr("Show Layer"))
                               : (layer.locked ? Tr::tr("Unlock Layer") : Tr::tr("Lock Layer"));
    m_editor->document().change(name, [&](Map& map) {
        bool& flag = isEye ? map.layer(idOf(index))->visible : map.layer(idOf(index))->locked;
        flag = !flag;
    });
}

QModelIndex LayerModel::indexOf(LayerId id, int column) const
{
    if (!m_map.layer(id))
        return {};
    const LayerPlace place = placeOf(m_map, id);
    return createIndex(static_cast<int>(childrenOf(m_map, place.parent).size()) - 1 - place.index, column,
                       id);
}

QModelIndex LayerModel::index(int row, int column, const QModelIndex& parent) const
{
    return hasIndex(row, column, parent)
               ? createIndex(row, column, childrenOf(m_map, idOf(parent)).rbegin()[row].id)
               : QModelIndex();
}

QModelIndex LayerModel::parent(const QModelIndex& index) const
{
    return index.isValid() ? indexOf(placeOf(m_map, idOf(index)).parent) : QModelIndex();
}

int LayerModel::rowCount(const QModelIndex& parent) const
{
    return parent.column() > Name ? 0 : static_cast<int>(childrenOf(m_map, idOf(parent)).size());
}

QVariant LayerModel::data(const QModelIndex& index, int role) const
{
    const Layer* layer = m_map.layer(idOf(index));
    if (!layer)
        return {};
    if (index.column() == Name) {
        if (role == Qt::DisplayRole || role == Qt::EditRole)
            return layer->name;
        if (role == Qt::ForegroundRole && !m_map.effectOn(layer->id).visible)
            return QGuiApplication::palette().color(QPalette::PlaceholderText);
        return role == Qt::DecorationRole ? icon(iconNameOf(layer->kind)) : QVariant();
    }
    const bool isEye = index.column() == Eye;
    if (role == Qt::DecorationRole)
        return isEye ? (layer->visible ? icon("eye") : faintIcon("eye-slash"))
                     : (layer->locked ? icon("lock-fill") : faintIcon("unlock"));
    if (role == Qt::ToolTipRole || role == Qt::AccessibleTextRole)
        return isEye ? (layer->visible ? Tr::tr("Visible") : Tr::tr("Hidden"))
                     : (layer->locked ? Tr::tr("Locked") : Tr::tr("Not locked"));
    return {};
}

bool LayerModel::setData(const QModelIndex& index, const QVariant& value, int /*role*/)
{
    m_editor->document().change(Tr::tr("Rename Layer"),
                                [&](Map& map) { map.layer(idOf(index))->name = value.toString(); });
    return true;
}

Qt::ItemFlags LayerModel::flags(const QModelIndex& index) const
{
    const Layer* layer = m_map.layer(idOf(index));
    if (!layer)
        return Qt::ItemIsDropEnabled;
    Qt::ItemFlags flags = Qt::ItemIsEnabled | Qt::ItemIsSelectable | Qt::ItemIsDragEnabled;
    flags.setFlag(Qt::ItemIsEditable, index.column() == Name);
    flags.setFlag(Qt::ItemIsDropEnabled, layer->kind == LayerKind::Group);
    return flags;
}

QStringList LayerModel::mimeTypes() const
{
    return {"application/x-tilewright-layers"};
}

QMimeData* LayerModel::mimeData(const QModelIndexList& indexes) const
{
    QByteArrayList ids;
    for (const QModelIndex& index : indexes)
        ids.append(QByteArray::number(idOf(index)));
    auto* data = new QMimeData;
    data->setData(mimeTypes().first(), ids.join(' '));
    return data;
}

bool LayerModel::dropMimeData(const QMimeData* data, Qt::DropAction /*action*/, int row, int /*column*/,
                              const QModelIndex& parent)
{
    QList<LayerId> ids;
    for (const QByteArray& id : data->data(mimeTypes().first()).split(' '))
        ids.append(id.toInt());
    const int count = rowCount(parent.siblingAtColumn(Name));
    const LayerPlace place{idOf(parent), row >= 0 ? count - row : parent.isValid() ? count : 0};
    // Later, since the view still uses its indexes when the drop returns.
    QMetaObject::invokeMethod(
        m_editor,
        [editor = m_editor, ids, place] {
            editor->document().change(Tr::tr("Move Layers"), [&](Map& map) { moveLayers(map, ids, place); });
        },
        Qt::QueuedConnection);
    return false;
}

} // namespace tw
