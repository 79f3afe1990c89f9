/// The order of lumps in a WAD, which alone tells what most of them are.
#pragma once

#include "core/vfs/Archive.h"

namespace tw {

/// Gives each its type, and an alias in a folder such as "flats" or "maps/MAP01".
void sortIntoSections(std::vector<ArchiveEntry>& lumps);
/// Those lumps, with the markers around them and the rest of their maps.
std::vector<int> withTheirSections(const Archive& wad, const std::vector<int>& lumps);

struct PlacedLump {
    QByteArray name;
    /// -1 for a marker that has to be added.
    int index = -1;
};

/// A new lump in the folder "flats", "sprites" or "patches" goes between their markers. Throws `Malformed`.
std::vector<PlacedLump> lumpsToWrite(const Archive& content);

} // namespace tw
