#include "core/project/merge/GitMerge.h"

#include "core/base/Parallel.h"
#include "core/project/merge/Diff.h"
#include "core/project/merge/Git.h"
#include "core/vfs/Paths.h"

#include <QProcessEnvironment>

namespace tw {
namespace {

/// A driver gets a file as it is stored, and a merge tool as it is checked out.
QStringList hashesOf(const GitRepository& git, const SourceFile& file)
{
    QStringList hashes =
        git.lines({"hash-object", "--stdin", "--no-filters"}, file.bytes) +
        git.lines({"hash-object", "--stdin", "--path=" + makeReference(git.root(), file.path)}, file.bytes);
    hashes.removeDuplicates();
    return hashes;
}

/// The newest of the `commits` that changes a file from one of those blobs into one of the others.
QString commitThatChanges(const GitRepository& git, const QStringList& commits, const QStringList& from,
                          const QStringList& to)
{
    QStringList arguments{"log", "--format=%H", "--raw", "--no-abbrev", "-M", "--diff-merges=first-parent"};
    for (const QString& blob : to)
        arguments.append("--find-object=" + blob);
    QString commit;
    // ":MODE MODE OLD NEW STATUS\tNAME". A file that was moved may be listed as new.
    for (const QString& line : git.lines(arguments + commits)) {
        const QString old = line.section(u' ', 2, 2);
        if (!line.startsWith(u':'))
            commit = line;
        else if (to.contains(line.section(u' ', 3, 3)) &&
                 (from.contains(old) || old.count(u'0') == old.size()))
            return commit;
    }
    return {};
}

Result<std::vector<LoadedMap>> openAll(const Formats& formats, const std::vector<SourceFile>& files)
{
    std::vector<Result<LoadedMap>> opened(files.size(), Problem());
    forEachInParallel(files.size(), [&](std::size_t i) { opened[i] = MapLoader(formats).open(files[i]); });
    std::vector<LoadedMap> maps;
    for (Result<LoadedMap>& each : opened) {
        if (!each)
            return each.problem();
        maps.push_back(std::move(*each));
    }
    return maps;
}

/// Collects the versions of one map from commits.
class VersionReader {
public:
    VersionReader(const Formats& formats, const GitRepository& git, const FileTree& outcome,
                  const QString& path)
        : m_formats(formats), m_git(git), m_outcome(outcome), m_paths{absolutePath(path)}
    {
    }

    /// A copy that git gave, which is read where the commit has it.
    void addCopy(const QString& commit, const SourceFile& copy)
    {
        Version version = versionIn(commit);
        QStringList paths;
        for (const QString& blob : hashesOf(m_git, copy))
            paths += version.files.pathsOf(blob);
        QString path = likelyPath(version);
        if (!paths.isEmpty() && !paths.contains(path))
            path = std::ranges::min(paths);
        m_paths.append(path.isEmpty() ? m_paths.first() : path);
        m_files.push_back({m_paths.last(), copy.bytes});
        m_versions.push_back(std::move(version));
    }

    /// Returns how many of the commits have the map.
    Result<std::size_t> addStored(const QStringList& commits)
    {
        const std::size_t before = m_versions.size();
        for (const QString& commit : commits) {
            Version version = versionIn(commit);
            const QString path = likelyPath(version);
            if (path.isEmpty())
                continue;
            const Result<SourceFile> file = version.files.read(m_formats.locations(), path);
            if (!file)
                return file.problem();
            m_files.push_back(*file);
            m_versions.push_back(std::move(version));
        }
        return m_versions.size() - before;
    }

    Result<Versions> finish()
    {
        Result<std::vector<LoadedMap>> maps = openAll(m_formats, m_files);
        if (!maps)
            return maps.problem();
        for (std::size_t i = 0; i < m_versions.size(); ++i)
            m_versions[i].map = std::move((*maps)[i].map);
        return bringTogether(m_formats, std::move(m_versions), m_outcome);
    }

private:
    Version versionIn(const QString& commit) const
    {
        const FileTree files(m_git, commit);
        return {{}, files, files.renamesTo(m_outcome)};
    }

    /// Empty if the commit does not have the map.
    QString likelyPath(const Version& version) const
    {
        for (const QString& path : m_paths + version.renames.keys(m_paths.first()))
            if (!version.files.blobAt(path).isEmpty())
                return path;
        return {};
    }

    const Formats& m_formats;
    const GitRepository& m_git;
    const FileTree& m_outcome;
    /// Where the map will lie, and where versions of it have lain.
    QStringList m_paths;
    std::vector<SourceFile> m_files;
    std::vector<Version> m_versions;
};

/// `stored` are pairs of bases, the newest first, and then the `oldestCount` that the last pair began with.
/// Each pair is merged in both orders, since either may be how a side did it.
std::vector<Map> mergedBases(std::vector<Map> stored, std::size_t oldestCount)
{
    std::vector<Map> bases(stored.end() - static_cast<std::ptrdiff_t>(oldestCount), stored.end());
    stored.resize(stored.size() - oldestCount);
    for (; !stored.empty(); stored.resize(stored.size() - 2)) {
        const Map* first = &stored[stored.size() - 2];
        const Map* second = &stored.back();
        for (const Map& older : std::exchange(bases, {})) {
            for (const auto& [ours, theirs] : {std::pair(first, second), {second, first}}) {
                const Map merged = mergeMaps(older, *ours, *theirs, {.leavesCellsOpen = true}).map;
                const auto isSame = [&](const Map& other) {
                    return MapDiff::between(other, merged).isEmpty();
                };
                if (std::ranges::none_of(bases, isSame))
                    bases.push_back(merged);
            }
        }
    }
    return bases;
}

/// Nothing unless git has stopped at a conflict in that map, between those copies.
std::optional<Result<Versions>> versionsOfConflict(const Formats& formats, const SourceFile& base,
                                                   const LoadedMap& ours, const SourceFile& theirs)
{
    const Result<GitRepository> git = GitRepository::around(folderOf(ours.path));
    if (ours.path.isEmpty() || !git)
        return std::nullopt;
    // Stage 2 of the index is ours as it was committed.
    const Result<SourceFile> committed = git->read(":2:" + makeReference(git->root(), ours.path), ours.path);
    if (!committed)
        return std::nullopt;
    const SourceFile baseCopy{ours.path, base.bytes};
    const SourceFile theirCopy{ours.path, theirs.bytes};
    const std::optional<GitMerge> merge = GitMerge::behind(*git, baseCopy, theirCopy);
    if (!merge)
        return std::nullopt;
    Result<Versions> versions = merge->versionsOf(formats, baseCopy, *committed, theirCopy);
    // The driver has left ours with the paths and ids that hold now, if it could.
    if (versions && !hasLostTiles(versions->ours))
        versions->ours = ours.map;
    return versions;
}

/// Any other copy of a tileset file would count as edited, and be saved over it.
void adoptOpenTilesets(const Formats& formats, Map& map, const LoadedMap& open)
{
    for (TilesetRef& ref : map.tilesets) {
        if (ref.path.isEmpty())
            continue;
        const auto own = std::ranges::find(open.map.tilesets, ref.path, &TilesetRef::path);
        ref.tileset = own == open.map.tilesets.end() ? nullptr : own->tileset;
    }
    MapLoader(formats).link(map, open.path);
}

} // namespace

std::vector<GitMerge> GitMerge::ofBranches(const GitRepository& git)
{
    QStringList heads;
    for (const QString& name : QProcessEnvironment::systemEnvironment().keys())
        if (name.startsWith("GITHEAD_"))
            heads.append(name.section(u'_', 1));
    if (const Result<SourceFile> file = readFile(git.ownPath("MERGE_HEAD")); file && heads.isEmpty())
        heads = QString::fromUtf8(file->bytes).split(u'\n', Qt::SkipEmptyParts);
    std::vector<GitMerge> merges;
    for (const QString& head : std::as_const(heads))
        merges.push_back({git, head, git.lines({"merge-base", "--all", "HEAD", head})});
    return merges;
}

std::optional<GitMerge> GitMerge::behind(const GitRepository& git, const SourceFile& base,
                                         const SourceFile& theirs)
{
    const QStringList theirBlobs = hashesOf(git, theirs);
    for (const GitMerge& merge : ofBranches(git)) {
        const FileTree files(git, merge.theirs);
        if (std::ranges::any_of(theirBlobs,
                                [&](const QString& blob) { return !files.pathsOf(blob).isEmpty(); }))
            return merge;
    }
    const auto isStored = [&](const QString& blob) {
        return static_cast<bool>(git.run({"cat-file", "-e", blob}));
    };
    if (std::ranges::none_of(theirBlobs, isStored))
        return std::nullopt;
    const QStringList baseBlobs = hashesOf(git, base);
    const QString picked =
        commitThatChanges(git, {"--all", "--reflog", "--not", "HEAD"}, baseBlobs, theirBlobs);
    if (!picked.isEmpty())
        return GitMerge{git, picked, git.lines({"rev-parse", "--verify", picked + u'^'})};
    const QString reverted = commitThatChanges(git, {"HEAD"}, theirBlobs, baseBlobs);
    if (const QStringList parent = git.lines({"rev-parse", "--verify", reverted + u'^'}); !parent.isEmpty())
        return GitMerge{git, parent.first(), {reverted}};
    return std::nullopt;
}

Result<FileTree> GitMerge::outcome() const
{
    const FileTree ours(git, "HEAD");
    const FileTree others(git, theirs);
    const auto isSharedMap = [&](const QString& path) {
        return isMergedByDriver(path) && !ours.blobAt(path).isEmpty() && !others.blobAt(path).isEmpty();
    };
    if (std::ranges::all_of(ours.changedSince(others) + others.changedSince(ours), isSharedMap))
        return ours;

    // Two commits that no branch leads to tell git which base to use.
    QStringList sides{"HEAD", theirs};
    if (bases.size() == 1)
        for (QString& side : sides)
            side =
                git.lines({"-c", "user.name=Tilewright", "-c", "user.email=tilewright@example.invalid",
                           "commit-tree", "--no-gpg-sign", "-m", side, "-p", bases.first(), side + "^{tree}"})
                    .value(0);
    // The stand-in for our driver leaves a map that is neither side's, as a real merge would.
    constexpr int exitWithConflicts = 1;
    const Result<QByteArray> printed =
        git.run(QStringList{"-c", "merge.tilewright.driver=echo >> %A", "merge-tree", "--write-tree", "-z",
                            "--name-only", "--no-messages", "--allow-unrelated-histories"} +
                    sides,
                {}, exitWithConflicts);
    if (!printed || printed->isEmpty())
        return Problem{git.root(), Tr::tr("git cannot tell which tilesets and images this merge leaves; that "
                                          "needs git 2.38 or later")};
    QStringList names = QString::fromUtf8(*printed).split(u'\0', Qt::SkipEmptyParts);
    FileTree merged(git, names.takeFirst());
    const QHash<QString, QString> renames = ours.renamesTo(merged);
    for (const QString& name : std::as_const(names)) {
        const QString path = git.root() + u'/' + name;
        merged.markConflict(path, ours.blobAt(renames.key(path, path)));
    }
    return merged;
}

Result<Versions> GitMerge::versionsOf(const Formats& formats, const SourceFile& base, const SourceFile& ours,
                                      const SourceFile& theirVersion) const
{
    const Result<FileTree> merged = outcome();
    if (!merged)
        return merged.problem();
    VersionReader reader(formats, git, *merged, ours.path);
    reader.addCopy("HEAD", ours);
    reader.addCopy(theirs, theirVersion);
    if (bases.size() == 1 && !base.bytes.isEmpty())
        reader.addCopy(bases.first(), base);
    if (bases.size() <= 1)
        return reader.finish();

    // The sides have merged each other. Two bases have bases of their own, and so on.
    constexpr int mostGenerations = 6;
    std::vector<std::size_t> counts;
    for (QStringList commits = bases; !commits.isEmpty() && counts.size() < mostGenerations;) {
        const Result<std::size_t> count = reader.addStored(commits);
        if (!count)
            return count.problem();
        if (*count == 0)
            break;
        counts.push_back(*count);
        if (*count != 2 || commits.size() != 2)
            break;
        commits = git.lines(QStringList{"merge-base", "--all"} + commits);
    }
    Result<Versions> versions = reader.finish();
    if (versions && !counts.empty())
        versions->bases = mergedBases(std::move(versions->bases), counts.back());
    return versions;
}

Result<Versions> readVersions(const Formats& formats, const SourceFile& base, const SourceFile& ours,
                              const SourceFile& theirs)
{
    if (const Result<GitRepository> git = GitRepository::around(folderOf(ours.path)))
        if (const std::optional<GitMerge> merge = GitMerge::behind(*git, base, theirs))
            return merge->versionsOf(formats, base, ours, theirs);
    if (base.bytes.endsWith(mergedBaseMark))
        return Problem{ours.path, Tr::tr("the sides have merged each other before, and their commits are not "
                                         "known; merge them with git merge")};
    return readVersionsOnDisk(formats, base, ours, theirs);
}

Result<Versions> readVersionsOnDisk(const Formats& formats, const SourceFile& base, const SourceFile& ours,
                                    const SourceFile& theirs)
{
    std::vector<SourceFile> files{ours, theirs};
    if (!base.bytes.isEmpty())
        files.push_back(base);
    const Result<std::vector<LoadedMap>> maps = openAll(formats, files);
    if (!maps)
        return maps.problem();
    return versionsOnDisk(formats, *maps);
}

Result<Versions> versionsForOpenMap(const Formats& formats, const QString& basePath, const LoadedMap& ours,
                                    const QString& theirPath)
{
    const Result<SourceFile> base = formats.locations().readFile(basePath);
    const Result<SourceFile> theirs = base ? formats.locations().readFile(theirPath) : base.problem();
    if (!theirs)
        return theirs.problem();
    std::optional<Result<Versions>> versions = versionsOfConflict(formats, *base, ours, *theirs);
    if (!versions) {
        std::vector<SourceFile> files{*theirs};
        if (!base->bytes.isEmpty())
            files.push_back(*base);
        Result<std::vector<LoadedMap>> maps = openAll(formats, files);
        if (!maps)
            return maps.problem();
        maps->insert(maps->begin(), ours);
        versions = versionsOnDisk(formats, *maps);
    }
    if (*versions) {
        adoptOpenTilesets(formats, (*versions)->ours, ours);
        adoptOpenTilesets(formats, (*versions)->theirs, ours);
    }
    return *versions;
}

} // namespace tw
