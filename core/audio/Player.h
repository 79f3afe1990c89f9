/// Plays a mix on an audio device, from a thread of its own, so that a busy window causes no dropout.
#pragma once

#include "core/audio/Stem.h"

#include <QAudioDevice>
#include <QObject>
#include <QPointer>
#include <QThread>

namespace tw {

class Player : public QObject {
    Q_OBJECT

public:
    struct Readings {
        /// What is being heard now.
        qint64 position = 0;
        /// By track id, with 0 for the output.
        QHash<int, dsp::Meter> meters;
        double loudnessNow = -std::numeric_limits<double>::infinity();
        double loudnessOverall = -std::numeric_limits<double>::infinity();
    };

    /// A short buffer answers sooner, but runs dry sooner on a busy machine.
    explicit Player(double bufferSeconds = 0.15);
    ~Player() override;

    Status play(const QAudioDevice& device, const Mix& mix, const Stems& stems, qint64 frame = 0,
                bool isEndless = false);
    bool isPlaying() const { return m_isPlaying; }
    /// Faders take `seconds` to get there.
    void change(const Mix& mix, const Stems& stems, double seconds = 0);
    void seek(qint64 frame);
    void stop();

signals:
    /// About thirty times a second.
    void advanced(const tw::Player::Readings& readings);
    /// By itself: at the end, with no cause, or because the device went away.
    void stopped(const QString& cause);

private:
    class Output;

    void onOutput(const std::function<void(Output&)>& job);

    double m_bufferSeconds;
    QThread m_thread;
    /// Lives on the thread, and owns what is playing.
    QObject* m_context = new QObject;
    QPointer<QObject> m_output;
    bool m_isPlaying = false;
    int m_run = 0;
};

} // namespace tw
