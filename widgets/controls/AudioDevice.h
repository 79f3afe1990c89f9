/// The device that everything in the window plays on.
#pragma once

#include <QAudioDevice>
#include <QMediaDevices>
#include <QSettings>

namespace tw {

constexpr auto audioDeviceSetting = "audio/device";

/// The one that the user chose, while it is there, and otherwise the system's.
inline QAudioDevice chosenAudioDevice(const QSettings& settings)
{
    const QList<QAudioDevice> devices = QMediaDevices::audioOutputs();
    const auto chosen =
        std::ranges::find(devices, settings.value(audioDeviceSetting).toByteArray(), &QAudioDevice::id);
    return chosen == devices.end() ? QMediaDevices::defaultAudioOutput() : *chosen;
}

} // namespace tw
