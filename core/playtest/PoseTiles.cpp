#include "core/playtest/PoseTiles.h"

#include "core/map/Names.h"
#include "core/render/TileArt.h"

#include <QRegularExpression>

#include <numeric>

namespace tw {
namespace {

/// As it is looked up; empty for a tile that is no pose.
QString poseNameOf(const Tile& tile)
{
    static const QRegularExpression spelling(
        "^(idle|walk|run|attack|hurt|death|die|jump)[-_ ]?(down|left|right|up)?$");
    const QString given = propertyValue(tile.properties, "pose");
    const QRegularExpressionMatch match = spelling.match(
        (given.isEmpty() ? propertyValue(tile.properties, "name") : given).trimmed().toLower());
    const QString pose = match.captured(1).replace("run", "walk").replace("die", "death");
    return match.captured(2).isEmpty() ? pose : pose + u'-' + match.captured(2);
}

} // namespace

PoseTiles::PoseTiles(TileRef placed)
{
    const Tile* own = placed.tile();
    if (!own || (poseNameOf(*own).isEmpty() && propertyValue(own->properties, "sprite").isEmpty()))
        return;
    for (const auto& [id, tile] : placed.owner->tileset->tiles)
        if (const QString name =
                propertyValue(tile.properties, "sprite") == propertyValue(own->properties, "sprite")
                    ? poseNameOf(tile)
                    : QString();
            !name.isEmpty() && (!m_poses.contains(name) || id == placed.id))
            m_poses.insert(name, tile.frames().isEmpty() ? QList{AnimationFrame{id, 1000}} : tile.frames());
}

PoseTiles::Shown PoseTiles::at(const Act& act, qint64 milliseconds) const
{
    using sprite::Pose;
    const std::array<std::pair<QString, bool>, 6> ways{{{u'-' + QString(nameOf(act.facing)), false},
                                                        {act.leansLeft ? "-left" : "-right", false},
                                                        {"-right", true},
                                                        {"-left", true},
                                                        {"", act.leansLeft},
                                                        {"-down", false}}};
    for (const Pose pose :
         {act.pose, act.pose == Pose::Jump ? Pose::Walk : Pose::Idle, Pose::Idle, Pose::Walk}) {
        for (const auto& [suffix, isMirrored] : ways) {
            const QList<AnimationFrame> frames = m_poses.value(QString(nameOf(pose)) + suffix);
            if (frames.isEmpty())
                continue;
            const qint64 length =
                std::accumulate(frames.begin(), frames.end(), qint64{0},
                                [](qint64 sum, AnimationFrame frame) { return sum + frame.milliseconds; });
            const std::optional<AnimationState> shown = animationAt(
                frames, act.pose == Pose::Death ? std::min(milliseconds, length - 1) : milliseconds);
            return {shown ? shown->tileId : frames.first().tileId, isMirrored};
        }
    }
    return {m_poses.first().first().tileId};
}

} // namespace tw
