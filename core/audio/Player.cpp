#include "core/audio/Player.h"

#include "core/audio/DeviceSamples.h"
#include "core/audio/Loudness.h"
#include "core/audio/Mixer.h"

#include <QAudio>
#include <QAudioFormat>
#include <QAudioSink>
#include <QElapsedTimer>
#include <QTimer>

namespace tw {

/// One run of playing. It pushes samples, since pulling stalls with small buffers in Qt 6.4.
class Player::Output : public QObject {
public:
    Output(Player& player, const QAudioDevice& device, const Mix& mix, const Stems& stems, qint64 frame,
           bool isEndless)
        : QObject(player.m_context), mixer(mix, stems, frame, isEndless), m_player(player),
          m_run(player.m_run), m_rate(mix.rate), m_format(formatFor(device, mix.rate)),
          m_sink(device, m_format), m_converter(mix.rate, m_format), m_loudness(mix.rate, 2)
    {

        mixer.takeMeters();
        m_sink.setBufferSize(static_cast<qsizetype>(player.m_bufferSeconds * m_format.sampleRate()) *
                             m_format.bytesPerFrame());
        m_device = m_sink.start();
        connect(&m_timer, &QTimer::timeout, this, &Output::feed);
        m_timer.start(5);
        m_sinceWrite.start();
        m_sinceReport.start();
    }

    bool isOpen() const { return m_device && m_sink.error() != QAudio::OpenError; }

    /// What the device still holds is played, and ends in a fade.
    void fadeOut()
    {
        mixer.hush();
        QTimer::singleShot(400, this, &QObject::deleteLater);
    }

    Mixer mixer;

private:
    /// Only some systems convert for a device that does not take what the mix has.
    static QAudioFormat formatFor(const QAudioDevice& device, int rate)
    {
        QAudioFormat format;
        format.setSampleRate(rate);
        format.setChannelCount(2);
        format.setSampleFormat(QAudioFormat::Int16);
        return device.isFormatSupported(format) || !device.preferredFormat().isValid()
                   ? format
                   : device.preferredFormat();
    }

    qint64 framesOfMixIn(qint64 bytes) const
    {
        return bytes / m_format.bytesPerFrame() * m_rate / m_format.sampleRate();
    }

    void feed()
    {
        if (m_sink.state() == QAudio::StoppedState || m_sinceWrite.elapsed() > 4000)
            return end(Tr::tr("The audio device has stopped. Editing and exporting still work."));
        const qint64 room = framesOfMixIn(m_sink.bytesFree());
        const qint64 held = framesOfMixIn(m_sink.bufferSize()) - room;
        if (m_waiting.isEmpty() && room >= m_rate / 200) {
            m_block.resize(std::min<qint64>(room, 4096));
            mixer.render(m_block);
            m_samples.clear();
            appendSamples(m_samples, m_block);
            m_loudness.add(m_samples);
            m_converter.append(m_waiting, m_block);
        }
        if (const qint64 written = m_waiting.isEmpty() ? 0 : m_device->write(m_waiting); written > 0) {
            m_waiting.remove(0, written);
            m_sinceWrite.start();
        }
        // The sound server holds some more, of which Qt tells nothing.
        if (mixer.hasEnded(held + m_rate / 4))
            return end({});
        if (m_sinceReport.elapsed() >= 30) {
            m_sinceReport.start();
            tell([readings =
                      Readings{mixer.position(held), mixer.takeMeters(), m_loudness.ofLastThreeSeconds(),
                               m_loudness.overall()}](Player& player) { emit player.advanced(readings); });
        }
    }

    void end(const QString& cause)
    {
        m_timer.stop();
        deleteLater();
        tell([cause](Player& player) {
            player.m_isPlaying = false;
            emit player.stopped(cause);
        });
    }

    /// On the player's thread, unless this run has been stopped by then.
    void tell(const std::function<void(Player&)>& news) const
    {
        QMetaObject::invokeMethod(&m_player, [&player = m_player, run = m_run, news] {
            if (player.m_isPlaying && player.m_run == run)
                news(player);
        });
    }

    Player& m_player;
    int m_run;
    int m_rate;
    QAudioFormat m_format;
    QAudioSink m_sink;
    DeviceSamples m_converter;
    QIODevice* m_device = nullptr;
    Loudness m_loudness;
    std::vector<dsp::Frame> m_block;
    std::vector<qint16> m_samples;
    QByteArray m_waiting;
    QTimer m_timer;
    QElapsedTimer m_sinceWrite;
    QElapsedTimer m_sinceReport;
};

Player::Player(double bufferSeconds) : m_bufferSeconds(bufferSeconds)
{
    m_context->moveToThread(&m_thread);
    connect(&m_thread, &QThread::finished, m_context, &QObject::deleteLater);
    m_thread.start(QThread::TimeCriticalPriority);
}

Player::~Player()
{
    m_thread.quit();
    m_thread.wait();
}

Status Player::play(const QAudioDevice& device, const Mix& mix, const Stems& stems, qint64 frame,
                    bool isEndless)
{
    stop();
    if (device.isNull())
        return Problem{{}, Tr::tr("There is no audio device to play on.")};
    ++m_run;
    QMetaObject::invokeMethod(
        m_context,
        [&] {
            auto output = std::make_unique<Output>(*this, device, mix, stems, frame, isEndless);
            m_isPlaying = output->isOpen();
            m_output = m_isPlaying ? output.release() : nullptr;
        },
        Qt::BlockingQueuedConnection);
    return m_isPlaying ? Status(Done{}) : Problem{{}, Tr::tr("The audio device cannot play this sound.")};
}

void Player::onOutput(const std::function<void(Output&)>& job)
{
    if (m_isPlaying)
        QMetaObject::invokeMethod(m_context, [this, job] {
            if (m_output)
                job(static_cast<Output&>(*m_output));
        });
}

void Player::change(const Mix& mix, const Stems& stems, double seconds)
{
    onOutput([=](Output& output) { output.mixer.change(mix, stems, seconds); });
}

void Player::seek(qint64 frame)
{
    onOutput([frame](Output& output) { output.mixer.seek(frame); });
}

void Player::stop()
{
    onOutput(&Output::fadeOut);
    m_isPlaying = false;
}

} // namespace tw
