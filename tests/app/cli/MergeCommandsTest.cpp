#include "core/editing/edits/References.h"
#include "tests/support/Maps.h"

#include <QJsonArray>
#include <QJsonDocument>

namespace tw::test {

class MergeCommandsTest : public QObject {
    Q_OBJECT

private slots:
    void twoBranchesMergeInARealRepository()
    {
        REQUIRE_PROGRAM("git");
        const Scratch scratch;
        scratch.copyIn(casePath({}), "my levels");
        const QString path = scratch.path("my levels/it's.tmx");
        Map map = mapFrom({"1111", "1111"});
        relocate(map, casePath("t.tsx"), scratch.path("my levels/t.tsx"));
        valueOf(formats().writeFile(map, path));
        const auto git = [&](const QStringList& arguments) {
            return run("git", QStringList{"-C", scratch.path(), "-c", "user.name=Test", "-c",
                                          "user.email=test@example.invalid"} +
                                  arguments);
        };
        const auto paint = [&](const QString& at, const QString& gid) {
            cli({"map", "paint", path, "-o", path, "--layer", map.layers[0].name, "--at", at, "--gid", gid});
            git({"commit", "-am", "Paint"});
        };
        git({"init", "-b", "main"});
        QCOMPARE(cli({"map", "git-setup", scratch.path()}).exitCode, 0);
        git({"add", "."});
        git({"commit", "-m", "Begin"});
        git({"branch", "other"});
        paint("0,0", "2");
        git({"checkout", "other"});
        paint("1,0", "3");
        VERIFY_CONTAINS(git({"diff", "main"}).out, "1,0: 1 → 3");
        QCOMPARE(git({"merge", "--no-edit", "main"}).exitCode, 0);
        QCOMPARE(rowsOf(openMap(path)), (QStringList{"2311", "1111"}));
        VERIFY_CONTAINS(contentsOf(path), "source=\"t.tsx\"");

        paint("3,1", "4");
        git({"checkout", "main"});
        paint("3,1", "5");
        const Run conflict = git({"merge", "--no-edit", "other"});
        QCOMPARE(conflict.exitCode, 1);
        VERIFY_CONTAINS(conflict.errors, "3,1: ours is 5, theirs is 4");
        QCOMPARE(rowsOf(openMap(path)).last(), "1115");
    }

    void aDiffSeesThroughFormatsAndFolders()
    {
        const Scratch scratch;
        scratch.copyIn(casePath({}), "a");
        scratch.copyIn(casePath({}), "b");
        const QString a = scratch.path("a/13-all-flags.tmx");
        const QString b = scratch.path("b/b.tmj");
        cli({"map", "convert", scratch.path("b/13-all-flags.tmx"), "--encoding", "zstd", "-o", b});
        QCOMPARE(cli({"map", "diff", a, b}).out, "");
        cli({"map", "paint", b, "-o", b, "--layer", "a", "--at", "1,0", "--gid", "7"});
        const Run result = cli({"map", "diff", a, b, "--json"});
        QCOMPARE(result.exitCode, 1);
        QCOMPARE(QJsonDocument::fromJson(result.out.toUtf8())["cells"].toArray(),
                 (QJsonArray{QJsonObject{{"layer", "a"},
                                         {"x", 1},
                                         {"y", 0},
                                         {"from", qint64{openMap(a).layers[0].tiles.at({1, 0})}},
                                         {"to", 7}}}));
    }
};

TILEWRIGHT_TEST(MergeCommandsTest)

} // namespace tw::test

#include "MergeCommandsTest.moc"
