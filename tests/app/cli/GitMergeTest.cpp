#include "core/project/merge/GitMerge.h"

#include "tests/app/cli/SampleGame.h"

namespace tw::test {
namespace {

using GameChange = std::function<void(const SampleGame&)>;

void startGame(const SampleGame& game)
{
    game.addTileset("a", {"AB", "CD"});
    game.addTileset("spare", {"XY"});
    game.paint("m.tmx", "ABCD..");
    game.startRepository();
}

/// Leaves `main` checked out.
void diverge(const SampleGame& game, const GameChange& ours, const GameChange& theirs)
{
    startGame(game);
    game.commitOn("other", [&] { theirs(game); });
    game.commitOn("main", [&] { ours(game); });
}

GameChange painting(const QString& letters, const QString& map = "m.tmx")
{
    return [=](const SampleGame& game) { game.paint(map, letters); };
}

GameChange remapping(const QStringList& rows)
{
    return [=](const SampleGame& game) { QCOMPARE(game.remap("a.tsx", rows, {"--erase"}).errors, ""); };
}

/// Each side merges the other and keeps its own third cell.
void crissCross(const SampleGame& game)
{
    diverge(game, painting("..A"), painting("..B"));
    game.git({"branch", "main-before"});
    for (const auto& [branch, other] : {std::pair("main", "other"), {"other", "main-before"}})
        game.commitOn(branch, [&, other = other] { game.git({"merge", other}); });
    game.git({"checkout", "main"});
}

void setUpAsFirstReleased(const SampleGame& game)
{
    game.git({"config", "--unset", "merge.tilewright.recursive"});
    game.git({"config", "--remove-section", "merge.tilewright-bases"});
    QFile::remove(game.path(".git/hooks/prepare-commit-msg"));
}

/// What a branch should show: for each cell of each map, the tile and all tiles that it has seen there.
struct PaintedCell {
    QChar letter = u'.';
    QSet<QChar> past = {};
};
using Paintings = std::map<QString, std::array<PaintedCell, 12>>;

/// Nothing if the sides painted a cell differently without knowing of each other.
std::optional<Paintings> united(Paintings ours, const Paintings& theirs)
{
    for (const auto& [name, cells] : theirs) {
        for (std::size_t x = 0; x < cells.size(); ++x) {
            PaintedCell& own = ours[name][x];
            if (cells[x].past.contains(own.past))
                own.letter = cells[x].letter;
            else if (!own.past.contains(cells[x].past))
                return std::nullopt;
            own.past += cells[x].past;
        }
    }
    return ours;
}

class RandomTeam {
public:
    explicit RandomTeam(unsigned seed) : m_dice(seed)
    {
        game.addTileset("first", {newLetters(3), newLetters(3)});
        for (int i = 0; i < 8; ++i)
            paint(0, "m");
        paintings[1] = paintings[0];
        game.startRepository();
    }

    /// Two people cannot both change an image or move a file, so only the artist does.
    void work(int side, bool isArtist)
    {
        for (int step = m_dice.between(2, 4); step > 0; --step) {
            const int choice = m_dice.between(isArtist ? 0 : 5, 10);
            const QString tileset = m_dice.oneOf(game.files("tsx"));
            const QString map = m_dice.oneOf(game.files("tmx"));
            const QString name = compose("n%1", ++m_names);
            if (choice == 0)
                game.renameTileset(tileset, name + "-renamed.tsx");
            else if (choice == 1)
                game.moveMap(map, name + u'/' + QFileInfo(map).fileName());
            else if (choice == 2)
                game.addRow(tileset, newLetters(game.lettersOf(tileset)[0].size()));
            else if (choice <= 4)
                rearrange(tileset);
            else if (choice == 5)
                game.addTileset(name, {newLetters(2)});
            paint(side, choice == 6 ? name : QFileInfo(map).baseName());
        }
    }

    QString pathOf(const QString& name) const
    {
        for (const QString& path : game.files("tmx"))
            if (QFileInfo(path).baseName() == name)
                return path;
        return name + ".tmx";
    }

    SampleGame game;
    std::array<Paintings, 2> paintings;

private:
    QString newLetters(qsizetype count)
    {
        QString letters;
        while (letters.size() < count)
            letters += QChar(m_nextLetter++);
        return letters;
    }

    void rearrange(const QString& tileset)
    {
        const QStringList old = game.lettersOf(tileset);
        QString letters = old.join("") + newLetters(old.size());
        for (int i = 1; i < letters.size(); ++i)
            std::swap(letters[i], letters[m_dice.between(0, i)]);
        QStringList rows;
        for (qsizetype i = 0; i < letters.size(); i += old[0].size() + 1)
            rows.append(letters.mid(i, old[0].size() + 1));
        QCOMPARE(game.remap(tileset, rows).errors, "");
    }

    /// The sides mostly keep to their own halves. No cell gets a tile twice, so its past tells who knew what.
    void paint(int side, const QString& name)
    {
        const int x = m_dice.oneIn(6) ? m_dice.between(0, 11) : 6 * side + m_dice.between(0, 5);
        const QChar letter = m_dice.oneOf(game.lettersOf(m_dice.oneOf(game.files("tsx"))).join(""));
        QString row(12, u'.');
        if (!m_used[name + toText(x)].contains(letter)) {
            m_used[name + toText(x)].insert(letter);
            PaintedCell& cell = paintings[side][name][x];
            row[x] = cell.letter = letter;
            cell.past.insert(letter);
        }
        game.paint(pathOf(name), row);
    }

    Dice m_dice;
    int m_nextLetter = '@';
    int m_names = 0;
    QHash<QString, QSet<QChar>> m_used;
};

} // namespace

class GitMergeTest : public QObject {
    Q_OBJECT

private slots:
    void init() { REQUIRE_PROGRAM("git"); }

    void eachSidesCellsShowAsThatSideSawThem()
    {
        const GameChange rename = [](const SampleGame& game) { game.renameTileset("a.tsx", "renamed.tsx"); };
        const GameChange move = [](const SampleGame& game) { game.moveMap("m.tmx", "deep/m.tmx"); };
        const GameChange grow = [](const SampleGame& game) {
            game.addRow("a.tsx", "EF");
            game.paint("m.tmx", "....F");
        };
        const GameChange renameSpare = [](const SampleGame& game) {
            game.renameTileset("spare.tsx", "a-longer-name.tsx");
            game.paint("m.tmx", "B");
        };
        const auto placing = [](QChar letter) {
            return [=](const SampleGame& game) { game.place("m.tmx", letter); };
        };
        for (const auto& [first, second, expected, tilesets] :
             std::initializer_list<std::tuple<GameChange, GameChange, QString, std::size_t>>{
                 {rename, painting("D...A"), "DBCDA.", 1},
                 {move, painting("D...A"), "DBCDA.", 1},
                 {painting(".....X"), grow, "ABCDFX", 2},
                 {remapping({"EAB", "FCD"}), painting("D...C"), "DBCDC.", 1},
                 {remapping({"DC", "BA"}), placing(u'B'), "ABCD..B", 1},
                 {rename, placing(u'B'), "ABCD..B", 1},
                 {renameSpare, placing(u'Y'), "BBCD..Y", 2}}) {
            for (const auto& [ours, theirs] : {std::pair(first, second), {second, first}}) {
                const SampleGame game;
                diverge(game, ours, theirs);
                const Run merge = game.git({"merge", "other"});
                QVERIFY2(merge.exitCode == 0, qPrintable(expected + merge.errors));
                QCOMPARE(game.shown(game.files("tmx").first()), expected);
                QCOMPARE(game.map(game.files("tmx").first()).tilesets.size(), tilesets);
            }
        }
    }

    void rebasingPickingRevertingAndStashingFollowARemap()
    {
        for (const QString& command : QStringList{"rebase", "cherry-pick"}) {
            const SampleGame game;
            diverge(game, remapping({"EAB", "FCD"}), painting("D...C"));
            QCOMPARE(game.git({command, "other"}).exitCode, 0);
            QCOMPARE(game.shown("m.tmx"), "DBCDC.");
        }
        const SampleGame game;
        startGame(game);
        game.commitOn("main", [&] { game.paint("m.tmx", "D"); });
        game.paint("m.tmx", "....B");
        game.git({"stash"});
        game.commitOn("main", [&] { remapping({"EAB", "FCD"})(game); });
        QCOMPARE(game.git({"revert", "HEAD^"}).exitCode, 0);
        QCOMPARE(game.git({"stash", "pop"}).exitCode, 0);
        QCOMPARE(game.shown("m.tmx"), "ABCDB.");
    }

    void whatCannotFollowIsAConflictThatSaysWhy()
    {
        const GameChange removeSpare = [](const SampleGame& game) {
            QFile::remove(game.path("spare.tsx"));
            game.paint("m.tmx", "B");
        };
        for (const auto& [first, second, cause] :
             std::initializer_list<std::tuple<GameChange, GameChange, QString>>{
                 {remapping({"DB", "A."}), painting("....C"),
                  "Ground 4,0: one side placed a tile that the other"},
                 {removeSpare, painting("....X"), "spare.tsx: one side uses this file"},
                 {removeSpare, painting("X", "n.tmx"), "spare.tsx: one side uses this file"},
                 {remapping({"BA", "CD"}), remapping({"AB", "DC"}),
                  "both sides have changed it or its image"},
                 {painting("A", "n.tmx"), painting("B", "n.tmx"), "both sides added a map of this name"}}) {
            for (const auto& [ours, theirs] : {std::pair(first, second), {second, first}}) {
                const SampleGame game;
                diverge(game, ours, theirs);
                const Run merge = game.git({"merge", "other"});
                VERIFY_CONTAINS(merge.errors, cause);
                QCOMPARE(merge.exitCode, 1);
            }
        }
    }

    void afterAConflictOursStillShowsItsTiles()
    {
        const SampleGame game;
        diverge(game, painting("C"), [](const SampleGame& other) {
            other.paint("m.tmx", "D");
            other.moveMap("m.tmx", "deep/m.tmx");
            remapping({"EAB", "FCD"})(other);
        });
        QCOMPARE(game.git({"merge", "other"}).exitCode, 1);
        QCOMPARE(game.shown("deep/m.tmx"), "CBCD..");
    }

    void filesThatOnlyOneSideChangedFollowBeforeTheCommit()
    {
        const GameChange add = [](const SampleGame& game) {
            game.paint("n.tmx", "DC");
            game.write("coin.tx",
                       "<template><tileset firstgid=\"1\" source=\"a.tsx\"/><object gid=\"3\"/></template>");
        };
        for (const QString& command : QStringList{"merge", "rebase", "cherry-pick"}) {
            const SampleGame game;
            diverge(game, remapping({"EAB", "FCD"}), add);
            const Run stopped = game.git({command, "other"});
            VERIFY_CONTAINS(stopped.errors, "n.tmx: the other side has moved tiles");
            QVERIFY(stopped.exitCode != 0);
            QCOMPARE(game.git({"commit", "-m", "Follow"}).exitCode, 0);
            QCOMPARE(game.git({"status", "--short"}).out, "");
            QCOMPARE(game.shown("n.tmx"), "DC");
            VERIFY_CONTAINS(contentsOf(game.path("coin.tx")), "<object gid=\"5\"");
        }
    }

    void dataOfATileFollowsTheOtherSidesRemap()
    {
        const SampleGame game;
        game.addTileset("a", {"AB", "CD"});
        game.replaceIn("a.tsx", "</tileset>", "\n\n\n</tileset>");
        game.startRepository();
        game.commitOn("other", [&] {
            game.replaceIn("a.tsx", "</tileset>", " <tile id=\"2\" type=\"C\"/>\n</tileset>");
        });
        game.commitOn("main", [&] { remapping({"EAB", "FCD"})(game); });
        QCOMPARE(game.git({"merge", "other"}).exitCode, 1);
        QCOMPARE(game.git({"commit", "--no-edit"}).exitCode, 0);
        VERIFY_CONTAINS(contentsOf(game.path("a.tsx")), "<tile id=\"4\" type=\"C\"/>");
    }

    void aMapThatGitMergedAsTextFollowsToo()
    {
        const SampleGame game;
        game.addTileset("a", {"AB", "CD"});
        game.paint("m.xml", "ABCD");
        game.startRepository();
        game.commitOn("other", [&] { game.place("m.xml", u'C'); });
        game.commitOn("main", [&] { remapping({"EAB", "FCD"})(game); });
        QCOMPARE(game.git({"merge", "other"}).exitCode, 1);
        QCOMPARE(game.git({"commit", "--no-edit"}).exitCode, 0);
        QCOMPARE(game.shown("m.xml"), "ABCDC");
    }

    void anEmbeddedTilesetAndAWallRuleFollowARemap()
    {
        const SampleGame game;
        game.addTileset("a", {"AB", "CD"});
        game.paint("m.tmx", "ABCD..");
        game.replaceIn("m.tmx", "source=\"a.tsx\"/>",
                       "name=\"own\" tilewidth=\"8\" tileheight=\"8\" tilecount=\"4\" columns=\"2\">"
                       "<image source=\"a.png\" width=\"16\" height=\"16\"/></tileset>");
        game.startRepository();
        game.commitOn("other", [&] {
            game.replaceIn("m.tmx", "4,0,0", "4,3,0");
            game.replaceIn("m.tmx", "<properties>",
                           "<properties><property name=\"blocks:tile:own:2\" value=\"both\"/>");
        });
        game.commitOn("main", [&] { remapping({"EAB", "FCD"})(game); });
        QCOMPARE(game.git({"merge", "other"}).errors, "");
        QCOMPARE(game.map("m.tmx").cells, (QList<int>{2, 3, 5, 6, 5, 0}));
        VERIFY_CONTAINS(contentsOf(game.path("m.tmx")), "blocks:tile:own:4");
    }

    void whatTheSidesSettledDifferentlyIsAConflict()
    {
        const SampleGame game;
        crissCross(game);
        const Run merge = game.git({"merge", "other"});
        VERIFY_CONTAINS(merge.errors, "Ground 2,0: ours is 1, theirs is 2");
        QCOMPARE(merge.exitCode, 1);
        QCOMPARE(game.shown("m.tmx"), "ABAD..");
    }

    void theMergeToolSeesWhatTheDriverSaw()
    {
        const SampleGame game;
        diverge(game, painting("C....B"), [](const SampleGame& other) {
            other.paint("m.tmx", "D...A");
            other.renameTileset("a.tsx", "renamed.tsx");
            other.remap("renamed.tsx", {"EAB", "FCD"});
        });
        game.git({"merge", "other"});
        const QString base = game.write("base.tmx", game.git({"show", ":1:m.tmx"}).out.toUtf8());
        const QString theirs = game.write("theirs.tmx", game.git({"show", ":3:m.tmx"}).out.toUtf8());
        const LoadedMap open = valueOf(MapLoader(formats()).open(game.path("m.tmx")));
        const Merged merged =
            mergeVersions(valueOf(versionsForOpenMap(formats(), base, open, theirs)), {true});
        QCOMPARE(merged.conflicts.size(), 1U);
        QVERIFY(merged.map.tilesets.first().tileset == open.map.tilesets.first().tileset);
        valueOf(formats().writeFile(merged.map, open.path));
        QCOMPARE(game.shown("m.tmx"), "DBCDAB");
    }

    void withoutGitEachFolderHasItsOwnTilesets()
    {
        const std::array<SampleGame, 3> games;
        for (const SampleGame& game : games) {
            game.addTileset("a", {"AB", "CD"});
            game.paint("m.tmx", "ABCD..");
        }
        remapping({"EAB", "FCD"})(games[1]);
        games[2].paint("m.tmx", "D...C");
        const QString ours = games[1].path("m.tmx");
        QCOMPARE(
            cli({"map", "merge", games[0].path("m.tmx"), ours, games[2].path("m.tmx"), "-o", ours}).errors,
            "");
        QCOMPARE(games[1].shown("m.tmx"), "DBCDC.");
    }

    void aCloneThatWasSetUpEarlierMergesRightlyOrAsksForTheSetUp()
    {
        const SampleGame plain;
        diverge(plain, remapping({"EAB", "FCD"}), painting("D...C"));
        setUpAsFirstReleased(plain);
        QCOMPARE(plain.git({"merge", "other"}).exitCode, 0);
        QCOMPARE(plain.shown("m.tmx"), "DBCDC.");

        const SampleGame crossed;
        crissCross(crossed);
        const SampleGame oneSided;
        diverge(oneSided, remapping({"EAB", "FCD"}), [](const SampleGame& game) {
            game.paint("m.tmx", "D");
            game.paint("n.tmx", "D");
        });
        for (const SampleGame* game : {&crossed, &oneSided}) {
            setUpAsFirstReleased(*game);
            const Run merge = game->git({"merge", "other"});
            VERIFY_CONTAINS(merge.errors, "map git-setup\" again, and merge once more");
            QCOMPARE(merge.exitCode, 1);
        }
    }

    void someoneElsesHookStays()
    {
        const SampleGame game;
        startGame(game);
        const QString hook = game.write(".git/hooks/prepare-commit-msg", "#!/bin/sh\n");
        VERIFY_CONTAINS(cli({"map", "git-setup", game.path()}).errors, "map git-check || exit 1");
        QCOMPARE(contentsOf(hook), "#!/bin/sh\n");
    }

    void randomHistoriesMergeRightly_data()
    {
        QTest::addColumn<int>("seed");
        const int count = std::max(6, qEnvironmentVariableIntValue("TILEWRIGHT_SEEDS"));
        for (int seed = 11; seed < 11 + count; ++seed)
            QTest::addRow("%d", seed) << seed;
    }

    /// After the first round, each merge has two bases.
    void randomHistoriesMergeRightly()
    {
        QFETCH(const int, seed);
        RandomTeam team(seed);
        const SampleGame& game = team.game;
        const QStringList branches{"main", "other"};
        for (int round = 0; round < 3; ++round) {
            for (int side = 0; side < 2; ++side) {
                game.commitOn(branches[side], [&] { team.work(side, (seed + round) % 2 == side); });
                game.git({"branch", "--force", branches[side] + "-before"});
            }
            const std::optional<Paintings> expected = united(team.paintings[0], team.paintings[1]);
            for (int side = 0; side < 2; ++side) {
                game.git({"checkout", branches[side]});
                Run merge = game.git({"merge", branches[1 - side] + "-before"});
                if (!expected) {
                    QCOMPARE(merge.exitCode, 1);
                    return;
                }
                if (merge.errors.contains("changed to follow, and staged") &&
                    !merge.errors.contains("conflict"))
                    merge = game.git({"commit", "--no-edit"});
                QVERIFY2(merge.exitCode == 0, qPrintable(merge.out + merge.errors));
                for (const auto& [name, cells] : *expected) {
                    QString letters;
                    for (const PaintedCell& cell : cells)
                        letters += cell.letter;
                    QCOMPARE(game.shown(team.pathOf(name)), letters);
                }
                team.paintings[side] = *expected;
            }
        }
    }
};

TILEWRIGHT_TEST(GitMergeTest)

} // namespace tw::test

#include "GitMergeTest.moc"
