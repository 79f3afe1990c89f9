/// A JavaScript engine that has the language, seeded random numbers, `console.log`, and nothing else.
#pragma once

#include "core/base/Cancel.h"
#include "core/base/Result.h"

#include <condition_variable>
#include <cstdint>
#include <functional>
#include <memory>
#include <mutex>
#include <thread>

class QJSEngine;
class QJSValue;

namespace tw {

/// For the thread that made it.
class Sandbox {
public:
    /// Stopping `cancel` stops a script, also one that catches everything.
    Sandbox(std::uint32_t seed, const Cancel& cancel);
    ~Sandbox();

    /// Runs a built-in script, which is one function, on an object of ours that scripts never see.
    void install(const QString& resource, QObject& host);
    /// The same on a value. Returns what the function does.
    QJSValue install(const QString& resource, const QJSValue& argument);
    /// The value of its last statement as text, or what it threw and in which line.
    Result<QString> run(const QString& source, const QString& path);
    /// Runs a script file, or as an .mjs a module, so that later errors in its functions name it.
    Status load(const QString& path, const QString& source);
    /// What a function of a built-in script returns, or what was thrown and where. `path` is blamed for an
    /// error that has no place.
    Result<QJSValue> call(const QJSValue& function, const QList<QJSValue>& arguments, const QString& path);
    /// An object of ours, which stays ours.
    QJSValue lend(QObject& host);
    /// What it has logged since the last call.
    QStringList takeLog();
    QJSEngine& engine() const { return *m_engine; }

private:
    Problem problemOf(const QJSValue& thrown, const QString& path) const;

    std::unique_ptr<QJSEngine> m_engine;
    std::stop_callback<std::function<void()>> m_onStop;
};

/// Runs `job` with a token that is stopped when `cancel` is, or after that long.
template <class Job>
auto withDeadline(std::chrono::milliseconds limit, const Cancel& cancel, Job job)
{
    std::stop_source stop;
    const std::stop_callback follower(cancel, [&] { stop.request_stop(); });
    const std::jthread watchdog([&](const std::stop_token& isDone) {
        std::mutex mutex;
        std::unique_lock lock(mutex);
        if (!std::condition_variable_any().wait_for(lock, isDone, limit,
                                                    [&] { return isDone.stop_requested(); }))
            stop.request_stop();
    });
    return job(stop.get_token());
}

} // namespace tw
