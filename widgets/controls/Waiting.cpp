#include "widgets/controls/Waiting.h"

#include "widgets/controls/Labels.h"

#include <QEventLoop>
#include <QProgressBar>
#include <QProgressDialog>
#include <QScopeGuard>
#include <QTimer>

#include <future>

namespace tw {

void waitUntilDone(QWidget& window, const QString& label, const std::function<void(Progress&)>& job)
{
    using namespace std::chrono_literals;
    std::stop_source stop;
    Progress progress{stop.get_token()};
    QEventLoop loop;
    const std::future<void> done = std::async(std::launch::async, [&] {
        const auto wake =
            qScopeGuard([&] { QMetaObject::invokeMethod(&loop, &QEventLoop::quit, Qt::QueuedConnection); });
        job(progress);
    });
    if (done.wait_for(200ms) == std::future_status::ready)
        return;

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
