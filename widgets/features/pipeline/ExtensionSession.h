/// The extensions that the window runs: the user's own, and those of a project that the user trusts.
#pragma once

#include "core/editing/extensions/Extensions.h"
#include "widgets/features/pipeline/Consent.h"
#include "widgets/features/pipeline/OutputPanel.h"
#include "widgets/features/pipeline/PassingActions.h"

#include <QFileSystemWatcher>
#include <QToolButton>

namespace tw {

class ExtensionSession : public QObject {
public:
    ExtensionSession(Shell& shell, OutputPanel& output);

    /// As the files and the project are now. Null where there are none. While it is held, nothing is
    /// reloaded.
    std::shared_ptr<Extensions> current();
    /// Whether the project has some that do not run.
    bool awaitsTrust() const { return !m_projectCode.isEmpty() && !m_trust.isGiven(m_shell.settings()); }
    void askForTrust();
    void showMessages();

private:
    void addActions();
    void refresh();
    void load(const QStringList& scripts);
    void listActions();
    /// `event` and `key` are those of `Extensions::react`.
    void react(const QString& event, const QString& key, const QString& stepName);
    void tell(const QString& signal, const Document& document);
    bool open(const QString& path);
    void report(const Problem& problem);

    Shell& m_shell;
    OutputPanel& m_output;
    std::shared_ptr<Extensions> m_extensions;
    /// Of what is loaded.
    QString m_fingerprint;
    QStringList m_projectCode;
    Consent m_trust;
    /// After one has failed, signals would only fail again.
    bool m_sendsSignals = true;
    PassingActions m_actions;
    QList<ExtensionAction> m_listed;
    QMenu* m_menu = nullptr;
    /// The menus that have a line above the extensions' actions.
    QSet<const QMenu*> m_separated;
    QString m_runningName;
    /// Listed in Problems until the extensions are loaded again.
    Problems m_reported;
    QToolButton* m_reminder = new QToolButton;
    QFileSystemWatcher m_watcher;
    QTimer m_refreshSoon;
    QTimer m_signalsSoon;
};

} // namespace tw
