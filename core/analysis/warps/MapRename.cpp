#include "core/analysis/warps/MapRename.h"

#include "core/analysis/warps/WarpEdits.h"
#include "core/vfs/Paths.h"

#include <QFileInfo>

namespace tw {

Result<MapRename> MapRename::plan(const Formats& formats, const GameGraph* game, const QString& from,
                                  const QString& to, Progress& progress)
{
    const Result<FileMove> move = FileMove::plan(formats, {}, from, to, progress);
    if (!move)
        return move.problem();
    MapRename rename{from, to, *move};
    const int index = game ? game->indexOf(from) : Warp::noMap;
    if (index == Warp::noMap || game->profile().naming == GameProfile::Naming::Property)
        return rename;
    const GameProfile& profile = game->profile();
    // The folder stays, however a warp spells it.
    const auto renamed = [&](const QString& text) {
        return text.left(std::max(text.lastIndexOf(u'/'), text.lastIndexOf(u'\\')) + 1) +
               (profile.naming == GameProfile::Naming::Path && extensionOf(text) != extensionOf(from)
                    ? QFileInfo(to).completeBaseName()
                    : fileNameOf(profile.nameOf(to, {})));
    };
    const MapNames names(profile, game->maps());
    QStringList& files = rename.files;
    for (const SharedSummary& map : game->maps()) {
        const auto count = [&](Slot slot) {
            return std::ranges::count_if(map->roles, [&](const MapRole& role) {
                return role.captures.contains(slot) && names.find(role.captured(slot), map->path) == index;
            });
        };
        rename.warpCount += static_cast<int>(count(Slot::Map));
        if (count(Slot::Map) + count(Slot::From) > 0)
            files.append(map->path);
    }
    rename.scriptCount = static_cast<int>(std::ranges::count_if(game->warps(), [&](const Warp& warp) {
        return warp.isScripted && (warp.from == index || warp.to == index);
    }));
    if (game->start() && game->start()->to == index)
        rename.start =
            renamed(profile.startMap) +
            (profile.startCell ? compose(",%1,%2", profile.startCell->x, profile.startCell->y) : QString());
    PictureCache pictures(formats.locations());
    Status status = Done{};
    const auto change = [&](const QString& path, Content& content) {
        Map& map = std::get<Map>(content);
        map.profile = profileFor(game->sharedProfile(), path);
        const Status own = renameTarget(
            map, pictures, [&](const QString& text) { return names.find(text, path) == index; }, renamed);
        map.profile = nullptr;
        if (!own)
            status = Problem{path, own.problem().cause};
    };
    for (const QString& file : std::as_const(files))
        if (!formats.isNative(file))
            rename.obstacle = Problem{file, Tr::tr("has a warp to that map, but cannot be written")};
    if (rename.obstacle)
        return rename;
    const Result<Rewrite> rewrite = Rewrite::plan(formats, files, change, progress);
    if (!rewrite)
        return rewrite.problem();
    if (status)
        rename.warps = *rewrite;
    else
        rename.obstacle = status.problem();
    return rename;
}

Status MapRename::apply(bool withWarps) const
{
    if (withWarps && obstacle)
        return *obstacle;
    if (Status applied = withWarps ? warps.apply() : Done{}; !applied)
        return applied;
    const Status moved = move.apply();
    if (moved)
        return Done{};
    const Status undone = withWarps ? warps.undo() : Done{};
    return undone ? moved.problem() : undone.problem();
}

} // namespace tw
