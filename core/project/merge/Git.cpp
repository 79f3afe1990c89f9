#include "core/project/merge/Git.h"

#include "core/base/Text.h"
#include "core/vfs/Paths.h"

#include <QDir>
#include <QFileInfo>

namespace tw {
namespace {

constexpr std::array driverExtensions{"tmx", "tmj"};

/// git hands its drivers to a shell.
QString forShell(QString word)
{
    return u'\'' + word.replace("'", "'\\''") + u'\'';
}

Status addAttributes(FileBatch& files, const QString& path)
{
    const Result<SourceFile> old = readFile(path);
    if (!old && QFileInfo::exists(path))
        return old.problem();
    QByteArray text = old ? old->bytes : QByteArray();
    for (const QByteArray extension : driverExtensions)
        if (const QByteArray line = "*." + extension + " diff=tilewright merge=tilewright";
            !text.contains(line))
            text += (text.isEmpty() || text.endsWith('\n') ? "" : "\n") + line + '\n';
    return files.add(path, text);
}

/// This is the one hook that can stop a merge, a cherry-pick and a rebase alike. Someone else's hook stays as
/// it is, and so does a folder of hooks that other repositories may share. Ours is committed with `files`.
Result<Problems> addHook(FileBatch& files, const GitRepository& git, const QString& commandLineProgram)
{
    const QByteArray start =
        "#!/bin/sh\n# Tilewright checks that maps still show their tiles after a merge.\n";
    const QString call = forShell(commandLineProgram) + " map git-check";
    const QString path = git.ownPath("hooks/prepare-commit-msg");
    const Result<SourceFile> old = readFile(path);
    const bool isOwn = old ? old->bytes.startsWith(start) : !QFileInfo::exists(path);
    if (!isOwn || !git.lines({"config", "core.hooksPath"}).isEmpty()) {
        if (old && old->bytes.contains("map git-check"))
            return Problems();
        return Problems{
            {path, compose(Tr::tr("maps that only one side of a merge has changed are not checked "
                                  "until this hook has the line: %1"),
                           call + " || exit 1")}};
    }
    const QByteArray body = "for head in MERGE_HEAD CHERRY_PICK_HEAD REBASE_HEAD; do\n"
                            "    if git rev-parse --quiet --verify $head >/dev/null; then\n"
                            "        exec " +
                            call.toUtf8() + "\n    fi\ndone\n";
    QDir().mkpath(folderOf(path));
    if (const Status added = files.add(path, start + body); !added)
        return added.problem();
    if (const Status committed = files.commit(); !committed)
        return committed.problem();
    if (QFile hook(path); !hook.setPermissions(hook.permissions() | QFile::ExeOwner | QFile::ExeGroup))
        return Problem{path, hook.errorString()};
    return Problems();
}

} // namespace

bool isMergedByDriver(const QString& path)
{
    return std::ranges::count(driverExtensions, extensionOf(path)) > 0;
}

Result<GitSetUp> setUpGit(const GitRepository& git, const QString& commandLineProgram,
                          const QString& editorProgram)
{
    for (const auto& [key, value] : std::initializer_list<std::pair<QString, QString>>{
             {"merge.tilewright.name", "Tilewright"},
             {"merge.tilewright.driver",
              forShell(commandLineProgram).replace("%", "%%") + " map merge --path %P -o %A -- %O %A %B"},
             {"merge.tilewright.recursive", "tilewright-bases"},
             {"merge.tilewright-bases.name", "Tilewright"},
             {"merge.tilewright-bases.driver", "printf " + forShell(mergedBaseMark) + " >> %A"},
             {"diff.tilewright.command", forShell(commandLineProgram) + " map git-diff --"},
             {"mergetool.tilewright.cmd",
              forShell(editorProgram) + " --base \"$BASE\" --theirs \"$REMOTE\" -- \"$MERGED\""}})
        if (const Result<QByteArray> set = git.run({"config", "--local", key, value}); !set)
            return set.problem();
    const QString attributes = git.root() + "/.gitattributes";
    FileBatch files;
    if (const Status added = addAttributes(files, attributes); !added)
        return added.problem();
    const Result<Problems> warnings = addHook(files, git, commandLineProgram);
    if (const Status committed = warnings ? files.commit() : warnings.problem(); !committed)
        return committed.problem();
    return GitSetUp{attributes, *warnings};
}

bool needsSetUpAgain(const GitRepository& git)
{
    return !git.lines({"config", "merge.tilewright.driver"}).isEmpty() &&
           git.lines({"config", "merge.tilewright.recursive"}).isEmpty();
}

} // namespace tw
