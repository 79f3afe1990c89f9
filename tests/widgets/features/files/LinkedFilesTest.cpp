#include "tests/support/Archives.h"
#include "tests/widgets/Window.h"

#include <QMimeData>
#include <QTreeView>

namespace tw::test {

class LinkedFilesTest : public QObject {
    Q_OBJECT

private slots:
    void init() { m_window = smallMapInCheckedDocks(); }
    void cleanup() { m_window.reset(); }

    void aChangedImageIsReloaded()
    {
        QImage blue(64, 32, QImage::Format_RGB32);
        blue.fill(0xFF0000FE);
        m_window->canvas().grab();
        QVERIFY(blue.save(m_window->scratch().path("t.png")));
        QTRY_COMPARE(m_window->canvas().grab().toImage().pixel(m_window->placeOf({0, 0})), 0xFF0000FE);
        QVERIFY(!m_window->editor().document().isModified());
    }

    void aMissingTilesetIsListedAndCanBeLocated()
    {
        m_window->shell().openFile(m_window->scratch().path("01-missing-tilesets.tmx"));
        auto& problems = m_window->find<QTreeView>("Problems");
        QCOMPARE(problems.model()->rowCount(), 2);
        m_window->expectFileDialog(m_window->scratch().path("t.tsx"));
        m_window->trigger("Locate File…");
        QTRY_COMPARE(problems.model()->rowCount(), 1);
        QVERIFY(m_window->map().tilesets[0].tileset);
    }

private:
    std::unique_ptr<Window> m_window;
};

TILEWRIGHT_TEST(LinkedFilesTest)

} // namespace tw::test

#include "LinkedFilesTest.moc"
