#include "core/editing/script/MapScript.h"

#include "core/editing/script/Sandbox.h"

#include <QJSEngine>

namespace tw {

ScriptOutcome runMapScript(Map& map, const QString& source, const QString& path, const ScriptContext& context,
                           const Cancel& cancel)
{
    Map changed = map;
    Sandbox sandbox(context.seed, cancel);
    MapHost host(changed, context, [&](const QString& cause) { sandbox.engine().throwError(cause); });
    sandbox.install(":/script/map.js", host);
    const Result<QString> value = sandbox.run(source, path);
    if (!value)
        return {sandbox.takeLog(), {}, value.problem()};
    map = changed;
    return {sandbox.takeLog(), *value, {}};
}

} // namespace tw
