#include "core/playtest/Playtest.h"

#include "core/map/Names.h"
#include "core/playtest/CutsceneScripts.h"

#include <QJsonArray>

namespace tw {

Playtest::Playtest(Staged staged, Recording recording)
    : m_staged(std::move(staged)), m_recording(std::move(recording))
{
    restart();
}

void Playtest::restart()
{
    m_memory = {};
    m_fault.reset();
    m_bot = std::make_unique<game::Bot>(m_recording.seed);
    m_game =
        std::make_unique<game::Game>(m_staged.stage, m_recording.seed, m_recording.hasCompanion,
                                     [this](const game::GameState& now, int trigger, std::uint32_t seed) {
                                         const Result<std::vector<game::Cue>> cues =
                                             writeScene(m_staged, trigger, now, seed, m_memory);
                                         if (!cues)
                                             m_fault = cues.problem();
                                         return cues ? *cues : std::vector<game::Cue>();
                                     });
}

void Playtest::step(game::Buttons buttons)
{
    if (!goesOn())
        return;
    if (m_isRecording) {
        m_recording.buttons.resize(gameState().tick);
        m_recording.buttons.push_back(buttons);
    }
    m_game->step(buttons);
}

bool Playtest::stepAlone()
{
    const std::optional<game::Buttons> buttons = m_bot->decide(*m_game);
    if (buttons)
        step(*buttons);
    return buttons.has_value();
}

void Playtest::playAlone(int lastTick, const Cancel& cancel, const std::function<void()>& afterStep)
{
    while (goesOn() && gameState().tick < lastTick && !cancel.stop_requested() && stepAlone())
        if (afterStep)
            afterStep();
}

void Playtest::seek(int tick)
{
    if (m_isRecording && tick < gameState().tick)
        restart();
    while (goesOn() && isReplaying() && gameState().tick < tick)
        m_game->step(m_recording.buttons[gameState().tick]);
}

void Playtest::restage(Staged staged)
{
    m_staged = std::move(staged);
    m_isRecording = false;
    m_fault.reset();
    m_game->restage(m_staged.stage);
}

QJsonObject Playtest::report() const
{
    QJsonArray events;
    for (const game::Event& event : gameState().events) {
        QJsonObject entry{{"tick", event.tick},
                          {"type", nameOf(event.type)},
                          {"who", nameOf(event.kind)},
                          {"x", event.cell.x},
                          {"y", event.cell.y}};
        if (event.object != 0)
            entry["object"] = event.object;
        if (!event.text.empty())
            entry["text"] = QString::fromStdString(event.text);
        events.append(entry);
    }
    return {{"finished", gameState().outcome == game::Outcome::Finished},
            {"outcome", nameOf(gameState().outcome)},
            {"ticks", gameState().tick},
            {"score", gameState().score},
            {"events", events},
            {"hash", QString::number(gameState().hash(), 16).rightJustified(16, u'0')}};
}

} // namespace tw
