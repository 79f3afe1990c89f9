#include "core/editing/edits/TilesetEdits.h"
#include "tests/widgets/Window.h"

#include <QMimeData>
#include <QSpinBox>
#include <QTreeView>

namespace tw::test {

class MapFilesTest : public QObject {
    Q_OBJECT

private slots:
    void init() { m_window = std::make_unique<Window>(); }
    void cleanup()
    {
        QVERIFY(m_window->sawAllDialogs());
        m_window.reset();
    }

    void aDroppedImageBecomesANewMap()
    {
        QMimeData data;
        data.setUrls({QUrl::fromLocalFile(path("t.png"))});
        QDragEnterEvent enter({9, 9}, Qt::CopyAction, &data, Qt::LeftButton, {});
        QDropEvent drop({9, 9}, Qt::CopyAction, &data, Qt::LeftButton, {});
        m_window->expectDialog([](QDialog& dialog) {
            for (QSpinBox* side : dialog.findChildren<QSpinBox*>().mid(0, 2))
                side->setValue(32);
            dialog.accept();
        });
        m_window->expectQuestion("Create");
        QApplication::sendEvent(&m_window->shell(), &enter);
        QApplication::sendEvent(&m_window->shell(), &drop);
        QTRY_VERIFY(m_window->shell().editor());
        m_window->pickTiles(1, 1);
        m_window->click({2, 3});
        m_window->expectFileDialog(path("new"));
        Window::press("Ctrl+S");

        const Map saved = openMap(path("new.tmx"));
        QCOMPARE(saved.tileSize, QSize(32, 32));
        QCOMPARE(saved.tilesets.value(0).idCount(), 2);
        QCOMPARE(saved.layers[0].tiles.at({2, 3}), 2U);
        QCOMPARE(m_window->shell().settings().value("files/recent").toStringList(),
                 QStringList{path("new.tmx")});
    }

    void aMapWithTheStarterTilesetIsSavedWithItsImage()
    {
        m_window->expectQuestion("Create");
        m_window->trigger("New Map…");
        m_window->click({0, 0});
        m_window->expectFileDialog(path("new.tmj"));
        m_window->trigger("Save");
        VERIFY_CONTAINS(contentsOf(path("new.tmj")), R"("image":"starter.png")");
        QCOMPARE(contentsOf(path("starter.png")), contentsOf(projectPath("resources/samples/starter.png")));
        QVERIFY(!m_window->editor().document().isModified());
    }

    void theSamplesOpenWithAStartAndAnExit()
    {
        for (const QString action : {"Top-Down Sample", "Side-View Sample"}) {
            m_window->trigger(action);
            QVERIFY(m_window->editor().document().linkProblems().isEmpty());
            const ObjectList& objects = m_window->map().layerOfObject(1)->objects;
            for (const QString className : {"start", "exit"})
                QCOMPARE(std::ranges::count(objects, className, &MapObject::className), 1);
        }
        QCOMPARE(m_window->shell().canvases().size(), 2);
    }

    void closingAsksAboutUnsavedWork()
    {
        m_window->open(mapFrom({".."}));
        m_window->click({0, 0});
        m_window->expectQuestion("Cancel");
        QVERIFY(!m_window->shell().close());
        m_window->expectQuestion("Save");
        m_window->trigger("Close");
        QVERIFY(!m_window->shell().editor());

        m_window->shell().openFile(path("map.tmx"));
        m_window->click({1, 0});
        m_window->expectQuestion("Discard");
        m_window->trigger("Close");
        QCOMPARE(rowsOf(openMap(path("map.tmx"))), QStringList{"1."});
    }

    void savingAsksBeforeItOverwritesAnothersChange()
    {
        m_window->open(mapFrom({".."}));
        m_window->click({0, 0});
        m_window->scratch().write("map.tmx", "theirs");
        m_window->expectQuestion("Cancel");
        m_window->trigger("Save");
        QCOMPARE(contentsOf(path("map.tmx")), "theirs");
        m_window->expectQuestion("Overwrite");
        m_window->trigger("Save");
        m_window->click({1, 0});
        m_window->trigger("Save");
        QCOMPARE(rowsOf(openMap(path("map.tmx"))), QStringList{"11"});
    }

    void aTilesetThatAnotherChangedIsSavedElsewhere()
    {
        m_window->open(mapFrom({".."}));
        m_window->editor().document().change("Class", [](Map& map) {
            changeTileset(map, 0, [](Tileset& tileset) { tileset.name = "mine"; });
        });
        const QByteArray theirs = contentsOf(path("t.tsx")) + "<!-- theirs -->";
        m_window->scratch().write("t.tsx", theirs);
        m_window->expectQuestion("Save Elsewhere…");
        m_window->expectFileDialog(path("own.tsx"));
        m_window->trigger("Save");
        QCOMPARE(contentsOf(path("t.tsx")), theirs);
        QCOMPARE(openMap(path("map.tmx")).tilesets.first().name(), "mine");
        QVERIFY(!m_window->editor().document().isModified());
    }

    void aMapThatIsDeletedCountsAsUnsaved()
    {
        m_window->open(mapFrom({"12"}));
        QFile::remove(path("map.tmx"));
        QTRY_VERIFY(m_window->editor().document().isModified());
        m_window->expectQuestion("Save");
        m_window->trigger("Close");
        QCOMPARE(rowsOf(openMap(path("map.tmx"))), QStringList{"12"});
    }

    void aFailedSaveKeepsTheWorkOpen()
    {
        QDir(path({})).mkdir("gone");
        m_window->open(mapFrom({".."}), "gone/map.tmx");
        m_window->click({0, 0});
        QVERIFY(QDir(path("gone")).removeRecursively());
        m_window->expectQuestion("Save");
        m_window->expectQuestion("Cancel");
        m_window->trigger("Close");
        QCOMPARE(m_window->rows(), QStringList{"1."});
        QVERIFY(m_window->editor().document().isModified());
    }

    void aDamagedFileIsListedAndAMapOpensOnce()
    {
        m_window->shell().openFile(m_window->scratch().write("cut.tmx", "<map>\n<layer"));
        VERIFY_CONTAINS(m_window->find<QTreeView>("Problems").model()->index(0, 0).data().toString(),
                        "cut.tmx:2: not opened: the file ends");
        m_window->open(mapFrom({"1"}));
        m_window->shell().openFile(path("map.tmx"));
        QCOMPARE(m_window->shell().canvases().size(), 1);
    }

    void exportsAPictureAndALayer()
    {
        m_window->open(mapFrom({"1."}));
        m_window->expectFileDialog(path("out.png"));
        m_window->trigger("Export as Image…");
        QCOMPARE(QImage(path("out.png")).size(), QSize(32, 16));
        m_window->expectFileDialog(path("out.csv"));
        m_window->trigger("Export Layer as CSV…");
        QCOMPARE(contentsOf(path("out.csv")), "0,-1\n");
    }

private:
    QString path(const QString& name) const { return m_window->scratch().path(name); }

    std::unique_ptr<Window> m_window;
};

TILEWRIGHT_TEST(MapFilesTest)

} // namespace tw::test

#include "MapFilesTest.moc"
