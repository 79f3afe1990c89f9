#include "core/archives/Extraction.h"
#include "core/archives/PngOrigin.h"
#include "core/archives/Replacing.h"
#include "core/archives/Sound.h"
#include "tests/support/Archives.h"

#include <QPainter>

namespace tw::test {
namespace {

constexpr auto freedoomWad = "/usr/share/games/doom/freedoom2.wad";

/// Those whose bytes differ, in two archives with the same names in the same order.
QStringList namesOfChanged(const QString& before, const QString& after)
{
    const SharedArchive a = openArchive(before);
    const SharedArchive b = openArchive(after);
    QStringList changed = a->count() == b->count() ? QStringList() : QStringList{"the count"};
    for (int i = 0; i < std::min(a->count(), b->count()); ++i)
        if (a->entries()[i].name != b->entries()[i].name || a->read(i) != b->read(i))
            changed.append(a->entries()[i].name);
    return changed;
}

QImage turnedOver(const QString& path)
{
    return QImage(path).convertToFormat(QImage::Format_ARGB32).transformed(QTransform().rotate(180));
}

QByteArray toneWav()
{
    Sound tone{11025, 1, {}};
    for (int i = 0; i < 11025; ++i)
        tone.samples.push_back(static_cast<qint16>((i % 64 - 32) * 512));
    return tone.toWav();
}

} // namespace

class ModdingTest : public QObject {
    Q_OBJECT

private slots:
    void deutexReadsWhatWentBackIntoAWad()
    {
        REQUIRE_OUTSIDE(QFile::exists(freedoomWad) && QFile::exists("/usr/games/deutex"),
                        "Freedoom and DeuTex");
        const Scratch scratch;
        QCOMPARE(cli({"archive", "extract", freedoomWad, "-o", scratch.path("mod"), "--convert", "FLOOR0_?",
                      "TROOA1", "D_RUNNIN", "DSOOF"})
                     .exitCode,
                 0);
        const QImage flat = turnedOver(scratch.path("mod/FLOOR0_1.png"));
        const QImage sprite = turnedOver(scratch.path("mod/TROOA1.png"));
        QVERIFY(flat.save(scratch.path("mod/FLOOR0_1.png")) && sprite.save(scratch.path("mod/TROOA1.png")));
        scratch.write("mod/DSPISTOL.wav", toneWav());
        const QString wad = scratch.path("doom2.wad");
        QCOMPARE(cli({"archive", "pack", scratch.path("mod"), "-o", wad, "--format", "wad", "--base",
                      freedoomWad, "--convert"})
                     .errors,
                 "");
        QCOMPARE(namesOfChanged(freedoomWad, wad), (QStringList{"DSPISTOL", "TROOA1", "FLOOR0_1"}));

        // It cannot take a path with capital letters.
        const Run deutex = run("env", {"-C", scratch.path(), "/usr/games/deutex", "-doom2", ".", "-flats",
                                       "-sprites", "-sounds", "-png", "-xtract", "doom2.wad"});
        QVERIFY2(deutex.exitCode == 0, qPrintable(deutex.out + deutex.errors));
        for (const auto& [name, image] :
             {std::pair{"flats/floor0_1.png", flat}, {"sprites/trooa1.png", sprite}}) {
            const QImage read = QImage(scratch.path(name)).convertToFormat(QImage::Format_ARGB32);
            QCOMPARE(read.size(), image.size());
            QCOMPARE((Conversion{{}, image, read}.changedPixels()), 0);
        }
        const Sound sound = valueOf(decodeSound(contentsOf(scratch.path("sounds/dspistol.wav")), {}));
        QVERIFY(!std::ranges::search(sound.samples, valueOf(decodeSound(toneWav(), {})).samples).empty());
    }

    void aPatchOfAWadHasItsMarkersAndWholeMaps()
    {
        REQUIRE_OUTSIDE(QFile::exists(freedoomWad) && QFile::exists("/usr/games/deutex"),
                        "Freedoom and DeuTex");
        const Scratch scratch;
        cli({"archive", "extract", freedoomWad, "-o", scratch.path("mod"), "--convert", "FLOOR0_?", "TROOA1",
             "TEXTURE1", "MAP02"});
        const QImage flat = turnedOver(scratch.path("mod/FLOOR0_1.png"));
        QVERIFY(flat.save(scratch.path("mod/FLOOR0_1.png")));
        scratch.write("mod/THINGS~2", QByteArray(10, 1));
        scratch.write("mod/flats/NEW.lmp", QByteArray(4096, 7));
        const QStringList pack{
            "archive", "pack",      scratch.path("mod"), "-o",     scratch.path("mod.wad"), "--format", "wad",
            "--base",  freedoomWad, "--convert",         "--patch"};
        QCOMPARE(cli(pack).errors, "");
        const SharedArchive patch = openArchive(scratch.path("mod.wad"));
        QStringList names;
        for (const ArchiveEntry& entry : patch->entries())
            names.append(entry.name);
        QCOMPARE(names.join(u' '), "MAP02 THINGS LINEDEFS SIDEDEFS VERTEXES SEGS SSECTORS NODES SECTORS "
                                   "REJECT BLOCKMAP FF_START FLOOR0_1 NEW FF_END");
        QCOMPARE(patch->bytes()->start(4), "PWAD");
        QVERIFY(QFile::link(freedoomWad, scratch.path("doom2.wad")));
        QCOMPARE(run("env", {"-C", scratch.path(), "/usr/games/deutex", "-doom2", ".", "-flats", "-png",
                             "-xtract", "mod.wad"})
                     .exitCode,
                 0);
        const QImage theirs(scratch.path("flats/floor0_1.png"));
        QCOMPARE(theirs.size(), flat.size());
        QCOMPARE((Conversion{{}, flat, theirs}.changedPixels()), 0);

        QVERIFY(flat.save(scratch.path("mod/wall-textures/BIGDOOR1.png")));
        VERIFY_CONTAINS(cli(pack).errors, "BIGDOOR1.png: the game puts this texture together");
    }

    void wallsAreMadeAndSpritesPlacedAsDeutexSays()
    {
        REQUIRE_OUTSIDE(QFile::exists(freedoomWad) && QFile::exists("/usr/games/deutex"),
                        "Freedoom and DeuTex");
        const Scratch scratch;
        QVERIFY(QFile::link(freedoomWad, scratch.path("doom2.wad")));
        QCOMPARE(run("env", {"-C", scratch.path(), "/usr/games/deutex", "-doom2", ".", "-textures",
                             "-patches", "-sprites", "-png", "-xtract", "doom2.wad"})
                     .exitCode,
                 0);
        QCOMPARE(cli({"archive", "extract", freedoomWad, "-o", scratch.path("ours"), "--convert", "TEXTURE1",
                      "TROOA1"})
                     .errors,
                 "");
        QMap<QString, QImage> walls;
        QString name;
        for (const QString& line : QString(contentsOf(scratch.path("textures/texture1.txt"))).split(u'\n')) {
            const QStringList words = line.simplified().split(u' ');
            if (words.size() == 3 && !line.startsWith(u';')) {
                walls[name = words[0]] = QImage(words[1].toInt(), words[2].toInt(), QImage::Format_ARGB32);
                walls[name].fill(0);
            } else if (line.startsWith(u'*')) {
                const QString file = words[1].toLower() + ".png";
                const QImage patch(scratch.path(
                    (QFile::exists(scratch.path("patches/" + file)) ? "patches/" : "sprites/") + file));
                QPainter(&walls[name]).drawImage(words[2].toInt(), words[3].toInt(), patch);
            }
        }
        QVERIFY(walls.size() > 800);
        for (const auto& [wall, image] : walls.asKeyValueRange())
            QVERIFY2(
                QImage(scratch.path("ours/wall-textures/" + wall + ".png")).convertToFormat(image.format()) ==
                    image,
                qPrintable(wall));
        const std::optional<QPoint> origin = originOfPng(contentsOf(scratch.path("ours/TROOA1.png")));
        QVERIFY(origin);
        QCOMPARE(origin, originOfPng(contentsOf(scratch.path("sprites/trooa1.png"))));
    }

    void whatAWadCannotHoldIsRefusedOrNamed()
    {
        REQUIRE_OUTSIDE(QFile::exists(freedoomWad), "Freedoom");
        const Scratch scratch;
        const auto pack = [&](int side, const QStringList& more) {
            QImage image(side, side, QImage::Format_ARGB32);
            image.fill(qRgb(1, 200, 201));
            image.save(scratch.write("mod/FLOOR0_1.png", {}));
            return cli(QStringList{"archive", "pack", scratch.path("mod"), "-o", scratch.path("a.wad"),
                                   "--format", "wad", "--base", freedoomWad} +
                       more)
                .errors;
        };
        VERIFY_CONTAINS(pack(32, {"--convert"}), "needs 64 x 64 pixels");
        VERIFY_CONTAINS(pack(64, {}), "FLOOR0_1.png: a name in a WAD");
        QVERIFY(!QFile::exists(scratch.path("a.wad")));
        VERIFY_CONTAINS(pack(64, {"--convert"}), "4096 pixels get the nearest colour");

        // A converted entry has no file on disk to be recovered from.
        const SharedArchive wad = openArchive(freedoomWad);
        const SharedArchive edited = valueOf(withEntryReplaced(wad, 1, {}, "converted"));
        QCOMPARE(valueOf(withEdits(wad, editsOf(edited)))->read(1), "converted");
    }

    void godotLoadsWhatWentBackIntoAPack()
    {
        REQUIRE_SHARED();
        REQUIRE_PROGRAM("godot3-server");
        const Scratch scratch;
        QImage image(5, 3, QImage::Format_ARGB32);
        image.fill(qRgba(10, 20, 30, 40));
        QVERIFY(image.save(scratch.write("mod/assets/art/player/robot_demo.png", {})));
        scratch.write("mod/assets/audio/sfx/jump.wav", toneWav());
        scratch.write("mod/assets/audio/music/music.wav", toneWav());
        const QString base = sharedPath("assets/godot/platformer-3.5.3.pck");
        const QString pack = scratch.path("mod.pck");
        QCOMPARE(cli({"archive", "pack", scratch.path("mod"), "-o", pack, "--format", "godot", "--base", base,
                      "--convert", "--patch"})
                     .errors,
                 "");
        QCOMPARE(openArchive(pack)->count(), 3);
        const SharedArchive archive = openArchive(base);
        const int settings = archive->find("assets/art/player/robot_demo.png.import").value();
        VERIFY_CONTAINS(problemOf(convertForEntry(formats(), archive, settings, scratch.path("a.png"), {})),
                        "which a .png file cannot stand in for");

        // Debian's Godot is 3.2, which refuses what says that it is of 3.5.
        scratch.write("mod.pck", contentsOf(pack).replace(12, 8, u32(0) + u32(0)));
        scratch.write("game.pck", contentsOf(base).replace(12, 8, u32(0) + u32(0)));
        scratch.write("project.godot", {});
        scratch.write("check.gd",
                      "extends SceneTree\nfunc _init():\n"
                      " ProjectSettings.load_resource_pack('game.pck')\n"
                      " ProjectSettings.load_resource_pack('mod.pck')\n"
                      " print('music of ', load('res://assets/audio/music/music.ogg').get_length(), ' s')\n"
                      " var image = load('res://assets/art/player/robot_demo.png').get_data()\n"
                      " var sound = load('res://assets/audio/sfx/jump.wav')\n"
                      " print(image.get_size(), ' ', image.get_data()[2], ' ', sound.mix_rate, ' "
                      "', sound.data.size())\n"
                      " quit()\n");
        const Run godot = run("timeout", {"20", "env", "HOME=" + scratch.path(), "godot3-server", "--path",
                                          scratch.path(), "-s", "check.gd"});
        VERIFY_CONTAINS(godot.out + godot.errors, "(5, 3) 30 11025 22050");
        VERIFY_CONTAINS(godot.out + godot.errors, "music of 1 s");
    }

    void anOggGoesBackIntoGodot4AsItsImporterStoredIt()
    {
        REQUIRE_SHARED();
        const Scratch scratch;
        const SharedArchive pack = openArchive(sharedPath("archives/pck/platformer-4.5.1.pck"));
        const int music = entriesMatching(*pack, "*.oggvorbisstr").at(0);
        const QString own = scratch.path("own.ogg");
        QCOMPARE(
            cli({"asset", "convert", pack->path() + "!/" + pack->entries()[music].alias, "-o", own}).errors,
            "");
        const auto replaced = [&](const SharedArchive& archive, const QString& file) {
            return valueOf(withEntryReplaced(
                archive, music, {},
                valueOf(convertForEntry(formats(), archive, music, file, {})).value().bytes));
        };
        const SharedArchive other = replaced(pack, scratch.write("tone.wav", toneWav()));
        QVERIFY(other->entries()[music].size < 20'000);
        QVERIFY(replaced(other, own)->read(music) == pack->read(music));
    }

    void texturesAndSoundsGoBackIntoXnb()
    {
        REQUIRE_SHARED();
        const Scratch scratch;
        const QString base = scratch.write(
            "game.pak", quakePak({{"a.xnb", contentsOf(sharedPath("archives/xnb/color-256x200-lz4.xnb"))},
                                  {"b.xnb", contentsOf(sharedPath("archives/xnb/tone_mono_44khz_float.xnb"))},
                                  {"a.png", "taken"}}));
        VERIFY_CONTAINS(cli({"archive", "extract", base, "-o", scratch.path("mod"), "--convert"}).errors,
                        "extracted as a~2.png");
        QImage image(3, 2, QImage::Format_ARGB32);
        image.fill(qRgba(255, 0, 0, 51));
        QVERIFY(image.save(scratch.path("mod/a~2.png")));
        scratch.write("mod/b.wav", toneWav());
        const QString pak = scratch.path("mod.pak");
        QCOMPARE(cli({"archive", "pack", scratch.path("mod"), "-o", pak, "--format", "quake", "--base", base,
                      "--convert"})
                     .errors,
                 "");
        QCOMPARE(namesOfChanged(base, pak), (QStringList{"a.xnb", "b.xnb"}));
        cli({"archive", "extract", pak, "-o", scratch.path("back"), "--convert"});
        QCOMPARE(QImage(scratch.path("back/a~2.png")), image);
        QCOMPARE(contentsOf(scratch.path("back/b.wav")), toneWav());
    }

    void packsOfGodot4TakeChangesToo()
    {
        REQUIRE_SHARED();
        for (const QString version : {"4.3.0", "4.5.1"}) {
            const Scratch scratch;
            const QString base = sharedPath("archives/pck/platformer-" + version + ".pck");
            QCOMPARE(cli({"archive", "extract", base, "-o", scratch.path("mod"), "--convert"}).exitCode, 0);
            const QImage robot = turnedOver(scratch.path("mod/player/robot.png"));
            QVERIFY(robot.save(scratch.path("mod/player/robot.png")));
            scratch.write("mod/player/jump.wav", toneWav());
            const QString pack = scratch.path("mod.pck");
            QCOMPARE(cli({"archive", "pack", scratch.path("mod"), "-o", pack, "--format", "godot", "--base",
                          base, "--convert"})
                         .errors,
                     "");
            QCOMPARE(namesOfChanged(base, pack).size(), 2);
            QCOMPARE(cli({"archive", "extract", pack, "-o", scratch.path("back"), "--convert"}).errors, "");
            QCOMPARE(QImage(scratch.path("back/player/robot.png")), robot);
            QCOMPARE(contentsOf(scratch.path("back/player/jump.wav")), toneWav());
        }
    }
};

TILEWRIGHT_TEST(ModdingTest)

} // namespace tw::test

#include "ModdingTest.moc"
