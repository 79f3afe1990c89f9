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

namespace tw {
namespace {

class MixPanel : public FormPanel {
public:
    MixPanel(Studio& studio, const QList<QAction*>& buttons) : m_studio(studio)
    {
        addSnapshots();
        addHeading(Tr::tr("Output"));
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
