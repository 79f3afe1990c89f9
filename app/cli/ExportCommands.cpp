#include "app/cli/ExportCommands.h"

#include "core/editing/extensions/ExtensionFiles.h"
#include "core/editing/script/Sandbox.h"
#include "core/exports/BatchExport.h"
#include "core/project/Project.h"
#include "core/vfs/Paths.h"

namespace tw::cli {
namespace {

Exit exportAll(Call& call)
{
    if (!call.has("FILES"))
        throw WrongUsage{"FILES", Tr::tr("one or more maps")};
    ExportCall exporting(call);
    if (const Status loaded = exporting.loadExtensions(); !loaded)
        return call.fail(loaded.problem());
    if (call.has("--format") && !call.has("--output"))
        return call.wrongUsage("--format", Tr::tr("of use without -o, since each map then names its own"));
    BatchExport batch{call.texts("FILES"), call.text("--output"), call.text("--format"), exporting.options()};
    batch.allowsTarget = [&](const QString&, const QString& target) {
        return std::ranges::any_of(call.texts("--root"),
                                   [&](const QString& root) { return isTargetWithin(target, root); });
    };
    batch.applyProfile = [&](LoadedMap& loaded) { return call.applyProfile(loaded); };
    Result<BatchExport::Report> report = Problem();
    call.withProgress([&](Progress& progress) {
        report = batch.run(call.formats(), MapLoader(call.formats()), exporting.exporter(), progress);
    });
    exporting.printMessages();
    if (!report)
        return call.fail(report.problem());
    call.warn(report->warnings);
    for (const QString& path : std::as_const(report->withoutTarget))
        call.warn(
            {{path,
              Tr::tr("not exported, since it names no target; export it once in the editor, or add -o")}});
    for (const Problem& failure : std::as_const(report->failures))
        call.fail(failure);
    call.print(Tr::tr("Exported %n maps", nullptr, report->exported));
    return report->failures.isEmpty() && report->exported > 0 ? Exit::Success : Exit::Failure;
}

} // namespace

std::chrono::milliseconds ExportCall::patience() const
{
    return std::chrono::milliseconds(qRound64(m_call.number("--timeout", 0.001, 86400, 20) * 1000));
}

std::optional<ExportOptions> ExportCall::options() const
{
    ExportOptions options{m_call.text("--preset").toLower()};
    for (const ExportOptions::Switch& each : ExportOptions::switches())
        options.*each.isOn = m_call.has(QString("--") + each.word);
    return options == ExportOptions() ? std::nullopt : std::optional(options);
}

bool ExportCall::isWanted() const
{
    const MapFormat* format = m_call.formats().byExtension(m_call.text("--output"), ContentKind::Map);
    return options() || m_call.has("--format") ||
           (format ? format->use() == MapFormat::Use::Export : m_call.has("--extension"));
}

Status ExportCall::loadExtensions()
{
    if (!m_call.has("--extension"))
        return Done{};
    const QString first = m_call.text("MAP") + m_call.text("FILES");
    const Result<Project> project =
        Project::open(extensionOf(first) == Project::extension
                          ? first
                          : m_call.formats().projects().projectOf(absolutePath(first)));
    m_extensions =
        std::make_unique<Extensions>(m_call.formats(), project ? project->forExtensions() : QVariantMap());
    for (const QString& named : m_call.texts("--extension"))
        m_scripts += extensionScriptsAt(named);
    for (const QString& script : std::as_const(m_scripts)) {
        Status loaded = withDeadline(
            patience(), {}, [&](const Cancel& cancel) { return m_extensions->load(script, cancel); });
        printMessages();
        // A team's folder also holds those that have nothing to do with this job.
        if (!loaded && std::ranges::none_of(m_call.texts("--extension"), [&](const QString& named) {
                return absolutePath(named) == script;
            }))
            m_call.warn({loaded.problem()});
        else if (!loaded)
            return loaded;
    }
    return Done{};
}

void ExportCall::printMessages()
{
    for (const ExtensionMessage& message :
         m_extensions ? m_extensions->takeMessages() : QList<ExtensionMessage>()) {
        if (message.level == ExtensionMessage::Level::Note)
            m_call.print(printable(message.text));
        else
            m_call.warn({{m_call.text("--extension"), message.text}});
    }
}

std::optional<Result<Map>> ExportCall::readByExtension(const QString& path)
{
    if (!m_extensions || m_call.formats().isNative(path))
        return std::nullopt;
    for (const ExtensionFormat& format : m_extensions->formats()) {
        if (!format.canRead || format.isForTilesets || format.extension != extensionOf(path))
            continue;
        m_call.protect({path});
        Result<Map> map = withDeadline(patience(), {}, [&](const Cancel& cancel) {
            return m_extensions->read(format.id, absolutePath(path), cancel);
        });
        printMessages();
        return map;
    }
    return std::nullopt;
}

Exit ExportCall::write(const ExportSource& source)
{
    const Result<ExportReport> report =
        exporter().run(source, {m_call.text("--output"), m_call.text("--format")},
                       options().value_or(ExportOptions()), {}, m_scripts);
    printMessages();
    return m_call.report(report ? Result(report->losses) : report.problem());
}

std::vector<Option> exportOptions()
{
    QStringList presets;
    for (const ExportPreset& preset : ExportPreset::all())
        presets.append(preset.id);
    std::vector<Option> options{{"--preset", Tr::tr("The options that this engine's loader needs"),
                                 Option::Optional, "NAME", presets}};
    for (const ExportOptions::Switch& each : ExportOptions::switches())
        options.push_back({QString("--") + each.word, each.hint, Option::Flag});
    options.insert(
        options.end(),
        {{"--format", Tr::tr("json, tmx, lua, csv, or the name that an extension registers"),
          Option::Optional, "NAME"},
         {"--extension", Tr::tr("Run this Tiled extension, or those in this folder; no other is run"),
          Option::Many, "FILE"},
         {"--timeout", Tr::tr("Seconds until an extension is stopped; 20 by default"), Option::Optional, "N"},
         gameOption()});
    return options;
}

std::vector<Command> exportCommands()
{
    std::vector<Option> options{
        {"FILES", Tr::tr("Maps, folders, projects or worlds"), Option::Any},
        {"-o,--output",
         Tr::tr("The folder to export into; by default each map goes to the target that it has stored"),
         Option::Optional, "DIR"},
        {"--root", Tr::tr("Also allow stored targets in this folder, outside the project"), Option::Many,
         "DIR"}};
    std::ranges::move(exportOptions(), std::back_inserter(options));
    return {{"map export",
             Tr::tr("Export all maps of a project, a world or a folder for the game"),
             "game.tiled-project -o public/maps --preset phaser",
             options,
             exportAll,
             false,
             {"FILES"}}};
}

} // namespace tw::cli
