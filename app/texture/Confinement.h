/// Taking away all that a script could do harm with.
#pragma once

#include <cstddef>

namespace tw::texture {

/// From then on the process can only compute, use up to 512 MiB beyond `extraBytes`, and write to its
/// standard output and error. Returns false if any part of that could not be set up.
bool confine(std::size_t extraBytes);

} // namespace tw::texture
