/// A character or a thing made of a few solids, which is drawn as pixel art from any side. It uses only sums,
/// products and square roots, so that it gives the same pixels on every machine.
#pragma once

#include "core/art/generators/Palette.h"

namespace tw::sprite {

/// In 32nds of the sprite's side, from the ground under its middle.
struct Spot {
    float ahead = 0;
    float up = 0;
    /// Towards the side that is nearer while it faces right.
    float aside = 0;

    friend Spot operator+(Spot a, Spot b) { return {a.ahead + b.ahead, a.up + b.up, a.aside + b.aside}; }
    friend Spot operator*(Spot a, float by) { return {a.ahead * by, a.up * by, a.aside * by}; }
    /// On the other side, for a `side` of -1.
    [[nodiscard]] Spot on(float side) const { return {ahead, up, aside * side}; }
};

inline constexpr std::array bothSides{1.0F, -1.0F};

struct Ink {
    enum Finish { Matt, Soft, Shiny, Glowing, Shadow, Hole };

    Ramp ramp{};
    Finish finish = Matt;

    [[nodiscard]] Ink as(Finish other) const { return {ramp, other}; }
};

struct Solid {
    enum Shape { Ball, Block, Limb, Plate };

    Shape shape = Ball;
    /// A middle and half the size; the two ends of a limb; or three corners.
    std::array<Spot, 3> spots{};
    Ink ink;
    /// At the ends of a limb.
    std::array<float, 2> radii{};
    /// A line is drawn where one part lies over another.
    int part = 0;
};

struct Eye {
    enum Look { Plain, Wide, Angry, Socket };

    Spot place;
    Look look = Plain;
};

class Figure {
public:
    /// What is added from now on.
    void nextPart() { ++m_part; }
    void ball(Spot middle, Spot half, const Ink& ink)
    {
        m_solids.push_back({Solid::Ball, {middle, half}, ink, {}, m_part});
    }
    void ball(Spot middle, float radius, const Ink& ink) { ball(middle, {radius, radius, radius}, ink); }
    void block(Spot middle, Spot half, const Ink& ink)
    {
        m_solids.push_back({Solid::Block, {middle, half}, ink, {}, m_part});
    }
    void limb(Spot from, Spot to, float fromRadius, float toRadius, const Ink& ink)
    {
        m_solids.push_back({Solid::Limb, {from, to}, ink, {fromRadius, toRadius}, m_part});
    }
    /// It is flat, and has one shade.
    void plate(Spot a, Spot b, Spot c, const Ink& ink)
    {
        m_solids.push_back({Solid::Plate, {a, b, c}, ink, {}, m_part});
    }
    /// On the front of a round head, `apart` from its middle.
    void eyesOn(Spot middle, Spot half, float up, float apart, Eye::Look look);

    const std::vector<Solid>& solids() const { return m_solids; }
    const std::vector<Eye>& eyes() const { return m_eyes; }

private:
    std::vector<Solid> m_solids;
    std::vector<Eye> m_eyes;
    int m_part = 0;
};

struct Camera {
    /// `Flat` has `ahead` to the right and `aside` towards the viewer, for things.
    enum Side { Right, Front, Back, Flat };

    int size = 32;
    Side side = Right;
    /// In eighths of a half turn, backwards. What is turned lies on the ground.
    int roll = 0;
    bool shutsEyes = false;
    /// All is a shade lighter.
    bool flashes = false;
    bool hasOutline = true;
    bool hasShading = true;
};

/// What would stick out of the picture is moved into it.
Pixels drawFigure(const Figure& figure, const Camera& camera, const Scheme& scheme);

} // namespace tw::sprite
