#include "core/editing/edits/PropertyOwner.h"
#include "tests/support/DiskFaults.h"
#include "tests/support/Grids.h"
#include "tests/support/Sounds.h"
#include "tests/widgets/Window.h"
#include "widgets/features/recovery/Recovery.h"

#include <QLabel>
#include <QStatusBar>

namespace tw::test {
namespace {

/// The user's files, without the program's own.
QMap<QString, QByteArray> workBelow(const Window& window)
{
    return filesBelow(window.scratch().path("game"));
}

/// With an edit in the map and one in its tileset.
void openEditedLevel(Window& window)
{
    const Scratch& scratch = window.scratch();
    scratch.copyIn(projectPath("resources/samples"), "game");
    window.shell().openFile(scratch.path("game/island.tmx"));
    window.editor().document().change("", [](Map& map) {
        map.layers[0].tiles.set({0, 0}, 9);
        changeTile(map, {PropertyOwner::Kind::Tile, 0, 3}, [](Tile& tile) { tile.className = "edited"; });
    });
    window.editor().selectLayers(window.map().layers[0].id);
}

/// Brings the window to where the action can be used.
void prepareFor(Window& window, const QString& action)
{
    const Scratch& scratch = window.scratch();
    openEditedLevel(window);
    if (action.contains("All It Needs"))
        window.trigger("Save");
    if (action.contains("Prefab"))
        window.editor().selectCells(CellRegion(CellRect{0, 0, 4, 4}));
    if (action.contains("Template")) {
        window.editor().document().change("", [](Map& map) { addMarker(map, "chest", {1, 1}); });
        window.editor().selectObjects({window.map().nextObjectId - 1});
    }
    if (action.contains("Mix")) {
        window.trigger("Audio Workspace");
        emit window.shell().soundsOffered({writeWav(scratch, "game/stem.wav", sineWave(440, 9000, 20'000))});
    }
    if (action.contains("Archive"))
        window.shell().openFile(scratch.write("game/game.pak", quakePak({{"a", QByteArray(30'000, 'a')}})));
    if (action.contains("Texture"))
        window.shell().openFile(scratch.write(
            "game/mine.c", "unsigned pixel(int x, int y, int w, int h, float t) { return 0; }"));
    if (action.contains("Recording") || action.contains("GIF"))
        Window::press("F5");
    if (action.contains("Light") || action.contains("Fog")) {
        window.trigger("Sight Workspace");
        const QList<QAction*> all = window.shell().findChildren<QAction*>();
        const QAction* exporter = *std::ranges::find(all, action, &QAction::text);
        QTRY_VERIFY(exporter->isEnabled());
    }
}

} // namespace

class FailingSavesTest : public QObject {
    Q_OBJECT

private slots:
    void aSaveIsWholeOrNothingAndSaysWhy_data()
    {
        QTest::addColumn<QString>("action");
        // Empty where no name is asked for.
        QTest::addColumn<QString>("name");
        for (const auto& [action, name] : {std::pair{"Save", ""},
                                           {"Save As…", "new.tmj"},
                                           {"Save Tileset As…", "new.tsx"},
                                           {"Save as Template…", "new.tx"},
                                           {"Save Selection as Prefab…", "new.tmx"},
                                           {"New Project…", "new.tiled-project"},
                                           {"Export as Image…", "new.png"},
                                           {"Export Layer as CSV…", "new.csv"},
                                           {"Export with All It Needs…", "new.zip"},
                                           {"Export Fog Sheet…", "new.png"},
                                           {"Export Light Polygons…", "new.json"},
                                           {"Save Recording…", "new.twrun"},
                                           {"Export GIF…", "new.gif"},
                                           {"Save Mix", "new.twmix"},
                                           {"Export Mix…", "new.wav"},
                                           {"Save Archive As…", "new.pak"},
                                           {"Save Texture Script As…", "new.c"}})
            QTest::newRow(action) << QString(action) << QString(name);
    }

    void aSaveIsWholeOrNothingAndSaysWhy()
    {
        QFETCH(QString, action);
        QFETCH(QString, name);
        // All that the user is told, in a question, the status bar or the Problems dock.
        const auto saveIn = [&](Window& window, DiskTrouble trouble) {
            QString told;
            const QMetaObject::Connection listening =
                connect(&window.shell(), &Shell::problemFound,
                        [&](const Problem& problem) { told += problem.text(); });
            if (action.contains("All It Needs"))
                window.expectDialog([](QDialog& dialog) { dialog.accept(); });
            if (!name.isEmpty())
                window.expectFileDialog(window.scratch().path("game/" + name));
            window.expectDialog([&](QDialog& dialog) {
                told += dialog.property("text").toString();
                dialog.reject();
            });
            window.shell().notify({});
            {
                const FailingFolder failing(trouble, window.scratch().path("game"));
                window.trigger(action);
            }
            disconnect(listening);
            window.forgetDialogs();
            return told + window.shell().statusBar()->findChild<QLabel*>()->text();
        };

        Window window;
        prepareFor(window, action);
        const QMap<QString, QByteArray> before = workBelow(window);
        const bool wasModified = window.editor().document().isModified();
        const auto failsWith = [&](DiskTrouble trouble) {
            const QString told = saveIn(window, trouble);
            if (workBelow(window) != before)
                return false;
            if (!told.contains(trouble.cause()) || window.editor().document().isModified() != wasModified)
                QTest::qFail(qPrintable(trouble.name() + ": " + told), __FILE__, __LINE__);
            return true;
        };
        QVERIFY(failsWith({DiskFault::Sync, 0}));
        QVERIFY(failsWith({DiskFault::Rename, 0}));
        QVERIFY(failsWith({DiskFault::Rename, 1}));
        if (name.isEmpty())
            QVERIFY(failsWith({DiskFault::Rename, 3}));
        // More and more room, until it is enough.
        long room = 0;
        while (failsWith({DiskFault::Write, room}) && !QTest::currentTestFailed())
            room = 5 * room + 3;
        QVERIFY(room > 3);
        const QMap<QString, QByteArray> after = workBelow(window);
        QVERIFY(bytesChanged(before, after) <= room);
        QCOMPARE(after.size(), before.size() + (name.isEmpty() ? 0 : 1));
        QCOMPARE(after.keys().filter(QRegularExpression("^\\.")), QStringList());
    }

    void workThatCouldNotBeSavedStaysRecoverableAndIsSavedLater()
    {
        Window window;
        const QString kept = window.scratch().path("recovery");
        const Recovery recovery(window.shell(), kept);
        const auto copies = [&] { return filesBelow(kept).keys().filter(".twrecovery").size(); };
        openEditedLevel(window);
        QTRY_COMPARE(copies(), 1);
        {
            const FailingFolder full({DiskFault::Write, 6000}, window.scratch().path("game"));
            window.expectQuestion("Cancel");
            window.trigger("Save");
        }
        QTest::qWait(900);
        QCOMPARE(copies(), 1);

        window.trigger("Save");
        const Map saved = openMap(window.scratch().path("game/island.tmx"));
        QCOMPARE(saved.layers[0].tiles.at({0, 0}), 9U);
        QCOMPARE(saved.tilesets[0].tileset->tile(3)->className, "edited");
        QTRY_COMPARE(copies(), 0);
    }
};

TILEWRIGHT_TEST(FailingSavesTest)

} // namespace tw::test

#include "FailingSavesTest.moc"
