#include "core/analysis/atlas/Atlas.h"

#include "core/analysis/atlas/AtlasLayout.h"
#include "tests/support/Games.h"

#include <QXmlStreamReader>

#include <set>

namespace tw::test {

class AtlasTest : public QObject {
    Q_OBJECT

private slots:
    void twoHundredJoinedMapsLieNearEachOther()
    {
        std::vector<MapJoin> joins;
        Dice dice(1);
        for (int map = 1; map < 200; ++map)
            joins.push_back({dice.between(std::max(0, map - 6), map - 1) * 77 % 200, map * 77 % 200});
        const std::vector<Cell> places = layOutMaps(210, joins);
        QCOMPARE(std::set(places.begin(), places.end()).size(), 210U);
        double length = 0;
        for (const MapJoin& join : joins)
            length +=
                std::hypot(places[join.from].x - places[join.to].x, places[join.from].y - places[join.to].y);
        QVERIFY2(length / 199 < 1.6, qPrintable(toText(length / 199)));
    }

    void whatIsBrokenOrCutOffIsMarkedAndNamesStayText()
    {
        const Scratch scratch;
        DrawnGame game(scratch);
        game.draw("a", {".."});
        game.draw("b&amp;", {".."});
        const QString hostile = "</title><script>alert(1)</script>";
        addThing(game.map("a"), "warp", {0, 0, 1, 1}, {{"to", "string", hostile}}, hostile);
        const Atlas atlas = Atlas::of(game.check("'start': 'a'"));
        QVERIFY(atlas.boxes[0].isStart && !atlas.boxes[0].isCutOff && atlas.boxes[1].isCutOff &&
                atlas.arrows.first().isBroken);
        for (const char* name : {"atlas.html", "atlas.png"})
            QCOMPARE(
                cli({"game", "atlas", scratch.path("game/game.twgame"), "-o", scratch.path(name)}).exitCode,
                0);
        QVERIFY(QImage(scratch.path("atlas.png")).width() >= atlas.size.width());
        QString texts;
        QXmlStreamReader page(contentsOf(scratch.path("atlas.html")));
        while (!page.atEnd()) {
            page.readNext();
            texts += page.text();
            const QStringView link = page.attributes().value("href");
            QVERIFY(page.name() != u"script" &&
                    (link.isEmpty() || link.startsWith(u'#') || link.startsWith(u"data:")));
        }
        QVERIFY(!page.hasError() && texts.contains(hostile) && texts.contains("b&amp;"));
    }
};

TILEWRIGHT_TEST(AtlasTest)

} // namespace tw::test

#include "AtlasTest.moc"
