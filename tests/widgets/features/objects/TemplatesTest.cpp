#include "tests/support/Grids.h"
#include "tests/widgets/Window.h"

namespace tw::test {

class TemplatesTest : public QObject {
    Q_OBJECT

private slots:
    void aTemplateIsPlacedInTwoMapsAndBothFollowItsTab()
    {
        Window window;
        Map map = mapFrom({"...."});
        addMarker(map, "thing", {3, 0});
        QList<MapEditor*> editors;
        for (const char* name : {"a.tmx", "b.tmx"}) {
            window.open(map, name);
            editors.append(&window.editor());
            window.editor().selectLayers(window.map().layers.back().id);
            window.expectFileDialog(window.scratch().path("coin.tx"));
            window.trigger("Place Template…");
            window.click({1, 0});
        }
        window.trigger("Edit Template");
        window.typeProperty("Name", "gem");
        for (const MapEditor* editor : editors)
            QCOMPARE(editor->map().effective(*editor->map().object(2)).name, "gem");
        window.expectQuestion("Discard");
        Window::press("Ctrl+W");
        QCOMPARE(window.map().effective(*window.map().object(2)).name, "coin");
    }
};

TILEWRIGHT_TEST(TemplatesTest)

} // namespace tw::test

#include "TemplatesTest.moc"
