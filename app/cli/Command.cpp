#include "app/cli/Command.h"

#include "core/document/Borrowed.h"
#include "core/level/Check.h"
#include "core/vfs/Paths.h"

#include <QJsonDocument>

#ifdef Q_OS_WIN
#include <io.h>
#else
#include <unistd.h>
#endif

#include <future>

namespace tw::cli {
namespace {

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
    : m_arguments(std::move(arguments)), m_formats(Formats::installed()), m_out(stdout), m_errors(stderr)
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

Result<LoadedMap> Call::openMap(const QString& path)
{
    Result<LoadedMap> loaded = MapLoader(m_formats).open(path);
    if (!loaded)
        return loaded;
    warn(loaded->problems);
    // One is enough to send the user to `map check`.
    const QList<Finding> findings = checkStructure(loaded->map);
    if (const auto stray = std::ranges::find(findings, QString("unknown-tile"), &Finding::kind);
        stray != findings.end())
        warn({{path, stray->message}});
    return loaded;
}

Exit Call::saveMap(Map map)
{
    const QString output = text("--output");
    if (m_formats.isNative(output))
        if (const Status kept = keepBorrowedFiles(m_formats.locations(), map, {}, folderOf(output)); !kept)
            return fail(kept.problem());
    return report(m_formats.writeFile(map, output));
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

void Call::print(const QJsonObject& document)
{
    m_out << QJsonDocument(document).toJson() << Qt::flush;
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

Option mapArgument()
{
    return {"MAP", Tr::tr("A Tiled map, or a Moving AI .map")};
}

Option outputOption(const QString& help)
{
    return {"-o,--output", help, Option::Required, "OUT"};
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
