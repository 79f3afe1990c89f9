#include "core/art/generators/Actor.h"

#include "core/art/Invaders.h"
#include "core/art/MapPalette.h"
#include "core/art/Pins.h"
#include "tests/support/Maps.h"

#include <QCryptographicHash>

#include <set>

namespace tw::test {
namespace {

using namespace sprite;

CellRect boundsOf(const Pixels& pixels)
{
    CellRect box;
    pixels.forEachCell([&](Cell cell) { box = pixels.at(cell) != 0 ? box.united(CellRect::of(cell)) : box; });
    return box;
}

Recipe recipeOfSize(int size)
{
    Recipe recipe;
    recipe.size = size;
    return recipe;
}

} // namespace

class ActorTest : public QObject {
    Q_OBJECT

private slots:

    void posesAndFacingsDifferAndKeepToThePalette()
    {
        Dice dice(3);
        for (int seed = 0; seed < 60; ++seed) {
            Recipe recipe = recipeOfSize(dice.oneOf(std::array{24, 32, 33, 48}));
            recipe.palette = dice.oneOf(builtInPalettes()).colors;
            const Actor actor(static_cast<Cast>(seed % 3), recipe, Genome::of(seed));
            std::set<Color> allowed(recipe.palette.begin(), recipe.palette.end());
            allowed.insert(0);
            std::set<std::vector<Color>> seen;
            for (const Facing facing : {Facing::Down, Facing::Left, Facing::Right, Facing::Up}) {
                for (const Pose pose : {Pose::Idle, Pose::Walk, Pose::Attack, Pose::Hurt, Pose::Death}) {
                    const std::vector<Pixels> frames = actor.draw(pose, facing);
                    QVERIFY(frames.front() != frames.back());
                    std::vector<Color> all;
                    for (const Pixels& frame : frames) {
                        QVERIFY(!boundsOf(frame).isEmpty() &&
                                frame.size == (CellSize{recipe.size, recipe.size}));
                        all.insert(all.end(), frame.values.begin(), frame.values.end());
                    }
                    QVERIFY(std::ranges::all_of(all, [&](Color color) { return allowed.contains(color); }));
                    QVERIFY(seen.insert(all).second);
                }
            }
        }
    }

    void aHeroStandsStepsAndLiesOnTheGround()
    {
        for (int seed = 0; seed < 30; ++seed) {
            const Actor hero(Cast::Hero, recipeOfSize(32), Genome::of(seed));
            const CellRect standing = boundsOf(hero.draw(Pose::Idle, Facing::Right).front());
            const CellRect lying = boundsOf(hero.draw(Pose::Death, Facing::Right).back());
            QVERIFY(standing.bottom() == 32 && lying.bottom() == 32);
            QVERIFY(standing.height > standing.width && lying.width > lying.height);
            const auto stanceOf = [](const Pixels& frame) {
                return std::ranges::count_if(std::span(frame.values).last(32),
                                             [](Color color) { return color != 0; });
            };
            const std::vector<Pixels> walk = hero.draw(Pose::Walk, Facing::Right);
            QVERIFY(stanceOf(walk[0]) > stanceOf(walk[2]));
        }
    }

    void lootHasManyShapes()
    {
        std::set<std::vector<bool>> outlines;
        for (int seed = 0; seed < 100; ++seed) {
            std::vector<bool> outline;
            const std::vector<Pixels> frames =
                Actor(Cast::Loot, recipeOfSize(32), Genome::of(seed)).draw({}, {});
            for (const Color color : frames.front().values)
                outline.push_back(color != 0);
            outlines.insert(outline);
        }
        QVERIFY(outlines.size() >= 30);
    }

    /// Users' build scripts count on it.
    void aSeedKeepsItsPixels()
    {
        QCryptographicHash hash(QCryptographicHash::Sha1);
        for (int seed = 0; seed < 80; ++seed)
            for (const QImage& frame : actorArtwork(static_cast<Cast>(seed % 4), recipeOfSize(32),
                                                    Genome::of(seed), facingsOf(Facings::Four), {})
                                           .frames)
                hash.addData(QByteArrayView(frame.constBits(), frame.sizeInBytes()));
        QCOMPARE(hash.result().toHex().left(12), "f5ee598bcb59");
    }

    void aMapGivesTheColoursOfItsPlacedTiles()
    {
        PictureCache pictures(formats().locations());
        Map map = mapFrom({"2."});
        QImage sheet(map.tileSize.width() * 2, map.tileSize.height(), QImage::Format_ARGB32);
        sheet.fill(0xFFFF0000);
        for (int i = 0; i < map.tileSize.width() * map.tileSize.height(); ++i)
            sheet.setPixel(map.tileSize.width() + i % map.tileSize.width(), i / map.tileSize.width(),
                           i == 0  ? 0xFF101010
                           : i < 3 ? 0xFFF0F0F0
                                   : 0xFF208040);
        pictures.setDraft(map.tilesets.first().tileset->picture.path, sheet, sheet.rect());
        QCOMPARE(valueOf(paletteOf(map, pictures)), (Palette{0xFF208040, 0xFFF0F0F0, 0xFF101010}));
        map.layers[0].tiles = {};
        QCOMPARE(valueOf(paletteOf(map, pictures)).front(), 0xFFFF0000);
        VERIFY_CONTAINS(problemOf(paletteOf(Map(), pictures)), "no opaque pixels");
    }

    void aPinKeepsItsPosesAndOneOfVersionOneStillOpens()
    {
        const Scratch scratch;
        const Artwork hero =
            actorArtwork(Cast::Hero, recipeOfSize(16), Genome::of(1), facingsOf(Facings::Side), "hero-1");
        scratch.write("2.json", bytesOfPin({hero}));
        scratch.write("1.json", contentsOf(projectPath("tests/data/stored/1-pin.json")));
        scratch.write("3.json", bytesOfPin({hero}).replace("\"count\": 6", "\"count\": 60"));
        Problems problems;
        const QList<Pin> pins = readPins(scratch.path(), problems);
        QCOMPARE(pins.size(), 2);
        QVERIFY(pins[0].artwork.name == "creature-1" && pins[0].artwork.frames.size() == 2 &&
                pins[0].genome == Genome::of(1));
        QVERIFY(pins[1].artwork.clips == hero.clips && pins[1].artwork.frames == hero.frames);
        VERIFY_CONTAINS(problems.value(0).text(), "\"walk-right\" lies outside");
    }
};

TILEWRIGHT_TEST(ActorTest)

} // namespace tw::test

#include "ActorTest.moc"
