#include "plugins/ldtk/Levels.h"

#include "core/base/Text.h"
#include "core/vfs/ByteSource.h"
#include "core/vfs/Paths.h"
#include "core/vfs/Stored.h"

#include <QJsonArray>

namespace tw {
namespace {

QJsonObject wholeLevel(const QJsonObject& level, const QString& folder)
{
    if (!level["externalRelPath"].isString() || level["layerInstances"].isArray())
        return level;
    const Result<SourceFile> file = readFile(resolveReference(folder, level["externalRelPath"].toString()));
    const Result<QJsonObject> json = file ? readJsonObject(*file) : file.problem();
    if (!json)
        throw Malformed{compose(Tr::tr("a level cannot be read: %1"), json.problem().text())};
    return *json;
}

} // namespace

int pixelsIn(const QJsonValue& value, int most)
{
    if (std::abs(value.toDouble()) > most)
        throw Malformed{compose(Tr::tr("%1 pixels is past the limit of %2"), value.toDouble(), most)};
    return qRound(value.toDouble());
}

QList<LdtkLevel> levelsOf(const QJsonObject& project, const QString& folder)
{
    QJsonArray worlds = project["worlds"].toArray();
    worlds.prepend(project);
    QList<LdtkLevel> levels;
    QRect whole;
    for (const QJsonValue world : std::as_const(worlds)) {
        // A linear world states no places; its levels follow each other with a gap.
        const QString layout = world["worldLayout"].toString();
        constexpr int gap = 32;
        int along = 0;
        for (const QJsonValue listed : world["levels"].toArray()) {
            const QJsonObject level = wholeLevel(listed.toObject(), folder);
            QRect area(pixelsIn(level["worldX"]), pixelsIn(level["worldY"]), pixelsIn(level["pxWid"]),
                       pixelsIn(level["pxHei"]));
            if (layout.startsWith("Linear")) {
                const bool isRow = layout == "LinearHorizontal";
                area.moveTo(isRow ? QPoint(along, 0) : QPoint(0, along));
                along = pixelsIn((along + (isRow ? area.width() : area.height()) + 2 * gap - 1) / gap * gap);
            }
            const int depth = level["worldDepth"].toInt();
            levels.append({level, area,
                           (world["identifier"].toString() +
                            (depth == 0 ? QString() : compose(Tr::tr(" depth %1"), depth)))
                               .trimmed()});
            whole |= area;
        }
    }
    if (whole.isEmpty())
        throw Malformed{Tr::tr("the project has no levels")};
    for (LdtkLevel& level : levels)
        level.area.translate(-whole.topLeft());
    return levels;
}

} // namespace tw
