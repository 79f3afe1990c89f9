/// The docks and tool bar for one job, around what that job shows. Each remembers its own layout.
#pragma once

#include <QDockWidget>
#include <QMainWindow>
#include <QSettings>
#include <QToolBar>

namespace tw {

/// A dock that the user can move and close. `id` names it in the saved layout.
QDockWidget* makeDock(const QString& id, const QString& title, QWidget* content);

class Workspace : public QMainWindow {
public:
    Workspace(const QString& id, QWidget* centre);

    QToolBar& toolBar() const { return *m_toolBar; }
    /// Docks of an area stack in the order that they are added, and share its height by their weights.
    void addDock(QDockWidget* dock, Qt::DockWidgetArea area, int weight, int width = 264);
    /// As a tab behind the dock that was added last.
    void addDockBehindLast(QDockWidget* dock);

    /// Under the centre, and hidden until a feature shows it.
    void addDockOnDemand(QDockWidget* dock);
    /// In the order that they were added.
    const QList<QDockWidget*>& docks() const { return m_docks; }

    /// For another workspace: a centre, or a dock, that shows this one's own while it is in view.
    QWidget* shareCentre();
    QDockWidget* shareDock(const QString& id);
    /// Call once all docks are there: that arrangement is the one that `resetLayout` returns to.
    void restoreLayout(const QSettings& settings);
    void saveLayout(QSettings& settings) const;
    void resetLayout();

private:
    QToolBar* m_toolBar;
    QList<QDockWidget*> m_docks;
    /// Those that have a width and a height of their own.
    QList<QDockWidget*> m_sized;
    QList<QDockWidget*> m_onDemand;
    QList<int> m_widths;
    QList<int> m_heights;
    QByteArray m_defaultLayout;
};

} // namespace tw
