#include "core/vfs/Paths.h"

#include <QDir>
#include <QFileInfo>
#include <QRegularExpression>

namespace tw {
namespace {

/// Whether cleaning would leave it as it is, and it holds no drive or URL. Most paths are so, and a
/// collection has thousands.
bool isPlain(QStringView path)
{
    QChar last;
    for (const QChar letter : path) {
        if (letter == u'\\' || letter == u':' ||
            ((letter == u'/' && last == u'/') || (letter == u'.' && (last == u'/' || last.isNull()))))
            return false;
        last = letter;
    }
    return !last.isNull() && last != u'/';
}

} // namespace

QString absolutePath(const QString& path)
{
    if (isPlain(path) && path.startsWith(u'/'))
        return path;
    return QDir::cleanPath(QFileInfo(path).absoluteFilePath());
}

QString folderOf(const QString& path)
{
    return path.isEmpty() ? QString() : QFileInfo(absolutePath(path)).path();
}

QString fileNameOf(const QString& path)
{
    return QFileInfo(path).fileName();
}

QString extensionOf(const QString& path)
{
    return QFileInfo(path).suffix().toLower();
}

QString firstUpwards(const QString& file, const std::function<QString(const QString&)>& lookIn)
{
    QString found;
    for (QString inner = file, folder = folderOf(file); found.isEmpty() && folder != inner;
         inner = std::exchange(folder, folderOf(folder)))
        found = lookIn(folder);
    return found;
}

bool isBelow(const QString& path, const QString& folder)
{
    return !folder.isEmpty() && path.startsWith(folder.endsWith(u'/') ? folder : folder + u'/');
}

bool namesLocalFile(const QString& reference)
{
    if (!reference.contains(u':'))
        return !reference.isEmpty();
    // A single letter is a drive.
    static const QRegularExpression scheme("^([A-Za-z][A-Za-z0-9+.-]+)?:");
    return !reference.isEmpty() && !scheme.match(reference).hasMatch();
}

bool isAbsoluteReference(const QString& reference)
{
    if (isPlain(reference))
        return reference.startsWith(u'/');
    static const QRegularExpression rooted(R"(^([/\\]|([A-Za-z][A-Za-z0-9+.-]*)?:))");
    return rooted.match(reference).hasMatch();
}

QString resolveReference(const QString& folder, const QString& reference)
{
    if (reference.isEmpty() || isAbsoluteReference(reference))
        return reference;
    if (isPlain(folder) && isPlain(reference))
        return folder + u'/' + reference;
    return QDir::cleanPath(QDir(folder).filePath(QString(reference).replace(u'\\', u'/')));
}

QString makeReference(const QString& folder, const QString& path)
{
    if (path.startsWith(u'/') && isBelow(path, folder) && isPlain(folder) && isPlain(path))
        return path.mid(folder.size() + 1);
    if (folder.isEmpty() || path.startsWith(u':') || !QDir::isAbsolutePath(path))
        return path;
    const QString relative = QDir(folder).relativeFilePath(path);
    // A colon in the first name would read back as a URL.
    const bool looksLikeUrl = !QDir::isAbsolutePath(relative) && isAbsoluteReference(relative);
    return looksLikeUrl ? "./" + relative : relative;
}

QString spelledAsOnDisk(const QString& path)
{
    const QFileInfo file(path);
    if (file.exists() || file.path() == path)
        return path;
    const QDir folder(spelledAsOnDisk(file.path()));
    const QString wanted = file.fileName().normalized(QString::NormalizationForm_C);
    QStringList matches = folder.entryList(QDir::AllEntries | QDir::Hidden, QDir::Unsorted);
    matches.removeIf([&](const QString& name) {
        return name.normalized(QString::NormalizationForm_C).compare(wanted, Qt::CaseInsensitive) != 0;
    });
    if (matches.contains(wanted))
        return folder.filePath(wanted);
    return matches.size() == 1 ? folder.filePath(matches.first()) : path;
}

} // namespace tw
