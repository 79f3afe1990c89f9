/// Parts of maps on the system's clipboard.
#pragma once

#include "widgets/shell/Shell.h"

namespace tw {

enum class ClipKind {
    /// Cells or objects, under the type that Tiled uses too, so that the two programs can paste from each
    /// other.
    Selection,
    Layers,
    /// As the properties of an empty map.
    Properties,
};

/// Tells the user where there is no clip, or it cannot be copied.
bool copyToClipboard(Shell& shell, const std::optional<Map>& clip, ClipKind kind);
bool clipboardHolds(ClipKind kind);
Result<Map> clipOnClipboard(const Shell& shell, ClipKind kind);
/// Onto what the Properties dock shows.
void pasteProperties(Shell& shell);
/// Cells, objects, layers or properties, whichever the clipboard holds.
void pasteIntoMap(Shell& shell, bool inPlace);

} // namespace tw
