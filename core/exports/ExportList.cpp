#include "core/exports/ExportList.h"

#include "core/base/Text.h"
#include "core/vfs/Files.h"
#include "core/vfs/Paths.h"

#include <QDir>

namespace tw {
namespace {

constexpr auto exportListName = ".exported-maps";

QStringList exportsListedIn(const QDir& folder)
{
    QFile file(folder.filePath(exportListName));
    QStringList paths;
    if (file.open(QIODevice::ReadOnly | QIODevice::Text))
        for (const QString& name : QString::fromUtf8(file.readAll()).split(u'\n', Qt::SkipEmptyParts))
            paths.append(folder.filePath(name));
    return paths;
}

} // namespace

QSet<QString> listedExportsAround(const QStringList& paths)
{
    QSet<QString> seen;
    QStringList exports;
    for (const QString& path : paths)
        for (QString folder = folderOf(path); !seen.contains(folder); folder = folderOf(folder)) {
            seen.insert(folder);
            exports += exportsListedIn(folder);
        }
    return {exports.cbegin(), exports.cend()};
}

Status addToExportList(const QString& folder, const QStringList& exports)
{
    const QDir within(folder);
    if (!within.mkpath(folder))
        return Problem{folder, Tr::tr("this folder cannot be made")};
    QStringList earlier = exportsListedIn(within);
    earlier.removeIf([](const QString& path) { return !QFile::exists(path); });
    QStringList names;
    for (const QString& path : earlier + exports)
        names.append(within.relativeFilePath(path) + u'\n');
    names.sort();
    names.removeDuplicates();
    return writeFile(within.filePath(exportListName), names.join(QString()).toUtf8());
}

} // namespace tw
