#include "widgets/shell/MapTabs.h"

#include "widgets/controls/Icons.h"
#include "widgets/controls/Labels.h"

#include <QTabBar>
#include <QToolButton>

namespace tw {

MapTabs::MapTabs()
{
    setDocumentMode(true);
    setMovable(true);
    tabBar()->setDrawBase(false);
    tabBar()->setFocusPolicy(Qt::NoFocus);
}

void MapTabs::add(MapCanvas* canvas)
{
    const int index = addTab(canvas, {});
    auto* close = new QToolButton;
    close->setIcon(icon("x"));
    close->setProperty("role", "tab");
    close->setAccessibleName(Tr::tr("Close"));
    close->setFocusPolicy(Qt::NoFocus);
    tabBar()->setTabButton(index, QTabBar::RightSide, close);
    connect(close, &QToolButton::clicked, canvas,
            [this, canvas] { emit tabCloseRequested(indexOf(canvas)); });
    connect(&canvas->editor().document(), &MapDocument::stateChanged, this,
            [this, canvas] { refreshTitle(canvas); });
    refreshTitle(canvas);
    setCurrentIndex(index);
}

QList<MapCanvas*> MapTabs::canvases() const
{
    QList<MapCanvas*> all;
    for (int i = 0; i < count(); ++i)
        all.append(static_cast<MapCanvas*>(widget(i)));
    return all;
}

void MapTabs::refreshTitle(MapCanvas* canvas)
{
    const MapDocument& document = canvas->editor().document();
    const QString title = fontMetrics().elidedText(document.title(), Qt::ElideMiddle, 200);
    setTabText(indexOf(canvas), plainMenuText(title) + (document.isModified() ? " •" : ""));
    setTabToolTip(indexOf(canvas), plainToolTip(document.path()));
}

} // namespace tw
