#include "core/vfs/SystemFolder.h"

#include "core/base/Text.h"

namespace tw {

void SystemFolder::fail(const QString& reason)
{
    throw Malformed{compose(Tr::tr("cannot be written: %1"), reason)};
}

std::unique_ptr<SystemFolder> openSystemFolder(const QString& path)
{
#ifdef TILEWRIGHT_POSIX
    return openPosixFolder(path);
#else
    return openPortableFolder(path);
#endif
}

} // namespace tw
