#include "widgets/shell/Workspace.h"

#include "core/base/Text.h"
#include "widgets/controls/DockContents.h"

#include <QBoxLayout>
#include <QToolBar>
#include <QVBoxLayout>

namespace tw {
namespace {

/// Takes a widget from wherever it is each time that it comes into view.
class Host : public QWidget {
public:
    explicit Host(QWidget* guest) : m_guest(guest) { (new QVBoxLayout(this))->setContentsMargins({}); }

    /// `widget` if it is a host, or a new one around it.
    static Host* around(QWidget* widget)
    {
        if (auto* host = dynamic_cast<Host*>(widget))
            return host;
        auto* host = new Host(widget);
        host->layout()->addWidget(widget);
        return host;
    }

    Host* another() const { return new Host(m_guest); }

protected:
    void showEvent(QShowEvent* /*event*/) override
    {
        if (m_guest->parentWidget() != this)
            layout()->addWidget(m_guest);
        m_guest->show();
    }

private:
    QWidget* m_guest;
};

} // namespace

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

void Workspace::addDock(QDockWidget* dock, Qt::DockWidgetArea area, int weight, int width)
{
    addDockWidget(area, dock);
    m_docks.append(dock);
    m_sized.append(dock);
    m_widths.append(width);
    m_heights.append(weight * 100);
}

void Workspace::addDockBehindLast(QDockWidget* dock)
{
    m_docks.append(dock);
    tabifyDockWidget(m_sized.last(), dock);
    m_sized.last()->raise();
}

void Workspace::addDockOnDemand(QDockWidget* dock)
{
    setCorner(Qt::BottomLeftCorner, Qt::LeftDockWidgetArea);
    setCorner(Qt::BottomRightCorner, Qt::RightDockWidgetArea);
    addDockWidget(Qt::BottomDockWidgetArea, dock);
    m_docks.append(dock);
    if (!m_onDemand.isEmpty())
        tabifyDockWidget(m_onDemand.last(), dock);
    m_onDemand.append(dock);
    dock->hide();
}

QWidget* Workspace::shareCentre()
{
    Host* host = Host::around(takeCentralWidget());
    setCentralWidget(host);
    return host->another();
}

QDockWidget* Workspace::shareDock(const QString& id)
{
    auto* dock = findChild<QDockWidget*>(id);
    Host* host = Host::around(dock->widget());
    dock->setWidget(host);
    return makeDock(id, dock->windowTitle(), host->another());
}

void Workspace::restoreLayout(const QSettings& settings)
{
    // A feature may have shown its dock already, as for a script that was opened before any map.
    QList<QDockWidget*> revealed = m_onDemand;
    revealed.removeIf(std::mem_fn(&QWidget::isHidden));
    std::ranges::for_each(revealed, &QWidget::hide);
    m_defaultLayout = saveState();
    if (!restoreState(settings.value("layout/" + objectName()).toByteArray()))
        resetLayout();
    for (QDockWidget* dock : std::as_const(revealed))
        revealDock(*dock);
}

void Workspace::saveLayout(QSettings& settings) const
{
    settings.setValue("layout/" + objectName(), saveState());
}

void Workspace::resetLayout()
{
    restoreState(m_defaultLayout);
    resizeDocks(m_sized, m_widths, Qt::Horizontal);
    resizeDocks(m_sized, m_heights, Qt::Vertical);
}

} // namespace tw
