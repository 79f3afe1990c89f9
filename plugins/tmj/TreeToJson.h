/// Translates a tree in TMX's vocabulary into the JSON that Tiled would write.
#pragma once

#include "core/map/CustomType.h"
#include "plugins/tmj/JsonValue.h"

namespace tw::tiled {

struct JsonTranslation {
    JsonValue value;
    /// What JSON has no words for.
    QStringList losses;
};

/// Of a file, or of one object. `isKeyed` chooses the layout of properties and tiles from before Tiled 1.2.
JsonTranslation treeToJson(const Element& root, bool isKeyed, const CustomTypes& types);

} // namespace tw::tiled
