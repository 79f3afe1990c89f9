#include "core/analysis/profile/MeaningRules.h"
#include "core/map/WallRules.h"
#include "tests/support/Grids.h"
#include "tests/widgets/Window.h"

#include <QClipboard>
#include <QLineEdit>
#include <QTreeView>

namespace tw::test {
namespace {

/// Two objects, of which the first is selected and has a property.
void openChests(Window& window)
{
    Map map = mapFrom({"12.."});
    addMarker(map, "chest", {0, 0}, {{"gold", "int", "5"}});
    addMarker(map, "chest", {3, 0});
    window.open(map);
    window.editor().selectLayers(map.layers[1].id);
    window.editor().selectObjects({1});
}

void focusRow(Window& window, const QString& list, const QString& row)
{
    auto& tree = window.find<QTreeView>(list);
    tree.setFocus();
    tree.selectionModel()->setCurrentIndex(Window::rowOf(tree, row), QItemSelectionModel::NoUpdate);
    QCoreApplication::processEvents();
}

} // namespace

class ClipboardTest : public QObject {
    Q_OBJECT

private slots:
    void aPropertyIsCutAndPastedWithoutItsObject()
    {
        Window window;
        openChests(window);
        focusRow(window, "Properties", "gold");
        Window::press("Ctrl+X");
        QVERIFY(window.map().object(1) && window.map().object(1)->properties.empty());

        window.editor().selectObjects({2});
        window.canvas().setFocus();
        Window::press("Ctrl+V");
        const Property pasted = window.map().object(2)->properties.at(0);
        QCOMPARE(pasted.name + pasted.typeName + pasted.value, "goldint5");
        QCOMPARE(window.map().layers[1].objects.size(), 2);
    }

    void anAttributeIsOnlyCopied()
    {
        Window window;
        openChests(window);
        const Map before = window.map();
        focusRow(window, "Properties", "Class");
        for (const char* keys : {"Ctrl+X", "Del", "Ctrl+V"})
            Window::press(keys);
        QCOMPARE(QGuiApplication::clipboard()->text(), "chest");
        QVERIFY(window.map() == before);
    }

    void theMenuCutsTheTextThatIsBeingTyped()
    {
        Window window;
        openChests(window);
        auto& tree = window.find<QTreeView>("Properties");
        Window::clickRow(tree, Window::rowOf(tree, "gold").siblingAtColumn(1));
        QCoreApplication::processEvents();
        auto* line = qobject_cast<QLineEdit*>(QApplication::focusWidget());
        line->selectAll();
        window.trigger("Cut");
        QCOMPARE(line->text() + u'|' + QGuiApplication::clipboard()->text(), "|5");
        QCOMPARE(window.map().object(1)->properties.size(), 1U);
    }

    void otherPanelsLeaveTheMapAlone()
    {
        Window window;
        openChests(window);
        Window::press("Ctrl+C");
        const Map before = window.map();
        window.find<QAbstractScrollArea>("Tiles").setFocus();
        QCoreApplication::processEvents();
        for (const char* keys : {"Ctrl+X", "Del", "Ctrl+V"})
            Window::press(keys);
        QVERIFY(window.map() == before);

        window.canvas().setFocus();
        QCoreApplication::processEvents();
        Window::press("Ctrl+X");
        QVERIFY(!window.map().object(1));
    }

    void aLayerIsCutAndPastedIntoAnotherMap()
    {
        Window window;
        openChests(window);
        window.editor().document().change(
            "", [](Map& map) { chooseBlocking(map, ruleKeyOf(map.layers[0]), Blocking::Sight); });
        window.editor().selectLayers(window.map().layers[0].id);
        window.find<QTreeView>("Layers").setFocus();
        QCoreApplication::processEvents();
        Window::press("Ctrl+X");
        QCOMPARE(window.map().layers.size(), 1U);

        window.open(mapFrom({"."}), "small.tmx");
        Window::press("Ctrl+V");
        QCOMPARE(window.map().layers.size(), 1U);
        window.open(mapFrom({"...", "..."}), "other.tmx");
        Window::press("Ctrl+V");
        QCOMPARE(rowsOf(window.map(), window.map().layers.at(1).id), (QStringList{"12.", "..."}));
        QCOMPARE(window.map().tilesets.size(), 1);
        QCOMPARE(window.map().properties.at(0).name, ruleKeyOf(window.map().layers[1]));
    }
};

TILEWRIGHT_TEST(ClipboardTest)

} // namespace tw::test

#include "ClipboardTest.moc"
