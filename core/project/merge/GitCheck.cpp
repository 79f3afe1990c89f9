#include "core/project/merge/GitCheck.h"

#include "core/formats/Pictures.h"
#include "core/project/Renumbering.h"
#include "core/project/Rewrite.h"
#include "core/project/merge/Diff.h"
#include "core/project/merge/Git.h"
#include "core/vfs/Paths.h"

#include <QFileInfo>

namespace tw {
namespace {

Map asMapOfAnyKind(const Content& content)
{
    if (const auto* file = std::get_if<ObjectTemplate>(&content))
        return asMap(*file);
    if (const auto* map = std::get_if<Map>(&content))
        return *map;
    Map map;
    map.tilesets = {{.path = {}, .tileset = std::make_shared<Tileset>(std::get<Tileset>(content))}};
    return map;
}

class OutdatedSearch {
public:
    OutdatedSearch(const Formats& formats, const GitMerge& merge, const FileTree& merged)
        : m_formats(formats), m_merge(merge), m_merged(merged)
    {
        for (const QString& commit : QStringList{"HEAD", merge.theirs} + merge.bases) {
            const FileTree files(merge.git, commit);
            m_commits.push_back({{}, files, files.renamesTo(merged)});
        }
    }

    Outdated run()
    {
        const QStringList extensions = nativeExtensions(m_formats);
        const QStringList images = pictureExtensions();
        for (const Version& side : std::span(m_commits).first(2)) {
            const auto mayMatter = [&](const QString& path) {
                return m_merged.blobAt(path).isEmpty() || images.contains(extensionOf(path)) ||
                       (extensions.contains(extensionOf(path)) && !isMergedByDriver(path));
            };
            if (std::ranges::none_of(side.files.changedSince(m_merged), mayMatter))
                continue;
            QStringList paths = m_commits.size() == 2 ? side.files.changedSince({}) : QStringList();
            for (const Version& base : std::span(m_commits).subspan(2))
                paths += side.files.changedSince(base.files);
            paths.removeDuplicates();
            for (const QString& path : std::as_const(paths))
                if (extensions.contains(extensionOf(path)))
                    examine(side, path);
        }
        return m_outdated;
    }

private:
    /// Nothing for what is no map, tileset or template.
    std::optional<Content> contentOf(const FileTree& files, const QString& path) const
    {
        if (files.blobAt(path).isEmpty())
            return std::nullopt;
        const Result<SourceFile> file = files.read(m_formats.locations(), path);
        Result<Content> content = file ? m_formats.read(*file) : file.problem();
        if (!content)
            return std::nullopt;
        if (Map* map = std::get_if<Map>(&*content))
            MapLoader(m_formats).link(*map, path);
        return *content;
    }

    bool isAsLeftBy(const Version& side, const QString& finalPath) const
    {
        return side.files.blobAt(side.renames.key(finalPath, finalPath)) == m_merged.blobAt(finalPath);
    }

    void examine(const Version& side, const QString& path)
    {
        const QString finalPath = side.renames.value(path, path);
        const int keepers =
            (isAsLeftBy(m_commits[0], finalPath) ? 1 : 0) + (isAsLeftBy(m_commits[1], finalPath) ? 1 : 0);
        const bool isOneSided = keepers == 1 && isAsLeftBy(side, finalPath);
        const bool isMergedAsText = keepers == 0 && !isMergedByDriver(path);
        if ((!isOneSided && !isMergedAsText) || m_examined.contains(finalPath))
            return;
        m_examined.insert(finalPath);
        const std::optional<Content> now = contentOf(m_merged, finalPath);
        if (!now)
            return;
        if (kindOf(*now) == ContentKind::Tileset && isOneSided) {
            mergeAgain(finalPath, *now, {side, side});
        } else if (isOneSided) {
            if (const std::optional<Content> seen = contentOf(side.files, path))
                examineUser({asMapOfAnyKind(*seen), side.files, side.renames}, finalPath, *seen, *now);
        } else if (kindOf(*now) != ContentKind::Template) {
            // A template has its tile on one line, so git sees every clash.
            mergeAgain(finalPath, *now, m_commits);
        }
    }

    void examineUser(const Version& version, const QString& path, Content seen, const Content& now)
    {
        const Merged followed = oursAlone(bringTogether(m_formats, {version, version}, m_merged));
        if (auto* file = std::get_if<ObjectTemplate>(&seen))
            adoptMap(*file, followed.map);
        else
            seen = followed.map;
        note(path, followed, !MapDiff::between(asMapOfAnyKind(now), followed.map).isEmpty(), seen);
    }

    /// Git merges tilesets, and maps with other extensions, as text. That puts one side's data on the other
    /// side's ids.
    void mergeAgain(const QString& path, const Content& now, const std::vector<Version>& commits)
    {
        std::vector<Version> versions;
        for (const Version& commit : commits)
            if (const std::optional<Content> seen = contentOf(commit.files, commit.renames.key(path, path));
                seen && kindOf(*seen) == kindOf(now))
                versions.push_back({asMapOfAnyKind(*seen), commit.files, commit.renames});
        if (versions.size() != commits.size())
            return;
        const Versions together = bringTogether(m_formats, versions, m_merged, Widening::Barred);
        if (!together.hasMovedTiles || isSettledByHand(path))
            return;
        const Merged followed = mergeVersions(together);
        if (MapDiff::between(asMapOfAnyKind(now), followed.map).isEmpty())
            return;
        if (kindOf(now) == ContentKind::Map)
            note(path, followed, true, followed.map);
        else
            note(path, followed, true, *followed.map.tilesets.first().tileset);
    }

    bool isSettledByHand(const QString& path) const
    {
        const Result<FileTree> outcome = m_merge.outcome();
        return outcome && (outcome->hasConflict(path) || outcome->blobAt(path) != m_merged.blobAt(path));
    }

    void note(const QString& path, const Merged& followed, bool differs, const Content& content)
    {
        const QString name = makeReference(m_merge.git.root(), path);
        for (const Conflict& conflict : followed.conflicts)
            m_outdated.problems.append({name, compose(Tr::tr("conflict: %1"), conflict.text())});
        if (!differs)
            return;
        m_outdated.problems.append(
            {name, Tr::tr("the other side has moved tiles or files that this one uses")});
        m_outdated.mended.emplace(path, content);
    }

    const Formats& m_formats;
    const GitMerge& m_merge;
    const FileTree& m_merged;
    /// Ours, theirs and the bases, without maps.
    std::vector<Version> m_commits;
    QSet<QString> m_examined;
    Outdated m_outdated;
};

std::vector<GitMerge> mergesBeingCommitted(const GitRepository& git)
{
    if (QFileInfo::exists(git.ownPath("MERGE_HEAD")))
        return GitMerge::ofBranches(git);
    QStringList picked = git.lines({"rev-parse", "--verify", "CHERRY_PICK_HEAD"});
    const QString rebase = git.ownPath("rebase-merge");
    if (picked.isEmpty() && QFileInfo::exists(rebase) && !QFileInfo::exists(rebase + "/amend"))
        picked = git.lines({"rev-parse", "--verify", "REBASE_HEAD"});
    if (picked.isEmpty())
        return {};
    return {{git, picked.first(), git.lines({"rev-parse", "--verify", picked.first() + u'^'})}};
}

} // namespace

Outdated findOutdated(const Formats& formats, const GitMerge& merge, const FileTree& merged)
{
    return OutdatedSearch(formats, merge, merged).run();
}

Result<Problems> checkBeforeCommit(const Formats& formats, const GitRepository& git)
{
    Problems problems;
    for (const GitMerge& merge : mergesBeingCommitted(git)) {
        const Result<QByteArray> index = git.run({"write-tree"});
        if (!index)
            return index.problem();
        const Outdated outdated = findOutdated(formats, merge, {git, QString::fromUtf8(index->trimmed())});
        problems += outdated.problems;
        FileBatch files;
        QStringList paths;
        for (const auto& [path, content] : outdated.mended) {
            if (!git.run({"diff", "--quiet", "--", path}))
                return Problem{path, Tr::tr("has to follow tiles or files that the other side has moved, but "
                                            "has changes that are not staged")};
            if (const Status written = formats.writeInto(files, content, path); !written)
                return written.problem();
            paths.append(path);
        }
        if (const Status committed = files.commit(); !committed)
            return committed.problem();
        if (paths.isEmpty())
            continue;
        if (const Result<QByteArray> staged = git.run(QStringList{"add", "--"} + paths); !staged)
            return staged.problem();
        problems.append(
            {git.root(), compose(Tr::tr("files that were changed to follow, and staged: %1. Look at "
                                        "them, and then commit."),
                                 paths.size())});
    }
    return problems;
}

} // namespace tw
