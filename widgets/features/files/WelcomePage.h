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

private:
    QWidget* sampleCard(const QString& file, const QString& title);

    Shell& m_shell;
    MapFiles& m_files;
    QVBoxLayout* m_recent;
    /// Pictures are drawn when the page is first seen, so that starting with a map does not wait for them.
    QList<std::function<void()>> m_beforeFirstShow;
};

} // namespace tw
