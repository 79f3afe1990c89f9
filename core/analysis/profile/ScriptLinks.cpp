#include "core/analysis/profile/ScriptLinks.h"

#include "core/base/Limits.h"
#include "core/base/Text.h"

namespace tw {
namespace {

Result<ScriptLink> linkIn(const QStringList& fields, const QStringList& columns)
{
    const auto text = [&](const char* column) {
        return fields.value(columns.indexOf(QLatin1String(column))).trimmed();
    };
    std::optional<Problem> fault;
    const auto number = [&](const char* column, int usual) {
        bool isWhole = false;
        const int value = text(column).toInt(&isWhole);
        if (!text(column).isEmpty() && (!isWhole || std::abs(qint64{value}) > limits::mapSide))
            fault = Problem{{},
                            compose(Tr::tr("%1 is \"%2\", but must be a whole number of cells"),
                                    QString(column), text(column))};
        return isWhole && !fault ? value : usual;
    };
    ScriptLink link{text("from"), std::nullopt, text("to"), std::nullopt};
    if (!text("x").isEmpty() && !text("y").isEmpty())
        link.area = {number("x", 0), number("y", 0), std::max(1, number("width", 1)),
                     std::max(1, number("height", 1))};
    if (!text("to_x").isEmpty() && !text("to_y").isEmpty())
        link.landing = {number("to_x", 0), number("to_y", 0)};
    for (const auto& [one, other] : {std::pair{"x", "y"}, {"to_x", "to_y"}})
        if (text(one).isEmpty() != text(other).isEmpty())
            fault = Problem{
                {},
                compose(Tr::tr("the line needs both %1 and %2, or neither"), QString(one), QString(other))};
    if (link.to.isEmpty())
        return Problem{{}, Tr::tr("the line has no \"to\"; its columns must be separated by tabs")};
    return fault ? Result<ScriptLink>(*fault) : link;
}

} // namespace

Result<QList<ScriptLink>> readScriptLinks(const SourceFile& file)
{
    QStringList columns{"from", "x", "y", "width", "height", "to", "to_x", "to_y"};
    QList<ScriptLink> links;
    int number = 0;
    for (const QString& line : decodeText(file.bytes).split(u'\n')) {
        ++number;
        if (line.trimmed().isEmpty() || line.startsWith(u'#'))
            continue;
        if (const QStringList names = line.toLower().remove(u' ').split(u'\t');
            links.isEmpty() && names.contains("from") && names.contains("to")) {
            columns = names;
            continue;
        }
        Result<ScriptLink> link = linkIn(line.split(u'\t'), columns);
        if (!link)
            return Problem{file.path, link.problem().cause, number};
        link->line = number;
        links.append(*link);
    }
    return links;
}

} // namespace tw
