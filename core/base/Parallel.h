/// Spreads independent jobs over the processor's cores.
#pragma once

#include <algorithm>
#include <atomic>
#include <deque>
#include <functional>
#include <future>
#include <mutex>
#include <thread>
#include <utility>
#include <vector>

namespace tw {

/// At most eight, which bounds the memory that jobs use together.
inline std::size_t workerCount()
{
    static const std::size_t count = std::clamp(std::thread::hardware_concurrency(), 1U, 8U);
    return count;
}

/// Calls `job(i, worker)` for each i below `count`, and returns when all have. Jobs of one worker never run
/// at the same time. If jobs throw, the first of them in order decides what is thrown.
template <class Job>
void forEachOnWorkers(std::size_t count, std::size_t workers, const Job& job)
{
    std::atomic<std::size_t> next = 0;
    std::mutex mutex;
    std::pair<std::size_t, std::exception_ptr> failure{count, nullptr};
    const auto work = [&](std::size_t worker) {
        for (std::size_t i = next++; i < count; i = next++) {
            try {
                job(i, worker);
            } catch (...) {
                next = count;
                const std::scoped_lock lock(mutex);
                if (i < failure.first)
                    failure = {i, std::current_exception()};
            }
        }
    };
    {
        std::vector<std::jthread> helpers;
        while (helpers.size() + 1 < std::min(count, workers))
            helpers.emplace_back(work, helpers.size() + 1);
        work(0);
    }
    if (failure.second)
        std::rethrow_exception(failure.second);
}

/// The same with `job(i)`. Starting a thread takes some 50 microseconds, which a small task is not worth.
template <class Job>
void forEachInParallel(std::size_t count, const Job& job, bool isWorthThreads = true)
{
    forEachOnWorkers(count, isWorthThreads ? workerCount() : 1, [&](std::size_t i, std::size_t) { job(i); });
}

/// Runs jobs side by side, and hands their results to the thread that adds them, in their order. Only a few
/// results are held at a time. What a job throws comes out of `add` or `finish`.
template <class Made>
class Pipeline {
public:
    explicit Pipeline(std::function<void(Made)> take) : m_take(std::move(take)) {}

    void add(std::function<Made()> job)
    {
        // Each starts when the next is added, so that a single one needs no thread.
        if (m_newest)
            m_running.push_back(std::async(std::launch::async, std::move(m_newest)));
        m_newest = std::move(job);
        while (m_running.size() > workerCount())
            takeOldest();
    }

    void finish()
    {
        if (m_newest)
            m_running.push_back(std::async(m_running.empty() ? std::launch::deferred : std::launch::async,
                                           std::exchange(m_newest, nullptr)));
        while (!m_running.empty())
            takeOldest();
    }

private:
    void takeOldest()
    {
        std::future<Made> oldest = std::move(m_running.front());
        m_running.pop_front();
        m_take(oldest.get());
    }

    std::function<void(Made)> m_take;
    std::function<Made()> m_newest;
    std::deque<std::future<Made>> m_running;
};

} // namespace tw
