#include "tests/app/cli/SampleGame.h"

namespace tw::test {

class RemapCommandTest : public QObject {
    Q_OBJECT

    static Run remapFrom(const SampleGame& game, const QString& file, const QStringList& options = {})
    {
        return cli(QStringList{"map", "remap", game.path(file), "--image", game.path("a/t.png"), "--write"} +
                   options);
    }

    /// Returns the option that names the old image.
    static QStringList startLevels(const SampleGame& game)
    {
        game.addTileset("a/t", {"AB", "CD"});
        game.replaceIn("a/t.tsx", "</tileset>", "<tile id=\"2\" type=\"C\"/></tileset>");
        game.paint("a/m.tmx", "ABCDC");
        game.drawSheet("old.png", {"AB", "CD"});
        return {"--old", game.path("old.png")};
    }

private slots:
    void aTileThatMovedAndWasRetouchedKeepsItsCellsAndData()
    {
        const SampleGame game;
        const QStringList old = startLevels(game);
        QImage sheet = sheetOf({"CA", "DB"});
        sheet.setPixel(0, 0, 0xFFFFFFFF);
        sheet.save(game.path("a/t.png"));
        VERIFY_CONTAINS(remapFrom(game, "a/m.tmx", old).out, "Found with small changes: 1.");
        QCOMPARE(game.shown("a/m.tmx"), "ABCDC");
        VERIFY_CONTAINS(contentsOf(game.path("a/t.tsx")), "<tile id=\"0\" type=\"C\"/>");
    }

    void aSecondRunChangesNothing()
    {
        for (const QStringList& rows : {QStringList{"BC", "DA"}, {"EAB", "FCD"}}) {
            const SampleGame game;
            const QStringList old = startLevels(game);
            game.drawSheet("a/t.png", rows);
            remapFrom(game, "a", old);
            VERIFY_CONTAINS(remapFrom(game, "a", old).out, "is already remapped");
            QCOMPARE(game.shown("a/m.tmx"), "ABCDC");

            game.drawSheet("a/t.png", rows + QStringList{QString(rows[0].size(), u'G')});
            VERIFY_CONTAINS(remapFrom(game, "a", old).errors, "has been remapped from this old image before");
            QCOMPARE(game.remap("a/t.tsx", {"DCBAGEF"}).errors, "");
            QCOMPARE(game.shown("a/m.tmx"), "ABCDC");
        }
    }

    void aRemapByAnotherProgramIsNotRepeated()
    {
        const SampleGame game;
        const QStringList old = startLevels(game);
        game.addTileset("a/t", {"EAB", "FCD"});
        VERIFY_CONTAINS(remapFrom(game, "a", old).errors, "seems to be remapped already");
        QCOMPARE(remapFrom(game, "a/m.tmx", old + QStringList{"--force"}).exitCode, 0);
        QCOMPARE(game.shown("a/m.tmx"), "ABCDC");
    }

    void tilesThatAreGoneAreErasedOnlyWhenAsked()
    {
        for (const QStringList& rows : {QStringList{"ABD"}, {"AB", ".D"}}) {
            const SampleGame game;
            const QStringList old = startLevels(game);
            const QByteArray map = contentsOf(game.path("a/m.tmx"));
            game.drawSheet("a/t.png", rows);
            const Run refused = remapFrom(game, "a", old);
            QCOMPARE(refused.exitCode, 1);
            VERIFY_CONTAINS(refused.errors, "image: 2. Cells with them: 2. Objects: 0. Settings: 1.");
            QCOMPARE(contentsOf(game.path("a/m.tmx")), map);
            VERIFY_CONTAINS(remapFrom(game, "a", old + QStringList{"--erase"}).out, "Cells with them: 2.");
            QCOMPARE(game.shown("a/m.tmx"), "AB.D.");
        }
    }

    void everyUserOfTheTilesetFollows()
    {
        for (const QString& mark : QStringList{"nothing", ".git/HEAD", "game.tiled-project"}) {
            const SampleGame game;
            const QStringList old = startLevels(game);
            game.write(mark, "{\"folders\": [\".\", \"../outside\"]}");
            QStringList maps{"a/m.tmx", "b/deep/n.tmx"};
            if (mark == "game.tiled-project")
                maps.append("../outside/o.tmx");
            for (const QString& map : std::as_const(maps))
                game.paint(map, "ABCDC");
            game.write(
                "c/coin.tx",
                "<template><tileset firstgid=\"1\" source=\"../a/t.tsx\"/><object gid=\"3\"/></template>");
            game.write("b/unrelated.tmx", "<map");
            const QString broken = game.write("b/broken.tmx", "<map><tileset source=\"../a/t.tsx\"");
            game.drawSheet("a/t.png", {"EAB", "FCD"});
            VERIFY_CONTAINS(remapFrom(game, "a/m.tmx", old).errors, "cannot be read: " + broken);
            QFile::remove(broken);
            QCOMPARE(remapFrom(game, "a/m.tmx", old).errors, "");
            for (const QString& map : std::as_const(maps))
                QCOMPARE(game.shown(map), "ABCDC");
            VERIFY_CONTAINS(contentsOf(game.path("c/coin.tx")), "<object gid=\"5\"");
        }
    }

    void withoutTheOldImageGitHasItOrTilesKeepTheirPlaces()
    {
        const SampleGame loose;
        startLevels(loose);
        loose.drawSheet("a/t.png", {"ABE", "CDF"});
        VERIFY_CONTAINS(remapFrom(loose, "a").out, "The old image is not known");
        QCOMPARE(loose.shown("a/m.tmx"), "ABCDC");

        REQUIRE_PROGRAM("git");
        const SampleGame tracked;
        startLevels(tracked);
        tracked.startRepository();
        tracked.drawSheet("a/t.png", {"DA", "BC"});
        for (int run = 0; run < 2; ++run) {
            QCOMPARE(remapFrom(tracked, "a").errors, "");
            QCOMPARE(tracked.shown("a/m.tmx"), "ABCDC");
        }
    }

    void theSameCellsBlockAfterwards()
    {
        const SampleGame game;
        startLevels(game);
        game.replaceIn("a/m.tmx", "<properties>",
                       "<properties><property name=\"blocks:tile:t:2\" value=\"both\"/>");
        const QStringList field{"field", game.path("a/m.tmx"), "--goal", "3,0", "--json"};
        const QString before = cli(field).out;
        VERIFY_CONTAINS(before, "null");
        game.remap("a/t.tsx", {"CA", "DB"});
        QCOMPARE(cli(field).out, before);
    }

    void anImageThatNoTilesetUsesIsAnError()
    {
        const SampleGame game;
        startLevels(game);
        QCOMPARE(cli({"map", "remap", game.path("a"), "--image", game.path("old.png")}).exitCode, 1);
    }
};

TILEWRIGHT_TEST(RemapCommandTest)

} // namespace tw::test

#include "RemapCommandTest.moc"
