#include "core/archives/ImportedNames.h"

#include <QRegularExpression>

namespace tw {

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

} // namespace tw
