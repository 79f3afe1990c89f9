/// Maps in tBIN, alone or inside an XNB. Each function throws `Malformed`.
#pragma once

#include "core/formats/MapFormat.h"

namespace tw::xnb {

/// The class that XNA reads such a map with.
constexpr auto mapReader = "xTile.Pipeline.TideReader";

Map readMap(const QByteArray& file, const QString& path);
/// In an XNB if the path says so. A map without changes gives the bytes that it was read from.
QByteArray mapBytes(const Map& map, const QString& path, Problems& losses);

} // namespace tw::xnb
