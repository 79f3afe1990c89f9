/// Lets a file be replaced while we have it open, as an archive is when it is saved over itself. POSIX allows
/// that anyway, and Windows only when it is asked to.
#pragma once

#include <QFile>

#include <system_error>

namespace tw {

bool openToRead(QFile& file);
/// Not QFile::rename, which replaces nothing and falls back to a copy.
std::error_code renameOver(const QString& from, const QString& to);

} // namespace tw
