#include "core/project/TileMoves.h"

#include "core/base/CellRegion.h"
#include "core/base/Parallel.h"

#include <QCryptographicHash>

namespace tw {
namespace {

TileSheet cutSheet(const Tileset& tileset, const QImage& sheet, CellSize grid)
{
    TileSheet result{tileset.tileSize, grid, {}};
    if (sheet.isNull())
        return result;
    const QImage image = sheet.convertToFormat(QImage::Format_ARGB32_Premultiplied);
    const QSize step = tileset.tileSize + QSize(tileset.spacing, tileset.spacing);
    CellRegion(CellRect::of(grid)).forEachCell([&](Cell cell) {
        const QPoint corner(tileset.margin + cell.x * step.width(), tileset.margin + cell.y * step.height());
        QImage tile = image.copy({corner, tileset.tileSize});
        auto* pixels = reinterpret_cast<QRgb*>(tile.bits());
        if (tileset.picture.transparent.isValid())
            std::replace(pixels, pixels + tile.sizeInBytes() / 4, tileset.picture.transparent.rgb(), QRgb{0});
        result.tiles.emplace_back(reinterpret_cast<const char*>(pixels), tile.sizeInBytes());
    });
    return result;
}

bool isBlankTile(const QByteArray& tile)
{
    return tile.count('\0') == tile.size();
}

/// The sums of each channel in 4 x 4 blocks, for finding the few tiles that are worth comparing.
using TileSketch = std::array<int, 64>;

TileSketch sketchOf(const QByteArray& tile, QSize size)
{
    TileSketch sums{};
    for (int i = 0; i < tile.size(); ++i) {
        const int column = i / 4 % size.width() * 4 / size.width();
        const int row = i / 4 / size.width() * 4 / size.height();
        sums[(row * 4 + column) * 4 + i % 4] += static_cast<uchar>(tile[i]);
    }
    return sums;
}

/// Both count only pixels that either tile shows, so that small sprites do not all look alike.
struct TileDifference {
    /// The share of pixels that differ.
    double pixels = 1;
    /// How much a channel differs on average, from 0 to 1.
    double colour = 1;

    static TileDifference between(const QByteArray& a, const QByteArray& b)
    {
        qint64 shown = 0;
        qint64 changed = 0;
        qint64 sum = 0;
        for (qsizetype i = 0; i < a.size(); i += 4) {
            int difference = 0;
            bool isShown = false;
            for (qsizetype channel = i; channel < i + 4; ++channel) {
                difference += std::abs(static_cast<uchar>(a[channel]) - static_cast<uchar>(b[channel]));
                isShown = isShown || a[channel] != 0 || b[channel] != 0;
            }
            shown += isShown ? 1 : 0;
            changed += difference > 0 ? 1 : 0;
            sum += difference;
        }
        const auto count = static_cast<double>(std::max<qint64>(shown, 1));
        return {static_cast<double>(changed) / count, static_cast<double>(sum) / (count * 3 * 255)};
    }
};

class TileMatcher {
public:
    TileMatcher(const TileSheet& before, const TileSheet& after)
        : m_before(before), m_after(after), m_isTaken(CellRect::of(after.grid).area())
    {
        m_moves.newIds.assign(CellRect::of(before.grid).area(), TileMoves::gone);
    }

    TileMoves run(TileMoves::Repainting repainting)
    {
        const bool hasPixels =
            m_before.tileSize == m_after.tileSize && !m_before.tiles.isEmpty() && !m_after.tiles.isEmpty();
        // Tiles of another size are the same ones only if the whole sheet was scaled.
        if (m_before.tileSize != m_after.tileSize && m_before.grid != m_after.grid)
            return m_moves;
        if (hasPixels) {
            matchEqual();
            matchRetouched();
        }
        if (repainting == TileMoves::Repainting::Expected)
            matchRepainted(hasPixels);
        if (hasPixels)
            matchTwins();
        return m_moves;
    }

private:
    struct Pair {
        double distance;
        int from;
        int to;
        /// It has moved, and differs a little in most of its pixels.
        bool isShaded;

        auto operator<=>(const Pair&) const = default;
    };

    static Cell cellIn(const TileSheet& sheet, int id)
    {
        return {id % sheet.grid.width, id / sheet.grid.width};
    }

    static int idIn(const TileSheet& sheet, Cell cell)
    {
        return CellRect::of(sheet.grid).contains(cell) ? cell.y * sheet.grid.width + cell.x : TileMoves::gone;
    }

    int inPlace(int id) const { return idIn(m_after, cellIn(m_before, id)); }
    bool isFree(int newId) const { return newId != TileMoves::gone && !m_isTaken[newId]; }

    void match(int id, int newId)
    {
        m_moves.newIds[id] = newId;
        m_isTaken[newId] = true;
    }

    std::vector<int> unmatched() const
    {
        std::vector<int> ids;
        for (int id = 0; id < std::ssize(m_moves.newIds); ++id)
            if (m_moves.newIds[id] == TileMoves::gone)
                ids.push_back(id);
        return ids;
    }

    /// Tiles that look alike may differ in their properties, so each gets a place of its own while there is
    /// one.
    void matchEqual()
    {
        for (const int id : unmatched())
            if (isFree(inPlace(id)) && m_after.tiles[inPlace(id)] == m_before.tiles[id])
                match(id, inPlace(id));
        QHash<QByteArray, QList<int>> places;
        for (int id = 0; id < m_after.tiles.size(); ++id)
            if (isFree(id))
                places[m_after.tiles[id]].append(id);
        for (const int id : unmatched()) {
            QList<int>& free = places[m_before.tiles[id]];
            if (free.isEmpty())
                continue;
            match(id, free.takeFirst());
            m_isRearranged = m_isRearranged || !isBlankTile(m_before.tiles[id]);
        }
    }

    /// The free tiles that the old one may have become by a retouch.
    std::vector<Pair> pairsFor(int id, const std::vector<std::pair<int, TileSketch>>& free) const
    {
        constexpr std::ptrdiff_t mostCompared = 16;
        constexpr double mostPixels = 0.25;
        constexpr double mostColour = 0.1;
        const QByteArray& tile = m_before.tiles[id];
        const TileSketch sketch = sketchOf(tile, m_before.tileSize);
        std::vector<std::pair<qint64, int>> ranked;
        ranked.reserve(free.size());
        for (const auto& [newId, other] : free) {
            qint64 distance = 0;
            for (std::size_t i = 0; i < sketch.size(); ++i)
                distance += std::abs(sketch[i] - other[i]);
            ranked.emplace_back(newId == inPlace(id) ? -1 : distance, newId);
        }
        const auto last = ranked.begin() + std::min(mostCompared, std::ssize(ranked));
        std::ranges::partial_sort(ranked, last);
        ranked.erase(last, ranked.end());

        TileDifference ofPlace;
        if (isFree(inPlace(id)))
            ofPlace = TileDifference::between(tile, m_after.tiles[inPlace(id)]);
        std::vector<Pair> pairs;
        for (const auto& [rank, newId] : ranked) {
            const TileDifference difference = TileDifference::between(tile, m_after.tiles[newId]);
            const bool hasFewChanges = difference.pixels <= mostPixels;
            if (!hasFewChanges && difference.colour > mostColour)
                continue;
            if (newId == inPlace(id))
                pairs.push_back({difference.colour / 2, id, newId, false});
            else if (hasFewChanges || difference.colour * (m_isRearranged ? 2 : 4) < ofPlace.colour)
                pairs.push_back({difference.colour, id, newId, !hasFewChanges});
        }
        return pairs;
    }

    void matchRetouched()
    {
        std::vector<int> ids = unmatched();
        std::erase_if(ids, [this](int id) { return isBlankTile(m_before.tiles[id]); });
        std::vector<std::pair<int, TileSketch>> free;
        for (int id = 0; id < m_after.tiles.size() && !ids.empty(); ++id)
            if (isFree(id) && !isBlankTile(m_after.tiles[id]))
                free.emplace_back(id, sketchOf(m_after.tiles[id], m_after.tileSize));
        std::vector<std::vector<Pair>> found(ids.size());
        forEachInParallel(ids.size(), [&](std::size_t i) { found[i] = pairsFor(ids[i], free); });
        std::vector<Pair> pairs;
        for (const std::vector<Pair>& each : found)
            pairs.insert(pairs.end(), each.begin(), each.end());
        // In a sheet that was only recoloured, a few tiles come to look as others did.
        const auto explained =
            std::ranges::count_if(found, [](const std::vector<Pair>& each) { return !each.empty(); });
        if (!m_isRearranged && 4 * explained < 3 * std::ssize(found))
            std::erase_if(pairs, [](const Pair& pair) { return pair.isShaded; });
        std::ranges::sort(pairs);
        for (const Pair& pair : pairs) {
            if (m_moves.newIds[pair.from] != TileMoves::gone || !isFree(pair.to))
                continue;
            match(pair.from, pair.to);
            ++m_moves.retouched;
        }
    }

    /// Where the tile would be if it had moved as all the known tiles around it have.
    int amongNeighbours(int id, const std::vector<int>& known) const
    {
        const Cell cell = cellIn(m_before, id);
        std::optional<Cell> shift;
        for (const Cell step : {Cell{1, 0}, Cell{0, 1}, Cell{-1, 0}, Cell{0, -1}}) {
            const int other = idIn(m_before, cell + step);
            if (other == TileMoves::gone || known[other] == TileMoves::gone ||
                isBlankTile(m_before.tiles[other]))
                continue;
            const Cell moved = cellIn(m_after, known[other]) - (cell + step);
            if (shift && *shift != moved)
                return TileMoves::gone;
            shift = moved;
        }
        return shift ? idIn(m_after, cell + *shift) : TileMoves::gone;
    }

    void matchRepainted(bool hasPixels)
    {
        const auto offer = [&](int id, int newId) {
            if (!isFree(newId) || (hasPixels && isBlankTile(m_after.tiles[newId])))
                return;
            match(id, newId);
            m_moves.repainted += hasPixels && !isBlankTile(m_before.tiles[id]) ? 1 : 0;
        };
        if (hasPixels) {
            const std::vector<int> known = m_moves.newIds;
            for (const int id : unmatched())
                offer(id, amongNeighbours(id, known));
        }
        for (const int id : unmatched())
            offer(id, inPlace(id));
    }

    /// Of tiles that looked alike, the new sheet may have only one.
    void matchTwins()
    {
        QHash<QByteArray, int> places;
        for (int id = static_cast<int>(m_after.tiles.size()) - 1; id >= 0; --id)
            places[m_after.tiles[id]] = id;
        for (const int id : unmatched())
            m_moves.newIds[id] = places.value(m_before.tiles[id], TileMoves::gone);
    }

    const TileSheet& m_before;
    const TileSheet& m_after;
    std::vector<bool> m_isTaken;
    bool m_isRearranged = false;
    TileMoves m_moves;
};

} // namespace

TileSheet TileSheet::whole(const Tileset& tileset, const QImage& image)
{
    return cutSheet(tileset, image, tileset.gridOf(image.size()));
}

TileSheet TileSheet::numbered(const Tileset& tileset, const QImage& image)
{
    CellSize grid = tileset.gridOf(image.isNull() ? tileset.picture.size : image.size());
    if (tileset.picture.size.width() > 0)
        grid.width = tileset.gridOf(tileset.picture.size).width;
    return cutSheet(tileset, image, grid);
}

QString TileSheet::fingerprint() const
{
    QCryptographicHash hash(QCryptographicHash::Sha1);
    for (const QByteArray& tile : tiles)
        hash.addData(tile);
    return hash.result().toHex().left(12);
}

int TileSheet::sharedWith(const TileSheet& other) const
{
    QSet<QByteArray> shared(tiles.begin(), tiles.end());
    shared.intersect({other.tiles.begin(), other.tiles.end()});
    shared.removeIf(isBlankTile);
    return static_cast<int>(shared.size());
}

TileMoves TileMoves::between(const TileSheet& before, const TileSheet& after, Repainting repainting)
{
    return TileMatcher(before, after).run(repainting);
}

int TileMoves::movedCount() const
{
    int count = 0;
    for (int id = 0; id < std::ssize(newIds); ++id)
        count += newIds[id] != id ? 1 : 0;
    return count;
}

} // namespace tw
