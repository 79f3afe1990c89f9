#include "core/analysis/profile/ProfileText.h"
#include "core/analysis/warps/GameMaps.h"
#include "core/vfs/Paths.h"
#include "tests/support/Games.h"

#include <QJsonArray>

namespace tw::test {
namespace {

/// The game's profile, with what its source says of falls, platforms, liquids, lifts and springs.
SharedProfile completedProfile()
{
    const QString path = sharedPath("games/hawkthorne/hawkthorne.twgame");
    QJsonObject json = valueOf(GameProfile::open(path))->json;
    QJsonObject player = json["player"].toObject();
    player["fall_speed"] = 600;
    player["jump_cut"] = 450;
    player["coyote"] = 0.075;
    json["player"] = player;
    QJsonArray rules = json["rules"].toArray();
    for (const QJsonValue rule :
         jsonFrom(
             "'rules': [{'layer': 'collision', 'id': '26-77', 'is': 'one-way', 'outline': true}, {'class': "
             "'liquid', 'is': 'liquid'}, {'class': 'breakable_block', 'is': 'one-way'}, {'layer': "
             "'movement', 'is': 'open'}, {'class': 'movingplatform', 'has': {'line': '{anchor}'}, 'is': "
             "'lift', 'seconds': 4, 'start': 0.5}, {'class': 'bouncer', 'is': 'spring', 'speed': 1500}]")
             .value("rules")
             .toArray())
        rules.append(rule);
    json["rules"] = rules;
    return valueOf(GameProfile::read({path, profileText(json)}));
}

/// By the closed forms: how far above its take-off the player can be after that many pixels sideways.
double heightAfter(double pixels)
{
    constexpr double gravity = 2187.5;
    constexpr double jump = 670;
    constexpr double fall = 600;
    const double time = std::max(jump / gravity, pixels / 300 - 0.075);
    const double curved = std::min(time, (jump + fall) / gravity);
    return jump * curved - gravity * curved * curved / 2 - fall * (time - curved);
}

/// Cuts a level in two between its leftmost and its rightmost door, by the least whole cells that the closed
/// forms forbid.
class Saboteur {
public:
    static constexpr int side = 24;

    Saboteur(const Level& level, Cell start) : m_level(level), m_area(level.meaningGrid().area())
    {
        // The top of whatever a foot could rest on.
        m_tops.resize(m_area.width, never);
        m_tops[start.x] = (start.y + 1) * side;
        const path::Scenery& scenery = *level.mobility().scenery;
        scenery.forEachPiece(scenery.pixelsOf(m_area), [&](const path::Piece& piece) {
            const CellRect cells = scenery.cellsOf(piece.pixels).intersected(m_area);
            for (int x = cells.x; x < cells.right() && piece.kind != path::Piece::Hazard; ++x)
                m_tops[x] = std::min(m_tops[x], piece.pixels.y);
        });
    }

    std::optional<Map> withLedgeAt(int column) const
    {
        const int row = static_cast<int>(std::floor(highestAt(column, column) / side));
        return row < 0 || row >= m_area.bottom()
                   ? std::nullopt
                   : std::optional(filled({column, row, 1, m_area.bottom() - row}, true));
    }

    std::optional<Map> withGapFrom(int column, int lastEnd) const
    {
        for (int end = column + 1; end < lastEnd; ++end) {
            // Past the gap, it must be below the map.
            if (highestAt(column, end) > m_area.bottom() * side)
                return filled({column, 0, end - column, m_area.height}, false);
        }
        return std::nullopt;
    }

private:
    static constexpr int never = 1 << 20;

    /// The highest that feet get at a column, from those before `end`, with half a cell of doubt.
    double highestAt(int end, int column) const
    {
        double highest = never;
        for (int x = 0; x < end; ++x)
            highest = std::min(highest, m_tops[x] - heightAfter((column - x - 1) * side - 14 - side / 2.0) -
                                            side / 2.0);
        return highest;
    }

    Map filled(CellRect cells, bool isWall) const
    {
        Map map = m_level.meaningGrid().map();
        const auto tiles = std::ranges::find_if(
            map.tilesets, [](const TilesetRef& ref) { return ref.name().startsWith("collision"); });
        forEachLayer(map.layers, [&](Layer& layer) {
            if (layer.name == "collision" && tiles != map.tilesets.end())
                layer.tiles.fill(cells, isWall ? tiles->firstGid : noTile);
            layer.objects.removeIf([&](const MapObject& object) {
                return !isWall && object.className != "door" &&
                       object.position.x() + object.size.width() > cells.x * side &&
                       object.position.x() < cells.right() * side;
            });
        });
        return map;
    }

    const Level& m_level;
    CellRect m_area;
    std::vector<int> m_tops;
};

} // namespace

class HawkthorneTest : public QObject {
    Q_OBJECT

private slots:

    void hardlyAnyDoorIsFlagged()
    {
        REQUIRE_SHARED();
        const SharedProfile profile = completedProfile();
        GameMaps maps;
        Progress progress;
        valueOf(maps.update(profile, MapLoader(formats()), formats().locations(), {}, progress));
        QCOMPARE(findingsOf({profile, maps.summaries()}).filter(QRegularExpression("^(?!unreachable-map)")),
                 (QStringList{"lands-in-wall greendale-exterior.tmx 39,12",
                              "not-checked black-caverns.tmx 151,87"}));
    }

    void plantedFaultsAreFound()
    {
        REQUIRE_SHARED();
        const SharedProfile profile = completedProfile();
        MapLoader loader(formats());
        PictureCache pictures(formats().locations());
        Dice dice(1);
        std::array<int, 2> planted{};
        for (const QString& file : profile->mapFiles()) {
            Map map = valueOf(loader.open(file)).map;
            map.profile = profileFor(profile, file);
            Level level;
            valueOf(level.update(map, pictures));
            // The closed forms know neither.
            if (!level.isInPixels() || contentsOf(file).contains("movingplatform") ||
                contentsOf(file).contains("bouncer"))
                continue;
            const auto columnOf = [](const MapRole& role) { return role.cell.x; };
            const auto [first, last] = std::ranges::minmax(level.roles(), {}, columnOf);
            const Cell start = first.feet.value_or(first.cell);
            const auto isReached = [&, goal = last.cells.grown(1)](const Level& each) {
                return !SideWays::from(each, {start}, {goal}, {})[start].accesses.empty();
            };
            if (last.cells.x - start.x < 20 || !level.meaningGrid().area().contains(start) ||
                !isReached(level))
                continue;
            const Saboteur saboteur(level, start);
            for (int i = 0; i < 6; ++i) {
                const int column = dice.between(start.x + 3, last.cells.x - 4);
                if (const std::optional<Map> broken = i % 2 == 0
                                                          ? saboteur.withLedgeAt(column)
                                                          : saboteur.withGapFrom(column, last.cells.x - 2)) {
                    Level changed;
                    valueOf(changed.update(*broken, pictures));
                    QVERIFY2(!isReached(changed),
                             qPrintable(compose("fault %1 at column %2 of %3", i, column, fileNameOf(file))));
                    ++planted[i % 2];
                }
            }
        }
        qInfo("%d ledges and %d gaps", planted[0], planted[1]);
        QVERIFY(planted[0] >= 25 && planted[1] >= 25);
    }
};

TILEWRIGHT_TEST(HawkthorneTest)

} // namespace tw::test

#include "HawkthorneTest.moc"
