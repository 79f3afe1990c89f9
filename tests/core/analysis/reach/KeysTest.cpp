#include "core/analysis/reach/KeyedRoute.h"
#include "core/analysis/reach/ReachCheck.h"
#include "tests/support/Grids.h"

#include <deque>

namespace tw::test {
namespace {

/// Breadth first over every cell with every set of keys, in four directions. Lower-case letters are keys, and
/// upper-case ones their doors. -1 where there is no way.
int stepsByBruteForce(const QStringList& rows, Cell from, Cell to)
{
    std::map<std::pair<Cell, int>, int> steps{{{from, 0}, 0}};
    for (std::deque<std::pair<Cell, int>> waiting{{from, 0}}; !waiting.empty(); waiting.pop_front()) {
        const auto [cell, keys] = waiting.front();
        if (cell == to)
            return steps[waiting.front()];
        for (const Cell step : std::span(path::directions).first(4)) {
            const Cell next = cell + step;
            const char sign = next.x < 0 || next.x >= rows[0].size() || next.y < 0 || next.y >= rows.size()
                                  ? '1'
                                  : rows[next.y][next.x].toLatin1();
            if (sign == '1' || (std::isupper(sign) != 0 && (keys >> (sign - 'A') & 1) == 0))
                continue;
            const std::pair state(next, keys | (std::islower(sign) != 0 ? 1 << (sign - 'a') : 0));
            if (steps.try_emplace(state, steps[waiting.front()] + 1).second)
                waiting.push_back(state);
        }
    }
    return -1;
}

/// Also with "<" for the start, ">" for the exit and "$" for a pickup.
Level levelWithKeys(const QStringList& rows, const Properties& properties = {})
{
    Map map = walledMap(QStringList(rows).replaceInStrings(QRegularExpression("[^1]"), "."));
    map.properties = properties;
    for (int y = 0; y < rows.size(); ++y) {
        for (int x = 0; x < rows[y].size(); ++x) {
            const QChar sign = rows[y][x];
            if (sign.isLetter())
                addMarker(map, sign.isLower() ? "key" : "door", {x, y}, {{"lock", "string", sign.toLower()}});
            else if (const qsizetype kind = QString("<>$").indexOf(sign); kind >= 0)
                addMarker(map, std::array{"start", "exit", "pickup"}[kind], {x, y});
        }
    }
    Level level;
    PictureCache pictures(formats().locations());
    valueOf(level.update(map, pictures));
    return level;
}

QList<Finding> findingsIn(const Level& level)
{
    JumpMemory memory;
    return checkReach(level, memory);
}

QStringList sideViewFindings(const QStringList& rows)
{
    QStringList kinds;
    for (const Finding& finding : findingsIn(levelWithKeys(
             rows, {{"view", "string", "side"}, {"jump_height", "int", "0"}, {"jump_distance", "int", "2"}})))
        kinds.append(nameOf(finding.kind));
    return kinds;
}

} // namespace

class KeysTest : public QObject {
    Q_OBJECT

private slots:
    void aRouteIsAsShortAsBruteForceFinds()
    {
        Dice dice(15);
        int withKeys = 0;
        int lockedOut = 0;
        for (int round = 0; round < 600; ++round) {
            QStringList rows(5, QString(11, u'.'));
            for (int x = 2; x < 10; x += 3) {
                for (QString& row : rows)
                    row[x] = u'1';
                for (int door = 0; door < 2; ++door)
                    rows[dice.between(0, 4)][x] = QChar('A' + dice.between(0, 3));
            }
            for (int key = 0; key < 7; ++key)
                if (QChar& sign = rows[dice.between(1, 4)][dice.between(0, 7)]; sign == u'.')
                    sign = QChar('a' + dice.between(0, 3));
            const KeyedRoute found =
                findKeyedRoute(levelWithKeys(rows), {{0, 0}, {10, 0}, path::Algorithm::AStar, false});
            const int steps = static_cast<int>(found.route.cells.size()) - 1;
            QVERIFY2(steps == stepsByBruteForce(rows, {0, 0}, {10, 0}), qPrintable(rows.join(u'\n')));
            QCOMPARE(found.locksInTheWay.isEmpty(), steps >= 0);
            withKeys += found.keys.size() > 1 ? 1 : 0;
            lockedOut += steps < 0 ? 1 : 0;
        }
        QVERIFY(withKeys > 50 && lockedOut > 50);
    }

    void aPickupBehindAKeyWithNoWayBackCannotBeReached()
    {
        QCOMPARE(
            sideViewFindings({"111111111", ">.<...A$1", "1111.1111", "1111.1111", "1111a1111", "111111111"}),
            (QStringList{"unreachable-pickup", "trap"}));
    }

    void aPitThatOnlyAKeyLeadsOutOfIsATrapEvenWithAnotherKeyInIt()
    {
        QCOMPARE(
            sideViewFindings({"111111111", "a.<...B.1", "1111.1111", "1111.1111", "1111bA.>1", "111111111"}),
            (QStringList{"trap"}));
    }
};

TILEWRIGHT_TEST(KeysTest)

} // namespace tw::test

#include "KeysTest.moc"
