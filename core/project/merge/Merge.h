/// A three-way merge of maps, by cell, object and property.
#pragma once

#include "core/base/Text.h"
#include "core/map/Map.h"

#include <QSet>

namespace tw {

struct Conflict {
    /// The same in every merge of the same three maps, in any language. It is never shown.
    QString id;
    /// "cell", "map", "tileset", "layer" or "object".
    QString kind;
    /// The layer's name for a cell; else the part, and the name of its value.
    QString what = {};
    QString ours = {};
    QString theirs = {};
    std::optional<Cell> cell = {};
    /// For one that is not between two values.
    QString cause = {};

    static QString idOfCell(LayerId layer, Cell cell);
    QString text() const;
};

struct Merged {
    /// Where there is a conflict, it has the side that was chosen.
    Map map;
    std::vector<Conflict> conflicts;
};

struct Choices {
    bool prefersTheirs = false;
    /// The ids of the conflicts that go the other way.
    QSet<QString> exceptions = {};
    /// For a base of another merge: a cell with a conflict gets a value that no side can have.
    bool leavesCellsOpen = false;

    bool takesTheirs(const Conflict& conflict) const
    {
        return prefersTheirs != (!exceptions.isEmpty() && exceptions.contains(conflict.id));
    }
};

Merged mergeMaps(Map base, Map ours, Map theirs, const Choices& choices = {});

} // namespace tw
