/// Reading and setting the values of one map, layer, object, tileset, tile or terrain by their names.
#pragma once

#include "core/editing/edits/PropertyOwner.h"
#include "core/editing/script/ScriptModel.h"

#include <QVariant>

namespace tw {

struct ScriptPart {
    PropertyOwner::Kind kind;
    /// A map's number, or a tileset's.
    int owner = 0;
    int id = 0;
};

// These throw `ScriptMistake`.
QVariant valueOfPart(ScriptModel& model, ScriptPart part, const QString& name);
void setValueOfPart(ScriptModel& model, ScriptPart part, const QString& name, const QVariant& value);
const WangSet& wangSetOf(const ScriptModel& model, int tileset, int index);
/// For a number that JavaScript's bit operators may have made negative.
Gid checkedGid(const Map& map, double gid);

} // namespace tw
