#include "core/editing/edits/Attributes.h"

#include "core/editing/edits/AttributeList.h"
#include "core/editing/edits/LayerEdits.h"
#include "core/editing/edits/MapEdits.h"
#include "core/editing/edits/ObjectEdits.h"
#include "core/editing/edits/TilesetAttributes.h"

namespace tw {
namespace {

using Type = Property::Type;

std::vector<Attribute> mapAttributes(const Map& map)
{
    AttributeList<MapSettings> list(map, [](Map& target, const auto& change) { change(target); });
    list.add("class", Tr::tr("Class"), &MapSettings::className);
    list.add("orientation", Tr::tr("Orientation"), &MapSettings::orientation);
    if (!map.infinite)
        list.show("size", Tr::tr("Size"), compose(Tr::tr("%1 x %2"), map.size.width, map.size.height));
    list.show("infinite", Tr::tr("Infinite"), map.infinite).set = [](Map& target, const QString& text) {
        return setInfinite(target, attributeFromText<bool>(text));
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
        setEncoding(target, attributeFromText<Encoding>(text));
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
                             AttributeRange range = {}) -> Attribute& {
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

} // namespace

std::vector<Attribute> attributesOf(const Map& map, PropertyOwner owner)
{
    switch (owner.kind) {
    case PropertyOwner::Kind::Map: return mapAttributes(map);
    case PropertyOwner::Kind::Layer: return layerAttributes(*map.layer(owner.id));
    case PropertyOwner::Kind::Object:
        return objectAttributes(map.effective(*map.object(owner.id)),
                                [owner](Map& target) -> MapObject& { return *target.object(owner.id); });
    default: return attributesInTileset(map, owner);
    }
}

Status setAttribute(Map& map, const QList<PropertyOwner>& owners, const QString& id, const QString& text)
{
    if (!owners.isEmpty() && owners.first().kind == PropertyOwner::Kind::Tile)
        return setTileAttribute(map, owners, id, text);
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
