#include "core/render/MapPicture.h"
#include "tests/support/Maps.h"

#include <QStringEncoder>

namespace tw::test {
namespace {

QByteArray tmx(const QByteArray& inside, const QByteArray& size = R"(width="2" height="2")")
{
    return "<map orientation=\"orthogonal\" " + size + " tilewidth=\"8\" tileheight=\"8\">\n" + inside +
           "\n</map>\n";
}

QByteArray layer(const QByteArray& attributes, const QByteArray& data)
{
    return tmx("<layer name=\"Ground\">\n<data " + attributes + ">" + data + "</data></layer>");
}

QByteArray tmj(const QByteArray& layers)
{
    return "{\"type\":\"map\",\"orientation\":\"orthogonal\",\"width\":2,\"height\":2,\"tilewidth\":8,"
           "\"tileheight\":8,\n\"layers\":[" +
           layers + "]}";
}

} // namespace

class DamagedFilesTest : public QObject {
    Q_OBJECT

private slots:
    void damageIsNamedWithItsLine_data()
    {
        QTest::addColumn<QByteArray>("bytes");
        QTest::addColumn<QString>("message");
        const auto row = [](const char* name, const QByteArray& bytes, const char* message) {
            QTest::newRow(name) << bytes << QString(message);
        };
        const QByteArray csv = "encoding=\"csv\"";
        const QByteArray zlib = R"(encoding="base64" compression="zlib")";
        row("empty", "", "bad: the file is empty");
        row("not a map", "hello", "bad: is not a map in a known format");
        row("other XML", "<svg/>", "bad:1: this is not a Tiled map");
        row("too few cells", layer(csv, "1,2,3"),
            "bad:3: layer \"Ground\" has 3 cells, but its size is 2 x 2");
        row("too many cells", layer(csv, "1,2,3,4,5"), "has 5 cells");
        row("a word among cells", layer(csv, "\n1,2,\nx,4"), "bad:5: \"x\" is not a tile id");
        row("a gid too large", layer(csv, "1,2,3,4294967296"), "\"4294967296\" is not a tile id");
        row("half a gid", layer({}, "<tile gid=\"1.5\"/>"), "\"1.5\" is not a tile id");
        row("bad base64", layer("encoding=\"base64\"", "AQ?A"),
            "bad:3: the base64 data of layer \"Ground\" is damaged");
        row("base64 of open references", layer("encoding=\"base64\"", QByteArray("&#").repeated(1 << 22)),
            "the base64 data of layer \"Ground\" is damaged");
        row("bad zlib", layer(zlib, "AQAAAA=="), "the zlib data of layer \"Ground\" is damaged");
        row("a bomb", layer(zlib, qCompress(QByteArray(1 << 24, 0)).mid(4).toBase64()),
            "has more than 4 cells");
        row("unknown compression", layer(R"(encoding="base64" compression="lzma")", ""),
            "\"lzma\" is not a known compression");
        row("cut XML", tmx("<layer>").chopped(8), "bad:2: the file ends before");
        row("crossed tags", tmx("<layer>\n</group>\n"), "bad:3: this end tag does not match");
        row("a conflict", tmx("<<<<<<< HEAD\n"), "bad:2: a merge conflict");
        row("a comma", tmx("<objectgroup>\n<object x=\"1,5\"/></objectgroup>"),
            "bad:3: \"x\" of the object is \"1,5\", but must be a number");
        row("not UTF-8", tmx("<group name=\"Gr\xF6\xDF\"/>"), "bad:2: this text is not UTF-8");
        row("no size", tmx("", ""), "bad:1: the map has no \"width\"");
        row("a huge map", tmx("", R"(width="2000000000" height="2000000000")"), "past the limit");
        row("deep groups",
            tmx(QByteArray("<group>").repeated(200000) + QByteArray("</group>").repeated(200000)),
            "nesting is past the limit");
        row("entities", "<!DOCTYPE map [<!ENTITY a \"aa\">]>" + tmx("&a;"), "entities are not allowed");
        row("cut JSON", tmj("{\"type\":\"tilelayer\",\n\"data\":[1,2").chopped(2),
            "bad:3: the file ends too early");
        row("a stray comma", tmj("{},"), "bad:2: this is not valid JSON: expected a value");
        row("JSON cells", tmj("{\"type\":\"tilelayer\",\"name\":\"G\",\n\"data\":[1,2,null,4]}"),
            "bad:3: \"null\" is not a tile id");
        row("a layer of no kind", tmj("{}"), "is not a known type of layer");
        row("deep JSON", tmj(QByteArray(200000, '[')), "nesting is past the limit");
        row("a short row", "type octile\nheight 2\nwidth 3\nmap\n...\n..\n",
            "bad:6: this row has 2 cells, but the map is 3 wide");
        row("unknown terrain", "type octile\nheight 1\nwidth 2\nmap\n.?\n", "bad:5: \"?\" in column 2");
    }

    void damageIsNamedWithItsLine()
    {
        QFETCH(const QByteArray, bytes);
        QFETCH(const QString, message);
        VERIFY_CONTAINS(problemOf(parseMap(bytes, "bad")), message);
    }

    void aLayerWithManyKeysIsReadInTime()
    {
        QByteArray keys;
        for (int i = 0; i < 200'000; ++i)
            keys += "\"" + QByteArray::number(100'000 + i) + "\":[],";
        QVERIFY(parseMap(tmj('{' + keys + R"("type":"tilelayer","data":[1,2,3,4]})"), "a.tmj"));
    }

    void aFileReadsTheSameHoweverItWasSaved()
    {
        for (const QString extension : {"tmx", "tmj"}) {
            const QString path = casePath("variant." + extension.toUpper());
            Map clean = openMap(casePath("08-numbers.tmx"));
            clean.source = nullptr;
            clean.layers.front().name = "Größe";
            const QByteArray plain = bytesOf(clean, path);
            QByteArrayList variants{"\xEF\xBB\xBF" + plain, QByteArray(plain).replace("\n", "\r\n"),
                                    QByteArray(plain).replace("t.tsx", extension == "tmx"
                                                                           ? R"(..\map-cases\t.tsx)"
                                                                           : R"(..\\map-cases\\t.tsx)")};
            if (extension == "tmx") {
                variants.append(QStringEncoder(QStringEncoder::Utf16LE, QStringEncoder::Flag::WriteBom)(
                    QString(plain).replace("UTF-8", "UTF-16")));
                variants.append(QString(plain).replace("UTF-8", "ISO-8859-1").toLatin1());
            }
            for (const QByteArray& variant : variants) {
                LoadedMap loaded = valueOf(parseMap(variant, path));
                QVERIFY(loaded.problems.isEmpty());
                QCOMPARE(meaningOf(loaded.map), meaningOf(clean));
                QCOMPARE(bytesOf(loaded.map, path), variant);
                loaded.map.layers.front().name = "地図 🙂";
                QCOMPARE(valueOf(parseMap(bytesOf(loaded.map, path), path)).map.layers.front().name,
                         "地図 🙂");
            }
        }
    }

    /// Under the sanitizers (scripts/sanitize) this is also a check for crashes.
    void aMutatedFileIsRefusedOrSavedUnchanged()
    {
        const int rounds = std::max(150, qEnvironmentVariableIntValue("TILEWRIGHT_MUTATIONS"));
        const QByteArrayList pieces{"",         "-", "9999999999",    "\"",    "<", "]", "{}", "null",
                                    "<!--x-->", "0", "<properties/>", "1e300", "\\"};
        Dice dice(8);
        int opened = 0;
        for (const QString& name : QDir(casePath({})).entryList({"0*.tmx", "14*.tmx"})) {
            for (const QString& path : {casePath(name), casePath(name + ".tmj")}) {
                const QByteArray original = bytesOf(openMap(casePath(name)), path);
                for (int round = 0; round < rounds; ++round) {
                    QByteArray bytes = original;
                    const QByteArray piece =
                        dice.oneIn(2) ? dice.oneOf(pieces)
                                      : original.mid(dice.between(0, static_cast<int>(original.size())),
                                                     dice.between(1, 40));
                    bytes.replace(dice.between(0, static_cast<int>(bytes.size()) - 1), dice.between(0, 6),
                                  piece);
                    Result<LoadedMap> loaded = parseMap(bytes, path);
                    if (!loaded)
                        continue;
                    ++opened;
                    QCOMPARE(bytesOf(loaded->map, path), bytes);
                    if (loaded->map.usedArea().area() > 10000)
                        continue;
                    editRandomly(loaded->map, dice);
                    for (const QString& target : {casePath("out.tmx"), casePath("out.tmj")})
                        QVERIFY2(parseMap(bytesOf(loaded->map, target), target), bytes.constData());
                }
            }
        }
        QCOMPARE_GT(opened, rounds);
    }
};

TILEWRIGHT_TEST(DamagedFilesTest)

} // namespace tw::test

#include "DamagedFilesTest.moc"
