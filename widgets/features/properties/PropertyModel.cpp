#include "widgets/features/properties/PropertyModel.h"

#include "core/vfs/Paths.h"
#include "widgets/shell/Parts.h"

#include <QGuiApplication>

namespace tw {
namespace {

using Row = PropertyModel::Row;
using Type = Property::Type;

struct RowTree {
    const Project& project;
    std::vector<Row> rows = {};
    QList<int> top = {};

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

    /// `own` first, and then those of `inherited` that it does not have.
    void addProperties(const Properties& own, const Properties& inherited, int parent)
    {
        const Row holder = parent < 0 ? Row() : rows[parent];
        Properties all = own;
        std::ranges::copy_if(inherited, std::back_inserter(all), [&](const Property& property) {
            return holder.attribute.type == Type::List || !findProperty(own, property.name);
        });
        for (int i = 0; i < std::ssize(all); ++i) {
            const Property& property = all[i];
            const bool isOwn = i < std::ssize(own);
            Row row{.attribute = {holder.attribute.type == Type::List ? toText(i + 1) : property.name,
                                  property.type(), property.value},
                    .path = isOwn ? holder.path + QList{i} : QList<int>(),
                    .chain = holder.chain,
                    .typeName = property.customType.isEmpty() ? property.typeName : property.customType};
            row.chain.push_back(property);
            if (const CustomType* type = project.type(property.customType); type && !type->isClass)
                row.enumeration = *type;
            // A class may have itself as a member.
            Properties defaults = row.chain.size() < 6 && property.type() == Type::Class
                                      ? project.membersOf(property.customType)
                                      : Properties();
            const Property* given = isOwn ? findProperty(inherited, property.name) : &property;
            for (const Property& member :
                 given && given->type() == Type::Class ? given->members : Properties())
                putProperty(defaults, member);
            addProperties(isOwn ? property.members : Properties(), defaults, add(row, parent));
        }
    }
};

RowTree rowsOf(const Map& map, Subject subject, const Project& project)
{
    RowTree tree{project};
    tree.add({{subject.title(map), Type::Unknown, {}}, true});
    QString className;
    for (const Attribute& attribute : attributesOf(map, subject)) {
        tree.add({attribute});
        className = attribute.label == Tr::tr("Class") ? attribute.value : className;
    }
    const Tile* tile =
        subject.kind == Subject::Kind::Object ? map.tileOf(*map.object(subject.id)).tile() : nullptr;
    Properties inherited = project.membersOf(className.isEmpty() && tile ? tile->className : className);
    for (const Property& property : inheritedPropertiesOf(map, subject))
        putProperty(inherited, property);
    tree.add({{Tr::tr("Custom properties"), Type::Unknown, {}}, true});
    tree.addProperties(propertiesOf(map, subject), inherited, -1);
    return tree;
}

/// Where `model` is among its siblings: by name, or in a list at `index`.
Properties::iterator placeAmong(Properties& siblings, const Property& model, int index)
{
    return model.name.isEmpty() ? siblings.begin() + std::clamp<qsizetype>(index, 0, std::ssize(siblings))
                                : std::ranges::find(siblings, model.name, &Property::name);
}

/// The same, after adding it where it is missing. Null for an item that the list lacks.
Property* ensured(Properties& siblings, const Property& model, int index)
{
    if (!model.name.isEmpty() && !findProperty(siblings, model.name))
        putProperty(siblings, {model.name, model.typeName, model.value, model.customType});
    const auto place = placeAmong(siblings, model, index);
    return place == siblings.end() ? nullptr : &*place;
}

std::span<const Property> holdersOf(const Row& row)
{
    return std::span(row.chain).first(row.chain.size() - 1);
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
    RowTree tree = editor ? rowsOf(editor->map(), subject, m_shell.project()) : RowTree{m_shell.project()};
    if (editor && subject.kind == Subject::Kind::Object && editor->selectedObjects().size() > 1) {
        QString& heading = tree.rows.front().attribute.label;
        heading = compose(Tr::tr("%1, and %2 more"), heading, editor->selectedObjects().size() - 1);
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

QList<Subject> PropertyModel::subjects() const
{
    QList<Subject> all{m_subject};
    for (const ObjectId id :
         m_subject.kind == Subject::Kind::Object ? m_editor->selectedObjects() : QList<ObjectId>())
        if (id != m_subject.id)
            all.append({Subject::Kind::Object, id});
    return all;
}

bool PropertyModel::changeSiblings(const QString& name, std::span<const Property> holders,
                                   const QList<int>& path, const std::function<Status(Properties&)>& change)
{
    return m_shell.check(m_shell.editor()->document().tryChange(name, [&](Map& map) {
        Status status = Done{};
        for (const Subject subject : subjects())
            changeProperties(map, subject, [&](Properties& properties) {
                Properties* siblings = &properties;
                for (int depth = 0; depth < std::ssize(holders) && siblings; ++depth) {
                    Property* holder = ensured(*siblings, holders[depth], path.value(depth));
                    siblings = holder && holder->hasMembers() ? &holder->members : nullptr;
                }
                status = status && siblings ? change(*siblings) : status;
            });
        return status;
    }));
}

QModelIndex PropertyModel::add(const QModelIndex& holder, const Property& property)
{
    const Row outer = holder.isValid() && hasMembers(rowAt(holder)) && !rowAt(holder).path.isEmpty()
                          ? rowAt(holder)
                          : Row();
    const bool isItem = outer.attribute.type == Type::List;
    std::optional<QList<int>> path;
    const bool isAdded =
        changeSiblings(Tr::tr("Add Property"), outer.chain, outer.path, [&](Properties& siblings) -> Status {
            if (!isItem && findProperty(siblings, property.name))
                return path ? Status(Done{}) : nameIsTaken(property.name);
            if (isItem)
                siblings.emplace_back(property).name.clear();
            else
                putProperty(siblings, property);
            path = path.value_or(
                outer.path +
                QList{static_cast<int>((isItem ? &siblings.back() : findProperty(siblings, property.name)) -
                                       siblings.data())});
            return Done{};
        });
    const auto row = std::ranges::find(m_rows, path, &Row::path);
    return isAdded && row != m_rows.end() ? createIndex(row->position, Value, row - m_rows.begin())
                                          : QModelIndex();
}

void PropertyModel::remove(const QModelIndex& index)
{
    const Row row = rowAt(index);
    changeSiblings(Tr::tr("Remove Property"), holdersOf(row), row.path, [&](Properties& siblings) -> Status {
        if (const auto place = placeAmong(siblings, row.chain.back(), row.path.last());
            place != siblings.end())
            siblings.erase(place);
        return Done{};
    });
}

bool PropertyModel::rename(const Row& row, const QString& name)
{
    return name != row.attribute.label && !name.isEmpty() &&
           changeSiblings(Tr::tr("Rename Property"), holdersOf(row), row.path,
                          [&](Properties& siblings) -> Status {
                              if (findProperty(siblings, name))
                                  return nameIsTaken(name);
                              if (const auto place = placeAmong(siblings, row.chain.back(), row.path.last());
                                  place != siblings.end())
                                  place->name = name;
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
        return m_shell.check(m_shell.editor()->document().tryChange(name, [&](Map& map) {
            Status status = Done{};
            for (const Subject subject : subjects())
                for (const Attribute& attribute : attributesOf(map, subject))
                    status = status && attribute.set && attribute.label == row.attribute.label
                                 ? attribute.set(map, *parsed)
                                 : status;
            return status;
        }));
    return changeSiblings(name, holdersOf(row), row.path, [&](Properties& siblings) -> Status {
        const Property& model = row.chain.back();
        if (Property* property = ensured(siblings, model, row.position); property && !property->hasMembers())
            std::tie(property->typeName, property->customType, property->value) =
                std::tie(model.typeName, model.customType, *parsed);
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
    if (role == Qt::FontRole && (row.isHeading || row.isInherited())) {
        QFont font;
        font.setBold(row.isHeading);
        font.setItalic(!row.isHeading);
        return font;
    }
    if (role == Qt::BackgroundRole && row.isHeading)
        return palette.alternateBase();
    if (role == Qt::ForegroundRole && !row.isHeading) {
        const bool isOwnValue = index.column() == Value && !row.isInherited() && !hasMembers(row) &&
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
        if (row.enumeration && !row.enumeration->chosenIn(attribute.value).isEmpty())
            return row.enumeration->chosenIn(attribute.value).join(", ");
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
    if (hasMembers(row) || (!row.attribute.set && row.path.isEmpty() && !row.isInherited()))
        return plain;
    return plain | (row.attribute.type == Type::Bool ? Qt::ItemIsUserCheckable : Qt::ItemIsEditable);
}

} // namespace tw
