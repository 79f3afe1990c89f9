/// What each viewer of a map sees and each light reaches, kept up to date with the map.
#pragma once

#include "core/analysis/meaning/Actors.h"
#include "core/analysis/meaning/MeaningGrid.h"
#include "core/sight/Shadow.h"

namespace tw {

/// The cells that viewers were walked through by hand, which the map does not store.
using Trails = QHash<ObjectId, std::vector<Cell>>;

/// What the user has added for a look, and the map does not store.
struct Previews {
    /// The id of such a viewer or light.
    static constexpr ObjectId id = -1;

    Trails trails = {};
    std::vector<Viewer> viewers = {};
    std::vector<Light> lights = {};
    /// At the pointer. Unless `alwaysFollows`, only for a map that has no viewer and no light.
    std::optional<std::pair<Viewer, Light>> following = {};
    bool alwaysFollows = false;

    friend bool operator==(const Previews&, const Previews&) = default;
};

/// A value, like `MeaningGrid`.
class Visibility {
public:
    struct Sight {
        Viewer viewer;
        BitGrid visible = {};
        /// From anywhere on its trail.
        BitGrid explored = {};
    };
    struct LitArea {
        Light light;
        sight::LitRegion region;
        CellRect bounds;
    };

    /// Recomputes only the viewers and lights that changed, or that reach a wall that did.
    Status update(const Map& map, PictureCache& pictures, const Trails& trails = {},
                  const Cancel& cancel = {});
    /// The same for a grid that is up to date already.
    Status follow(const MeaningGrid& grid, PictureCache& pictures, const Previews& previews = {},
                  const Cancel& cancel = {});
    /// These take the place of the map's own.
    void setActors(const Actors& actors);

    const MeaningGrid& meaningGrid() const { return m_meaningGrid; }
    const std::vector<std::shared_ptr<const Sight>>& sights() const { return m_sights; }
    const std::vector<std::shared_ptr<const LitArea>>& litAreas() const { return m_litAreas; }
    bool hasOwnActors() const
    {
        return m_ownActors && (!m_ownActors->viewers.empty() || !m_ownActors->lights.empty());
    }
    double ambient() const { return m_actors->ambient; }
    /// In the order of their first viewers.
    QStringList teams() const;
    /// Properties that could not be used, and actors in walls or off the map.
    Problems problems() const;

    /// One bit for each `step` by `step` cells of `area`, counted from 0,0. An empty team means all.
    BitGrid seenBy(const QString& team, BitGrid Sight::*cells, CellRect area, int step = 1) const;

private:
    void refresh(const std::vector<CellRect>& changed, const Cancel& cancel);
    Sight look(Viewer viewer, const Cancel& cancel) const;

    MeaningGrid m_meaningGrid;
    Previews m_previews;
    std::shared_ptr<const Actors> m_ownActors;
    std::shared_ptr<const Actors> m_actors = std::make_shared<Actors>();
    std::vector<std::shared_ptr<const Sight>> m_sights;
    std::vector<std::shared_ptr<const LitArea>> m_litAreas;
};

} // namespace tw
