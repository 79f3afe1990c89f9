#include "core/formats/Pictures.h"
#include "tests/support/Archives.h"
#include "tests/widgets/Window.h"
#include "widgets/features/recovery/Recovery.h"

#include <QLabel>
#include <QLineEdit>
#include <QPlainTextEdit>
#include <QRegularExpression>
#include <QStatusBar>
#include <QTableView>

namespace tw::test {
namespace {

QByteArray square(QColor color)
{
    QImage image(16, 16, QImage::Format_RGB32);
    image.fill(color);
    return pngBytes(image);
}

QAbstractItemView& openPak(Window& window)
{
    window.shell().openFile(window.scratch().write("game.pak", quakePak({{"art/red.png", square(Qt::red)},
                                                                         {"art/blue.png", square(Qt::blue)},
                                                                         {"<b>notes.txt", "hello"}})));
    return window.find<QAbstractItemView>("Entries");
}

} // namespace

class AssetsWindowTest : public QObject {
    Q_OBJECT

private slots:
    void filtersAndPreviews()
    {
        Window window;
        QAbstractItemView& entries = openPak(window);
        QTRY_COMPARE(entries.model()->rowCount(), 3);
        QTest::keyClicks(&window.find<QLineEdit>("Filter"), "BLUE");
        QTRY_COMPARE(entries.model()->rowCount(), 1);
        Window::clickRow(entries, entries.model()->index(0, 0));
        QTRY_VERIFY(window.find<QWidget>("Picture").isVisible());
        const QImage shown = window.find<QWidget>("Picture").grab().toImage();
        QCOMPARE(shown.pixelColor(shown.rect().center()), QColor(Qt::blue));
    }

    void picturesBecomeATilesetThatIsSavedBesideTheMap()
    {
        Window window;
        QAbstractItemView& entries = openPak(window);
        QTRY_COMPARE(entries.model()->rowCount(), 3);
        Window::clickRow(entries, entries.model()->index(0, 0));
        Window::clickRow(entries, entries.model()->index(1, 0), Qt::ControlModifier);
        window.expectDialog([](QDialog& dialog) { dialog.accept(); });
        window.trigger("Use as Tileset");
        QVERIFY(window.shell().editor());
        window.click({0, 0});
        QDir(window.scratch().path()).mkdir("mod");
        window.expectFileDialog(window.scratch().path("mod/level.tmx"));
        Window::press("Ctrl+S");
        window.click({1, 0});
        Window::press("Ctrl+S");

        const Map saved = openMap(window.scratch().path("mod/level.tmx"));
        QVERIFY(rowsOf(saved).first().startsWith("11."));
        QCOMPARE(saved.tilesets.size(), 1);
        QCOMPARE(saved.tilesets[0].tileset->picture.path, window.scratch().path("mod/game-tiles.png"));
        QCOMPARE(QImage(window.scratch().path("mod/game-tiles.png")).pixelColor(20, 4), QColor(Qt::blue));
    }

    void changesAreUndoneAndRedoneAndSurviveACrash()
    {
        Window window;
        const Scratch scratch;
        {
            const Recovery running(window.shell(), scratch.path("running"));
            QAbstractItemView& entries = openPak(window);
            QTRY_COMPARE(entries.model()->rowCount(), 3);
            Window::clickRow(entries, entries.model()->index(0, 0));
            window.trigger("Remove Entries");

            Window::press("Ctrl+Z");
            QVERIFY(window.shell().store()->unsaved().isEmpty());
            Window::press("Ctrl+Shift+Z");
            const auto kept = [&] {
                return filesBelow(scratch.path()).keys().filter(QRegularExpression("twrecovery$"));
            };
            QTRY_COMPARE(kept().size(), 1);
            scratch.write("crashed/a/a.twrecovery", contentsOf(scratch.path(kept().first())));
        }
        window.expectQuestion("Discard");
        window.trigger("Close Archive");
        Recovery recovery(window.shell(), scratch.path("crashed"));
        window.expectQuestion("Recover");
        recovery.offerLeftovers();
        window.expectFileDialog(window.scratch().path("mod.pak"));
        window.trigger("Save");
        QCOMPARE(contentsOf(window.scratch().path("mod.pak")),
                 quakePak({{"art/blue.png", square(Qt::blue)}, {"<b>notes.txt", "hello"}}));
    }

    void aMapAndATextAreSavedBackIntoTheirArchive()
    {
        Window window;
        const QByteArray map =
            "<map orientation='orthogonal' width='2' height='1' tilewidth='16' tileheight='16'><tileset "
            "firstgid='1' source='../t.tsx'/>"
            "<layer id='1' name='A' width='2' height='1'><data encoding='csv'>0,0</data></layer></map>";
        const QByteArray game = quakePak({{"maps/a.tmx", map},
                                          {"notes.cfg", "a\r\nb\r\n"},
                                          {"junk", "x"},
                                          {"t.tsx", contentsOf(casePath("t.tsx"))},
                                          {"t.png", contentsOf(casePath("t.png"))}});
        const QString path = window.scratch().write("game.pak", game);
        const auto select = [&](int row, const QString& action) {
            window.shell().openFile(path);
            auto& entries = window.find<QAbstractItemView>("Entries");
            QTRY_VERIFY(entries.model()->rowCount() > row);
            Window::clickRow(entries, entries.model()->index(row, 0));
            QTRY_VERIFY(!window.find<QLabel>("Description").text().isEmpty());
            QTest::qWait(100);
            window.trigger(action);
        };
        select(2, "Remove Entries");
        select(0, "Open Entry");
        QCOMPARE(window.editor().document().title(), "a.tmx");
        const auto* status = window.shell().statusBar()->findChild<QLabel*>();
        Window::press("Ctrl+S");
        QCOMPARE(status->text(), "Saved a.tmx");
        QVERIFY(!QFile::exists(path + ".orig"));
        window.pickTiles(0, 0);
        window.click({1, 0});
        Window::press("Ctrl+S");
        QCOMPARE(status->text(), "Saved a.tmx into game.pak, whose original is kept as game.pak.orig");
        QCOMPARE(openArchive(path)->read(0), QByteArray(map).replace("0,0", "0,1"));
        QCOMPARE(openArchive(path)->count(), 5);
        QCOMPARE(contentsOf(path + ".orig"), game);

        select(1, "Open Entry");
        QTest::keyClicks(&window.find<QPlainTextEdit>("Text of the entry"), "x");
        Window::press("Ctrl+S");
        QCOMPARE(openArchive(path)->read(1), "xa\r\nb\r\n");
        QCOMPARE(contentsOf(path + ".orig"), game);

        // The entry that was removed first is still to go, and takes neither change with it.
        window.shell().openFile(path);
        window.expectFileDialog(window.scratch().path("mod.pak"));
        window.trigger("Save Archive As…");
        const SharedArchive mod = openArchive(window.scratch().path("mod.pak"));
        QCOMPARE(mod->count(), 4);
        QCOMPARE(mod->read(0) + mod->read(1), openArchive(path)->read(0) + "xa\r\nb\r\n");
    }

    void findsRenamesAndSavesAMod()
    {
        Window window;
        QAbstractItemView& entries = openPak(window);
        QTest::keyClicks(&window.find<QLineEdit>("Filter"), "blue");
        window.trigger("Find in Archives");
        QTest::keyClicks(&window.find<QLineEdit>("Find in Archives"), "HELLO\r");
        auto& results = window.find<QAbstractItemView>("Results");
        QTRY_COMPARE(results.model()->rowCount(), 1);
        Window::clickRow(results, results.model()->index(0, 0));
        QTRY_COMPARE(entries.currentIndex().data(), "<b>notes.txt");
        window.expectText("doc/notes.txt");
        window.trigger("Rename Entry…");
        QTRY_COMPARE(entries.currentIndex().data(), "doc/notes.txt •");
        window.expectFileDialog(window.scratch().path("mod.pak"));
        window.trigger("Save Changes as Mod…");
        QCOMPARE(contentsOf(window.scratch().path("mod.pak")), quakePak({{"doc/notes.txt", "hello"}}));
        window.expectText(QString(60, u'x'));
        window.expectQuestion("Choose Another Name");
        window.expectDialog([](QDialog& dialog) { dialog.reject(); });
        window.trigger("Rename Entry…");
        QVERIFY(window.sawAllDialogs());
    }

    void removesEntriesAndSavesANewArchive()
    {
        Window window;
        QAbstractItemView& entries = openPak(window);
        QTRY_COMPARE(entries.model()->rowCount(), 3);
        Window::clickRow(entries, entries.model()->index(0, 0));
        window.trigger("Remove Entries");
        QTRY_COMPARE(entries.model()->rowCount(), 2);
        window.expectFileDialog(window.scratch().path("mod.pak"));
        window.trigger("Save Archive As…");
        QCOMPARE(contentsOf(window.scratch().path("mod.pak")),
                 quakePak({{"art/blue.png", square(Qt::blue)}, {"<b>notes.txt", "hello"}}));
        QCOMPARE(openArchive(window.scratch().path("game.pak"))->count(), 3);
    }
};

TILEWRIGHT_TEST(AssetsWindowTest)

} // namespace tw::test

#include "AssetsWindowTest.moc"
