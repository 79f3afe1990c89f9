#include "widgets/features/files/Samples.h"

#include "core/base/Installation.h"
#include "core/document/Borrowed.h"

#include <QDir>
#include <QStandardPaths>

namespace tw {

QString lenderFolder()
{
    return QDir::cleanPath(QStandardPaths::writableLocation(QStandardPaths::AppDataLocation));
}

QString waitingFolder()
{
    QString folder = lenderFolder() + "/waiting";
    QDir().mkpath(folder);
    return folder;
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
