/// A set of places along a row, a bit each, so that a search moves 64 of them at a time.
#pragma once

#include <algorithm>
#include <array>
#include <bit>
#include <cstdint>
#include <cstring>
#include <memory>
#include <utility>
#include <vector>

namespace tw::path {

using Word = std::uint64_t;

/// The bits of the word with that index that lie from `first` to `last`.
inline Word bitsBetween(int index, int first, int last)
{
    const int low = std::max(0, first - index * 64);
    const int high = std::min(63, last - index * 64);
    return low > high ? 0 : (~Word{0} << low) & (~Word{0} >> (63 - high));
}

class LaneSet {
public:
    // The words are not cleared, and only those in use are copied: a search does little else than make these.
    // NOLINTNEXTLINE(modernize-use-equals-default)
    LaneSet() {}
    LaneSet(const LaneSet& other) { *this = other; }
    LaneSet(LaneSet&& other) noexcept { *this = std::move(other); }
    ~LaneSet() = default;
    LaneSet& operator=(const LaneSet& other)
    {
        if (this != &other)
            *this = made(other.m_begin, other.end(),
                         [&](int index) { return other.data()[index - other.m_begin]; });
        return *this;
    }
    LaneSet& operator=(LaneSet&& other) noexcept
    {
        m_begin = other.m_begin;
        m_count = std::exchange(other.m_count, 0);
        m_many = std::move(other.m_many);
        std::memcpy(m_few.data(), other.m_few.data(), sizeof m_few);
        return *this;
    }
    LaneSet(int first, int last)
        : LaneSet(
              made(first >> 6, (last >> 6) + 1, [&](int index) { return bitsBetween(index, first, last); }))
    {
    }

    /// With `wordAt(index)` for those indexes.
    template <class WordAt>
    static LaneSet made(int begin, int end, const WordAt& wordAt)
    {
        LaneSet lanes;
        if (end - begin > inPlace)
            lanes.m_many = std::make_unique<Word[]>(end - begin);
        Word* words = lanes.data();
        int count = 0;
        for (int index = begin; index < end; ++index) {
            const Word word = wordAt(index);
            if (count == 0 && word == 0)
                continue;
            words[count++] = word;
            lanes.m_begin = index + 1 - count;
            lanes.m_count = word == 0 ? lanes.m_count : count;
        }
        return lanes;
    }

    bool isEmpty() const { return m_count == 0; }
    /// The indexes of its words.
    int begin() const { return m_begin; }
    int end() const { return m_begin + m_count; }
    Word word(int index) const
    {
        return static_cast<unsigned>(index - m_begin) < static_cast<unsigned>(m_count)
                   ? data()[index - m_begin]
                   : 0;
    }
    bool has(int x) const { return (word(x >> 6) >> (x & 63) & 1) != 0; }
    // These three are for one that is not empty.
    int first() const { return m_begin * 64 + std::countr_zero(data()[0]); }
    int last() const { return end() * 64 - 1 - std::countl_zero(data()[m_count - 1]); }
    int nearestTo(int x) const
    {
        x = std::clamp(x, first(), last());
        for (int gap = 0;; ++gap)
            if (has(x - gap) || has(x + gap))
                return has(x - gap) ? x - gap : x + gap;
    }
    int count() const
    {
        int sum = 0;
        for (int i = 0; i < m_count; ++i)
            sum += std::popcount(data()[i]);
        return sum;
    }

    template <class Visit>
    void forEach(const Visit& visit) const
    {
        for (int index = m_begin; index < end(); ++index)
            for (Word left = word(index); left != 0; left &= left - 1)
                visit(index * 64 + std::countr_zero(left));
    }

    /// Those whose bits are set in `wordAt(index)`.
    template <class WordAt>
    [[nodiscard]] LaneSet where(const WordAt& wordAt) const
    {
        return made(m_begin, end(),
                    [&, words = data()](int index) { return words[index - m_begin] & wordAt(index); });
    }
    /// Takes those out, and returns them.
    template <class WordAt>
    LaneSet take(const WordAt& wordAt)
    {
        LaneSet taken = where(wordAt);
        if (!taken.isEmpty())
            *this = *this - taken;
        return taken;
    }
    [[nodiscard]] LaneSet between(int from, int to) const
    {
        return made(std::max(m_begin, from >> 6), std::min(end(), (to >> 6) + 1),
                    [&](int index) { return word(index) & bitsBetween(index, from, to); });
    }
    /// By 1 to 63 places, to the left for less than 0.
    [[nodiscard]] LaneSet shifted(int by) const
    {
        return by > 0 ? made(m_begin, end() + 1,
                             [&](int index) { return word(index) << by | word(index - 1) >> (64 - by); })
                      : made(m_begin - 1, end(),
                             [&](int index) { return word(index) >> -by | word(index + 1) << (64 + by); });
    }

    LaneSet& operator|=(const LaneSet& other)
    {
        if (other.isEmpty())
            return *this;
        if (other.m_begin < m_begin || other.end() > end())
            return *this = *this | other;
        for (int i = 0; i < other.m_count; ++i)
            data()[other.m_begin - m_begin + i] |= other.data()[i];
        return *this;
    }

    friend LaneSet operator|(const LaneSet& a, const LaneSet& b)
    {
        if (a.isEmpty() || b.isEmpty())
            return a.isEmpty() ? b : a;
        return made(std::min(a.m_begin, b.m_begin), std::max(a.end(), b.end()),
                    [&](int index) { return a.word(index) | b.word(index); });
    }
    friend LaneSet operator&(const LaneSet& a, const LaneSet& b)
    {
        return a.where([&](int index) { return b.word(index); });
    }
    friend LaneSet operator-(const LaneSet& a, const LaneSet& b)
    {
        return a.where([&](int index) { return ~b.word(index); });
    }

private:
    static constexpr int inPlace = 10;

    Word* data() { return m_many ? m_many.get() : m_few.data(); }
    const Word* data() const { return m_many ? m_many.get() : m_few.data(); }

    /// Its first and last words are not 0.
    int m_begin = 0;
    int m_count = 0;
    std::array<Word, inPlace> m_few;
    std::unique_ptr<Word[]> m_many;
};

/// The unbroken places around `x`, which must be one of them, that have their bits set. They end at the
/// bounds.
template <class WordAt>
std::pair<int, int> runAround(int x, int lowest, int highest, const WordAt& wordAt)
{
    int first = lowest;
    for (int index = x >> 6; index >= lowest >> 6 && first == lowest; --index)
        if (const Word gaps = ~wordAt(index) & bitsBetween(index, lowest, x - 1))
            first = index * 64 + 64 - std::countl_zero(gaps);
    int last = highest;
    for (int index = x >> 6; index <= highest >> 6 && last == highest; ++index)
        if (const Word gaps = ~wordAt(index) & bitsBetween(index, x + 1, highest))
            last = index * 64 + std::countr_zero(gaps) - 1;
    return {first, last};
}

} // namespace tw::path
