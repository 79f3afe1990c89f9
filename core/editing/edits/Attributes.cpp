#include "core/editing/edits/Attributes.h"

#include "core/base/Limits.h"
#include "core/base/Text.h"
#include "core/editing/edits/LayerEdits.h"
#include "core/editing/edits/MapEdits.h"
#include "core/editing/edits/ObjectEdits.h"
#include "core/editing/edits/TilesetEdits.h"
#include "core/map/Names.h"

namespace tw {
namespace {

using Type = Property::Type;

struct Range {
    double lowest = -limits::coordinate;
    double highest = limits::coordinate;
};

template <class Value>
Attribute describe(const QString& label, const Value& value)
{
    if constexpr (std::is_same_v<Value, bool>)
        return {label, Type::Bool, value ? "true" : "false"};
    else if constexpr (std::is_same_v<Value, QColor>)
        return {label, Type::Color, colorText(value)};
    else if constexpr (NamedEnum<Value>)
        return {label, Type::String, nameOf(value), {}, allNames<Value>()};
    else
        return {label,
                std::is_same_v<Value, int>      ? Type::Int
                : std::is_same_v<Value, double> ? Type::Float
                                                : Type::String,
                toText(value)};
}

template <class Value>
Value fromText(const QString& text)
{
    if constexpr (std::is_same_v<Value, bool>)
        return text == "true";
    else if constexpr (std::is_same_v<Value, QColor>)
        return parseColor(text);
    else if constexpr (NamedEnum<Value>)
        return fromName<Value>(text).value_or(Value{});
    else if constexpr (std::is_arithmetic_v<Value>)
        return static_cast<Value>(text.toDouble());
    else
        return text;
}

/// Collects the attributes of one part. `Reach` finds that part in a map and lets a function change it.
template <class Part>
class AttributeList {
public:
    using Reach = std::function<void(Map&, const std::function<void(Part&)>&)>;

    AttributeList(Part part, Reach reach) : m_part(std::move(part)), m_reach(std::move(reach)) {}

    /// `member` is a pointer to a member, or a function that returns a reference into the part.
    Attribute& add(const QString& label, auto member, Range range = {})
    {
        using Value = std::remove_reference_t<std::invoke_result_t<decltype(member), Part&>>;
        Attribute& attribute = m_attributes.emplace_back(describe(label, std::invoke(member, m_part)));
        attribute.set = [reach = m_reach, member, range, label](Map& map, const QString& text) -> Status {
            const bool isNumber = std::is_same_v<Value, int> || std::is_same_v<Value, double>;
            if (isNumber && (text.toDouble() < range.lowest || text.toDouble() > range.highest))
                return Problem{
                    {}, compose(Tr::tr("%1 must be from %2 to %3"), label, range.lowest, range.highest)};
            reach(map, [&](Part& part) { std::invoke(member, part) = fromText<Value>(text); });
            return Done{};
        };
        return attribute;
    }

    Attribute& show(const QString& label, const auto& value)
    {
        return m_attributes.emplace_back(describe(label, value));
    }
    std::vector<Attribute> take() { return std::move(m_attributes); }

private:
    Part m_part;
    Reach m_reach;
    std::vector<Attribute> m_attributes;
};

std::vector<Attribute> mapAttributes(const Map& map)
{
    AttributeList<MapSettings> list(map, [](Map& target, const auto& change) { change(target); });
    list.add(Tr::tr("Class"), &MapSettings::className);
    list.add(Tr::tr("Orientation"), &MapSettings::orientation);
    if (!map.infinite)
        list.show(Tr::tr("Size"), compose(Tr::tr("%1 x %2"), map.size.width, map.size.height));
    list.show(Tr::tr("Infinite"), map.infinite).set = [](Map& target, const QString& text) {
        return setInfinite(target, fromText<bool>(text));
    };
    list.add(Tr::tr("Tile width"), [](MapSettings& m) -> int& { return m.tileSize.rwidth(); },
             {1, limits::tileSide});
    list.add(Tr::tr("Tile height"), [](MapSettings& m) -> int& { return m.tileSize.rheight(); },
             {1, limits::tileSide});
    if (map.orientation == Orientation::Hexagonal)
        list.add(Tr::tr("Hexagon side"), &MapSettings::hexSide, {0, limits::tileSide});
    if (map.isStaggered()) {
        list.add(Tr::tr("Stagger axis"), &MapSettings::staggerAxis);
        list.add(Tr::tr("Stagger index"), &MapSettings::staggerIndex);
    } else if (map.orientation != Orientation::Isometric) {
        list.add(Tr::tr("Render order"), &MapSettings::renderOrder);
    }
    if (map.orientation == Orientation::Oblique) {
        list.add(Tr::tr("Skew X"), [](MapSettings& m) -> int& { return m.skew.rx(); },
                 {-limits::tileSide, limits::tileSide});
        list.add(Tr::tr("Skew Y"), [](MapSettings& m) -> int& { return m.skew.ry(); },
                 {-limits::tileSide, limits::tileSide});
    }
    list.add(Tr::tr("Background"), &MapSettings::background);
    list.show(Tr::tr("Layer format"), encodingOf(map)).set = [](Map& target, const QString& text) -> Status {
        setEncoding(target, fromText<Encoding>(text));
        return Done{};
    };
    return list.take();
}

std::vector<Attribute> layerAttributes(const Layer& layer)
{
    AttributeList<LayerSettings> list(
        layer, [id = layer.id](Map& map, const auto& change) { change(*map.layer(id)); });
    list.add(Tr::tr("Name"), &LayerSettings::name);
    list.add(Tr::tr("Class"), &LayerSettings::className);
    if (layer.kind == LayerKind::Image) {
        list.add(Tr::tr("Image"), [](LayerSettings& l) -> QString& { return l.picture.path; }).type =
            Type::File;
        list.add(Tr::tr("Repeat X"), &LayerSettings::repeatX);
        list.add(Tr::tr("Repeat Y"), &LayerSettings::repeatY);
    }
    list.add(Tr::tr("Visible"), &LayerSettings::visible);
    list.add(Tr::tr("Locked"), &LayerSettings::locked);
    list.add(Tr::tr("Opacity"), &LayerSettings::opacity, {0, 1});
    list.add(Tr::tr("Tint"), &LayerSettings::tint);
    list.add(Tr::tr("Blend mode"), &LayerSettings::blendMode).choices = QStringList{
        "normal",      "add",        "multiply",   "screen",     "overlay",    "darken",   "lighten",
        "color-dodge", "color-burn", "hard-light", "soft-light", "difference", "exclusion"};
    list.add(Tr::tr("Offset X"), [](LayerSettings& l) -> double& { return l.offset.rx(); });
    list.add(Tr::tr("Offset Y"), [](LayerSettings& l) -> double& { return l.offset.ry(); });
    list.add(Tr::tr("Parallax X"), [](LayerSettings& l) -> double& { return l.parallax.rx(); });
    list.add(Tr::tr("Parallax Y"), [](LayerSettings& l) -> double& { return l.parallax.ry(); });
    if (layer.kind == LayerKind::Objects) {
        list.add(Tr::tr("Colour"), &LayerSettings::objectColor);
        list.add(Tr::tr("Sort by Y"), &LayerSettings::drawsTopDown);
    }
    return list.take();
}

void addTextAttributes(AttributeList<MapObject>& list)
{
    const auto add = [&list](const QString& label, auto member, Range range = {}) -> Attribute& {
        return list.add(
            label, [member](MapObject& object) -> auto& { return object.text.*member; }, range);
    };
    add(Tr::tr("Text"), &ObjectText::text);
    add(Tr::tr("Font"), &ObjectText::fontFamily);
    add(Tr::tr("Font size"), &ObjectText::pixelSize, {1, 4096});
    // Text cannot be without one.
    Attribute& color = add(Tr::tr("Colour"), &ObjectText::color);
    color.set = [set = color.set](Map& map, const QString& text) {
        return set(map, text.isEmpty() ? "#000000" : text);
    };
    add(Tr::tr("Bold"), &ObjectText::bold);
    add(Tr::tr("Italic"), &ObjectText::italic);
    add(Tr::tr("Wrap"), &ObjectText::wrap);
    add(Tr::tr("Align across"), &ObjectText::horizontalAlignment).choices =
        QStringList{"left", "center", "right", "justify"};
    add(Tr::tr("Align down"), &ObjectText::verticalAlignment).choices =
        QStringList{"top", "center", "bottom"};
}

std::vector<Attribute> objectAttributes(const MapObject& object, const std::function<MapObject&(Map&)>& find)
{
    AttributeList<MapObject> list(
        object, [find](Map& map, const auto& change) { changeObject(map, find(map), change); });
    list.add(Tr::tr("Name"), &MapObject::name);
    list.add(Tr::tr("Class"), &MapObject::className);
    if (!object.templatePath.isEmpty())
        list.show(Tr::tr("Template"), object.templatePath).type = Type::File;
    if (object.shape == Shape::Text)
        addTextAttributes(list);
    list.add(Tr::tr("X"), [](MapObject& o) -> double& { return o.position.rx(); });
    list.add(Tr::tr("Y"), [](MapObject& o) -> double& { return o.position.ry(); });
    if (object.shape != Shape::Point && object.points.isEmpty()) {
        list.add(Tr::tr("Width"), [](MapObject& o) -> double& { return o.size.rwidth(); }, {.lowest = 0});
        list.add(Tr::tr("Height"), [](MapObject& o) -> double& { return o.size.rheight(); }, {.lowest = 0});
    }
    if (object.shape != Shape::Point)
        list.add(Tr::tr("Rotation"), &MapObject::rotation);
    list.add(Tr::tr("Opacity"), &MapObject::opacity, {0, 1});
    list.add(Tr::tr("Visible"), &MapObject::visible);
    return list.take();
}

std::vector<Attribute> tilesetAttributes(const TilesetRef& ref, int index)
{
    const Tileset& tileset = *ref.tileset;
    AttributeList<Tileset> list(tileset,
                                [index](Map& map, const auto& change) { changeTileset(map, index, change); });
    list.add(Tr::tr("Name"), &Tileset::name);
    list.add(Tr::tr("Class"), &Tileset::className);
    if (!ref.path.isEmpty())
        list.show(Tr::tr("File"), ref.path).type = Type::File;
    if (!tileset.picture.path.isEmpty())
        list.show(Tr::tr("Image"), tileset.picture.path).type = Type::File;
    list.show(Tr::tr("Tile size"),
              compose(Tr::tr("%1 x %2"), tileset.tileSize.width(), tileset.tileSize.height()));
    list.show(Tr::tr("First gid"), toText(ref.firstGid));
    const Range near{-limits::tileSide, limits::tileSide};
    list.add(
        Tr::tr("Offset X"), [](Tileset& t) -> int& { return t.tileOffset.rx(); }, near);
    list.add(
        Tr::tr("Offset Y"), [](Tileset& t) -> int& { return t.tileOffset.ry(); }, near);
    return list.take();
}

std::vector<Attribute> tileAttributes(const TilesetRef& ref, PropertyOwner owner)
{
    const Tile* tile = ref.tileset->tile(owner.tileId);
    AttributeList<Tile> list(tile ? *tile : Tile(),
                             [owner](Map& map, const auto& change) { changeTile(map, owner, change); });
    list.add(Tr::tr("Class"), &Tile::className);
    list.add(Tr::tr("Probability"), &Tile::probability, {.lowest = 0});
    list.show(Tr::tr("Gid in this map"), toText(ref.firstGid + owner.tileId));
    return list.take();
}

} // namespace

std::vector<Attribute> attributesOf(const Map& map, PropertyOwner owner)
{
    switch (owner.kind) {
    case PropertyOwner::Kind::Map: return mapAttributes(map);
    case PropertyOwner::Kind::Layer: return layerAttributes(*map.layer(owner.id));
    case PropertyOwner::Kind::Object:
        return objectAttributes(map.effective(*map.object(owner.id)),
                                [owner](Map& target) -> MapObject& { return *target.object(owner.id); });
    case PropertyOwner::Kind::Tileset: return tilesetAttributes(map.tilesets[owner.id], owner.id);
    default: return tileAttributes(map.tilesets[owner.id], owner);
    }
}

Status setAttribute(Map& map, const QList<PropertyOwner>& owners, const QString& label, const QString& text)
{
    Status status = Done{};
    const auto setAmong = [&](const std::vector<Attribute>& attributes) {
        for (const Attribute& attribute : attributes)
            if (status && attribute.set && attribute.label == label)
                status = attribute.set(map, text);
    };
    QList<ObjectId> objects;
    for (const PropertyOwner owner : owners)
        if (owner.kind == PropertyOwner::Kind::Object)
            objects.append(owner.id);
        else
            setAmong(attributesOf(map, owner));
    forEachObject(map, objects, [&](MapObject& object) {
        setAmong(objectAttributes(map.effective(object), [&object](Map&) -> MapObject& { return object; }));
    });
    return status;
}

} // namespace tw
