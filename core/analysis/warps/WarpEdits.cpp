#include "core/analysis/warps/WarpEdits.h"

#include "core/base/Text.h"
#include "core/editing/edits/ObjectEdits.h"
#include "core/map/PropertyResolver.h"

namespace tw {
namespace {

using Replacements = QList<std::pair<Capture, QString>>;

/// By a name as `flattened` gives it.
Property* propertyAt(Properties& properties, const QString& name)
{
    for (int index = 0; Property & property : properties) {
        const QString own = property.name.isEmpty() ? toText(++index) : property.name;
        if (own == name && !property.hasMembers())
            return &property;
        if (Property* member = name.startsWith(own + u'.')
                                   ? propertyAt(property.members, name.mid(own.size() + 1))
                                   : nullptr)
            return member;
    }
    return nullptr;
}

/// What the object inherits becomes its own.
Status rewrite(Map& map, const MapRole& role, Replacements replacements)
{
    const Problem shared{
        {},
        compose(Tr::tr("the %1 takes its target from a tile or a layer, which other things share"),
                role.title)};
    if (!map.object(role.object))
        return shared;
    MapObject object = *map.object(role.object);
    const Properties before = resolvedProperties(map, object);
    Properties after = before;
    // From the end, so that the places of the others hold.
    std::ranges::sort(replacements, std::greater(), [](const auto& each) { return each.first.start; });
    for (const auto& [capture, text] : std::as_const(replacements)) {
        const auto replaceIn = [&capture = capture, &text = text](QString& whole) {
            whole.replace(capture.start, capture.text.size(), text);
        };
        if (capture.source == Capture::Source::Name)
            changeObject(map, object, [&](MapObject& whole) { replaceIn(whole.name); });
        else if (capture.source == Capture::Source::Class)
            changeObject(map, object, [&](MapObject& whole) {
                replaceIn(whole.className = classNameOf(map, *map.object(role.object)));
            });
        else if (Property* property = capture.source == Capture::Source::Property
                                          ? propertyAt(after, capture.property)
                                          : nullptr)
            replaceIn(property->value);
        else
            return shared;
    }
    for (qsizetype i = 0; i < after.size(); ++i)
        if (after[i] != before[i])
            putProperty(object.properties, after[i]);
    *map.object(role.object) = object;
    return Done{};
}

} // namespace

Status moveLanding(Map& map, const MapRole& warp, const MapGrid& target, Cell landing)
{
    const Captures& captures = warp.captures;
    if (captures.contains(Slot::X) && captures.contains(Slot::Y))
        return rewrite(map, warp,
                       {{captures[Slot::X], toText(landing.x)}, {captures[Slot::Y], toText(landing.y)}});
    if (!captures.contains(Slot::PixelX) || !captures.contains(Slot::PixelY))
        return Problem{{},
                       compose(Tr::tr("the %1 lands at an entrance; move that object instead"), warp.title)};
    // It keeps its place within the cell.
    const Projection projection(target);
    const QPointF old = projection.objectTransform().map(
        QPointF(warp.captured(Slot::PixelX).toDouble(), warp.captured(Slot::PixelY).toDouble()));
    const QPointF moved =
        projection.toObject(old + projection.centre(landing) - projection.centre(projection.cellAt(old)));
    const auto text = [](double pixels) { return toText(std::round(pixels * 1000) / 1000); };
    return rewrite(map, warp,
                   {{captures[Slot::PixelX], text(moved.x())}, {captures[Slot::PixelY], text(moved.y())}});
}

Status renameTarget(Map& map, PictureCache& pictures, const std::function<bool(const QString&)>& namesIt,
                    const std::function<QString(const QString&)>& renamed)
{
    const QList<MapRole> roles = MapRoles::of(map, pictures).roles;
    // Several rules may have taken the same text.
    QSet<std::pair<ObjectId, QString>> done;
    for (const MapRole& role : roles) {
        for (const Slot slot : {Slot::Map, Slot::From}) {
            const Capture capture = role.captures.value(slot);
            if (capture.text.isEmpty() || !namesIt(capture.text.trimmed()) ||
                done.contains({role.object, capture.property}))
                continue;
            done.insert({role.object, capture.property});
            if (Status rewritten = rewrite(map, role, {{capture, renamed(capture.text)}}); !rewritten)
                return rewritten;
        }
    }
    return Done{};
}

} // namespace tw
