/// What the window shows while no map is open: ways to start, the samples, and recent files.
#pragma once

#include "widgets/features/files/MapFiles.h"

class QVBoxLayout;

namespace tw {

class WelcomePage : public QWidget {
public:
    WelcomePage(Shell& shell, MapFiles& files, const QList<QAction*>& starters);

protected:
    void showEvent(QShowEvent* event) override;
    void paintEvent(QPaintEvent* event) override;

private:
    QWidget* sampleCard(const QString& file, const QString& title);

    Shell& m_shell;
    MapFiles& m_files;
    QVBoxLayout* m_recent;
    /// Starting with a map does not wait for these.
    QList<std::function<void()>> m_whenFirstSeen;
};

} // namespace tw
