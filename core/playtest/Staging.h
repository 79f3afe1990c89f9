/// Turns a level into what the game reads. Every number is rounded here, once.
#pragma once

#include "core/analysis/reach/Level.h"
#include "core/playtest/Acting.h"
#include "core/playtest/game/Stage.h"

namespace tw {

struct CutsceneScript {
    /// Empty for one that is written in the trigger.
    QString path;
    QString source;
};

/// How a player comes into a map other than at its start.
struct Arrival {
    Cell cell;
    /// The locks whose keys were taken before, or that have none.
    QSet<QString> openLocks = {};
};

struct Staged {
    Map map;
    std::shared_ptr<const game::Stage> stage;
    /// By trigger.
    QMap<ObjectId, CutsceneScript> scripts = {};
    /// What scenes can move and spawn, and the locations of the map's sounds, by name.
    QMap<QString, ObjectId> names = {};
    QMap<QString, QString> sounds = {};
    /// Those of the sounds that the map gives to what happens.
    QMap<Deed, QString> deedSounds = {};
    /// The locations of the images for text and its border; empty for the usual ones.
    QString font = {};
    QString textBox = {};
    /// Properties that could not be used.
    Problems problems = {};
    bool hasWalls = true;
    QList<MapRole> warps = {};

    /// Fails for a level without a start, or one where the player does not fit.
    static Result<Staged> of(const Level& level, PictureCache& pictures, const Locations& locations,
                             const std::optional<Arrival>& arrival = {});
    static Result<Staged> of(const Map& map, PictureCache& pictures, const Locations& locations);

    /// Of all that decides a game; how the map looks is no part of it.
    QString fingerprint() const;
};

/// The name of the map's property that has its sound.
QString soundPropertyOf(Deed deed);

/// The sounds that need no file.
QStringList builtInSounds();

} // namespace tw
