/// Makes of a map the one that is exported, as Tiled would have it.
#pragma once

#include "core/exports/ExportOptions.h"
#include "core/formats/Formats.h"
#include "core/render/PictureCache.h"

namespace tw {

/// Besides what the options say, figures are those of the images on disk, tilesets are numbered without gaps,
/// and old syntax gives way to today's. It fails where a tileset or a template that must go in is missing.
Result<Map> preparedForExport(Map map, const ExportOptions& options, const Formats& formats,
                              PictureCache& pictures, Problems& losses);

} // namespace tw
