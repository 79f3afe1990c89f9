#include "plugins/tiled/CellEncoder.h"

#include "core/vfs/Deflater.h"
#include "plugins/tiled/CellScanner.h"

#include <QtEndian>

#include <zstd.h>

#include <charconv>
#include <cstring>

namespace tw::tiled {
namespace {

constexpr int mostDigits = 10;

/// The digits of the common gids, so that writing one is a single copy.
struct SmallNumber {
    std::array<char, 4> digits;
    std::uint32_t length;
};

constexpr auto smallNumbers = [] {
    std::array<SmallNumber, 10000> table{};
    for (std::uint32_t number = 0; number < table.size(); ++number) {
        SmallNumber& entry = table[number];
        entry.length = 1 + (number >= 10 ? 1 : 0) + (number >= 100 ? 1 : 0) + (number >= 1000 ? 1 : 0);
        for (std::uint32_t place = entry.length, rest = number; place > 0; --place, rest /= 10)
            entry.digits[place - 1] = static_cast<char>('0' + rest % 10);
    }
    return table;
}();

char* writeNumber(Gid gid, char* at)
{
    if (gid >= smallNumbers.size())
        return std::to_chars(at, at + mostDigits, gid).ptr;
    std::memcpy(at, smallNumbers[gid].digits.data(), 4);
    return at + smallNumbers[gid].length;
}

QByteArray bytesOfRows(const CellBlock& cells, int from, int to)
{
    const CellRect area = cells.area;
    QByteArray bytes(qsizetype{to - from} * area.width * 4, Qt::Uninitialized);
    std::vector<Gid> row(area.width);
    for (int y = from; y < to; ++y) {
        cells.tiles.readRow({area.x, area.y + y}, row);
        qToLittleEndian<Gid>(row.data(), area.width, bytes.data() + qsizetype{y - from} * area.width * 4);
    }
    return bytes;
}

QByteArray asZstd(const QByteArray& bytes, int level)
{
    QByteArray packed(static_cast<qsizetype>(ZSTD_compressBound(bytes.size())), Qt::Uninitialized);
    const int zstdLevel = level < 0 ? ZSTD_CLEVEL_DEFAULT : std::min(level, ZSTD_maxCLevel());
    const std::size_t size =
        ZSTD_compress(packed.data(), packed.size(), bytes.constData(), bytes.size(), zstdLevel);
    if (ZSTD_isError(size) != 0)
        throw std::bad_alloc();
    packed.truncate(static_cast<qsizetype>(size));
    return packed;
}

QByteArray asDeflate(const CellBlock& cells)
{
    QByteArray packed;
    Deflater deflater(cells.encoding == Encoding::Gzip ? Deflater::Wrapper::Gzip : Deflater::Wrapper::Zlib,
                      cells.compressionLevel < 0 ? Deflater::defaultLevel
                                                 : std::min(cells.compressionLevel, 9),
                      [&](QByteArrayView piece) { packed.append(piece); });
    const int rows = static_cast<int>(1 + Deflater::pieceSize / (4 * qsizetype{cells.area.width} + 1));
    for (int y = 0; y == 0 || y < cells.area.height; y += rows)
        deflater.add(
            [&cells, y, rows] { return bytesOfRows(cells, y, std::min(y + rows, cells.area.height)); },
            y + rows >= cells.area.height);
    return packed;
}

template <class Scanner>
void patchCells(std::string_view text, const CellBlock& before, const CellBlock& after, Output& out)
{
    const CellRect area = after.area;
    Scanner scanner(text, 0);
    std::vector<Gid> row(area.width);
    const char* copied = text.data();
    int scannedRows = 0;
    for (int y = 0; y < area.height; ++y) {
        if (after.tiles.equalsIn(before.tiles, {area.x, area.y + y, area.width, 1}))
            continue;
        scanner.skip(std::int64_t{y - scannedRows} * area.width);
        scannedRows = y + 1;
        after.tiles.readRow({area.x, area.y + y}, row);
        for (const Gid gid : row) {
            CellToken token;
            if (!scanner.next(token) || token.gid == gid)
                continue;
            const std::string digits = std::to_string(gid);
            out << std::string_view(copied, token.digits.data());
            out << (token.lacksAttribute ? " gid=\"" + digits + '"' : digits);
            copied = token.digits.data() + token.digits.size();
        }
    }
    out << text.substr(copied - text.data());
}

} // namespace

void writeNumbers(const CellBlock& cells, std::string_view betweenCells, std::string_view betweenRows,
                  Output& out)
{
    const CellRect area = cells.area;
    if (area.isEmpty())
        return;
    std::array<char, 4> separator{};
    std::ranges::copy(betweenCells, separator.begin());
    std::vector<Gid> row(area.width);
    for (int y = area.y; y < area.bottom(); ++y) {
        if (y > area.y)
            out << betweenRows;
        cells.tiles.readRow({area.x, y}, row);
        char* at = out.reserve(row.size() * (mostDigits + separator.size()));
        for (const Gid gid : row) {
            at = writeNumber(gid, at);
            std::memcpy(at, separator.data(), separator.size());
            at += betweenCells.size();
        }
        out.commit(at - betweenCells.size());
    }
}

QByteArray toBase64(const CellBlock& cells)
{
    if (cells.encoding == Encoding::Zlib || cells.encoding == Encoding::Gzip)
        return asDeflate(cells).toBase64();
    const QByteArray bytes = bytesOfRows(cells, 0, cells.area.height);
    return (cells.encoding == Encoding::Zstd ? asZstd(bytes, cells.compressionLevel) : bytes).toBase64();
}

void patchNumbers(std::string_view text, const CellBlock& before, const CellBlock& after, Output& out)
{
    patchCells<NumberScanner>(text, before, after, out);
}

bool hasTileElementForEachCell(std::string_view text, CellRect area)
{
    TileElementScanner scanner(text, 0);
    std::int64_t count = 0;
    for (CellToken token; scanner.next(token);)
        ++count;
    return count == area.area();
}

void patchTileElements(std::string_view text, const CellBlock& before, const CellBlock& after, Output& out)
{
    patchCells<TileElementScanner>(text, before, after, out);
}

} // namespace tw::tiled
