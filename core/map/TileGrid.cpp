#include "core/map/TileGrid.h"

#include <QSet>

namespace tw {
namespace {

constexpr int side = TileGrid::chunkSide;
constexpr std::array<Gid, TileGrid::chunkCells> emptyChunk{};

const Gid* orEmpty(const Gid* chunk)
{
    return chunk ? chunk : emptyChunk.data();
}

int indexInChunk(Cell cell)
{
    return (cell.y & (side - 1)) * side + (cell.x & (side - 1));
}

/// Cuts a row where it crosses from one chunk into the next.
template <class T, class Visit>
void forEachPiece(Cell start, std::span<T> row, Visit visit)
{
    while (!row.empty()) {
        const int count = std::min(side - (start.x & (side - 1)), static_cast<int>(row.size()));
        visit(start, row.first(count));
        row = row.subspan(count);
        start.x += count;
    }
}

/// Cuts an area likewise.
template <class Visit>
void forEachChunkPart(CellRect area, Visit visit)
{
    const CellRect chunks = area.isEmpty() ? CellRect() : area.alignedTo({side, side});
    for (int y = chunks.y; y < chunks.bottom(); y += side)
        for (int x = chunks.x; x < chunks.right(); x += side)
            visit(area.intersected({x, y, side, side}));
}

int countTiles(std::span<const Gid> gids)
{
    int count = 0;
    for (const Gid gid : gids)
        count += gid != noTile ? 1 : 0;
    return count;
}

CellRect differenceOf(const Gid* a, const Gid* b, CellRect chunk)
{
    CellRect result;
    for (int y = 0; y < side; ++y, a += side, b += side) {
        if (std::equal(a, a + side, b))
            continue;
        int left = 0;
        int right = side;
        while (a[left] == b[left])
            ++left;
        while (a[right - 1] == b[right - 1])
            --right;
        result = result.united({chunk.x + left, chunk.y + y, right - left, 1});
    }
    return result;
}

} // namespace

quint64 TileGrid::pageKey(Cell cell)
{
    const auto column = static_cast<quint32>(floorDiv(cell.x, pageSide));
    const auto row = static_cast<quint32>(floorDiv(cell.y, pageSide));
    return quint64{row} << 32 | column;
}

CellRect TileGrid::chunkArea(quint64 pageKey, int slot)
{
    return {static_cast<qint32>(pageKey) * pageSide + slot % pageChunks * side,
            static_cast<qint32>(pageKey >> 32) * pageSide + slot / pageChunks * side, side, side};
}

int TileGrid::slotOf(Cell cell)
{
    return (cell.y & (pageSide - 1)) / side * pageChunks + (cell.x & (pageSide - 1)) / side;
}

const Gid* TileGrid::chunkAt(Cell cell) const
{
    const auto page = m_pages.constFind(pageKey(cell));
    if (page == m_pages.constEnd())
        return nullptr;
    const Chunk* chunk = (*page)->chunks[slotOf(cell)].constData();
    return chunk ? chunk->gids.data() : nullptr;
}

Gid TileGrid::at(Cell cell) const
{
    return orEmpty(chunkAt(cell))[indexInChunk(cell)];
}

void TileGrid::readRow(Cell start, std::span<Gid> gids) const
{
    forEachPiece(start, gids, [this](Cell cell, std::span<Gid> piece) {
        std::copy_n(orEmpty(chunkAt(cell)) + indexInChunk(cell), piece.size(), piece.begin());
    });
}

void TileGrid::writeRow(Cell start, std::span<const Gid> gids)
{
    forEachPiece(start, gids, [this](Cell cell, std::span<const Gid> piece) { writeInChunk(cell, piece); });
}

void TileGrid::writeInChunk(Cell start, std::span<const Gid> gids)
{
    const int index = indexInChunk(start);
    const Gid* old = orEmpty(chunkAt(start)) + index;
    if (std::equal(gids.begin(), gids.end(), old))
        return;
    const int added = countTiles(gids) - countTiles({old, gids.size()});

    QSharedDataPointer<Page>& page = m_pages[pageKey(start)];
    if (!page.constData())
        page.reset(new Page);
    QSharedDataPointer<Chunk>& chunk = page->chunks[slotOf(start)];
    if (!chunk.constData()) {
        chunk.reset(new Chunk);
        ++page->chunkCount;
    }
    std::ranges::copy(gids, chunk->gids.begin() + index);
    chunk->tileCount += added;
    if (chunk->tileCount == 0) {
        chunk.reset();
        if (--page->chunkCount == 0)
            m_pages.remove(pageKey(start));
    }
}

void TileGrid::setChunk(Cell corner, const QSharedDataPointer<Chunk>& chunk)
{
    QSharedDataPointer<Page>& page = m_pages[pageKey(corner)];
    if (!page.constData())
        page.reset(new Page);
    QSharedDataPointer<Chunk>& slot = page->chunks[slotOf(corner)];
    page->chunkCount += slot.constData() ? 0 : 1;
    slot = chunk;
}

void TileGrid::write(CellRect area, std::span<const Gid> rows)
{
    forEachChunkPart(area, [&](CellRect part) {
        const auto rowAt = [&](int y) {
            return rows.subspan(static_cast<std::size_t>(y - area.y) * area.width + part.x - area.x,
                                part.width);
        };
        if (chunkAt(part.origin())) {
            for (int y = part.y; y < part.bottom(); ++y)
                writeInChunk({part.x, y}, rowAt(y));
            return;
        }
        int count = 0;
        for (int y = part.y; y < part.bottom(); ++y)
            count += countTiles(rowAt(y));
        if (count == 0)
            return;
        QSharedDataPointer<Chunk> chunk(new Chunk);
        chunk->tileCount = count;
        Gid* gids = chunk->gids.data();
        for (int y = part.y; y < part.bottom(); ++y)
            std::ranges::copy(rowAt(y), gids + indexInChunk({part.x, y}));
        setChunk(part.origin(), chunk);
    });
}

void TileGrid::fill(CellRect area, Gid gid)
{
    std::array<Gid, side> row{};
    row.fill(gid);
    // All chunks that it covers are one.
    QSharedDataPointer<Chunk> full;
    forEachChunkPart(area, [&](CellRect part) {
        if (part.area() < chunkCells || gid == noTile) {
            for (int y = part.y; y < part.bottom(); ++y)
                writeInChunk({part.x, y}, std::span(row).first(part.width));
            return;
        }
        if (!full.constData()) {
            full.reset(new Chunk);
            full->gids.fill(gid);
            full->tileCount = chunkCells;
        }
        setChunk(part.origin(), full);
    });
}

void TileGrid::adoptChunksOf(const TileGrid& other)
{
    for (auto page = other.m_pages.cbegin(); page != other.m_pages.cend(); ++page)
        for (int slot = 0; slot < pageChunks * pageChunks; ++slot)
            if ((*page)->chunks[slot].constData())
                setChunk(chunkArea(page.key(), slot).origin(), (*page)->chunks[slot]);
}

std::vector<Gid> TileGrid::distinctTiles() const
{
    constexpr Gid lowGids = 1 << 16;
    // The last stands for all high ones, which are then collected one by one.
    std::vector<std::uint8_t> isUsed(isEmpty() ? 0 : lowGids + 1);
    QSet<Gid> high;
    for (const QSharedDataPointer<Page>& page : m_pages) {
        for (const QSharedDataPointer<Chunk>& chunk : page->chunks) {
            if (!chunk.constData())
                continue;
            std::uint8_t* marks = isUsed.data();
            for (const Gid gid : chunk->gids)
                marks[std::min(withoutFlips(gid), lowGids)] = 1;
            if (std::exchange(isUsed[lowGids], 0) == 0)
                continue;
            for (const Gid gid : chunk->gids)
                if (withoutFlips(gid) >= lowGids)
                    high.insert(withoutFlips(gid));
        }
    }
    std::vector<Gid> gids(high.begin(), high.end());
    for (Gid gid = 1; gid < isUsed.size(); ++gid)
        if (isUsed[gid] != 0)
            gids.push_back(gid);
    std::ranges::sort(gids);
    return gids;
}

void TileGrid::copy(const TileGrid& source, CellRect area, Cell target)
{
    std::vector<Gid> row(std::max(area.width, 0));
    for (int y = 0; y < area.height; ++y) {
        source.readRow({area.x, area.y + y}, row);
        writeRow({target.x, target.y + y}, row);
    }
}

void TileGrid::transform(const std::function<Gid(Gid)>& change)
{
    std::array<Gid, side> row{};
    for (const CellRect area : chunkAreas()) {
        for (int y = area.y; y < area.bottom(); ++y) {
            readRow({area.x, y}, row);
            for (Gid& gid : row)
                gid = gid == noTile ? noTile : change(gid);
            writeRow({area.x, y}, row);
        }
    }
}

std::vector<CellRect> TileGrid::chunkAreas() const
{
    std::vector<CellRect> areas;
    for (auto page = m_pages.cbegin(); page != m_pages.cend(); ++page)
        for (int slot = 0; slot < pageChunks * pageChunks; ++slot)
            if ((*page)->chunks[slot].constData())
                areas.push_back(chunkArea(page.key(), slot));
    std::ranges::sort(areas, [](CellRect a, CellRect b) { return a.origin() < b.origin(); });
    return areas;
}

CellRect TileGrid::roughBounds() const
{
    CellRect result;
    for (auto page = m_pages.cbegin(); page != m_pages.cend(); ++page) {
        const CellRect first = chunkArea(page.key(), 0);
        result = result.united({first.x, first.y, pageSide, pageSide});
    }
    return result;
}

CellRect TileGrid::bounds() const
{
    const std::vector<CellRect> areas = chunkAreas();
    CellRect outer;
    for (const CellRect area : areas)
        outer = outer.united(area);
    CellRect result;
    const CellRect inner = outer.grown(-side);
    for (const CellRect area : areas)
        if (!inner.contains(area.origin()))
            result = result.united(differenceOf(chunkAt(area.origin()), emptyChunk.data(), area));
    return result;
}

std::vector<CellRect> TileGrid::differences(const TileGrid& other) const
{
    std::vector<CellRect> areas;
    const auto comparePages = [&areas](quint64 key, const Page* a, const Page* b) {
        if (a == b)
            return;
        const auto gidsOf = [](const Page* page, int slot) {
            const Chunk* chunk = page ? page->chunks[slot].constData() : nullptr;
            return chunk ? chunk->gids.data() : emptyChunk.data();
        };
        for (int slot = 0; slot < pageChunks * pageChunks; ++slot) {
            if (gidsOf(a, slot) == gidsOf(b, slot))
                continue;
            const CellRect area = differenceOf(gidsOf(a, slot), gidsOf(b, slot), chunkArea(key, slot));
            if (!area.isEmpty())
                areas.push_back(area);
        }
    };
    if (m_pages.isSharedWith(other.m_pages))
        return areas;
    for (auto page = m_pages.cbegin(); page != m_pages.cend(); ++page)
        comparePages(page.key(), page->constData(), other.m_pages.value(page.key()).constData());
    for (auto page = other.m_pages.cbegin(); page != other.m_pages.cend(); ++page)
        if (!m_pages.contains(page.key()))
            comparePages(page.key(), nullptr, page->constData());
    return areas;
}

bool TileGrid::equalsIn(const TileGrid& other, CellRect area) const
{
    if (m_pages.isSharedWith(other.m_pages))
        return true;
    const CellRect chunks = area.alignedTo({side, side});
    for (int y = chunks.y; y < chunks.bottom(); y += side) {
        for (int x = chunks.x; x < chunks.right(); x += side) {
            const Gid* a = orEmpty(chunkAt({x, y}));
            const Gid* b = orEmpty(other.chunkAt({x, y}));
            const CellRect part = area.intersected({x, y, side, side});
            for (int row = part.y; a != b && row < part.bottom(); ++row) {
                const int index = indexInChunk({part.x, row});
                if (!std::equal(a + index, a + index + part.width, b + index))
                    return false;
            }
        }
    }
    return true;
}

} // namespace tw
