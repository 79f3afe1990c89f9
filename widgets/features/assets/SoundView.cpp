#include "widgets/features/assets/SoundView.h"

#include "core/base/Text.h"
#include "widgets/controls/AudioDevice.h"
#include "widgets/controls/Icons.h"
#include "widgets/controls/Labels.h"

#include <QAudio>
#include <QAudioDevice>
#include <QAudioFormat>
#include <QAudioSink>
#include <QHBoxLayout>
#include <QMouseEvent>
#include <QPainter>
#include <QVBoxLayout>

#include <cmath>

namespace tw {
SoundView::SoundView(const QSettings& settings) : m_settings(settings), m_time(hintLabel())
{
    setAccessibleName(Tr::tr("Waveform"));
    auto* row = new QHBoxLayout;
    row->addWidget(m_play);
    row->addWidget(m_time, 1);
    auto* layout = new QVBoxLayout(this);
    layout->addSpacing(170);
    layout->addLayout(row);
    layout->addStretch();
    connect(m_play, &QPushButton::clicked, this, &SoundView::togglePlaying);
    connect(&m_timer, &QTimer::timeout, this, [this] {
        // The sink turns idle when it has taken the last samples, which is before they are heard.
        constexpr double tail = 0.3;
        if (m_sink->state() == QAudio::StoppedState || position() > m_sound->seconds() + tail)
            stop();
        refresh();
    });
}

SoundView::~SoundView() = default;

void SoundView::show(std::shared_ptr<const Sound> sound)
{
    stop();
    m_sound = std::move(sound);
    m_peaks.clear();
    refresh();
}

void SoundView::togglePlaying()
{
    if (m_sink)
        stop();
    else
        playFrom(0);
}

QRect SoundView::waveArea() const
{
    return {10, 10, width() - 20, 160};
}

double SoundView::position() const
{
    return m_sink ? m_startedAt + static_cast<double>(m_clock.elapsed()) / 1000 : 0;
}

void SoundView::playFrom(double seconds)
{
    stop();
    if (!m_sound)
        return;
    QAudioFormat format;
    format.setSampleRate(m_sound->rate);
    format.setChannelCount(m_sound->channels);
    format.setSampleFormat(QAudioFormat::Int16);
    m_samples.setData(QByteArray::fromRawData(reinterpret_cast<const char*>(m_sound->samples.data()),
                                              std::ssize(m_sound->samples) * 2));
    m_samples.open(QIODevice::ReadOnly);
    m_samples.seek(std::min(static_cast<qint64>(seconds * m_sound->rate), m_sound->frameCount()) *
                   format.bytesPerFrame());
    const QAudioDevice device = chosenAudioDevice(m_settings);
    if (!device.isNull()) {
        m_sink = std::make_unique<QAudioSink>(device, format);
        m_sink->start(&m_samples);
    }
    if (!m_sink || m_sink->error() != QAudio::NoError) {
        stop();
        m_time->setText(device.isNull() ? Tr::tr("There is no audio device to play on.")
                                        : Tr::tr("The audio device cannot play this sound."));
        return;
    }
    m_startedAt = seconds;
    m_clock.start();
    m_timer.start(33);
    refresh();
}

void SoundView::stop()
{
    m_timer.stop();
    m_sink.reset();
    m_samples.close();
    refresh();
}

void SoundView::refresh()
{
    const double length = m_sound ? m_sound->seconds() : 0;
    m_play->setText(m_sink ? Tr::tr("Stop") : Tr::tr("Play Sound"));
    m_play->setIcon(icon(m_sink ? "stop-fill" : "play-fill"));
    m_time->setText(compose(Tr::tr("%1 of %2"), clockText(std::min(position(), length)), clockText(length)));
    update();
}

void SoundView::paintEvent(QPaintEvent* /*event*/)
{
    const QRect area = waveArea();
    if (!m_sound || area.isEmpty())
        return;
    if (std::ssize(m_peaks) != area.width())
        m_peaks = m_sound->peaks(area.width());
    QPainter painter(this);
    painter.fillRect(area, palette().base());
    painter.setPen(palette().color(QPalette::Link));
    const auto yOf = [&](float level) {
        return area.center().y() - qRound(level * static_cast<float>(area.height() - 4) / 2);
    };
    for (int x = 0; x < std::ssize(m_peaks); ++x)
        painter.drawLine(area.left() + x, yOf(m_peaks[x].first), area.left() + x, yOf(m_peaks[x].second));
    if (m_sink && m_sound->seconds() > 0)
        painter.fillRect(area.left() +
                             qRound(std::min(position() / m_sound->seconds(), 1.0) * (area.width() - 2)),
                         area.top(), 2, area.height(), palette().text());
}

void SoundView::mousePressEvent(QMouseEvent* event)
{
    if (m_sound && waveArea().contains(event->position().toPoint()))
        playFrom(m_sound->seconds() * (event->position().x() - waveArea().left()) / waveArea().width());
}

} // namespace tw
