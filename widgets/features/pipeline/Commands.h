/// The user's own programs on keys, such as "run my game".
#pragma once

#include "widgets/features/pipeline/CommandsDialog.h"
#include "widgets/features/pipeline/Consent.h"
#include "widgets/features/pipeline/OutputPanel.h"
#include "widgets/features/pipeline/PassingActions.h"

namespace tw {

class Commands : public QObject {
public:
    Commands(Shell& shell, OutputPanel& output);
    ~Commands() override;

private:
    /// The project's are those of its file as it is now.
    QList<ListedCommand> all() const;
    void listActions();
    void edit();
    Status storeInProject(const QList<UserCommand>& commands) const;
    void run(const ListedCommand& listed);
    void start(const UserCommand& command, const UserCommand::Call& call);
    Consent consentTo(const UserCommand& command) const
    {
        return {{m_shell.project().path, command.fingerprint()}};
    }

    Shell& m_shell;
    OutputPanel& m_output;
    PassingActions m_actions;
    QMenu* m_menu;
    /// What the user was last told of keys that are taken.
    QString m_clashes;
};

} // namespace tw
