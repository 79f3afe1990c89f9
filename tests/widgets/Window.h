/// The whole window, driven by mouse and key events as a user would.
#pragma once

#include "tests/support/Maps.h"
#include "widgets/shell/Shell.h"

#include <QAbstractItemView>
#include <QDialog>

namespace tw::test {

/// Those that Tab stops at, and that a screen reader could not name.
QString namelessControlsIn(const QWidget& window);

/// Works in a scratch folder that holds a copy of the map cases.
class Window {
public:
    Window();

    Shell& shell() { return m_shell; }
    const Scratch& scratch() const { return m_scratch; }
    MapCanvas& canvas() const { return *m_shell.canvas(); }
    MapEditor& editor() const { return *m_shell.editor(); }
    const Map& map() const { return editor().map(); }
    QStringList rows() const { return rowsOf(map()); }

    /// Into the scratch folder. Returns its path.
    QString write(const Map& map, const QString& name) const;
    void open(const Map& map, const QString& name = "map.tmx");
    /// The widget with that accessible name.
    template <class Widget, class Actual = Widget>
    Actual& find(const QString& name) const
    {
        for (Widget* widget : m_shell.findChildren<Widget*>())
            if (widget->accessibleName() == name)
                return dynamic_cast<Actual&>(*widget);
        qFatal("No widget is named %s", qPrintable(name));
    }
    void trigger(const QString& actionText) const;
    /// In the combo box of that name.
    void choose(const QString& name, const QString& text) const;
    /// Such as "Ctrl+Z", to the widget that has the focus.
    static void press(const QString& keys);

    /// Clicks an entry of the menu that is open, through its submenus.
    static void chooseFromMenu(const QStringList& path);
    /// As a right click would.
    static void openMenuAt(QWidget& widget, QPoint place);
    /// Types into the list that is open, and presses Enter.
    static void chooseFromList(const QString& typed);
    /// For a dialog with one line.
    void expectText(const QString& text);

    QPoint placeOf(Cell cell) const;
    QPoint placeOfPixel(QPoint pixel) const;
    void click(Cell cell, Qt::KeyboardModifiers modifiers = {},
               Qt::MouseButton button = Qt::LeftButton) const;
    void drag(Cell from, Cell to, Qt::KeyboardModifiers modifiers = {},
              Qt::MouseButton button = Qt::LeftButton) const;
    void moveMouse(QPoint place, Qt::KeyboardModifiers modifiers = {}) const;
    /// Drags over tiles of the Tilesets dock, by id.
    void pickTiles(int first, int last) const;
    static void clickRow(QAbstractItemView& view, const QModelIndex& index,
                         Qt::KeyboardModifiers modifiers = {});
    /// The first row of the view that shows this text.
    static QModelIndex rowOf(const QAbstractItemView& view, const QString& text);
    /// Clicks the value in the Properties dock, types another and presses Enter.
    void typeProperty(const QString& label, const QString& value) const;

    /// Each of the next dialogs is handled by one of these, in order. Its controls must have names.
    void expectDialog(const std::function<void(QDialog&)>& handle) { m_handlers.append(handle); }
    void expectQuestion(const QString& answer);
    void expectFileDialog(const QString& path);
    static void chooseFile(QDialog& dialog, const QString& path);
    void forgetDialogs() { m_handlers.clear(); }
    bool sawAllDialogs() const { return m_handlers.isEmpty(); }

private:
    void handleDialog();

    Scratch m_scratch;
    QSettings m_settings;
    Shell m_shell;
    QTimer m_dialogTimer;
    QList<std::function<void(QDialog&)>> m_handlers;
};

/// On a map of 2 x 2 cells, with Qt watching that the Layers and Properties docks' models keep its rules.
std::unique_ptr<Window> smallMapInCheckedDocks();

} // namespace tw::test
