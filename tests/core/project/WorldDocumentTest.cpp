#include "core/project/WorldDocument.h"

#include "core/editing/documents/DocumentStore.h"
#include "core/formats/JsonPatching.h"
#include "core/project/Project.h"
#include "tests/support/Documents.h"
#include "tests/support/Maps.h"

#include <QDirIterator>
#include <QJsonDocument>

namespace tw::test {
namespace {

QStringList sharedFilesNamed(const QString& pattern)
{
    QStringList paths;
    for (QDirIterator each(sharedPath({}), {pattern}, QDir::Files, QDirIterator::Subdirectories);
         each.hasNext();)
        paths.append(each.next());
    paths.sort();
    return paths;
}

int differingLines(const QByteArray& a, const QByteArray& b)
{
    const QByteArrayList first = a.split('\n');
    const QByteArrayList second = b.split('\n');
    int count = 0;
    for (qsizetype i = 0; i < std::max(first.size(), second.size()); ++i)
        count += first.value(i) != second.value(i) ? 1 : 0;
    return count;
}

} // namespace

class WorldDocumentTest : public QObject {
    Q_OBJECT

private slots:
    void otherPeoplesWorldsChangeOnlyWhereTheyAreEdited()
    {
        REQUIRE_SHARED();
        int count = 0;
        Dice dice(16);
        for (const QString& path : sharedFilesNamed("*.world")) {
            World world = valueOf(World::open(path));
            const auto bytes = [&] {
                return valueOf(patchedJson(formats(), {path, world.source}, world.json));
            };
            QCOMPARE(bytes(), world.source);
            if (world.members.isEmpty() || world.members.first().isPlacedByName)
                continue;
            ++count;
            const World::Member first = world.members.first();
            world.place(first.path, first.area.translated(16, 0));
            QCOMPARE(differingLines(bytes(), world.source), 1);
            for (int step = 0; step < 40; ++step) {
                if (dice.oneIn(2) && !world.members.isEmpty())
                    world.remove(dice.oneOf(world.members).path);
                else
                    world.place(compose("%1-\"é%2.tmx", path, dice.between(0, 9)), {step, -step, 8, 8});
                QCOMPARE(QJsonDocument::fromJson(bytes()).object(), world.json);
            }
        }
        QVERIFY(count >= 6);
    }

    void otherPeoplesProjectsChangeOnlyWhereTheyAreEdited()
    {
        REQUIRE_SHARED();
        int count = 0;
        for (const QString& path : sharedFilesNamed("*.tiled-project")) {
            Project project = valueOf(Project::open(path));
            QCOMPARE(valueOf(project.patchedBytes(formats())), project.source.bytes);
            if (project.types.isEmpty())
                continue;
            ++count;
            project.types.last().name = "Renamed";
            const QByteArray bytes = valueOf(project.patchedBytes(formats()));
            QCOMPARE(valueOf(Project::read({path, bytes})).types.last().name, "Renamed");
            QCOMPARE(differingLines(bytes, project.source.bytes), 1);
        }
        QVERIFY(count > 0);
    }

    void aByteOrderMarkStays()
    {
        QCOMPARE(valueOf(patchedJson(formats(), {"a", "\xef\xbb\xbf{\"x\" : 1}"}, {{"x", 2}})),
                 "\xef\xbb\xbf{\"x\" : 2}");
    }

    void aWorldThatIsRecoveredAndSavedElsewhereKeepsItsMaps()
    {
        const Scratch scratch;
        const QString path =
            scratch.write("a/a.world", R"({"maps": [{"fileName": "m.tmx", "x": 1, "y": 2}]})");
        const auto store = std::make_shared<DocumentStore>(formats());
        WorldDocument crashed(store, valueOf(World::open(path)), stampOf(path));
        crashed.change({}, [&](World& world) { world.place(scratch.path("a/m.tmx"), {5, 2, 0, 0}); });
        WorldDocument document(store, {}, {});
        valueOf(document.recover(crashed.unsavedWork().value_or(UnsavedWork()).file));
        QVERIFY(document.isModified());
        valueOf(saved(document, scratch.path("b.world")));
        QCOMPARE(contentsOf(document.path()), R"({"maps": [{"fileName": "a/m.tmx", "x": 5, "y": 2}]})");
    }

    void aDraggedMapRestsAgainstANeighbourOrOnItsGrid()
    {
        const QList<QRect> others{{5, 7, 100, 100}};
        QCOMPARE(snappedPlace({108, 9, 32, 32}, others, {16, 16}, 4), QPoint(105, 7));
        QCOMPARE(snappedPlace({-25, 41, 32, 32}, others, {16, 16}, 4), QPoint(-27, 48));
        QCOMPARE(snappedPlace({300, 6, 32, 32}, others, {16, 16}, 4), QPoint(304, 0));
    }
};

TILEWRIGHT_TEST(WorldDocumentTest)

} // namespace tw::test

#include "WorldDocumentTest.moc"
