/// The open maps, one tab each.
#pragma once

#include "widgets/canvas/MapCanvas.h"

#include <QTabWidget>

namespace tw {

class MapTabs : public QTabWidget {
public:
    MapTabs();

    void add(MapCanvas* canvas);
    MapCanvas* current() const { return static_cast<MapCanvas*>(currentWidget()); }
    QList<MapCanvas*> canvases() const;

private:
    void refreshTitle(MapCanvas* canvas);
};

} // namespace tw
