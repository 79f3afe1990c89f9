#include "app/texture/Confinement.h"

#include <seccomp.h>
#include <sys/mman.h>
#include <sys/prctl.h>
#include <sys/resource.h>
#include <unistd.h>

#include <cerrno>
#include <csignal>
#include <initializer_list>

namespace tw::texture {

bool confine(std::size_t extraBytes)
{
    // The caller's own deadline comes much sooner; this ends a helper whose caller hangs.
    constexpr rlim_t cpuSeconds = 2400;
    const auto limit = [](auto resource, rlim_t most) {
        rlimit now{};
        getrlimit(resource, &now);
        if (most > now.rlim_max)
            most = now.rlim_max;
        const rlimit both{most, most};
        return setrlimit(resource, &both) == 0;
    };
    closefrom(STDERR_FILENO + 1);
    bool isConfined = close(STDIN_FILENO) == 0 && prctl(PR_SET_PDEATHSIG, SIGKILL) == 0 &&
                      prctl(PR_SET_DUMPABLE, 0) == 0 && limit(RLIMIT_CORE, 0) &&
                      limit(RLIMIT_CPU, cpuSeconds) && limit(RLIMIT_AS, (rlim_t{512} << 20) + extraBytes);

    scmp_filter_ctx filter = seccomp_init(SCMP_ACT_ERRNO(EPERM));
    for (const int call : {SCMP_SYS(exit_group), SCMP_SYS(brk), SCMP_SYS(mmap), SCMP_SYS(munmap),
                           SCMP_SYS(mprotect), SCMP_SYS(mremap), SCMP_SYS(write)})
        isConfined = isConfined && filter && seccomp_rule_add(filter, SCMP_ACT_ALLOW, call, 0) == 0;
    return isConfined && seccomp_load(filter) == 0;
}

} // namespace tw::texture
