#include "core/base/Text.h"
#include "plugins/dcl/Codes.h"
#include "plugins/dcl/Dcl.h"

#include <QtEndian>

#include <bit>
#include <cstring>

namespace tw::dcl {
namespace {

/// The start of a match, by the 8 bits that begin with its flag.
struct Token {
    std::uint8_t bits = 0;
    /// Those up to its extra length bits.
    std::uint8_t codeBits = 0;
    /// Its least length.
    std::uint16_t length = 0;
    std::uint8_t extraMask = 0;
};

constexpr auto tokens = [] {
    std::array<Token, 256> table{};
    for (std::size_t symbol = 0; symbol < lengthCodes.size(); ++symbol) {
        const int codeBits = lengthCodes[symbol].length + 1;
        for (std::uint32_t bits = lengthCodes[symbol].bits << 1 | 1; bits < table.size();
             bits += 1U << codeBits)
            table[bits] = {static_cast<std::uint8_t>(codeBits + lengthExtraBits[symbol]),
                           static_cast<std::uint8_t>(codeBits),
                           static_cast<std::uint16_t>(lengthBases[symbol]),
                           static_cast<std::uint8_t>((1 << lengthExtraBits[symbol]) - 1)};
    }
    return table;
}();

/// In ASCII mode, by the 14 bits that begin with its flag. A match has no bits here. The lengths lie apart,
/// since the next step waits only for them.
struct Literals {
    std::array<std::uint8_t, 1 << 14> bits{};
    std::array<std::uint8_t, 1 << 13> values{};
};

constexpr Literals literals = [] {
    Literals table;
    for (std::uint32_t byte = 0; byte < 256; ++byte) {
        for (std::uint32_t bits = literalCodes[byte].bits; bits < table.values.size();
             bits += 1U << literalCodes[byte].length) {
            table.bits[bits << 1] = static_cast<std::uint8_t>(literalCodes[byte].length + 1);
            table.values[bits] = static_cast<std::uint8_t>(byte);
        }
    }
    return table;
}();

struct DistanceCode {
    std::uint8_t symbol = 0;
    std::uint8_t bits = 0;
};

constexpr auto distances = [] {
    std::array<DistanceCode, 256> table{};
    for (std::size_t symbol = 0; symbol < distanceCodes.size(); ++symbol)
        for (std::uint32_t bits = distanceCodes[symbol].bits; bits < table.size();
             bits += 1U << distanceCodes[symbol].length)
            table[bits] = {static_cast<std::uint8_t>(symbol),
                           static_cast<std::uint8_t>(distanceCodes[symbol].length)};
    return table;
}();

/// Copies in blocks, and so writes up to 15 bytes past the match.
inline void copyMatch(char* out, std::size_t distance, std::size_t length)
{
    const char* from = out - distance;
    if (distance >= 16 || distance >= length) {
        std::memmove(out, from, 16);
        for (std::size_t i = 16; i < length; i += 16)
            std::memcpy(out + i, from + i, 16);
        return;
    }
    // A pattern that repeats: each copy moves it on by whole periods.
    std::array<char, 16> pattern{};
    if (distance == 1)
        pattern.fill(*from);
    else
        std::memcpy(pattern.data(), from, 16);
    for (std::size_t i = 0, step = distance == 1 ? 16 : distance; i < length; i += step)
        std::memcpy(out + i, pattern.data(), 16);
}

/// The next bits of a buffer, lowest first. Topping up does not wait for the bits that were just used.
class Bits {
public:
    Bits(const char* start, std::size_t bit) : m_start(start), m_next(start + bit / 8)
    {
        topUp();
        skip(bit % 8);
    }

    std::uint64_t word() const { return m_word; }
    std::size_t position() const { return (m_next - m_start) * 8 - m_count; }
    /// To at least 56.
    void topUp()
    {
        m_word |= qFromLittleEndian<quint64>(m_next) << m_count;
        m_next += (63 - m_count) / 8;
        m_count |= 56;
    }
    void skip(std::size_t count)
    {
        m_word >>= count;
        m_count -= count;
    }

private:
    const char* m_start;
    const char* m_next;
    std::uint64_t m_word = 0;
    std::size_t m_count = 0;
};

/// Works on windows of its input and output with slack behind them, so the inner loop checks no bounds.
class Exploder {
public:
    Exploder(const ByteSource& packed, const ByteSink& sink) : m_packed(packed), m_sink(sink) {}

    qint64 run()
    {
        const QByteArray header = m_packed.read(0, 2);
        if ((header[0] != 0 && header[0] != 1) || header[1] < 4 || header[1] > 6)
            throw Malformed{Tr::tr("it is not a DCL stream")};
        m_dictionaryBits = static_cast<unsigned char>(header[1]);
        for (bool isOver = false; !isOver;) {
            refill();
            isOver = header[0] == 0 ? decode<true>() : decode<false>();
            if (m_inputStart * 8 + static_cast<qint64>(m_bit) > m_packed.size() * 8 ||
                (!isOver && m_inputSize == 0))
                throw Malformed{Tr::tr("its DCL stream is cut short")};
            drain();
        }
        return m_inputStart + static_cast<qint64>((m_bit + 7) / 8);
    }

private:
    static constexpr std::size_t inputWindow = 1 << 16;
    static constexpr std::size_t outputWindow = 1 << 17;
    static constexpr std::size_t dictionary = 4096;
    static constexpr std::size_t slack = 1024;

    void refill()
    {
        m_inputStart += static_cast<qint64>(m_bit / 8);
        m_bit %= 8;
        const auto available = static_cast<std::size_t>(m_packed.size() - m_inputStart);
        const std::size_t read = std::min(available, inputWindow + 32);
        m_packed.read(m_inputStart, {m_input.get(), read});
        std::fill_n(m_input.get() + read, 32, 0);
        m_inputSize = std::min(available, inputWindow);
    }

    void drain()
    {
        m_sink({m_output.get() + m_drained, static_cast<qsizetype>(m_written - m_drained)});
        const std::size_t kept = std::min(m_written, dictionary);
        std::memmove(m_output.get(), m_output.get() + m_written - kept, kept);
        m_written = m_drained = kept;
    }

    /// Returns whether the end code was met before a window ran out.
    template <bool isBinary>
    bool decode()
    {
        char* const start = m_output.get();
        char* out = start + m_written;
        Bits bits(m_input.get(), m_bit);
        const std::size_t lastBit = m_inputSize * 8;
        const unsigned dictionaryBits = m_dictionaryBits;
        bool isOver = false;
        while (bits.position() < lastBit && out < start + outputWindow) {
            // A few literals at once, so that their number is no branch.
            bits.topUp();
            if constexpr (isBinary) {
                const int literalBits = std::countr_zero((bits.word() & (1 | 1 << 9 | 1 << 18)) | 1 << 27);
                for (int i = 0; i < 3; ++i)
                    out[i] = static_cast<char>(bits.word() >> (9 * i + 1));
                out += literalBits * 57 >> 9;
                bits.skip(literalBits);
            } else {
                for (int i = 0; i < 2; ++i) {
                    *out = static_cast<char>(literals.values[bits.word() / 2 % literals.values.size()]);
                    out += ~bits.word() & 1;
                    bits.skip(literals.bits[bits.word() % literals.bits.size()]);
                }
            }
            if ((bits.word() & 1) == 0)
                continue;
            const Token token = tokens[bits.word() % tokens.size()];
            const std::size_t length = token.length + (bits.word() >> token.codeBits & token.extraMask);
            bits.skip(token.bits);
            if (length == endLength) {
                isOver = true;
                break;
            }
            // At least 12 bits are left, which hold the code.
            const DistanceCode code = distances[bits.word() & 0xFF];
            bits.topUp();
            const unsigned lowBits = token.length == 2 ? 2 : dictionaryBits;
            const std::size_t distance = (std::size_t{code.symbol} << lowBits) +
                                         (bits.word() >> code.bits & ((1U << lowBits) - 1)) + 1;
            bits.skip(code.bits + lowBits);
            if (distance > static_cast<std::size_t>(out - start))
                throw Malformed{Tr::tr("its DCL stream refers to bytes before its start")};
            copyMatch(out, distance, length);
            out += length;
        }
        m_bit = bits.position();
        m_written = out - start;
        return isOver;
    }

    const ByteSource& m_packed;
    const ByteSink& m_sink;
    std::unique_ptr<char[]> m_input = std::make_unique_for_overwrite<char[]>(inputWindow + slack);
    std::unique_ptr<char[]> m_output = std::make_unique_for_overwrite<char[]>(outputWindow + slack);
    unsigned m_dictionaryBits = 0;
    qint64 m_inputStart = 2;
    std::size_t m_inputSize = 0;
    std::size_t m_bit = 0;
    std::size_t m_written = 0;
    std::size_t m_drained = 0;
};

} // namespace

qint64 explode(const ByteSource& packed, const ByteSink& sink)
{
    return Exploder(packed, sink).run();
}

} // namespace tw::dcl
