/// One mix out of several sounds and saved mixes.
#pragma once

#include "core/audio/Stem.h"

namespace tw {

/// A saved mix that comes first gives its settings too, and the levels of `snapshot` if one is named. A later
/// one gives only its tracks. A solo counts within its own mix. The rate is the highest of any input, where a
/// saved mix has the one that it states. Opens the sounds into `stems`.
Result<Mix> mixOfInputs(const Formats& formats, const QStringList& inputs,
                        const std::optional<QString>& snapshot, Stems& stems);

} // namespace tw
