#include "app/cli/ProjectCommands.h"

#include "core/art/Slicing.h"
#include "core/base/Limits.h"
#include "core/editing/autotile/Automap.h"
#include "core/editing/edits/LayerEdits.h"
#include "core/editing/script/MapScript.h"
#include "core/editing/script/Sandbox.h"
#include "core/formats/Pictures.h"
#include "core/formats/ProjectFinder.h"
#include "core/project/MapPack.h"
#include "core/project/Project.h"
#include "core/project/Remap.h"
#include "core/project/Rewrite.h"
#include "core/project/Search.h"
#include "core/vfs/Paths.h"

#include <QDir>
#include <QFileInfo>
#include <QJsonArray>

namespace tw::cli {
namespace {

Exit applyRules(Call& call)
{
    const auto seed = call.integer<quint32>("--seed", 0, 0xFFFFFFFF, 1);
    Result<LoadedMap> loaded = call.openMap(call.text("MAP"));
    if (!loaded)
        return call.fail(loaded.problem());
    QString rules = call.has("--rules") ? call.text("--rules") : rulesFileFor(loaded->path, {});
    if (const QString around = projectAround(loaded->path); rules.isEmpty() && !around.isEmpty()) {
        const Result<Project> project = Project::open(around);
        if (!project)
            return call.fail(project.problem());
        rules = project->rulesFile;
    }
    const Result<RuleBook> book = RuleBook::read(call.formats(), rules, fileNameOf(loaded->path));
    if (!book)
        return call.fail(book.problem());
    call.warn(book->warnings);
    const Result<Problems> applied = call.has("--repeat") ? automapUntilSettled(loaded->map, *book, seed)
                                                          : automap(loaded->map, *book, seed);
    if (!applied)
        return call.fail(applied.problem());
    call.warn(*applied);
    return call.saveMap(loaded->map);
}

Exit runScript(Call& call)
{
    const std::chrono::milliseconds limit(qRound64(call.number("--timeout", 0.001, 86400, 20) * 1000));
    ScriptContext context{.selection = {}, .seed = call.integer<quint32>("--seed", 0, 0xFFFFFFFF, 1)};
    const Result<SourceFile> script = call.formats().locations().readFile(call.text("SCRIPT"));
    Result<LoadedMap> loaded = script ? call.openMap(call.text("MAP")) : script.problem();
    if (!loaded)
        return call.fail(loaded.problem());
    forEachLayer(loaded->map.layers, [&](const Layer& layer) {
        if (context.currentLayer == 0 &&
            (call.has("--layer") ? layer.name == call.text("--layer") : layer.kind == LayerKind::Tiles))
            context.currentLayer = layer.id;
    });
    if (context.currentLayer == 0 && call.has("--layer")) {
        const Result<LayerId> layer = findTileLayer(loaded->map, call.text("--layer"));
        if (!layer)
            return call.fail(layer.problem(), call.text("MAP"));
        context.currentLayer = *layer;
    }
    const ScriptOutcome outcome = withDeadline(limit, {}, [&](const Cancel& cancel) {
        return runMapScript(loaded->map, decodeText(script->bytes), script->path, context, cancel);
    });
    for (const QString& line : outcome.log)
        call.print(printable(line));
    if (outcome.problem)
        return call.fail(*outcome.problem);
    return call.has("--output") ? call.saveMap(loaded->map) : Exit::Success;
}

Result<QList<Dependency>> dependenciesNamed(const Call& call)
{
    for (const QString& root : call.texts("--root"))
        if (!QFileInfo(root).isDir())
            return Problem{root, Tr::tr("is not a folder")};
    return dependenciesOf(call.formats(), call.text("MAP"), {call.texts("--root")});
}

Exit listDependencies(Call& call)
{
    const Result<QList<Dependency>> dependencies = dependenciesNamed(call);
    if (!dependencies)
        return call.fail(dependencies.problem());
    QJsonArray files;
    QList<Dependency> needed = dependencies->sliced(1);
    if (const QString project = projectToPack(call.formats(), dependencies->first().path);
        !project.isEmpty() && std::ranges::count(needed, project, &Dependency::path) == 0)
        needed.append({project});
    for (const Dependency& each : std::as_const(needed)) {
        const QString path = makeReference(QDir::currentPath(), each.path);
        const bool isMissing = !call.formats().locations().exists(each.path);
        files.append(QJsonObject{
            {"path", path}, {"missing", isMissing}, {"packed", each.fate == Dependency::Fate::Shared}});
        if (isMissing)
            call.warn({{call.text("MAP"), compose(Tr::tr("needs %1, which is missing"), path)}});
        if (!call.has("--json"))
            call.print(printable(path));
    }
    if (call.has("--json"))
        call.print(QJsonObject{{"files", files}});
    return Exit::Success;
}

Exit packWithDependencies(Call& call)
{
    if (extensionOf(call.text("--output")) != "zip")
        return call.wrongUsage("--output",
                               compose(Tr::tr("a file whose name ends with %1"), QStringLiteral(".zip")));
    const Result<QList<Dependency>> dependencies = dependenciesNamed(call);
    if (!dependencies)
        return call.fail(dependencies.problem());
    Result<QStringList> packed = Problem();
    call.withProgress([&](Progress& progress) {
        packed = packMap(call.formats(), *dependencies, call.text("--output"), progress);
    });
    if (!packed)
        return call.fail(packed.problem());
    for (const QString& name : std::as_const(*packed))
        call.print(printable(name));
    for (const Dependency& each : *dependencies) {
        if (each.fate == Dependency::Fate::Shared)
            continue;
        const QString path = makeReference(QDir::currentPath(), each.path);
        if (each.fate == Dependency::Fate::Outside)
            call.warn(
                {{call.text("MAP"),
                  compose(Tr::tr("%1 was left out: it lies outside the project. --root takes it."), path)}});
        else
            call.warn({{call.text("MAP"), compose(Tr::tr("%1 was left out: %2"), path, each.reason())}});
    }
    return Exit::Success;
}

Exit fromImage(Call& call)
{
    const CellSize tile = call.size("--tile", limits::tileSide, {16, 16});
    const QString output = call.text("--output");
    if (!call.formats().isNative(output))
        return call.wrongUsage(
            "--output", compose(Tr::tr("a file whose name ends with %1"), QStringLiteral(".tmx, .tmj")));
    const Result<SourceFile> file = call.formats().locations().readFile(call.text("IMAGE"));
    if (!file)
        return call.fail(file.problem(), call.text("IMAGE"));
    const Result<QImage> image = decodePicture(*file);
    if (!image)
        return call.fail(image.problem(), call.text("IMAGE"));
    Result<Map> map = mapFromPicture(*image, {tile.width, tile.height}, !call.has("--no-flips"),
                                     QFileInfo(output).completeBaseName() + "-tiles");
    return map ? call.saveMap(*map) : call.fail(map.problem(), call.text("IMAGE"));
}

Result<QStringList> filesNamed(const Call& call)
{
    if (!call.has("FILES"))
        throw WrongUsage{"FILES", Tr::tr("one or more maps")};
    return filesAt(call.formats(), call.texts("FILES"));
}

/// With `--write`, writes. It lists the files that change in any case.
Exit finishRewrite(Call& call, const Result<Rewrite>& rewrite)
{
    if (!rewrite)
        return call.fail(rewrite.problem());
    if (const Status applied = call.has("--write") ? rewrite->apply() : Done{}; !applied)
        return call.fail(applied.problem());
    for (const QString& path : rewrite->paths())
        call.print(compose(call.has("--write") ? Tr::tr("changed %1") : Tr::tr("--write would change %1"),
                           printable(makeReference(QDir::currentPath(), path))));
    return Exit::Success;
}

Exit findAndReplace(Call& call)
{
    Search search;
    for (const auto& [option, tile] :
         {std::pair("--tile", &search.tile), std::pair("--with-tile", &search.newTile)}) {
        if (!call.has(option))
            continue;
        bool hasId = false;
        const int id = call.text(option).section(u':', -1).toInt(&hasId);
        const Result<TilesetRef> tileset =
            MapLoader(call.formats()).openTileset(call.text(option).section(u':', 0, -2));
        if (!hasId || !tileset || id < 0 || id >= tileset->idCount())
            return call.wrongUsage(option, Tr::tr("a tileset and one of its tile ids, such as cave.tsx:12"));
        *tile = {*tileset, id};
    }
    const auto valueIn = [](const QString& text) {
        return text.contains(u'=') ? std::optional(text.section(u'=', 1)) : std::nullopt;
    };
    search.property = call.text("--property").section(u'=', 0, 0);
    search.value = valueIn(call.text("--property"));
    search.newProperty = call.text("--with-property").section(u'=', 0, 0);
    search.newValue = valueIn(call.text("--with-property"));
    if (call.has("--tile") == call.has("--property") ||
        call.has(search.tile ? "--with-property" : "--with-tile"))
        return call.wrongUsage("--property", Tr::tr("usable here: give either a tile or a property"));
    const Result<QStringList> files = filesNamed(call);
    if (!files)
        return call.fail(files.problem());
    const bool replaces = call.has("--with-tile") || call.has("--with-property");
    QList<Found> found;
    const auto change = [&](const QString& path, Content& content) {
        Content changed = content;
        found += replaceIn(changed, path, search);
        if (replaces)
            content = std::move(changed);
    };
    Progress progress;
    const Result<Rewrite> rewrite = Rewrite::plan(call.formats(), *files, change, progress);
    for (const Found& each : std::as_const(found)) {
        if (!each.obstacle.isEmpty())
            return call.fail({each.file, each.owner + ": " + each.obstacle});
        call.print(printable(
            compose("%1: %2", makeReference(QDir::currentPath(), each.file), each.owner) +
            (each.cell ? compose(Tr::tr(": %1 from %2,%3 on"), each.count, each.cell->x, each.cell->y)
                       : QString())));
    }
    return finishRewrite(call, rewrite);
}

Exit remapFiles(Call& call)
{
    const Result<QStringList> files = filesNamed(call);
    if (!files)
        return call.fail(files.problem());
    const QString image = absolutePath(call.text("--image"));
    const Result<QImage> now = readPicture(call.formats().locations(), {image});
    if (!now)
        return call.fail(now.problem());
    const Result<QImage> old =
        call.has("--old") ? readPicture(call.formats().locations(), {call.text("--old")}) : QImage();
    if (!old)
        return call.fail(old.problem());
    Progress progress;
    const Result<RemapPlan> plan =
        planRemap(call.formats(), *files, {image, *now, *old, call.has("--force")}, progress);
    if (!plan)
        return call.fail(plan.problem());
    if (plan->remaps.empty())
        return call.fail(
            {call.text("--image"), Tr::tr("no tileset of these files is cut from it by a grid")});
    if (!plan->erased.isEmpty() && !call.has("--erase"))
        return call.fail({call.text("--image"),
                          compose(Tr::tr("%1 Nothing was changed; --erase erases them."), plan->losses())});
    for (const QString& line : plan->summary())
        call.print(printable(line));
    if (!plan->erased.isEmpty())
        call.print(printable(plan->losses()));
    return finishRewrite(call, plan->rewrite);
}

} // namespace

std::vector<Command> projectCommands()
{
    const Option seed{"--seed", Tr::tr("1 by default"), Option::Optional, "N"};
    const Option root{"--root", Tr::tr("Also take files that properties name from inside this folder"),
                      Option::Any, "DIR"};
    const Option files{"FILES", Tr::tr("Maps, tilesets and templates, or folders and projects"), Option::Any};
    const Option write{"--write", Tr::tr("Change the files, all or none; otherwise only list them"),
                       Option::Flag};
    return {
        {"map automap",
         Tr::tr("Apply Tiled's automapping rules"),
         "cave.tmx -o cave.tmx",
         {mapArgument(),
          outputOption(Tr::tr("The map to write")),
          {"--rules", Tr::tr("A rules.txt or a rule map; by default the one beside the map"),
           Option::Optional, "FILE"},
          {"--repeat", Tr::tr("Until nothing changes"), Option::Flag},
          seed},
         applyRules,
         false,
         {"MAP"}},
        {"map deps",
         Tr::tr("List the files that a map needs"),
         "cave.tmx --json",
         {mapArgument(), root, jsonOption()},
         listDependencies},
        {"map pack",
         Tr::tr("Put a map and all that it needs into a ZIP"),
         "cave.tmx -o cave.zip",
         {mapArgument(), outputOption(Tr::tr("The ZIP to write")), root},
         packWithDependencies},
        {"map from-image",
         Tr::tr("Turn a picture into a map and a tileset"),
         "level.png --tile 16x16 -o level.tmx",
         {{"IMAGE", Tr::tr("The picture")},
          {"--tile", Tr::tr("16x16 by default"), Option::Optional, "WxH"},
          {"--no-flips", Tr::tr("Keep flipped tiles apart"), Option::Flag},
          outputOption(Tr::tr("The map to write"))},
         fromImage},
        {"map find",
         Tr::tr("Find, and replace, a tile or a property in many files"),
         "levels --property hp=5 --with-property health=8 --write",
         {files,
          {"--tile", Tr::tr("The tile to find"), Option::Optional, "TILESET:ID"},
          {"--with-tile", Tr::tr("The tile to put in its place"), Option::Optional, "TILESET:ID"},
          {"--property", Tr::tr("The property to find"), Option::Optional, "NAME[=VALUE]"},
          {"--with-property", Tr::tr("Its new name or value"), Option::Optional, "NAME[=VALUE]"},
          write},
         findAndReplace},
        {"map remap",
         Tr::tr("Follow tiles to their new places in a changed image"),
         "levels --image tiles.png --old tiles-old.png --write",
         {files,
          {"--image", Tr::tr("The image as it is now"), Option::Required, "FILE"},
          {"--old",
           Tr::tr("The image as it was; by default the one in git, or else tiles keep their column and row"),
           Option::Optional, "FILE"},
          {"--erase", Tr::tr("Erase the tiles that are gone; otherwise they stop the remap"), Option::Flag},
          {"--force", Tr::tr("Remap just these files, even where that seems to be done"), Option::Flag},
          write},
         remapFiles},
        {"script",
         Tr::tr("Run a map script in JavaScript"),
         "cave.js empty.tmx -o cave.tmx",
         {{"SCRIPT", Tr::tr("It gets the map, and no other file")},
          mapArgument(),
          {"-o,--output", Tr::tr("The map to write"), Option::Optional, "OUT"},
          {"--layer", Tr::tr("The current layer; by default the lowest tile layer"), Option::Optional,
           "NAME"},
          seed,
          {"--timeout", Tr::tr("Seconds until it is stopped; 20 by default"), Option::Optional, "N"}},
         runScript,
         false,
         {"MAP"}},
    };
}

} // namespace tw::cli
