#include "widgets/features/pipeline/Commands.h"

#include "core/map/PropertyResolver.h"
#include "core/map/StoredExport.h"
#include "core/project/World.h"
#include "core/vfs/Paths.h"
#include "widgets/dialogs/Saving.h"
#include "widgets/features/pipeline/EditorExchange.h"

#include <QJsonDocument>
#include <QProcess>
#include <QStringDecoder>

namespace tw {
namespace {

constexpr auto ownCommands = "commands/own";

QHash<QString, QString> variablesOf(Shell& shell, const MapEditor* editor)
{
    QHash<QString, QString> variables{{"projectpath", folderOf(shell.project().path)}};
    if (!editor)
        return variables;
    const Map& map = editor->map();
    const QString path = editor->document().path();
    const QString target =
        StoredExport::in(holdsTileset(*editor) ? map.tilesets.first().tileset->extras : map.extras).target;
    variables.insert({{"mapfile", path},
                      {"mappath", folderOf(path)},
                      {"exportfile", target},
                      {"exportpath", folderOf(target)},
                      {"layername", editor->currentLayer() ? editor->currentLayer()->name : QString()},
                      {"worldfile", path.isEmpty() ? path : World::around(path).value_or(World()).path}});
    if (const MapObject* object = map.object(editor->selectedObjects().value(0))) {
        for (const char* name : {"objectclass", "objecttype"})
            variables[name] = classNameOf(map, *object);
        variables["objectid"] = toText(object->shownId());
    }
    QStringList tiles;
    for (const PropertyOwner owner : editor->owners())
        if (owner.kind == PropertyOwner::Kind::Tile)
            tiles.append(toText(owner.tileId));
    variables["tileid"] = tiles.join(u',');
    return variables;
}

} // namespace

Commands::Commands(Shell& shell, OutputPanel& output)
    : QObject(&shell), m_shell(shell), m_output(output), m_actions(shell)
{
    const auto stop = [this] {
        for (QProcess* process : findChildren<QProcess*>())
            process->kill();
    };
    shell.actions().add(Menu::File,
                        {{.id = "edit-commands",
                          .text = Tr::tr("Edit Commands…"),
                          .run = [this] { edit(); },
                          .hint = Tr::tr("Puts a program, such as your game, on a key.")},
                         {.id = "stop-commands",
                          .text = Tr::tr("Stop Commands"),
                          .run = stop,
                          .isEnabled = [this] { return findChild<QProcess*>() != nullptr; }}},
                        Tr::tr("Commands"));
    m_menu = shell.actions().menu(Menu::File).actions().last()->menu();
    m_menu->addSeparator();
    connect(m_menu, &QMenu::aboutToShow, this, &Commands::listActions);
    connect(&shell, &Shell::projectChanged, this, &Commands::listActions, Qt::QueuedConnection);
    QTimer::singleShot(0, this, &Commands::listActions);
}

Commands::~Commands()
{
    for (QProcess* process : findChildren<QProcess*>()) {
        process->disconnect(this);
        process->close();
    }
}

QList<ListedCommand> Commands::all() const
{
    QList<ListedCommand> commands;
    for (const UserCommand& command : UserCommand::listFrom(
             QJsonDocument::fromJson(m_shell.settings().value(ownCommands).toString().toUtf8()).array()))
        commands.append({command, false});
    const Result<Project> project =
        m_shell.project().path.isEmpty() ? Project() : Project::open(m_shell.project().path);
    for (const UserCommand& command :
         UserCommand::listFrom(project ? project->json["commands"].toArray() : QJsonArray()))
        commands.append({command, true});
    return commands;
}

void Commands::listActions()
{
    m_actions.clear();
    QStringList clashes;
    for (const ListedCommand& listed : all())
        if (listed.command.isEnabled)
            m_menu->addAction(m_actions.add(Menu::File,
                                            {.id = "command-" + listed.command.name,
                                             .text = listed.command.name,
                                             .run = [this, listed] { run(listed); },
                                             .keys = listed.command.shortcut,
                                             .icon = "terminal"},
                                            clashes));
    if (const QString said = clashes.join(u'\n'); std::exchange(m_clashes, said) != said && !said.isEmpty()) {
        m_output.addLine(said);
        m_shell.notify(clashes.first());
    }
}

void Commands::edit()
{
    const QList<ListedCommand> before = all();
    m_actions.clear();
    CommandsDialog dialog(m_shell, before);
    while (dialog.exec() == QDialog::Accepted) {
        QList<UserCommand> own;
        QList<UserCommand> shared;
        for (const ListedCommand& listed : dialog.commands())
            (listed.isOfProject ? shared : own).append(listed.command);
        if (const Status stored = storeInProject(shared); !stored) {
            ask(m_shell, compose(Tr::tr("%1 was not saved"), fileNameOf(m_shell.project().path)),
                stored.problem().text(), {Tr::tr("OK")});
            continue;
        }
        m_shell.settings().setValue(
            ownCommands, QString(QJsonDocument(UserCommand::listAsJson(own)).toJson(QJsonDocument::Compact)));
        // The user has typed these. Those that were only passed over still have to ask.
        for (const UserCommand& command : std::as_const(shared))
            if (std::ranges::none_of(before, [&](const ListedCommand& old) {
                    return old.isOfProject && old.command.fingerprint() == command.fingerprint();
                }))
                consentTo(command).give(m_shell.settings());
        break;
    }
    listActions();
}

Status Commands::storeInProject(const QList<UserCommand>& commands) const
{
    if (m_shell.project().path.isEmpty())
        return Done{};
    Result<Project> project = Project::open(m_shell.project().path);
    if (!project)
        return project.problem();
    const QJsonArray array = UserCommand::listAsJson(commands);
    if (array == UserCommand::listAsJson(UserCommand::listFrom(project->json.value("commands").toArray())))
        return Done{};
    project->json["commands"] = array;
    const Result<QByteArray> bytes = project->patchedBytes(m_shell.formats());
    return bytes ? writeFile(project->path, *bytes) : bytes.problem();
}

void Commands::run(const ListedCommand& listed)
{
    const UserCommand& command = listed.command;
    if (listed.isOfProject && !consentTo(command).isGiven(m_shell.settings())) {
        if (ask(m_shell, compose(Tr::tr("Run the project's command \"%1\"?"), command.name),
                compose(Tr::tr("It can do all that you can. Run it only if you trust whoever made the "
                               "project. You are asked again when it changes.\n\n%1\nin %2"),
                        printable(command.executable + u' ' + command.arguments),
                        printable(command.workingDirectory.isEmpty() ? QDir::currentPath()
                                                                     : command.workingDirectory)),
                {Tr::tr("Trust and Run"), Tr::tr("Cancel")}) != 0)
            return;
        consentTo(command).give(m_shell.settings());
    }
    MapEditor* editor = assetEditorOf(m_shell, m_shell.currentTab());
    if (editor && command.savesFirst &&
        (editor->document().isModified() || editor->document().path().isEmpty()) &&
        !saveDocument(m_shell, editor->document()))
        return;
    if (const Result<UserCommand::Call> call = command.call(variablesOf(m_shell, editor));
        m_shell.check(call))
        start(command, *call);
}

void Commands::start(const UserCommand& command, const UserCommand::Call& call)
{
    const auto refuse = [this, name = command.name, program = call.program](const QString& cause) {
        emit m_shell.problemFound({name, compose(Tr::tr("%1 could not be started: %2"), program, cause)});
    };
    auto* process = new QProcess(this);
    process->setProgram(call.program);
    process->setArguments(call.arguments);
    process->setWorkingDirectory(call.folder);
    process->setStandardInputFile(QProcess::nullDevice());
    m_shell.notify(compose(Tr::tr("Running %1"), command.name));
    if (!command.showsOutput) {
        if (!process->startDetached())
            refuse(process->errorString());
        delete process;
        return;
    }
    const auto end = [this, process] {
        process->setParent(nullptr);
        process->deleteLater();
        m_shell.actions().refresh();
    };
    m_output.addLine("> " + printable((QStringList{call.program} + call.arguments).join(u' ')));
    process->setProcessChannelMode(QProcess::MergedChannels);
    connect(process, &QProcess::readyRead, this,
            [this, process, decoder = std::make_shared<QStringDecoder>(QStringDecoder::System),
             isFirst = true]() mutable {
                m_output.addText((*decoder)(process->readAll()));
                if (std::exchange(isFirst, false))
                    m_output.reveal();
            });
    connect(process, &QProcess::errorOccurred, this, [process, refuse, end](QProcess::ProcessError error) {
        if (error != QProcess::FailedToStart)
            return;
        refuse(process->errorString());
        end();
    });
    connect(process, &QProcess::finished, this,
            [this, end, name = command.name](int code, QProcess::ExitStatus status) {
                const QString said = status == QProcess::CrashExit
                                         ? compose(Tr::tr("%1 was stopped, or has crashed"), name)
                                         : compose(Tr::tr("%1 has ended with code %2"), name, code);
                m_output.addLine(said);
                m_shell.notify(said, code != 0);
                end();
            });
    process->start();
}

} // namespace tw
