#include "core/playtest/Acting.h"

#include "core/art/Invaders.h"
#include "core/map/Names.h"
#include "core/playtest/Screen.h"
#include "tests/support/Grids.h"

namespace tw::test {
namespace {

TilesetRef tilesetOfHero(Facings facings)
{
    sprite::Recipe recipe;
    const Tileset tileset =
        valueOf(tilesetFrom("s", {actorArtwork(sprite::Cast::Hero, recipe, sprite::Genome::of(1),
                                               facingsOf(facings), "hero-1")}));
    return {100, {}, std::make_shared<Tileset>(tileset), tileset.picture.size};
}

/// Plays, and tells the changes of pose and the deeds in words.
class Watcher {
public:
    explicit Watcher(const Map& map)
        : playtest(valueOf(Staged::of(map, pictures, formats().locations())), {.hasCompanion = false})
    {
    }

    QString watch(game::Buttons buttons, int ticks, int entity = 1)
    {
        QStringList words;
        for (int tick = 0; tick < ticks && playtest.goesOn(); ++tick) {
            playtest.step(buttons);
            for (const Deed deed : acting.follow(playtest.gameState()))
                words.append(QString(nameOf(deed)) + u'!');
            const auto part = acting.parts().find(entity);
            const QString now = part == acting.parts().end()
                                    ? "gone"
                                    : compose("%1-%2", QString(nameOf(part->second.act.pose)),
                                              QString(nameOf(part->second.act.facing)));
            if (std::exchange(m_last, now) != now)
                words.append(now);
        }
        return words.join(u' ');
    }

    PictureCache pictures{formats().locations()};
    Playtest playtest;
    Acting acting;

private:
    QString m_last;
};

} // namespace

class ActingTest : public QObject {
    Q_OBJECT

private slots:

    void aHeroWalksJumpsAndShoots()
    {
        Map map = walledMap({"........", "........", "........", "........", "........", "11111111"});
        map.properties = {{"view", "string", "side"}};
        addMarker(map, "start", {4, 4});
        Watcher watcher(map);
        QCOMPARE(watcher.watch(0, 10), "idle-right");
        QCOMPARE(watcher.watch(game::Left, 10), "walk-left");
        QCOMPARE(watcher.watch(0, 20), "idle-left");
        QCOMPARE(watcher.watch(game::Jump, 2), "jump! jump-left");
        QVERIFY(watcher.watch(0, 90).endsWith("idle-left"));
        QCOMPARE(watcher.watch(game::Fire, 1), "shoot! attack-left");
        QCOMPARE(watcher.watch(0, 30), "idle-left");
    }

    void anEnemyIsSeenToBeHurtAndToFall()
    {
        Map map = walledMap({"......"});
        addMarker(map, "start", {0, 0});
        addMarker(map, "enemy", {4, 0},
                  {{"health", "int", "2"}, {"speed", "int", "0"}, {"weapon", "string", "none"}});
        Watcher watcher(map);
        QString words = watcher.watch(game::Fire, 120, 2);
        QCOMPARE(words.remove("shoot! ").remove(" shoot!").remove("-left").remove("-right"),
                 "idle hurt idle defeat! death gone");
    }

    void aSpriteThatLacksAFacingIsMirrored()
    {
        using sprite::Pose;
        const TilesetRef side = tilesetOfHero(Facings::Side);
        const TilesetRef four = tilesetOfHero(Facings::Four);
        const auto shown = [](const TilesetRef& ref, const Act& act, int time) {
            const PoseTiles::Shown frame = PoseTiles({&ref, 5}).at(act, time);
            return frame.isMirrored ? -frame.tile : frame.tile;
        };
        QCOMPARE(shown(side, {Pose::Walk, sprite::Facing::Right}, 150), 3);
        QCOMPARE(shown(side, {Pose::Walk, sprite::Facing::Up, true}, 750), -3);
        QCOMPARE(shown(four, {Pose::Walk, sprite::Facing::Left, true}, 150), 19 + 3);
        QCOMPARE(shown(four, {Pose::Death, sprite::Facing::Up}, 5000), 3 * 19 + 17);
        QVERIFY(PoseTiles({&mapFrom({"1"}).tilesets.first(), 0}).isEmpty());
    }

    void theScreenShowsThePoseStandingOnTheFloor()
    {
        Map map = walledMap({"........", "........", "........", "11111111"});
        map.properties = {{"view", "string", "side"}, {"sight_radius", "int", "0"}};
        map.tilesets.append(tilesetOfHero(Facings::Side));
        MapObject& hero = *map.object(addMarker(map, "", {4, 1}));
        hero.shape = Shape::Rectangle;
        hero.gid = 100;
        Watcher watcher(map);
        watcher.watch(0, 60);
        watcher.watch(game::Left, 10);
        watcher.watch(0, 20);
        Screen screen(watcher.pictures);
        screen.follow(watcher.playtest, {200, 150});
        screen.show(watcher.playtest);
        const TileArt idle = TileArt::of(findTile(map.tilesets, 100), watcher.pictures);
        const QPoint feet(watcher.playtest.gameState().player().at.x * map.tileSize.width() / game::one,
                          3 * map.tileSize.height());
        const QImage seen = screen.compositor().frame().copy(
            {feet - QPoint(8, 16) - screen.camera().topLeft(), QSize(16, 16)});
        for (int i = 0; i < 256; ++i)
            if (const QRgb color = idle.image.pixel(15 - i % 16, i / 16); qAlpha(color) > 0)
                QCOMPARE(seen.pixel(i % 16, i / 16), color);
    }
};

TILEWRIGHT_TEST(ActingTest)

} // namespace tw::test

#include "ActingTest.moc"
