/// What belongs to the whole mix: its snapshots, what happens to peaks, and the device.
#include "widgets/controls/DockContents.h"
#include "widgets/controls/DockTree.h"
#include "widgets/controls/FormPanel.h"
#include "widgets/controls/Labels.h"
#include "widgets/controls/ValueSlider.h"
#include "widgets/features/audio/Studio.h"

#include <QAbstractItemView>
#include <QInputDialog>
#include <QLineEdit>
#include <QMediaDevices>
#include <QStandardItemModel>

#include <set>

namespace tw {
namespace {

class MixPanel : public FormPanel {
public:
    MixPanel(Studio& studio, const QList<QAction*>& buttons) : m_studio(studio)
    {
        addSnapshots();
        addLoop();
        addHeading(Tr::tr("Output"));
        m_rate = addChoice(Tr::tr("Rate"), {}, [this](int index) {
            m_studio.document().change(
                [rate = m_rate->itemData(index).toInt()](Mix& mix) { mix.setRate(rate); });
        });
        m_peaks = addChoice(Tr::tr("Peaks"), {Tr::tr("Limit"), Tr::tr("Clamp")}, [this](int index) {
            m_studio.document().change([index](Mix& mix) { mix.clamps = index == 1; });
        });
        m_device = addChoice(Tr::tr("Device"), {}, [this](int index) {
            m_studio.chooseDevice(m_device->itemData(index).value<QAudioDevice>());
        });
        m_silence->setAccessibleName(Tr::tr("Audio status"));
        form().addRow(m_silence);
        addButtons(buttons);
        connect(&studio, &Studio::changed, this, &MixPanel::refresh);
        refresh();
    }

protected:
    /// The sound server is first asked when it is needed, so that it does not hold up the start.
    void showEvent(QShowEvent* /*event*/) override
    {
        if (!m_devices)
            connect(m_devices = new QMediaDevices(this), &QMediaDevices::audioOutputsChanged, this,
                    &MixPanel::listDevices);
        listDevices();
    }

private:
    void addSnapshots()
    {
        addHeading(Tr::tr("Snapshots"));
        m_list->setModel(m_snapshots);
        m_list->setRootIsDecorated(false);
        m_list->setFixedHeight(fontMetrics().height() * 6);
        form().addRow(m_list);
        m_list->onChosen([this](int row) {
            m_studio.document().change([&](Mix& mix) { mix.recall(mix.snapshots.at(row)); }, {},
                                       m_studio.mix().crossfade);
        });
        const auto take = [this] {
            const QString name =
                QInputDialog::getText(this, Tr::tr("Take Snapshot"), Tr::tr("Name"), QLineEdit::Normal,
                                      m_studio.mix().snapshots.value(m_list->currentIndex().row()).name)
                    .trimmed();
            if (!name.isEmpty())
                m_studio.document().change([&](Mix& mix) { mix.takeSnapshot(name); });
        };
        const auto remove = [this] {
            if (const int row = m_list->currentIndex().row(); row >= 0)
                m_studio.document().change([row](Mix& mix) { mix.snapshots.removeAt(row); });
        };
        const QList<QAction*> actions = m_studio.shell().actions().add(
            Menu::Audio, {{.id = "take-snapshot",
                           .text = Tr::tr("Take Snapshot…"),
                           .run = take,
                           .icon = "plus-lg",
                           .isEnabled =
                               [this] {
                                   return !m_studio.mix().tracks.isEmpty() &&
                                          m_studio.mix().snapshots.size() < Mix::mostTracks;
                               }},
                          {.id = "remove-snapshot",
                           .text = Tr::tr("Remove Snapshot"),
                           .run = remove,
                           .icon = "trash",
                           .isEnabled = [this] { return m_list->currentIndex().isValid(); }}});
        m_list->setDeleteAction(actions.last());
        form().addRow(dockButtons(actions));
        m_crossfade = addSlider(Tr::tr("Cross-fade"), {0, 10, 1, Tr::tr(" s")}, 0, [this](double seconds) {
            m_studio.document().change([seconds](Mix& mix) { mix.crossfade = seconds; }, "crossfade");
        });
    }

    void addLoop()
    {
        addHeading(Tr::tr("Loop"));
        for (QDoubleSpinBox*& box : m_loopEnds) {
            const bool isStart = &box == m_loopEnds.data();
            box = addSeconds(isStart ? Tr::tr("Loop start") : Tr::tr("Loop end"), Mix::longestSeconds,
                             [this, isStart](double seconds) {
                                 const FrameRange loop = loopOf(m_studio.mix(), m_studio.document().stems());
                                 m_studio.setLoop(m_studio.mix().framesIn(seconds),
                                                  isStart ? loop.end() : loop.start, {});
                             });
        }
        addChoice(Tr::tr("Snap to"), {Tr::tr("Clips"), Tr::tr("Beats"), Tr::tr("Zero crossings")},
                  [this](int index) {
                      m_studio.setSnap(static_cast<Studio::Snap>(index));
                      form().setRowVisible(m_tempo, static_cast<Studio::Snap>(index) == Studio::Snap::Beats);
                  });
        m_tempo = addSlider(Tr::tr("Tempo"), {20, 400, 2}, 120, [this](double tempo) {
            m_studio.document().change([tempo](Mix& mix) { mix.tempo = tempo; }, "tempo");
        });
        form().setRowVisible(m_tempo, false);
    }

    void listDevices()
    {
        m_device->clear();
        for (const QAudioDevice& device : QMediaDevices::audioOutputs()) {
            m_device->addItem(printable(device.description()), QVariant::fromValue(device));
            if (device == m_studio.device())
                m_device->setCurrentIndex(m_device->count() - 1);
        }
        form().setRowVisible(m_device, m_device->count() > 0);
        form().setRowVisible(m_silence, m_device->count() == 0);
    }

    void refresh()
    {
        const Mix& mix = m_studio.mix();
        m_peaks->setCurrentIndex(mix.clamps ? 1 : 0);
        m_crossfade->setValue(mix.crossfade);
        m_tempo->setValue(mix.tempo);
        const FrameRange loop = loopOf(mix, m_studio.document().stems());
        for (QDoubleSpinBox* box : m_loopEnds) {
            const QSignalBlocker blocker(box);
            box->setValue(mix.secondsOf(box == m_loopEnds.front() ? loop.start : loop.end()));
        }
        if (m_rate->currentData() != mix.rate) {
            m_rate->clear();
            for (const int rate : std::set{11'025, 22'050, 32'000, 44'100, 48'000, 96'000, mix.rate})
                m_rate->addItem(QLocale().toString(rate) + Tr::tr(" Hz"), rate);
            m_rate->setCurrentIndex(m_rate->findData(mix.rate));
        }
        m_snapshots->setRowCount(static_cast<int>(mix.snapshots.size()));
        for (int row = 0; row < mix.snapshots.size(); ++row)
            if (m_snapshots->index(row, 0).data(Qt::UserRole) != mix.snapshots[row].name)
                m_snapshots->setItem(row, plainItem(mix.snapshots[row].name, mix.snapshots[row].name));
    }

    Studio& m_studio;
    DockTree* m_list = new DockTree(
        Tr::tr("Snapshots"), Tr::tr("Press + to keep the levels under a name. A click fades back to them."));
    QStandardItemModel* m_snapshots = new QStandardItemModel(0, 1, this);
    ValueSlider* m_crossfade = nullptr;
    ValueSlider* m_tempo = nullptr;
    std::array<QDoubleSpinBox*, 2> m_loopEnds{};
    QComboBox* m_rate = nullptr;
    QComboBox* m_peaks = nullptr;
    QComboBox* m_device = nullptr;
    QLabel* m_silence = hintLabel(Tr::tr("There is no audio device. Editing and exporting still work."));
    QMediaDevices* m_devices = nullptr;
};

} // namespace

QWidget* makeMixPanel(Studio& studio, const QList<QAction*>& buttons)
{
    return new MixPanel(studio, buttons);
}

} // namespace tw
