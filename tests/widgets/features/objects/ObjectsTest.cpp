#include "core/editing/edits/ObjectEdits.h"
#include "tests/widgets/Window.h"

#include <QDockWidget>
#include <QLineEdit>
#include <QTreeView>

namespace tw::test {

class ObjectsTest : public QObject {
    Q_OBJECT

private slots:
    void init()
    {
        m_window = std::make_unique<Window>();
        m_window->open(mapFrom({"......", "......", "......", "......"}));
        m_window->trigger("New Object Layer");
    }
    void cleanup() { m_window.reset(); }

    void placesEachKind()
    {
        Window::press("I");
        m_window->click({1, 0});
        Window::press("R");
        m_window->drag({3, 2}, {1, 1});
        Window::press("P");
        for (const Cell cell : {Cell{0, 3}, Cell{2, 3}, Cell{2, 2}})
            m_window->click(cell);
        Window::press("Return");
        m_window->pickTiles(4, 4);
        m_window->click({5, 0});

        QCOMPARE(objects().size(), 4);
        QCOMPARE(objects()[0].shape, Shape::Point);
        QCOMPARE(objects()[0].position, QPointF(24, 8));
        QCOMPARE(QRectF(objects()[1].position, objects()[1].size), QRectF(24, 24, 32, 16));
        QCOMPARE(objects()[2].points, QPolygonF({{0, 0}, {32, 0}, {32, -16}}));
        QCOMPARE(objects()[3].gid, 5U);
        QCOMPARE(QRectF(objects()[3].position, objects()[3].size), QRectF(80, 16, 16, 16));
        QCOMPARE(m_window->editor().document().history().index(), 5);
    }

    void namesMovesCopiesAndDeletes()
    {
        Window::press("R");
        m_window->drag({0, 0}, {2, 2});
        m_window->typeProperty("Name", "gate <b>");
        m_window->typeProperty("Class", "door");
        m_window->canvas().setFocus();
        Window::press("S");
        m_window->drag({1, 1}, {3, 2});
        Window::press("Left");
        QCOMPARE(objects()[0].position, QPointF(39, 24));
        VERIFY_CONTAINS(
            bytesOf(m_window->map(), "a.tmx"),
            R"(<object id="1" name="gate &lt;b&gt;" type="door" x="39" y="24" width="32" height="32"/>)");

        Window::press("Ctrl+C");
        Window::press("Ctrl+Shift+V");
        QCOMPARE(objects().last().id, 2);
        m_window->click({0, 0});
        QVERIFY(m_window->editor().selectedObjects().isEmpty());
        m_window->drag({0, 0}, {5, 3});
        Window::press("Del");
        QVERIFY(objects().isEmpty());
        Window::press("Ctrl+Z");
        QCOMPARE(objects().size(), 2);
    }

    void selectAllInTheListTakesWhatWasFound()
    {
        m_window->editor().document().change("Add", [](Map& map) {
            for (const char* name : {"zone", "tree", "zone", "tree"}) {
                MapObject object;
                object.name = name;
                addObject(map, map.layers.back().id, object);
            }
        });
        auto& list = m_window->find<QTreeView>("Objects");
        m_window->shell().findChild<QDockWidget*>("objects")->raise();
        QTRY_VERIFY(!list.visibleRegion().isEmpty());
        list.parentWidget()->findChild<QLineEdit*>()->setText("zone");
        list.setFocus();
        Window::press("Ctrl+A");
        Window::press("Del");
        QCOMPARE(objects().ids(), (QList<ObjectId>{2, 4}));
    }

    void aPropertyThatOnlySomeHaveCanBeSetOnAll()
    {
        m_window->editor().document().change("Add", [](Map& map) {
            for (int i = 0; i < 3; ++i) {
                MapObject object;
                if (i == 1)
                    object.properties = {{"hp", "int", "5"}};
                addObject(map, map.layers.back().id, object);
            }
        });
        m_window->editor().selectObjects({1, 2, 3});
        QTRY_COMPARE(Window::rowOf(m_window->find<QTreeView>("Properties"), "hp").siblingAtColumn(1).data(),
                     "(differs)");
        m_window->typeProperty("hp", "7");
        for (const MapObject& object : objects())
            QVERIFY(object.properties == (Properties{{"hp", "int", "7"}}));
    }

    void controlSnapsToTheGrid()
    {
        Window::press("I");
        QTest::mouseClick(&m_window->canvas(), Qt::LeftButton, Qt::ControlModifier,
                          m_window->placeOf({2, 1}) + QPoint(13, -9));
        QCOMPARE(objects()[0].position, QPointF(40, 24));
    }

    void aPolylineOfOnePointIsNotKept()
    {
        Window::press("P");
        m_window->click({1, 1});
        m_window->click({2, 2}, {}, Qt::RightButton);
        QVERIFY(objects().isEmpty());
        QCOMPARE(m_window->map().nextObjectId, 1);
    }

private:
    const ObjectList& objects() const { return m_window->map().layers.back().objects; }

    std::unique_ptr<Window> m_window;
};

TILEWRIGHT_TEST(ObjectsTest)

} // namespace tw::test

#include "ObjectsTest.moc"
