/// The mixing desk: a strip for each track, and one for the output.
#include "core/base/Lacking.h"
#include "widgets/controls/Labels.h"
#include "widgets/features/audio/Studio.h"

#include <QAbstractSpinBox>
#include <QDoubleSpinBox>
#include <QHBoxLayout>
#include <QLocale>
#include <QMouseEvent>
#include <QPainter>
#include <QScrollArea>
#include <QSlider>
#include <QToolButton>
#include <QVBoxLayout>

#include <cmath>

namespace tw {
namespace {

/// RMS as bars and peaks as lines, on the fader's scale.
class LevelMeter : public QWidget {
public:
    LevelMeter() { setFixedWidth(15); }

    /// Null drops it to nothing at once.
    void show(const dsp::Meter* meter)
    {
        const auto follow = [meter](float& shown, float now) {
            shown = meter ? std::max(now, shown * 0.85F) : 0;
        };
        const dsp::Meter now = meter ? *meter : dsp::Meter();
        follow(m_peak.left, now.peak.left);
        follow(m_peak.right, now.peak.right);
        follow(m_rms.left, now.rms().left);
        follow(m_rms.right, now.rms().right);
        update();
    }

protected:
    void paintEvent(QPaintEvent* /*event*/) override
    {
        QPainter painter(this);
        const auto yOf = [this](float level) {
            return qRound(height() * (Mix::loudest - dsp::decibelsOf(level)) /
                          (Mix::loudest - dsp::silentDecibels));
        };
        for (const auto& [x, peak, rms] :
             {std::tuple(0, m_peak.left, m_rms.left), std::tuple(8, m_peak.right, m_rms.right)}) {
            painter.fillRect(x, 0, 7, height(), palette().base());
            painter.fillRect(x, yOf(rms), 7, height(), QColor(0x3FB950));
            painter.fillRect(x, yOf(peak), 7, 2,
                             QColor(peak >= 0.999F ? 0xE5534B
                                    : peak > 0.5F  ? 0xD9A422
                                                   : 0x3FB950));
        }
        painter.fillRect(0, yOf(1), width(), 1, palette().placeholderText());
    }

private:
    dsp::Frame m_peak;
    dsp::Frame m_rms;
};

/// With the id 0, the output's.
class Strip : public QFrame {
public:
    Strip(Studio& studio, int id) : m_studio(studio), m_id(id)
    {
        setFixedWidth(id == 0 ? 124 : 96);
        setProperty("role", "strip");
        m_name->setAlignment(Qt::AlignCenter);
        m_fader->setRange(qRound(dsp::silentDecibels * 10), qRound(Mix::loudest * 10));
        m_fader->setFocusPolicy(Qt::NoFocus);
        m_fader->setMinimumHeight(64);
        m_decibels->setRange(dsp::silentDecibels, Mix::loudest);
        m_decibels->setDecimals(1);
        m_decibels->setSuffix(Tr::tr(" dB"));
        m_decibels->setSpecialValueText("−∞");
        m_decibels->setButtonSymbols(QAbstractSpinBox::NoButtons);
        m_decibels->setAlignment(Qt::AlignCenter);
        m_decibels->setKeyboardTracking(false);
        connect(m_fader, &QSlider::valueChanged, this,
                [this](int tenths) { m_decibels->setValue(std::abs(tenths) < 6 ? 0 : tenths / 10.0); });
        connect(m_decibels, &QDoubleSpinBox::valueChanged, this, [this](double decibels) {
            m_studio.document().change(
                [&](Mix& mix) { (m_id == 0 ? mix.decibels : mix.track(m_id)->fader.decibels) = decibels; },
                "gain" + toText(m_id));
        });
        auto* level = new QHBoxLayout;
        level->addStretch();
        level->addWidget(m_fader);
        level->addWidget(m_meter);
        level->addStretch();
        auto* column = new QVBoxLayout(this);
        column->setContentsMargins(8, 8, 8, 6);
        column->setSpacing(4);
        column->addWidget(m_name);
        column->addLayout(level, 1);
        column->addWidget(m_decibels);
        if (id == 0)
            column->addWidget(m_loudness = hintLabel());
        else
            addTrackControls(*column);
        connect(&studio, &Studio::changed, this, &Strip::refresh);
        connect(&studio, &Studio::moved, this, &Strip::showReadings);
        refresh();
        showReadings();
    }

protected:
    void mousePressEvent(QMouseEvent* /*event*/) override
    {
        if (m_id != 0)
            m_studio.select(m_id);
    }

    void paintEvent(QPaintEvent* event) override
    {
        QFrame::paintEvent(event);
        QPainter painter(this);
        if (m_studio.selected() && m_studio.selected()->id == m_id)
            painter.fillRect(rect(), QColor(128, 128, 128, 36));
        painter.fillRect(0, 0, width() - 1, 3, m_id == 0 ? palette().text().color() : colorOfTrack(m_id));
    }

private:
    void addTrackControls(QVBoxLayout& column)
    {
        m_pan = new QSlider(Qt::Horizontal);
        m_pan->setProperty("role", "pan");
        m_pan->setRange(-20, 20);
        m_pan->setToolTip(Tr::tr("Pan"));
        connect(m_pan, &QSlider::valueChanged, this, [this](int value) {
            m_studio.document().changeTrack(
                m_id, [value](Track& track) { track.fader.pan = value / 20.0; }, "pan");
        });
        auto* row = new QHBoxLayout;
        const auto addSwitch = [&](const QString& letter, const QString& name, void (*set)(Track&, bool)) {
            auto* button = new QToolButton;
            button->setText(letter);
            button->setToolTip(name);
            button->setCheckable(true);
            button->setProperty("role", "switch");
            button->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
            connect(button, &QToolButton::clicked, this, [this, set](bool isOn) {
                m_studio.document().changeTrack(m_id, [=](Track& track) { set(track, isOn); });
            });
            row->addWidget(button);
            return button;
        };
        m_mute = addSwitch("M", Tr::tr("Mute"), [](Track& track, bool isOn) { track.fader.isMuted = isOn; });
        m_solo = addSwitch("S", Tr::tr("Solo"), [](Track& track, bool isOn) { track.isSolo = isOn; });
        column.addWidget(m_pan);
        column.addLayout(row);
    }

    void refresh()
    {
        const Track* track = m_studio.mix().track(m_id);
        const QString name = track ? printable(track->name) : Tr::tr("Master");
        m_name->setText(fontMetrics().elidedText(name, Qt::ElideMiddle, width() - 16));
        m_name->setToolTip(plainToolTip(name));
        const QSignalBlocker faderBlocker(m_fader);
        const QSignalBlocker numberBlocker(m_decibels);
        m_decibels->setValue(track ? track->fader.decibels : m_studio.mix().decibels);
        m_fader->setValue(qRound(m_decibels->value() * 10));
        m_fader->setAccessibleName(compose("%1: %2", name, Tr::tr("Level")));
        m_decibels->setAccessibleName(m_fader->accessibleName());
        if (track) {
            const QSignalBlocker panBlocker(m_pan);
            m_pan->setValue(qRound(track->fader.pan * 20));
            m_mute->setChecked(track->fader.isMuted);
            m_solo->setChecked(track->isSolo);
            for (QWidget* control : std::initializer_list<QWidget*>{m_pan, m_mute, m_solo})
                control->setAccessibleName(compose("%1: %2", name, control->toolTip()));
        }
        update();
    }

    void showReadings()
    {
        const Player::Readings& readings = m_studio.readings();
        const auto meter = readings.meters.constFind(m_id);
        m_meter->show(meter == readings.meters.cend() ? nullptr : &*meter);
        const auto lufs = [](double value) { return value > -70 ? QLocale().toString(value, 'f', 1) : "–"; };
        if (m_loudness && std::isnan(readings.loudnessNow))
            m_loudness->setToolTip(builtWithout("libebur128"));
        if (m_loudness)
            m_loudness->setText(compose(Tr::tr("%1 LUFS now\n%2 LUFS in all"), lufs(readings.loudnessNow),
                                        lufs(readings.loudnessOverall)));
    }

    Studio& m_studio;
    int m_id;
    QLabel* m_name = plainLabel();
    QSlider* m_fader = new QSlider(Qt::Vertical);
    LevelMeter* m_meter = new LevelMeter;
    QDoubleSpinBox* m_decibels = new QDoubleSpinBox;
    QSlider* m_pan = nullptr;
    QToolButton* m_mute = nullptr;
    QToolButton* m_solo = nullptr;
    QLabel* m_loudness = nullptr;
};

} // namespace

QWidget* makeStrips(Studio& studio)
{
    auto* tracks = new QWidget;
    auto* row = new QHBoxLayout(tracks);
    row->setContentsMargins({});
    row->setSpacing(0);
    row->setAlignment(Qt::AlignLeft);
    auto* scroller = new QScrollArea;
    scroller->setFrameShape(QFrame::NoFrame);
    scroller->setFocusPolicy(Qt::NoFocus);
    scroller->setWidgetResizable(true);
    scroller->setWidget(tracks);
    QObject::connect(&studio, &Studio::changed, tracks,
                     [&studio, tracks, row, shown = QList<int>()]() mutable {
                         QList<int> ids;
                         for (const Track& track : studio.mix().tracks)
                             ids.append(track.id);
                         if (std::exchange(shown, ids) == ids)
                             return;
                         qDeleteAll(tracks->findChildren<QFrame*>(Qt::FindDirectChildrenOnly));
                         for (const int id : std::as_const(ids))
                             row->addWidget(new Strip(studio, id));
                     });

    auto* desk = new QWidget;
    auto* layout = new QHBoxLayout(desk);
    layout->setContentsMargins({});
    layout->addWidget(scroller, 1);
    layout->addWidget(new Strip(studio, 0));
    desk->setMinimumHeight(210);
    return desk;
}

} // namespace tw
