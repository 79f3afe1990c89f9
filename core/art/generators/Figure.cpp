#include "core/art/generators/Figure.h"

#include <cmath>
#include <optional>
#include <string_view>

namespace tw::sprite {
namespace {

float square(float value)
{
    return value * value;
}

/// In pixels: to the right, up, and towards the viewer.
struct Seen {
    float x = 0;
    float y = 0;
    float depth = 0;
};

/// Where a ray meets a solid, and how much light falls there, from -1 to 1.
struct Hit {
    float depth = 0;
    float light = 0;
};

/// The light comes from above, and a little from the right.
Hit hitOfRound(float x, float y, float depth, float thickness)
{
    const float out = std::sqrt(std::max(0.0F, 1 - x * x - y * y));
    return {depth + out * thickness, 0.3F * x + 0.75F * y + 0.58F * out};
}

/// A solid as the camera sees it, before any roll.
class SeenSolid {
public:
    /// `ahead` and `aside` are where those axes point.
    SeenSolid(const Solid& solid, const std::array<Seen, 3>& spots, Seen ahead, Seen aside, float scale)
        : m_shape(solid.shape), m_spots(spots),
          m_radii{std::max(0.56F, solid.radii[0] * scale), std::max(0.56F, solid.radii[1] * scale)}
    {
        if (m_shape == Solid::Limb || m_shape == Solid::Plate)
            return;
        const Spot half = solid.spots[1] * scale;
        const auto across = [&](float a, float b) {
            return m_shape == Solid::Ball ? std::sqrt(a * a + b * b) : std::abs(a) + std::abs(b);
        };
        m_half = {across(half.ahead * ahead.x, half.aside * aside.x), half.up,
                  across(half.ahead * ahead.depth, half.aside * aside.depth)};
        // On whole pixels, a shape stays the same as it moves.
        snap(m_spots[0].x, m_half.x);
        snap(m_spots[0].y, m_half.y);
        if (m_shape == Solid::Block && ahead.x * aside.x != 0) {
            m_edge = std::round(m_half.x - 2 * std::abs(half.aside * aside.x) + m_spots[0].x) - m_spots[0].x;
            m_slopes = {ahead.depth / ahead.x, aside.depth / aside.x};
        }
    }

    /// The middles and radii of discs that hold it between them.
    std::vector<std::pair<Seen, float>> hull() const
    {
        if (m_shape == Solid::Limb)
            return {{m_spots[0], m_radii[0]}, {m_spots[1], m_radii[1]}};
        if (m_shape == Solid::Plate)
            return {{m_spots[0], 0.0F}, {m_spots[1], 0.0F}, {m_spots[2], 0.0F}};
        std::vector<std::pair<Seen, float>> corners;
        for (const float x : bothSides)
            for (const float y : bothSides)
                corners.push_back({{m_spots[0].x + x * m_half.x, m_spots[0].y + y * m_half.y}, 0.0F});
        return corners;
    }

    std::optional<Hit> hit(float x, float y) const
    {
        x -= m_spots[0].x;
        y -= m_spots[0].y;
        switch (m_shape) {
        case Solid::Ball:
            return square(x / m_half.x) + square(y / m_half.y) <= 1
                       ? std::optional(hitOfRound(x / m_half.x, y / m_half.y, m_spots[0].depth, m_half.depth))
                       : std::nullopt;
        case Solid::Block: return hitOfBlock(x, y);
        case Solid::Limb: return hitOfLimb(x, y);
        default: return hitOfPlate(x, y);
        }
    }

private:
    static void snap(float& middle, float& half)
    {
        half = std::max(1.0F, middle == 0 ? 2 * std::round(half) : std::round(2 * half)) / 2;
        middle = half == std::floor(half) ? std::round(middle)
                                          : std::copysign(std::floor(std::abs(middle)) + 0.5F, middle);
    }

    Seen fromFirst(int index) const
    {
        return {m_spots[index].x - m_spots[0].x, m_spots[index].y - m_spots[0].y,
                m_spots[index].depth - m_spots[0].depth};
    }

    std::optional<Hit> hitOfBlock(float x, float y) const
    {
        const float toSide = m_half.x - std::abs(x);
        const float toEnd = m_half.y - std::abs(y);
        const bool isCorner = toSide < 1 && toEnd < 1 && std::min(m_half.x, m_half.y) >= 2.5F;
        if (toSide < 0 || toEnd < 0 || isCorner)
            return std::nullopt;
        const bool isFlank = m_slopes[0] != 0 && x < m_edge;
        const float rim = m_half.y < 1.5F || toEnd >= 1 ? 0 : y > 0 ? 0.4F : -0.5F;
        return Hit{m_spots[0].depth + m_half.depth + (x - m_edge) * m_slopes[isFlank ? 0 : 1],
                   (isFlank ? 0.2F : 0.6F) + rim};
    }

    std::optional<Hit> hitOfLimb(float x, float y) const
    {
        const Seen way = fromFirst(1);
        const float along =
            std::clamp((x * way.x + y * way.y) / std::max(0.001F, square(way.x) + square(way.y)), 0.0F, 1.0F);
        const float radius = m_radii[0] + (m_radii[1] - m_radii[0]) * along;
        const float across = (x - way.x * along) / radius;
        const float above = (y - way.y * along) / radius;
        if (square(across) + square(above) > 1)
            return std::nullopt;
        return hitOfRound(across, above, m_spots[0].depth + way.depth * along, radius);
    }

    std::optional<Hit> hitOfPlate(float x, float y) const
    {
        const Seen b = fromFirst(1);
        const Seen c = fromFirst(2);
        const float area = b.x * c.y - b.y * c.x;
        if (std::abs(area) < 0.01F)
            return std::nullopt;
        const float u = (x * c.y - y * c.x) / area;
        const float v = (b.x * y - b.y * x) / area;
        constexpr float slack = 0.001F;
        return u >= -slack && v >= -slack && u + v <= 1 + slack
                   ? std::optional(Hit{m_spots[0].depth + u * b.depth + v * c.depth, 0.6F})
                   : std::nullopt;
    }

    Solid::Shape m_shape;
    std::array<Seen, 3> m_spots;
    std::array<float, 2> m_radii;
    Seen m_half;
    /// Of a block: where its two faces meet, and how they fall back from there.
    float m_edge = 0;
    std::array<float, 2> m_slopes{};
};

class Easel {
public:
    Easel(const Figure& figure, const Camera& camera, const Scheme& scheme)
        : m_figure(figure), m_camera(camera), m_scheme(scheme), m_scale(static_cast<float>(camera.size) / 32),
          m_ahead(std::array{Seen{0.68F, 0, 0.73F}, Seen{0, -0.3F, 1}, Seen{0, 0.3F, -1}, Seen{1, 0, 0}}.at(
              camera.side)),
          m_aside(std::array{Seen{-0.73F, 0, 0.68F}, Seen{-1, 0, 0}, Seen{1, 0, 0}, Seen{0, 0, 1}}.at(
              camera.side)),
          m_dots({2 * camera.size, 2 * camera.size})
    {
        constexpr std::array cosines{1.0F,      0.92388F,  0.70711F,  0.38268F, 0.0F,
                                     -0.38268F, -0.70711F, -0.92388F, -1.0F};
        m_cosine = cosines.at(camera.roll);
        m_sine = cosines.at(std::abs(4 - camera.roll));
        for (const Solid& solid : figure.solids())
            add(solid);
    }

    Pixels paint() const
    {
        CellRect used;
        m_dots.forEachCell([&](Cell cell) {
            if (m_dots.at(cell).solid)
                used = used.united(CellRect::of(cell));
        });
        const int size = m_camera.size;
        const CellRect box = used.grown(1);
        const auto fitted = [size](int usual, int first, int end) {
            return std::min(std::max(usual, end - size), first);
        };
        const Cell corner = m_camera.roll > 0 ? Cell{box.x + (box.width - size) / 2, box.bottom() - size}
                                              : Cell{fitted(size / 2, box.x, box.right()),
                                                     fitted(size / 2, box.y, box.bottom())};
        Pixels pixels({size, size});
        pixels.forEachCell([&](Cell pixel) { pixels[pixel] = colorAt(pixel + corner); });
        for (const Eye& eye : m_figure.eyes())
            if (m_camera.side != Camera::Back)
                paintEye(pixels, corner, eye);
        return pixels;
    }

private:
    struct Dot {
        const Solid* solid = nullptr;
        Hit hit = {};
    };

    Seen seen(Spot spot) const
    {
        // From above, the feet need room to step towards the viewer.
        const float ground = m_ahead.y != 0 ? 1 : 0;
        return {(spot.ahead * m_ahead.x + spot.aside * m_aside.x) * m_scale,
                (spot.up + spot.ahead * m_ahead.y + ground) * m_scale,
                (spot.ahead * m_ahead.depth + spot.aside * m_aside.depth) * m_scale};
    }

    /// It rolls about the picture's middle, which is also that of the dots.
    float pivot() const { return std::floor(static_cast<float>(m_camera.size - 1) / 2); }

    Seen toDots(Seen place) const
    {
        const auto middle = static_cast<float>(m_camera.size);
        const float y = place.y - pivot();
        return {middle + place.x * m_cosine - y * m_sine, middle - place.x * m_sine - y * m_cosine,
                place.depth};
    }

    static Cell cellOf(float x, float y)
    {
        return {static_cast<int>(std::floor(x)), static_cast<int>(std::floor(y))};
    }

    void add(const Solid& solid)
    {
        const SeenSolid shape(solid, {seen(solid.spots[0]), seen(solid.spots[1]), seen(solid.spots[2])},
                              m_ahead, m_aside, m_scale);
        CellRect box;
        for (const auto& [middle, radius] : shape.hull()) {
            const Seen at = toDots(middle);
            box = box.united(CellRect::spanning(cellOf(at.x - radius, at.y - radius),
                                                cellOf(at.x + radius, at.y + radius)));
        }
        box = box.intersected(CellRect::of(m_dots.size));
        for (Cell cell = box.origin(); cell.y < box.bottom(); ++cell.y) {
            for (cell.x = box.x; cell.x < box.right(); ++cell.x) {
                const float x = static_cast<float>(cell.x - m_camera.size) + 0.5F;
                const float y = static_cast<float>(m_camera.size - cell.y) - 0.5F;
                const std::optional<Hit> hit =
                    shape.hit(x * m_cosine + y * m_sine, y * m_cosine - x * m_sine + pivot());
                if (Dot& dot = m_dots[cell]; hit && solid.ink.finish == Ink::Hole)
                    dot = {};
                else if (hit && (!dot.solid ||
                                 hit->depth + (solid.ink.finish == Ink::Glowing ? 1.2F * m_scale : 0) >=
                                     dot.hit.depth))
                    dot = {&solid, *hit};
            }
        }
    }

    Color colorAt(Cell cell) const
    {
        const Dot dot = m_dots.at(cell);
        bool isRim = false;
        bool isBehind = false;
        for (const Cell step : {Cell{1, 0}, {-1, 0}, {0, 1}, {0, -1}}) {
            const Dot next = m_dots.at(cell + step);
            isRim = isRim || next.solid;
            isBehind = isBehind || (dot.solid && next.solid && next.solid->part != dot.solid->part &&
                                    next.hit.depth > dot.hit.depth + m_scale);
        }
        if (!dot.solid)
            return isRim && m_camera.hasOutline ? m_scheme.dark : 0;
        const Ink& ink = dot.solid->ink;
        const float light = m_camera.hasShading ? dot.hit.light : 0.6F;
        int tone = light < 0.22F ? 0 : light < 0.84F ? 1 : light < 0.96F || ink.finish != Ink::Shiny ? 2 : 3;
        if (ink.finish == Ink::Glowing)
            tone = light > 0.7F ? 3 : 2;
        else if (ink.finish == Ink::Soft)
            tone = light < -0.15F ? 0 : 1;
        else if (ink.finish == Ink::Shadow || (isBehind && m_camera.hasShading && m_camera.size >= 24))
            tone = 0;
        return ink.ramp.at(std::min(3, tone + (m_camera.flashes ? 2 : 0)));
    }

    /// As it looks to the right, in rows from the top: `#` is dark and `o` light.
    std::vector<std::string_view> patternOf(const Eye& eye) const
    {
        const bool isSmall = m_camera.size < 24;
        if (m_camera.shutsEyes && eye.look != Eye::Socket)
            return {isSmall ? "#" : "##"};
        if (isSmall)
            return {eye.place.aside == 0 ? "o#" : "#"};
        if (eye.place.aside == 0)
            return {".oo.", "o##o", "o##o", ".oo."};
        switch (eye.look) {
        case Eye::Plain: return {".#", "o#", "o#"};
        case Eye::Wide: return {"oo.", "oo#", "oo#"};
        case Eye::Angry: return {"##.", "o##", "oo#"};
        default: return {"##", "##"};
        }
    }

    void paintEye(Pixels& pixels, Cell corner, const Eye& eye) const
    {
        const std::vector<std::string_view> rows = patternOf(eye);
        const int unit = std::max(1, (m_camera.size + 12) / 32);
        const int width = unit * static_cast<int>(rows.front().size());
        const int height = unit * static_cast<int>(rows.size());
        // A face turns a little to the viewer, so that both eyes show.
        const Seen own = seen(eye.place);
        const float middle =
            own.x - (m_camera.side == Camera::Right ? (eye.place.aside < 0 ? 1.3F : 1.2F) * m_scale : 0);
        const Cell first = cellOf(middle - static_cast<float>(width) / 2 + (own.x < 0 ? 0.499F : 0.501F),
                                  own.y + static_cast<float>(height) / 2 - 0.5F);
        // Each looks towards the nose, or where the head does.
        const bool looksRight =
            own.x < 0 || (m_camera.side == Camera::Right && (eye.look != Eye::Angry || eye.place.aside > 0));
        for (int y = 0; y < height; ++y) {
            for (int x = 0; x < width; ++x) {
                const Seen at =
                    toDots({static_cast<float>(first.x + x) + 0.5F, static_cast<float>(first.y - y) + 0.5F});
                const Cell cell = cellOf(at.x, at.y);
                const Dot dot = m_dots.at(cell);
                const char sign = rows[y / unit][(looksRight ? x : width - 1 - x) / unit];
                if (sign != '.' && dot.solid && dot.hit.depth < own.depth + 3.5F * m_scale &&
                    pixels.contains(cell - corner))
                    pixels[cell - corner] = sign == '#' ? m_scheme.dark : m_scheme.light;
            }
        }
    }

    const Figure& m_figure;
    const Camera& m_camera;
    const Scheme& m_scheme;
    float m_scale;
    Seen m_ahead;
    Seen m_aside;
    float m_cosine = 1;
    float m_sine = 0;
    /// Twice as wide and high as the picture, around it.
    Raster<Dot> m_dots;
};

} // namespace

void Figure::eyesOn(Spot middle, Spot half, float up, float apart, Eye::Look look)
{
    const float ahead =
        half.ahead * std::sqrt(std::max(0.0F, 1 - square(up / half.up) - square(apart / half.aside)));
    for (const float side : bothSides)
        if (side > 0 || apart > 0)
            m_eyes.push_back({middle + Spot{ahead, up, apart}.on(side), look});
}

Pixels drawFigure(const Figure& figure, const Camera& camera, const Scheme& scheme)
{
    return Easel(figure, camera, scheme).paint();
}

} // namespace tw::sprite
