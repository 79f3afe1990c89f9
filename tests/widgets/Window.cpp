#include "tests/widgets/Window.h"

#include "core/editing/edits/References.h"
#include "widgets/canvas/TilePalette.h"
#include "widgets/controls/Dialogs.h"
#include "widgets/features/Features.h"

#include <QAbstractButton>
#include <QAbstractItemModelTester>
#include <QAccessible>
#include <QApplication>
#include <QComboBox>
#include <QContextMenuEvent>
#include <QFileDialog>
#include <QLineEdit>
#include <QMenu>
#include <QProgressDialog>
#include <QTreeView>

namespace tw::test {
namespace {

void moveTo(QWidget& widget, QPoint place, Qt::KeyboardModifiers modifiers)
{
    QMouseEvent move(QEvent::MouseMove, place, widget.mapToGlobal(place), Qt::NoButton,
                     QGuiApplication::mouseButtons(), modifiers);
    QApplication::sendEvent(&widget, &move);
}

void dragOver(QWidget& widget, QPoint from, QPoint to, Qt::KeyboardModifiers modifiers,
              Qt::MouseButton button)
{
    QTest::mousePress(&widget, button, modifiers, from);
    moveTo(widget, to, modifiers);
    QTest::mouseRelease(&widget, button, modifiers, to);
}

} // namespace

QString namelessControlsIn(const QWidget& window)
{
    QStringList nameless;
    for (QWidget* widget : window.findChildren<QWidget*>()) {
        const QWidget* parent = widget->parentWidget();
        const bool isPart = widget->isWindow() || widget->inherits("QHeaderView") ||
                            parent->inherits("QAbstractSpinBox") || parent->inherits("QComboBox") ||
                            parent->inherits("QLineEdit") || parent->inherits("QKeySequenceEdit") ||
                            widget->window()->inherits("QComboBoxPrivateContainer") ||
                            widget->objectName().startsWith("qt_");
        const bool onlyHolds =
            widget->inherits("QTabBar") || widget->inherits("QTabWidget") || widget->inherits("QScrollArea");
        if (!isPart && !onlyHolds && (widget->focusPolicy() & Qt::TabFocus) != 0 &&
            QAccessible::queryAccessibleInterface(widget)->text(QAccessible::Name).isEmpty())
            nameless.append(compose("%1: %2", widget->window()->windowTitle(),
                                    QString(widget->metaObject()->className())));
    }
    return nameless.join(", ");
}

Window::Window()
    : m_settings(m_scratch.path("settings.ini"), QSettings::IniFormat), m_shell(formats(), m_settings)
{
    m_scratch.copyIn(casePath({}));

    installFeatures(m_shell);
    // So that their controls are found before they have been shown.
    for (Workspace* workspace : m_shell.workspaces())
        workspace->setParent(m_shell.centralWidget());
    m_shell.resize(1400, 880);
    m_shell.show();
    if (!QTest::qWaitForWindowActive(&m_shell))
        qFatal("The window did not become active");
    QObject::connect(&m_dialogTimer, &QTimer::timeout,
                     [this] { QTimer::singleShot(0, &m_shell, [this] { handleDialog(); }); });
    m_dialogTimer.start(10);
}

void Window::handleDialog()
{
    auto* dialog = qobject_cast<QDialog*>(QApplication::activeModalWidget());
    if (!dialog || qobject_cast<QProgressDialog*>(dialog) || dialog->property("isHandled").toBool())
        return;
    dialog->setProperty("isHandled", true);
    if (m_handlers.isEmpty()) {
        dialog->reject();
        QFAIL("A dialog opened that was not expected");
    }
    const QString nameless = dynamic_cast<FormDialog*>(dialog) ? namelessControlsIn(*dialog) : QString();
    m_handlers.takeFirst()(*dialog);
    QCOMPARE(nameless, "");
}

void Window::expectQuestion(const QString& answer)
{
    expectDialog([answer](QDialog& dialog) {
        const QList<QAbstractButton*> buttons = dialog.findChildren<QAbstractButton*>();
        const auto button = std::ranges::find(buttons, answer, &QAbstractButton::text);
        if (button == buttons.end())
            qFatal("No button says %s", qPrintable(answer));
        QTest::mouseClick(*button, Qt::LeftButton);
    });
}

void Window::chooseFile(QDialog& dialog, const QString& path)
{
    // A proposed file that exists is selected, and would count before the typed name.
    auto* name = dialog.findChild<QLineEdit*>("fileNameEdit");
    for (QAbstractItemView* view :
         dialog.findChildren<QAbstractItemView*>(QRegularExpression("^(list|tree)View$")))
        view->clearSelection();
    name->setText(path);
    dialog.accept();
}

void Window::expectFileDialog(const QString& path)
{
    expectDialog([path](QDialog& dialog) { chooseFile(dialog, path); });
}

QString Window::write(const Map& map, const QString& name) const
{
    Map own = map;
    relocate(own, casePath("t.tsx"), m_scratch.path("t.tsx"));
    valueOf(formats().writeFile(own, m_scratch.path(name)));
    return m_scratch.path(name);
}

void Window::open(const Map& map, const QString& name)
{
    m_shell.openFile(write(map, name));
    QCoreApplication::processEvents();
}

void Window::trigger(const QString& actionText) const
{
    const QList<QAction*> actions = m_shell.findChildren<QAction*>();
    const auto action = std::ranges::find(actions, actionText, &QAction::text);
    if (action == actions.end() || !(*action)->isEnabled())
        qFatal("No action %s is enabled", qPrintable(actionText));
    (*action)->trigger();
}

void Window::press(const QString& keys)
{
    // After a dialog, no window manager hands the focus back.
    for (QWidget* top : QApplication::topLevelWidgets())
        if (!QApplication::focusWidget() && qobject_cast<Shell*>(top)) {
            top->activateWindow();
            QCoreApplication::processEvents();
        }
    const QKeyCombination combination = QKeySequence(keys)[0];
    QTest::keyClick(QApplication::focusWidget(), combination.key(), combination.keyboardModifiers());
}

void Window::chooseFromMenu(const QStringList& path)
{
    for (const QString& text : path) {
        auto* menu = qobject_cast<QMenu*>(QApplication::activePopupWidget());
        const QList<QAction*> actions = menu ? menu->actions() : QList<QAction*>();
        const auto action = std::ranges::find(actions, text, &QAction::text);
        if (action == actions.end() || !(*action)->isEnabled())
            qFatal("No menu offers %s", qPrintable(text));
        menu->setActiveAction(*action);
        if (!(*action)->menu())
            QTest::keyClick(menu, Qt::Key_Return);
    }
    QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
    // Without a window manager, the closing of the menu would be taken for that of a list which it has
    // opened.
    if (!QApplication::activePopupWidget())
        QCoreApplication::processEvents();
}

void Window::openMenuAt(QWidget& widget, QPoint place)
{
    QTest::mouseClick(&widget, Qt::RightButton, {}, place);
    QContextMenuEvent event(QContextMenuEvent::Mouse, place, widget.mapToGlobal(place));
    QApplication::sendEvent(&widget, &event);
}

void Window::chooseFromList(const QString& typed)
{
    QVERIFY(QApplication::activePopupWidget() ||
            QTest::qWaitFor([] { return QApplication::activePopupWidget() != nullptr; }));
    auto* line = QApplication::activePopupWidget()->findChild<QLineEdit*>();
    QTest::keyClicks(line, typed);
    QTest::keyClick(line, Qt::Key_Return);
    QTest::qWait(1);
}

void Window::expectText(const QString& text)
{
    expectDialog([text](QDialog& dialog) {
        dialog.findChild<QLineEdit*>()->setText(text);
        dialog.accept();
    });
}

void Window::choose(const QString& name, const QString& text) const
{
    auto& box = find<QComboBox>(name);
    box.setCurrentText(text);
    emit box.activated(box.currentIndex());
}

QPoint Window::placeOfPixel(QPoint pixel) const
{
    return canvas().pictureToWidget().map(QPointF(pixel) + QPointF(0.5, 0.5)).toPoint();
}

QPoint Window::placeOf(Cell cell) const
{
    return canvas().pictureToWidget().map(editor().geometry().projection().centre(cell)).toPoint();
}

void Window::click(Cell cell, Qt::KeyboardModifiers modifiers, Qt::MouseButton button) const
{
    drag(cell, cell, modifiers, button);
}

void Window::drag(Cell from, Cell to, Qt::KeyboardModifiers modifiers, Qt::MouseButton button) const
{
    canvas().setFocus();
    moveMouse(placeOf(from), modifiers);
    dragOver(canvas(), placeOf(from), placeOf(to), modifiers, button);
}

void Window::moveMouse(QPoint place, Qt::KeyboardModifiers modifiers) const
{
    moveTo(canvas(), place, modifiers);
}

void Window::pickTiles(int first, int last) const
{
    const auto& palette = static_cast<TilePalette&>(find<QAbstractScrollArea>("Tiles"));
    dragOver(*palette.viewport(), palette.rectOf(first).center(), palette.rectOf(last).center(), {},
             Qt::LeftButton);
}

void Window::clickRow(QAbstractItemView& view, const QModelIndex& index, Qt::KeyboardModifiers modifiers)
{
    view.scrollTo(index);
    const QRect box = view.visualRect(index);
    QTest::mouseClick(view.viewport(), Qt::LeftButton, modifiers, QPoint(box.left() + 12, box.center().y()));
}

QModelIndex Window::rowOf(const QAbstractItemView& view, const QString& text)
{
    const QModelIndexList rows = view.model()->match(view.model()->index(0, 0), Qt::DisplayRole, text, 1,
                                                     Qt::MatchExactly | Qt::MatchRecursive);
    if (rows.isEmpty())
        qFatal("No row says %s", qPrintable(text));
    return rows.first();
}

void Window::typeProperty(const QString& label, const QString& value) const
{
    auto& tree = find<QTreeView>("Properties");
    const QModelIndex index = rowOf(tree, label).siblingAtColumn(1);
    if (!tree.indexWidget(index))
        clickRow(tree, index);
    auto* line = qobject_cast<QLineEdit*>(tree.indexWidget(index));
    QVERIFY(line);
    line->selectAll();
    QTest::keyClicks(line, value);
    QTest::keyClick(line, Qt::Key_Return);
    QCoreApplication::processEvents();
}

std::unique_ptr<Window> smallMapInCheckedDocks()
{
    auto window = std::make_unique<Window>();
    for (const QString name : {"Layers", "Properties"})
        new QAbstractItemModelTester(window->find<QTreeView>(name).model(), &window->shell());
    window->open(mapFrom({"12", "34"}));
    return window;
}

} // namespace tw::test
