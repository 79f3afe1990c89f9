/// The program's own JSON files. Each says what kind it is, and in which version of that kind's format.
#pragma once

#include "core/vfs/Files.h"

#include <QJsonObject>

namespace tw {

struct StoredKind {
    const char* name;
    int version;
};

/// Refuses another kind, and a version from a later release.
Result<QJsonObject> readStored(const SourceFile& file, StoredKind kind);
QByteArray storedBytes(StoredKind kind, QJsonObject content);

/// Any JSON object, with the line of a mistake.
Result<QJsonObject> readJsonObject(const SourceFile& file);

} // namespace tw
