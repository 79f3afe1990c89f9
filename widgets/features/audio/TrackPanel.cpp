/// The selected track's timing, tone and effects.
#include "core/vfs/Paths.h"
#include "widgets/controls/FormPanel.h"
#include "widgets/controls/Labels.h"
#include "widgets/controls/ValueSlider.h"
#include "widgets/features/audio/Studio.h"

#include <QLineEdit>
#include <QPushButton>
#include <QRandomGenerator>

namespace tw {
namespace {

class TrackPanel : public FormPanel {
public:
    explicit TrackPanel(Studio& studio) : m_studio(studio)
    {
        m_name->setAccessibleName(Tr::tr("Track name"));
        form().addRow(m_note);
        form().addRow(m_locate);
        form().addRow(Tr::tr("Name"), m_name);
        connect(m_name, &QLineEdit::textEdited, this,
                [this](const QString& name) { change([&](Track& track) { track.name = name; }, "name"); });
        connect(m_locate, &QPushButton::clicked, this, [this] { m_studio.locate(m_studio.selected()->id); });
        const QString seconds = Tr::tr(" s");
        const QString hertz = Tr::tr(" Hz");
        addTime(Tr::tr("Start"), &Clip::start);
        addTime(Tr::tr("Skip"), &Clip::skip);
        addTime(Tr::tr("Play for"), &Clip::length)->setSpecialValueText(Tr::tr("all of it"));
        addTime(Tr::tr("Fade in"), &Clip::fadeIn);
        addTime(Tr::tr("Fade out"), &Clip::fadeOut);
        m_repeats = addSwitch(Tr::tr("Repeat until the mix ends"), false, [this](bool isOn) {
            change([isOn](Track& track) { track.clip.repeats = isOn; });
        });

        m_toneRows.first = form().rowCount();
        addHeading(Tr::tr("Tone"));
        addDice();
        m_wave = addChoice(
            Tr::tr("Wave"),
            {Tr::tr("Sine"), Tr::tr("Square"), Tr::tr("Triangle"), Tr::tr("Saw"), Tr::tr("Noise"),
             Tr::tr("Crunch")},
            [this](int index) {
                change([index](Track& track) { track.clip.tone.wave = static_cast<dsp::Wave>(index); });
            });
        addTone(Tr::tr("Pitch"), {20, 10'000, 0, hertz, true}, &dsp::Tone::frequency);
        addTone(Tr::tr("Length"), {0.01, 60, 2, seconds, true}, &dsp::Tone::length);
        addTone(Tr::tr("Attack"), {0, 2, 3, seconds}, &dsp::Tone::attack);
        addTone(Tr::tr("Decay"), {0, 2, 3, seconds}, &dsp::Tone::decay);
        addTone(Tr::tr("Sustain"), {}, &dsp::Tone::sustain);
        addTone(Tr::tr("Release"), {0, 4, 3, seconds}, &dsp::Tone::release);
        addTone(Tr::tr("Slide"), {-30, 30, 1}, &dsp::Tone::slide);
        addTone(Tr::tr("Vibrato"), {0, 12, 1}, &dsp::Tone::vibrato);
        addTone(Tr::tr("Vibrato rate"), {0.1, 60, 1, hertz, true}, &dsp::Tone::vibratoRate);
        addTone(Tr::tr("Duty"), {0.05, 0.95}, &dsp::Tone::duty);
        addTone(Tr::tr("Duty sweep"), {-4, 4}, &dsp::Tone::dutySweep);
        addTone(Tr::tr("Arpeggio"), {-24, 24, 0}, &dsp::Tone::arpeggio);
        addTone(Tr::tr("Arpeggio at"), {0, 2, 3, seconds}, &dsp::Tone::arpeggioTime);
        addTone(Tr::tr("Start over after"), {0, 2, 3, seconds}, &dsp::Tone::repeat);
        m_toneRows.second = form().rowCount();

        addHeading(Tr::tr("Effects"));
        add(Tr::tr("Echo"), {}, [](Track& track) -> double& { return track.echo.level; });
        add(Tr::tr("Delay"), {0.01, dsp::EchoSettings::longestDelay, 3, seconds, true},
            [](Track& track) -> double& { return track.echo.delay; });
        add(Tr::tr("Feedback"), {0, 0.95}, [](Track& track) -> double& { return track.echo.feedback; });
        add(Tr::tr("Low-pass"), {20, dsp::LowPass::open, 0, hertz, true},
            [](Track& track) -> double& { return track.cutoff; });
        connect(&studio, &Studio::changed, this, &TrackPanel::refresh);
        refresh();
    }

private:
    void change(const std::function<void(Track&)>& change, const QString& control = {})
    {
        if (m_studio.selected())
            m_studio.document().changeTrack(m_studio.selected()->id, change, control);
    }

    void add(const QString& name, const ValueSlider::Range& range,
             const std::function<double&(Track&)>& valueIn)
    {
        ValueSlider* slider = addSlider(name, range, range.lowest, [=, this](double value) {
            change([&](Track& track) { valueIn(track) = value; }, name);
        });
        m_showers.append([slider, valueIn](Track& track) { slider->setValue(valueIn(track)); });
    }

    void addDice()
    {
        auto* preset = new QComboBox;
        preset->setAccessibleName(Tr::tr("The kind of effect"));
        preset->addItems(presetTitles());
        auto* randomise = new QPushButton(Tr::tr("Randomise"));
        auto* mutate = new QPushButton(Tr::tr("Mutate"));
        auto* buttons = new QHBoxLayout;
        buttons->addWidget(randomise);
        buttons->addWidget(mutate);
        form().addRow(Tr::tr("Preset"), preset);
        form().addRow(buttons);
        const auto roll = [this, preset] {
            m_studio.changeTone(effectOf(static_cast<dsp::Preset>(preset->currentIndex()),
                                         QRandomGenerator::global()->generate()));
        };
        connect(preset, &QComboBox::activated, this, roll);
        connect(randomise, &QPushButton::clicked, this, roll);
        connect(mutate, &QPushButton::clicked, this, [this] {
            m_studio.changeTone(
                mutated(m_studio.selected()->clip.tone, QRandomGenerator::global()->generate()));
        });
        m_showers.append([preset, shown = 0](const Track& track) mutable {
            if (const qsizetype named = presetTitles().indexOf(track.name);
                std::exchange(shown, track.id) != track.id && named >= 0)
                preset->setCurrentIndex(static_cast<int>(named));
        });
    }

    void addTone(const QString& name, const ValueSlider::Range& range, double dsp::Tone::*member)
    {
        add(name, range, [member](Track& track) -> double& { return track.clip.tone.*member; });
    }

    QDoubleSpinBox* addTime(const QString& name, double Clip::*member)
    {
        QDoubleSpinBox* box = addSeconds(name, Mix::longestSeconds, [=, this](double value) {
            change([&](Track& track) { track.clip.*member = value; }, name);
        });
        m_showers.append([box, member](const Track& track) {
            const QSignalBlocker blocker(box);
            box->setValue(track.clip.*member);
        });
        return box;
    }

    void refresh()
    {
        const Track* selected = m_studio.selected();
        Track track = selected ? *selected : Track();
        const std::optional<Problem> fault = m_studio.document().faultOf(track);
        m_note->setText(!selected ? Tr::tr("Select a track to set its timing and effects.")
                        : fault   ? compose("⚠ %1: %2", printable(fileNameOf(fault->file)), fault->cause)
                                  : QString());
        for (int row = 2; row < form().rowCount(); ++row)
            form().setRowVisible(row, selected && (track.clip.location.isEmpty() || row < m_toneRows.first ||
                                                   row >= m_toneRows.second));
        form().setRowVisible(0, !m_note->text().isEmpty());
        form().setRowVisible(1, fault && !m_studio.document().stems().value(track.clip.location).bytes);
        if (m_name->text() != track.name)
            m_name->setText(track.name);
        m_name->setToolTip(plainToolTip(track.clip.location));
        m_repeats->setChecked(track.clip.repeats);
        m_wave->setCurrentIndex(static_cast<int>(track.clip.tone.wave));
        for (const auto& show : std::as_const(m_showers))
            show(track);
    }

    Studio& m_studio;
    QLabel* m_note = hintLabel();
    QPushButton* m_locate = new QPushButton(Tr::tr("Locate…"));
    QLineEdit* m_name = new QLineEdit;
    QCheckBox* m_repeats = nullptr;
    QComboBox* m_wave = nullptr;
    std::pair<int, int> m_toneRows;
    QList<std::function<void(Track&)>> m_showers;
};

} // namespace

QWidget* makeTrackPanel(Studio& studio)
{
    return new TrackPanel(studio);
}

} // namespace tw
