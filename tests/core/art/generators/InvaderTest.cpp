#include "core/art/generators/Invader.h"

#include "core/art/Invaders.h"
#include "core/art/generators/Classic.h"
#include "core/base/Random.h"
#include "tests/support/Maps.h"

#include <QSet>

#include <set>

namespace tw::test {
namespace {

using namespace sprite;

int piecesIn(Pixels pixels)
{
    const std::function<void(Cell)> flood = [&](Cell cell) {
        if (pixels.at(cell) == 0)
            return;
        pixels[cell] = 0;
        for (const Cell step : {Cell{1, 0}, Cell{-1, 0}, Cell{0, 1}, Cell{0, -1}})
            flood(cell + step);
    };
    int pieces = 0;
    pixels.forEachCell([&](Cell cell) {
        pieces += pixels.at(cell) != 0 ? 1 : 0;
        flood(cell);
    });
    return pieces;
}

bool isSymmetric(const Pixels& pixels, Symmetry symmetry)
{
    bool holds = true;
    const int last = pixels.size.width - 1;
    pixels.forEachCell([&](Cell cell) {
        const Cell image =
            symmetry == Symmetry::Rotational ? Cell{last - cell.y, cell.x} : Cell{last - cell.x, cell.y};
        holds = holds && pixels.at(cell) == pixels.at(image) &&
                (symmetry != Symmetry::FourWay || pixels.at(cell) == pixels.at({cell.x, last - cell.y}));
    });
    return holds;
}

} // namespace

class InvaderTest : public QObject {
    Q_OBJECT

private slots:
    void randomNumbersAreThoseOfSplitMix64()
    {
        Random random(0);
        QCOMPARE(random.next(), 0xE220A839U);
        QCOMPARE(random.next(), 0x6E789E6AU);
    }

    void theRegisterHasItsKnownValuesAndPeriod()
    {
        int state = 1;
        QList<int> shapes;
        do
            shapes.append(takeShape(state));
        while (state != 1);
        QCOMPARE(shapes.mid(0, 4), (QList{16385, 8193, 28673, 2049}));
        QCOMPARE(shapes.size(), 32767);
        QCOMPARE(QSet<int>(shapes.begin(), shapes.end()).size(), 32767);
        QVERIFY(!shapes.contains(0));
    }

    void everySeedComesBackFromItsPicture()
    {
        int whole = 0;
        for (int seed = 1; seed <= lastClassicSeed; ++seed) {
            QCOMPARE(classicSeedOf(classicInvader(seed)), seed);
            whole += piecesIn(classicInvader(seed)) == 1 ? 1 : 0;
        }
        QCOMPARE(whole, 5451);
        QCOMPARE(classicSeedOf(Pixels({5, 5}, colorOfSeed(1))), std::nullopt);
    }

    void everySpriteIsOneSymmetricPieceInItsPalette()
    {
        Dice dice(6);
        for (int seed = 0; seed < 600; ++seed) {
            Recipe recipe{.body = static_cast<Body>(seed % 4),
                          .mask = {},
                          .size = dice.oneIn(4) ? dice.between(5, 64) : dice.between(5, 20),
                          .symmetry = static_cast<Symmetry>(seed % 3),
                          .palette = dice.oneOf(builtInPalettes()).colors,
                          .frames = dice.between(1, 4),
                          .hasOutline = dice.oneIn(2)};
            if (dice.oneIn(5))
                std::ranges::generate(
                    recipe.mask.emplace(CellSize{dice.between(1, 9), dice.between(1, 9)}).values,
                    [&] { return static_cast<Part>(dice.oneIn(2) ? 0 : dice.between(0, 5)); });
            for (const Pixels& frame : drawInvader(recipe, Genome::of(seed))) {
                QCOMPARE(frame.size.width, recipe.size);
                QCOMPARE(piecesIn(frame), 1);
                QVERIFY(isSymmetric(frame, recipe.symmetry));
                QVERIFY(std::ranges::all_of(frame.values, [&](Color color) {
                    return color == 0 || std::ranges::count(recipe.palette, color) > 0;
                }));
            }
        }
    }

    void framesAndSeedsDiffer()
    {
        for (int body = 0; body < 4; ++body) {
            std::set<std::vector<Color>> seen;
            for (int seed = 0; seed < 100; ++seed) {
                const std::vector<Pixels> frames =
                    drawInvader({.body = static_cast<Body>(body), .mask = {}}, Genome::of(seed));
                QVERIFY(frames[0] != frames[1]);
                seen.insert(frames[0].values);
            }
            QCOMPARE(seen.size(), 100U);
        }
    }

    void childrenTakeAfterTheirParents()
    {
        const Genome mother = Genome::of(1);
        const Genome father = Genome::of(2);
        const auto shared = [](const Genome& a, const Genome& b) {
            return std::inner_product(a.genes.begin(), a.genes.end(), b.genes.begin(), 0, std::plus(),
                                      std::equal_to());
        };
        for (int seed = 0; seed < 200; ++seed) {
            const Genome child = mother.crossed(father, seed);
            QCOMPARE(shared(child, mother) + shared(child, father), int{Genome::GeneCount});
            QVERIFY(child != mother && child != father);
            QVERIFY(mother.varied(seed) != mother &&
                    shared(mother.varied(seed), mother) >= Genome::GeneCount - 2);
        }
    }

    void palettesReadTheSameHoweverTheyWereSaved()
    {
        const Palette expected{0xFF102030, 0xFFFF00AB};
        for (const char* text :
             {"GIMP Palette\nName: é\n#\n 16 32 48\tNight\n255 0 171\n",
              "\xEF\xBB\xBFGIMP Palette\r\n16 32 48\r\n255 0 171", "102030\rFF00ab\r", "#102030 \n\n#ff00ab"})
            QCOMPARE(valueOf(readPalette({"p", text})), expected);
        VERIFY_CONTAINS(problemOf(readPalette({"p.gpl", "GIMP Palette\n1 2 3\n1 2 300"})),
                        "p.gpl:3: expected red");
        VERIFY_CONTAINS(problemOf(readMask({"m", ".#.\n.x."})), "m:2: expected 3");
        QCOMPARE(valueOf(readMask({"m", maskText(maskOf(Body::Ship, 2))})), maskOf(Body::Ship, 2));
    }
};

TILEWRIGHT_TEST(InvaderTest)

} // namespace tw::test

#include "InvaderTest.moc"
