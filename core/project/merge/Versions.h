/// Versions of a map each count on their own files. This makes them all count on those that the merge leaves.
#pragma once

#include "core/formats/MapLoader.h"
#include "core/project/merge/FileTree.h"
#include "core/project/merge/Merge.h"

namespace tw {

/// Tiles that are gone wait in a tileset with such a path, until it is known whether the result needs them.
constexpr auto lostTilesPrefix = "lost:";

struct Version {
    Map map;
    FileTree files = {};
    /// Where its files are after the merge, if elsewhere.
    QHash<QString, QString> renames = {};
};

/// With the paths and tile ids that hold after the merge.
struct Versions {
    Map ours;
    Map theirs;
    /// None if both sides added the map, and several if it is not certain what they began with.
    std::vector<Map> bases;
    /// Files that a version names, and that the merge removes.
    QSet<QString> removedFiles = {};
    /// What could not be followed.
    std::vector<Conflict> conflicts = {};
    bool hasMovedTiles = false;
};

/// Whether an embedded tileset may take the width of an image that the other side has widened.
enum class Widening { Allowed, Barred };

/// `versions` are ours, theirs, and any bases. Each tile is looked for in the sheet that `merged` has.
Versions bringTogether(const Formats& formats, std::vector<Version> versions, const FileTree& merged,
                       Widening widening = Widening::Allowed);
/// The same for maps that are only files on disk. The result belongs where ours lies.
Versions versionsOnDisk(const Formats& formats, const std::vector<LoadedMap>& maps);

} // namespace tw
