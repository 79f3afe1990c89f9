#include "core/editing/edits/PropertyRows.h"

#include "core/base/Text.h"
#include "core/map/PropertyResolver.h"

#include <numeric>
#include <span>

namespace tw {
namespace {

using Row = PropertyRow;
using Type = Property::Type;

struct RowTree : PropertyRows {
    const CustomTypes& types;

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

    /// With those of `inherited` that `own` does not have.
    void addProperties(const Properties& own, const Properties& inherited, int parent)
    {
        const Row holder = parent < 0 ? Row() : rows[parent];
        Properties all = own;
        std::ranges::copy_if(inherited, std::back_inserter(all), [&](const Property& property) {
            return holder.attribute.type == Type::List || !findProperty(own, property.name);
        });
        // A row stays in its place when it gets a value of its own.
        std::vector<int> order(all.size());
        std::iota(order.begin(), order.end(), 0);
        if (holder.attribute.type != Type::List)
            std::ranges::stable_sort(order, {}, [&](int i) {
                return std::ranges::find(inherited, all[i].name, &Property::name) - inherited.begin();
            });
        for (const int i : order) {
            const Property& property = all[i];
            const bool isOwn = i < std::ssize(own);
            Row row{
                .attribute = {.label = holder.attribute.type == Type::List ? toText(i + 1) : property.name,
                              .type = property.type(),
                              .value = property.value},
                .path = isOwn ? holder.path + QList{i} : QList<int>(),
                .chain = holder.chain,
                .typeName = property.customType.isEmpty() ? property.typeName : property.customType};
            row.chain.push_back(property);
            if (const CustomType* type = findType(types, property.customType); type && !type->isClass)
                row.enumeration = *type;
            // A class may have itself as a member.
            Properties defaults = row.chain.size() < 6 && property.type() == Type::Class
                                      ? classDefaults(types, property.customType)
                                      : Properties();
            const Property* given = isOwn ? findProperty(inherited, property.name) : &property;
            if (given && given->type() == Type::Class)
                for (const Property& member : given->members)
                    putProperty(defaults, member);
            addProperties(isOwn ? property.members : Properties(), defaults, add(row, parent));
        }
    }
};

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

Problem nameIsTaken(const QString& name)
{
    return {{}, compose(Tr::tr("There is already a property \"%1\"."), name)};
}

/// For each subject, changes the list of properties that `holders` lead to.
Status changeSiblings(Map& map, const QList<PropertyOwner>& owners, std::span<const Property> holders,
                      const QList<int>& path, const std::function<Status(Properties&)>& change)
{
    Status status = Done{};
    const auto changeOne = [&](Properties& properties) {
        Properties* siblings = &properties;
        for (int depth = 0; depth < std::ssize(holders) && siblings; ++depth) {
            Property* holder = ensured(*siblings, holders[depth], path.value(depth));
            siblings = holder && holder->hasMembers() ? &holder->members : nullptr;
        }
        if (status && siblings)
            status = change(*siblings);
    };
    changeProperties(map, owners, changeOne);
    return status;
}

} // namespace

PropertyRows PropertyRows::of(const Map& map, PropertyOwner owner, const QStringList& hiddenAttributes,
                              const Properties& ofOthers)
{
    RowTree tree{{}, map.types};
    tree.add({.attribute = {.label = owner.title(map), .type = Type::Unknown}, .isHeading = true});
    for (const Attribute& attribute : attributesOf(map, owner))
        if (!hiddenAttributes.contains(attribute.id))
            tree.add({attribute});
    tree.add({.attribute = {.label = Tr::tr("Custom properties"), .type = Type::Unknown}, .isHeading = true});
    tree.addProperties(propertiesOf(map, owner), inheritedPropertiesOf(map, owner) + ofOthers, -1);
    return {std::move(tree.rows), tree.top};
}

Result<QList<int>> addPropertyRow(Map& map, const QList<PropertyOwner>& owners, const Row& holder,
                                  const Property& property)
{
    const Row outer = holder.hasMembers() && !holder.path.isEmpty() ? holder : Row();
    const bool isItem = outer.attribute.type == Type::List;
    QList<int> path;
    const Status added =
        changeSiblings(map, owners, outer.chain, outer.path, [&](Properties& siblings) -> Status {
            if (!isItem && findProperty(siblings, property.name))
                return path.isEmpty() ? nameIsTaken(property.name) : Status(Done{});
            if (isItem)
                siblings.emplace_back(property).name.clear();
            else
                putProperty(siblings, property);
            const Property* place = isItem ? &siblings.back() : findProperty(siblings, property.name);
            if (path.isEmpty())
                path = outer.path + QList{static_cast<int>(place - siblings.data())};
            return Done{};
        });
    return added ? Result(path) : added.problem();
}

Status putPropertyRows(Map& map, const QList<PropertyOwner>& owners, const Properties& properties)
{
    return changeSiblings(map, owners, {}, {}, [&](Properties& siblings) -> Status {
        siblings = overridden(siblings, properties);
        return Done{};
    });
}

Status removePropertyRow(Map& map, const QList<PropertyOwner>& owners, const Row& row)
{
    return changeSiblings(map, owners, holdersOf(row), row.path, [&](Properties& siblings) -> Status {
        if (const auto place = placeAmong(siblings, row.chain.back(), row.path.last());
            place != siblings.end())
            siblings.erase(place);
        return Done{};
    });
}

Status renamePropertyRow(Map& map, const QList<PropertyOwner>& owners, const Row& row, const QString& name)
{
    return changeSiblings(map, owners, holdersOf(row), row.path, [&](Properties& siblings) -> Status {
        if (findProperty(siblings, name))
            return nameIsTaken(name);
        if (const auto place = placeAmong(siblings, row.chain.back(), row.path.last());
            place != siblings.end())
            place->name = name;
        return Done{};
    });
}

Status setPropertyRow(Map& map, const QList<PropertyOwner>& owners, const Row& row, const QString& value)
{
    if (row.attribute.set)
        return setAttribute(map, owners, row.attribute.id, value);
    return changeSiblings(map, owners, holdersOf(row), row.path, [&](Properties& siblings) -> Status {
        const Property& model = row.chain.back();
        if (Property* property = ensured(siblings, model, row.position); property && !property->hasMembers())
            std::tie(property->typeName, property->customType, property->value) =
                std::tie(model.typeName, model.customType, value);
        return Done{};
    });
}

Differences Differences::among(const Map& map, const QList<PropertyOwner>& owners)
{
    Differences found;
    if (owners.size() < 2)
        return found;
    const Properties first = resolvedPropertiesOf(map, owners.first());
    const auto compare = [&](const Properties& own) {
        for (const Property& property : first)
            if (const Property* same = findProperty(own, property.name);
                !same || same->value != property.value)
                found.properties.insert(property.name);
    };

    const auto collect = [&](const Properties& own) {
        constexpr int most = 100;
        for (const Property& property : own)
            if (found.ofOthers.size() < most && !findProperty(first, property.name) &&
                !findProperty(found.ofOthers, property.name))
                found.ofOthers.append(property);
    };

    if (owners.first().kind != PropertyOwner::Kind::Object) {
        for (const PropertyOwner owner : owners) {
            compare(resolvedPropertiesOf(map, owner));
            collect(propertiesOf(map, owner));
        }
        return found;
    }
    // Thousands may be selected. Most of what differs shows among the first few, and is not asked again.
    QSet<ObjectId> ids;
    ids.reserve(owners.size());
    for (const PropertyOwner owner : owners)
        ids.insert(owner.id);
    const MapObject a = map.effective(*map.object(owners.first().id));
    unsigned differing = 0;
    map.forEachObject(ids, [&](const Layer&, const MapObject& object) {
        if (found.properties.size() < first.size())
            compare(resolvedProperties(map, object));
        collect(object.properties);
        const auto base = object.templatePath.isEmpty() ? map.templates.constEnd()
                                                        : map.templates.constFind(object.templatePath);
        const auto b = [&](MapObject::Part part) -> const MapObject& {
            return base == map.templates.constEnd() || object.sets(part) ? object : base->object;
        };
        unsigned bit = 1;
        for (const auto& [id, isSame] : {std::pair{"name", a.name == b(MapObject::Name).name},
                                         {"class", a.className == b(MapObject::Class).className},
                                         {"template", a.templatePath == object.templatePath},
                                         {"x", a.position.x() == object.position.x()},
                                         {"y", a.position.y() == object.position.y()},
                                         {"width", a.size.width() == b(MapObject::Size).size.width()},
                                         {"height", a.size.height() == b(MapObject::Size).size.height()},
                                         {"rotation", a.rotation == b(MapObject::Rotation).rotation},
                                         {"opacity", a.opacity == b(MapObject::Opacity).opacity},
                                         {"visible", a.visible == b(MapObject::Visible).visible}}) {
            if (!isSame && (differing & bit) == 0)
                found.attributes.insert(id);
            differing |= isSame ? 0 : bit;
            bit *= 2;
        }
    });
    return found;
}

} // namespace tw
