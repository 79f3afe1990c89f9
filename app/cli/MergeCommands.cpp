#include "app/cli/MergeCommands.h"

#include "core/project/merge/Alignment.h"
#include "core/project/merge/Diff.h"
#include "core/project/merge/Git.h"
#include "core/project/merge/GitCheck.h"
#include "core/vfs/Paths.h"

#include <QJsonArray>

namespace tw::cli {
namespace {

/// git's copies lie elsewhere than the map, so with `asPath` the file is read as if it lay there.
Result<SourceFile> readVersion(Call& call, const QString& path, const QString& asPath)
{
    Result<SourceFile> file = call.formats().locations().readFile(path);
    if (file && !asPath.isEmpty())
        file->path = asPath;
    return file;
}

Result<LoadedMap> openVersion(Call& call, const QString& path, const QString& asPath)
{
    const Result<SourceFile> file = readVersion(call, path, asPath);
    return file ? MapLoader(call.formats()).open(*file) : file.problem();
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

/// git gives the path, and then the file, hash and mode of each version, and for a map that was moved its
/// new path. It stops at a driver that fails.
Exit diffForGit(Call& call)
{
    const QStringList given = call.texts("ARGUMENTS");
    call.print(compose("--- %1", printable(given.value(0))));
    const Result<LoadedMap> before = openVersion(call, given.value(1), given.value(0));
    const Result<LoadedMap> after = openVersion(call, given.value(4), given.value(7, given.value(0)));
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

void printConflicts(Call& call, const Merged& merged, const QString& path)
{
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
            call.fail({path, compose(Tr::tr("conflict: %1"), each.text())});
    }
    if (call.has("--json"))
        call.print(QJsonObject{{"conflicts", conflicts}});
}

Status writeForGit(Call& call, const Map& map)
{
    FileBatch files;
    const Status written = files.add(call.text("--output"), [&](QIODevice& device) -> Status {
        const Result<Problems> losses = call.formats().write(map, {call.text("--path"), device});
        if (!losses)
            return losses.problem();
        return losses->isEmpty() ? Status(Done{}) : losses->first();
    });
    return written ? files.commit() : written;
}

/// Where git lacks the hook and the driver for bases, this stops the merges that need them.
Status checkSetUp(Call& call, const SourceFile& ours)
{
    const Result<GitRepository> git = GitRepository::around(folderOf(ours.path));
    if (!git || !needsSetUpAgain(*git))
        return Done{};
    const Problem stop{ours.path, Tr::tr("this merge needs more than git was set up with; abort it, run "
                                         "\"tilewright-cli map git-setup\" again, and merge once more")};
    for (const GitMerge& merge : GitMerge::ofBranches(*git)) {
        if (merge.bases.size() > 1) {
            const Status marked = writeFile(call.text("--output"), ours.bytes + mergedBaseMark);
            return marked ? stop : marked.problem();
        }
        if (const Result<FileTree> outcome = merge.outcome();
            outcome && !findOutdated(call.formats(), merge, *outcome).problems.isEmpty())
            return stop;
    }
    call.warn({{ours.path, Tr::tr("run \"tilewright-cli map git-setup\" again, so that git also checks maps "
                                  "that only one side has changed")}});
    return Done{};
}

Exit merge(Call& call)
{
    const QString asPath = call.text("--path");
    std::vector<SourceFile> files;
    for (const char* name : {"BASE", "OURS", "THEIRS"}) {
        const Result<SourceFile> file = readVersion(call, call.text(name), asPath);
        if (!file)
            return call.fail(file.problem());
        files.push_back(*file);
    }
    if (const Status isSetUp = asPath.isEmpty() ? Done{} : checkSetUp(call, files[1]); !isSetUp)
        return call.fail(isSetUp.problem());
    const auto read = asPath.isEmpty() ? readVersionsOnDisk : readVersions;
    const Result<Versions> versions = read(call.formats(), files[0], files[1], files[2]);
    if (!versions)
        return call.fail(versions.problem());
    std::ranges::for_each(versions->bases, keepUntilExit);
    keepUntilExit(versions->theirs);
    const Merged merged = mergeVersions(*versions, {call.text("--prefer").toLower() == "theirs"});
    printConflicts(call, merged, files[1].path);
    if (merged.conflicts.empty() || call.has("--prefer"))
        return asPath.isEmpty() ? call.saveMap(merged.map) : call.report(writeForGit(call, merged.map));
    // git leaves ours in the work tree, among the merged tilesets.
    if (!asPath.isEmpty() && call.text("--output") == call.text("OURS") && !hasLostTiles(versions->ours))
        call.report(writeForGit(call, versions->ours));
    return Exit::Failure;
}

Exit checkForGit(Call& call)
{
    const Result<GitRepository> git = GitRepository::around(".");
    const Result<Problems> problems = git ? checkBeforeCommit(call.formats(), *git) : git.problem();
    if (!problems)
        return call.fail(problems.problem());
    for (const Problem& problem : *problems)
        call.fail(problem);
    return problems->isEmpty() ? Exit::Success : Exit::Failure;
}

Exit setUp(Call& call)
{
    const Result<GitRepository> git = GitRepository::around(call.has("FOLDER") ? call.text("FOLDER") : ".");
    if (!git)
        return call.fail(git.problem());
    const Result<GitSetUp> done = setUpGit(*git, QCoreApplication::applicationFilePath(),
                                           QCoreApplication::applicationDirPath() + "/tilewright");
    if (!done)
        return call.fail(done.problem());
    call.warn(done->warnings);
    call.print(
        compose(Tr::tr("git now compares and merges maps here. Commit %1, and run this once in each clone."),
                printable(done->attributes)));
    return Exit::Success;
}

} // namespace

std::vector<Command> mergeCommands()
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
        {"map git-check", Tr::tr("The check that git calls before it commits a merge"), "", {}, checkForGit},
    };
}

} // namespace tw::cli
