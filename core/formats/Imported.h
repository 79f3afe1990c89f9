/// What a format that can only be imported leaves on its map, so that the user learns what the map lacks.
#pragma once

#include "core/map/Map.h"

namespace tw {

struct Imported : Source {
    Problems warnings;
};

inline Problems importWarningsOf(const Map& map)
{
    const auto* imported = dynamic_cast<const Imported*>(map.source.get());
    return imported ? imported->warnings : Problems();
}

} // namespace tw
