/// The tabs of a map's tilesets, with a filter and a list of them all.
#pragma once

#include "core/map/Tileset.h"

#include <QLineEdit>
#include <QTabBar>

#include <functional>

namespace tw {

class TilesetChoice : public QWidget {
public:
    /// It is called for the user's choices only.
    explicit TilesetChoice(const std::function<void(int)>& onChosen);

    void show(const QList<TilesetRef>& tilesets, int current);
    int currentIndex() const { return m_current; }
    /// To the next one that passes the filter.
    void turn(int step);
    QTabBar& tabs() const { return *m_tabs; }

private:
    void refreshTabs();

    std::function<void(int)> m_onChosen;
    QTabBar* m_tabs = new QTabBar;
    QLineEdit* m_filter;
    QStringList m_names;
    /// The index of the tileset on each tab.
    QList<int> m_listed;
    int m_current = -1;
};

} // namespace tw
