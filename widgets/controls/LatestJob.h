/// Work on another thread of which only the newest result matters.
#pragma once

#include "core/base/Cancel.h"

#include <QObject>
#include <QThreadPool>

namespace tw {

/// Starting a job cancels the one before it, whose result is then dropped. The window never waits.
class LatestJob : public QObject {
public:
    LatestJob() { m_pool.setMaxThreadCount(2); }
    ~LatestJob() override { cancel(); }

    void cancel()
    {
        m_stop.request_stop();
        m_pool.clear();
    }

    /// `work(cancel)` runs on a worker, and `show(result)` on the window's thread.
    template <class Work, class Show>
    void start(Work work, Show show)
    {
        cancel();
        m_stop = {};
        m_pool.start([this, work, show, stop = m_stop.get_token()] {
            std::invoke_result_t<Work, const Cancel&> result;
            try {
                result = work(stop);
            } catch (const std::bad_alloc&) {
                result = {};
            }
            QMetaObject::invokeMethod(this, [show, stop, result = std::move(result)] {
                if (!stop.stop_requested())
                    show(result);
            });
        });
    }

private:
    std::stop_source m_stop;
    QThreadPool m_pool;
};

} // namespace tw
