#include "core/project/UserCommand.h"

#include "core/base/Text.h"

#include <QCryptographicHash>
#include <QDir>
#include <QProcess>
#include <QRegularExpression>
#include <QStandardPaths>

namespace tw {
namespace {

/// In one pass, so that a "%" in a value stays text.
QString filledIn(const QString& text, const QHash<QString, QString>& variables)
{
    static const QRegularExpression variable(
        "%(mapfile|mappath|exportfile|exportpath|projectpath|objectclass|objecttype|objectid|layername|"
        "tileid|worldfile|executablepath)");
    QString filled;
    qsizetype done = 0;
    for (const QRegularExpressionMatch& match : variable.globalMatch(text)) {
        filled += text.mid(done, match.capturedStart() - done) + variables.value(match.captured(1));
        done = match.capturedEnd();
    }
    return filled + text.mid(done);
}

} // namespace

QList<UserCommand> UserCommand::listFrom(const QJsonArray& array)
{
    QList<UserCommand> commands;
    for (const QJsonValue each : array)
        commands.append({each["name"].toString(), each["command"].toString(), each["arguments"].toString(),
                         each["workingDirectory"].toString(), each["shortcut"].toString(),
                         each["showOutput"].toBool(true), each["saveBeforeExecute"].toBool(true),
                         each["enabled"].toBool(true), each.toObject()});
    return commands;
}

QJsonArray UserCommand::listAsJson(const QList<UserCommand>& commands)
{
    QJsonArray array;
    for (const UserCommand& command : commands) {
        QJsonObject json = command.json;
        json["name"] = command.name;
        json["command"] = command.executable;
        json["arguments"] = command.arguments;
        json["workingDirectory"] = command.workingDirectory;
        json["shortcut"] = command.shortcut;
        json["showOutput"] = command.showsOutput;
        json["saveBeforeExecute"] = command.savesFirst;
        json["enabled"] = command.isEnabled;
        array.append(json);
    }
    return array;
}

Result<UserCommand::Call> UserCommand::call(QHash<QString, QString> variables) const
{
    // A path with spaces needs no quotes where it is the whole field.
    const bool isOnePath = QFileInfo(filledIn(executable.trimmed(), variables)).isFile();
    QStringList words = (isOnePath ? QStringList{executable.trimmed()} : QProcess::splitCommand(executable)) +
                        QProcess::splitCommand(arguments);
    if (executable.trimmed().isEmpty() || words.isEmpty())
        return Problem{name, Tr::tr("names no program")};
    for (QString& word : words)
        word = filledIn(word, variables);
    Call call{words.takeFirst(), words, {}};
    const QString found =
        call.program.contains(u'/') ? call.program : QStandardPaths::findExecutable(call.program);
    variables["executablepath"] = QFileInfo(found).path();
    call.folder = filledIn(workingDirectory.trimmed().remove(u'"'), variables);
    if (!call.folder.isEmpty() && !QFileInfo(call.folder).isDir())
        return Problem{call.folder, Tr::tr("is not a folder")};
    if (call.program.contains(u'/') && !call.folder.isEmpty())
        call.program = QDir(call.folder).absoluteFilePath(call.program);
    return call;
}

QString UserCommand::fingerprint() const
{
    return QCryptographicHash::hash(
               QStringList{executable, arguments, workingDirectory}.join(QChar(0)).toUtf8(),
               QCryptographicHash::Sha256)
        .toHex();
}

} // namespace tw
