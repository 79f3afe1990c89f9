#include "widgets/features/play/PlaySounds.h"

#include "core/audio/Player.h"
#include "core/audio/Soundscape.h"
#include "widgets/controls/AudioDevice.h"

namespace tw {
namespace {

/// Short, so that a jump is heard as it is seen.
constexpr double bufferSeconds = 0.06;

dsp::Tone toneNamed(const QString& name)
{
    return name == "thud"    ? dsp::Tone{dsp::Wave::Triangle, 70, 0.1}
           : name == "alarm" ? dsp::Tone{dsp::Wave::Square, 620, 0.3}
                             : dsp::Tone{dsp::Wave::Sine, 1320, 0.08};
}

class GameSounds : public QObject {
public:
    explicit GameSounds(PlayState& state) : QObject(&state), m_state(state)
    {
        connect(&state, &PlayState::advanced, this, &GameSounds::follow);
        connect(&state, &PlayState::changed, this, &GameSounds::follow);
        connect(&m_player, &Player::advanced, this,
                [this](const Player::Readings& readings) { m_position = readings.position; });
    }

private:
    void follow()
    {
        const Playtest* playtest = m_state.playtest();
        const std::size_t heard =
            std::exchange(m_eventsHeard, playtest ? playtest->gameState().events.size() : 0);
        if (!playtest || m_state.isPaused()) {
            m_shots.clear();
            m_position = 0;
            m_isMute = false;
            m_acting = {};
            return m_player.isPlaying() ? m_player.stop() : void();
        }
        const game::GameState& gameState = playtest->gameState();
        bool hasChanged = std::exchange(m_cell, gameState.player().at.cell()) != gameState.player().at.cell();
        if (Problems none; std::exchange(m_stage, playtest->staged().stage) != playtest->staged().stage) {
            m_sources = soundSourcesOf(playtest->staged().map, m_state.shell().pictures(), none);
            hasChanged = true;
        }
        Mix mix = soundscapeAt(gameState.player().at.point(), m_sources, gameState.ground->opaque());
        const int lastId = m_lastId;
        const auto sound = [&](const QString& name, const QString& location) {
            m_shots = m_shots.mid(std::max<qsizetype>(0, m_shots.size() - 15));
            // Far enough ahead of what is heard not to have been mixed yet.
            m_shots.append({--m_lastId,
                            name,
                            {location, toneNamed(name), mix.secondsOf(m_position) + bufferSeconds + 0.05},
                            {-9}});
            hasChanged = true;
        };
        for (const game::Event& event : std::span(gameState.events).subspan(std::min(heard, m_eventsHeard)))
            if (const QString name = QString::fromStdString(event.text);
                event.type == game::Event::Type::Sound)
                sound(name, playtest->staged().sounds.value(name));
        for (const Deed deed : m_acting.follow(gameState))
            if (const QString location = playtest->staged().deedSounds.value(deed); !location.isEmpty())
                sound(soundPropertyOf(deed), location);
        mix.tracks += m_shots;
        if (!hasChanged || mix.tracks.isEmpty() || m_isMute)
            return;
        openStems(m_state.shell().formats(), mix, m_stems);
        if (m_player.isPlaying())
            m_player.change(mix, m_stems, m_lastId == lastId ? 0.15 : 0);
        else
            m_isMute = !m_state.shell().check(
                m_player.play(chosenAudioDevice(m_state.shell().settings()), mix, m_stems, m_position, true));
    }

    PlayState& m_state;
    std::shared_ptr<const game::Stage> m_stage;
    std::vector<SoundSource> m_sources;
    QList<Track> m_shots;
    int m_lastId = 0;
    std::size_t m_eventsHeard = 0;
    Cell m_cell;
    qint64 m_position = 0;
    bool m_isMute = false;
    Stems m_stems;
    Acting m_acting;
    Player m_player{bufferSeconds};
};

} // namespace

void addPlaySounds(PlayState& state)
{
    new GameSounds(state);
}

} // namespace tw
