/// The frame of a recovery file: a line with its version, then records that each carry their length and a
/// checksum, so that a file that was cut short still gives those that are whole.
#pragma once

#include "core/vfs/Files.h"

#include <QByteArrayList>

namespace tw {

QByteArray recoveryHeader();
QByteArray framed(const QByteArray& record);
/// Up to the first that is cut or damaged. Refuses a version from a later release.
Result<QByteArrayList> framesOf(const SourceFile& file);

} // namespace tw
