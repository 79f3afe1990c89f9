/// What each type of XNB becomes.
#pragma once

#include "core/formats/AssetDecoder.h"

namespace tw::xnb {

/// A type that is not known gives only its name and the unpacked body. Throws `Malformed`.
Asset decode(const AssetFile& file);

} // namespace tw::xnb
