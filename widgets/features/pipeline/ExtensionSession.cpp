#include "widgets/features/pipeline/ExtensionSession.h"

#include "core/base/Cancelled.h"
#include "core/editing/edits/MapEdits.h"
#include "core/editing/extensions/ExtensionFiles.h"
#include "core/vfs/Paths.h"
#include "widgets/controls/Dialogs.h"
#include "widgets/controls/Icons.h"
#include "widgets/controls/Waiting.h"
#include "widgets/features/pipeline/EditorExchange.h"

#include <QApplication>
#include <QDesktopServices>
#include <QGuiApplication>
#include <QStatusBar>
#include <QUrl>

namespace tw {
namespace {

/// Ours for one of Tiled's, or for the menu of one of its docks.
std::optional<Menu> menuFor(const QString& name)
{
    static const QHash<QString, Menu> menus{
        {"File", Menu::File},       {"Edit", Menu::Edit},       {"View", Menu::View},
        {"Map", Menu::Map},         {"MapView", Menu::Map},     {"World", Menu::Map},
        {"Tileset", Menu::Map},     {"TilesetView", Menu::Map}, {"Layer", Menu::Layer},
        {"LayerView", Menu::Layer}, {"Help", Menu::Help}};
    const auto found = menus.constFind(name.section(u'.', 0, 0));
    return found == menus.constEnd() ? std::nullopt : std::optional(*found);
}

} // namespace

ExtensionSession::ExtensionSession(Shell& shell, OutputPanel& output)
    : QObject(&shell), m_shell(shell), m_output(output), m_actions(shell)
{
    addActions();
    m_reminder->setText(Tr::tr("This project's extensions are off"));
    m_reminder->setIcon(icon("puzzle"));
    m_reminder->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    shell.statusBar()->insertPermanentWidget(1, m_reminder);
    m_reminder->hide();
    connect(m_reminder, &QToolButton::clicked, this, &ExtensionSession::askForTrust);

    for (QTimer* timer : {&m_refreshSoon, &m_signalsSoon}) {
        timer->setSingleShot(true);
        timer->setInterval(100);
    }
    connect(&m_refreshSoon, &QTimer::timeout, this, &ExtensionSession::refresh);
    connect(&m_signalsSoon, &QTimer::timeout, this, [this] {
        if (QApplication::activeModalWidget() ||
            (m_shell.editor() && m_shell.editor()->document().isInEdit()))
            m_signalsSoon.start();
        else if (m_extensions && m_sendsSignals && m_extensions->listensTo())
            react({}, {}, Tr::tr("Extension"));
    });
    const auto refreshSoon = [this] { m_refreshSoon.start(); };
    connect(&shell, &Shell::projectChanged, this, refreshSoon);
    connect(&m_watcher, &QFileSystemWatcher::fileChanged, this, refreshSoon);
    connect(&m_watcher, &QFileSystemWatcher::directoryChanged, this, refreshSoon);
    connect(qGuiApp, &QGuiApplication::applicationStateChanged, this, refreshSoon);
    for (const auto changed : {&Shell::editorChanged, &Shell::selectionChanged, &Shell::documentStateChanged})
        connect(&shell, changed, this, [this] {
            if (m_extensions)
                m_signalsSoon.start();
        });
    connect(&shell, &Shell::aboutToSave, this,
            [this](const Document* document) { tell("assetAboutToBeSaved", *document); });
    connect(&shell, &Shell::documentSaved, this,
            [this](const Document* document) { tell("assetSaved", *document); });
    shell.addOpener([this](const QString& path) { return open(path); });
    refreshSoon();
}

void ExtensionSession::addActions()
{
    const auto showFolder = [this] {
        const QString folder = userExtensionFolders().first();
        if (!QDir().mkpath(folder) || !QDesktopServices::openUrl(QUrl::fromLocalFile(folder)))
            m_shell.notify(folder);
    };
    const auto distrust = [this] {
        m_trust.withdraw(m_shell.settings());
        refresh();
    };
    const auto reload = [this] {
        m_fingerprint.clear();
        refresh();
    };
    m_shell.actions().add(
        Menu::Edit,
        {{.id = "trust-the-projects-extensions",
          .text = Tr::tr("Trust the Project's Extensions…"),
          .run = [this] { askForTrust(); },
          .isEnabled = [this] { return awaitsTrust(); },
          .needs = Tr::tr("The project has none that are off.")},
         {.id = "turn-the-projects-extensions-off",
          .text = Tr::tr("Turn the Project's Extensions Off"),
          .run = distrust,
          .isEnabled = [this] { return !m_projectCode.isEmpty() && !awaitsTrust(); }},
         {.id = "reload-extensions", .text = Tr::tr("Reload Extensions"), .run = reload},
         {.id = "show-my-extensions-folder", .text = Tr::tr("Show My Extensions Folder"), .run = showFolder}},
        Tr::tr("Extensions"));
    m_menu = m_shell.actions().menu(Menu::Edit).actions().last()->menu();
    m_menu->addSeparator();
}

std::shared_ptr<Extensions> ExtensionSession::current()
{
    refresh();
    return m_extensions;
}

void ExtensionSession::askForTrust()
{
    refresh();
    // What was shown is what gets the trust, whatever changes while the question is open.
    const Consent shown = m_trust;
    const QString folder = m_shell.project().extensionsFolder();
    const bool isAgain = m_shell.settings().contains(m_trust.key());
    QList<Consent> files;
    QStringList names;
    for (const QString& path : std::as_const(m_projectCode)) {
        const QString name = printable(makeReference(folder, path));
        files.append({m_trust.subject + QStringList{path}, fingerprintOf({path})});
        if (isAgain && !files.last().isGiven(m_shell.settings()))
            names.prepend(compose(Tr::tr("%1 (new or changed)"), name));
        else
            names.append(name);
    }
    if (constexpr int mostNamed = 12; names.size() > mostNamed)
        names = names.mid(0, mostNamed) << "…";
    if (awaitsTrust() &&
        ask(m_shell, compose(Tr::tr("Run the extensions of %1?"), fileNameOf(m_shell.project().path)),
            compose(Tr::tr("They are programs, and can read and change all of your files. Run them only if "
                           "you trust whoever made the "
                           "project. You are asked again when they change.\n\nIn %1:\n%2"),
                    folder, names.join(u'\n')),
            {Tr::tr("Trust and Run"), Tr::tr("Cancel")}) == 0)
        for (const Consent& consent : files << shown)
            consent.give(m_shell.settings());
    refresh();
}

void ExtensionSession::refresh()
{
    if (m_extensions.use_count() > 1) {
        m_refreshSoon.start();
        return;
    }
    const QString folder = m_shell.project().extensionsFolder();
    m_projectCode = extensionCodeIn(folder);
    m_trust = {{m_shell.project().path, "extensions"}, fingerprintOf(m_projectCode)};
    m_reminder->setVisible(awaitsTrust());

    QStringList scripts;
    QStringList code;
    QStringList watched = m_projectCode;
    for (const QString& each : userExtensionFolders() + QStringList{folder}) {
        if (!QFileInfo(each).isDir())
            continue;
        watched.append(each);
        if (each == folder && awaitsTrust())
            continue;
        scripts += extensionScriptsAt(each);
        code += extensionCodeIn(each);
    }
    if (const QStringList old = m_watcher.files() + m_watcher.directories(); !old.isEmpty())
        m_watcher.removePaths(old);
    if (watched += code; !watched.isEmpty())
        m_watcher.addPaths(watched);
    const QString fingerprint = scripts.isEmpty() ? QString() : fingerprintOf(code) + m_shell.project().path;
    if (std::exchange(m_fingerprint, fingerprint) != fingerprint || (scripts.isEmpty() && m_extensions))
        load(scripts);
    m_shell.actions().refresh();
}

void ExtensionSession::load(const QStringList& scripts)
{
    m_extensions.reset();
    for (const Problem& problem : std::exchange(m_reported, {}))
        emit m_shell.problemGone(problem);
    m_sendsSignals = true;
    if (!scripts.isEmpty()) {
        const std::shared_ptr<Extensions> loading = m_extensions = std::make_shared<Extensions>(
            m_shell.formats(), m_shell.project().forExtensions(), [this](ExtensionQuestion question) {
                QStringList answer;
                if (question.title.isEmpty())
                    question.title = m_runningName;
                callWindow([&] { answer = askForExtension(m_shell, question); });
                return answer;
            });
        for (const QString& script : scripts) {
            const Status loaded =
                waitFor(m_shell, compose(Tr::tr("Running %1"), fileNameOf(script)),
                        [&](const Cancel& cancel) { return loading->load(script, cancel); });
            showMessages();
            if (!loaded)
                report(loaded.problem());
        }
        m_signalsSoon.start();
    }
    listActions();
}

void ExtensionSession::listActions()
{
    const QList<ExtensionAction> actions = m_extensions ? m_extensions->actions() : QList<ExtensionAction>();
    const QList<ExtensionAction> before = std::exchange(m_listed, actions);
    if (before == actions)
        return;
    m_actions.clear();
    for (const ExtensionAction& each : actions) {
        if (!each.isVisible)
            continue;
        Action action{.id = "extension-" + each.id,
                      .text = each.text,
                      .run = [this, each] { react(each.id, {}, each.text); },
                      .keys = each.keys,
                      .isEnabled = [each] { return each.isEnabled; }};
        if (each.isCheckable)
            action.isChecked = [each] { return each.isChecked; };
        const std::optional<Menu> menu = menuFor(each.menus.value(0));
        QStringList clashes;
        QAction* added = m_actions.add(menu.value_or(Menu::Edit), action, clashes);
        m_menu->addAction(added);
        if (menu) {

            QMenu& into = m_shell.actions().menu(*menu);
            if (!m_separated.contains(&into))
                into.addSeparator();
            m_separated.insert(&into);
            into.addAction(added);
        }
        if (!clashes.isEmpty() && std::ranges::find(before, each.id, &ExtensionAction::id) == before.end())
            m_output.addLine(clashes.first());
    }
    m_shell.actions().refresh();
}

void ExtensionSession::react(const QString& event, const QString& key, const QString& stepName)
{
    // One that saves, for example, is not told of that while it runs.
    if (m_extensions.use_count() != 1)
        return;
    const std::shared_ptr<Extensions> running = m_extensions;
    if (Document* document = m_shell.currentDocument())
        document->finishEdit();
    const EditorState state = stateForExtensions(m_shell);
    m_runningName = stepName;
    const Result<ExtensionOutcome> outcome =
        waitFor(m_shell, compose(Tr::tr("Running %1"), stepName), [&](const Cancel& cancel) {
            Result<ExtensionOutcome> result = running->react(state, event, key, cancel);
            return cancel.stop_requested() ? cancelled({}) : result;
        });
    m_runningName.clear();
    showMessages();
    const Status done = outcome ? carryOut(m_shell, state, *outcome,
                                           outcome->undoName.isEmpty() ? stepName : outcome->undoName)
                                : outcome.problem();
    if (!done && !isCancelled(done.problem()))
        report(done.problem());
    if (!outcome)
        m_shell.notify(compose(Tr::tr("%1 did not end well, and so has changed nothing."), stepName), true);
    m_sendsSignals = m_sendsSignals && (done || !event.isEmpty());
    listActions();
}

void ExtensionSession::tell(const QString& signal, const Document& document)
{
    if (m_extensions && m_extensions->listensTo(signal) &&
        assetEditorOf(m_shell, m_shell.tabs().pageOf(&document)))
        react(signal, assetKeyOf(assetEditorOf(m_shell, m_shell.tabs().pageOf(&document))->document()),
              Tr::tr("Extension"));
}

bool ExtensionSession::open(const QString& path)
{
    if (m_shell.formats().isNative(path))
        return false;
    const std::shared_ptr<Extensions> extensions = current();
    for (const ExtensionFormat& format : extensions ? extensions->formats() : QList<ExtensionFormat>()) {
        if (!format.canRead || format.isForTilesets || format.extension != extensionOf(path))
            continue;
        Result<Map> map =
            waitFor(m_shell, compose(Tr::tr("Opening %1"), fileNameOf(path)),
                    [&](const Cancel& cancel) { return extensions->read(format.id, path, cancel); });
        showMessages();
        if (const Status fits = !map            ? map.problem()
                                : map->infinite ? Done{}
                                                : resizeMap(*map, CellRect::of(map->size)))
            m_shell.addUntitledMap(*map);
        else
            report({fits.problem().file.isEmpty() ? path : fits.problem().file, fits.problem().cause,
                    fits.problem().line});
        return true;
    }
    return false;
}

void ExtensionSession::showMessages()
{
    for (const ExtensionMessage& message :
         m_extensions ? m_extensions->takeMessages() : QList<ExtensionMessage>()) {
        m_output.addLine(message.text);
        m_shell.notify(message.text, message.level != ExtensionMessage::Level::Note);
    }
}

void ExtensionSession::report(const Problem& problem)
{
    m_output.addLine(problem.text());
    m_reported.append(problem);
    emit m_shell.problemFound(problem);
}

} // namespace tw
