#include "core/vfs/Sync.h"

#include <QFile>

#include <cerrno>

#ifdef TILEWRIGHT_POSIX
#include <fcntl.h>
#include <unistd.h>
#else
#include <io.h>
#endif

namespace tw {

std::error_code syncFile(int descriptor)
{
#ifdef TILEWRIGHT_POSIX
    const int result = ::fsync(descriptor);
#else
    const int result = ::_commit(descriptor);
#endif
    // These two mean that the file system has nothing to sync.
    if (result == 0 || errno == EINVAL || errno == ENOTSUP)
        return {};
    return {errno, std::generic_category()};
}

void syncFolder([[maybe_unused]] const QString& path)
{
#ifdef TILEWRIGHT_POSIX
    if (const int folder = ::open(QFile::encodeName(path), O_RDONLY | O_DIRECTORY | O_CLOEXEC); folder >= 0) {
        ::fsync(folder);
        ::close(folder);
    }
#endif
}

} // namespace tw
