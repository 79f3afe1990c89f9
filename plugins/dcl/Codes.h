/// The format's three fixed prefix codes.
#pragma once

#include <array>
#include <cstdint>
#include <string_view>

namespace tw::dcl {

struct Code {
    /// In stream order, the first bit lowest.
    std::uint32_t bits = 0;
    int length = 0;
};

/// Canonical codes with every bit inverted, from one hex digit of length for each symbol.
template <std::size_t count>
constexpr std::array<Code, count> codesOf(std::string_view lengths)
{
    std::array<Code, count> codes{};
    std::uint32_t next = 0;
    for (int length = 1; length <= 13; ++length, next <<= 1) {
        for (std::size_t symbol = 0; symbol < count; ++symbol) {
            if (lengths[symbol] != "0123456789abcd"[length])
                continue;
            codes[symbol].length = length;
            for (int bit = 0; bit < length; ++bit)
                codes[symbol].bits |= (~next >> (length - 1 - bit) & 1) << bit;
            ++next;
        }
    }
    return codes;
}

constexpr auto literalCodes =
    codesOf<256>("bcccccccc87cc7ccccccccccccdccccc4a8caca87789767876777787788cb79b"
                 "c676657886b967667b66679899b8b9c8c566656665b756556a55558788abbccc"
                 "ddddddddddddddddddddddddddddddddddddddddddddddddcccccccccccccccc"
                 "ccccccccccccccccccccccccccccccccdcdddcdddcddddcdddcccddddddddddd");
constexpr auto lengthCodes = codesOf<16>("2333444555566677");
constexpr auto distanceCodes =
    codesOf<64>("2445555666666666666666777777777777777777777777778888888888888888");

constexpr std::array<int, 16> lengthBases{3, 2, 4, 5, 6, 7, 8, 9, 10, 12, 16, 24, 40, 72, 136, 264};
constexpr std::array<int, 16> lengthExtraBits{0, 0, 0, 0, 0, 0, 0, 0, 1, 2, 3, 4, 5, 6, 7, 8};
constexpr int longestMatch = 518;
/// The length that ends a stream.
constexpr int endLength = 519;

} // namespace tw::dcl
