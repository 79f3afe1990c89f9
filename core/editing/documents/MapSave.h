/// Writing a map, with the images that have to lie beside it.
#pragma once

#include "core/formats/Formats.h"

namespace tw {

/// Returns what the format could not hold.
Result<Problems> writeMapInto(FileBatch& files, const Formats& formats, Map map, const QString& path,
                              const Cancel& cancel = {});

/// Refuses where the format could not hold all of it.
Result<Problems> writeWholeMapInto(FileBatch& files, const Formats& formats, const Map& map,
                                   const QString& path, const Cancel& cancel);

} // namespace tw
