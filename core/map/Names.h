/// How Tiled's files, and our command line, spell the model's enums.
#pragma once

#include "core/map/Map.h"

#include <array>

namespace tw {

/// Each list is in the order of its enum.
constexpr auto namesOf(Orientation)
{
    return std::array{"orthogonal", "isometric", "staggered", "hexagonal", "oblique"};
}
constexpr auto namesOf(RenderOrder)
{
    return std::array{"right-down", "right-up", "left-down", "left-up"};
}
constexpr auto namesOf(StaggerAxis)
{
    return std::array{"y", "x"};
}
constexpr auto namesOf(StaggerIndex)
{
    return std::array{"odd", "even"};
}
constexpr auto namesOf(LayerKind)
{
    return std::array{"tilelayer", "objectgroup", "imagelayer", "group"};
}
constexpr auto namesOf(Encoding)
{
    return std::array{"csv", "xml", "base64", "zlib", "gzip", "zstd"};
}
constexpr auto namesOf(Shape)
{
    return std::array{"rectangle", "ellipse", "capsule", "point", "polygon", "polyline", "text"};
}

template <class Enum>
concept NamedEnum = requires(Enum value) { namesOf(value); };

template <NamedEnum Enum>
const char* nameOf(Enum value)
{
    return namesOf(value)[static_cast<std::size_t>(value)];
}

template <NamedEnum Enum>
QStringList allNames()
{
    constexpr auto names = namesOf(Enum{});
    return {names.begin(), names.end()};
}

/// Ignores letter case.
template <NamedEnum Enum>
std::optional<Enum> fromName(const QString& name)
{
    constexpr auto names = namesOf(Enum{});
    for (std::size_t i = 0; i < names.size(); ++i)
        if (name.compare(QLatin1String(names[i]), Qt::CaseInsensitive) == 0)
            return static_cast<Enum>(i);
    return std::nullopt;
}

} // namespace tw
