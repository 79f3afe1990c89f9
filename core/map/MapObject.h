/// A shape, text or tile that is placed freely on an object layer.
#pragma once

#include "core/map/Gid.h"
#include "core/map/Property.h"

#include <QFlags>
#include <QPolygonF>
#include <QSizeF>

namespace tw {

enum class Shape { Rectangle, Ellipse, Capsule, Point, Polygon, Polyline, Text };

struct ObjectText {
    QString text;
    QString fontFamily = QStringLiteral("sans-serif");
    int pixelSize = 16;
    bool wrap = false;
    QColor color = Qt::black;
    bool bold = false;
    bool italic = false;
    bool underline = false;
    bool strikeOut = false;
    bool kerning = true;
    QString horizontalAlignment = QStringLiteral("left");
    QString verticalAlignment = QStringLiteral("top");

    friend bool operator==(const ObjectText&, const ObjectText&) = default;
};

using ObjectId = int;

struct MapObject {
    /// What an instance of a template may set for itself.
    enum Part {
        Name = 0x01,
        Class = 0x02,
        Size = 0x04,
        Rotation = 0x08,
        Opacity = 0x10,
        Visible = 0x20,
        Tile = 0x40,
        Outline = 0x80,
    };

    ObjectId id = 0;
    QString name;
    QString className;
    /// In pixels; on an isometric map, before projection.
    QPointF position;
    QSizeF size{0, 0};
    /// Clockwise degrees about `position`.
    double rotation = 0;
    double opacity = 1;
    bool visible = true;
    /// Not `noTile` for a tile object.
    Gid gid = noTile;
    Shape shape = Shape::Rectangle;
    /// Relative to `position`.
    QPolygonF points;
    ObjectText text;
    Properties properties;

    QString templatePath;
    /// With a template, only these parts count; `Map::effective` fills in the rest.
    QFlags<Part> overrides;
    Extras extras;

    /// Where the file gives no id, or another object's, `id` is made up to tell the object apart. That one is
    /// not saved until something refers to it, or this is reset.
    struct StatedId {
        ObjectId inFile = 0;
        ObjectId madeUp = 0;

        friend bool operator==(StatedId, StatedId) = default;
    };
    StatedId statedId;

    bool hasMadeUpId() const { return id != 0 && statedId.madeUp == id; }
    bool repeatsId() const { return hasMadeUpId() && statedId.inFile > 0; }
    /// What the game will read, and so what users are shown.
    ObjectId shownId() const { return repeatsId() ? statedId.inFile : id; }
    bool sets(Part part) const { return templatePath.isEmpty() || overrides.testFlag(part); }

    friend bool operator==(const MapObject&, const MapObject&) = default;
};

} // namespace tw
