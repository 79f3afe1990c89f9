#include "core/editing/edits/LayerEdits.h"
#include "core/map/Names.h"
#include "core/vfs/Paths.h"
#include "tests/support/Maps.h"

#include <QJsonDocument>
#include <QJsonObject>
#include <QRegularExpression>

namespace tw::test {
namespace {

/// What Tiled understands of a file.
QByteArray tiledsViewOf(const QString& path)
{
    const QString exported = path + ".tiled.tmx";
    return run("tiled", {"--export-map", "tmx", path, exported}).exitCode == 0 ? contentsOf(exported)
                                                                               : QByteArray();
}

QString otherSyntaxFor(const QString& path)
{
    return path + (extensionOf(path) == "tmx" ? ".tmj" : ".tmx");
}

QString textOf(const Problems& problems)
{
    QStringList lines;
    for (const Problem& problem : problems)
        lines.append(problem.text());
    return lines.join(u'\n');
}

} // namespace

class ConversionTest : public QObject {
    Q_OBJECT

private slots:
    void thereAndBackKeepsAllOrNamesTheLoss_data() { addMapRows(m_scratch); }
    void thereAndBackKeepsAllOrNamesTheLoss()
    {
        QFETCH(const QString, path);
        const Map original = openMap(path);
        Problems losses;
        const Map there =
            valueOf(parseMap(bytesOf(original, otherSyntaxFor(path), &losses), otherSyntaxFor(path))).map;
        const Map back = valueOf(parseMap(bytesOf(there, path), path)).map;
        const auto sortedLines = [](const Map& map) {
            // JSON sorts the keys that we do not interpret.
            QStringList words =
                meaningOf(map).replace("/>", " ").replace(u'>', u' ').simplified().split(u' ');
            words.sort();
            return words;
        };
        if (sortedLines(back) != sortedLines(original))
            QVERIFY2(!losses.isEmpty(), "something was lost without a word");
        const QStringList mayLose{"03-unknown-data", "nested_list_property", "tiled_xml"};
        QVERIFY2(losses.isEmpty() ||
                     std::ranges::any_of(mayLose, [&](const QString& name) { return path.contains(name); }),
                 qPrintable(textOf(losses)));
    }

    void tiledReadsOurConversionAsItReadsItsOwn_data() { addMapRows(m_scratch); }
    void tiledReadsOurConversionAsItReadsItsOwn()
    {
        REQUIRE_PROGRAM("tiled");
        QFETCH(const QString, path);
        const QString theirs = otherSyntaxFor(path + ".theirs." + extensionOf(path));
        const QByteArray text = contentsOf(path);
        if (text.contains("class") || text.contains("type=\"list\"") || text.contains("oblique") ||
            text.contains("propertytype=") || path.contains("01-missing"))
            QSKIP("Tiled 1.8 drops or renumbers parts of this map");
        QCOMPARE(
            run("tiled", {"--export-map", theirs.endsWith("tmj") ? "json" : "tmx", path, theirs}).exitCode,
            0);
        valueOf(formats().writeFile(openMap(path), otherSyntaxFor(path)));
        // The stated size of an infinite layer means nothing, and we mend a next id that is already taken.
        const QRegularExpression unimportant(
            openMap(path).infinite ? " width=.[0-9]+. height=.[0-9]++.(?! tilew)" : " nextlayerid=.[0-9]+.");
        const QStringList expected = QString(tiledsViewOf(theirs)).remove(unimportant).split(u'\n');
        QCOMPARE_GT(expected.size(), 2);
        QCOMPARE(QString(tiledsViewOf(otherSyntaxFor(path))).remove(unimportant).split(u'\n'), expected);
    }

    void tiledReadsEveryEncoding()
    {
        REQUIRE_PROGRAM("tiled");
        m_scratch.copyIn(casePath({}), "encodings");
        for (const QString name : {"13-all-flags.tmx", "05-infinite-chunks.tmx"}) {
            Map map = openMap(m_scratch.path("encodings/" + name));
            for (const QString& encoding : allNames<Encoding>()) {
                for (const QString extension : {".tmx", ".tmj"}) {
                    setEncoding(map, fromName<Encoding>(encoding).value_or(Encoding::Csv));
                    const QString path = m_scratch.path("encodings/" + encoding + extension);
                    valueOf(formats().writeFile(map, path));
                    QVERIFY2(openMap(path).layers.front().tiles == map.layers.front().tiles,
                             qPrintable(path));
                    Map seen = valueOf(parseMap(tiledsViewOf(path), path + ".tmx")).map;
                    QVERIFY2(seen.layers.front().tiles == map.layers.front().tiles, qPrintable(path));
                }
            }
        }
    }

    void newJsonIsLaidOutAsTiledDoes()
    {
        REQUIRE_SHARED();
        const QString path = sharedPath("maps/pytiled_parser/layer_tests/infinite_map/map.json");
        Map map = openMap(path);
        map.source = nullptr;
        // That file is from Tiled 1.9, which wrote the class of an object under another key.
        map.layers.resize(1);
        const QByteArray written = bytesOf(map, path);
        const qsizetype firstLayerEnd = written.indexOf("}],\n \"nextlayerid\"");
        QCOMPARE_GT(firstLayerEnd, 500);
        QCOMPARE(written.left(firstLayerEnd), contentsOf(path).left(firstLayerEnd));
    }

    void tilesetsAndTemplatesHaveJsonTwins()
    {
        for (const auto& [name, twin] : {std::pair{"t.tsx", "t.tsj"}, std::pair{"coin.tx", "coin.tj"}}) {
            Content original = valueOf(formats().read(valueOf(readFile(casePath(name)))));
            const Content json = valueOf(formats().read({casePath(twin), bytesOf(original, casePath(twin))}));
            QCOMPARE(bytesOf(json, casePath(name)).simplified().replace("> <", "><"),
                     contentsOf(casePath(name)).simplified().replace("> <", "><"));
        }
    }

    void namesWhatTheOtherSyntaxCannotHold()
    {
        Problems losses;
        const QJsonObject json =
            QJsonDocument::fromJson(bytesOf(openMap(casePath("03-unknown-data.tmx")), "out.tmj", &losses))
                .object();
        QCOMPARE(json["owner"], "sam");
        QCOMPARE(textOf(losses), "out.tmj: this format cannot keep comments (line 4 of 03-unknown-data.tmx)\n"
                                 "out.tmj: this format cannot keep the element <studio>");
        VERIFY_CONTAINS(bytesOf(openMap(casePath("03-unknown-data.tmj")), "out.tmx", &losses),
                        "zone=\"north\"");
        VERIFY_CONTAINS(textOf(losses), "the key \"studio\"");

        Map map = mapFrom({"1"});
        map.properties = {{"body", "class", {}, "Body", {{"glow", "color", "#ff000000"}}}};
        bytesOf(map, "out.tmj", &losses);
        VERIFY_CONTAINS(textOf(losses), "the type \"color\" of the member \"glow\" in \"body\"");
    }

    void aStrayAttributeNeverTakesTheKeyOfAPart()
    {
        const QByteArray xml =
            R"(<map orientation="orthogonal" width="1" height="1" tilewidth="8" tileheight="8">)"
            R"(<layer width="1" height="1"><data encoding="csv">0</data></layer>)"
            R"(<objectgroup><object id="1"/></objectgroup></map>)";
        for (const auto& [tag, key] :
             std::vector<std::pair<QByteArray, QByteArray>>{{"map", "editorsettings"},
                                                            {"layer", "encoding"},
                                                            {"object", "polygon"},
                                                            {"object", "text"}}) {
            const QByteArray stray =
                QByteArray(xml).replace('<' + tag + ' ', '<' + tag + ' ' + key + "=\"x\" ");
            Problems losses;
            const QByteArray json = bytesOf(valueOf(parseMap(stray, "in.tmx")).map, "out.tmj", &losses);
            QCOMPARE(json, bytesOf(valueOf(parseMap(xml, "in.tmx")).map, "out.tmj"));
            QCOMPARE(textOf(losses), "out.tmj: this format cannot keep \"" + key + "\" of <" + tag + '>');
        }
    }

    void csvMatchesTiledsExport()
    {
        REQUIRE_PROGRAM("tiled");
        Map map = mapFrom({"12.", ".48"});
        map.layers.front().tiles.set({0, 1}, 3 | flipHorizontal);
        valueOf(formats().writeFile(map, m_scratch.path("plain.tmx")));
        QCOMPARE(
            run("tiled", {"--export-map", "csv", m_scratch.path("plain.tmx"), m_scratch.path("tiled.csv")})
                .exitCode,
            0);
        QCOMPARE(bytesOf(map, "ours.csv"), contentsOf(m_scratch.path("tiled.csv")));
    }

    void importsMovingAiGrids()
    {
        const Map map =
            valueOf(parseMap("\xEF\xBB\xBFtype octile\r\nheight 2\r\nwidth 4\r\nmap\r\n.@TG\r\nSWO.\r\n",
                             "grid.MAP"))
                .map;
        QCOMPARE(rowsOf(map), QStringList({"1341", "2531"}));
        QVERIFY(findProperty(findTile(map.tilesets, 3).tile()->properties, "blocks_move"));
        QVERIFY(!findProperty(findTile(map.tilesets, 1).tile()->properties, "blocks_move"));
        QCOMPARE(valueOf(parseMap(bytesOf(map, "grid.tmx"), "grid.tmx")).map.tilesets.first().sheetSize,
                 QSize(40, 8));
    }

private:
    Scratch m_scratch;
};

TILEWRIGHT_TEST(ConversionTest)

} // namespace tw::test

#include "ConversionTest.moc"
