#include "core/editing/edits/TilesetAttributes.h"

#include "core/editing/edits/AttributeList.h"
#include "core/editing/edits/Collections.h"
#include "core/editing/edits/TilesetEdits.h"
#include "core/formats/Pictures.h"

namespace tw {
namespace {

constexpr AttributeRange eitherWay{-limits::tileSide, limits::tileSide};

Result<QSize> sizeOfImage(const QString& path)
{
    const Result<SourceFile> file = path.isEmpty() ? Problem{{}, Tr::tr("Choose an image.")} : readFile(path);
    return file ? measurePicture(*file) : file.problem();
}

Status replaceSheet(Map& map, int index, const QString& path)
{
    const Result<QSize> size = sizeOfImage(path);
    if (!size)
        return size.problem();
    changeTileset(map, index, [&](Tileset& tileset) {
        tileset.picture = {path, tileset.picture.size, tileset.picture.transparent};
        // With other columns the tiles keep their numbers, until the tileset is remapped or cut anew.
        if (tileset.gridOf(*size).width == tileset.gridOf(tileset.picture.size).width)
            tileset.setSheetSize(*size);
    });
    map.tilesets[index].sheetSize = *size;
    return Done{};
}

void addSheetAttributes(AttributeList<Tileset>& list, const TilesetRef& ref, int index)
{
    Attribute& image = list.show("image", Tr::tr("Image"), ref.tileset->picture.path);
    image.type = Property::Type::File;
    image.set = [index](Map& map, const QString& path) { return replaceSheet(map, index, path); };
    list.add("transparent-colour", Tr::tr("Transparent colour"),
             [](Tileset& t) -> QColor& { return t.picture.transparent; });

    const auto cutsAnew = [index](Attribute& attribute) {
        attribute.set = [index, set = attribute.set](Map& map, const QString& text) -> Status {
            if (Status status = set(map, text); !status)
                return status;
            const TilesetRef now = map.tilesets.at(index);
            const QSize sheet = now.sheetSize.isValid() ? now.sheetSize : now.tileset->picture.size;
            if (CellRect::of(now.tileset->gridOf(sheet)).isEmpty())
                return Problem{{},
                               compose(Tr::tr("No tile of this size fits into %1 x %2 pixels."),
                                       sheet.width(), sheet.height())};
            changeTileset(map, index, [&](Tileset& tileset) { tileset.setSheetSize(sheet); });
            return Done{};
        };
    };
    cutsAnew(list.add("tile-width", Tr::tr("Tile width"),
                      [](Tileset& t) -> int& { return t.tileSize.rwidth(); }, {1, limits::tileSide}));
    cutsAnew(list.add("tile-height", Tr::tr("Tile height"),
                      [](Tileset& t) -> int& { return t.tileSize.rheight(); }, {1, limits::tileSide}));
    cutsAnew(list.add("margin", Tr::tr("Margin"), &Tileset::margin, {0, limits::tileSide}));
    cutsAnew(list.add("spacing", Tr::tr("Spacing"), &Tileset::spacing, {0, limits::tileSide}));
    list.show("tiles", Tr::tr("Tiles"), compose(Tr::tr("%1 x %2"), ref.grid().width, ref.grid().height));
}

QSize& statedGridSize(Tileset& tileset)
{
    if (tileset.gridSize.isEmpty())
        tileset.gridSize = tileset.tileSize;
    return tileset.gridSize;
}

std::vector<Attribute> tilesetAttributes(const TilesetRef& ref, int index)
{
    AttributeList<Tileset> list(*ref.tileset,
                                [index](Map& map, const auto& change) { changeTileset(map, index, change); });
    list.add("name", Tr::tr("Name"), &Tileset::name);
    list.add("class", Tr::tr("Class"), &Tileset::className);
    if (!ref.path.isEmpty())
        list.show("file", Tr::tr("File"), ref.path).type = Property::Type::File;
    if (ref.tileset->isCollection())
        list.add("columns", Tr::tr("Columns"), &Tileset::columns, {0, limits::tileSide});
    else
        addSheetAttributes(list, ref, index);
    list.show("first-gid", Tr::tr("First gid"), toText(ref.firstGid));
    list.add(
        "offset-x", Tr::tr("Offset X"), [](Tileset& t) -> int& { return t.tileOffset.rx(); }, eitherWay);
    list.add(
        "offset-y", Tr::tr("Offset Y"), [](Tileset& t) -> int& { return t.tileOffset.ry(); }, eitherWay);
    list.add("object-alignment", Tr::tr("Object alignment"), &Tileset::objectAlignment).choices =
        QStringList{"unspecified", "topleft", "top",        "topright", "left",
                    "center",      "right",   "bottomleft", "bottom",   "bottomright"};
    list.add("drawn-at-grid-size", Tr::tr("Fit to cells"), &Tileset::drawsAtGridSize);
    list.add("keeps-aspect", Tr::tr("Keep proportions"), &Tileset::keepsAspect);
    list.add("background", Tr::tr("Background"), &Tileset::background);
    list.add("isometric-grid", Tr::tr("Isometric grid"), [](Tileset& t) -> bool& {
        statedGridSize(t);
        return t.hasIsometricGrid;
    });
    list.add("grid-width", Tr::tr("Grid width"),
             [](Tileset& t) -> int& { return statedGridSize(t).rwidth(); }, {1, limits::tileSide});
    list.add("grid-height", Tr::tr("Grid height"),
             [](Tileset& t) -> int& { return statedGridSize(t).rheight(); }, {1, limits::tileSide});
    const auto addAllowed = [&](const QString& id, const QString& label, bool Transformations::*member) {
        list.add(id, label, [member](Tileset& t) -> bool& { return t.transformations.*member; });
    };
    addAllowed("may-flip-horizontally", Tr::tr("May flip across"), &Transformations::flipsHorizontally);
    addAllowed("may-flip-vertically", Tr::tr("May flip down"), &Transformations::flipsVertically);
    addAllowed("may-rotate", Tr::tr("May rotate"), &Transformations::rotates);
    addAllowed("prefers-untransformed", Tr::tr("Prefer unturned"), &Transformations::prefersUntransformed);
    return list.take();
}

/// A part of a tile's image; all of it until another is given.
void addPartAttributes(AttributeList<Tile>& list, const Tile& tile, const AttributeList<Tile>::Reach& reach)
{
    const auto partOf = [](const Tile& each) {
        return each.part.isNull() ? QRect(QPoint(), each.picture.size) : each.part;
    };
    const auto add = [&](const QString& id, const QString& label, int (QRect::*get)() const,
                         void (QRect::*put)(int)) {
        list.show(id, label, (partOf(tile).*get)()).set = [=](Map& map, const QString& text) -> Status {
            Status status = Done{};
            reach(map, [&](Tile& each) {
                QRect part = partOf(each);
                (part.*put)(std::clamp(text.toInt(), -1, limits::mapSide));
                if (part.isEmpty() || part.x() < 0 || part.y() < 0)
                    status = Problem{{}, Tr::tr("That leaves nothing of the image.")};
                else
                    each.part = part == QRect(QPoint(), each.picture.size) ? QRect() : part;
            });
            return status;
        };
    };
    add("part-x", Tr::tr("Part X"), &QRect::x, &QRect::moveLeft);
    add("part-y", Tr::tr("Part Y"), &QRect::y, &QRect::moveTop);
    add("part-width", Tr::tr("Part width"), &QRect::width, &QRect::setWidth);
    add("part-height", Tr::tr("Part height"), &QRect::height, &QRect::setHeight);
}

/// They show the first tile, and change all.
std::vector<Attribute> tileAttributes(const TilesetRef& ref, const QList<PropertyOwner>& owners)
{
    const PropertyOwner first = owners.first();
    const Tile tile = ref.tileset->tile(first.tileId) ? *ref.tileset->tile(first.tileId) : Tile();
    const AttributeList<Tile>::Reach reach = [owners](Map& map, const std::function<void(Tile&)>& change) {
        changeTileset(map, owners.first().id, [&](Tileset& tileset) {
            for (const PropertyOwner owner : owners)
                tileset.changeTile(owner.tileId, change);
        });
    };
    AttributeList<Tile> list(tile, reach);
    list.add("class", Tr::tr("Class"), &Tile::className);
    list.add("probability", Tr::tr("Probability"), &Tile::probability, {.lowest = 0});
    list.show("gid-in-this-map", Tr::tr("Gid in this map"), toText(ref.firstGid + first.tileId));
    if (tile.picture.isNull())
        return list.take();
    Attribute& image = list.show("image", Tr::tr("Image"), tile.picture.path);
    image.type = Property::Type::File;
    image.set = [first](Map& map, const QString& path) -> Status {
        const Result<QSize> size = sizeOfImage(path);
        if (!size)
            return size.problem();
        changeTileset(map, first.id, [&](Tileset& tileset) {
            replaceImage(tileset, first.tileId, {path, *size});
        });
        return Done{};
    };
    addPartAttributes(list, tile, reach);
    return list.take();
}

std::vector<Attribute> wangSetAttributes(const Tileset& tileset, PropertyOwner owner)
{
    AttributeList<WangSet> list(tileset.wangSets[owner.wangSet], [owner](Map& map, const auto& change) {
        changeTileset(map, owner.id, [&](Tileset& own) { change(own.wangSets[owner.wangSet]); });
    });
    list.add("name", Tr::tr("Name"), &WangSet::name);
    list.add("class", Tr::tr("Class"), &WangSet::className);
    list.add("type", Tr::tr("Type"), &WangSet::kind);
    list.add("icon", Tr::tr("Icon tile"), &WangSet::icon, {-1, highestTileId});
    return list.take();
}

std::vector<Attribute> wangColorAttributes(const Tileset& tileset, PropertyOwner owner)
{
    AttributeList<WangColor> list(tileset.wangSets[owner.wangSet].colors[owner.wangColor - 1],
                                  [owner](Map& map, const auto& change) {
                                      changeTileset(map, owner.id, [&](Tileset& own) {
                                          change(own.wangSets[owner.wangSet].colors[owner.wangColor - 1]);
                                      });
                                  });
    list.add("name", Tr::tr("Name"), &WangColor::name);
    list.add("class", Tr::tr("Class"), &WangColor::className);
    list.add("colour", Tr::tr("Colour"), &WangColor::color);
    list.add("probability", Tr::tr("Probability"), &WangColor::probability, {.lowest = 0});
    list.add("icon", Tr::tr("Icon tile"), &WangColor::icon, {-1, highestTileId});
    return list.take();
}

} // namespace

std::vector<Attribute> attributesInTileset(const Map& map, PropertyOwner owner)
{
    const TilesetRef& ref = map.tilesets[owner.id];
    switch (owner.kind) {
    case PropertyOwner::Kind::Tile: return tileAttributes(ref, {owner});
    case PropertyOwner::Kind::WangSet: return wangSetAttributes(*ref.tileset, owner);
    case PropertyOwner::Kind::WangColor: return wangColorAttributes(*ref.tileset, owner);
    default: return tilesetAttributes(ref, owner.id);
    }
}

Status setTileAttribute(Map& map, const QList<PropertyOwner>& tiles, const QString& id, const QString& text)
{
    for (const Attribute& attribute : tileAttributes(map.tilesets.at(tiles.first().id), tiles))
        if (attribute.set && attribute.id == id)
            return attribute.set(map, text);
    return Done{};
}

} // namespace tw
