/// Writes cells as text: anew, or by changing only the numbers that differ.
#pragma once

#include "plugins/tiled/Element.h"
#include "plugins/tiled/Output.h"

namespace tw::tiled {

inline bool isBinary(Encoding encoding)
{
    return encoding >= Encoding::Base64;
}

/// All cells as numbers. Separators are at most four bytes between cells, and any length between rows.
void writeNumbers(const CellBlock& cells, std::string_view betweenCells, std::string_view betweenRows,
                  Output& out);
/// The cells as base64, compressed as their encoding says.
QByteArray toBase64(const CellBlock& cells);

/// Copies `text`, which holds `before` as numbers or as `<tile>` elements, with the cells of `after` put in.
void patchNumbers(std::string_view text, const CellBlock& before, const CellBlock& after, Output& out);
void patchTileElements(std::string_view text, const CellBlock& before, const CellBlock& after, Output& out);
/// Otherwise the text cannot be patched.
bool hasTileElementForEachCell(std::string_view text, CellRect area);

} // namespace tw::tiled
