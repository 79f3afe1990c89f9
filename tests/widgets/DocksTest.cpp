#include "tests/support/Archives.h"
#include "tests/widgets/Window.h"

#include <QAbstractItemModelTester>
#include <QComboBox>
#include <QLineEdit>
#include <QMimeData>
#include <QSlider>
#include <QSpinBox>
#include <QToolBar>
#include <QTreeView>

namespace tw::test {

class DocksTest : public QObject {
    Q_OBJECT

private slots:
    void init()
    {
        m_window = std::make_unique<Window>();
        for (const QString name : {"Layers", "Properties"})
            new QAbstractItemModelTester(m_window->find<QTreeView>(name).model(), &m_window->shell());
        m_window->open(mapFrom({"12", "34"}));
    }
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

    void thePaletteFindsAnAction()
    {
        Window::press("Ctrl+Shift+P");
        auto* search = QApplication::activePopupWidget()->findChild<QLineEdit*>();
        QTest::keyClicks(search, "new obj");
        QTest::keyClick(search, Qt::Key_Return);
        QTRY_COMPARE(m_window->map().layers.size(), 2U);
    }

    void everyToolButtonHasAnIcon()
    {
        for (const QAction* action : m_window->shell().paintWorkspace().toolBar().actions())
            QVERIFY2(action->isSeparator() || !action->icon().pixmap(16).isNull(),
                     qPrintable(action->text()));
    }

    void noWorkspaceGivesOneKeyTwoMeanings()
    {
        m_window->open(mapFrom({"1"}));
        m_window->shell().openFile(m_window->scratch().write("a.pak", quakePak({{"a", "1"}})));
        for (Workspace* workspace : m_window->shell().workspaces()) {
            m_window->shell().showWorkspace(*workspace);
            QSet<QString> taken;
            for (const ActionTable::Entry& entry : m_window->shell().actions().entries()) {
                for (const QKeySequence& keys :
                     entry.action->isEnabled() ? entry.action->shortcuts() : QList<QKeySequence>()) {
                    QVERIFY2(!taken.contains(keys.toString()), qPrintable(keys.toString()));
                    taken.insert(keys.toString());
                }
            }
        }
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

    void theManualListsEveryKey()
    {
        const QString manual = contentsOf(projectPath("docs/keys.md"));
        for (const ActionTable::Entry& entry : m_window->shell().actions().entries()) {
            const QString keys = entry.action->shortcut().toString();
            const bool isStampSlot = entry.action->text().contains(" Stamp ");
            const QString row = compose("| %1 | `%2`", entry.action->text(), keys);
            QVERIFY2(keys.isEmpty() || isStampSlot || manual.contains(row), qPrintable(row));
        }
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

TILEWRIGHT_TEST(DocksTest)

} // namespace tw::test

#include "DocksTest.moc"
