/// Translates a parsed JSON file into TMX's vocabulary.
#pragma once

#include "plugins/tmj/JsonSource.h"

namespace tw::tiled {

/// Notes in the source what TMX has no words for. Throws `Damage`.
Element jsonToTree(JsonSource& source);
Element objectToTree(JsonSource& source, const JsonNode& object);

} // namespace tw::tiled
