/// A sprite's origin in a PNG, as Doom's tools and ports keep it: in a chunk "grAb".
#pragma once

#include <QByteArray>
#include <QPoint>

#include <optional>

namespace tw {

QByteArray withOrigin(QByteArray png, QPoint origin);
std::optional<QPoint> originOfPng(const QByteArray& file);

} // namespace tw
