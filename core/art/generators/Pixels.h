/// A picture without Qt.
#pragma once

#include "core/base/Cell.h"

#include <vector>

namespace tw::sprite {

/// 0xAARRGGBB, not premultiplied.
using Color = std::uint32_t;

constexpr int channelOf(Color color, int shift)
{
    return static_cast<int>(color >> shift & 0xFF);
}

constexpr Color opaque(int red, int green, int blue)
{
    return 0xFF000000 | static_cast<Color>(red << 16 | green << 8 | blue);
}

/// `amount` goes from 0 for `from` to 256 for `to`.
constexpr Color blended(Color from, Color to, int amount)
{
    Color result = 0;
    for (const int shift : {0, 8, 16, 24})
        result |=
            static_cast<Color>((channelOf(from, shift) * (256 - amount) + channelOf(to, shift) * amount) >> 8)
            << shift;
    return result;
}

template <class T>
struct Raster {
    Raster() = default;
    explicit Raster(CellSize extent, T value = {})
        : size(extent), values(static_cast<std::size_t>(extent.width) * extent.height, value)
    {
    }

    bool contains(Cell cell) const { return CellRect::of(size).contains(cell); }
    T& operator[](Cell cell) { return values[static_cast<std::size_t>(cell.y) * size.width + cell.x]; }
    /// The default value outside.
    T at(Cell cell) const
    {
        return contains(cell) ? values[static_cast<std::size_t>(cell.y) * size.width + cell.x] : T{};
    }

    template <class Visit>
    void forEachCell(Visit visit) const
    {
        for (int y = 0; y < size.height; ++y)
            for (int x = 0; x < size.width; ++x)
                visit(Cell{x, y});
    }

    friend bool operator==(const Raster&, const Raster&) = default;

    CellSize size;
    std::vector<T> values;
};

using Pixels = Raster<Color>;

} // namespace tw::sprite
