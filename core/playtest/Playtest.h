/// One run of a level: the game, its scenes and its recording. It has a copy of the map, and never the
/// document.
#pragma once

#include "core/playtest/Recording.h"
#include "core/playtest/game/Bot.h"

#include <QJsonObject>

namespace tw {

class Playtest {
public:
    /// It begins at tick 0. Any buttons of the recording lie ahead, to be replayed.
    Playtest(Staged staged, Recording recording);
    Q_DISABLE_COPY_MOVE(Playtest)

    const Staged& staged() const { return m_staged; }
    const game::Game& game() const { return *m_game; }
    const game::GameState& gameState() const { return m_game->gameState(); }
    const Recording& recording() const { return m_recording; }
    /// Until the level is edited.
    bool isRecording() const { return m_isRecording; }
    bool isReplaying() const { return m_isRecording && gameState().tick < std::ssize(m_recording.buttons); }
    /// Of a scene's script. It holds the game up.
    const std::optional<Problem>& fault() const { return m_fault; }
    bool goesOn() const { return gameState().outcome == game::Outcome::Playing && !m_fault; }

    /// Drops what the recording had ahead.
    void step(game::Buttons buttons);
    /// A step by the built-in player; false when it sees no way on.
    bool stepAlone();
    /// Until the game ends, it is stuck, or that tick.
    void playAlone(int lastTick, const Cancel& cancel = {}, const std::function<void()>& afterStep = {});
    /// To a tick of the recording. Going back plays it again from the start.
    void seek(int tick);
    void restage(Staged staged);

    /// `finished`, `outcome`, `ticks`, `score`, `events` and `hash`.
    QJsonObject report() const;

private:
    void restart();

    Staged m_staged;
    Recording m_recording;
    bool m_isRecording = true;
    QJsonObject m_memory;
    std::optional<Problem> m_fault;
    std::unique_ptr<game::Game> m_game;
    std::unique_ptr<game::Bot> m_bot;
};

} // namespace tw
