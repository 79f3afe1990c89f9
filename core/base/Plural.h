/// Chooses the plural form of a text for an amount that `%n` cannot show.
#pragma once

#include <limits>

namespace tw {

/// The count to give `Tr::tr` for an amount that may be negative, fractional or too large for an int.
/// All of those read as "many". The text then shows the amount through an ordinary placeholder.
template <class Number>
constexpr int pluralCount(Number amount)
{
    constexpr int many = 100;
    const auto exact = static_cast<double>(amount);
    if (exact >= 0 && exact <= std::numeric_limits<int>::max() && exact == static_cast<int>(exact))
        return static_cast<int>(exact);
    return many;
}

} // namespace tw
