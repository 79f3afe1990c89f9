#include "tests/support/Archives.h"
#include "tests/widgets/Window.h"

#include <QMimeData>
#include <QSlider>
#include <QTreeView>

namespace tw::test {

class LayersDockTest : public QObject {
    Q_OBJECT

private slots:
    void init() { m_window = smallMapInCheckedDocks(); }
    void cleanup() { m_window.reset(); }

    void layersAreRenamedHiddenLockedAndFaded()
    {
        auto& tree = m_window->find<QTreeView>("Layers");
        const QModelIndex row = Window::rowOf(tree, "Tile Layer 1");
        Window::clickRow(tree, row.siblingAtColumn(1));
        Window::clickRow(tree, row.siblingAtColumn(2));
        tree.setFocus();
        Window::press("F2");
        QTest::keyClicks(QApplication::focusWidget(), "Best floor");
        Window::press("Return");
        QCoreApplication::processEvents();
        QTest::keyClick(&m_window->find<QSlider>("Opacity"), Qt::Key_PageDown);
        VERIFY_CONTAINS(bytesOf(m_window->map(), "a.tmx"),
                        R"(name="Best floor" width="2" height="2" visible="0" locked="1" opacity="0.9")");

        auto& history = m_window->find<QTreeView>("History");
        Window::clickRow(history, Window::rowOf(history, "As opened"));
        QVERIFY(!m_window->editor().document().isModified());
        QCOMPARE(m_window->find<QSlider>("Opacity").value(), 100);
    }

    void layersAreAddedGroupedDraggedAndDeleted()
    {
        auto& tree = m_window->find<QTreeView>("Layers");
        m_window->trigger("New Tile Layer");
        m_window->trigger("Group Layers");
        const std::unique_ptr<QMimeData> dragged(
            tree.model()->mimeData({Window::rowOf(tree, "Tile Layer 1")}));
        tree.model()->dropMimeData(dragged.get(), Qt::MoveAction, 0, 0, Window::rowOf(tree, "Group 1"));
        QTRY_COMPARE(m_window->map().layers.size(), 1U);
        QCOMPARE(m_window->map().layers[0].children.back().name, "Tile Layer 1");
        Window::clickRow(tree, Window::rowOf(tree, "Tile Layer 2"));
        tree.setFocus();
        Window::press("Del");
        QCOMPARE(m_window->map().layers[0].children.size(), 1U);
        QVERIFY(m_window->editor().currentLayer());
    }

private:
    std::unique_ptr<Window> m_window;
};

TILEWRIGHT_TEST(LayersDockTest)

} // namespace tw::test

#include "LayersDockTest.moc"
