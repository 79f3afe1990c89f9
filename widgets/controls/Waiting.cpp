#include "widgets/controls/Waiting.h"

#include "widgets/controls/Labels.h"

#include <QCoreApplication>
#include <QEventLoop>
#include <QProgressBar>
#include <QProgressDialog>
#include <QScopeGuard>
#include <QTimer>

#include <future>

namespace tw {

namespace {

/// Lives on the window's thread.
QObject& relay()
{
    static auto* const object = new QObject(QCoreApplication::instance());
    return *object;
}

} // namespace

void callWindow(const std::function<void()>& call)
{
    QMetaObject::invokeMethod(&relay(), call, Qt::BlockingQueuedConnection);
}

void waitUntilDone(QWidget& window, const QString& label, const std::function<void(Progress&)>& job)
{
    using namespace std::chrono_literals;
    QObject& calls = relay();
    std::stop_source stop;
    Progress progress{stop.get_token()};
    QEventLoop loop;
    const std::future<void> done = std::async(std::launch::async, [&] {
        const auto wake =
            qScopeGuard([&] { QMetaObject::invokeMethod(&loop, &QEventLoop::quit, Qt::QueuedConnection); });
        job(progress);
    });
    for (int turn = 0; turn < 20; ++turn) {
        if (done.wait_for(10ms) == std::future_status::ready)
            return;
        QCoreApplication::sendPostedEvents(&calls);
    }

    QProgressDialog dialog(&window);
    dialog.setWindowTitle(window.windowTitle().remove("[*]"));
    dialog.setLabel(plainLabel(label));
    dialog.setWindowModality(Qt::ApplicationModal);
    dialog.setMinimumWidth(360);
    QObject::connect(&dialog, &QProgressDialog::canceled, &dialog, [&] {
        stop.request_stop();
        // Shown again, so that the window stays blocked until the job has noticed.
        QMetaObject::invokeMethod(&dialog, &QWidget::show, Qt::QueuedConnection);
    });
    auto* bar = new QProgressBar;
    bar->setRange(0, 0);
    dialog.setBar(bar);
    QTimer ticker;
    QObject::connect(&ticker, &QTimer::timeout, bar, [&] {
        bar->setMaximum(progress.total > 0 ? 100 : 0);
        bar->setValue(std::min(progress.percent(), 100));
    });
    ticker.start(100);

    dialog.show();
    loop.exec();
}

} // namespace tw
