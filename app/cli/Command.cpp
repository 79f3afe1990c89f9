#include "app/cli/Command.h"

#include <QJsonDocument>

namespace tw::cli {

Call::Call(QHash<QString, QString> arguments)
    : m_arguments(std::move(arguments)), m_formats(Formats::installed()), m_out(stdout), m_errors(stderr)
{
    warn(m_formats.problems());
}

Result<LoadedMap> Call::openMap(const QString& path)
{
    Result<LoadedMap> loaded = MapLoader(m_formats).open(path);
    if (loaded)
        warn(loaded->problems);
    return loaded;
}

void Call::print(const QJsonObject& document)
{
    m_out << QJsonDocument(document).toJson() << Qt::flush;
}

void Call::warn(const Problems& problems)
{
    for (Problem problem : problems) {
        problem.cause = compose(Tr::tr("warning: %1"), problem.cause);
        m_errors << problem.text() << Qt::endl;
    }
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
