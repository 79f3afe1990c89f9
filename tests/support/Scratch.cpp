#include "tests/support/Scratch.h"

#include "core/vfs/Files.h"

#include <QDirIterator>
#include <QJsonDocument>
#include <QProcess>
#include <QStandardPaths>

namespace tw::test {

QString projectPath(const QString& name)
{
    return QDir::cleanPath(TILEWRIGHT_SOURCE_DIR "/" + name);
}

QString sharedPath(const QString& name)
{
    return projectPath("../shared/data/" + name);
}

QByteArray contentsOf(const QString& path)
{
    return valueOf(readFile(path)).bytes;
}

QString Scratch::write(const QString& name, const QByteArray& bytes) const
{
    QDir().mkpath(QFileInfo(path(name)).path());
    QFile file(path(name));
    if (!file.open(QIODevice::WriteOnly) || file.write(bytes) != bytes.size())
        qFatal("Cannot write %s", qPrintable(path(name)));
    return path(name);
}

void Scratch::copyIn(const QString& folder, const QString& name) const
{
    for (QDirIterator files(folder, QDir::Files, QDirIterator::Subdirectories); files.hasNext();) {
        const QString file = files.next();
        write("./" + name + u'/' + QDir(folder).relativeFilePath(file), contentsOf(file));
    }
}

Run run(const QString& program, const QStringList& arguments)
{
    QProcess process;
    process.start(program, arguments);
    const bool hasEnded = process.waitForFinished(300'000) && process.exitStatus() == QProcess::NormalExit;
    return {hasEnded ? process.exitCode() : -1, process.readAllStandardOutput(),
            process.readAllStandardError()};
}

Run cli(const QStringList& arguments)
{
    return run(QCoreApplication::applicationDirPath() + "/tilewright-cli", arguments);
}

Run cliUnder(const QString& limit, const QStringList& arguments)
{
    return run("bash", QStringList{"-c", "ulimit " + limit + "; exec \"$@\"", "-",
                                   QCoreApplication::applicationDirPath() + "/tilewright-cli"} +
                           arguments);
}

QJsonObject cliJson(const QStringList& arguments)
{
    return QJsonDocument::fromJson(cli(arguments + QStringList{"--json"}).out.toUtf8()).object();
}

bool isInstalled(const QString& program)
{
    return !QStandardPaths::findExecutable(program).isEmpty();
}

} // namespace tw::test
