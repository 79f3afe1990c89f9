#include "core/analysis/reach/JumpReport.h"

#include "core/base/Text.h"
#include "core/path/PixelMovement.h"

namespace tw {
namespace {

void addFloors(JumpReport& report, const path::Reach& reach, const JumpReport::Request& request)
{
    using Shade = JumpReport::Shade;
    std::vector<CellRect> goals = request.goals;
    std::erase_if(goals, [&](CellRect goal) { return reach.verdictOn(goal) != path::Verdict::Reachable; });
    std::vector<int> proven;
    std::vector<int> doubtful;
    for (const int node : reach.nodes())
        if (const path::Pose pose = reach.graph().node(node).stretch.pose;
            pose.isResting() && pose.lift == path::Pose::noLift)
            (reach.verdictOn(node) == path::Verdict::Reachable ? proven : doubtful).push_back(node);
    const std::vector<int> stranded =
        proven.empty() ? proven : reach.strandedFrom(goals, goals.empty() ? proven.front() : -1);
    const auto add = [&](const std::vector<int>& nodes, Shade shade) {
        for (const int node : nodes)
            if (const path::Stretch& own = reach.graph().node(node).stretch;
                own.pose.lift == path::Pose::noLift)
                report.floors.push_back({own, shade});
        return cellsStoodIn(reach.graph(), nodes);
    };
    report.doubtful = add(doubtful, Shade::Doubtful);
    report.stood = add(proven, Shade::Reachable);
    report.stranded = add(stranded, Shade::Stranded);
}

/// The highest floor on which the middle of the feet is in that cell, up to that many cells to each side.
std::optional<path::Stretch> floorThrough(const JumpReport& report, Cell cell, int reach)
{
    if (const auto* pixels = dynamic_cast<const path::PixelMovement*>(report.movement.get()))
        for (const path::Stretch& floor : pixels->floorsIn({cell.x - reach, cell.y, 2 * reach + 1, 1}))
            if (placeIn(*pixels, floor, CellRect::of(cell)))
                return floor;
    return std::nullopt;
}

std::optional<Cell> floorUnder(const Level& level, const JumpReport& report, Cell cell, int depth)
{
    const auto holds = [&](Cell each) {
        return level.meaningGrid().area().contains(each) &&
               (report.stood.at(each) || (level.isInPixels() ? floorThrough(report, each, 1).has_value()
                                                             : level.mobility().jumper().canStandIn(each)));
    };
    for (int drop = 0; drop < depth; ++drop)
        if (holds(cell + Cell{0, drop}))
            return cell + Cell{0, drop};
    // One who points at the ground means its top.
    return holds(cell - Cell{0, 1}) ? std::optional(cell - Cell{0, 1}) : std::nullopt;
}

/// The floor at the aim, or for a goal in the air the place itself.
std::optional<path::Stretch> missedFloor(const Level& level, const JumpReport& report, Cell aim)
{
    if (!level.isInPixels())
        return std::nullopt;
    if (const std::optional<path::Stretch> floor = floorThrough(report, aim, 64))
        return floor;
    const auto [first, last] = report.movement->placesTouching(CellRect::of(aim));
    const CellRect body = dynamic_cast<const path::PixelMovement&>(*report.movement).pixelsOf({});
    return path::Stretch{
        {first, level.mobility().scenery->pixelsOf(CellRect::of(aim)).bottom() + body.height - 1},
        last + 1 - first};
}

} // namespace

Result<JumpReport> JumpReport::of(const Level& level, const Request& request, JumpMemory& memory,
                                  const Cancel& cancel)
{
    path::MoveGraph& graph = memory.graphFor(level, request.from, request.goals, request.held);
    const std::optional<path::Pose> start = graph.movementIn(0).poseIn(request.from);
    if (!start)
        return Problem{{}, compose(Tr::tr("the start has no safe room for %1"), level.bodyText())};
    const path::Reach reach(graph, *start, std::nullopt, cancel);
    if (!reach.isComplete())
        return Problem{{}, tooManyJumpsNote()};
    JumpReport report{level.mobility().movementWith({}, lockNamesOf(request.held))};
    addFloors(report, reach, request);
    if (const std::optional<Cell> floor =
            request.pointer ? floorUnder(level, report, *request.pointer, 4) : std::nullopt) {
        report.aim = floor;
        report.way = report.stood.at(*floor) ? wayToStandIn(reach, CellRect::of(*floor)) : std::nullopt;
        report.verdict = report.stood.at(*floor) || report.doubtful.at(*floor) ? path::Verdict::Doubtful
                                                                               : path::Verdict::Unreachable;
    } else if (!request.goals.empty()) {
        const CellRect goal = request.goals.front();
        report.aim = {goal.x + goal.width / 2, goal.bottom() - 1};
        report.verdict = std::min(reach.verdictOn(goal), path::Verdict::Doubtful);
        report.way = report.verdict == path::Verdict::Unreachable ? std::nullopt : wayTo(reach, goal);
    } else if (request.wantsWay) {
        const auto distanceOf = [&](Cell cell) {
            return std::abs(cell.x - request.from.x) + std::abs(cell.y - request.from.y);
        };
        report.stood.forEachSet(report.stood.area(), [&](Cell cell) {
            report.aim = report.aim && distanceOf(*report.aim) >= distanceOf(cell) ? report.aim : cell;
        });
        report.way = report.aim ? wayToStandIn(reach, CellRect::of(*report.aim)) : std::nullopt;
        report.verdict = path::Verdict::Doubtful;
    }
    if (report.way)
        report.verdict = path::Verdict::Reachable;
    else if (const std::optional<path::Stretch> missed =
                 report.aim ? missedFloor(level, report, *report.aim) : std::nullopt)
        report.way = nearestMiss(reach, *missed);
    return report;
}

Cell JumpReport::cellOf(const path::Way::Jump& jump) const
{
    return way ? (way->points[jump.first] - sight::Point{0, 0.01}).cell() : Cell();
}

QString JumpReport::summary() const
{
    if (!aim)
        return {};
    const std::array verdicts{
        Tr::tr("%1,%2 cannot be reached."),
        Tr::tr("%1,%2 is doubtful: no keys were found that get there, but it is too close to rule out."),
        Tr::tr("%1,%2 can be reached.")};
    QStringList sentences{compose(verdicts[static_cast<int>(verdict)], aim->x, aim->y)};
    if (const std::optional<Cell> gap = way ? way->shortfall : std::nullopt) {
        const int pixels = lengthOfShortfall(*gap);
        sentences.append(-gap->y > std::abs(gap->x)
                             ? Tr::tr("The nearest arc is %n pixels too low.", nullptr, pixels)
                             : Tr::tr("The nearest arc is %n pixels short.", nullptr, pixels));
    }
    if (const path::Way::Jump* jump = way ? way->hardest() : nullptr)
        sentences.append(
            compose(Tr::tr("Hardest jump: from %1,%2. Frames to press in: %3. Pixels to spare: %4."),
                    cellOf(*jump).x, cellOf(*jump).y, framesText(*jump), jump->pixels));
    return sentences.join(u' ');
}

QString framesText(const path::Way::Jump& jump)
{
    return toText(jump.frames) + (jump.frames >= path::Way::plenty ? "+" : "");
}

int lengthOfShortfall(Cell shortfall)
{
    return qRound(std::hypot(shortfall.x, shortfall.y));
}

} // namespace tw
