#include "core/archives/ConvertedNames.h"

#include "core/vfs/FileTypes.h"
#include "core/vfs/Paths.h"

#include <QRegularExpression>

namespace tw {
namespace {

QHash<int, QString> pathsBeforeImport(const Archive& archive)
{
    constexpr qint64 longestNote = 16 << 10;
    const QString ending = ".import";
    // A texture has a line for each kind of graphics card, such as path.s3tc.
    static const QRegularExpression target("^path[.\\w]*=\"res:/+(.+)\"",
                                           QRegularExpression::MultilineOption);
    QHash<int, QString> paths;
    for (int index = 0; index < archive.count(); ++index) {
        const QString& path = archive.entries()[index].path;
        if (!path.endsWith(ending))
            continue;
        const Result<QByteArray> note = guarded({}, [&] { return archive.start(index, longestNote); });
        for (const QRegularExpressionMatch& match :
             target.globalMatch(note ? QString::fromUtf8(*note) : QString()))
            if (const std::optional<int> imported = archive.find(match.captured(1)))
                paths.insert(*imported, path.chopped(ending.size()));
    }
    return paths;
}

} // namespace

bool mayBeConverted(const QString& type)
{
    static const QStringList types{"xnb",  "lmp",  "spr",    "tga",    "pcx",          "dds",   "vtf",
                                   "stex", "ctex", "sample", "oggstr", "oggvorbisstr", "mp3str"};
    return types.contains(type) || type.startsWith("doom-") || type.startsWith("quake-") ||
           type.startsWith("half-life-");
}

ConvertedNames::ConvertedNames(const Archive& archive, const EntryFiles& files)
    : m_archive(archive), m_files(files), m_pathsBeforeImport(pathsBeforeImport(archive))
{
}

QString ConvertedNames::stemOf(int index) const
{
    const bool isImported = m_pathsBeforeImport.contains(index);
    const QString path =
        isImported ? SafeNames::sanitised(m_pathsBeforeImport[index]) : m_files.given.at(index);
    const QString extension = u'.' + (isImported ? extensionOf(path) : typeOf(m_archive, index));
    return path.endsWith(extension, Qt::CaseInsensitive) ? path.chopped(extension.size()) : path;
}

} // namespace tw
