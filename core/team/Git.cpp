#include "core/team/Git.h"

#include "core/vfs/Files.h"

#include <QFileInfo>
#include <QProcess>

namespace tw {
namespace {

Result<QString> runGit(const QString& folder, const QStringList& arguments)
{
    QProcess git;
    git.start("git", QStringList{"-C", folder} + arguments);
    if (!git.waitForFinished())
        return Problem{"git", git.errorString()};
    if (git.exitCode() != 0)
        return Problem{folder, QString::fromLocal8Bit(git.readAllStandardError()).trimmed()};
    return QString::fromLocal8Bit(git.readAllStandardOutput()).trimmed();
}

/// git hands its drivers to a shell.
QString forShell(QString word)
{
    return u'\'' + word.replace("'", "'\\''") + u'\'';
}

} // namespace

Result<QString> setUpGit(const QString& folder, const QString& commandLineProgram,
                         const QString& editorProgram)
{
    Result<QString> root = runGit(folder, {"rev-parse", "--show-toplevel"});
    if (!root)
        return root;
    for (const auto& [key, value] : std::initializer_list<std::pair<QString, QString>>{
             {"merge.tilewright.name", "Tilewright"},
             {"merge.tilewright.driver",
              forShell(commandLineProgram).replace("%", "%%") + " map merge --path %P -o %A -- %O %A %B"},
             {"diff.tilewright.command", forShell(commandLineProgram) + " map git-diff --"},
             {"mergetool.tilewright.cmd",
              forShell(editorProgram) + " --base \"$BASE\" --theirs \"$REMOTE\" -- \"$MERGED\""}})
        if (Result<QString> set = runGit(*root, {"config", "--local", key, value}); !set)
            return set;
    const QString path = *root + "/.gitattributes";
    const Result<SourceFile> old = readFile(path);
    if (!old && QFileInfo::exists(path))
        return old.problem();
    QByteArray text = old ? old->bytes : QByteArray();
    for (const QByteArray line :
         {"*.tmx diff=tilewright merge=tilewright", "*.tmj diff=tilewright merge=tilewright"})
        if (!text.contains(line))
            text += (text.isEmpty() || text.endsWith('\n') ? "" : "\n") + line + '\n';
    const Status written = writeFile(path, text);
    return written ? Result<QString>(path) : written.problem();
}

} // namespace tw
