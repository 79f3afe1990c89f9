/// Shows a sound's waveform and plays it. A click on the waveform plays from there.
#pragma once

#include "core/archives/Sound.h"

#include <QBuffer>
#include <QElapsedTimer>
#include <QLabel>
#include <QPushButton>
#include <QSettings>
#include <QTimer>

class QAudioSink;

namespace tw {

class SoundView : public QWidget {
public:
    explicit SoundView(const QSettings& settings);
    ~SoundView() override;

    /// Stops what was playing. Null shows nothing.
    void show(std::shared_ptr<const Sound> sound);
    void togglePlaying();

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void hideEvent(QHideEvent* /*event*/) override { stop(); }

private:
    QRect waveArea() const;
    double position() const;
    void playFrom(double seconds);
    void stop();
    void refresh();

    const QSettings& m_settings;
    std::shared_ptr<const Sound> m_sound;
    std::vector<std::pair<float, float>> m_peaks;
    QPushButton* m_play = new QPushButton;
    QLabel* m_time;
    QBuffer m_samples;
    std::unique_ptr<QAudioSink> m_sink;
    double m_startedAt = 0;
    QElapsedTimer m_clock;
    QTimer m_timer;
};

} // namespace tw
