#include "app/cli/Command.h"

#include "core/analysis/reach/StructureCheck.h"
#include "core/editing/documents/MapSave.h"
#include "core/formats/Imported.h"
#include "core/vfs/Paths.h"

#include <QJsonDocument>

#ifdef Q_OS_WIN
#include <io.h>
#else
#include <unistd.h>
#endif

#include "app/cli/ExportCommands.h"

#include <QJsonArray>

#include <cstdio>
#include <future>

namespace tw::cli {
namespace {

constexpr std::array outputOptions{"--output", "--record"};

bool errorsGoToTerminal()
{
#ifdef Q_OS_WIN
    return _isatty(_fileno(stderr)) != 0;
#else
    return isatty(STDERR_FILENO) != 0;
#endif
}

} // namespace

Call::Call(QHash<QString, QStringList> arguments)
    : m_arguments(std::move(arguments)), m_formats(Formats::installed()), m_errors(stderr)
{
    warn(m_formats.problems());
}

double Call::number(const QString& name, double lowest, double highest, double usual) const
{
    const std::optional<double> value = has(name) ? toNumber(text(name)) : usual;
    if (has(name) && (!value || *value < lowest || *value > highest))
        throw WrongUsage{name, compose(Tr::tr("a number from %1 to %2"), lowest, highest)};
    return *value;
}

Cell Call::cell(const QString& name) const
{
    if (const std::optional<Cell> parsed = parseCell(text(name)))
        return *parsed;
    throw WrongUsage{name, Tr::tr("a cell such as 4,7")};
}

CellSize Call::size(const QString& name, int longestSide, CellSize usual) const
{
    const std::optional<Cell> sides = parseCell(text(name).toLower().replace(u'x', u','));
    if (has(name) && (!sides || !CellRect{1, 1, longestSide, longestSide}.contains(*sides)))
        throw WrongUsage{name,
                         compose(Tr::tr("pixels such as 640x400, from 1 to %1 along a side"), longestSide)};
    return has(name) ? CellSize{sides->x, sides->y} : usual;
}

void Call::protect(const QStringList& inputs) const
{
    for (const char* option : outputOptions)
        if (const Status spared = checkNotAnInput(text(option), inputs); !spared)
            throw Refusal{spared.problem()};
}

void Call::protectArguments(const QStringList& replaceable) const
{
    for (const auto& [name, values] : m_arguments.asKeyValueRange()) {
        if (std::ranges::find(outputOptions, name) != outputOptions.end())
            continue;
        for (const QString& value : values)
            // An entry's new version is less than its archive.
            if (!replaceable.contains(name) || isInArchive(value))
                protect({value});
    }
}

void Call::protectUnlessWhole(const Content& content, const QString& input) const
{
    if (isSameFile(input, text("--output")) && !m_formats.canReplace(content, text("--output")))
        protect({input});
}

Result<LoadedMap> Call::openMap(const QString& path, Objects objects)
{
    Result<LoadedMap> loaded = MapLoader(m_formats).open(path, objects);
    if (!loaded)
        return loaded;
    QStringList used = loaded->stamps.keys();
    used.removeAll(loaded->path);
    protect(used);
    warn(loaded->problems);
    warn(importWarningsOf(loaded->map));
    // One is enough to send the user to `map check`.
    const QList<Finding> findings =
        hasUnknownTiles(loaded->map) ? checkStructure(loaded->map) : QList<Finding>();
    if (const auto stray = std::ranges::find(findings, Finding::Kind::UnknownTile, &Finding::kind);
        stray != findings.end())
        warn({{path, stray->message}});
    return loaded;
}

Result<LoadedMap> Call::openMapInGame(const QString& path)
{
    Result<LoadedMap> loaded = openMap(path);
    const Status applied = loaded ? applyProfile(*loaded) : loaded.problem();
    return applied ? loaded : applied.problem();
}

Status Call::applyProfile(LoadedMap& loaded)
{
    const QString folder = folderOf(loaded.path);
    if (!m_profileFiles.contains(folder))
        m_profileFiles.insert(folder, profileFilesAbove(loaded.path));
    const auto open = [this](const QString& path) { return openProfile(path); };
    const Result<SharedProfile> profile =
        has("--game") ? open(text("--game")) : findProfile(loaded.path, m_profileFiles[folder], open);
    if (!profile)
        return profile.problem();
    loaded.map.profile = profileFor(*profile, loaded.path);
    return Done{};
}

Result<SharedProfile> Call::openProfile(const QString& path)
{
    if (m_profiles.contains(path))
        return m_profiles[path];
    Result<SharedProfile> profile = GameProfile::open(path);
    if (profile) {
        protect({(*profile)->path, (*profile)->linksPath});
        warn((*profile)->warnings);
        m_profiles.insert(path, *profile);
    }
    return profile;
}

Exit Call::saveMap(Map map)
{
    const QString output = text("--output");
    protectUnlessWhole(map, text("MAP"));
    keepUntilExit(map);
    if (ExportCall exporting(*this); exporting.isWanted())
        return exporting.write({map, text("MAP")});
    FileBatch files;
    const Result<Problems> losses = writeMapInto(files, m_formats, std::move(map), output);
    if (const Status committed = losses ? files.commit() : losses.problem(); !committed)
        return fail(committed.problem());
    return report(losses);
}

void Call::withProgress(const std::function<void(Progress&)>& job)
{
    using namespace std::chrono_literals;
    Progress progress;
    std::future<void> done = std::async(errorsGoToTerminal() ? std::launch::async : std::launch::deferred,
                                        job, std::ref(progress));
    while (done.wait_for(200ms) == std::future_status::timeout)
        m_errors << progress.percent() << "%\r" << Qt::flush;
    if (done.wait_for(0ms) == std::future_status::ready)
        m_errors << "    \r" << Qt::flush;
    done.get();
}

void Call::printBytes(const QByteArray& bytes)
{
    if (m_outputError == 0 &&
        std::fwrite(bytes.constData(), 1, bytes.size(), stdout) != static_cast<std::size_t>(bytes.size()))
        m_outputError = errno;
}

void Call::print(const QString& line)
{
    printBytes(line.toUtf8() + '\n');
}

void Call::print(const QJsonObject& document)
{
    printBytes(QJsonDocument(document).toJson());
}

Exit Call::finish(Exit exit)
{
    if (m_outputError == 0 && std::fflush(stdout) != 0)
        m_outputError = errno;
    if (m_outputError == 0)
        return exit;
    return fail({Tr::tr("standard output"),
                 compose(Tr::tr("cannot be written: %1"), qt_error_string(m_outputError))});
}

void Call::warn(const Problems& problems)
{
    for (Problem problem : problems) {
        problem.cause = compose(Tr::tr("warning: %1"), problem.cause);
        m_errors << problem.text() << '\n';
    }
    m_errors.flush();
}

Exit Call::fail(Problem problem, const QString& file)
{
    if (problem.file.isEmpty())
        problem.file = file;
    m_errors << problem.text() << Qt::endl;
    return Exit::Failure;
}

Exit Call::report(const Result<Problems>& written)
{
    if (!written)
        return fail(written.problem());
    warn(*written);
    return Exit::Success;
}

Exit Call::wrongUsage(const QString& option, const QString& expected)
{
    fail({option, compose(Tr::tr("\"%1\" is not %2"), text(option), expected)});
    return Exit::Usage;
}

void keepUntilExit(const Map& map)
{
    static auto* const kept = new std::vector<Map>;
    kept->push_back(map);
}

Option mapArgument()
{
    return {"MAP", Tr::tr("A Tiled map, or a Moving AI .map")};
}

Option outputOption(const QString& help)
{
    return {"-o,--output", help, Option::Required, "OUT"};
}

Option gameOption()
{
    return {"--game", Tr::tr("The game's profile; by default the nearest that holds the map"),
            Option::Optional, "FILE"};
}

QJsonArray asJson(Cell cell)
{
    return {cell.x, cell.y};
}

Option jsonOption()
{
    return {"--json", Tr::tr("Print one JSON document"), Option::Flag};
}

std::optional<Cell> parseCell(const QString& text)
{
    bool hasX = false;
    bool hasY = false;
    const Cell cell{text.section(u',', 0, 0).toInt(&hasX), text.section(u',', 1).toInt(&hasY)};
    return hasX && hasY ? std::optional(cell) : std::nullopt;
}

} // namespace tw::cli
