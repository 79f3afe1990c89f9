#include "app/cli/MapCommands.h"

#include "app/cli/ExportCommands.h"
#include "core/editing/edits/LayerEdits.h"
#include "core/editing/edits/ObjectEdits.h"
#include "core/editing/edits/References.h"
#include "core/editing/tools/CellShapes.h"
#include "core/editing/tools/StampPainter.h"
#include "core/formats/Imported.h"
#include "core/formats/Pictures.h"
#include "core/map/Names.h"
#include "core/render/MapPicture.h"
#include "core/vfs/Paths.h"

#include <QFileInfo>
#include <QJsonArray>

namespace tw::cli {
namespace {

QJsonArray layersAsJson(const std::vector<Layer>& layers)
{
    QJsonArray array;
    for (const Layer& layer : layers) {
        QJsonObject entry{
            {"id", layer.id}, {"name", layer.name}, {"type", nameOf(layer.kind)}, {"visible", layer.visible}};
        if (layer.kind == LayerKind::Tiles)
            entry["encoding"] = nameOf(layer.encoding);
        else if (layer.kind == LayerKind::Objects)
            entry["objects"] = layer.objects.size();
        else if (layer.kind == LayerKind::Group)
            entry["layers"] = layersAsJson(layer.children);
        array.append(entry);
    }
    return array;
}

QJsonObject mapAsJson(const LoadedMap& loaded)
{
    const Map& map = loaded.map;
    QJsonArray tilesets;
    for (const TilesetRef& ref : map.tilesets) {
        QJsonObject entry{{"name", ref.name()},
                          {"firstgid", qint64{ref.firstGid}},
                          {"tilecount", ref.idCount()},
                          {"missing", !ref.tileset}};
        if (!ref.path.isEmpty())
            entry["source"] = makeReference(folderOf(loaded.path), ref.path);
        tilesets.append(entry);
    }
    return {{"width", map.size.width},
            {"height", map.size.height},
            {"tilewidth", map.tileSize.width()},
            {"tileheight", map.tileSize.height()},
            {"orientation", nameOf(map.orientation)},
            {"infinite", map.infinite},
            {"layers", layersAsJson(map.layers)},
            {"tilesets", tilesets}};
}

void printLayers(Call& call, const std::vector<Layer>& layers, const QString& indent)
{
    for (const Layer& layer : layers) {
        call.print(compose("%1%2 (%3)", indent, printable(layer.name), QString(nameOf(layer.kind))));
        printLayers(call, layer.children, indent + "  ");
    }
}

Exit info(Call& call)
{
    const Result<LoadedMap> loaded = call.openMap(call.text("MAP"), Objects::Packed);
    if (!loaded)
        return call.fail(loaded.problem());
    if (call.has("--json")) {
        call.print(mapAsJson(*loaded));
        return Exit::Success;
    }
    const Map& map = loaded->map;
    call.print(compose(map.infinite ? Tr::tr("%1, infinite (%2 x %3 stated), tiles of %4 x %5 pixels")
                                    : Tr::tr("%1, %2 x %3 cells of %4 x %5 pixels"),
                       QString(nameOf(map.orientation)), map.size.width, map.size.height,
                       map.tileSize.width(), map.tileSize.height()));
    call.print(Tr::tr("Layers, from the bottom up:"));
    printLayers(call, map.layers, "  ");
    call.print(Tr::tr("Tilesets:"));
    for (const TilesetRef& ref : map.tilesets)
        call.print(compose(Tr::tr("  %1 (from gid %2)"), printable(ref.name()), ref.firstGid));
    return Exit::Success;
}

Exit convertMap(Call& call, ExportCall& exporting, Map map)
{
    const QString input = call.text("MAP");
    MapLoader loader(call.formats());
    call.warn(loader.link(map, input) + importWarningsOf(map));
    call.protect(loader.stamps().keys());
    if (call.has("--repair-ids"))
        repairIds(map, objectsRepeatingIds(map));
    if (const auto encoding = fromName<Encoding>(call.text("--encoding")))
        setEncoding(map, *encoding);
    if (call.has("--layer")) {
        call.protect({input});
        const Result<LayerId> layer = findTileLayer(map, call.text("--layer"));
        if (!layer)
            return call.fail(layer.problem(), input);
        map.layers = {*map.layer(*layer)};
    }
    if (!exporting.isWanted())
        return call.saveMap(map);
    LoadedMap loaded{map, absolutePath(input), {}, {}};
    if (const Status applied = call.has("--add-walls") ? call.applyProfile(loaded) : Done{}; !applied)
        return call.fail(applied.problem());
    keepUntilExit(map);
    return exporting.write({loaded.map, loaded.path});
}

Exit convert(Call& call)
{
    const QString input = call.text("MAP");
    ExportCall exporting(call);
    if (const Status loaded = exporting.loadExtensions(); !loaded)
        return call.fail(loaded.problem());
    if (const std::optional<Result<Map>> imported = exporting.readByExtension(input))
        return *imported ? convertMap(call, exporting, **imported) : call.fail(imported->problem());
    const Result<SourceFile> file = call.formats().locations().readFile(input);
    const bool keepsFormat =
        extensionOf(input) == extensionOf(call.text("--output")) && !exporting.isWanted();
    Result<Content> content =
        file ? call.formats().read(*file, {}, keepsFormat ? Objects::Packed : Objects::Unpacked)
             : file.problem();
    if (!content)
        return call.fail(content.problem());
    if (Map* map = std::get_if<Map>(&*content))
        return convertMap(call, exporting, std::move(*map));
    Tileset* tileset = std::get_if<Tileset>(&*content);
    if (exporting.isWanted()) {
        if (!tileset)
            return call.fail({input, Tr::tr("is a template, not a map")});
        Map holder;
        holder.tilesets.append({.path = absolutePath(input), .tileset = std::make_shared<Tileset>(*tileset)});
        call.warn(MapLoader(call.formats()).link(holder, input));
        return exporting.write({holder, absolutePath(input), true});
    }
    call.protectUnlessWhole(*content, input);
    // An old tileset does not state the size of its sheet, which a converted one must.
    if (tileset && tileset->picture.size.isNull() && !keepsFormat)
        if (const Result<QSize> size = measurePicture(call.formats().locations(), tileset->picture))
            tileset->picture.size = *size;
    return call.report(call.formats().writeFile(*content, call.text("--output")));
}

Exit paint(Call& call)
{
    const QString input = call.text("MAP");
    const Cell cell = call.cell("--at");
    const Gid gid = call.integer<Gid>("--gid", 0, std::numeric_limits<Gid>::max(), noTile);

    Result<LoadedMap> loaded = call.openMap(input, Objects::Packed);
    if (!loaded)
        return call.fail(loaded.problem());
    Map& map = loaded->map;
    const Result<LayerId> layer = findTileLayer(map, call.text("--layer"));
    if (!layer)
        return call.fail(layer.problem(), input);
    if (const CellRect area = map.paintableArea(*map.layer(*layer)); !area.contains(cell))
        return call.fail(
            {input, compose(Tr::tr("the cell %1,%2 is outside the layer, which reaches from %3,%4 to %5,%6"),
                            cell.x, cell.y, area.x, area.y, area.right() - 1, area.bottom() - 1)});
    if (gid != noTile && !findTile(map.tilesets, gid).mayExist())
        call.warn({{input, compose(Tr::tr("gid %1 is in none of the map's tilesets"), gid)}});

    const Result<CellRegion> region =
        call.has("--fill") ? floodRegion(map, *layer, cell) : CellRegion(CellRect::of(cell));
    if (!region)
        return call.fail(region.problem(), input);
    setCells(map, *layer, *region, gid);
    return call.saveMap(map);
}

Exit render(Call& call)
{
    const std::optional<double> scale = call.has("--scale") ? toNumber(call.text("--scale")) : 1;
    if (!scale || *scale <= 0)
        return call.wrongUsage("--scale", Tr::tr("a number above 0, such as 0.5"));
    const Result<LoadedMap> loaded = call.openMap(call.text("MAP"));
    if (!loaded)
        return call.fail(loaded.problem());
    const QString output = call.text("--output");
    PictureCache pictures(call.formats().locations());
    pictures.decode(picturesDrawnBy(loaded->map));
    const Status written = writeMapPicture(loaded->map, pictures,
                                           {*scale, call.has("--crop"), !call.has("--no-shapes")}, output);
    call.warn(pictures.damaged());
    return written ? Exit::Success : call.fail(written.problem(), call.text("MAP"));
}

} // namespace

std::vector<Command> mapCommands()
{
    const QString layerHelp = Tr::tr("A tile layer's name, or its path such as World/Ground");
    std::vector<Option> converting{
        mapArgument(),
        outputOption(Tr::tr("The file to write: .tmx, .tmj, .json, .lua or .csv")),
        {"--encoding", Tr::tr("How to store cells; by default each layer keeps its own"), Option::Optional,
         "NAME", allNames<Encoding>()},
        {"--layer", Tr::tr("Write only this tile layer"), Option::Optional, "NAME"},
        {"--repair-ids", Tr::tr("Give a new id to each object that repeats another's"), Option::Flag}};
    std::ranges::move(exportOptions(), std::back_inserter(converting));
    return {
        {"map info",
         Tr::tr("Show a map's size, layers and tilesets"),
         "cave.tmx --json",
         {mapArgument(), jsonOption()},
         info},
        {"map convert",
         Tr::tr("Write a map, tileset or template in another format or encoding"),
         "cave.tmx -o cave.tmj --encoding zlib",
         converting,
         convert,
         false,
         {"MAP"}},
        {"map paint",
         Tr::tr("Set one cell, or flood-fill from it"),
         "cave.tmx -o cave.tmx --layer Ground --at 4,7 --gid 12",
         {mapArgument(),
          outputOption(Tr::tr("The file to write; it may be MAP")),
          {"--layer", layerHelp, Option::Required, "NAME"},
          {"--at", Tr::tr("The cell, counted from 0,0 at the top left"), Option::Required, "X,Y"},
          {"--gid", Tr::tr("The tile's gid, flip bits included; 0 erases"), Option::Required, "N"},
          {"--fill", Tr::tr("Also set the joined cells that hold the same tile"), Option::Flag}},
         paint,
         false,
         {"MAP"}},
        {"map render",
         Tr::tr("Draw a map as a picture"),
         "cave.tmx -o cave.png --scale 2",
         {mapArgument(),
          outputOption(Tr::tr("The picture to write, such as cave.png")),
          {"--crop", Tr::tr("Give tmxrasterizer's picture, cut at the map's edge"), Option::Flag},
          {"--scale", Tr::tr("Pixels per pixel of the map; 1 by default"), Option::Optional, "S"},
          {"--no-shapes", Tr::tr("Leave out objects that are neither tiles nor text"), Option::Flag}},
         render,
         true},
    };
}

} // namespace tw::cli
