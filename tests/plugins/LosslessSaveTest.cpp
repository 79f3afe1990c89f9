#include "core/editing/documents/MapDocument.h"
#include "core/editing/edits/LayerEdits.h"
#include "core/editing/edits/PropertyOwner.h"
#include "core/vfs/Paths.h"
#include "tests/support/Maps.h"

#include <QDirIterator>

namespace tw::test {
namespace {

Layer* firstTileLayer(Map& map)
{
    Layer* found = nullptr;
    forEachLayer(map.layers,
                 [&](Layer& layer) { found = found || layer.kind != LayerKind::Tiles ? found : &layer; });
    return found;
}

/// The lines that are left of each text once their common beginning and end are gone.
std::pair<QByteArrayList, QByteArrayList> changedLines(const QByteArray& before, const QByteArray& after)
{
    QByteArrayList a = before.split('\n');
    QByteArrayList b = after.split('\n');
    for (; !a.isEmpty() && !b.isEmpty() && a.first() == b.first(); b.removeFirst())
        a.removeFirst();
    for (; !a.isEmpty() && !b.isEmpty() && a.last() == b.last(); b.removeLast())
        a.removeLast();
    return {a, b};
}

} // namespace

class LosslessSaveTest : public QObject {
    Q_OBJECT

private slots:
    void findsTheSharedMaps()
    {
        REQUIRE_SHARED();
        QCOMPARE_GE(sharedMaps().size(), 82);
    }

    void aPlainSaveChangesNoByte_data() { addMapRows(m_scratch); }
    void aPlainSaveChangesNoByte()
    {
        QFETCH(const QString, path);
        Problems losses;
        QCOMPARE(bytesOf(openMap(path), path, &losses), contentsOf(path));
        QVERIFY(losses.isEmpty());
    }

    void aPlainSaveOfATilesetOrTemplateChangesNoByte()
    {
        REQUIRE_SHARED();
        int count = 0;
        for (QDirIterator files(sharedPath("maps"), {"*.tsx", "*.tx", "*.json"}, QDir::Files,
                                QDirIterator::Subdirectories);
             files.hasNext(); ++count) {
            const SourceFile file = valueOf(readFile(files.next()));
            if (const Result<Content> content = formats().read(file);
                content || extensionOf(file.path) != "json")
                QVERIFY2(bytesOf(valueOf(content), file.path) == file.bytes, qPrintable(file.path));
        }
        QCOMPARE_GE(count, 100);
    }

    void onePaintedCellChangesOneLine_data() { addMapRows(m_scratch); }
    void onePaintedCellChangesOneLine()
    {
        QFETCH(const QString, path);
        Map map = openMap(path);
        Layer* layer = firstTileLayer(map);
        if (!layer || (map.infinite && layer->storedChunks.isEmpty()))
            QSKIP("This map has no cells");
        const Cell cell = map.infinite ? layer->storedChunks.last().area.origin()
                                       : Cell{layer->size.width / 2, layer->size.height - 1};
        layer->tiles.set(cell, layer->tiles.at(cell) + 1);
        const QByteArray saved = bytesOf(map, path);
        const auto [removed, added] = changedLines(contentsOf(path), saved);
        QCOMPARE(removed.size(), 1);
        QCOMPARE(added.size(), 1);
        QCOMPARE(meaningOf(valueOf(parseMap(saved, path)).map), meaningOf(map));
    }

    void aCellOutsideEveryChunkAddsOne()
    {
        const QString path = casePath("05-infinite-chunks.tmx");
        Map map = openMap(path);
        map.layers.front().tiles.set({-1, 16}, 4);
        const auto [removed, added] = changedLines(contentsOf(path), bytesOf(map, path));
        QVERIFY(removed.isEmpty());
        QCOMPARE(added.first(), R"(  <chunk x="-16" y="16" width="16" height="16">)");
        QCOMPARE(added[1], "0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,4,");
        QCOMPARE(added.size(), 18);
    }

    void randomEditsAreSavedAndUndoneExactly_data() { addMapRows(m_scratch); }
    void randomEditsAreSavedAndUndoneExactly()
    {
        QFETCH(const QString, path);
        const LoadedMap loaded = valueOf(MapLoader(formats()).open(path));
        const int rounds = path.contains("themanaworld") ? 1 : 8;
        for (int round = 0; round < rounds; ++round) {
            Dice dice(qChecksum(fileNameOf(path).toUtf8()) + round);
            MapDocument document(formats(), loaded);
            for (int step = 0; step < 12; ++step)
                document.change("Edit", [&](Map& map) { editRandomly(map, dice); });
            Map reopened = valueOf(parseMap(bytesOf(document.map(), path), path)).map;
            Map edited = document.map();
            // Layers and objects without an id of their own are numbered anew each time the file is read.
            if (!contentsOf(path).contains("nextlayerid") || path.endsWith("tiled_repeat.tmx")) {
                for (Map* map : {&reopened, &edited}) {
                    map->nextLayerId = map->nextObjectId = 0;
                    forEachLayer(map->layers, [](Layer& layer) {
                        layer.id = 0;
                        for (MapObject& object : layer.objects.editAll())
                            object.id = 0;
                    });
                }
            }
            const auto [expected, found] =
                changedLines(meaningOf(edited).toUtf8(), meaningOf(reopened).toUtf8());
            QCOMPARE(found.mid(0, 3).join('\n'), expected.mid(0, 3).join('\n'));
            document.goTo(0);
            QVERIFY(bytesOf(document.map(), path) == contentsOf(path));
        }
    }

    void anEditKeepsTheSpellingAroundIt()
    {
        const QByteArray original =
            "<map orientation='orthogonal' width='2' height='1' tilewidth='8' tileheight='8' "
            "nextlayerid='5'>\r\n"
            "\t<layer name = 'a&#x41;' id='1' opacity='0.50' zone='n'><!-- inside -->\r\n"
            "\t\t<data encoding='csv'> 01 , <!-- 7, --> 2 </data>\r\n"
            "\t</layer>\r\n"
            "</map>";
        Map map = valueOf(parseMap(original, "a.tmx")).map;
        map.layers.front().tiles.set({1, 0}, 30);
        map.layers.front().opacity = 0.25;
        map.layers.front().properties = {{"note", "string", "it's\ntwo"}};
        groupLayers(map, {1});
        QCOMPARE(bytesOf(map, "a.tmx"), "<map orientation='orthogonal' width='2' height='1' tilewidth='8' "
                                        "tileheight='8' nextlayerid='6'>\r\n"
                                        "\t<group id=\"5\" name=\"Group 1\">\r\n"
                                        "\t\t<layer name = 'a&#x41;' id='1' opacity='0.25' zone='n'>\r\n"
                                        "\t\t\t<properties>\r\n"
                                        "\t\t\t\t<property name=\"note\">it's\r\ntwo</property>\r\n"
                                        "\t\t\t</properties><!-- inside -->\r\n"
                                        "\t\t\t<data encoding='csv'> 01 , <!-- 7, --> 30 </data>\r\n"
                                        "\t\t</layer>\r\n"
                                        "\t</group>\r\n"
                                        "</map>");
    }

    void aLayerKeepsItsUnknownKeysInANewGroup()
    {
        const QString path = casePath("03-unknown-data.tmj");
        const QByteArray original = contentsOf(path).replace("\"north\"", "{\"deep\": [1.0]}");
        Map map = valueOf(parseMap(original, path)).map;
        groupLayers(map, {1});
        VERIFY_CONTAINS(bytesOf(map, path), "\n     \"zone\": {\"deep\": [1.0]}\n");
    }

    void oldJsonStaysInItsOwnLayout()
    {
        const QByteArray original =
            R"({"height":1,"layers":[],"orientation":"orthogonal","properties":{"a":1},"propertytypes":{"a":"float"},"tileheight":8,)"
            R"("tilesets":[{"firstgid":1,"name":"t","tileheight":8,"tileproperties":{"3":{"b":"x"}},"tilewidth":8}],"tilewidth":8,"version":1,"width":1})";
        Map map = valueOf(parseMap(original, "a.json")).map;
        QCOMPARE(map.properties.at(0).typeName, "float");
        map.properties[0].value = "2.5";
        changeProperties(map, {PropertyOwner::Kind::Tile, 0, 3},
                         [](Properties& properties) { properties[0].value = "y"; });
        QCOMPARE(bytesOf(map, "a.json"),
                 QByteArray(original).replace("\"a\":1", "\"a\":2.5").replace("\"x\"", "\"y\""));
    }

    void savingElsewhereRebasesEveryRelativePath()
    {
        const QByteArray original =
            R"(<map orientation="orthogonal" width="1" height="1" tilewidth="8" tileheight="8">
 <editorsettings><export target="out/a.lua"/></editorsettings>
 <properties><property name="a" type="file" value="a.ogg"/><property name="b" type="file" value="/music/b.ogg"/><property name="c" value="c.ogg"/></properties>
 <tileset firstgid="1" source="./t.tsx"/>
 <imagelayer><image source="..\art\sky.png"/></imagelayer>
 <objectgroup><object template="coin.tx"/></objectgroup>
</map>)";
        const Map map = valueOf(parseMap(original, "/game/maps/a.tmx")).map;
        QByteArray expected = original;
        expected.replace("out/", "../out/")
            .replace("a.ogg", "../a.ogg")
            .replace("./t.tsx", "../t.tsx")
            .replace(R"(..\art\)", "../../art/")
            .replace("coin", "../coin");
        QCOMPARE(bytesOf(map, "/game/maps/deeper/a.tmx"), expected);
        QCOMPARE(bytesOf(map, "/game/maps/b.tmx"), original);
    }

private:
    Scratch m_scratch;
};

TILEWRIGHT_TEST(LosslessSaveTest)

} // namespace tw::test

#include "LosslessSaveTest.moc"
