#include "core/project/merge/Aspects.h"
#include "tests/support/Maps.h"

namespace tw::test {
namespace {

QByteArray wangTileset(const QByteArray& tiles)
{
    return "<tileset name=\"t\" tilewidth=\"8\" tileheight=\"8\">\n <wangsets>\n  <wangset name=\"Ground\" "
           "type=\"corner\" tile=\"-1\">\n"
           "   <!-- a note -->\n   <wangcolor name=\"grass\" color=\"#00ff00\" tile=\"-1\" "
           "probability=\"1\"/>\n"
           "   <wangcolor name=\"water\" class=\"Wet\" color=\"#0000ff\" tile=\"5\" probability=\"0.5\" "
           "own=\"x\">\n"
           "    <properties>\n     <property name=\"depth\" type=\"int\" value=\"3\"/>\n    </properties>\n  "
           " </wangcolor>\n" +
           tiles + "  </wangset>\n </wangsets>\n</tileset>\n";
}

Tileset wangTilesetFrom(const QByteArray& bytes, const QString& path)
{
    return std::get<Tileset>(valueOf(formats().read({path, bytes})));
}

} // namespace

class WangSetsTest : public QObject {
    Q_OBJECT

private slots:
    void oneMarkChangesOneLine_data()
    {
        QTest::addColumn<QByteArray>("first");
        QTest::addColumn<QByteArray>("second");
        const QByteArray low = "   <wangtile tileid=\"1\" wangid=\"0,1,0,1,0,1,0,1\"/>\n";
        const QByteArray high = "   <wangtile tileid=\"5\" wangid=\"0,2,0,2,0,2,0,2\"/>\n";
        QTest::newRow("in order") << low << high;
        QTest::newRow("out of order") << high << low;
    }

    void oneMarkChangesOneLine()
    {
        QFETCH(QByteArray, first);
        QFETCH(QByteArray, second);
        const QByteArray text = wangTileset(first + second);
        Tileset tileset = wangTilesetFrom(text, "/t.tsx");
        QCOMPARE(bytesOf(tileset, "/t.tsx"), text);
        tileset.wangSets[0].mark(1, 1, 2);
        const QByteArray written = bytesOf(tileset, "/t.tsx");
        VERIFY_CONTAINS(written, "tileid=\"1\" wangid=\"0,2,0,1,0,1,0,1\"");
        VERIFY_CONTAINS(written, "tileid=\"5\" wangid=\"0,2,0,2,0,2,0,2\"");
        QCOMPARE(written.size(), text.size());
    }

    void aMergeTakesTerrainsAsOneValueInAnySyntax()
    {
        const auto old = [](const QByteArray& tiles) {
            return wangTilesetFrom("<tileset name='t' tilewidth='8' tileheight='8'><terraintypes><terrain "
                                   "name='Sand'/></terraintypes>" +
                                       tiles + "</tileset>",
                                   "/t.tsx");
        };
        const Tileset theirs = old("<tile id='3' terrain='0,0,0,0'/>");
        Tileset merged = old({});
        QStringList differing;
        forEachDifference(aspectsOf(merged), aspectsOf(theirs),
                          [&](const QString& name, const auto&, const auto&) { differing.append(name); });
        QCOMPARE(differing, QStringList{"wangsets"});
        aspectsOf(theirs).at("wangsets").take(merged);
        VERIFY_CONTAINS(bytesOf(merged, "/t.tsx"), "terrain=\"0,0,0,0\"");
        aspectsOf(wangTilesetFrom(wangTileset({}), "/t.tsx")).at("wangsets").take(merged);
        QVERIFY(bytesOf(merged, "/t.tsx").count("<wangsets") == 1 &&
                !bytesOf(merged, "/t.tsx").contains("terrain"));
    }

    void nonsenseInTheGridRefusesNoFile()
    {
        const QByteArray text = "<tileset name='t' tilewidth='8' tileheight='8'><grid "
                                "width='a'/><transformations hflip='perhaps'/></tileset>";
        QCOMPARE(bytesOf(wangTilesetFrom(text, "/t.tsx"), "/t.tsx"), text);
    }

    void allThatASetHoldsSurvivesJsonAndTheLossOfAColour()
    {
        Tileset tileset = wangTilesetFrom(
            wangTileset("   <wangtile tileid=\"1\" wangid=\"0,1,0,2,0,1,0,1\"/>\n"), "/t.tsx");
        for (const QString& path : QStringList{"/t.tsx", "/t.tsj"}) {
            Tileset edited = wangTilesetFrom(bytesOf(tileset, path), path);
            edited.wangSets[0].removeColor(1);
            const WangSet set = wangTilesetFrom(bytesOf(edited, path), path).wangSets.value(0);
            QCOMPARE(set.colors.size(), 1);
            const WangColor& water = set.colors[0];
            QCOMPARE(compose("%1 %2 %3 %4 %5", water.name, water.className, colorText(water.color),
                             water.icon, water.probability),
                     "water Wet #0000ff 5 0.5");
            QCOMPARE(water.properties.at(0).value, "3");
            QCOMPARE(water.extras.fields.value(0).value, "x");
            QCOMPARE(set.tiles.at(1), (WangId{0, 0, 0, 1}));
        }
    }
};

TILEWRIGHT_TEST(WangSetsTest)

} // namespace tw::test

#include "WangSetsTest.moc"
