#include "tests/support/Archives.h"
#include "tests/widgets/Window.h"

#include <QLineEdit>
#include <QMimeData>
#include <QRegularExpression>
#include <QTreeView>

namespace tw::test {

class ActionsTest : public QObject {
    Q_OBJECT

private slots:
    void init() { m_window = smallMapInCheckedDocks(); }
    void cleanup() { m_window.reset(); }

    void everyActionHasAnIdOfItsOwn()
    {
        const QRegularExpression spelling("^[a-z]+(-[a-z0-9]+)*$");
        QSet<QString> ids;
        for (const ActionTable::Entry& entry : m_window->shell().actions().entries()) {
            QVERIFY2(spelling.match(entry.id).hasMatch(), qPrintable(entry.action->text()));
            QVERIFY2(!ids.contains(entry.id), qPrintable(entry.id));
            ids.insert(entry.id);
        }
    }

    void thePaletteFindsAnAction()
    {
        Window::press("Ctrl+Shift+P");
        auto* search = QApplication::activePopupWidget()->findChild<QLineEdit*>();
        QTest::keyClicks(search, "new obj");
        QTest::keyClick(search, Qt::Key_Return);
        QTRY_COMPARE(m_window->map().layers.size(), 2U);
    }

    void everyToolButtonHasAnIconOfItsOwn()
    {
        for (const char* kind : {"New Tile Layer", "New Object Layer"}) {
            m_window->trigger(kind);
            QList<QImage> icons;
            for (const QAction* action : m_window->shell().paintWorkspace().toolBar().actions()) {
                if (action->isSeparator() || action->inherits("QWidgetAction"))
                    continue;
                const QImage picture = action->icon().pixmap(16).toImage();
                QVERIFY2(!picture.isNull() && !icons.contains(picture), qPrintable(action->text()));
                icons.append(picture);
            }
        }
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
    std::unique_ptr<Window> m_window;
};

TILEWRIGHT_TEST(ActionsTest)

} // namespace tw::test

#include "ActionsTest.moc"
