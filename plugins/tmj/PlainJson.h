/// Patching a JSON file that has no model of its own here.
#pragma once

#include "core/vfs/Files.h"

#include <QJsonObject>

namespace tw::tiled {

/// An object in an array keeps its text wherever it moves, as long as its "fileName", "id" or "name" stays.
Result<QByteArray> patchPlainJson(const SourceFile& file, const QJsonObject& after);

} // namespace tw::tiled
