#include "plugins/dcl/Codes.h"
#include "plugins/dcl/Dcl.h"

#include <vector>

namespace tw::dcl {
namespace {

class BitWriter {
public:
    void put(Code code)
    {
        m_pending |= std::uint64_t{code.bits} << m_count;
        for (m_count += code.length; m_count >= 8; m_count -= 8, m_pending >>= 8)
            m_bytes += static_cast<char>(m_pending);
    }

    QByteArray finish()
    {
        put({0, (8 - m_count) % 8});
        return m_bytes;
    }

private:
    QByteArray m_bytes;
    std::uint64_t m_pending = 0;
    int m_count = 0;
};

struct Match {
    int length = 0;
    int distance = 0;
};

/// Chains the earlier places that begin with the same two bytes.
class MatchFinder {
public:
    MatchFinder(QByteArrayView text, int reach)
        : m_text(text), m_reach(reach), m_latest(1 << hashBits, -1), m_earlier(ringSize)
    {
    }

    /// Places must be asked for in rising order.
    Match at(qsizetype place)
    {
        for (; m_indexed < place && m_indexed + 1 < m_text.size(); ++m_indexed)
            m_earlier[m_indexed % ringSize] = std::exchange(m_latest[hashAt(m_indexed)], m_indexed);
        const qsizetype most = std::min<qsizetype>(longestMatch, m_text.size() - place);
        Match best;
        qsizetype other = most >= 2 ? m_latest[hashAt(place)] : -1;
        for (int tries = 64; tries > 0 && other >= 0 && place - other <= m_reach && best.length < most;
             --tries) {
            if (m_text[other + best.length] == m_text[place + best.length]) {
                const char* here = m_text.data() + place;
                const auto length =
                    static_cast<int>(std::mismatch(here, here + most, m_text.data() + other).first - here);
                // A match of two bytes has only eight bits for its distance.
                if (length > best.length && (length > 2 || (length == 2 && place - other <= 256)))
                    best = {length, static_cast<int>(place - other)};
            }
            other = m_earlier[other % ringSize];
        }
        return best;
    }

private:
    static constexpr int hashBits = 13;
    static constexpr qsizetype ringSize = 8192;

    std::size_t hashAt(qsizetype place) const
    {
        return (static_cast<std::uint8_t>(m_text[place]) * 256U +
                static_cast<std::uint8_t>(m_text[place + 1])) *
                   2654435761U >>
               (32 - hashBits);
    }

    QByteArrayView m_text;
    int m_reach;
    std::vector<qsizetype> m_latest;
    std::vector<qsizetype> m_earlier;
    qsizetype m_indexed = 0;
};

void putLength(BitWriter& out, int length)
{
    std::size_t symbol = 0;
    while (length < lengthBases[symbol] || length >= lengthBases[symbol] + (1 << lengthExtraBits[symbol]))
        ++symbol;
    out.put({1, 1});
    out.put(lengthCodes[symbol]);
    out.put({static_cast<std::uint32_t>(length - lengthBases[symbol]), lengthExtraBits[symbol]});
}

} // namespace

QByteArray implode(QByteArrayView plain, Mode mode, int dictionaryBits)
{
    BitWriter out;
    out.put({mode == Mode::Ascii ? 1U : 0U, 8});
    out.put({static_cast<std::uint32_t>(dictionaryBits), 8});
    MatchFinder finder(plain, 64 << dictionaryBits);
    Match match = finder.at(0);
    for (qsizetype place = 0; place < plain.size();) {
        // A literal first is better when a longer match follows it.
        const Match next = finder.at(place + 1);
        if (match.length == 0 || next.length > match.length + 1) {
            const auto byte = static_cast<std::uint8_t>(plain[place++]);
            out.put({0, 1});
            out.put(mode == Mode::Ascii ? literalCodes[byte] : Code{byte, 8});
            match = next;
            continue;
        }
        const int lowBits = match.length == 2 ? 2 : dictionaryBits;
        const auto distance = static_cast<std::uint32_t>(match.distance - 1);
        putLength(out, match.length);
        out.put(distanceCodes[distance >> lowBits]);
        out.put({distance & ((1U << lowBits) - 1), lowBits});
        place += match.length;
        match = finder.at(place);
    }
    putLength(out, endLength);
    return out.finish();
}

} // namespace tw::dcl
