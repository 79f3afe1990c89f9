#include "widgets/features/properties/PropertyModel.h"

#include "core/vfs/Paths.h"
#include "widgets/shell/Parts.h"

#include <QGuiApplication>

namespace tw {
namespace {

using Row = PropertyModel::Row;
using Type = Property::Type;

struct RowTree {
    std::vector<Row> rows;
    QList<int> top;

    int add(Row row, int parent = -1)
    {
        const int number = static_cast<int>(rows.size());
        QList<int>& siblings = parent < 0 ? top : rows[parent].children;
        row.parent = parent;
        row.position = static_cast<int>(siblings.size());
        siblings.append(number);
        rows.push_back(std::move(row));
        return number;
    }

    void addProperties(const Properties& properties, const QList<int>& path, int parent)
    {
        for (int i = 0; i < std::ssize(properties); ++i) {
            const Property& property = properties[i];
            const bool isItem = parent >= 0 && rows[parent].attribute.type == Type::List;
            const Attribute shown{isItem ? toText(i + 1) : property.name, property.type(), property.value};
            const QString typeName = property.customType.isEmpty() ? property.typeName : property.customType;
            addProperties(property.members, path + QList{i},
                          add({.attribute = shown, .path = path + QList{i}, .typeName = typeName}, parent));
        }
    }
};

RowTree rowsOf(const Map& map, Subject subject)
{
    RowTree tree;
    tree.add({{subject.title(map), Type::Unknown, {}}, true});
    for (const Attribute& attribute : attributesOf(map, subject))
        tree.add({attribute});
    tree.add({{Tr::tr("Custom properties"), Type::Unknown, {}}, true});
    tree.addProperties(propertiesOf(map, subject), {}, -1);
    for (const Property& property : inheritedPropertiesOf(map, subject))
        tree.add({.attribute = {property.name, property.type(), property.value},
                  .inherited = property,
                  .typeName = property.typeName});
    return tree;
}

bool hasMembers(const Row& row)
{
    return row.attribute.type == Type::Class || row.attribute.type == Type::List;
}

Problem nameIsTaken(const QString& name)
{
    return {{}, compose(Tr::tr("There is already a property \"%1\"."), name)};
}

} // namespace

void PropertyModel::refresh()
{
    const MapEditor* editor = m_shell.editor();
    const Subject subject = editor ? editor->subject() : Subject();
    RowTree tree = editor ? rowsOf(editor->map(), subject) : RowTree();
    if (editor && subject.kind == Subject::Kind::Object && editor->selectedObjects().size() > 1) {
        QString& heading = tree.rows.front().attribute.label;
        heading = compose(Tr::tr("%1 only, of %2 selected"), heading, editor->selectedObjects().size());
    }
    const bool keepsShape =
        editor == m_editor && subject == m_subject &&
        std::ranges::equal(tree.rows, m_rows, [](const Row& a, const Row& b) {
            return a.parent == b.parent && a.isHeading == b.isHeading && a.attribute.type == b.attribute.type;
        });
    if (!keepsShape)
        beginResetModel();
    const std::vector<Row> old = std::exchange(m_rows, std::move(tree.rows));
    m_top = tree.top;
    m_editor = editor;
    m_subject = subject;
    if (!keepsShape) {
        endResetModel();
        return;
    }
    for (std::size_t i = 0; i < m_rows.size(); ++i)
        if (m_rows[i].attribute.value != old[i].attribute.value ||
            m_rows[i].attribute.label != old[i].attribute.label || m_rows[i].path != old[i].path)
            emit dataChanged(createIndex(m_rows[i].position, Name, i),
                             createIndex(m_rows[i].position, Value, i));
}

bool PropertyModel::changeSiblings(const QString& name, const QList<int>& path,
                                   const std::function<Status(Properties&)>& change)
{
    return m_shell.check(m_shell.editor()->document().tryChange(name, [&](Map& map) {
        Status status = Done{};
        changeProperties(map, m_subject, [&](Properties& properties) {
            Properties* siblings = &properties;
            for (const int step : path.mid(0, path.size() - 1))
                siblings = &(*siblings)[step].members;
            status = change(*siblings);
        });
        return status;
    }));
}

QModelIndex PropertyModel::add(const QModelIndex& holder, const QString& name, Type type)
{
    const bool isNested = holder.isValid() && hasMembers(rowAt(holder)) && !rowAt(holder).path.isEmpty();
    const bool isItem = isNested && rowAt(holder).attribute.type == Type::List;
    QList<int> path = (isNested ? rowAt(holder).path : QList<int>()) + QList{0};
    const bool isAdded = changeSiblings(Tr::tr("Add Property"), path, [&](Properties& siblings) -> Status {
        if (!isItem && findProperty(siblings, name))
            return nameIsTaken(name);
        if (isItem)
            siblings.push_back(Property::make({}, type));
        else
            putProperty(siblings, Property::make(name, type));
        path.last() =
            static_cast<int>((isItem ? &siblings.back() : findProperty(siblings, name)) - siblings.data());
        return Done{};
    });
    const auto row = std::ranges::find(m_rows, path, &Row::path);
    return isAdded && row != m_rows.end() ? createIndex(row->position, Value, row - m_rows.begin())
                                          : QModelIndex();
}

void PropertyModel::remove(const QModelIndex& index)
{
    const QList<int> path = rowAt(index).path;
    changeSiblings(Tr::tr("Remove Property"), path, [&](Properties& siblings) -> Status {
        siblings.erase(siblings.begin() + path.last());
        return Done{};
    });
}

bool PropertyModel::rename(const Row& row, const QString& name)
{
    return name != row.attribute.label && !name.isEmpty() &&
           changeSiblings(Tr::tr("Rename Property"), row.path, [&](Properties& siblings) -> Status {
               if (findProperty(siblings, name))
                   return nameIsTaken(name);
               siblings[row.path.last()].name = name;
               return Done{};
           });
}

bool PropertyModel::setData(const QModelIndex& index, const QVariant& value, int role)
{
    // A copy, since changing the map replaces the rows.
    const Row row = rowAt(index);
    if (m_shell.editor() != m_editor || !m_subject.existsIn(m_editor->map()))
        return false;
    if (index.column() == Name)
        return rename(row, value.toString());
    const QString typed =
        role == Qt::CheckStateRole ? (value.toInt() == Qt::Checked ? "true" : "false") : value.toString();
    if (typed == row.attribute.value)
        return false;
    const Result<QString> parsed = row.attribute.type == Type::File
                                       ? resolveReference(m_shell.currentFolder(), typed)
                                       : parseValue(row.attribute.type, typed);
    if (!parsed)
        return m_shell.check(parsed.problem());
    const QString name = compose(Tr::tr("Change %1"), printable(row.attribute.label));
    if (row.attribute.set)
        return m_shell.check(m_shell.editor()->document().tryChange(
            name, [&](Map& map) { return row.attribute.set(map, *parsed); }));
    return changeSiblings(name, row.path, [&](Properties& siblings) -> Status {
        if (row.inherited)
            putProperty(siblings,
                        {row.inherited->name, row.inherited->typeName, *parsed, row.inherited->customType});
        else
            siblings[row.path.last()].value = *parsed;
        return Done{};
    });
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
    if (role == Qt::FontRole && (row.isHeading || row.inherited)) {
        QFont font;
        font.setBold(row.isHeading);
        font.setItalic(!row.isHeading);
        return font;
    }
    if (role == Qt::BackgroundRole && row.isHeading)
        return palette.alternateBase();
    if (role == Qt::ForegroundRole && !row.isHeading) {
        const bool isOwnValue = index.column() == Value && !row.inherited && !hasMembers(row) &&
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
        if (hasMembers(row))
            return row.typeName;
        return attribute.type == Type::File ? fileNameOf(attribute.value)
                                            : QString(attribute.value).replace(u'\n', " ↵ ");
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
    if (hasMembers(row) || (!row.attribute.set && row.path.isEmpty() && !row.inherited))
        return plain;
    return plain | (row.attribute.type == Type::Bool ? Qt::ItemIsUserCheckable : Qt::ItemIsEditable);
}

} // namespace tw
