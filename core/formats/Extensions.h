/// Keeps a file from being written under a name that says it is of another format.
#pragma once

#include "core/formats/Formats.h"

namespace tw {

/// For a writer whose formats have the extensions `own`. One that stands for no format that the program
/// knows, such as "dat", is let through.
Status checkExtension(const Formats& formats, const QString& path, const QStringList& own);

} // namespace tw
