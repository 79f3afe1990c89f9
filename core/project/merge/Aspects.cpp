#include "core/project/merge/Aspects.h"

#include "core/base/Text.h"
#include "core/map/Names.h"

#include <QCryptographicHash>

namespace tw {
namespace {

QString spelled(const QString& text)
{
    return text;
}
QString spelled(bool value)
{
    return value ? "true" : "false";
}
QString spelled(double value)
{
    return toText(value);
}
QString spelled(std::integral auto value)
{
    return toText(value);
}
QString spelled(NamedEnum auto value)
{
    return nameOf(value);
}
QString spelled(const QColor& color)
{
    return colorText(color);
}
QString spelled(QPointF point)
{
    return compose("%1,%2", point.x(), point.y());
}
QString spelled(QSizeF size)
{
    return compose("%1x%2", size.width(), size.height());
}
QString spelled(CellSize size)
{
    return compose("%1x%2", size.width, size.height);
}
QString spelled(const QRect& part)
{
    return spelled(part.topLeft()) + u' ' + spelled(part.size());
}
QString spelled(AnimationFrame frame)
{
    return compose("%1:%2", frame.tileId, frame.milliseconds);
}
QString spelled(const Field& field)
{
    return compose("%1=%2", field.name, field.value);
}
QString spelled(const Markup& markup)
{
    return spelledOut(markup);
}
QString spelled(const Property& property);

QString spelledAll(const auto& list)
{
    QStringList texts;
    for (const auto& each : list)
        texts.append(spelled(each));
    return texts.join(u' ');
}

QString spelled(const Property& property)
{
    const QString type = property.customType.isEmpty() ? property.typeName : property.customType;
    return compose("%1%2%3 (%4)%5", property.name.isEmpty() ? QString() : property.name + u'=',
                   property.value, spelledAll(property.members), type,
                   spelledAll(property.extras.fields) + spelledAll(property.extras.elements));
}

QString spelled(const Picture& picture)
{
    return picture.isNull()
               ? QString()
               : compose(
                     "%1 %2 %3",
                     picture.path.isEmpty()
                         ? QString(
                               QCryptographicHash::hash(picture.embedded, QCryptographicHash::Sha1).toHex())
                         : picture.path,
                     spelled(picture.size), spelled(picture.transparent));
}

QString spelled(const ObjectText& text)
{
    return compose("%1 (%2 %3 %4 %5 %6 %7)", text.text, text.fontFamily, text.pixelSize, spelled(text.color),
                   text.horizontalAlignment, text.verticalAlignment,
                   spelledAll(std::array{text.wrap, text.bold, text.italic, text.underline, text.strikeOut,
                                         text.kerning}));
}

QString spelled(Transformations allowed)
{
    return spelledAll(std::array{allowed.flipsHorizontally, allowed.flipsVertically, allowed.rotates,
                                 allowed.prefersUntransformed});
}

/// What a Wang set and a Wang colour both have.
QString spelledWangPart(const auto& part)
{
    return compose("%1 (%2) %3 %4 %5 %6", part.name, part.className, part.icon, spelledAll(part.properties),
                   spelledAll(part.extras.fields), spelledAll(part.extras.elements));
}

QString spelledWangSets(const Tileset& tileset)
{

    QStringList texts;
    for (const WangSet& set : tileset.wangSets) {
        texts << spelledWangPart(set) << spelled(set.kind);
        for (const WangColor& color : set.colors)
            texts << spelledWangPart(color) << spelled(color.color) << spelled(color.probability);
        for (const auto& [tile, id] : set.tiles)
            texts << compose("%1=%2", tile, spelledAll(std::vector<int>(id.begin(), id.end())));
    }
    return texts.join(u' ');
}

template <class Part>
QString spelledAspects(const Aspects<Part>& aspects)
{
    QStringList texts;
    for (const auto& [name, aspect] : aspects)
        texts.append(name + u'=' + aspect.text);
    return texts.join(u' ');
}

Properties& siblingsAt(Properties& properties, const QStringList& path, const Properties& model)
{
    if (path.size() == 1)
        return properties;
    const Property* like = findProperty(model, path.first());
    if (!findProperty(properties, path.first()))
        putProperty(properties, {path.first(), "class", {}, like ? like->customType : QString()});
    return siblingsAt(std::ranges::find(properties, path.first(), &Property::name)->members, path.mid(1),
                      like ? like->members : model);
}

/// Collects the aspects of a part, or of a piece of it that `reach` leads to.
template <class Part, class Piece = Part>
struct AspectList {
    Aspects<Part>& aspects;
    const Piece& piece;
    QString prefix = {};
    std::function<Piece&(Part&)> reach = [](Part& part) -> Piece& {
        if constexpr (std::is_same_v<Part, Piece>)
            return part;
        else
            std::terminate();
    };

    template <class Value, class Owner>
    void add(const QString& name, Value Owner::*member, const QString& text)
    {
        aspects[prefix + name] = {text, [reach = reach, member, value = piece.*member](Part& part) {
                                      reach(part).*member = value;
                                  }};
    }

    void add(const QString& name, auto member) { add(name, member, spelled(piece.*member)); }

    void addProperties(const Properties& properties, const QStringList& outer)
    {
        for (Property property : properties) {
            const QStringList path = outer + QStringList{property.name};
            if (property.type() == Property::Type::Class)
                addProperties(std::exchange(property.members, {}), path);
            const auto take = [reach = reach, path, property, model = piece.properties](Part& part) {
                Properties& siblings = siblingsAt(reach(part).properties, path, model);
                Property taken = property;
                if (const Property* old = findProperty(siblings, taken.name)) {
                    taken.extras.origin = old->extras.origin;
                    if (taken.type() == Property::Type::Class && old->type() == taken.type())
                        taken.members = old->members;
                }
                putProperty(siblings, taken);
            };
            aspects[prefix + "property " + path.join(memberMark)] = {
                spelled(property).mid(property.name.size() + 1), take};
        }
    }

    void addPropertiesAndExtras()
    {
        addProperties(piece.properties, {});
        for (const Field& field : piece.extras.fields) {
            if (field.name.ends_with("version"))
                continue;
            aspects[prefix + "attribute " + toText(field.name)] = {
                field.value, [reach = reach, field](Part& part) {
                    dropAspect(reach(part).properties, reach(part).extras, "attribute " + toText(field.name));
                    reach(part).extras.fields.append(field);
                }};
        }
        std::map<std::string, QList<Markup>> byName;
        for (const Markup& markup : piece.extras.elements)
            byName[markup.name].append(markup);
        for (const auto& entry : byName)
            aspects[prefix + "element " + toText(entry.first)] = {
                spelledAll(entry.second), [reach = reach, entry](Part& part) {
                    dropAspect(reach(part).properties, reach(part).extras, "element " + toText(entry.first));
                    reach(part).extras.elements += entry.second;
                }};
    }
};

bool isTerrainText(const Markup& markup)
{
    return markup.name == "wangsets" || markup.name == "terraintypes";
}

bool isTerrainField(const Field& field)
{
    return field.name == "terrain";
}

/// With the text that they were read from, where the extras hold that.
void takeTerrains(Tileset& part, const Tileset& other)
{
    part.wangSets = other.wangSets;
    part.wangSetsInExtras = other.wangSetsInExtras;
    part.extras.elements.removeIf(isTerrainText);
    std::ranges::copy_if(other.extras.elements, std::back_inserter(part.extras.elements), isTerrainText);
    for (auto& [id, tile] : part.tiles)
        tile.extras.fields.removeIf(isTerrainField);
    for (const auto& [id, tile] : other.tiles)
        if (const auto field = std::ranges::find_if(tile.extras.fields, isTerrainField);
            field != tile.extras.fields.end())
            part.tiles[id].extras.fields.append(*field);
}

void addTileAspects(Aspects<Tileset>& aspects, int id, const Tile& tile)
{
    AspectList<Tileset, Tile> list{aspects, tile, compose("tile %1 ", id),
                                   [id](Tileset& tileset) -> Tile& { return tileset.tiles[id]; }};
    // Only what a tile states counts, so that two people can each give a plain tile something else.
    const Tile plain;
    const auto addStated = [&](const char* name, auto member, const QString& text) {
        if (tile.*member != plain.*member)
            list.add(name, member, text);
    };
    QStringList shapes;
    if (tile.collision)
        for (const MapObject& shape : tile.collision->objects)
            shapes.append(spelledAspects(aspectsOf(shape)));
    addStated("class", &Tile::className, tile.className);
    addStated("probability", &Tile::probability, spelled(tile.probability));
    addStated("image", &Tile::picture, spelled(tile.picture));
    addStated("part", &Tile::part, spelled(tile.part));
    addStated("animation", &Tile::animation, spelledAll(tile.animation));
    addStated("collision", &Tile::collision, shapes.join("; "));
    list.addPropertiesAndExtras();
}

bool differOnlyInOrigins(const Properties& first, const Properties& second)
{
    return std::ranges::equal(first, second, [](const Property& a, const Property& b) {
        return std::tie(a.name, a.typeName, a.value, a.customType, a.extras.fields, a.extras.elements) ==
                   std::tie(b.name, b.typeName, b.value, b.customType, b.extras.fields, b.extras.elements) &&
               differOnlyInOrigins(a.members, b.members);
    });
}

} // namespace

Aspects<MapSettings> aspectsOf(const MapSettings& map)
{
    Aspects<MapSettings> aspects;
    AspectList<MapSettings> list{aspects, map};
    list.add("orientation", &MapGrid::orientation);
    list.add("renderorder", &MapGrid::renderOrder);
    list.add("size", &MapGrid::size);
    list.add("infinite", &MapGrid::infinite);
    list.add("tile size", &MapGrid::tileSize);
    list.add("hexsidelength", &MapGrid::hexSide);
    list.add("staggeraxis", &MapGrid::staggerAxis);
    list.add("staggerindex", &MapGrid::staggerIndex);
    list.add("skew", &MapGrid::skew);
    list.add("class", &MapSettings::className);
    list.add("backgroundcolor", &MapSettings::background);
    list.add("parallax origin", &MapSettings::parallaxOrigin);
    list.add("compressionlevel", &MapSettings::compressionLevel);
    list.addPropertiesAndExtras();
    return aspects;
}

Aspects<LayerSettings> aspectsOf(const LayerSettings& layer)
{
    Aspects<LayerSettings> aspects;
    AspectList<LayerSettings> list{aspects, layer};
    list.add("name", &LayerSettings::name);
    list.add("class", &LayerSettings::className);
    list.add("visible", &LayerSettings::visible);
    list.add("locked", &LayerSettings::locked);
    list.add("opacity", &LayerSettings::opacity);
    list.add("offset", &LayerSettings::offset);
    list.add("position", &LayerSettings::position);
    list.add("parallax", &LayerSettings::parallax);
    list.add("tintcolor", &LayerSettings::tint);
    list.add("mode", &LayerSettings::blendMode);
    list.add("color", &LayerSettings::objectColor);
    list.add("topdown", &LayerSettings::drawsTopDown);
    list.add("image", &LayerSettings::picture);
    list.add("repeatx", &LayerSettings::repeatX);
    list.add("repeaty", &LayerSettings::repeatY);
    list.addPropertiesAndExtras();
    return aspects;
}

Aspects<MapObject> aspectsOf(const MapObject& object)
{
    Aspects<MapObject> aspects;
    AspectList<MapObject> list{aspects, object};
    // Whether an instance overrides a value is part of that value.
    const auto add = [&](const char* name, MapObject::Part which, const QString& text, auto... members) {
        aspects[name] = {object.sets(which) ? text : Tr::tr("from the template"), [=](MapObject& part) {
                             ((part.*members = object.*members), ...);
                             part.overrides.setFlag(which, object.overrides.testFlag(which));
                         }};
    };
    add("name", MapObject::Name, object.name, &MapObject::name);
    add("class", MapObject::Class, object.className, &MapObject::className);
    add("size", MapObject::Size, spelled(object.size), &MapObject::size);
    add("rotation", MapObject::Rotation, spelled(object.rotation), &MapObject::rotation);
    add("opacity", MapObject::Opacity, spelled(object.opacity), &MapObject::opacity);
    add("visible", MapObject::Visible, spelled(object.visible), &MapObject::visible);
    add("gid", MapObject::Tile, spelled(object.gid), &MapObject::gid);
    add("shape", MapObject::Outline,
        (spelled(object.shape) + u' ' +
         (object.shape == Shape::Text ? spelled(object.text) : spelledAll(object.points)))
            .trimmed(),
        &MapObject::shape, &MapObject::points, &MapObject::text);
    list.add("position", &MapObject::position);
    list.add("template", &MapObject::templatePath);
    list.addPropertiesAndExtras();
    return aspects;
}

Aspects<Tileset> aspectsOf(const Tileset& tileset)
{
    Aspects<Tileset> aspects;
    AspectList<Tileset> list{aspects, tileset};
    list.add("name", &Tileset::name);
    list.add("class", &Tileset::className);
    list.add("tile size", &Tileset::tileSize);
    list.add("spacing", &Tileset::spacing);
    list.add("margin", &Tileset::margin);
    list.add("tilecount", &Tileset::tileCount);
    list.add("columns", &Tileset::columns);
    list.add("objectalignment", &Tileset::objectAlignment);
    list.add("tilerendersize", &Tileset::drawsAtGridSize);
    list.add("fillmode", &Tileset::keepsAspect);
    list.add("tileoffset", &Tileset::tileOffset);
    list.add("isometric grid", &Tileset::hasIsometricGrid);
    list.add("grid size", &Tileset::gridSize);
    list.add("backgroundcolor", &Tileset::background);
    list.add("transformations", &Tileset::transformations, spelled(tileset.transformations));
    list.add("image", &Tileset::picture);
    list.addPropertiesAndExtras();
    for (const auto& [id, tile] : tileset.tiles) {
        addTileAspects(aspects, id, tile);
        aspects.erase(compose("tile %1 attribute terrain", id));
    }
    // Terrains are one value, in whichever syntax they are written.
    aspects.erase("element wangsets");
    aspects.erase("element terraintypes");
    aspects["wangsets"] = {spelledWangSets(tileset), [other = std::make_shared<Tileset>(tileset)](
                                                         Tileset& part) { takeTerrains(part, *other); }};
    return aspects;
}

void dropAspect(Properties& properties, Extras& extras, const QString& name)
{
    const QString own = name.section(u' ', 1);
    if (name.startsWith("attribute "))
        extras.fields.removeIf([&](const Field& field) { return toText(field.name) == own; });
    else if (name.startsWith("element "))
        extras.elements.removeIf([&](const Markup& markup) { return toText(markup.name) == own; });
    else if (const auto outer = std::ranges::find(properties, own.section(memberMark, 0, 0), &Property::name);
             outer != properties.end() && own.contains(memberMark))
        dropAspect(outer->members, extras, "property " + own.section(memberMark, 1));
    else if (outer != properties.end())
        properties.erase(outer);
}

void dropAspect(Tileset& tileset, const QString& name)
{
    if (!name.startsWith("tile "))
        return dropAspect(tileset.properties, tileset.extras, name);
    Tile& tile = tileset.tiles[name.section(u' ', 1, 1).toInt()];
    const QString own = name.section(u' ', 2);
    const auto reset = [&](const char* which, auto member) {
        if (own == which)
            tile.*member = Tile().*member;
    };
    reset("class", &Tile::className);
    reset("probability", &Tile::probability);
    reset("image", &Tile::picture);
    reset("part", &Tile::part);
    reset("animation", &Tile::animation);
    reset("collision", &Tile::collision);
    if (own.contains(u' '))
        dropAspect(tile.properties, tile.extras, own);
    if (tile.isPlain())
        tileset.tiles.erase(name.section(u' ', 1, 1).toInt());
}

bool isSameObject(const MapObject& a, const MapObject& b)
{
    MapObject moved = b;
    moved.extras.origin = a.extras.origin;
    moved.properties = a.properties;
    return (moved == a && differOnlyInOrigins(a.properties, b.properties)) || aspectsOf(a) == aspectsOf(b);
}

bool isSameLayer(const Layer& a, const Layer& b)
{
    const auto isSameChild = [](const Layer& x, const Layer& y) { return x.id == y.id && isSameLayer(x, y); };
    return a.tiles == b.tiles && std::ranges::equal(a.objects, b.objects, isSameObject) &&
           std::ranges::equal(a.children, b.children, isSameChild) && aspectsOf(a) == aspectsOf(b);
}

} // namespace tw
