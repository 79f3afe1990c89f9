/// What passes between the program and its helper for texture scripts.
#pragma once

#include <array>

namespace tw::texture {

/// Followed by the source, the values of parameters, and the picture under the texture if there is one.
struct Request {
    int width = 0;
    int height = 0;
    int frames = 0;
    double start = 0;
    double step = 0;
    int sourceBytes = 0;
    int valueCount = 0;
    bool hasPicture = false;
};

struct Parameter {
    std::array<char, 48> name = {};
    float value = 0;
    float lowest = 0;
    float highest = 0;
};

/// Followed by the frames. The compiler's messages go to standard error.
struct Reply {
    unsigned count = 0;
    std::array<Parameter, 32> parameters;
};

enum ExitCode { Failed = 1, Unconfined = 70, NoEntryPoint = 71 };

} // namespace tw::texture
