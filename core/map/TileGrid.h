/// The cells of a tile layer: an unbounded grid whose copies share every chunk that neither has changed.
#pragma once

#include "core/base/Cell.h"
#include "core/map/Gid.h"

#include <QHash>
#include <QSharedDataPointer>

#include <array>
#include <functional>
#include <span>
#include <vector>

namespace tw {

/// Cells lie in chunks, and chunks in pages. A copy costs nothing, the first write after it copies one
/// chunk and one page, and comparing two versions skips what they share. Empty chunks are not stored.
class TileGrid {
public:
    static constexpr int chunkSide = 32;
    static constexpr int chunkCells = chunkSide * chunkSide;

    bool isEmpty() const { return m_pages.isEmpty(); }
    Gid at(Cell cell) const;
    void set(Cell cell, Gid gid) { writeRow(cell, {&gid, 1}); }

    void readRow(Cell start, std::span<Gid> gids) const;
    void writeRow(Cell start, std::span<const Gid> gids);
    /// `rows` holds the area's cells in reading order.
    void write(CellRect area, std::span<const Gid> rows);
    void fill(CellRect area, Gid gid);
    /// Takes over the chunks of `other`, in place of any that it has there.
    void adoptChunksOf(const TileGrid& other);
    /// Copies `area` of `source`, empty cells included, so that its corner lands on `target`.
    void copy(const TileGrid& source, CellRect area, Cell target);
    /// Replaces each tile by what `change` returns for it.
    void transform(const std::function<Gid(Gid)>& change);

    /// The rows of the chunk that holds `cell`, one after another; null where it is empty.
    const Gid* chunkAt(Cell cell) const;
    /// The area of every stored chunk, in reading order.
    std::vector<CellRect> chunkAreas() const;
    /// The smallest rectangle around all tiles.
    CellRect bounds() const;
    /// A rectangle around all tiles that is quick to find.
    CellRect roughBounds() const;
    /// Without flips, each once, sorted.
    std::vector<Gid> distinctTiles() const;
    bool isEmptyIn(CellRect area) const { return equalsIn(TileGrid(), area); }

    /// Visits the cells that hold a tile, chunk by chunk.
    template <class Visit>
    void forEachTile(Visit visit) const
    {
        for (const CellRect area : chunkAreas()) {
            const Gid* gids = chunkAt(area.origin());
            for (int i = 0; i < chunkCells; ++i)
                if (gids[i] != noTile)
                    visit(Cell{area.x + i % chunkSide, area.y + i / chunkSide}, gids[i]);
        }
    }

    /// For each chunk that differs, the smallest rectangle around its differences.
    std::vector<CellRect> differences(const TileGrid& other) const;
    bool equalsIn(const TileGrid& other, CellRect area) const;
    friend bool operator==(const TileGrid& a, const TileGrid& b) { return a.differences(b).empty(); }

private:
    static constexpr int pageChunks = 16;
    static constexpr int pageSide = pageChunks * chunkSide;

    struct Chunk : QSharedData {
        std::array<Gid, chunkCells> gids{};
        int tileCount = 0;
    };
    struct Page : QSharedData {
        std::array<QSharedDataPointer<Chunk>, std::size_t{pageChunks} * pageChunks> chunks;
        int chunkCount = 0;
    };

    static quint64 pageKey(Cell cell);
    static CellRect chunkArea(quint64 pageKey, int slot);
    static int slotOf(Cell cell);
    void writeInChunk(Cell start, std::span<const Gid> gids);
    /// It must hold a tile.
    void setChunk(Cell corner, const QSharedDataPointer<Chunk>& chunk);

    QHash<quint64, QSharedDataPointer<Page>> m_pages;
};

} // namespace tw
