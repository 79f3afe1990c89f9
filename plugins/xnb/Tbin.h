/// The tBIN maps of xTile, which Stardew Valley uses, as their files hold them.
#pragma once

#include "core/map/Property.h"

#include <QSize>

#include <optional>

namespace tw::tbin {

constexpr auto signature = "tBIN10";

struct Sheet {
    QString id;
    QString description = {};
    QString image = {};
    /// In tiles.
    QSize size = {};
    QSize tileSize = {};
    QSize margin = {};
    QSize spacing = {};
    Properties properties = {};
};

struct Frame {
    /// Into the file's sheets.
    int sheet = 0;
    int index = 0;
    bool isAdditive = false;
    Properties properties = {};

    friend bool operator==(const Frame&, const Frame&) = default;
};

struct Tile {
    /// Counted row by row.
    qint64 place = 0;
    /// Only one, unless it has an interval.
    QList<Frame> frames = {};
    std::optional<int> interval = {};
    Properties properties = {};
};

struct Layer {
    QString id;
    bool isVisible = true;
    QString description = {};
    QSize size = {};
    QSize tileSize = {};
    Properties properties = {};
    /// In the order of their places.
    std::vector<Tile> tiles = {};
};

struct File {
    QString id;
    QString description;
    Properties properties;
    QList<Sheet> sheets;
    QList<Layer> layers;
};

/// Throws `Malformed`.
File read(const QByteArray& bytes);
/// A property of a type that the format lacks becomes a string.
QByteArray bytesOf(const File& file);

} // namespace tw::tbin
