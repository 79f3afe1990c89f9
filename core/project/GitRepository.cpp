#include "core/project/GitRepository.h"

#include "core/base/Text.h"
#include "core/vfs/Paths.h"

#include <QFileInfo>
#include <QProcess>

namespace tw {

Result<GitRepository> GitRepository::around(const QString& folder)
{
    // Inside a hook or driver git would take any folder for the top, so this does not ask it.
    QString root = absolutePath(folder);
    while (!QFileInfo::exists(root + "/.git")) {
        if (folderOf(root) == root)
            return Problem{folder, Tr::tr("is not in a git repository")};
        root = folderOf(root);
    }
    return GitRepository(root);
}

Result<QByteArray> GitRepository::run(const QStringList& arguments, const QByteArray& input,
                                      int highestSuccess) const
{
    QProcess git;
    git.start("git", QStringList{"-C", m_root, "--literal-pathspecs"} + arguments);
    git.write(input);
    git.closeWriteChannel();
    if (!git.waitForFinished(-1))
        return Problem{"git", git.errorString()};
    if (git.exitStatus() != QProcess::NormalExit || git.exitCode() > highestSuccess)
        return Problem{m_root, QString::fromLocal8Bit(git.readAllStandardError()).trimmed()};
    return git.readAllStandardOutput();
}

QString GitRepository::ownPath(const QString& name) const
{
    return resolveReference(m_root, lines({"rev-parse", "--git-path", name}).value(0));
}

QStringList GitRepository::lines(const QStringList& arguments, const QByteArray& input) const
{
    const Result<QByteArray> printed = run(arguments, input);
    if (!printed)
        return {};
    return QString::fromUtf8(*printed).split(arguments.contains("-z") ? u'\0' : u'\n', Qt::SkipEmptyParts);
}

Result<SourceFile> GitRepository::read(const QString& blob, const QString& path) const
{
    const Result<QByteArray> bytes =
        run({"cat-file", "--filters", "--path=" + makeReference(m_root, path), blob});
    if (!bytes)
        return Problem{path, bytes.problem().cause};
    return SourceFile{path, *bytes};
}

} // namespace tw
