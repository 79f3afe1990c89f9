#include "core/editing/edits/TilesetEdits.h"
#include "tests/widgets/Window.h"
#include "widgets/canvas/TilePalette.h"

#include <QComboBox>
#include <QLineEdit>
#include <QPushButton>
#include <QScrollBar>
#include <QTabBar>

namespace tw::test {

class TilesetsDockTest : public QObject {
    Q_OBJECT

private slots:
    void eachTilesetHasATabAndAViewOfItsOwn()
    {
        Window window;
        Map map = mapFrom({"12"});
        QImage sheet(1024, 1024, QImage::Format_RGB32);
        sheet.fill(Qt::green);
        QVERIFY(sheet.save(window.scratch().path("wide.png")));
        window.open(map);
        window.shell().openFile(window.scratch().write(
            "wide.tsx", "<tileset name='wide' tilewidth='16' tileheight='16' tilecount='4096' "
                        "columns='64'><image source='wide.png' width='1024' height='1024'/></tileset>"));
        for (QAbstractButton* button : window.shell().currentTab()->findChildren<QAbstractButton*>())
            if (button->text().contains("Add to Map"))
                button->click();
        auto& tabs = window.find<QTabBar>("Tileset");
        auto& palette = window.find<QAbstractScrollArea, TilePalette>("Tiles");
        QCOMPARE(tabs.tabText(tabs.currentIndex()), "wide");
        palette.zoom(true);
        palette.verticalScrollBar()->setValue(200);
        const QRect place = palette.rectOf(70);
        window.canvas().setFocus();
        Window::press("[");
        QCOMPARE(tabs.currentIndex(), 0);
        Window::press("]");
        QCOMPARE(palette.rectOf(70), place);
        QVERIFY(palette.horizontalScrollBar()->maximum() > 0);
        window.trigger("Wrap to Width");
        QCOMPARE(palette.horizontalScrollBar()->maximum(), 0);
        Window::press("[");
        QTest::keyClicks(&window.find<QLineEdit>("Filter tilesets"), "WI");
        QCOMPARE(tabs.count(), 1);
        QVERIFY(palette.verticalScrollBar()->maximum() > 1000);
        window.find<QLineEdit>("Filter tilesets").clear();
        QTest::mouseClick(&tabs, Qt::LeftButton, {}, tabs.tabRect(0).center());
        Window::openMenuAt(*palette.viewport(), palette.rectOf(1).center());
        Window::chooseFromMenu({"Select Its Cells on the Layer"});
        QCOMPARE(window.editor().selectedCells().bounds(), (CellRect{1, 0, 1, 1}));
    }

    void aBlockIsAnimatedAtOnce()
    {
        Window window;
        window.open(mapFrom({"12"}));
        window.trigger("Edit Tileset Under the Map");
        auto& sheet = window.find<QAbstractScrollArea, TilePalette>("Tiles to edit");
        sheet.pick({0, 1});
        window.expectDialog([](QDialog& dialog) { dialog.accept(); });
        for (QPushButton* button : window.shell().findChildren<QPushButton*>())
            if (button->text() == "Animate a Block…")
                QTest::mouseClick(button, Qt::LeftButton);
        const Tileset& tileset = *window.map().tilesets[0].tileset;
        QCOMPARE(tileset.tile(0)->animation, (QList<AnimationFrame>{{0, 150}, {2, 150}}));
        QCOMPARE(tileset.tile(1)->animation, (QList<AnimationFrame>{{1, 150}, {3, 150}}));
    }
};

TILEWRIGHT_TEST(TilesetsDockTest)

} // namespace tw::test

#include "TilesetsDockTest.moc"
