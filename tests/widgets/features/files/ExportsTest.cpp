#include "tests/support/Archives.h"
#include "tests/widgets/Window.h"

#include <QFileDialog>
#include <QLineEdit>
#include <QTreeView>

namespace tw::test {
namespace {

/// Agrees to replace the file, if the dialog asks.
void expectToReplace(Window& window, const QString& path)
{
    window.expectDialog([path](QDialog& dialog) {
        static_cast<QFileDialog&>(dialog).setOption(QFileDialog::DontConfirmOverwrite);
        // It comes back after a name that is refused.
        dialog.setProperty("isHandled", false);
        Window::chooseFile(dialog, path);
    });
}

} // namespace

class ExportsTest : public QObject {
    Q_OBJECT

private slots:
    void aPictureDoesNotReplaceTheMapsSheet()
    {
        Window window;
        window.open(mapFrom({"12"}));
        expectToReplace(window, window.scratch().path("t.png"));
        window.expectDialog([](QDialog& dialog) {
            dialog.reject();
            VERIFY_CONTAINS(dialog.property("text").toString(), "the result is made from this file");
        });
        window.trigger("Export as Image…");
        QCOMPARE(contentsOf(window.scratch().path("t.png")), contentsOf(casePath("t.png")));
        QVERIFY(window.sawAllDialogs());
    }

    void anImportIsNotSavedOverItsSource()
    {
        Window window;
        const QByteArray ldtk = filesBelow(projectPath("tests/data/fuzz/ldtk")).first();
        window.shell().openFile(window.scratch().write("game.json", ldtk));
        window.expectFileDialog(window.scratch().path("game.tmx"));
        window.trigger("Save");
        QVERIFY(window.sawAllDialogs());
        QCOMPARE(contentsOf(window.scratch().path("game.json")), ldtk);
    }

    void aGrpWarnsBeforeAnEditAndIsNeverReplacedByAZip()
    {
        Window window;
        const QByteArray grp =
            "KenSilverman" + u32(1) + QByteArray("A.ART").leftJustified(12, 0) + u32(1) + "x";
        const QString path = window.scratch().write("game.grp", grp);
        window.shell().openFile(path);
        auto& entries = window.find<QAbstractItemView>("Entries");
        QTRY_COMPARE(entries.model()->rowCount(), 1);
        entries.selectAll();
        window.expectQuestion("Cancel");
        window.trigger("Remove Entries");
        QCOMPARE(entries.model()->rowCount(), 1);
        window.expectQuestion("Edit a Copy");
        window.trigger("Remove Entries");
        QTRY_COMPARE(entries.model()->rowCount(), 0);

        expectToReplace(window, path);
        window.expectQuestion("Choose Another Name");
        expectToReplace(window, window.scratch().path("mod.zip"));
        window.trigger("Save Archive As…");
        QCOMPARE(contentsOf(path), grp);
        QCOMPARE(openArchive(window.scratch().path("mod.zip"))->traits().format, "zip");
    }

    void theFirstSaveOverAGamesFileKeepsTheOriginal()
    {
        Window window;
        const QByteArray wad =
            "IWAD" + u32(1) + u32(13) + "x" + u32(12) + u32(1) + QByteArray("LUMP").leftJustified(8, 0);
        const QString path = window.scratch().write("game.wad", wad);
        window.shell().openFile(path);
        auto& entries = window.find<QAbstractItemView>("Entries");
        QTRY_COMPARE(entries.model()->rowCount(), 1);
        entries.selectAll();
        window.trigger("Remove Entries");
        expectToReplace(window, path);
        window.trigger("Save Archive As…");
        QCOMPARE(contentsOf(path), "IWAD" + u32(0) + u32(12));
        QCOMPARE(contentsOf(path + ".orig"), wad);
    }

    void aFileFromOutsideTheProjectIsPackedOnlyWithATick()
    {
        Window window;
        const Scratch outside;
        Map map = mapFrom({"1"});
        for (int i = 0; i < 40; ++i)
            putProperty(map.properties, {toText(i), "file", window.scratch().write(toText(i), "x")});
        for (const char* name : {"wanted", "unwanted", ".secret"})
            putProperty(map.properties, {name, "file", outside.write(name, "x")});
        window.open(map);
        window.expectDialog([](QDialog& dialog) {
            const auto accept = qScopeGuard([&] { dialog.accept(); });
            QAbstractItemModel& rows = *dialog.findChild<QTreeView*>()->model();
            QCOMPARE(rows.rowCount(), 46);
            QVERIFY(!rows.index(0, 0).flags().testFlag(Qt::ItemIsUserCheckable));
            QVERIFY(rows.index(2, 0).data().toString().endsWith("/wanted"));
            rows.setData(rows.index(2, 0), Qt::Checked, Qt::CheckStateRole);
            QTRY_COMPARE(rows.index(2, 1).data(), "From outside the project");
        });
        window.expectFileDialog(window.scratch().path("map.zip"));
        window.trigger("Export with All It Needs…");
        const QString listing = cli({"archive", "list", window.scratch().path("map.zip")}).out;
        QVERIFY(listing.contains("/wanted") && !listing.contains("unwanted") && !listing.contains("secret"));
    }
};

TILEWRIGHT_TEST(ExportsTest)

} // namespace tw::test

#include "ExportsTest.moc"
