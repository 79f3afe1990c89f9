#include "app/cli/TeamCommands.h"

#include "core/base/Parallel.h"
#include "core/team/Alignment.h"
#include "core/team/Diff.h"
#include "core/team/Git.h"
#include "core/team/Merge.h"

#include <QJsonArray>

namespace tw::cli {
namespace {

/// git's copies lie elsewhere than the map, so with `asPath` the file is read as if it lay there.
Result<LoadedMap> openVersion(Call& call, const QString& path, const QString& asPath)
{
    Result<SourceFile> file = call.formats().locations().readFile(path);
    if (!file)
        return file.problem();
    file->path = asPath.isEmpty() ? path : asPath;
    return MapLoader(call.formats()).open(*file);
}

void printDiff(Call& call, const MapDiff& diff)
{
    for (const MapDiff::Change& change : diff.changes)
        call.print(printable(change.text()));
    for (const MapDiff::CellChange& each : diff.cells)
        call.print(compose("%1 %2,%3: %4 → %5", printable(diff.layerNames[each.layer]), each.cell.x,
                           each.cell.y, each.from, each.to));
}

QJsonObject diffAsJson(const MapDiff& diff)
{
    QJsonArray cells;
    for (const MapDiff::CellChange& each : diff.cells)
        cells.append(QJsonObject{{"layer", diff.layerNames[each.layer]},
                                 {"x", each.cell.x},
                                 {"y", each.cell.y},
                                 {"from", qint64{each.from}},
                                 {"to", qint64{each.to}}});
    QJsonArray changes;
    for (const MapDiff::Change& each : diff.changes) {
        QJsonObject entry{{"kind", each.kind}, {"action", each.action}, {"message", each.text()}};
        if (each.object != 0)
            entry["id"] = each.object;
        if (!each.aspect.isEmpty()) {
            entry["name"] = each.aspect;
            entry["from"] = each.from ? QJsonValue(*each.from) : QJsonValue();
            entry["to"] = each.to ? QJsonValue(*each.to) : QJsonValue();
        }
        changes.append(entry);
    }
    return {{"cells", cells}, {"changes", changes}};
}

Exit diffMaps(Call& call)
{
    Result<LoadedMap> before = call.openMap(call.text("A"));
    const Result<LoadedMap> after = before ? call.openMap(call.text("B")) : before.problem();
    if (!after)
        return call.fail(after.problem());
    rebaseOnto(*before, *after);
    const MapDiff diff = MapDiff::between(before->map, after->map);
    if (call.has("--json"))
        call.print(diffAsJson(diff));
    else
        printDiff(call, diff);
    return diff.isEmpty() ? Exit::Success : Exit::Failure;
}

/// git gives the path, and then the file, hash and mode of each version. It stops at a driver that fails.
Exit diffForGit(Call& call)
{
    const QStringList given = call.texts("ARGUMENTS");
    call.print(compose("--- %1", printable(given.value(0))));
    const Result<LoadedMap> before = openVersion(call, given.value(1), given.value(0));
    const Result<LoadedMap> after = openVersion(call, given.value(4), given.value(0));
    if (given.size() < 7)
        call.print(Tr::tr("has conflicts"));
    else if (given[1] == "/dev/null" || given[4] == "/dev/null")
        call.print(compose(given[1] == "/dev/null" ? Tr::tr("%1 was added") : Tr::tr("%1 was removed"),
                           Tr::tr("the map")));
    else if (before && after)
        printDiff(call, MapDiff::between(before->map, after->map));
    else
        call.warn({before ? after.problem() : before.problem()});
    return Exit::Success;
}

Exit merge(Call& call)
{
    const QString asPath = call.text("--path");
    const QStringList paths{call.text("BASE"), call.text("OURS"), call.text("THEIRS")};
    std::vector<Result<LoadedMap>> sides(3, Problem());
    forEachInParallel(
        3, [&](std::size_t side) { sides[side] = openVersion(call, paths[static_cast<int>(side)], asPath); });
    for (const Result<LoadedMap>& side : sides)
        if (!side)
            return call.fail(side.problem());
    for (const int side : {0, 2})
        rebaseOnto(*sides[side], *sides[1]);
    const Merged merged =
        mergeMaps(sides[0]->map, sides[1]->map, sides[2]->map, {call.text("--prefer").toLower() == "theirs"});
    QJsonArray conflicts;
    for (const Conflict& each : merged.conflicts) {
        QJsonObject entry{
            {"kind", each.kind}, {"message", each.text()}, {"ours", each.ours}, {"theirs", each.theirs}};
        if (each.kind == "cell")
            entry = {{"kind", each.kind},
                     {"message", each.text()},
                     {"layer", each.what},
                     {"x", each.cell->x},
                     {"y", each.cell->y},
                     {"ours", each.ours.toLongLong()},
                     {"theirs", each.theirs.toLongLong()}};
        if (call.has("--json"))
            conflicts.append(entry);
        else
            call.fail({asPath.isEmpty() ? paths[1] : asPath, compose(Tr::tr("conflict: %1"), each.text())});
    }
    if (call.has("--json"))
        call.print(QJsonObject{{"conflicts", conflicts}});
    if (!merged.conflicts.empty() && !call.has("--prefer"))
        return Exit::Failure;
    if (asPath.isEmpty())
        return call.saveMap(merged.map);
    FileBatch files;
    const Status written = files.add(call.text("--output"), [&](QIODevice& device) -> Status {
        const Result<Problems> losses = call.formats().write(merged.map, {asPath, device});
        return !losses ? losses.problem() : losses->isEmpty() ? Status(Done{}) : losses->first();
    });
    return call.report(written ? files.commit() : written);
}

Exit setUp(Call& call)
{
    const Result<QString> attributes =
        setUpGit(call.has("FOLDER") ? call.text("FOLDER") : ".", QCoreApplication::applicationFilePath(),
                 QCoreApplication::applicationDirPath() + "/tilewright");
    if (!attributes)
        return call.fail(attributes.problem());
    call.print(
        compose(Tr::tr("git now compares and merges maps here. Commit %1, and run this once in each clone."),
                printable(*attributes)));
    return Exit::Success;
}

} // namespace

std::vector<Command> teamCommands()
{
    return {
        {"map diff",
         Tr::tr("List what differs between two maps"),
         "old.tmx new.tmx --json",
         {{"A", Tr::tr("The older map")}, {"B", Tr::tr("The newer map")}, jsonOption()},
         diffMaps},
        {"map merge",
         Tr::tr("Merge two people's changes to a map"),
         "base.tmx ours.tmx theirs.tmx -o merged.tmx",
         {{"BASE", Tr::tr("What both began with")},
          {"OURS", Tr::tr("Our version")},
          {"THEIRS", Tr::tr("Their version")},
          outputOption(Tr::tr("The map to write")),
          {"--prefer",
           Tr::tr("Settle conflicts for this side; otherwise they write nothing"),
           Option::Optional,
           "SIDE",
           {"ours", "theirs"}},
          {"--path", Tr::tr("Where the map really lies, when these are copies"), Option::Optional, "MAP"},
          jsonOption()},
         merge,
         false,
         {"BASE", "OURS", "THEIRS", "--path"}},
        {"map git-setup",
         Tr::tr("Make git compare and merge maps with this program"),
         ".",
         {{"FOLDER", Tr::tr("In the repository"), Option::Optional}},
         setUp},
        {"map git-diff",
         Tr::tr("The diff driver that git calls"),
         "a.tmx old.tmx 0 100644 a.tmx 0 100644",
         {{"ARGUMENTS", Tr::tr("As git gives them"), Option::Any}},
         diffForGit},
    };
}

} // namespace tw::cli
