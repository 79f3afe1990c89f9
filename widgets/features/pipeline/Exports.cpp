#include "widgets/features/pipeline/Exports.h"

#include "core/base/Cancelled.h"
#include "core/exports/BatchExport.h"
#include "core/exports/GameData.h"
#include "core/project/ProjectRoot.h"
#include "core/project/World.h"
#include "core/vfs/Paths.h"
#include "widgets/controls/Waiting.h"
#include "widgets/dialogs/FileDialogs.h"
#include "widgets/features/pipeline/EditorExchange.h"
#include "widgets/shell/GameSession.h"

namespace tw {
namespace {

constexpr auto exportOnSave = "export/onSave";

ExportSource sourceOf(const MapEditor& editor)
{
    return {editor.map(), editor.document().path(), holdsTileset(editor)};
}

/// Those that a map whose target was set in Tiled has been exported with, on this machine.
ExportOptions optionsOfTiled()
{
    const QSettings tiled("mapeditor.org", "tiled");
    return {{},
            tiled.value("Export/EmbedTilesets").toBool(),
            tiled.value("Export/DetachTemplateInstances").toBool(),
            tiled.value("Export/ResolveObjectTypesAndProperties").toBool(),
            tiled.value("Export/Minimized").toBool()};
}

/// `kind` is one of these, whose last choices are remembered apart.
constexpr QLatin1String oneMap("export/");
constexpr QLatin1String allOfThem("export/all/");

ExportOptions lastOptions(const QSettings& settings, const QString& kind)
{
    const Result<ExportOptions> last = ExportOptions::fromWords(settings.value(kind + "options").toString());
    return last && settings.contains(kind + "options") ? *last : optionsOfTiled();
}

void remember(QSettings& settings, const QString& kind, const QString& folder, const QString& source,
              const ExportDialog& dialog)
{
    settings.setValue(kind + "folder", folder);
    settings.setValue(kind + "game", projectRoot(source));
    settings.setValue(kind + "format", dialog.target().format);
    settings.setValue(kind + "options", dialog.options().words());
}

} // namespace

Exports::Exports(Shell& shell, ExtensionSession& extensions, OutputPanel& output)
    : QObject(&shell), m_shell(shell), m_extensions(extensions), m_output(output)
{
    addActions();

    connect(&shell, &Shell::documentSaved, this, [this](const Document* document) {
        MapEditor* editor = assetEditorOf(m_shell, m_shell.tabs().pageOf(document));
        if (!editor || !m_shell.settings().value(exportOnSave).toBool() ||
            sourceOf(*editor).storedTarget().target.isEmpty())
            return;
        exportAgain(*editor, false);
    });
}

void Exports::addActions()
{
    Shell& shell = m_shell;
    const auto current = [&shell] { return assetEditorOf(shell, shell.currentTab()); };
    const auto hasAsset = [current] { return current() != nullptr; };
    const auto world = [&shell]() -> QString {
        const Document* document = shell.tabs().documentOf(shell.currentTab());
        if (!document || document->path().isEmpty() || extensionOf(document->path()) == "world")
            return document ? document->path() : QString();
        return World::around(document->path()).value_or(World()).path;
    };
    const auto allMaps = [this, &shell] {
        exportAll(shell.project().path.isEmpty() ? shell.currentFolder() : shell.project().path);
    };
    const auto isOn = [&shell] { return shell.settings().value(exportOnSave).toBool(); };
    const std::vector<Action> actions{
        {.id = "export",
         .text = Tr::tr("Export"),
         .run = [this, current] { exportAgain(*current(), true); },
         .keys = "Ctrl+E",
         .icon = "box-arrow-up",
         .isEnabled = hasAsset,
         .hint = Tr::tr("Writes the file for the game again, where it went the last time.")},
        {.id = "export-as",
         .text = Tr::tr("Export As…"),
         .run = [this, current] { exportAs(*current()); },
         .keys = "Ctrl+Shift+E",
         .isEnabled = hasAsset},
        {.id = "export-on-save",
         .text = Tr::tr("Export on Save"),
         .run = [&shell, isOn] { shell.settings().setValue(exportOnSave, !isOn()); },
         .isChecked = isOn},
        {.id = "export-all-maps",
         .text = Tr::tr("Export All Maps…"),
         .run = allMaps,
         .isEnabled =
             [&shell] {
                 return !shell.project().path.isEmpty() ||
                        (shell.editor() && !shell.editor()->document().path().isEmpty());
             },
         .hint = Tr::tr("Those of the project, or else of this map's folder.")},
        {.id = "export-the-worlds-maps",
         .text = Tr::tr("Export the World's Maps…"),
         .run =
             [this, world] {
                 if (const QString path = world(); path.isEmpty())
                     m_shell.notify(Tr::tr("This map is in no world."), true);
                 else
                     exportAll(path);
             },
         .isEnabled = [&shell] { return shell.currentTab() != nullptr; }}};
    QAction* next = shell.actions().withId("export-as-image");
    for (const Action& action : actions)
        shell.actions().menu(Menu::File).insertAction(next, shell.actions().create(Menu::File, action));
    shell.actions().add(Menu::Game, {{.id = "export-walls-and-warps",
                                      .text = Tr::tr("Export Walls and Warps…"),
                                      .run = [this] { exportGameData(); },
                                      .isEnabled = [&shell] { return shell.game().check() != nullptr; }}});
}

/// Whoever made the file chose its target, and a copy of a map still names that of its original.
bool Exports::isAgreed(const QString& source, const QString& target) const
{
    return Consent{{source, target}}.isGiven(m_shell.settings()) ||
           (QFileInfo(source).completeBaseName() == QFileInfo(target).completeBaseName() &&
            isTargetWithin(target, projectRoot(source)));
}

void Exports::exportAs(MapEditor& editor)
{
    ExportSource source = sourceOf(editor);
    const StoredExport stored = source.storedTarget();
    const Result<std::optional<ExportOptions>> own = source.storedOptions();
    const QSettings& settings = m_shell.settings();
    StoredExport proposed = stored;
    ExportOptions usual = optionsOfTiled();
    if (stored.target.isEmpty()) {
        const QString last = settings.value("export/folder").toString();
        const bool isOfThisGame =
            !last.isEmpty() && settings.value("export/game") == projectRoot(source.path);
        const QString name = QFileInfo(editor.document().title()).completeBaseName();

        const QString folder = isOfThisGame ? last : m_shell.currentFolder() + "/export";
        proposed = {QDir(folder).filePath(name + ".json"), settings.value("export/format").toString()};
        usual = lastOptions(settings, oneMap);
    }
    ExportDialog dialog(m_shell, m_extensions,
                        source.isTileset ? ExportDialog::Subject::Tileset : ExportDialog::Subject::Map,
                        proposed, own ? own->value_or(usual) : usual);
    while (dialog.exec() == QDialog::Accepted) {
        const StoredExport target = dialog.target();
        const bool isKnown = target.target == stored.target && target.format == stored.format &&
                             isAgreed(source.path, target.target);
        if (!isKnown && QFileInfo::exists(target.target) && !isSameFile(target.target, source.path) &&
            ask(m_shell, compose(Tr::tr("Replace %1?"), fileNameOf(target.target)), target.target,
                {Tr::tr("Replace"), Tr::tr("Cancel")}) != 0)
            continue;
        if (!write(sourceOf(editor), target, dialog.options()))
            continue;
        Consent{{source.path, target.target}}.give(m_shell.settings());
        remember(m_shell.settings(), oneMap, folderOf(target.target), source.path, dialog);
        const bool needsOptions =
            !own || *own || dialog.options() != ExportOptions() || optionsOfTiled() != ExportOptions();
        source = sourceOf(editor);
        source.store(target, needsOptions ? std::optional(dialog.options()) : std::nullopt);
        if (source.map != editor.map())
            editor.document().change(Tr::tr("Set Export Target"), [&](Map& map) { map = source.map; });
        return;
    }
}

void Exports::exportAgain(MapEditor& editor, bool mayAsk)
{
    const ExportSource source = sourceOf(editor);
    const StoredExport target = source.storedTarget();
    const Result<std::optional<ExportOptions>> options = source.storedOptions();
    if (target.target.isEmpty() || !isAgreed(source.path, target.target)) {
        if (mayAsk)
            exportAs(editor);
        else
            emit m_shell.problemFound(
                {source.path,
                 compose(Tr::tr("was not exported; confirm its target %1 once with File > Export"),
                         target.target)});
        return;
    }
    if (mayAsk &&
        !Exporter(m_shell.formats(), m_extensions.current().get()).formatOf(target, source.isTileset) &&
        m_extensions.awaitsTrust())
        m_extensions.askForTrust();
    if (m_shell.check(options))
        write(source, target, options->value_or(optionsOfTiled()));
}

bool Exports::write(const ExportSource& source, const StoredExport& target, const ExportOptions& options)
{
    QStringList open;
    for (const Document* document : m_shell.store()->documents())
        open.append(document->path());
    const std::shared_ptr<Extensions> extensions = m_extensions.current();
    const Result<ExportReport> report =
        waitFor(m_shell, compose(Tr::tr("Saving %1"), fileNameOf(target.target)), [&](const Cancel& cancel) {
            QDir().mkpath(folderOf(target.target));
            return Exporter(m_shell.formats(), extensions.get()).run(source, target, options, cancel, open);
        });
    m_extensions.showMessages();
    if (!report) {
        if (!isCancelled(report.problem()))
            ask(m_shell, Tr::tr("Nothing was exported"), report.problem().text(), {Tr::tr("OK")});
        return false;
    }
    for (const Problem& gone : m_losses.take(target.target))
        emit m_shell.problemGone(gone);
    for (const Problem& loss : m_losses[target.target] = report->losses)
        emit m_shell.problemFound(loss);
    const QString names = report->files.size() > 3
                              ? Tr::tr("%n files", nullptr, static_cast<int>(report->files.size()))
                              : QStringList(report->files)
                                    .replaceInStrings(folderOf(target.target) + u'/', QString())
                                    .join(", ");
    m_shell.notify(compose(report->losses.isEmpty() ? Tr::tr("Exported %1")
                                                    : Tr::tr("Exported %1. Problems lists what it lacks."),
                           names));
    return true;
}

void Exports::exportAll(const QString& source)
{
    QSettings& settings = m_shell.settings();
    const QString inside = QFileInfo(source).isDir() ? source + "/map" : source;
    const QString kind =
        settings.value(allOfThem + QStringLiteral("game")) == projectRoot(inside) ? allOfThem : oneMap;
    const bool isOfThisGame = settings.value(kind + "game") == projectRoot(inside);
    ExportDialog dialog(
        m_shell, m_extensions, ExportDialog::Subject::ManyMaps,
        {isOfThisGame ? settings.value(kind + "folder").toString() : folderOf(inside) + "/export",
         settings.value(kind + "format").toString()},
        lastOptions(settings, kind));
    if (dialog.exec() != QDialog::Accepted)
        return;
    BatchExport batch{
        .sources = {source}, .usualOptions = optionsOfTiled(), .openMaps = m_shell.game().openMaps()};
    if (!dialog.usesStoredTargets()) {
        std::tie(batch.folder, batch.format, batch.options) =
            std::tuple(dialog.target().target, dialog.target().format, dialog.options());
        remember(settings, allOfThem, batch.folder, inside, dialog);
    }
    batch.allowsTarget = [agreed = settings.allKeys()](const QString& map, const QString& target) {
        return agreed.contains(Consent{{map, target}}.key());
    };
    batch.applyProfile = [](LoadedMap& loaded) -> Status {
        const Result<SharedProfile> profile =
            loaded.map.profile ? SharedProfile() : findProfile(loaded.path, profileFilesAbove(loaded.path));
        if (profile && *profile)
            loaded.map.profile = profileFor(*profile, loaded.path);
        return profile ? Status(Done{}) : profile.problem();
    };
    const std::shared_ptr<Extensions> extensions = m_extensions.current();
    const Result<BatchExport::Report> report = waitWithProgress(
        m_shell, dialog.windowTitle(), [&, loader = m_shell.store()->loader()](Progress& progress) {
            return batch.run(m_shell.formats(), loader, Exporter(m_shell.formats(), extensions.get()),
                             progress);
        });
    m_extensions.showMessages();
    if (!m_shell.check(report))
        return;
    for (const Problem& warning : report->warnings)
        m_output.addLine(warning.text());
    for (const QString& path : report->withoutTarget)
        m_output.addLine(
            Problem{path, Tr::tr("not exported, since it has never been exported by itself")}.text());
    for (const Problem& failure : report->failures)
        m_output.addLine(failure.text());
    const auto leftOut = static_cast<int>(report->failures.size() + report->withoutTarget.size());
    const QString summary =
        Tr::tr("Exported %n maps", nullptr, report->exported) +
        (leftOut > 0 ? ". " + Tr::tr("%n maps were not exported.", nullptr, leftOut) : QString());
    m_output.addLine(summary);
    if (leftOut > 0 || !report->warnings.isEmpty())
        m_output.reveal();
    m_shell.notify(summary, leftOut > 0);
}

void Exports::exportGameData()
{
    const std::shared_ptr<const GameCheck> game = m_shell.game().check();
    const QFileInfo profile(game->graph.profile().path);
    Problems unread;
    exportFile(m_shell, Tr::tr("Export Walls and Warps"),
               profile.path() + u'/' + profile.completeBaseName() + "-data",
               {{"JSON", {"json"}}, {"Lua", {"lua"}}},
               [&, used = m_shell.game().filesRead(), loader = m_shell.store()->loader(),
                open = m_shell.game().openMaps()](const QString& path, Progress& progress) -> Status {
                   const Status spared = checkNotAnInput(path, used);
                   const Result<Problems> written =
                       spared ? writeGameData(game->graph, m_shell.formats(), loader, open, path, progress)
                              : spared.problem();
                   unread = written ? *written : Problems();
                   return written ? Status(Done{}) : written.problem();
               });
    for (const Problem& problem : std::as_const(unread))
        emit m_shell.problemFound(problem);
}

} // namespace tw
