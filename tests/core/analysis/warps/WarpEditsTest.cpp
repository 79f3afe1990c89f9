#include "core/analysis/warps/WarpEdits.h"

#include "core/analysis/warps/MapRename.h"
#include "tests/support/Games.h"

namespace tw::test {

class WarpEditsTest : public QObject {
    Q_OBJECT

private slots:
    void aLandingIsRewrittenAsItWasSpelled()
    {
        PictureCache pictures(formats().locations());
        const auto moved = [&](const QString& has, const Properties& properties) {
            Map map = withRules(mapFrom({".."}),
                                compose("'rules': [{'class': 'door', 'has': %1, 'is': 'warp'}]", has));
            const ObjectId id = addThing(map, "door", {0, 0, 1, 1}, properties);
            const Status status = moveLanding(map, MapRoles::of(map, pictures).roles.first(), map, {10, 3});
            QStringList values;
            for (const Property& property : map.object(id)->properties)
                values.append(property.value);
            return status ? values.join(u'|') : status.problem().cause;
        };
        QCOMPARE(moved("{'act*': 'go {map},{x},{y}*'}", {{"act1", "string", "go cave9.tmx, 9,19,0.3"}}),
                 "go cave9.tmx, 10,3,0.3");
        QCOMPARE(moved("{'x': '{px}', 'y': '{py}'}", {{"x", "int", "20"}, {"y", "int", "8"}}), "164|56");
        VERIFY_CONTAINS(moved("{'to': '{anchor}'}", {{"to", "string", "hall"}}), "lands at an entrance");
    }

    void renamingAMapRewritesOnlyTheWarpsToIt()
    {
        const Scratch scratch;
        DrawnGame game(scratch);
        game.draw("a", {".."});
        game.draw("cave", {".."});
        game.draw("cave2", {".."});
        game.warp("a", {0, 0}, "Cave,1,0");
        game.warp("a", {1, 0}, "cave2,1,0");
        game.warp("cave", {0, 0}, "cave,1,0");
        const GameCheck check = game.check("'start': 'cave,1,0'");
        const QByteArray before = contentsOf(scratch.path("game/a.tmx"));
        Progress progress;
        const auto plan = [&](const QString& name) {
            return MapRename::plan(formats(), &check.graph, scratch.path("game/cave.tmx"), scratch.path(name),
                                   progress);
        };
        VERIFY_CONTAINS(problemOf(plan("game/cave2.tmx")), "is there already");
        QVERIFY(!valueOf(plan("no folder/den.tmx")).apply(true));
        QCOMPARE(contentsOf(scratch.path("game/a.tmx")), before);
        const MapRename rename = valueOf(plan("game/den.tmx"));
        QCOMPARE(rename.warpCount, 2);
        QCOMPARE(rename.start, "den,1,0");
        valueOf(rename.apply(true));
        QCOMPARE(contentsOf(scratch.path("game/a.tmx")), QByteArray(before).replace("Cave,", "den,"));
        VERIFY_CONTAINS(contentsOf(scratch.path("game/den.tmx")), "den,1,0");
        QVERIFY(!QFile::exists(scratch.path("game/cave.tmx")));
    }
};

TILEWRIGHT_TEST(WarpEditsTest)

} // namespace tw::test

#include "WarpEditsTest.moc"
