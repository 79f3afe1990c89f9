#include "core/analysis/reach/StructureCheck.h"
#include "core/editing/edits/ObjectEdits.h"
#include "tests/support/Maps.h"

namespace tw::test {

/// Objects whose ids the file repeats or leaves out.
class ObjectIdsTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase_data()
    {
        QTest::addColumn<QString>("path");
        QTest::addColumn<QByteArray>("file");
        QTest::newRow("XML")
            << "/a.tmx"
            << QByteArray(
                   R"(<map orientation="orthogonal" width="1" height="1" tilewidth="8" tileheight="8" nextobjectid="8">)"
                   R"(<objectgroup id="1"><object id="7" name="first"/><object id="7" name="second"/><object name="none"/></objectgroup></map>)");
        QTest::newRow("JSON")
            << "/a.tmj"
            << QByteArray(
                   R"({"type": "map", "orientation": "orthogonal", "width": 1, "height": 1, "tilewidth": 8, "tileheight": 8, "nextobjectid": 8, "layers": [)"
                   R"({"type": "objectgroup", "id": 1, "objects": [{"id": 7, "name": "first"}, {"id": 7, "name": "second"}, {"name": "none"}]}]})");
    }

    void theTrueIdIsShownAndKept()
    {
        QFETCH_GLOBAL(QString, path);
        QFETCH_GLOBAL(QByteArray, file);
        const Map map = valueOf(parseMap(file, path)).map;
        QCOMPARE(map.layers[0].objects[1].shownId(), 7);
        QCOMPARE(bytesOf(map, path), file);
    }

    void aReferenceIsSavedWithTheIdThatItNeeds()
    {
        QFETCH_GLOBAL(QString, path);
        QFETCH_GLOBAL(QByteArray, file);
        for (const int target : {1, 2}) {
            Map map = valueOf(parseMap(file, path)).map;
            const MapObject wanted = map.layers[0].objects[target];
            map.properties = {{"target", "object", toText(wanted.id)}};
            const Map saved = valueOf(parseMap(bytesOf(map, path), path)).map;
            const MapObject* found = saved.object(saved.properties[0].value.toInt());
            QVERIFY(found && found->name == wanted.name && !found->hasMadeUpId());
        }
    }

    void theRepairIsSavedWithItsCount()
    {
        QFETCH_GLOBAL(QString, path);
        QFETCH_GLOBAL(QByteArray, file);
        Map map = valueOf(parseMap(file, path)).map;
        QCOMPARE(checkStructure(map).value(0).kind, Finding::Kind::RepeatedId);
        repairIds(map, objectsRepeatingIds(map));
        QCOMPARE(checkStructure(map).size(), 0);
        file.replace("\"8\"><", "\"10\"><").replace("\"nextobjectid\": 8", "\"nextobjectid\": 10");
        QCOMPARE(bytesOf(map, path), file.replace(file.lastIndexOf('7'), 1, "8"));
    }

    void aMadeUpIdDoesNotHideADanglingReference()
    {
        QFETCH_GLOBAL(QString, path);
        QFETCH_GLOBAL(QByteArray, file);
        file.replace("<objectgroup",
                     R"(<properties><property name="a" type="object" value="8"/></properties><objectgroup)");
        file.replace(R"("layers")",
                     R"("properties": [{"name": "a", "type": "object", "value": 8}], "layers")");
        const Map map = valueOf(parseMap(file, path)).map;
        QCOMPARE(checkStructure(map).value(0).kind, Finding::Kind::DanglingReference);
        QCOMPARE(bytesOf(map, path), file);
    }
};

TILEWRIGHT_TEST(ObjectIdsTest)

} // namespace tw::test

#include "ObjectIdsTest.moc"
