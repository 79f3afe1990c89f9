#include "core/base/Text.h"
#include "plugins/dcl/Codes.h"
#include "plugins/dcl/Dcl.h"

#include <QtEndian>

#include <bit>
#include <cstring>

namespace tw::dcl {
namespace {

/// What the next bits mean: a literal, or the start of a match.
struct Token {
    std::uint8_t bits = 0;
    /// 0 for literals. For a match, the bits up to its extra length bits.
    std::uint8_t codeBits = 0;
    /// The match's least length.
    std::uint16_t length = 0;
    /// The literal, or the mask of the extra length bits.
    std::uint8_t value = 0;
};

template <int tableBits>
constexpr std::array<Token, 1 << tableBits> makeTokens(Mode mode)
{
    std::array<Token, 1 << tableBits> table{};
    const auto fill = [&](std::uint32_t bits, int length, Token token) {
        for (; bits < table.size(); bits += 1U << length)
            table[bits] = token;
    };
    for (std::uint32_t byte = 0; byte < 256; ++byte) {
        const Code code = mode == Mode::Ascii ? literalCodes[byte] : Code{byte, 8};
        fill(code.bits << 1, code.length + 1,
             {static_cast<std::uint8_t>(code.length + 1), 0, 1, static_cast<std::uint8_t>(byte)});
    }
    for (std::size_t symbol = 0; symbol < lengthCodes.size(); ++symbol) {
        const int codeBits = lengthCodes[symbol].length + 1;
        fill(lengthCodes[symbol].bits << 1 | 1, codeBits,
             {static_cast<std::uint8_t>(codeBits + lengthExtraBits[symbol]),
              static_cast<std::uint8_t>(codeBits), static_cast<std::uint16_t>(lengthBases[symbol]),
              static_cast<std::uint8_t>((1 << lengthExtraBits[symbol]) - 1)});
    }
    return table;
}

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

constexpr auto binaryTokens = makeTokens<9>(Mode::Binary);
constexpr auto asciiTokens = makeTokens<14>(Mode::Ascii);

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
        const std::size_t read = std::min(available, inputWindow + 16);
        m_packed.read(m_inputStart, {m_input.get(), read});
        std::fill_n(m_input.get() + read, 16, 0);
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
        const char* const input = m_input.get();
        char* const start = m_output.get();
        char* out = start + m_written;
        std::size_t bit = m_bit;
        const std::size_t lastBit = m_inputSize * 8;
        const unsigned dictionaryBits = m_dictionaryBits;
        bool isOver = false;
        while (bit < lastBit && out < start + outputWindow) {
            std::uint64_t word = qFromLittleEndian<quint64>(input + bit / 8) >> (bit % 8);
            if constexpr (isBinary) {
                // Up to three literals at once, counted from their flag bits, so that their number is no
                // branch. The word still holds a whole match after them.
                const int literalBits = std::countr_zero((word & (1 | 1 << 9 | 1 << 18)) | 1 << 27);
                for (int i = 0; i < 3; ++i)
                    out[i] = static_cast<char>(word >> (9 * i + 1));
                out += literalBits * 57 >> 9;
                bit += literalBits;
                word >>= literalBits;
                if ((word & 1) == 0)
                    continue;
            }
            const Token token =
                isBinary ? binaryTokens[word % binaryTokens.size()] : asciiTokens[word % asciiTokens.size()];
            if (!isBinary && token.codeBits == 0) {
                *out++ = static_cast<char>(token.value);
                bit += token.bits;
                continue;
            }
            const std::size_t length = token.length + (word >> token.codeBits & token.value);
            if (length == endLength) {
                bit += token.bits;
                isOver = true;
                break;
            }
            word >>= token.bits;
            const DistanceCode code = distances[word & 0xFF];
            const unsigned lowBits = token.length == 2 ? 2 : dictionaryBits;
            const std::size_t distance =
                (std::size_t{code.symbol} << lowBits) + (word >> code.bits & ((1U << lowBits) - 1)) + 1;
            bit += token.bits + code.bits + lowBits;
            if (distance > static_cast<std::size_t>(out - start))
                throw Malformed{Tr::tr("its DCL stream refers to bytes before its start")};
            copyMatch(out, distance, length);
            out += length;
        }
        m_bit = bit;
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
