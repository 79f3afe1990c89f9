#include "widgets/shell/Workspace.h"

#include "core/base/Text.h"

#include <QToolBar>

namespace tw {

QDockWidget* makeDock(const QString& id, const QString& title, QWidget* content)
{
    auto* dock = new QDockWidget(title);
    dock->setObjectName(id);
    dock->setFeatures(QDockWidget::DockWidgetMovable | QDockWidget::DockWidgetClosable);
    dock->setWidget(content);
    return dock;
}

Workspace::Workspace(const QString& id, QWidget* centre) : m_toolBar(addToolBar(Tr::tr("Tools")))
{
    setObjectName(id);
    setWindowFlags(Qt::Widget);
    setCentralWidget(centre);
    setContextMenuPolicy(Qt::NoContextMenu);
    m_toolBar->setObjectName("tools");
    m_toolBar->setMovable(false);
    m_toolBar->setIconSize({18, 18});
}

void Workspace::addDock(QDockWidget* dock, Qt::DockWidgetArea area, int weight)
{
    addDockWidget(area, dock);
    m_docks.append(dock);
    m_heights.append(weight * 100);
}

void Workspace::addDockBehindLast(QDockWidget* dock)
{
    tabifyDockWidget(m_docks.last(), dock);
    m_docks.last()->raise();
}

void Workspace::restoreLayout(const QSettings& settings)
{
    m_defaultLayout = saveState();
    if (!restoreState(settings.value("layout/" + objectName()).toByteArray()))
        resetLayout();
}

void Workspace::saveLayout(QSettings& settings) const
{
    settings.setValue("layout/" + objectName(), saveState());
}

void Workspace::resetLayout()
{
    constexpr int sideWidth = 264;
    restoreState(m_defaultLayout);
    resizeDocks(m_docks, QList<int>(m_docks.size(), sideWidth), Qt::Horizontal);
    resizeDocks(m_docks, m_heights, Qt::Vertical);
}

} // namespace tw
