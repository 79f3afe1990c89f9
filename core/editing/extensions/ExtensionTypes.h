/// What passes between extensions and the program around them.
#pragma once

#include "core/base/CellRegion.h"
#include "core/editing/extensions/StagedFiles.h"
#include "core/map/Map.h"

namespace tw {

struct ExtensionFormat {
    /// As it was registered.
    QString id;
    QString name;
    QString extension;
    bool isForTilesets = false;
    bool canRead = false;
    bool canWrite = false;
};

struct ExtensionAction {
    QString id;
    QString text;
    QString keys;
    /// Tiled's names of those that it is in, such as "Map".
    QStringList menus;
    bool isEnabled = true;
    bool isVisible = true;
    bool isCheckable = false;
    bool isChecked = false;

    friend bool operator==(const ExtensionAction&, const ExtensionAction&) = default;
};

struct ExtensionMessage {
    enum class Level { Note, Warning, Error };
    Level level = Level::Note;
    QString text;
};

struct ExtensionQuestion {
    enum class Kind { Alert, Confirm, Text, OpenFile, OpenFiles, SaveFile, Folder };
    Kind kind = Kind::Alert;
    QString title;
    /// For a file, the filters.
    QString text;
    QString proposed;
};

/// A map with what is selected in it, or a map that only holds a tileset.
struct ExtensionAsset {
    /// The same for as long as it is open. Empty for one that an extension has opened or made.
    QString key;
    QString path;
    Map map;
    bool isTileset = false;
    bool isModified = false;
    LayerId currentLayer = 0;
    QList<LayerId> selectedLayers = {};
    QList<ObjectId> selectedObjects = {};
    CellRegion selectedCells = {};
    QList<int> selectedTiles = {};
    // What an extension has done to it, or asks for.
    bool isChanged = false;
    bool isToBeSaved = false;
    bool isToBeClosed = false;
};

struct EditorState {
    QList<ExtensionAsset> assets;
    /// An index into those, or -1.
    int active = -1;
    /// Coming back, these three are there only if they were set.
    std::optional<Map> brush = {};
    std::optional<QPointF> viewCentre = {};
    std::optional<double> zoom = {};
};

/// Nothing of it has happened yet.
struct ExtensionOutcome {
    EditorState state;
    QString undoName;
    /// Tiled's names of actions that are to run afterwards.
    QStringList triggered;
    StagedFiles written;
};

} // namespace tw
