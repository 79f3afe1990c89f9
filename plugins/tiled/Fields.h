/// Which member of the model each plain attribute stands for, in the order that Tiled writes them. `io` is
/// a `FieldReader` or a `FieldWriter`, so reading and writing cannot drift apart.
#pragma once

#include "core/base/Limits.h"
#include "core/map/Map.h"

#include <limits>

namespace tw::tiled {

/// A whole number that a file may only give within a range.
struct Bounded {
    int& value;
    int lowest;
    int highest;
    /// Exporters write -1 for a value that they do not have.
    bool isUnsetWhenNegative = false;
};

/// A bool that files spell as one of two words.
struct Choice {
    bool& value;
    const char* whenTrue;
    const char* whenFalse;
    /// Otherwise any other word means false.
    bool refusesOtherWords = false;
};

inline Bounded orUnset(Bounded number)
{
    number.isUnsetWhenNegative = true;
    return number;
}
inline Bounded count(int& value)
{
    return {value, 0, std::numeric_limits<int>::max()};
}
/// Leaves room above, so that the next id never overflows.
inline Bounded identifier(int& value)
{
    return orUnset({value, 0, std::numeric_limits<int>::max() / 4 * 3});
}
inline Bounded tileId(int& value)
{
    return {value, 0, static_cast<int>(highestTileId)};
}
inline Bounded tileLength(int& value, int lowest = 0)
{
    return {value, lowest, limits::tileSide};
}
inline Bounded shift(int& value)
{
    return {value, -limits::mapSide, limits::mapSide};
}

void mapFields(auto& io, MapSettings& map, LayerId& nextLayerId, ObjectId& nextObjectId)
{
    io.optional("version", map.formatVersion, "");
    io.optional("tiledversion", map.tiledVersion, "");
    io.optional("class", map.className, "");
    io.required("orientation", map.orientation);
    io.always("renderorder", map.renderOrder);
    io.optional("compressionlevel", map.compressionLevel, -1);
    io.always("width", count(map.size.width));
    io.always("height", count(map.size.height));
    io.required("tilewidth", tileLength(map.tileSize.rwidth(), 1));
    io.required("tileheight", tileLength(map.tileSize.rheight(), 1));
    io.always("infinite", map.infinite);
    io.when(map.orientation == Orientation::Hexagonal || map.hexSide != 0, "hexsidelength",
            orUnset(tileLength(map.hexSide)));
    io.when(map.isStaggered() || map.staggerAxis != StaggerAxis::Y, "staggeraxis", map.staggerAxis);
    io.when(map.isStaggered() || map.staggerIndex != StaggerIndex::Odd, "staggerindex", map.staggerIndex);
    io.when(map.skew.x() != 0, "skewx", shift(map.skew.rx()));
    io.when(map.skew.y() != 0, "skewy", shift(map.skew.ry()));
    io.when(!map.parallaxOrigin.isNull(), "parallaxoriginx", map.parallaxOrigin.rx());
    io.when(!map.parallaxOrigin.isNull(), "parallaxoriginy", map.parallaxOrigin.ry());
    io.optional("backgroundcolor", map.background, QColor());
    io.always("nextlayerid", identifier(nextLayerId));
    io.always("nextobjectid", identifier(nextObjectId));
}

void layerFields(auto& io, LayerSettings& layer)
{
    if (layer.kind == LayerKind::Objects) {
        io.optional("color", layer.objectColor, QColor());
        io.when(!layer.drawsTopDown, "draworder", Choice{layer.drawsTopDown, "topdown", "index", true});
    }
    io.when(layer.id != 0, "id", identifier(layer.id));
    io.optional("name", layer.name, "");
    io.optional("class", layer.className, "");
    io.optional("x", layer.position.rx(), 0);
    io.optional("y", layer.position.ry(), 0);
    if (layer.kind == LayerKind::Tiles) {
        io.always("width", count(layer.size.width));
        io.always("height", count(layer.size.height));
    }
    io.optional("visible", layer.visible, true);
    io.optional("locked", layer.locked, false);
    io.optional("opacity", layer.opacity, 1);
    io.optional("tintcolor", layer.tint, QColor());
    io.when(!layer.offset.isNull(), "offsetx", layer.offset.rx());
    io.when(!layer.offset.isNull(), "offsety", layer.offset.ry());
    io.optional("parallaxx", layer.parallax.rx(), 1);
    io.optional("parallaxy", layer.parallax.ry(), 1);
    io.optional("mode", layer.blendMode, "normal");
    if (layer.kind == LayerKind::Image) {
        io.optional("repeatx", layer.repeatX, false);
        io.optional("repeaty", layer.repeatY, false);
    }
}

/// The object of a template has no position, and an instance has only what it overrides.
void objectFields(auto& io, MapObject& object, bool isPlaced)
{
    io.when(object.id != 0, "id", identifier(object.id));
    io.path("template", object.templatePath);
    const auto part = [&](MapObject::Part which, const char* name, auto& value, bool isSet) {
        const bool isInstance = !object.templatePath.isEmpty();
        if (io.when(isInstance ? object.sets(which) : isSet, name, value) && isInstance)
            object.overrides |= which;
    };
    part(MapObject::Name, "name", object.name, !object.name.isEmpty());
    part(MapObject::Class, io.classField(), object.className, !object.className.isEmpty());
    part(MapObject::Tile, "gid", object.gid, object.gid != noTile);
    io.when(isPlaced, "x", object.position.rx());
    io.when(isPlaced, "y", object.position.ry());
    part(MapObject::Size, "width", object.size.rwidth(), object.size.width() != 0);
    part(MapObject::Size, "height", object.size.rheight(), object.size.height() != 0);
    part(MapObject::Rotation, "rotation", object.rotation, object.rotation != 0);
    part(MapObject::Opacity, "opacity", object.opacity, object.opacity != 1);
    part(MapObject::Visible, "visible", object.visible, !object.visible);
}

void textFields(auto& io, ObjectText& text)
{
    io.optional("fontfamily", text.fontFamily, "sans-serif");
    io.when(text.pixelSize != 16, "pixelsize", tileLength(text.pixelSize, -1));
    io.optional("wrap", text.wrap, false);
    io.optional("color", text.color, QColor(Qt::black));
    io.optional("bold", text.bold, false);
    io.optional("italic", text.italic, false);
    io.optional("underline", text.underline, false);
    io.optional("strikeout", text.strikeOut, false);
    io.optional("kerning", text.kerning, true);
    io.optional("halign", text.horizontalAlignment, "left");
    io.optional("valign", text.verticalAlignment, "top");
}

void tilesetFields(auto& io, Tileset& tileset)
{
    io.always("name", tileset.name);
    io.optional("class", tileset.className, "");
    io.always("tilewidth", tileLength(tileset.tileSize.rwidth()));
    io.always("tileheight", tileLength(tileset.tileSize.rheight()));
    io.when(tileset.spacing != 0, "spacing", tileLength(tileset.spacing));
    io.when(tileset.margin != 0, "margin", tileLength(tileset.margin));
    io.always("tilecount", orUnset(tileId(tileset.tileCount)));
    io.always("columns", orUnset(tileId(tileset.columns)));
    io.optional("backgroundcolor", tileset.background, QColor());
    io.optional("objectalignment", tileset.objectAlignment, "unspecified");
    io.when(tileset.drawsAtGridSize, "tilerendersize", Choice{tileset.drawsAtGridSize, "grid", "tile"});
    io.when(tileset.keepsAspect, "fillmode", Choice{tileset.keepsAspect, "preserve-aspect-fit", "stretch"});
}

void tileOffsetFields(auto& io, QPoint& offset)
{
    io.always("x", shift(offset.rx()));
    io.always("y", shift(offset.ry()));
}

void gridFields(auto& io, Tileset& tileset)
{
    io.always("orientation", Choice{tileset.hasIsometricGrid, "isometric", "orthogonal"});
    io.when(!tileset.gridSize.isNull(), "width", orUnset(count(tileset.gridSize.rwidth())));
    io.when(!tileset.gridSize.isNull(), "height", orUnset(count(tileset.gridSize.rheight())));
}

void transformationFields(auto& io, Transformations& allowed)
{
    io.always("hflip", allowed.flipsHorizontally);
    io.always("vflip", allowed.flipsVertically);
    io.always("rotate", allowed.rotates);
    io.always("preferuntransformed", allowed.prefersUntransformed);
}

void tileFields(auto& io, int& id, Tile& tile)
{
    io.always("id", tileId(id));
    io.optional(io.classField(), tile.className, "");
    QPoint corner = tile.part.topLeft();
    QSize size = tile.part.size();
    io.when(!tile.part.isNull(), "x", shift(corner.rx()));
    io.when(!tile.part.isNull(), "y", shift(corner.ry()));
    io.when(!tile.part.isNull(), "width", shift(size.rwidth()));
    io.when(!tile.part.isNull(), "height", shift(size.rheight()));
    tile.part = QRect(corner, size);
    io.optional("probability", tile.probability, 1);
}

void frameFields(auto& io, AnimationFrame& frame)
{
    io.always("tileid", tileId(frame.tileId));
    io.always("duration", orUnset(count(frame.milliseconds)));
}

void pictureFields(auto& io, Picture& picture)
{
    io.optional("format", picture.embeddedFormat, "");
    io.path("source", picture.path);
    QString transparent = colorText(picture.transparent).mid(1);
    io.optional("trans", transparent, "");
    picture.transparent = parseColor(transparent);
    io.when(picture.size.width() > 0, "width", shift(picture.size.rwidth()));
    io.when(picture.size.height() > 0, "height", shift(picture.size.rheight()));
}

void chunkFields(auto& io, CellRect& area)
{
    io.always("x", shift(area.x));
    io.always("y", shift(area.y));
    io.required("width", Bounded{area.width, 1, limits::mapSide});
    io.required("height", Bounded{area.height, 1, limits::mapSide});
}

} // namespace tw::tiled
