/// Writes a JSON source again with only the differences between two values applied to it.
#pragma once

#include "plugins/tiled/ObjectRuns.h"
#include "plugins/tmj/JsonPrinter.h"

namespace tw::tiled {

/// `before` is the JSON of the model as it was read from `source`, and `after` the JSON to be saved.
void patchJson(const JsonSource& source, const JsonValue& before, const JsonValue& after,
               const ObjectRuns& runs, JsonPrinter& printer, Output& out);

} // namespace tw::tiled
