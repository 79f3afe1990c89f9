#include "core/vfs/LargeFiles.h"

#include <memory>

#ifdef __linux__
#include <fcntl.h>
#include <malloc.h>
#include <sys/mman.h>
#endif

namespace tw {

void expectLargeFiles()
{
#ifdef __GLIBC__
    mallopt(M_TOP_PAD, 8 << 20);
    mallopt(M_MMAP_THRESHOLD, 8 << 20);
    mallopt(M_TRIM_THRESHOLD, 32 << 20);
#endif
}

void askForLargePages([[maybe_unused]] std::span<char> memory)
{
#ifdef __linux__
    constexpr std::size_t largePage = 2 << 20;
    void* start = memory.data();
    if (std::size_t size = memory.size(); std::align(largePage, largePage, start, size))
        madvise(start, size - size % largePage, MADV_HUGEPAGE);
#endif
}

void startWritingBack([[maybe_unused]] int descriptor)
{
#ifdef __linux__
    // Without waiting, so a failure is still there for the sync to find.
    sync_file_range(descriptor, 0, 0, SYNC_FILE_RANGE_WRITE);
#endif
}

} // namespace tw
