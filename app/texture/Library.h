/// The functions that a texture script can call. docs/sprites.md lists them.
#pragma once

#include <libtcc.h>

#include <string>

namespace tw::texture {

/// Gives the compiler their addresses, and returns the C text that declares them.
/// A helper such as `clamp` is left out for a source that has its own of that name.
std::string addLibrary(TCCState* compiler, const std::string& source);

/// What `source(x, y)` reads. The pixels stay the caller's.
void setSource(const unsigned* pixels, int width, int height);

} // namespace tw::texture
