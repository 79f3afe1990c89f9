/// The stretches of a level, and where each leads. A stretch is searched when it is first asked about, and
/// again only once something near its flights has changed.
#pragma once

#include "core/path/Flight.h"
#include "core/sight/BitGrid.h"

#include <deque>
#include <memory>
#include <span>
#include <unordered_map>

namespace tw::path {

struct Setting {
    CellRect area;
    /// For each lock, its keys. Touching one opens doors, or grants an ability.
    std::vector<std::vector<CellRect>> keys;
    std::function<std::shared_ptr<const Movement>(const std::vector<bool>& isOpen)> movementWith;
    /// The cells for which it matters whether they are touched.
    BitGrid targets;
};

/// For one thread.
class MoveGraph {
public:
    static constexpr int mostNodes = 1 << 20;
    static constexpr int mostPhases = 1 << 10;

    /// With a set of open locks. In phase 0 all are shut.
    struct Node {
        Stretch stretch;
        int phase = 0;

        friend bool operator==(const Node&, const Node&) = default;
    };
    struct Link {
        int to = 0;
        /// How many of its places are arrived at, up to 255; 0 for a step on foot.
        int room = 0;
    };
    struct Outcome {
        std::vector<Link> links;
        std::vector<Cell> touched;
        /// The cells that it depends on.
        CellRect bounds;
    };

    explicit MoveGraph(Setting setting);
    /// For the same character and locks, on ground that differs in those cells.
    void update(Setting setting, std::vector<CellRect> changed);

    CellRect area() const { return m_setting.area; }
    int nodeCount() const { return static_cast<int>(m_nodes.size()); }
    bool isOverfull() const { return nodeCount() > mostNodes || std::ssize(m_phases) > mostPhases; }
    /// Sets of poses that it has gone through, as a measure of time.
    std::int64_t work() const { return m_work; }
    const Node& node(int index) const { return m_nodes[index].node; }
    const Movement& movementIn(int phase);
    /// After taking the keys that it touches.
    int phaseAfter(Pose pose, int phase);
    int nodeAt(Pose pose, int phase, Effort effort = Effort::Usual);
    /// It stays valid until the next update.
    const Outcome& outcomeOf(int node, Effort effort);

    /// Takes those that touch a key, or that are waypoints, and visits the nodes that they come to.
    void forEachArrival(Poses& poses, bool isWaypoint, int phase, Effort effort,
                        const std::function<void(int node, const LaneSet&)>& visit);
    /// Visits the targets that they touch, and which of them do.
    void forEachTouch(const Poses& poses, int phase, const std::function<void(Cell, const LaneSet&)>& visit);

private:
    struct Phase {
        std::vector<bool> isOpen;
        std::shared_ptr<const Movement> movement = {};
        /// Those of the locks that are shut.
        std::vector<CellRect> keys = {};
    };
    struct Known {
        Node node;
        std::array<std::unique_ptr<Outcome>, 3> outcomes = {};
    };
    struct Hash {
        std::size_t operator()(const Node& node) const;
    };

    int phaseWith(const std::vector<bool>& isOpen);

    Setting m_setting;
    std::deque<Phase> m_phases;
    std::deque<Known> m_nodes;
    std::unordered_map<Node, int, Hash> m_indexes;
    std::int64_t m_work = 0;
};

} // namespace tw::path
