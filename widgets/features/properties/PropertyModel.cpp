#include "widgets/features/properties/PropertyModel.h"

#include "core/vfs/Paths.h"
#include "widgets/controls/Labels.h"
#include "widgets/shell/ObjectMenu.h"

#include <QGuiApplication>

namespace tw {

using Type = Property::Type;

void PropertyModel::refresh()
{
    const MapEditor* editor = m_shell.inspection().editor();
    // A tileset that is missing has nothing to show.
    if (editor && !editor->inspected().existsIn(editor->map()))
        editor = nullptr;
    const PropertyOwner owner = editor ? editor->inspected() : PropertyOwner();
    const Differences oldMixed =
        std::exchange(m_mixed, editor ? Differences::among(editor->map(), editor->owners()) : Differences());
    PropertyRows tree =
        editor ? PropertyRows::of(editor->map(), owner, editor->hiddenAttributes(), m_mixed.ofOthers)
               : PropertyRows();
    if (owner.kind == PropertyOwner::Kind::Object && !editor->titleOfObjects().isEmpty())
        tree.rows.front().attribute.label = editor->titleOfObjects();
    if (const qsizetype others = editor ? editor->owners().size() - 1 : 0; others > 0) {
        QString& heading = tree.rows.front().attribute.label;
        heading = owner.kind == PropertyOwner::Kind::Tile
                      ? compose(Tr::tr("%n tiles of %1", nullptr, others + 1),
                                printable(editor->map().tilesets[owner.id].name()))
                      : compose(Tr::tr("%1, and %2 more"), heading, others);
    }

    const bool keepsShape =
        editor == m_editor && owner == m_owner &&
        std::ranges::equal(tree.rows, m_rows, [](const Row& a, const Row& b) {
            return a.parent == b.parent && a.isHeading == b.isHeading && a.attribute.type == b.attribute.type;
        });
    if (!keepsShape)
        beginResetModel();
    const std::vector<Row> old = std::exchange(m_rows, std::move(tree.rows));
    m_top = tree.top;
    m_editor = editor;
    m_owner = owner;
    if (!keepsShape) {
        endResetModel();
        return;
    }
    for (std::size_t i = 0; i < m_rows.size(); ++i)
        if (m_mixed != oldMixed || m_rows[i].attribute.value != old[i].attribute.value ||
            m_rows[i].attribute.label != old[i].attribute.label || m_rows[i].path != old[i].path)
            emit dataChanged(createIndex(m_rows[i].position, Name, i),
                             createIndex(m_rows[i].position, Value, i));
}

bool PropertyModel::change(const QString& name, const std::function<Status(Map&)>& change)
{
    return m_shell.check(m_shell.inspection().editor()->document().tryChange(name, change));
}

QModelIndex PropertyModel::add(const QModelIndex& holder, const Property& property)
{
    Result<QList<int>> path = QList<int>();
    change(Tr::tr("Add Property"), [&, outer = holder.isValid() ? rowAt(holder) : Row()](Map& map) {
        path = addPropertyRow(map, m_editor->owners(), outer, property);
        return path ? Status(Done{}) : path.problem();
    });
    const auto row = path && !path->isEmpty() ? std::ranges::find(m_rows, *path, &Row::path) : m_rows.end();
    return row == m_rows.end() ? QModelIndex() : createIndex(row->position, Value, row - m_rows.begin());
}

void PropertyModel::remove(const QModelIndexList& indexes)
{
    std::vector<Row> rows;
    for (const QModelIndex& index : indexes)
        if (!rowAt(index).path.isEmpty())
            rows.push_back(rowAt(index));
    // From the last one back, so that the items of a list keep their numbers.
    std::ranges::sort(rows, std::greater(), &Row::path);
    change(Tr::tr("Remove Property"), [&](Map& map) {
        Status status = Done{};
        for (const Row& row : rows)
            status = status ? removePropertyRow(map, m_editor->owners(), row) : status;
        return status;
    });
}

QVariant PropertyModel::headerData(int section, Qt::Orientation /*orientation*/, int role) const
{
    return role != Qt::DisplayRole ? QVariant() : section == Name ? Tr::tr("Name") : Tr::tr("Value");
}

bool PropertyModel::setData(const QModelIndex& index, const QVariant& value, int role)
{
    // A copy, since changing the map replaces the rows.
    const Row row = rowAt(index);
    if (!m_editor || m_shell.inspection().editor() != m_editor || !m_owner.existsIn(m_editor->map()))
        return false;
    if (index.column() == Name)
        return value != row.attribute.label && !value.toString().isEmpty() &&
               change(Tr::tr("Rename Property"), [&](Map& map) {
                   return renamePropertyRow(map, m_editor->owners(), row, value.toString());
               });
    const QString typed =
        role == Qt::CheckStateRole ? (value.toInt() == Qt::Checked ? "true" : "false") : value.toString();
    if (typed == row.attribute.value && !isMixed(row))
        return false;
    const Result<QString> parsed = row.attribute.type == Type::File
                                       ? resolveReference(m_shell.currentFolder(), typed)
                                       : parseValue(row.attribute.type, typed);
    const bool cutsAnew =
        m_owner.kind == PropertyOwner::Kind::Tileset &&
        QStringList{"tile-width", "tile-height", "margin", "spacing"}.contains(row.attribute.id);
    if (cutsAnew)
        m_shell.notify(Tr::tr("The image is cut anew, so maps, properties and shapes may now have other "
                              "tiles. Undo takes it back."),
                       true);
    return m_shell.check(parsed) &&
           change(compose(Tr::tr("Change %1"), printable(row.attribute.label)),
                  [&](Map& map) { return setPropertyRow(map, m_editor->owners(), row, *parsed); });
}

QModelIndex PropertyModel::index(int row, int column, const QModelIndex& parent) const
{
    return hasIndex(row, column, parent)
               ? createIndex(row, column, (parent.isValid() ? rowAt(parent).children : m_top)[row])
               : QModelIndex();
}

QModelIndex PropertyModel::parent(const QModelIndex& index) const
{
    const int parent = index.isValid() ? rowAt(index).parent : -1;
    return parent < 0 ? QModelIndex() : createIndex(m_rows[parent].position, Name, parent);
}

int PropertyModel::rowCount(const QModelIndex& parent) const
{
    return parent.column() > Name
               ? 0
               : static_cast<int>((parent.isValid() ? rowAt(parent).children : m_top).size());
}

QVariant PropertyModel::data(const QModelIndex& index, int role) const
{
    if (!index.isValid())
        return {};
    const Row& row = rowAt(index);
    const QPalette palette = QGuiApplication::palette();
    if (role == Qt::FontRole && (row.isHeading || row.isInherited())) {
        QFont font;
        font.setBold(row.isHeading);
        font.setItalic(!row.isHeading);
        return font;
    }
    if (role == Qt::BackgroundRole && row.isHeading)
        return palette.alternateBase();
    if (role == Qt::ForegroundRole && !row.isHeading) {
        const bool isOwnValue = index.column() == Value && !row.isInherited() && !row.hasMembers() &&
                                (row.attribute.set || !row.path.isEmpty());
        return palette.color(isOwnValue ? QPalette::Text : QPalette::PlaceholderText);
    }
    if (index.column() == Value)
        return valueData(row, role);
    if (role == Qt::ToolTipRole)
        return plainToolTip(row.typeName.isEmpty()
                                ? row.attribute.label
                                : compose(Tr::tr("%1 (%2)"), row.attribute.label, row.typeName));
    return role == Qt::DisplayRole || role == Qt::EditRole ? row.attribute.label : QVariant();
}

QVariant PropertyModel::valueData(const Row& row, int role) const
{
    const Attribute& attribute = row.attribute;
    if (role == Qt::DisplayRole && isMixed(row) && !row.hasMembers())
        return Tr::tr("(differs)");
    if (attribute.type == Type::Bool)
        return role == Qt::CheckStateRole
                   ? QVariant(attribute.value == "true" || attribute.value == "1" ? Qt::Checked
                                                                                  : Qt::Unchecked)
                   : QVariant();
    switch (role) {
    case Qt::EditRole: return attribute.value;
    case Qt::ToolTipRole: return plainToolTip(attribute.value);
    case Qt::DecorationRole:
        return attribute.type == Type::Color && parseColor(attribute.value).isValid()
                   ? parseColor(attribute.value)
                   : QVariant();
    case Qt::DisplayRole:
        if (row.hasMembers())
            return row.typeName;
        if (row.enumeration && !row.enumeration->chosenIn(attribute.value).isEmpty())
            return row.enumeration->chosenIn(attribute.value).join(", ");
        if (const MapObject* object =
                attribute.type == Type::Object && m_shell.inspection().editor() == m_editor
                    ? m_editor->map().object(attribute.value.toInt())
                    : nullptr)
            return titleOfObject(m_editor->map(), *object);
        return attribute.type == Type::File ? fileNameOf(attribute.value) : attribute.value.left(1000);
    default: return {};
    }
}

Qt::ItemFlags PropertyModel::flags(const QModelIndex& index) const
{
    if (!index.isValid())
        return {};
    const Row& row = rowAt(index);
    const Qt::ItemFlags plain = row.isHeading ? Qt::ItemIsEnabled : Qt::ItemIsEnabled | Qt::ItemIsSelectable;
    if (index.column() == Name) {
        const bool isItem = row.parent >= 0 && m_rows[row.parent].attribute.type == Type::List;
        return row.path.isEmpty() || isItem ? plain : plain | Qt::ItemIsEditable;
    }
    if (row.hasMembers() || (!row.attribute.set && row.path.isEmpty() && !row.isInherited()))
        return plain;
    return plain | (row.attribute.type == Type::Bool ? Qt::ItemIsUserCheckable : Qt::ItemIsEditable);
}

} // namespace tw
