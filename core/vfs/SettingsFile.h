/// The user's settings, kept safe from a full disk.
#pragma once

#include <QSettings>
#include <QTimer>

#include <memory>

namespace tw {

/// Qt before 6.8.2 replaces a settings file with as much as fitted on the disk. This holds changes back for
/// as long as there is no room for them.
class SettingsFile : public QObject {
public:
    explicit SettingsFile(std::unique_ptr<QSettings> settings);
    ~SettingsFile() override;

    QSettings& settings() const { return *m_settings; }

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    bool hasRoom() const;
    void save();

    std::unique_ptr<QSettings> m_settings;
    QTimer m_retry;
};

} // namespace tw
