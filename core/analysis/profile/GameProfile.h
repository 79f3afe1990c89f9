/// What a game's maps mean: its `.twgame` file. docs/games.md states the format.
#pragma once

#include "core/analysis/profile/TextPattern.h"
#include "core/map/Map.h"
#include "core/vfs/Files.h"

#include <QJsonObject>

namespace tw {

/// What a rule says that a thing is: the meanings of ground, and from `Entrance` on the roles.
enum class RuleKind {
    Wall,
    Water,
    Cover,
    Open,
    Floor,
    Sides,
    Fence,
    Gate,
    OneWay,
    Slope,
    Ladder,
    Hazard,
    Lift,
    Spring,
    Liquid,
    Entrance,
    Warp,
    Exit,
    Key,
    Pickup,
    Viewer,
    Guard,
    Light,
    Enemy,
    Sound
};

constexpr auto namesOf(RuleKind)
{
    return std::array{"wall",  "water",  "cover",  "open",  "floor",  "sides",  "fence",    "gate", "one-way",
                      "slope", "ladder", "hazard", "lift",  "spring", "liquid", "entrance", "warp", "exit",
                      "key",   "pickup", "viewer", "guard", "light",  "enemy",  "sound"};
}

constexpr bool isRole(RuleKind kind)
{
    return kind >= RuleKind::Entrance;
}

/// `Shape` is one of a tile's collision shapes.
enum class ThingKind { Tile, Object, Shape };

constexpr auto namesOf(ThingKind)
{
    return std::array{"tile", "object", "shape"};
}

struct GameRule {
    struct Range {
        qint64 first = 0;
        qint64 last = 0;
    };
    struct Has {
        TextPattern name;
        TextPatterns values;
        bool isOptional = false;
    };

    RuleKind is = RuleKind::Wall;
    /// Without it, tiles and objects.
    std::optional<ThingKind> on;
    // Those that are empty fit all.
    TextPatterns map;
    TextPatterns layer;
    TextPatterns className;
    TextPatterns name;
    TextPatterns shape;
    TextPatterns tileset;
    std::optional<bool> visible;
    QList<Range> ids;
    QList<Range> gids;
    QList<Has> has;
    QList<Has> layerHas;
    /// Such as a light's radius.
    Properties figures;
    int line = 0;
    QJsonObject json;

    bool appliesTo(ThingKind kind) const { return on ? on == kind : kind != ThingKind::Shape; }
    /// What it fits, in a line.
    QString describe() const { return describe(json); }
    static QString describe(const QJsonObject& json);
};

/// A warp that lives in the game's scripts.
struct ScriptLink {
    /// Without it, from anywhere in the game; without an area, from anywhere in that map.
    QString from;
    std::optional<CellRect> area;
    QString to;
    /// Without it, somewhere in that map.
    std::optional<Cell> landing;
    int line = 0;
};

/// A finding that the team knows of, and has chosen to keep.
struct AcceptedFinding {
    QString kind;
    /// Relative to the profile.
    QString file;
    std::optional<Cell> cell;
    QString reason;
};

/// What a key or a pickup with the lock of that name grants. Names are in lower case.
struct GameAbility {
    QString name;
    /// Those that are meant to be had first.
    QStringList after;
    QJsonObject figures;
};

struct GameProfile {
    static constexpr auto extension = "twgame";

    enum class Naming { File, Stem, Path, Property };

    QString path;
    QStringList mapGlobs;
    Naming naming = Naming::File;
    QString namingProperty;
    QString startMap;
    std::optional<Cell> startCell;
    int startLine = 0;
    TextPatterns outside;
    QString linksPath;
    FileStamp linksStamp;
    QList<ScriptLink> links;
    /// Globs, and whether they are seen from the side. The last that fits decides.
    QList<std::pair<QString, bool>> views;
    bool isTopDeciding = false;
    QJsonObject player;
    QList<GameAbility> abilities;
    std::vector<GameRule> rules;
    QList<AcceptedFinding> accepted;
    /// What was passed over.
    Problems warnings;
    SourceFile source;
    QJsonObject json;

    /// Also reads its links.
    static Result<std::shared_ptr<const GameProfile>> read(const SourceFile& file);
    static Result<std::shared_ptr<const GameProfile>> open(const QString& path);

    QString relativePathOf(const QString& file) const;
    bool holds(const QString& mapPath) const;
    /// What warps call that map.
    QString nameOf(const QString& mapPath, const Map& map) const;
    /// Absolute and sorted.
    QStringList mapFiles() const;
    bool isAbility(const QString& lock) const
    {
        return std::ranges::count(abilities, lock.toCaseFolded(), &GameAbility::name) > 0;
    }
    bool hasDiagonals() const { return player.value("directions").toInt(8) == 8; }
};

using SharedProfile = std::shared_ptr<const GameProfile>;

/// A profile as it applies to one map.
struct MapProfile {
    SharedProfile game;
    QString mapPath;

    bool isSideView() const;
};

/// Null for a null profile.
std::shared_ptr<const MapProfile> profileFor(const SharedProfile& game, const QString& mapPath);
/// The profiles in the map's folder and in those above it, nearest first.
QStringList profileFilesAbove(const QString& mapPath);
/// The nearest of those whose `maps` match; null for none. A nearer one that cannot be read is the problem.
Result<SharedProfile>
findProfile(const QString& mapPath, const QStringList& filesAbove,
            const std::function<Result<SharedProfile>(const QString&)>& open = GameProfile::open);

} // namespace tw
