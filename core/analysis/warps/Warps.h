/// Where each warp of a game leads.
#pragma once

#include "core/analysis/reach/Finding.h"
#include "core/analysis/warps/MapSummary.h"

namespace tw {

struct Warp {
    static constexpr int noMap = -1;

    /// An index into the game's maps; none for a script's that works anywhere.
    int from = noMap;
    /// An index into that map's roles, or for a script's its line in the table of links.
    int role = 0;
    bool isScripted = false;
    QString title = {};
    /// Empty for a script's that works anywhere in its map.
    CellRect cells = {};
    /// The first of them in its map.
    Cell cell = {};
    QString lock = {};

    /// As the warp spells them.
    QString target = {};
    QString anchor = {};
    /// None where it leads out of the game, or to a map that is missing.
    int to = noMap;
    /// Without it, somewhere in that map.
    std::optional<Cell> landing = {};
    /// More than one where it may be any of the map's entrances.
    QList<CellRect> landingAreas = {};
    std::optional<Finding::Kind> fault = {};

    bool hasLanding() const { return to != noMap && (!fault || fault == Finding::Kind::LandsInWall); }
};

/// Finds a map by what warps call it, in any letter case and with either slash.
class MapNames {
public:
    MapNames(const GameProfile& profile, const QList<SharedSummary>& maps);
    /// Of several with that name, the one nearest to the map at `fromPath`.
    int find(const QString& name, const QString& fromPath = {}) const;

private:
    const GameProfile& m_profile;
    const QList<SharedSummary>& m_maps;
    QMultiHash<QString, int> m_indexes;
};

/// Those of the maps in their order, and then those of the scripts. `warnings` gets links from maps that do
/// not exist.
QList<Warp> findWarps(const GameProfile& profile, const QList<SharedSummary>& maps, Problems& warnings);
/// Where a new game begins, as a warp from nowhere. Nothing where the profile does not say.
std::optional<Warp> findStart(const GameProfile& profile, const QList<SharedSummary>& maps);

/// For one that has a fault, as a clause about "the `subject`".
QString describeFault(const Warp& warp, const QString& subject);

} // namespace tw
