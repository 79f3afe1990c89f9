/// The sample levels. The user works on a copy, so the installed ones stay as they are.
#pragma once

#include "core/base/Result.h"

namespace tw {

/// Holds the samples, and images that wait for their map to be saved. Saving elsewhere copies them along.
QString lenderFolder();
/// A folder in there for images that the program made, created if need be.
QString waitingFolder();
/// The folder of the user's copy, which may not exist yet.
QString samplesFolder();
/// The user's copy of a sample file, made along with the others if it is not there.
Result<QString> sampleFile(const QString& name);

} // namespace tw
