#include "core/editing/extensions/ExtensionFiles.h"

#include "core/base/Installation.h"
#include "core/base/Text.h"
#include "core/vfs/Files.h"
#include "core/vfs/Paths.h"

#include <QCryptographicHash>
#include <QDir>
#include <QRegularExpression>
#include <QStandardPaths>
#include <QUrl>

namespace tw {
namespace {

QStringList scriptsDirectlyIn(const QString& folder)
{
    QStringList scripts;
    for (const QFileInfo& file : QDir(folder).entryInfoList({"*.js", "*.mjs"}, QDir::Files, QDir::Name))
        scripts.append(absolutePath(file.filePath()));
    return scripts;
}

} // namespace

QStringList extensionScriptsAt(const QString& path)
{
    if (!QFileInfo(path).isDir())
        return {absolutePath(path)};
    QStringList scripts = scriptsDirectlyIn(path);
    for (const QFileInfo& folder : QDir(path).entryInfoList(QDir::Dirs | QDir::NoDotAndDotDot, QDir::Name))
        scripts += scriptsDirectlyIn(folder.filePath());
    return scripts;
}

QStringList userExtensionFolders()
{
    const QString settings = QStandardPaths::writableLocation(QStandardPaths::GenericConfigLocation);
    return {userDataPath("extensions"), settings + "/tiled/extensions"};
}

QStringList extensionCodeIn(const QString& folder)
{
    if (!QFileInfo(folder).isDir())
        return {};
    QStringList code = extensionScriptsAt(folder);
    // Any text in quotes that names a script may be an import, however that is spelled.
    static const QRegularExpression quoted(
        R"(["']([^"'\n]+\.m?js)["']|\b(?:from|import)\s*["']([^"'\n]+)["'])");
    for (qsizetype i = 0; i < code.size(); ++i) {
        const Result<SourceFile> file = readFile(code[i]);
        const QString text = file ? decodeText(file->bytes) : QString();
        for (const QRegularExpressionMatch& match : quoted.globalMatch(text)) {
            const QString named = QUrl::fromLocalFile(code[i])
                                      .resolved(QUrl(match.captured(match.lastCapturedIndex())))
                                      .toLocalFile();
            if (QFileInfo(named).isFile() && !code.contains(named))
                code.append(named);
        }
    }
    code.removeDuplicates();
    code.sort();
    return code;
}

QString fingerprintOf(const QStringList& files)
{
    QCryptographicHash hash(QCryptographicHash::Sha256);
    for (const QString& path : files) {
        const Result<SourceFile> file = readFile(path);
        hash.addData(path.toUtf8() + '\0');
        hash.addData(QCryptographicHash::hash(file ? file->bytes : QByteArray(), QCryptographicHash::Sha256));
    }
    return hash.result().toHex();
}

} // namespace tw
