/// Shows the tiles of one tileset, and lets the user pick some.
#pragma once

#include "core/map/Map.h"
#include "core/render/PictureCache.h"
#include "widgets/controls/LatestJob.h"

#include <QAbstractScrollArea>
#include <QKeyEvent>
#include <QMouseEvent>
#include <QPainter>
#include <QWheelEvent>

#include <functional>
#include <set>

namespace tw {

/// A drag, or Shift with the arrows, picks a rectangle. Ctrl adds to what is picked, and Ctrl with the wheel
/// zooms.
class TilePalette : public QAbstractScrollArea {
public:
    using Picked = std::vector<std::pair<Cell, int>>;

    TilePalette(PictureCache& pictures, std::function<void(const Picked&)> onPick);

    /// A reference without a tileset shows `hint`.
    void setTileset(const TilesetRef& tileset, const QString& hint);
    /// Marks those tiles as picked, and scrolls to the first.
    void mark(std::set<int> ids);
    void zoom(bool inwards);
    /// In the viewport.
    QRect rectOf(int id) const;
    std::optional<int> idUnder(QPointF place) const
    {
        return rectOf(slotAt(place)).contains(place.toPoint()) ? idAt(slotAt(place)) : std::nullopt;
    }
    /// Draws over each tile.
    using Decoration = std::function<void(QPainter&, int id, const QRect& box)>;
    void addDecoration(Decoration decoration) { m_decorations.push_back(std::move(decoration)); }
    void setShowsGrid(bool showsGrid);
    /// A sheet's rows then break at the width of the view.
    void setWraps(bool wraps);
    bool isMarked(int id) const { return m_marked.contains(id); }
    void setToolTips(std::function<QString(int id)> textOf) { m_toolTipOf = std::move(textOf); }
    /// As if the user had.
    void pick(std::set<int> ids);

protected:
    bool viewportEvent(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    void layOut();
    int tileCount() const;
    std::optional<int> idAt(Cell slot) const;
    Cell slotOf(int id) const;
    Cell slotAt(QPointF place) const;
    QRect rectOf(Cell slot) const;
    void pickMarked();
    void paintTile(QPainter& painter, int id, const QRect& box, QList<Picture>& lacking);
    void decodeLater(const QList<Picture>& pictures);

    PictureCache& m_pictures;
    std::function<void(const Picked&)> m_onPick;
    std::vector<Decoration> m_decorations;
    std::function<QString(int)> m_toolTipOf;
    bool m_showsGrid = false;
    bool m_wraps = false;
    struct View {
        QPoint scroll;
        double zoom = 1;
        bool fits = true;
    };
    /// Of the tilesets that were shown before, by their paths and names.
    QHash<QString, View> m_views;
    TilesetRef m_tileset;
    QString m_hint;
    /// The ids of a collection, which wraps to the width unless it states its columns.
    std::vector<int> m_ids;
    int m_columns = 1;
    QSize m_slotSize{1, 1};
    double m_zoom = 1;
    /// Until the user zooms, a sheet is fitted to the width.
    bool m_fits = true;
    std::set<int> m_marked;
    std::set<int> m_markedBeforeDrag;
    std::optional<Cell> m_dragStart;
    bool m_isDecoding = false;
    LatestJob m_decoding;
};

} // namespace tw
