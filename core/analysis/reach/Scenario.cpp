#include "core/analysis/reach/Scenario.h"

#include "core/base/Text.h"

#include <QRegularExpression>
#include <QTextStream>

namespace tw {

Result<std::vector<ScenarioRow>> readScenario(const SourceFile& file, const Level& level)
{
    static const QRegularExpression lineEnd("\r\n?|\n");
    const QStringList lines = QTextStream(file.bytes).readAll().split(lineEnd);
    const CellRect area = level.meaningGrid().area();
    std::vector<ScenarioRow> rows;
    for (int i = 0; i < lines.size(); ++i) {
        const QStringList words = lines[i].simplified().split(u' ', Qt::SkipEmptyParts);
        if (words.isEmpty() || words.first().compare("version", Qt::CaseInsensitive) == 0)
            continue;
        // From the end, since the map's name may have spaces.
        std::array<int, 6> numbers{};
        bool isRead = words.size() >= 9 && toNumber(words.last());
        for (int n = 0; n < 6 && isRead; ++n)
            numbers[n] = words[words.size() - 7 + n].toInt(&isRead);
        if (!isRead)
            return Problem{
                file.path,
                Tr::tr("expected a bucket, a map, its width and height, two cells, and a length with a dot"),
                i + 1};
        if (CellSize{numbers[0], numbers[1]} != area.size())
            return Problem{file.path,
                           compose(Tr::tr("this is for a map of %1 x %2 cells, but the map has %3 x %4"),
                                   numbers[0], numbers[1], area.width, area.height),
                           i + 1};
        rows.push_back({{numbers[2], numbers[3]}, {numbers[4], numbers[5]}, *toNumber(words.last())});
        for (const Status& open : {level.checkOpen(rows.back().from, Tr::tr("the start")),
                                   level.checkOpen(rows.back().to, Tr::tr("the goal"))})
            if (!open)
                return Problem{file.path, open.problem().cause, i + 1};
    }
    return rows;
}

} // namespace tw
