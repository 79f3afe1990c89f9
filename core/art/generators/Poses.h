/// What a character does, frame by frame.
#pragma once

#include <array>
#include <span>

namespace tw::sprite {

enum class Pose { Idle, Walk, Attack, Hurt, Death, Jump };
enum class Facing { Down, Left, Right, Up };

constexpr auto namesOf(Pose)
{
    return std::array{"idle", "walk", "attack", "hurt", "death", "jump"};
}

constexpr auto namesOf(Facing)
{
    return std::array{"down", "left", "right", "up"};
}

/// One frame, in terms that every kind of body can follow.
struct Motion {
    enum Swing { Rest, WindUp, Strike, FollowThrough };

    /// From -1 to 1: how far the nearer foot is ahead, and which foot is in the air. Wings and tails beat by
    /// them.
    float stride = 0;
    float step = 0;
    /// How far the body is raised, and how far it leans ahead.
    float bob = 0;
    float lean = 0;
    Swing swing = Rest;
    bool isInPain = false;
    bool flashes = false;
    /// From 0 to 4, which is lying down.
    int fall = 0;
    bool isInTheAir = false;
};

constexpr int framesOfAllPoses = 19;

std::span<const Motion> motionsOf(Pose pose);
/// For each of its frames.
int millisecondsOf(Pose pose);

} // namespace tw::sprite
