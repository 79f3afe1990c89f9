#include "tests/support/Archives.h"
#include "tests/widgets/Window.h"

#include <QMimeData>
#include <QSpinBox>
#include <QTreeView>

namespace tw::test {

class MapMenuTest : public QObject {
    Q_OBJECT

private slots:
    void init() { m_window = smallMapInCheckedDocks(); }
    void cleanup() { m_window.reset(); }

    void theMinimapMovesTheView()
    {
        m_window->canvas().setZoom(32);
        auto& minimap = m_window->find<QWidget>("Minimap");
        QTest::mouseClick(&minimap, Qt::LeftButton, {}, minimap.rect().center() + QPoint(20, -20));
        QCOMPARE(m_window->editor().geometry().projection().cellAt(m_window->canvas().visibleArea().center()),
                 Cell({1, 0}));
    }

    void theMapIsResizedOffsetAndCropped()
    {
        const auto enter = [](int first, int second) {
            return [=](QDialog& dialog) {
                dialog.findChildren<QSpinBox*>()[0]->setValue(first);
                dialog.findChildren<QSpinBox*>()[1]->setValue(second);
                dialog.accept();
            };
        };
        m_window->expectDialog(enter(4, 3));
        m_window->trigger("Resize Map…");
        m_window->expectDialog(enter(1, 1));
        m_window->trigger("Offset Map…");
        QCOMPARE(m_window->rows(), QStringList({"....", ".12.", ".34."}));
        Window::press("R");
        m_window->drag({2, 0}, {3, 1});
        m_window->trigger("Crop to Selection");
        QCOMPARE(m_window->rows(), QStringList({"..", "2."}));
    }

private:
    std::unique_ptr<Window> m_window;
};

TILEWRIGHT_TEST(MapMenuTest)

} // namespace tw::test

#include "MapMenuTest.moc"
