#include "plugins/tiled/CellDecoder.h"

#include "core/base/Parallel.h"
#include "core/base/Plural.h"
#include "core/map/Names.h"

#include <QtEndian>

#include <libdeflate.h>
#include <zstd.h>
#include <zstd_errors.h>

namespace tw::tiled {
namespace {

class CellDecoder {
public:
    CellDecoder(const CellText& text, CellRect area, Layer& layer, const Cancel& cancel)
        : m_text(text), m_area(area), m_layer(layer), m_cancel(cancel)
    {
    }

    template <class Scanner>
    void scan()
    {
        // A large layer is cut into bands of whole chunks, which are read side by side.
        constexpr qsizetype worthCutting = 1 << 21;
        const bool isCut = m_layer.encoding == Encoding::Csv && m_text.bytes.size() > worthCutting &&
                           m_layer.tiles.isEmpty() && m_area.y % side == 0;
        const int rows =
            isCut ? side * (1 + m_area.height / (side * static_cast<int>(workerCount()) + 1)) : m_area.height;
        Scanner scanner(m_text.view(), m_text.offset);
        std::vector<Scanner> starts{scanner};
        for (int y = rows; y < m_area.height; y += rows) {
            scanner.skip(std::int64_t{rows} * m_area.width);
            starts.push_back(scanner);
        }
        std::vector<TileGrid> bands(starts.size());
        std::atomic<std::int64_t> count = 0;
        forEachInParallel(starts.size(), [&](std::size_t i) {
            const int top = static_cast<int>(i) * rows;
            count += scanRows(starts[i], top, std::min(top + rows, m_area.height),
                              isCut ? bands[i] : m_layer.tiles);
        });
        for (const TileGrid& band : bands)
            m_layer.tiles.adoptChunksOf(band);
        for (CellToken token; starts.back().next(token);)
            ++count;
        // Elements may leave out the empty cells at the end.
        if (count > m_area.area() || (count < m_area.area() && m_layer.encoding != Encoding::Xml))
            failCount(static_cast<double>(count));
    }

    void unpack()
    {
        const QByteArray bytes = m_layer.encoding == Encoding::Base64 ? fromBase64() : inflate(fromBase64());
        if (bytes.size() != m_area.area() * 4)
            failCount(static_cast<double>(bytes.size()) / 4);
        std::vector<Gid> strip;
        for (int y = 0; y < m_area.height; y += side) {
            strip.resize(static_cast<std::size_t>(std::min(side, m_area.height - y)) * m_area.width);
            qFromLittleEndian<Gid>(bytes.constData() + qsizetype{y} * m_area.width * 4, std::ssize(strip),
                                   strip.data());
            store(m_layer.tiles, y, strip);
        }
    }

private:
    static constexpr int side = TileGrid::chunkSide;

    /// Returns how many cells it found.
    template <class Scanner>
    std::int64_t scanRows(Scanner& shared, int top, int bottom, TileGrid& tiles) const
    {
        // Its own, or the threads would write to one cache line.
        Scanner scanner = shared;
        std::vector<Gid> strip;
        std::int64_t count = 0;
        for (int y = top; y < bottom && count == std::int64_t{y - top} * m_area.width; y += side) {
            strip.resize(static_cast<std::size_t>(std::min(side, bottom - y)) * m_area.width);
            const std::size_t read = scanner.read(strip);
            count += static_cast<std::int64_t>(read);
            std::ranges::fill(std::span(strip).subspan(read), noTile);
            store(tiles, y, strip);
        }
        shared = scanner;
        return count;
    }

    void store(TileGrid& tiles, int y, std::span<const Gid> strip) const
    {
        if (m_cancel.stop_requested())
            throw Stopped{};
        tiles.write({m_area.x, m_area.y + y, m_area.width, std::min(side, m_area.height - y)}, strip);
    }

    QByteArray fromBase64() const
    {
        QByteArray letters;
        letters.reserve(m_text.bytes.size());
        const char* end = m_text.bytes.constEnd();
        for (const char* at = skipFiller(m_text.bytes.constBegin(), end); at != end;) {
            const char* stop = std::find_if(at, end, [](char c) { return c < '+' || c == '<' || c == ']'; });
            // Going on would search the rest again for the end of each filler that has none.
            if (stop == at)
                failFormat("base64");
            letters.append(at, stop - at);
            at = skipFiller(stop, end);
        }
        auto decoded =
            QByteArray::fromBase64Encoding(std::move(letters), QByteArray::AbortOnBase64DecodingErrors);
        if (!decoded)
            failFormat("base64");
        return *decoded;
    }

    QByteArray inflate(const QByteArray& packed) const
    {
        // Pages that are never written cost nothing, so a layer that only claims to be large stays cheap.
        QByteArray bytes(m_area.area() * 4, Qt::Uninitialized);
        std::size_t size = 0;
        bool damaged = false;
        bool tooLong = false;
        if (m_layer.encoding == Encoding::Zstd) {
            size = ZSTD_decompress(bytes.data(), bytes.size(), packed.constData(), packed.size());
            damaged = ZSTD_isError(size) != 0;
            tooLong = ZSTD_getErrorCode(size) == ZSTD_error_dstSize_tooSmall;
        } else {
            const std::unique_ptr<libdeflate_decompressor, void (*)(libdeflate_decompressor*)> inflater(
                libdeflate_alloc_decompressor(), libdeflate_free_decompressor);
            // Tiled takes either wrapper under either name.
            const auto run =
                packed.startsWith("\x1f\x8b") ? libdeflate_gzip_decompress : libdeflate_zlib_decompress;
            const auto result =
                run(inflater.get(), packed.constData(), packed.size(), bytes.data(), bytes.size(), &size);
            damaged = result != LIBDEFLATE_SUCCESS;
            tooLong = result == LIBDEFLATE_INSUFFICIENT_SPACE;
        }
        if (tooLong)
            failSurplus();
        if (damaged)
            failFormat(nameOf(m_layer.encoding));
        bytes.truncate(static_cast<qsizetype>(size));
        return bytes;
    }

    [[noreturn]] void failCount(double count) const
    {
        const QString text =
            m_area == CellRect::of(m_layer.size)
                ? Tr::tr("layer \"%1\" has %2 cells, but its size is %3 x %4", nullptr, pluralCount(count))
                : Tr::tr("a chunk of layer \"%1\" has %2 cells, but its size is %3 x %4", nullptr,
                         pluralCount(count));
        throw Damage{m_text.offset, compose(text, m_layer.name, count, m_area.width, m_area.height)};
    }

    [[noreturn]] void failSurplus() const
    {
        const auto count = m_area.area();
        const QString text =
            m_area == CellRect::of(m_layer.size)
                ? Tr::tr("layer \"%1\" has more than %2 cells, but its size is %3 x %4", nullptr,
                         pluralCount(count))
                : Tr::tr("a chunk of layer \"%1\" has more than %2 cells, but its size is %3 x %4", nullptr,
                         pluralCount(count));
        throw Damage{m_text.offset, compose(text, m_layer.name, count, m_area.width, m_area.height)};
    }

    [[noreturn]] void failFormat(const QString& format) const
    {
        throw Damage{m_text.offset,
                     compose(Tr::tr("the %1 data of layer \"%2\" is damaged"), format, m_layer.name)};
    }

    const CellText& m_text;
    CellRect m_area;
    Layer& m_layer;
    const Cancel& m_cancel;
};

} // namespace

void decodeCells(const CellText& text, CellRect area, Layer& layer, const Cancel& cancel)
{
    CellDecoder decoder(text, area, layer, cancel);
    if (layer.encoding == Encoding::Csv)
        decoder.scan<NumberScanner>();
    else if (layer.encoding == Encoding::Xml)
        decoder.scan<TileElementScanner>();
    else
        decoder.unpack();
}

} // namespace tw::tiled
