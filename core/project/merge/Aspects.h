/// The values of each part of a map by name, which is how maps are compared and merged.
#pragma once

#include "core/map/Map.h"

namespace tw {

/// Between a property and its members. No name that people type has it.
constexpr QChar memberMark = u'›';

/// One value of a part. `take` gives another version of the part this same value.
template <class Part>
struct Aspect {
    QString text;
    std::function<void(Part&)> take;

    bool operator==(const Aspect& other) const { return text == other.text; }
};

/// Properties are named "property NAME", or "property NAME›MEMBER", and what the model does not interpret
/// "attribute NAME" and "element NAME". Contents that are matched by id, such as objects, are not among them.
template <class Part>
using Aspects = std::map<QString, Aspect<Part>>;

Aspects<MapSettings> aspectsOf(const MapSettings& map);
Aspects<LayerSettings> aspectsOf(const LayerSettings& layer);
Aspects<MapObject> aspectsOf(const MapObject& object);
Aspects<Tileset> aspectsOf(const Tileset& tileset);

/// Takes away a property or whatever else only some versions of a part have.
void dropAspect(Properties& properties, Extras& extras, const QString& name);
void dropAspect(Tileset& tileset, const QString& name);

template <class Part>
std::optional<QString> textOf(const Aspects<Part>& aspects, const QString& name)
{
    const auto found = aspects.find(name);
    return found == aspects.end() ? std::nullopt : std::optional(found->second.text);
}

/// Calls `visit(name, before, after)` for each that differs, with nothing for one that is absent.
template <class Part, class Visit>
void forEachDifference(const Aspects<Part>& before, const Aspects<Part>& after, Visit visit)
{
    for (const auto& [name, aspect] : before)
        if (!after.contains(name))
            visit(name, std::optional(aspect.text), std::optional<QString>());
    for (const auto& [name, aspect] : after)
        if (textOf(before, name) != aspect.text)
            visit(name, textOf(before, name), std::optional(aspect.text));
}

/// Makes the members of a class property part of its own aspect, so that they are compared and taken as one.
template <class Part>
void foldMembers(Aspects<Part>& aspects, const QString& name)
{
    const auto whole = aspects.find(name);
    if (whole == aspects.end())
        return;
    const QString prefix = name + memberMark;
    std::vector<std::function<void(Part&)>> takes{whole->second.take};
    for (auto member = aspects.lower_bound(prefix);
         member != aspects.end() && member->first.startsWith(prefix); member = aspects.erase(member)) {
        whole->second.text += u' ' + member->first.mid(prefix.size()) + u'=' + member->second.text;
        takes.push_back(member->second.take);
    }
    whole->second.take = [takes](Part& part) {
        for (const auto& take : takes)
            take(part);
    };
}

/// Quick where they differ only in where they were read from.
bool isSameObject(const MapObject& a, const MapObject& b);
/// With all that is in them.
bool isSameLayer(const Layer& a, const Layer& b);

} // namespace tw
