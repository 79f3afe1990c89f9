#include "core/map/PropertyResolver.h"

#include "core/analysis/reach/Level.h"
#include "core/editing/documents/MapDocument.h"
#include "tests/support/Maps.h"

namespace tw::test {
namespace {

QByteArray projectWith(const QByteArray& members)
{
    return R"({"propertyTypes": [{"name": "Thing", "type": "class", "members": [)" + members + "]}]}";
}

const char* const solidMember = R"({"name": "solid", "type": "bool", "value": true})";

/// Four cells: a plain tile, a tile of the class, a tile on a layer of the class, and an object of the class.
const char* const mapOfThings =
    R"(<map orientation="orthogonal" width="4" height="1" tilewidth="8" tileheight="8">)"
    R"(<tileset firstgid="1" name="t" tilewidth="8" tileheight="8" tilecount="2" columns="2"><tile id="1" type="Thing"/></tileset>)"
    R"(<layer id="1" width="4" height="1"><data encoding="csv">1,2,0,0</data></layer>)"
    R"(<layer id="2" class="Thing" width="4" height="1"><data encoding="csv">0,0,1,0</data></layer>)"
    R"(<objectgroup id="3"><object id="1" type="Thing" x="24" width="8" height="8"/></objectgroup></map>)";

QString wallsOf(const Map& map, Level& level)
{
    PictureCache pictures(formats().locations());
    valueOf(level.update(map, pictures));
    QString row;
    for (int x = 0; x < map.size.width; ++x)
        row += level.meaningGrid().blocksMove().at({x, 0}) ? u'#' : u'.';
    return row;
}

} // namespace

class PropertyResolverTest : public QObject {
    Q_OBJECT

private slots:
    void ownComesBeforeTemplateTileAndClass()
    {
        const auto setting = [](const QString& names, const QString& value) {
            Properties properties;
            for (const QChar name : names)
                properties.push_back({name, "string", value});
            return properties;
        };
        Tileset tileset;
        tileset.tiles[0].className = "Thing";
        tileset.tiles[0].properties = setting("abc", "tile");
        Map map;
        map.types = {{.name = "Thing", .members = setting("abcd", "class")}};
        ObjectTemplate& base = map.templates["/t.tx"];
        base.tilesets = {{1, {}, std::make_shared<Tileset>(tileset)}};
        base.object.gid = 1;
        base.object.properties = setting("ab", "template");
        MapObject object;
        object.templatePath = "/t.tx";
        object.properties = setting("a", "own");

        QStringList values;
        for (const Property& property : resolvedProperties(map, object))
            values.append(property.value);
        QCOMPARE(values, (QStringList{"own", "template", "tile", "class"}));
    }

    void wallsFollowTheDefaultsOfClassesAsTheProjectChanges()
    {
        const Scratch scratch;
        MapDocument document(formats(),
                             valueOf(MapLoader(formats()).open(scratch.write("maps/a.tmx", mapOfThings))));
        Level level;
        QCOMPARE(wallsOf(document.map(), level), "....");

        scratch.write("game.tiled-project", projectWith(solidMember));
        QVERIFY(document.hasStaleLinks());
        document.reloadLinkedFiles();
        QCOMPARE(wallsOf(document.map(), level), ".###");
        QVERIFY(!document.isModified());

        document.change("", [](Map& map) { map.object(1)->properties = {{"solid", "bool", "false"}}; });
        QCOMPARE(wallsOf(document.map(), level), ".##.");
    }

    void aMapsOwnClassSetsItsView()
    {
        const Scratch scratch;
        scratch.write("game.tiled-project",
                      projectWith(R"({"name": "view", "type": "string", "value": "side"})"));
        QVERIFY(isSideView(openMap(
            scratch.write("a.tmx", QByteArray(mapOfThings).replace("<map ", "<map class=\"Thing\" ")))));
    }

    void aDamagedProjectIsAProblemOfItsMaps()
    {
        const Scratch scratch;
        scratch.write("game.tiled-project", "{");
        const Problems problems =
            valueOf(MapLoader(formats()).open(scratch.write("a.tmx", mapOfThings))).problems;
        VERIFY_CONTAINS(problems.value(0).cause,
                        "the project's classes cannot be read: game.tiled-project:1");
    }

    void theMembersOfClassesInJsonHaveTheProjectsTypes()
    {
        REQUIRE_SHARED();
        const Scratch scratch;
        scratch.copyIn(sharedPath("faults/maps/json-class-members"));
        const QString path = scratch.path("map.tmj");
        Problems losses;
        QCOMPARE(bytesOf(openMap(path), path, &losses), contentsOf(path));
        VERIFY_CONTAINS(bytesOf(openMap(path), scratch.path("sub/map.tmj"), &losses), R"("../open.wav")");
        QCOMPARE(losses.size(), 0);
        const QByteArray xml = bytesOf(openMap(path), scratch.path("map.tmx"));
        for (const char* member :
             {R"(name="sound" type="file" value="open.wav")", R"(name="target" type="object" value="2")",
              R"(name="tint" type="color")", R"(name="speed" type="float" value="2")"})
            VERIFY_CONTAINS(xml, member);
        VERIFY_CONTAINS(cli({"map", "deps", path}).out, "open.wav");

        QCOMPARE(cli({"map", "merge", scratch.path("base.tmj"), scratch.path("ours.tmj"),
                      scratch.path("theirs.tmj"), "-o", path})
                     .errors,
                 "");
        const Map merged = openMap(path);
        const ObjectList& objects = merged.layers[0].objects;
        const Property& door = std::ranges::find(objects, QString("d7"), &MapObject::name)->properties.at(0);
        QCOMPARE(merged.object(findProperty(door.members, "target")->value.toInt())->name, "lever");
    }
};

TILEWRIGHT_TEST(PropertyResolverTest)

} // namespace tw::test

#include "PropertyResolverTest.moc"
