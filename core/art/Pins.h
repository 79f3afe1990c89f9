/// The sprites that the user has pinned. Each is a file of its own, so two running editors lose none of each
/// other's.
#pragma once

#include "core/art/Artwork.h"
#include "core/art/generators/Recipe.h"

namespace tw {

struct Pin {
    Artwork artwork;
    /// Absent for a classic invader, which has no genes.
    std::optional<sprite::Genome> genome = {};
    /// Empty until it is stored.
    QString path = {};
};

/// Oldest first. Files that cannot be read are left as they are, and added to `problems`.
QList<Pin> readPins(const QString& folder, Problems& problems);
/// One that sorts after those of all earlier pins.
QString newPinPath(const QString& folder);
QByteArray bytesOfPin(const Pin& pin);

} // namespace tw
