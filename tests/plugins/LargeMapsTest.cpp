#include "core/editing/edits/LayerEdits.h"
#include "core/editing/edits/ObjectEdits.h"
#include "tests/support/Maps.h"
#include "tests/support/Test.h"

namespace tw::test {
namespace {

/// Spelled as no editor would, so that whatever is written anew shows.
QByteArray manyObjects()
{
    QByteArray text = "<map orientation='orthogonal' width='9' height='9' tilewidth='8' "
                      "tileheight='8'>\n<objectgroup id='1'>";
    for (int id = 1; id <= 3000; ++id) {
        text += compose("\n\t<object id='%1'  x='%1.0' y='1'", id).toUtf8();
        if (id % 3 == 0)
            text += " template='t.tx'/>";
        else if (id % 3 == 1)
            text += "><properties><property name='f' type='file' value='f.png'/></properties></object>";
        else
            text += " name='a/>b'/>";
        text += id % 700 == 0 ? "<!-- </object> -->"
                : id == 2900  ? "\n</objectgroup><objectgroup id='2'>"
                              : "";
    }
    return text + "\n</objectgroup>\n</map>";
}

Map mapOf(const QByteArray& bytes, const QString& path, Objects objects = Objects::Unpacked)
{
    return std::get<Map>(valueOf(formats().read({path, bytes}, {}, objects)));
}

void editManyObjects(Map& map, Dice& dice)
{
    QList<ObjectId> ids;
    const int step = dice.between(1, 400);
    for (ObjectId id = dice.between(1, 3000), left = dice.between(1, 600); left > 0; --left, id += step)
        ids.append(id);
    switch (dice.between(0, 4)) {
    case 0: moveObjects(map, ids, {0.5, 3}); break;
    case 1: removeObjects(map, ids); break;
    case 2: duplicateObjects(map, ids, {1, 1}); break;
    case 3: moveObjectsToLayer(map, ids, dice.between(1, 2)); break;
    default: raiseObjects(map, ids, dice.oneIn(2), dice.oneIn(2));
    }
}

} // namespace

class LargeMapsTest : public QObject {
    Q_OBJECT

private slots:
    void manyObjectsComeBackAsTheyWereEdited_data()
    {
        QTest::addColumn<QString>("path");
        QTest::addColumn<bool>("isPacked");
        for (const char* path : {"/a/m.tmx", "/a/m.tmj"})
            for (const bool isPacked : {false, true})
                QTest::addRow("%s %d", path, static_cast<int>(isPacked)) << QString(path) << isPacked;
    }

    void manyObjectsComeBackAsTheyWereEdited()
    {
        QFETCH(const QString, path);
        QFETCH(const bool, isPacked);
        const QByteArray text =
            path.endsWith("tmx") ? manyObjects() : bytesOf(mapOf(manyObjects(), "/a/m.tmx"), path);
        Dice dice(8);
        for (int round = 0; round < 6; ++round) {
            Map map = mapOf(text, path, isPacked ? Objects::Packed : Objects::Unpacked);
            QVERIFY(bytesOf(map, path) == text);
            for (int steps = dice.between(1, 5); steps > 0; --steps)
                editManyObjects(map, dice);
            const QString target = round % 2 == 0 ? path : "/b" + path;
            const QByteArray saved = bytesOf(map, target);
            QVERIFY(meaningOf(mapOf(saved, target)) == meaningOf(map));
            QCOMPARE(saved.count("<!--"), text.count("<!--"));
        }
    }

    void onlyPathsChangeInAnotherFolder()
    {
        // Each @ is the start of a path.
        const QByteArray text =
            R"(<map orientation="orthogonal" width="9" height="9" tilewidth="8" tileheight="8">
<objectgroup id="1">
<object id="1" template="@templates/a.tx" x="1.0"/>
<object id="2" name="template" x="1.0"/>
<object id="3" name=' template="t.tx" '/>
<object id="4" name="a template=" x="1"/>
<object id="5" template='@t.tx'/>
<object id="6" template = "@t.tx"/>
<object id="7" template="@a&amp;b.tx"/>
<object id="8" template="@é.tx"><properties><property name="a" value="t.tx"/></properties></object>
<object id="9" template="@t.tx"><properties><property name="a" type="file" value="@f.png"/></properties></object>
<object id="10"><properties><property name="a" type="&#102;ile" value="@f.png"/></properties></object>
<object id="11"><properties><property name="a" template="t.tx"/></properties></object>
<object id="12" name="a>b" template="@t.tx"/>
<object id="13"><polygon points="0,0 1.0,1 2,0"/></object>
</objectgroup>
</map>)";
        for (const Objects objects : {Objects::Packed, Objects::Unpacked}) {
            const Map map = mapOf(QByteArray(text).replace('@', ""), "/r/a&b/m.tmx", objects);
            QCOMPARE(bytesOf(map, "/r/m.tmx"), QByteArray(text).replace('@', "a&amp;b/"));
        }
    }

    void oneEditAmongManyObjectsChangesOnlyItsBytes()
    {
        Map map = mapOf(manyObjects(), "/a/m.tmx", Objects::Packed);
        map.object(2500)->position.rx() = 7;
        removeObjects(map, {1001});
        const QByteArray expected = manyObjects()
                                        .replace("id='2500'  x='2500.0'", "id='2500'  x='7'")
                                        .replace("\n\t<object id='1001'  x='1001.0' y='1' name='a/>b'/>", "");
        QVERIFY(bytesOf(map, "/a/m.tmx") == expected);
    }

    void aFaultAmongManyObjectsIsFoundOnItsLine_data()
    {
        QTest::addColumn<QByteArray>("wrong");
        QTest::addColumn<QString>("cause");
        QTest::newRow("a value") << QByteArray("x='far'/><object ") << "must be a number";
        QTest::newRow("a tag") << QByteArray("x='1'><a></b></object><object ") << "does not match";
        QTest::newRow("a conflict") << QByteArray("x='1'>\n<<<<<<< ours</object><object ")
                                    << "merge conflict";
    }

    void aFaultAmongManyObjectsIsFoundOnItsLine()
    {
        QFETCH(const QByteArray, wrong);
        QFETCH(const QString, cause);
        // The first of two, whichever thread comes to its own sooner.
        const QByteArray text = manyObjects().replace("x='1202.0'", wrong).replace("x='2702.0'", wrong);
        const Result<Content> read = formats().read({"/a/m.tmx", text}, {}, Objects::Packed);
        VERIFY_CONTAINS(problemOf(read), cause);
        QCOMPARE(read.problem().line, 1 + text.left(text.indexOf(wrong) + wrong.size()).count('\n'));
    }

    void aLayerThatIsReadInBandsHasEveryCell()
    {
        constexpr int side = 900;
        const auto gidAt = [](int i) { return i % 11 == 0 ? 0 : static_cast<Gid>(i) * 7919 % 1500; };
        QByteArray cells;
        for (int i = 0; i < side * side; ++i)
            cells += (i == 0             ? ""
                      : i % 100'000 == 0 ? ",<!-- 1,2,3 -->\n"
                                         : ",") +
                     QByteArray::number(gidAt(i));
        const QByteArray text = "<map orientation='orthogonal' width='900' height='900' tilewidth='8' "
                                "tileheight='8'><layer name='a'><data encoding='csv'>" +
                                cells + "</data></layer></map>";
        Map map = mapOf(text, "/m.tmx");
        for (int i = 0; i < side * side; i += 13)
            QCOMPARE(map.layers.front().tiles.at({i % side, i / side}), gidAt(i));

        map.layers.front().tiles.set({5, 800}, 99'999);
        QVERIFY(mapOf(bytesOf(map, "/m.tmx"), "/m.tmx").layers.front().tiles == map.layers.front().tiles);
        for (const Encoding encoding : {Encoding::Zlib, Encoding::Gzip}) {
            setEncoding(map, encoding);
            QVERIFY(mapOf(bytesOf(map, "/m.tmx"), "/m.tmx").layers.front().tiles == map.layers.front().tiles);
        }
        VERIFY_CONTAINS(
            problemOf(formats().read({"/m.tmx", QByteArray(text).replace("</data>", ",1</data>")})),
            "has 810001 cells");
        VERIFY_CONTAINS(problemOf(formats().read(
                            {"/m.tmx", QByteArray(text).replace(cells, cells.left(cells.lastIndexOf(',')))})),
                        "has 809999 cells");
    }
};

TILEWRIGHT_TEST(LargeMapsTest)

} // namespace tw::test

#include "LargeMapsTest.moc"
