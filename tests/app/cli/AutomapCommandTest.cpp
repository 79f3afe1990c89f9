#include "core/editing/edits/LayerEdits.h"
#include "tests/support/Maps.h"

namespace tw::test {
namespace {

struct Automapped {
    Run run;
    Map map;

    QString cellsOf(const QString& layer) const
    {
        const Layer* found = layerNamed(map, layer, LayerKind::Tiles);
        return found ? rowsOf(map, found->id).join(QString()) : "no layer";
    }
};

Automapped automapIn(const QString& folder)
{
    const Scratch scratch;
    const Run run = cli({"map", "automap", folder + "/map.tmx", "-o", scratch.path("out.tmx")});
    return {run, run.exitCode == 0 ? openMap(scratch.path("out.tmx")) : Map()};
}

Automapped automapFault(const QString& name)
{
    return automapIn(projectPath("tests/data/faults/automap/" + name));
}

QString tiledsCase(const QString& name)
{
    return sharedPath("automapping/tests/automapping") + u'/' + name;
}

} // namespace

class AutomapCommandTest : public QObject {
    Q_OBJECT

private slots:
    void resultsAreTileds_data()
    {
        QTest::addColumn<QString>("cells");
        QTest::newRow("ignore-flip") << "22";
        QTest::newRow("offset") << ".2..2.";
        QTest::newRow("embedded-vs-external") << "22";
        QTest::newRow("embedded-other-name") << "22";
        QTest::newRow("delete-locked") << "2.";
        QTest::newRow("options-unsnapped") << "no layer";
        QTest::newRow("legacy-any-tile") << "2.2";
    }

    void resultsAreTileds()
    {
        QFETCH(const QString, cells);
        const Automapped result = automapFault(QTest::currentDataTag());
        QCOMPARE(result.run.errors, "");
        QCOMPARE(result.cellsOf("O"), cells);
        QCOMPARE(result.map.tilesets.size(), 1);
    }

    void anOutputWithoutAnIndexAlwaysApplies()
    {
        const Automapped result = automapFault("unindexed-output");
        QCOMPARE(result.cellsOf("Base"), "22222222");
        QCOMPARE(result.cellsOf("Deco").replace(u'4', u'3'), "33333333");
    }

    void aLegacyRuleMayChooseAnEmptyOutput()
    {
        const qsizetype filled = automapFault("legacy-empty-index").cellsOf("O").count(u'2');
        QVERIFY(filled >= 3 && filled <= 13);
    }

    void aMissingTilesetIsNamedAndNothingOfItIsWritten()
    {
        const Automapped result = automapFault("missing-tileset");
        QCOMPARE(result.run.exitCode, 0);
        VERIFY_CONTAINS(result.run.errors, "rules.tmx: warning: the tileset gone/t.tsx is missing");
        VERIFY_CONTAINS(result.run.errors, "the rule at 0,0 is left out");
        QCOMPARE(result.map.layers.size(), 1U);
    }

    void tiledsOwnCasesGiveTheirResults()
    {
        REQUIRE_SHARED();
        int compared = 0;
        for (const QString& name : QDir(tiledsCase({})).entryList(QDir::Dirs | QDir::NoDotAndDotDot)) {
            if (!QFile::exists(tiledsCase(name + "/map-result.tmx")))
                continue;
            const Automapped result = automapIn(tiledsCase(name));
            const Map expected = openMap(tiledsCase(name + "/map-result.tmx"));
            QVERIFY2(result.run.errors.isEmpty() || name == "option-ignore-lock",
                     qPrintable(result.run.errors));
            QVERIFY2(result.map.layers.size() == expected.layers.size(), qPrintable(name));
            QVERIFY2(result.map.tilesets.size() == expected.tilesets.size(), qPrintable(name));
            for (std::size_t i = 0; i < expected.layers.size(); ++i) {
                QCOMPARE(result.map.layers[i].name, expected.layers[i].name);
                QVERIFY2(result.map.layers[i].tiles == expected.layers[i].tiles, qPrintable(name));
            }
            ++compared;
        }
        QCOMPARE(compared, 14);
    }

    void tiledsOtherCasesDoWhatTheirNamesSay()
    {
        REQUIRE_SHARED();
        const QString base = automapIn(tiledsCase("output-probability")).cellsOf("auto_base");
        QVERIFY2(base.size() == 25 && !base.contains(u'.'), qPrintable(base));
        const Automapped chance = automapIn(tiledsCase("rule-probability"));
        QCOMPARE(chance.run.errors, "");
        // Every cell gets a 5, then a quarter of them a 6, then a tenth a 7.
        const QString cells = chance.cellsOf("auto");
        QCOMPARE(cells.count(u'5') + cells.count(u'6') + cells.count(u'7'), 25);
        QVERIFY2(cells.count(u'5') > 10 && cells.count(u'5') < 24, qPrintable(cells));
        VERIFY_CONTAINS(automapIn(tiledsCase("rules-file-recursive")).run.errors, "leads back to this list");
        const Automapped own = automapIn(tiledsCase("rules-file-references-work-map"));
        QCOMPARE(own.run.errors, "");
        QCOMPARE(meaningOf(own.map),
                 meaningOf(openMap(tiledsCase("rules-file-references-work-map/map.tmx"))));
    }
};

TILEWRIGHT_TEST(AutomapCommandTest)

} // namespace tw::test

#include "AutomapCommandTest.moc"
