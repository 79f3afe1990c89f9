#include "tests/support/Archives.h"
#include "tests/widgets/Window.h"

#include <QComboBox>
#include <QLineEdit>
#include <QMimeData>
#include <QTreeView>

namespace tw::test {

class PropertiesDockTest : public QObject {
    Q_OBJECT

private slots:
    void init() { m_window = smallMapInCheckedDocks(); }
    void cleanup() { m_window.reset(); }

    void aPropertyGoesToAllPickedTilesAsOneStep()
    {
        m_window->pickTiles(1, 6);
        addProperty("water", "string");
        m_window->typeProperty("water", "deep");
        const auto tagged = [this] {
            QList<int> ids;
            for (const auto& [id, tile] : m_window->map().tilesets[0].tileset->tiles)
                if (tile.properties.at(0).value == "deep")
                    ids.append(id);
            return ids;
        };
        QCOMPARE(tagged(), QList<int>({1, 2, 5, 6}));
        m_window->trigger("Undo");
        QVERIFY(tagged().isEmpty());

        m_window->trigger("Redo");
        m_window->pickTiles(1, 3);
        const auto& tree = m_window->find<QTreeView>("Properties");
        QCOMPARE(Window::rowOf(tree, "water").siblingAtColumn(1).data(), "(differs)");
        m_window->typeProperty("water", "deep");
        QCOMPARE(tagged(), QList<int>({1, 2, 3, 5, 6}));

        m_window->open(mapFrom({"1"}), "other.tmx");
        m_window->shell().openFile(m_window->scratch().path("map.tmx"));
        QCOMPARE(m_window->editor().owners().size(), 1);
    }

    void typedPropertiesAreEditedOnMapsLayersAndTiles()
    {
        addProperty("gravity", "float");
        m_window->typeProperty("gravity", "9.80");
        m_window->typeProperty("gravity", "fast");
        QCOMPARE(m_window->map().properties.at(0).value, "9.8");

        auto& layers = m_window->find<QTreeView>("Layers");
        Window::clickRow(layers, Window::rowOf(layers, "Tile Layer 1"));
        addProperty("solid", "bool");
        auto& tree = m_window->find<QTreeView>("Properties");
        Window::clickRow(tree, Window::rowOf(tree, "solid").siblingAtColumn(1));
        QCOMPARE(m_window->map().layers[0].properties.at(0).value, "true");
        m_window->trigger("Remove Property");
        QVERIFY(m_window->map().layers[0].properties.empty());

        m_window->pickTiles(5, 5);
        addProperty("cost", "int");
        m_window->typeProperty("cost", "3");
        m_window->trigger("Save");
        VERIFY_CONTAINS(contentsOf(m_window->scratch().path("t.tsx")).simplified(),
                        R"(<tile id="5"> <properties> <property name="cost" type="int" value="3"/>)");
    }

    void nestedPropertiesAreEdited()
    {
        m_window->shell().openFile(m_window->scratch().path("09-custom-types-no-project.tmx"));
        m_window->typeProperty("mass", "2.5");
        const QString path = m_window->editor().document().path();
        QCOMPARE(bytesOf(m_window->map(), path), contentsOf(path).replace("value=\"2\"", "value=\"2.5\""));
    }

    void aValueThatIsStillBeingTypedIsSaved()
    {
        m_window->open(mapFrom({"1"}), "typed.tmx");
        auto& tree = m_window->find<QTreeView>("Properties");
        tree.edit(Window::rowOf(tree, "Class").siblingAtColumn(1));
        QTest::keyClicks(QApplication::focusWidget(), "cave");
        Window::press("Ctrl+S");
        QCOMPARE(openMap(m_window->editor().document().path()).className, "cave");
    }

private:
    void addProperty(const QString& name, const QString& type)
    {
        m_window->expectDialog([=](QDialog& dialog) {
            QTest::keyClicks(dialog.findChild<QLineEdit*>(), name);
            auto* types = dialog.findChild<QComboBox*>();
            types->setCurrentIndex(types->findText(u'(' + type, Qt::MatchContains));
            dialog.accept();
        });
        m_window->trigger("Add Property…");
    }

    std::unique_ptr<Window> m_window;
};

TILEWRIGHT_TEST(PropertiesDockTest)

} // namespace tw::test

#include "PropertiesDockTest.moc"
