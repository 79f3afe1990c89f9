/// Edits the user's own commands, and those of the project.
#pragma once

#include "core/project/UserCommand.h"
#include "widgets/controls/Dialogs.h"
#include "widgets/controls/RowList.h"
#include "widgets/shell/Shell.h"

#include <QCheckBox>
#include <QKeySequenceEdit>
#include <QLineEdit>

namespace tw {

struct ListedCommand {
    UserCommand command;
    bool isOfProject = false;
};

class CommandsDialog : public FormDialog {
public:
    /// The commands' own keys must not be among the window's while it is open.
    CommandsDialog(Shell& shell, QList<ListedCommand> commands);
    const QList<ListedCommand>& commands() const { return m_commands; }

private:
    void addFields();
    void showList(int row);
    void present();
    void take();
    void showNote();

    Shell& m_shell;
    QList<ListedCommand> m_commands;
    RowList* m_list;
    QList<std::pair<QLineEdit*, QString UserCommand::*>> m_lines;
    QList<std::pair<QCheckBox*, bool UserCommand::*>> m_boxes;
    QKeySequenceEdit* m_keys = new QKeySequenceEdit;
    QCheckBox* m_isOfProject;
    QList<QWidget*> m_fields;
};

} // namespace tw
