#include "core/analysis/reach/Check.h"

#include "core/analysis/reach/ReachCheck.h"
#include "core/analysis/reach/StructureCheck.h"
#include "core/base/Text.h"
#include "core/editing/edits/ObjectEdits.h"
#include "core/editing/edits/References.h"
#include "core/vfs/Paths.h"

namespace tw {
namespace {

/// Loading reads only an image's header.
QList<Finding> damagedImages(const Map& map, PictureCache& pictures, CheckMemory& memory,
                             const Cancel& cancel)
{
    Map unseen = map;
    unseen.tilesets = tilesetsWithTemplates(map);
    unseen.templates.clear();

    unseen.tilesets.removeIf(
        [&](const TilesetRef& ref) { return memory.soundTilesets.contains(ref.tileset); });
    QSet<QString> used;
    forEachPicture(unseen, [&](const Picture& picture) {
        used.insert(picture.path);
        if (!cancel.stop_requested())
            pictures.image(picture);
    });
    QList<Finding> findings;
    for (const Problem& problem : pictures.damaged())
        if (used.contains(problem.file))
            findings.append(
                {Finding::Kind::BadFile, compose(Tr::tr("an image cannot be read: %1"),
                                                 Problem{fileNameOf(problem.file), problem.cause}.text())});
    std::ranges::sort(findings, {}, &Finding::message);
    if (findings.isEmpty() && !cancel.stop_requested())
        for (const TilesetRef& ref : std::as_const(unseen.tilesets))
            if (!ref.path.isEmpty())
                memory.soundTilesets.append(ref.tileset);
    return findings;
}

Finding missingNamedFile(const Map& map, const Property& property, PropertyOwner owner)
{
    QString title = Tr::tr("the map");
    std::optional<Cell> cell;
    if (owner.kind == PropertyOwner::Kind::Layer) {
        title = compose(Tr::tr("the layer \"%1\""), map.layer(owner.id)->name);
    } else if (owner.kind == PropertyOwner::Kind::Object) {
        title = describe(*map.object(owner.id));
        cell = homeCellOf(map, *map.object(owner.id));
    } else if (owner.kind == PropertyOwner::Kind::Tileset) {
        title = compose(Tr::tr("the tileset \"%1\""), map.tilesets[owner.id].name());
    } else if (owner.kind == PropertyOwner::Kind::Tile) {
        title = compose(Tr::tr("tile %1 of \"%2\""), owner.tileId, map.tilesets[owner.id].name());
    }
    return {Finding::Kind::MissingFile,
            compose(Tr::tr("%1: the property \"%2\" names the file %3, which is missing"), title,
                    property.name, fileNameOf(property.value)),
            cell};
}

/// Each file once, with the first property that names it.
QList<Finding> missingNamedFiles(const Map& map, const Locations& locations)
{
    QList<Finding> findings;
    QSet<QString> tried;
    forEachNamedFile(map, [&](const Property& property, PropertyOwner owner) {
        if (tried.contains(property.value) || findings.size() == Finding::mostListed)
            return;
        tried.insert(property.value);
        if (!locations.exists(property.value))
            findings.append(missingNamedFile(map, property, owner));
    });
    return findings;
}

void addReachOf(MapCheck& check, const CheckMemory& memory, const Cancel& cancel)
{
    const Level& level = memory.level;
    // Without an exit there may still be pickups and keys to reach.
    for (const Finding& finding : checkReach(level, *memory.jumps, cancel)) {
        check.findings.append(finding);
        if (finding.kind == Finding::Kind::TooLarge || finding.kind == Finding::Kind::StartInWall ||
            finding.kind == Finding::Kind::NotChecked)
            check.whyNotChecked = finding.message;
    }
    if (level.isSideView() && !level.knowsJumps())
        check.whyNotChecked = unknownJumpsNote();
    check.isReachChecked = check.whyNotChecked.isEmpty();
    check.isOpenGround = !level.meaningGrid().hasWalls();
}

bool analyse(MapCheck& check, const Map& map, PictureCache& pictures, Level& level, const Cancel& cancel)
{
    const Status analysed = level.update(map, pictures, 1, cancel);
    if (analysed)
        return true;
    check.whyNotChecked = analysed.problem().cause;
    check.findings.append({Finding::Kind::NotChecked,
                           compose(Tr::tr("what can be reached was not checked: %1"), check.whyNotChecked)});
    return false;
}

/// Most maps of a game are entered from others, and may have their keys there.
void addReachInGame(MapCheck& check, const Map& map, PictureCache& pictures, CheckMemory& memory,
                    const Cancel& cancel)
{
    Level& level = memory.level;
    if (!analyse(check, map, pictures, level, cancel))
        return;
    const QList<Marker> keys = level.markers(Marker::Kind::Key);
    const auto liesElsewhere = [&](const QString& lock) {
        return std::ranges::count(keys, lock, &Marker::lock) == 0;
    };
    const bool needsOtherKeys =
        std::ranges::any_of(level.lockedDoors(), liesElsewhere, &Marker::lock) ||
        std::ranges::any_of(map.profile->game->abilities, liesElsewhere, &GameAbility::name);
    if (level.markers(Marker::Kind::Start).isEmpty() || level.markers(Marker::Kind::Exit).isEmpty() ||
        needsOtherKeys)
        check.whyNotChecked = Tr::tr("the map is part of a game, whose ways \"game check\" follows");
    else if (level.isSideView() && !level.knowsJumps())
        check.whyNotChecked = unknownJumpsNote();
    else
        addReachOf(check, memory, cancel);
}

void addReach(MapCheck& check, const Map& map, PictureCache& pictures, CheckMemory& memory,
              const Cancel& cancel)
{
    const bool hasStart = hasMarker(map, Marker::Kind::Start);
    const bool hasExit = hasMarker(map, Marker::Kind::Exit);
    if (!hasStart && !hasExit) {
        check.whyNotChecked = Tr::tr("the map has no start and no exit");
        return;
    }
    if (!hasStart || !hasExit) {
        check.whyNotChecked = hasStart ? Tr::tr("the level has a start, but no exit")
                                       : Tr::tr("the level has an exit, but no start");
        check.findings.append(
            {hasStart ? Finding::Kind::NoExit : Finding::Kind::NoStart, check.whyNotChecked});
    }
    if (hasStart && analyse(check, map, pictures, memory.level, cancel))
        addReachOf(check, memory, cancel);
}

} // namespace

MapCheck checkMap(const Map& map, const Problems& linkProblems, PictureCache& pictures, CheckMemory& memory,
                  const Cancel& cancel)
{
    MapCheck check;
    for (const Problem& problem : linkProblems)
        check.findings.append(
            {problem.missingFile.isEmpty() ? Finding::Kind::BadFile : Finding::Kind::MissingFile,
             problem.cause,
             {},
             problem.missingFile});
    check.findings += damagedImages(map, pictures, memory, cancel);
    check.findings += missingNamedFiles(map, pictures.locations());
    check.findings += checkStructure(map, cancel);
    if (map.profile)
        addReachInGame(check, map, pictures, memory, cancel);
    else
        addReach(check, map, pictures, memory, cancel);
    return check;
}

} // namespace tw
