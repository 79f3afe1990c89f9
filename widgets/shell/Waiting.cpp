#include "widgets/shell/Waiting.h"

#include "widgets/shell/Parts.h"

#include <QEventLoop>
#include <QProgressDialog>

#include <future>

namespace tw {

void waitUntilDone(QWidget& window, const QString& label, const std::function<void(const Cancel&)>& job)
{
    using namespace std::chrono_literals;
    std::stop_source stop;
    QEventLoop loop;
    const std::future<void> done = std::async(std::launch::async, [&] {
        const auto wake =
            qScopeGuard([&] { QMetaObject::invokeMethod(&loop, &QEventLoop::quit, Qt::QueuedConnection); });
        job(stop.get_token());
    });
    if (done.wait_for(200ms) == std::future_status::ready)
        return;

    QProgressDialog dialog(&window);
    dialog.setWindowTitle(window.windowTitle().remove("[*]"));
    dialog.setLabel(plainLabel(label));
    dialog.setRange(0, 0);
    dialog.setWindowModality(Qt::ApplicationModal);
    dialog.setMinimumWidth(360);
    QObject::connect(&dialog, &QProgressDialog::canceled, &dialog, [&] {
        stop.request_stop();
        // Shown again, so that the window stays blocked until the job has noticed.
        QMetaObject::invokeMethod(&dialog, &QWidget::show, Qt::QueuedConnection);
    });
    dialog.show();
    loop.exec();
}

} // namespace tw
