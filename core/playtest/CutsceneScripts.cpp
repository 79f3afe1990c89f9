#include "core/playtest/CutsceneScripts.h"

#include "core/editing/script/Sandbox.h"
#include "core/map/Names.h"

#include <QJSEngine>
#include <QJSValue>
#include <QJsonArray>
#include <QJsonDocument>

namespace tw {
namespace {

QJsonObject factsFor(const Staged& staged, const game::GameState& gameState, const QJsonObject& memory)
{
    QJsonObject objects;
    for (const auto& [name, id] : staged.names.asKeyValueRange())
        objects[name] = id;
    QJsonArray keys;
    for (const std::string& lock : gameState.openLocks)
        keys.append(QString::fromStdString(lock));
    const Cell cell = gameState.player().at.cell();
    return {{"objects", objects},
            {"sounds", QJsonArray::fromStringList(builtInSounds() + staged.sounds.keys())},
            {"scene", QJsonObject{{"tick", gameState.tick},
                                  {"score", gameState.score},
                                  {"keys", keys},
                                  {"memory", memory},
                                  {"player", QJsonObject{{"x", cell.x},
                                                         {"y", cell.y},
                                                         {"health", gameState.player().health}}}}}};
}

/// A script can have tampered with any of it.
game::Cue cueFrom(const QJsonObject& stated)
{
    const auto whole = [](const QJsonValue& value) {
        return std::clamp(value.toInt(), -1'000'000, 1'000'000);
    };
    const QJsonArray cell = stated["cell"].toArray();
    return {fromName<game::Cue::Type>(stated["type"].toString()).value_or(game::Cue::Type::Wait),
            stated["text"].toString().left(1000).toStdString(), stated["object"].toInt(),
            cell.size() == 2 ? std::optional(Cell{whole(cell[0]), whole(cell[1])}) : std::nullopt,
            whole(stated["ticks"])};
}

} // namespace

Result<std::vector<game::Cue>> writeScene(const Staged& staged, ObjectId trigger,
                                          const game::GameState& gameState, std::uint32_t seed,
                                          QJsonObject& memory)
{
    const CutsceneScript script = staged.scripts.value(trigger);
    return withDeadline(
        std::chrono::seconds(2), {}, [&](const Cancel& cancel) -> Result<std::vector<game::Cue>> {
            Sandbox sandbox(seed, cancel);
            const QJSValue finish = sandbox.install(
                ":/play/scene.js", sandbox.engine().toScriptValue(factsFor(staged, gameState, memory)));
            if (const Result<QString> ran = sandbox.run(script.source, script.path); !ran) {
                const Problem& thrown = ran.problem();
                if (!script.path.isEmpty())
                    return thrown;
                const QString owner = describe(*staged.map.object(trigger));
                if (thrown.line > 0)
                    return Problem{
                        {},
                        compose(Tr::tr("the script of %1, line %2: %3"), owner, thrown.line, thrown.cause)};
                return Problem{{}, compose(Tr::tr("the script of %1: %2"), owner, thrown.cause)};
            }
            const QJSValue outcome = finish.call();
            if (!outcome.isString())
                return Problem{script.path, outcome.toString()};
            const QJsonObject stated = QJsonDocument::fromJson(outcome.toString().toUtf8()).object();
            memory = stated["memory"].toObject();
            std::vector<game::Cue> cues;
            std::ranges::transform(stated["cues"].toArray(), std::back_inserter(cues),
                                   [](const QJsonValue& cue) { return cueFrom(cue.toObject()); });
            return cues;
        });
}

} // namespace tw
