#include "plugins/tmj/MemberTypes.h"

namespace tw::tiled {
namespace {

/// `seen` is the type that the JSON value alone shows.
bool canBeOfType(const QString& seen, const Property& declared)
{
    switch (declared.type()) {
    case Property::Type::Color:
    case Property::Type::File: return seen == "string";
    case Property::Type::Object: return seen == "int";
    case Property::Type::Float: return seen == "int" || seen == "float";
    default: return seen == declared.typeName;
    }
}

void typeMember(Element& member, const Property& declared)
{
    if (!canBeOfType(member.fieldOr("type", "string"), declared))
        return;
    member.fields.removeIf([](const Field& field) { return field.name == "type"; });
    member.add("type", declared.typeName);
    if (!declared.customType.isEmpty())
        member.add("propertytype", declared.customType);
}

} // namespace

const Property* declarationOf(const Element& member, const Element& owner, const CustomTypes& types)
{
    const CustomType* type = findType(types, owner.fieldOr("propertytype"));
    return type ? findProperty(type->members, member.fieldOr("name")) : nullptr;
}

void addMemberTypes(Element& tree, const CustomTypes& types)
{
    const bool isClass = (tree.name == "property" || tree.name == "item") && tree.fieldOr("type") == "class";
    for (Element& child : tree.children) {
        if (isClass)
            for (Element& member : child.children)
                if (const Property* declared = declarationOf(member, tree, types))
                    typeMember(member, *declared);
        addMemberTypes(child, types);
    }
}

} // namespace tw::tiled
