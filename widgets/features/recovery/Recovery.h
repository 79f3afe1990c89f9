/// Keeps the window's unsaved work in recovery files, and offers back what a crash left.
#pragma once

#include "core/editing/documents/Journal.h"
#include "widgets/shell/Shell.h"

#include <QThreadPool>

namespace tw {

class Recovery : public QObject {
public:
    Recovery(Shell& shell, const QString& folder);

    void offerLeftovers();

private:
    QMap<QString, UnsavedWork> unsavedWork() const;
    void keep();
    Status restore(const UnsavedWork& work);

    Shell& m_shell;
    QString m_folder;
    Journal m_journal;
    QString m_lastFailure;
    QTimer m_timer;
    /// After the journal, so that it is waited for first.
    QThreadPool m_worker;
};

} // namespace tw
