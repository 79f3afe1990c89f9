#include "tests/support/Games.h"

#include "core/analysis/profile/ProfileText.h"
#include "core/analysis/warps/GameMaps.h"
#include "core/editing/edits/ObjectEdits.h"
#include "core/vfs/Paths.h"

#include <QJsonDocument>

namespace tw::test {

QJsonObject jsonFrom(const QString& text)
{
    QJsonParseError error;
    const QJsonDocument document =
        QJsonDocument::fromJson(QString("{" + text + "}").replace(u'\'', u'"').toUtf8(), &error);
    if (document.isNull())
        qFatal("%s in %s", qPrintable(error.errorString()), qPrintable(text));
    return document.object();
}

SharedProfile profileFrom(const QString& keys, const QString& folder)
{
    return valueOf(
        GameProfile::read({folder + "/game.twgame", profileText(jsonFrom("'maps': ['*.tmx'], " + keys))}));
}

Map withRules(Map map, const QString& keys)
{
    map.profile = profileFor(profileFrom(keys), "/game/map.tmx");
    return map;
}

ObjectId addThing(Map& map, const QString& className, CellRect cells, const Properties& properties,
                  const QString& name)
{
    if (map.layers.back().kind != LayerKind::Objects) {
        Layer& layer = map.layers.emplace_back();
        layer.kind = LayerKind::Objects;
        layer.id = map.nextLayerId++;
        layer.name = "Things";
    }
    MapObject object;
    object.className = className;
    object.name = name;
    object.properties = properties;
    object.position = QPoint(cells.x * map.tileSize.width(), cells.y * map.tileSize.height());
    object.size = QSize(cells.width * map.tileSize.width(), cells.height * map.tileSize.height());
    return addObject(map, map.layers.back().id, object);
}

Map& DrawnGame::draw(const QString& name, const QStringList& rows)
{
    Map& map = m_maps[name] =
        mapFrom(QStringList(rows).replaceInStrings("#", "1").replaceInStrings("~", "2"));
    map.layers[0].name = "Collision";
    return map;
}

void DrawnGame::warp(const QString& map, Cell cell, const QString& target)
{
    addThing(m_maps[map], "warp", CellRect::of(cell), {{"to", "string", target}});
}

void DrawnGame::locked(const QString& map, const QString& className, Cell cell, const QString& lock)
{
    addThing(m_maps[map], className, CellRect::of(cell), {{"opens", "string", lock}});
}

void DrawnGame::writeMaps() const
{
    for (const auto& [name, map] : m_maps)
        m_scratch.write("game/" + name + ".tmx", bytesOf(map, m_scratch.path("game/" + name + ".tmx")));
}

QString DrawnGame::write(const QString& keys) const
{
    writeMaps();
    const QString usual =
        "'maps': ['*.tmx'], 'map_name': 'stem', 'rules': [{'on': 'tile', 'id': '0', 'is': 'wall'}, {'on': "
        "'tile', 'id': '1', 'is': 'water'},"
        "{'class': 'warp', 'has': {'to': ['{map},{x},{y}', '{map}#{anchor}', '{map}'], 'needs?': '{lock}'}, "
        "'is': 'warp'},"
        "{'class': 'entrance', 'name': '{anchor}', 'is': 'entrance'}, {'class': 'goal', 'is': 'exit'},"
        "{'class': 'gate', 'has': {'opens': '{lock}'}, 'is': 'gate'}, {'class': 'key', 'has': {'opens': "
        "'{lock}'}, 'is': 'key'}]";
    return m_scratch.write("game/game.twgame",
                           profileText(jsonFrom(keys.isEmpty() ? usual : usual + u',' + keys)));
}

GameCheck DrawnGame::check(const QString& keys) const
{
    return checkOf(write(keys));
}

GameCheck checkOf(const QString& profilePath)
{
    const SharedProfile profile = valueOf(GameProfile::open(profilePath));
    GameMaps maps;
    Progress progress;
    valueOf(maps.update(profile, MapLoader(formats()), formats().locations(), {}, progress));
    return {profile, maps.summaries()};
}

QStringList findingsOf(const GameCheck& game)
{
    QStringList lines;
    for (const GameFinding& finding : game.newFindings())
        lines.append(compose("%1 %2", QString(nameOf(finding.kind)), fileNameOf(finding.file)) +
                     (finding.cell ? compose(" %1,%2", finding.cell->x, finding.cell->y) : QString()));
    lines.sort();
    return lines;
}

} // namespace tw::test
