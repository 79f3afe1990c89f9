/// The ground that paths are searched on.
#pragma once

#include "core/path/Regions.h"
#include "core/sight/Geometry.h"

#include <array>
#include <bit>
#include <cstring>
#include <functional>
#include <span>

namespace tw::path {

/// East, south, west and north, then the diagonal that follows each of them clockwise.
constexpr std::array<Cell, 8> directions{
    {{1, 0}, {0, 1}, {-1, 0}, {0, -1}, {1, 1}, {-1, 1}, {-1, -1}, {1, -1}}};

/// Rows of wall bits inside a border of walls, which can be read 57 or more cells at a time.
class Lanes {
public:
    Lanes() = default;
    Lanes(int length, int count)
        : m_stride(length / 8 + 18), m_bytes(static_cast<std::size_t>(m_stride) * (count + 2), 0xFF)
    {
    }

    void set(int lane, int at, bool isWall)
    {
        std::uint8_t& byte = m_bytes[offsetOf(lane, at)];
        byte = static_cast<std::uint8_t>((byte & ~(1 << (at & 7))) | (isWall ? 1 << (at & 7) : 0));
    }
    bool isWall(int lane, int at) const { return (m_bytes[offsetOf(lane, at)] >> (at & 7) & 1) != 0; }

    /// The lowest 57 are those of the cells from `at` on, which may be -1.
    std::uint64_t bitsFrom(int lane, int at) const
    {
        std::uint64_t word = 0;
        std::memcpy(&word, &m_bytes[offsetOf(lane, at)], 8);
        return word >> (at & 7);
    }

    /// Of the cells from a multiple of 64 on.
    void setWord(int lane, int at, std::uint64_t walls)
    {
        std::memcpy(&m_bytes[offsetOf(lane, at)], &walls, 8);
    }

    /// How far the next wall is in that direction, or some distance of `enough` or more.
    int toNextWall(int lane, int start, int sign, int enough) const
    {
        constexpr int atOnce = 56;
        for (int distance = 1;; distance += atOnce) {
            const int count =
                sign > 0 ? std::countr_zero(bitsFrom(lane, start + distance))
                         : std::countl_zero(bitsFrom(lane, start - distance - atOnce + 1) << (64 - atOnce));
            if (count < atOnce || distance + atOnce >= enough)
                return distance + std::min(count, atOnce);
        }
    }

    /// How far it is to the next cell beside which a wall has just ended. If a wall ahead comes first, the
    /// distance to that, negated.
    template <int sign>
    int scan(int lane, int start) const
    {
        for (int at = start;; at += 56 * sign) {
            const std::uint8_t* place = &m_bytes[offsetOf(lane, at) - (sign > 0 ? 0 : 7)];
            const auto bitsAt = [&](std::ptrdiff_t offset) {
                std::uint64_t word = 0;
                std::memcpy(&word, place + offset, 8);
                return sign > 0 ? word >> (at & 7) : word << (7 - (at & 7));
            };
            const auto endings = [](std::uint64_t bits) {
                return (sign > 0 ? bits << 1 : bits >> 1) & ~bits;
            };
            const std::uint64_t own = bitsAt(0);
            const std::uint64_t stops = own | endings(bitsAt(-m_stride)) | endings(bitsAt(m_stride));
            if (const int count = sign > 0 ? std::countr_zero(stops) : std::countl_zero(stops); count <= 56) {
                const int distance = (at - start) * sign + count;
                return (own >> (sign > 0 ? count : 63 - count) & 1) != 0 ? -distance : distance;
            }
        }
    }

private:
    static_assert(std::endian::native == std::endian::little);
    std::size_t offsetOf(int lane, int at) const
    {
        return static_cast<std::size_t>(lane + 1) * m_stride + 8 + (at >> 3);
    }

    std::ptrdiff_t m_stride = 0;
    std::vector<std::uint8_t> m_bytes;
};

/// For ground that is no plain grid of squares.
struct Steps {
    Tiling tiling;
    /// Whether the cell can be left by that side, walls aside.
    std::function<bool(Cell, int side)> isSideOpen;
    /// In a plane where a step across a side is 1 long.
    std::function<sight::Point(Cell)> centreOf;
};

/// Immutable while it is searched. A unit of several cells is known by its top-left one.
class Board {
public:
    /// Of entering a cell; 1 or more.
    using Costs = std::function<double(Cell)>;

    Board(const BitGrid& walls, int unitSize = 1, Costs costs = {}, std::optional<Steps> steps = {});
    /// Reads the walls again in those places only.
    void update(const BitGrid& walls, std::span<const CellRect> changed, Costs costs = {},
                std::optional<Steps> steps = {});

    CellRect area() const { return m_blocked.area(); }
    int unitSize() const { return m_unitSize; }
    /// Where the unit does not fit.
    const BitGrid& blocked() const { return m_blocked; }
    /// Within one, every step can be walked back.
    const Regions& regions() const { return m_regions; }
    /// Squares whose sides are all open. Only then do the fast searches apply, and `allows`.
    bool isPlain() const { return !m_steps; }
    /// False only where there is no way.
    bool mayLead(Cell from, Cell to) const;
    sight::Point centreOf(Cell cell) const
    {
        return m_steps ? m_steps->centreOf(cell) : sight::Point::centreOf(cell);
    }
    bool isUniform() const { return !m_costs; }
    /// The highest under the unit.
    double costOf(Cell cell) const;
    /// A diagonal step needs the cells on both sides open.
    bool allows(Cell from, Cell step) const
    {
        const Cell to = from + step - area().origin();
        return !m_rows.isWall(to.y, to.x) && !m_rows.isWall(to.y - step.y, to.x) &&
               !m_rows.isWall(to.y, to.x - step.x);
    }

    /// Whether the way that takes its diagonal steps first is open. The cells count from the area's corner.
    bool isClearDiagonalFirst(Cell from, Cell to) const;

    // A way is a side, or on cells with four sides from 4 on the corner that follows one.
    int wayCount(bool hasDiagonals) const { return sideCount() == 4 && hasDiagonals ? 8 : sideCount(); }
    Cell beside(Cell cell, int way) const
    {
        if (!m_steps)
            return cell + directions[way];
        const Tiling& tiling = m_steps->tiling;
        return way < tiling.sideCount ? tiling.beside(cell, way)
                                      : tiling.beside(tiling.beside(cell, way - 4), (way - 3) % 4);
    }
    int opposite(int way) const { return sideCount() == 4 ? (way & 4) | (way + 2) % 4 : (way + 3) % 6; }
    double lengthOf(int way) const { return way < sideCount() ? 1 : std::numbers::sqrt2; }
    /// From an open cell.
    bool canStep(Cell from, int way) const
    {
        return m_steps ? canStepBySides(from, way) : allows(from, directions[way]);
    }

    // These count from the area's corner.
    const Lanes& rows() const { return m_rows; }
    const Lanes& columns() const { return m_columns; }

private:
    int sideCount() const { return m_steps ? m_steps->tiling.sideCount : 4; }
    bool canStepBySides(Cell from, int way) const;
    void copyWalls(const BitGrid& walls);
    void findRegions();

    int m_unitSize;
    Costs m_costs;
    std::optional<Steps> m_steps;
    BitGrid m_blocked;
    Lanes m_rows;
    Lanes m_columns;
    Regions m_regions;
};

} // namespace tw::path
