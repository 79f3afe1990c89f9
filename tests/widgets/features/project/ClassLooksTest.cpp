#include "core/render/PlacedObject.h"
#include "tests/widgets/Window.h"

#include <QColorDialog>
#include <QComboBox>
#include <QPushButton>

namespace tw::test {

class ClassLooksTest : public QObject {
    Q_OBJECT

private slots:
    void aClassHasAColourAndAnEnumsDefaultIsChosenFromAList()
    {
        Window window;
        const QString path = window.scratch().write(
            "p.tiled-project",
            QByteArray(
                "{'folders': ['.'], 'propertyTypes': [{'name': 'Foe', 'type': 'class', 'members': [{'name': "
                "'mood', 'type': 'string', 'propertyType': 'Mood', 'value': 'calm'}]}, {'name': 'Mood', "
                "'type': 'enum', 'storageType': 'string', 'values': ['calm', 'angry']}]}")
                .replace('\'', '"'));
        window.open(mapFrom({"1"}));
        window.trigger("Classes and Enums…");

        QTest::keyClick(&window.find<QComboBox>("Default"), Qt::Key_Down);
        window.expectDialog([](QDialog& dialog) {
            static_cast<QColorDialog&>(dialog).setCurrentColor(Qt::red);
            dialog.accept();
        });
        QTest::mouseClick(window.shell().currentTab()->findChild<QPushButton*>(), Qt::LeftButton);
        window.trigger("Save");
        const CustomTypes types = valueOf(Project::open(path)).types;
        QCOMPARE(types[0].members[0].value, "angry");
        MapObject foe;
        foe.className = "Foe";
        QCOMPARE(editorColorOf(types, foe, {}), QColor(Qt::red));
    }
};

TILEWRIGHT_TEST(ClassLooksTest)

} // namespace tw::test

#include "ClassLooksTest.moc"
