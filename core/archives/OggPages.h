/// What the pages of an Ogg file say, whichever codec they hold.
#pragma once

#include "core/vfs/ByteSource.h"

namespace tw {

/// The second packet, which has the comments in Vorbis and in Opus. Empty if there is none.
QByteArray oggCommentPacket(const ByteSource& file);

/// Whether the file ends inside a page or a packet. Some encoders never mark their last page as the last, and
/// some taggers add bytes after it.
bool isOggCutShort(const ByteSource& file);

} // namespace tw
