/// Spreads independent jobs over the processor's cores.
#pragma once

#include <algorithm>
#include <atomic>
#include <future>
#include <thread>
#include <vector>

namespace tw {

/// Calls `job(i)` for each i below `count`, and returns when all have. At most eight run at once, which
/// bounds the memory that they use together.
template <class Job>
void forEachInParallel(std::size_t count, const Job& job)
{
    std::atomic<std::size_t> next = 0;
    const auto work = [&] {
        for (std::size_t i = next++; i < count; i = next++)
            job(i);
    };
    std::vector<std::future<void>> helpers;
    while (helpers.size() + 1 < std::min<std::size_t>({count, std::thread::hardware_concurrency(), 8}))
        helpers.push_back(std::async(std::launch::async, work));
    work();
    for (std::future<void>& helper : helpers)
        helper.get();
}

} // namespace tw
