/// Turns the text of a layer or chunk into cells, in every encoding.
#pragma once

#include "core/base/Cancel.h"
#include "plugins/tiled/CellScanner.h"

namespace tw::tiled {

/// Fills `area` of the layer, in the layer's encoding. Throws `Damage` and `Stopped`.
void decodeCells(const CellText& text, CellRect area, Layer& layer, const Cancel& cancel);

} // namespace tw::tiled
