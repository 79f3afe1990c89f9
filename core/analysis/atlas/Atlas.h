/// All maps of a game as boxes in one picture, joined by their warps.
#pragma once

#include "core/analysis/warps/GameRoute.h"
#include "core/base/Progress.h"
#include "core/formats/MapLoader.h"
#include "core/render/MapPicture.h"

#include <QPainterPath>

namespace tw {

struct Atlas {
    /// In the order of the game's maps.
    struct Box {
        QString title;
        QRectF rect;
        /// From the map's own picture to the atlas.
        QTransform fromMap;
        bool isStart = false;
        /// No way leads there, or it cannot be read.
        bool isCutOff = false;
        QStringList findings = {};
    };
    /// One for all sound warps between two maps, and one for each broken one.
    struct Arrow {
        QPainterPath line;
        /// Its head, or a cross where it leads nowhere.
        QPainterPath tip;
        int from = 0;
        int to = Warp::noMap;
        bool isBroken = false;
        bool isScripted = false;
        QString title = {};
        /// One of many by which scripts lead to the same map. It shows only for the map under the pointer.
        bool isHidden = false;
    };

    /// With `last`, the maps stay where they were for as long as the same ones are joined.
    static Atlas of(const GameCheck& game, const Atlas* last = nullptr);

    QString title;
    QString summary;
    QSizeF size;
    QList<Box> boxes;
    QList<Arrow> arrows;

    QPointF pointOf(const GameCheck& game, GamePlace place) const;
    /// Without a map where the point is in no box.
    GamePlace placeAt(const GameCheck& game, QPointF point) const;
    static QRectF labelRectOf(const Box& box);

private:
    std::vector<std::pair<int, int>> m_joined;
    std::vector<Cell> m_places;
};

/// In the order of the game's maps, at the size of their boxes. Maps that are not `open` are read.
Result<QList<MapThumbnail>> drawThumbnails(const GameCheck& game, const Formats& formats,
                                           const QHash<QString, Map>& open, Progress& progress);

} // namespace tw
