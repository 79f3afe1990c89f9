#include "widgets/features/pipeline/CommandsDialog.h"

#include "widgets/controls/DockContents.h"
#include "widgets/controls/Icons.h"

#include <QPushButton>

namespace tw {

CommandsDialog::CommandsDialog(Shell& shell, QList<ListedCommand> commands)
    : FormDialog(shell, Tr::tr("Commands"), Tr::tr("Save")), m_shell(shell), m_commands(std::move(commands)),
      m_list(new RowList(Tr::tr("Commands"), Tr::tr("Add a command, such as one that starts your game."), 2)),
      m_isOfProject(new QCheckBox(Tr::tr("Keep it in the project, for the whole team")))
{
    auto* add = new QAction(icon("plus-lg"), Tr::tr("Add"), this);
    auto* remove = new QAction(icon("trash"), Tr::tr("Remove"), this);
    QToolBar* buttons = dockButtons({add, remove});
    buttons->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    auto* list = new QWidget;
    fillWith(*list, {m_list, buttons});
    list->setMinimumSize(560, 160);
    form().addRow(list);
    addFields();

    connect(add, &QAction::triggered, this, [this] {
        m_commands.append(
            {{.name = Tr::tr("Run Game"),
              .arguments = "%mapfile",
              .workingDirectory = m_shell.project().path.isEmpty() ? "%mappath" : "%projectpath"}});
        showList(static_cast<int>(m_commands.size()) - 1);
        m_lines.at(1).first->setFocus();
    });
    connect(remove, &QAction::triggered, this, [this] {
        if (const int row = m_list->currentIndex().row(); row >= 0) {
            m_commands.removeAt(row);
            showList(row - 1);
        }
    });
    connect(m_list->selectionModel(), &QItemSelectionModel::currentChanged, this, &CommandsDialog::present);
    showList(0);
}

void CommandsDialog::addFields()
{
    for (const auto& [label, member] : {std::pair{Tr::tr("Name"), &UserCommand::name},
                                        {Tr::tr("Program"), &UserCommand::executable},
                                        {Tr::tr("Arguments"), &UserCommand::arguments},
                                        {Tr::tr("Working folder"), &UserCommand::workingDirectory}}) {
        auto* line = new QLineEdit;
        form().addRow(label, line);
        m_lines.append({line, member});
        m_fields.append(line);
        connect(line, &QLineEdit::textEdited, this, &CommandsDialog::take);
    }
    auto* none = new QPushButton(Tr::tr("None"));
    none->setAutoDefault(false);
    auto* keys = new QHBoxLayout;
    keys->addWidget(m_keys, 1);
    keys->addWidget(none);
    m_keys->setAccessibleName(Tr::tr("Keys"));
    form().addRow(Tr::tr("Keys"), keys);
    connect(m_keys, &QKeySequenceEdit::keySequenceChanged, this, &CommandsDialog::take);
    connect(none, &QPushButton::clicked, m_keys, &QKeySequenceEdit::clear);
    for (const auto& [label, member] : {std::pair{Tr::tr("Save the map first"), &UserCommand::savesFirst},
                                        {Tr::tr("Show what it prints"), &UserCommand::showsOutput},
                                        {Tr::tr("Enabled"), &UserCommand::isEnabled}})
        m_boxes.append({new QCheckBox(label), member});
    for (QCheckBox* box : {m_boxes[0].first, m_boxes[1].first, m_boxes[2].first, m_isOfProject}) {
        form().addRow(QString(), box);
        m_fields.append(box);
        connect(box, &QCheckBox::clicked, this, &CommandsDialog::take);
    }
    m_fields << m_keys << none;
}

void CommandsDialog::showList(int row)
{
    m_list->showRows(m_commands.size(), [this](int shown) {
        const UserCommand command = m_commands.value(shown).command;
        return RowList::Row{
            {printable(command.name), QKeySequence(command.shortcut).toString(QKeySequence::NativeText)}};
    });
    if (!m_commands.isEmpty())
        m_list->selectRows({std::max(row, 0)});
    present();
}

void CommandsDialog::present()
{
    const int row = m_list->currentIndex().row();
    const ListedCommand listed = m_commands.value(row);
    const QSignalBlocker blocker(m_keys);
    for (const auto& [line, member] : std::as_const(m_lines))
        line->setText(listed.command.*member);
    for (const auto& [box, member] : std::as_const(m_boxes))
        box->setChecked(listed.command.*member);
    m_keys->setKeySequence(listed.command.shortcut);
    m_isOfProject->setChecked(listed.isOfProject);
    for (QWidget* field : std::as_const(m_fields))
        field->setEnabled(row >= 0 && (field != m_isOfProject || !m_shell.project().path.isEmpty()));
    showNote();
}

void CommandsDialog::take()
{
    const int row = m_list->currentIndex().row();
    if (row < 0)
        return;
    ListedCommand& listed = m_commands[row];
    for (const auto& [line, member] : std::as_const(m_lines))
        listed.command.*member = line->text();
    for (const auto& [box, member] : std::as_const(m_boxes))
        listed.command.*member = box->isChecked();
    listed.command.shortcut =
        m_keys->keySequence().isEmpty() ? QString() : QKeySequence(m_keys->keySequence()[0]).toString();
    listed.isOfProject = m_isOfProject->isChecked();
    m_list->viewport()->update();
    showNote();
}

void CommandsDialog::showNote()
{
    const QString keys = m_commands.value(m_list->currentIndex().row()).command.shortcut;
    const QString owner = keys.isEmpty() ? QString() : m_shell.actions().ownerOf(keys);
    setNote(!owner.isEmpty()
                ? compose(Tr::tr("%1 belongs to %2, and stays with that. Choose another key, or free it in "
                                 "Edit > Shortcuts."),
                          keys, owner)
                : compose(Tr::tr("These are filled in: %1"),
                          QStringLiteral("%mapfile %mappath %exportfile %exportpath %projectpath %worldfile "
                                         "%layername %objectid %objectclass %tileid")),
            !owner.isEmpty() && m_keys->hasFocus());
}

} // namespace tw
