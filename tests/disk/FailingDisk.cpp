#include "tests/disk/FailingDisk.h"

#include <dlfcn.h>
#include <sys/stat.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <atomic>
#include <cerrno>
#include <climits>
#include <cstdio>
#include <cstdlib>
#include <cstring>

namespace tw::test {
namespace {

std::atomic<DiskFault> activeFault = DiskFault::None;
std::atomic<long> left = 0;
std::array<char, PATH_MAX> faultyFolder{};

/// As the system knows the open file or folder.
bool isInFaultyFolder(int descriptor)
{
    std::array<char, 32> link{};
    std::array<char, PATH_MAX> path{};
    std::snprintf(link.data(), link.size(), "/proc/self/fd/%d", descriptor);
    return readlink(link.data(), path.data(), path.size() - 1) > 0 &&
           std::strstr(path.data(), faultyFolder.data()) == path.data();
}

bool failsNow(DiskFault fault, int folder, const char* name)
{
    if (activeFault != fault ||
        !(std::strstr(name, faultyFolder.data()) == name || isInFaultyFolder(folder)) || left-- != 0)
        return false;
    errno = EIO;
    return true;
}

template <class Function>
Function* systemCall(const char* name)
{
    return reinterpret_cast<Function*>(dlsym(RTLD_NEXT, name));
}

[[gnu::constructor]] void readEnvironment()
{
    if (const char* text = std::getenv(diskFaultVariable)) {
        char* rest = nullptr;
        const auto fault = static_cast<DiskFault>(std::strtol(text, &rest, 10));
        const long count = std::strtol(rest + 1, &rest, 10);
        failDisk(fault, count, rest + 1);
        // Programs that this one starts, such as git, are not under test.
        unsetenv(diskFaultVariable);
    }
}

} // namespace

void failDisk(DiskFault fault, long count, const char* folder)
{
    activeFault = DiskFault::None;
    std::snprintf(faultyFolder.data(), faultyFolder.size(), "%s", folder);
    left = count;
    activeFault = fault;
}

extern "C" ssize_t write(int file, const void* bytes, size_t count)
{
    if (activeFault == DiskFault::Write && count > 0 && isInFaultyFolder(file)) {
        const auto wanted = static_cast<long>(count);
        count = std::clamp(left.fetch_sub(wanted), 0L, wanted);
        if (count == 0) {
            errno = ENOSPC;
            return -1;
        }
    }
    static const auto next = systemCall<ssize_t(int, const void*, size_t)>("write");
    return next(file, bytes, count);
}

extern "C" int fsync(int file)
{
    return failsNow(DiskFault::Sync, file, "") ? -1 : systemCall<int(int)>("fsync")(file);
}

extern "C" int rename(const char* from, const char* to) noexcept
{
    return failsNow(DiskFault::Rename, -1, to)
               ? -1
               : systemCall<int(const char*, const char*)>("rename")(from, to);
}

extern "C" int renameat(int fromFolder, const char* from, int toFolder, const char* to) noexcept
{
    if (failsNow(DiskFault::Rename, toFolder, to))
        return -1;
    return systemCall<int(int, const char*, int, const char*)>("renameat")(fromFolder, from, toFolder, to);
}

extern "C" int linkat(int fromFolder, const char* from, int toFolder, const char* to, int flags) noexcept
{
    if (failsNow(DiskFault::Rename, toFolder, to))
        return -1;
    return systemCall<int(int, const char*, int, const char*, int)>("linkat")(fromFolder, from, toFolder, to,
                                                                              flags);
}

} // namespace tw::test
