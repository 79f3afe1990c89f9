#include "core/editing/script/MapScript.h"

#include "core/editing/script/MapHost.h"
#include "core/editing/script/Sandbox.h"
#include "core/editing/script/TilesetHost.h"

#include <QJSEngine>

namespace tw {

ScriptOutcome runMapScript(Map& map, const QString& source, const QString& path, const ScriptContext& context,
                           const Cancel& cancel)
{
    ScriptModel model;
    const int number = model.add(map, true);
    MapHost maps(model);
    TilesetHost tilesets(model);
    Sandbox sandbox(context.seed, cancel);
    const CellRect area = context.selection.isEmpty() && map.infinite
                              ? CellRect::of(map.size).united(map.usedArea())
                              : context.selection;
    QJSValue given = sandbox.engine().toScriptValue(QVariantMap{
        {"number", number},
        {"currentLayer", context.currentLayer},
        {"brush", context.brush},
        {"selection",
         QVariantMap{{"x", area.x}, {"y", area.y}, {"width", area.width}, {"height", area.height}}}});
    given.setProperty("maps", sandbox.lend(maps));
    given.setProperty("tilesets", sandbox.lend(tilesets));
    sandbox.install(":/script/map.js", given);
    const Result<QString> value = sandbox.run(source, path);
    if (!value)
        return {sandbox.takeLog(), {}, value.problem()};
    map = model.map(number);
    return {sandbox.takeLog(), *value, {}};
}

} // namespace tw
