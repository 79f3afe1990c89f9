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
Attribute describe(const QString& id, const QString& label, const Value& value)
{
    if constexpr (std::is_same_v<Value, bool>)
        return {.id = id, .label = label, .type = Type::Bool, .value = value ? "true" : "false"};
    else if constexpr (std::is_same_v<Value, QColor>)
        return {.id = id, .label = label, .type = Type::Color, .value = colorText(value)};
    else if constexpr (NamedEnum<Value>)
        return {.id = id, .label = label, .value = nameOf(value), .choices = allNames<Value>()};
    else if constexpr (std::is_same_v<Value, int>)
        return {.id = id, .label = label, .type = Type::Int, .value = toText(value)};
    else if constexpr (std::is_same_v<Value, double>)
        return {.id = id, .label = label, .type = Type::Float, .value = toText(value)};
    else
        return {.id = id, .label = label, .value = toText(value)};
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
    Attribute& add(const QString& id, const QString& label, auto member, Range range = {})
    {
        using Value = std::remove_reference_t<std::invoke_result_t<decltype(member), Part&>>;
        Attribute& attribute = m_attributes.emplace_back(describe(id, label, std::invoke(member, m_part)));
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

    Attribute& show(const QString& id, const QString& label, const auto& value)
    {
        return m_attributes.emplace_back(describe(id, label, value));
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
    list.add("class", Tr::tr("Class"), &MapSettings::className);
    list.add("orientation", Tr::tr("Orientation"), &MapSettings::orientation);
    if (!map.infinite)
        list.show("size", Tr::tr("Size"), compose(Tr::tr("%1 x %2"), map.size.width, map.size.height));
    list.show("infinite", Tr::tr("Infinite"), map.infinite).set = [](Map& target, const QString& text) {
        return setInfinite(target, fromText<bool>(text));
    };
    list.add("tile-width", Tr::tr("Tile width"), [](MapSettings& m) -> int& { return m.tileSize.rwidth(); },
             {1, limits::tileSide});
    list.add("tile-height", Tr::tr("Tile height"),
             [](MapSettings& m) -> int& { return m.tileSize.rheight(); }, {1, limits::tileSide});
    if (map.orientation == Orientation::Hexagonal)
        list.add("hexagon-side", Tr::tr("Hexagon side"), &MapSettings::hexSide, {0, limits::tileSide});
    if (map.isStaggered()) {
        list.add("stagger-axis", Tr::tr("Stagger axis"), &MapSettings::staggerAxis);
        list.add("stagger-index", Tr::tr("Stagger index"), &MapSettings::staggerIndex);
    } else if (map.orientation != Orientation::Isometric) {
        list.add("render-order", Tr::tr("Render order"), &MapSettings::renderOrder);
    }
    if (map.orientation == Orientation::Oblique) {
        list.add("skew-x", Tr::tr("Skew X"), [](MapSettings& m) -> int& { return m.skew.rx(); },
                 {-limits::tileSide, limits::tileSide});
        list.add("skew-y", Tr::tr("Skew Y"), [](MapSettings& m) -> int& { return m.skew.ry(); },
                 {-limits::tileSide, limits::tileSide});
    }
    list.add("background", Tr::tr("Background"), &MapSettings::background);
    list.show("layer-format", Tr::tr("Layer format"), encodingOf(map)).set =
        [](Map& target, const QString& text) -> Status {
        setEncoding(target, fromText<Encoding>(text));
        return Done{};
    };
    return list.take();
}

std::vector<Attribute> layerAttributes(const Layer& layer)
{
    AttributeList<LayerSettings> list(
        layer, [id = layer.id](Map& map, const auto& change) { change(*map.layer(id)); });
    list.add("name", Tr::tr("Name"), &LayerSettings::name);
    list.add("class", Tr::tr("Class"), &LayerSettings::className);
    if (layer.kind == LayerKind::Image) {
        list.add("image", Tr::tr("Image"), [](LayerSettings& l) -> QString& { return l.picture.path; }).type =
            Type::File;
        list.add("repeat-x", Tr::tr("Repeat X"), &LayerSettings::repeatX);
        list.add("repeat-y", Tr::tr("Repeat Y"), &LayerSettings::repeatY);
    }
    list.add("visible", Tr::tr("Visible"), &LayerSettings::visible);
    list.add("locked", Tr::tr("Locked"), &LayerSettings::locked);
    list.add("opacity", Tr::tr("Opacity"), &LayerSettings::opacity, {0, 1});
    list.add("tint", Tr::tr("Tint"), &LayerSettings::tint);
    list.add("blend-mode", Tr::tr("Blend mode"), &LayerSettings::blendMode).choices = QStringList{
        "normal",      "add",        "multiply",   "screen",     "overlay",    "darken",   "lighten",
        "color-dodge", "color-burn", "hard-light", "soft-light", "difference", "exclusion"};
    list.add("offset-x", Tr::tr("Offset X"), [](LayerSettings& l) -> double& { return l.offset.rx(); });
    list.add("offset-y", Tr::tr("Offset Y"), [](LayerSettings& l) -> double& { return l.offset.ry(); });
    list.add("parallax-x", Tr::tr("Parallax X"), [](LayerSettings& l) -> double& { return l.parallax.rx(); });
    list.add("parallax-y", Tr::tr("Parallax Y"), [](LayerSettings& l) -> double& { return l.parallax.ry(); });
    if (layer.kind == LayerKind::Objects) {
        list.add("colour", Tr::tr("Colour"), &LayerSettings::objectColor);
        list.add("sort-by-y", Tr::tr("Sort by Y"), &LayerSettings::drawsTopDown);
    }
    return list.take();
}

void addTextAttributes(AttributeList<MapObject>& list)
{
    const auto add = [&list](const QString& id, const QString& label, auto member,
                             Range range = {}) -> Attribute& {
        return list.add(
            id, label, [member](MapObject& object) -> auto& { return object.text.*member; }, range);
    };
    add("text", Tr::tr("Text"), &ObjectText::text);
    add("font", Tr::tr("Font"), &ObjectText::fontFamily);
    add("font-size", Tr::tr("Font size"), &ObjectText::pixelSize, {1, 4096});
    // Text cannot be without one.
    Attribute& color = add("colour", Tr::tr("Colour"), &ObjectText::color);
    color.set = [set = color.set](Map& map, const QString& text) {
        return set(map, text.isEmpty() ? "#000000" : text);
    };
    add("bold", Tr::tr("Bold"), &ObjectText::bold);
    add("italic", Tr::tr("Italic"), &ObjectText::italic);
    add("wrap", Tr::tr("Wrap"), &ObjectText::wrap);
    add("align-across", Tr::tr("Align across"), &ObjectText::horizontalAlignment).choices =
        QStringList{"left", "center", "right", "justify"};
    add("align-down", Tr::tr("Align down"), &ObjectText::verticalAlignment).choices =
        QStringList{"top", "center", "bottom"};
}

std::vector<Attribute> objectAttributes(const MapObject& object, const std::function<MapObject&(Map&)>& find)
{
    AttributeList<MapObject> list(
        object, [find](Map& map, const auto& change) { changeObject(map, find(map), change); });
    list.add("name", Tr::tr("Name"), &MapObject::name);
    list.add("class", Tr::tr("Class"), &MapObject::className);
    if (!object.templatePath.isEmpty())
        list.show("template", Tr::tr("Template"), object.templatePath).type = Type::File;
    if (object.shape == Shape::Text)
        addTextAttributes(list);
    list.add("x", Tr::tr("X"), [](MapObject& o) -> double& { return o.position.rx(); });
    list.add("y", Tr::tr("Y"), [](MapObject& o) -> double& { return o.position.ry(); });
    if (object.shape != Shape::Point && object.points.isEmpty()) {
        list.add("width", Tr::tr("Width"), [](MapObject& o) -> double& { return o.size.rwidth(); },
                 {.lowest = 0});
        list.add("height", Tr::tr("Height"), [](MapObject& o) -> double& { return o.size.rheight(); },
                 {.lowest = 0});
    }
    if (object.shape != Shape::Point)
        list.add("rotation", Tr::tr("Rotation"), &MapObject::rotation);
    list.add("opacity", Tr::tr("Opacity"), &MapObject::opacity, {0, 1});
    list.add("visible", Tr::tr("Visible"), &MapObject::visible);
    return list.take();
}

std::vector<Attribute> tilesetAttributes(const TilesetRef& ref, int index)
{
    const Tileset& tileset = *ref.tileset;
    AttributeList<Tileset> list(tileset,
                                [index](Map& map, const auto& change) { changeTileset(map, index, change); });
    list.add("name", Tr::tr("Name"), &Tileset::name);
    list.add("class", Tr::tr("Class"), &Tileset::className);
    if (!ref.path.isEmpty())
        list.show("file", Tr::tr("File"), ref.path).type = Type::File;
    if (!tileset.picture.path.isEmpty())
        list.show("image", Tr::tr("Image"), tileset.picture.path).type = Type::File;
    list.show("tile-size", Tr::tr("Tile size"),
              compose(Tr::tr("%1 x %2"), tileset.tileSize.width(), tileset.tileSize.height()));
    list.show("first-gid", Tr::tr("First gid"), toText(ref.firstGid));
    const Range near{-limits::tileSide, limits::tileSide};
    list.add(
        "offset-x", Tr::tr("Offset X"), [](Tileset& t) -> int& { return t.tileOffset.rx(); }, near);
    list.add(
        "offset-y", Tr::tr("Offset Y"), [](Tileset& t) -> int& { return t.tileOffset.ry(); }, near);
    return list.take();
}

std::vector<Attribute> tileAttributes(const TilesetRef& ref, PropertyOwner owner)
{
    const Tile* tile = ref.tileset->tile(owner.tileId);
    AttributeList<Tile> list(tile ? *tile : Tile(),
                             [owner](Map& map, const auto& change) { changeTile(map, owner, change); });
    list.add("class", Tr::tr("Class"), &Tile::className);
    list.add("probability", Tr::tr("Probability"), &Tile::probability, {.lowest = 0});
    list.show("gid-in-this-map", Tr::tr("Gid in this map"), toText(ref.firstGid + owner.tileId));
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

Status setAttribute(Map& map, const QList<PropertyOwner>& owners, const QString& id, const QString& text)
{
    Status status = Done{};
    const auto setAmong = [&](const std::vector<Attribute>& attributes) {
        for (const Attribute& attribute : attributes)
            if (status && attribute.set && attribute.id == id)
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
