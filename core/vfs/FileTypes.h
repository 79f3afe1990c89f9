/// What an entry of an archive is, as a short word such as "png", "ogg" or "doom-flat".
#pragma once

#include "core/vfs/Archive.h"

namespace tw {

/// From a file's first bytes: the usual extension of its format, "text", "data" or "empty".
QString typeOfBytes(QByteArrayView start);
/// From the entry's place or extension where those tell, and only otherwise from its bytes.
QString typeOf(const Archive& archive, int index);

/// The extensions of tracker modules.
const QStringList& trackerTypes();

/// The extension that a nameless entry with these first bytes gets, with its dot; often none.
QString extensionForNameless(QByteArrayView start);
/// The entry's path, with an extension where the archive leaves them out.
QString filePathOf(const Archive& archive, int index);

/// Also finds a nameless entry under the name that extracting gives it.
std::optional<int> findEntry(const Archive& archive, const QString& path);

} // namespace tw
