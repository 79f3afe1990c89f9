/// Waiting for the disk, which neither Qt nor the standard library offers with its result.
#pragma once

#include <QString>

#include <system_error>

namespace tw {

/// A full or failing disk may show only here.
std::error_code syncFile(int descriptor);
/// Makes the renames in it last, where the file system can.
void syncFolder(const QString& path);

} // namespace tw
