#include "widgets/features/files/Samples.h"

#include "core/base/Installation.h"
#include "core/document/Borrowed.h"

#include <QDir>
#include <QStandardPaths>

namespace tw {

QString samplesFolder()
{
    return QDir::cleanPath(QStandardPaths::writableLocation(QStandardPaths::AppDataLocation) + "/samples");
}

Result<QString> sampleFile(const QString& name)
{
    const QDir installed(dataPath("samples"));
    const QDir own(samplesFolder());
    own.mkpath(".");
    for (const QString& each : installed.entryList(QDir::Files))
        if (!own.exists(each))
            if (Result<QString> copy = copyInto(own.path(), installed.filePath(each)); !copy)
                return copy;
    return own.filePath(name);
}

} // namespace tw
