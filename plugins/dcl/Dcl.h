/// PKWARE's Data Compression Library ("implode"), as Outcast uses it. It is not ZIP's method 6.
#pragma once

#include "core/vfs/ByteSource.h"

namespace tw::dcl {

enum class Mode { Binary, Ascii };

/// Decodes the one stream in `packed`, in either mode and with any dictionary, and returns how many bytes of
/// it that took. Throws `Malformed`.
qint64 explode(const ByteSource& packed, const ByteSink& sink);

/// `dictionaryBits` is 4, 5 or 6, for 1, 2 or 4 KiB.
QByteArray implode(QByteArrayView plain, Mode mode, int dictionaryBits = 6);

} // namespace tw::dcl
