#include "core/editing/documents/UserFolders.h"

#include "core/base/Installation.h"
#include "core/editing/edits/PortableAssets.h"

#include <QCryptographicHash>
#include <QDir>

namespace tw {

QString lenderFolder()
{
    return QDir::cleanPath(userDataPath({}));
}

QString waitingFolder(const QByteArray& content)
{
    QString folder = lenderFolder() + "/waiting";
    if (!content.isEmpty())
        folder += u'/' + QString(QCryptographicHash::hash(content, QCryptographicHash::Sha1).left(6).toHex());
    QDir().mkpath(folder);
    return folder;
}

Result<TilesetRef> withWaitingSheet(Result<Tileset> tileset)
{
    if (const Status written =
            tileset ? writeSheetInto(waitingFolder(tileset->picture.embedded), *tileset) : tileset.problem();
        !written)
        return written.problem();
    return TilesetRef{
        .path = {}, .tileset = std::make_shared<Tileset>(*tileset), .sheetSize = tileset->picture.size};
}

QString samplesFolder()
{
    return lenderFolder() + "/samples";
}

Result<QString> sampleFile(const QString& name)
{
    const QDir installed(dataPath("samples"));
    const QDir own(samplesFolder());
    own.mkpath(".");
    for (const QString& each : installed.entryList(QDir::Files)) {
        if (own.exists(each))
            continue;
        const Result<SourceFile> file = readFile(installed.filePath(each));
        if (Result<QString> copy = file ? placeInto(own.path(), each, file->bytes) : file.problem(); !copy)
            return copy;
    }
    return own.filePath(name);
}

} // namespace tw
