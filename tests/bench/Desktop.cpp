#include "tests/bench/Desktop.h"

#include "core/base/Text.h"
#include "core/vfs/Files.h"

#include <QElapsedTimer>
#include <QThread>

namespace tw::bench {
namespace {

constexpr int screenWidth = 1920;
constexpr int screenHeight = 1080;

} // namespace

Desktop::Desktop(const QString& folder) : m_folder(folder), m_screenFile(folder + "/Xvfb_screen0")
{
    m_server.start("Xvfb", {"-displayfd", "1", "-nocursor", "-screen", "0",
                            compose("%1x%2x24", screenWidth, screenHeight), "-fbdir", folder});
    if (!m_server.waitForReadyRead() || !m_screenFile.open(QIODevice::ReadOnly))
        qFatal("Xvfb did not start");
    const QByteArray display = ':' + m_server.readAll().trimmed();
    m_pixels = m_screenFile.map(0, m_screenFile.size()) + m_screenFile.size() -
               qint64{4} * screenWidth * screenHeight;
    m_connection = std::make_unique<XInput>(display.constData());
    m_environment.insert("DISPLAY", display);
    m_environment.insert("QT_QPA_PLATFORM", "xcb");
    for (const char* name : {"XDG_CONFIG_HOME", "XDG_DATA_HOME"})
        m_environment.insert(name, folder + "/home");
    std::ignore = writeFile(
        folder + "/openbox.xml",
        QByteArray(
            R"(<openbox_config xmlns="http://openbox.org/3.4/rc"><applications><application type="normal"><maximized>yes</maximized></application></applications></openbox_config>)"));
    m_manager.setProcessEnvironment(m_environment);
    m_manager.start("openbox", {"--config-file", folder + "/openbox.xml"});
    QThread::sleep(1);
}

Desktop::~Desktop()
{
    m_connection.reset();
    for (QProcess* process : {&m_program, &m_manager})
        process->close();
    m_server.terminate();
    m_server.waitForFinished();
}

void Desktop::clear()
{
    m_program.close();
    QDir(m_folder + "/home").removeRecursively();
    QDir().mkpath(m_folder + "/home/mapeditor.org");
    if (!writeFile(m_folder + "/home/mapeditor.org/tiled.conf",
                   QByteArray("[Install]\nCheckForUpdates=false\nDisplayNews=false\n")))
        qFatal("Tiled's settings cannot be written");
    QThread::msleep(200);
}

void Desktop::start(const QString& program, const QString& file)
{
    m_program.setProcessEnvironment(m_environment);
    m_program.start(program, {file});
}

void Desktop::press(const QString& keys)
{
    const QStringList names = keys.split(u'+');
    for (const QString& name : names)
        m_connection->setKey(qPrintable(name), true);
    for (auto name = names.rbegin(); name != names.rend(); ++name)
        m_connection->setKey(qPrintable(*name), false);
}

void Desktop::moveTo(int x, int y)
{
    m_connection->moveTo(screenWidth / 2 + x, screenHeight / 2 + y);
}

void Desktop::setButton(int button, bool isDown)
{
    m_connection->setButton(button, isDown);
}

void Desktop::click(int button)
{
    setButton(button, true);
    setButton(button, false);
}

std::size_t Desktop::hashOfMiddle() const
{
    constexpr int width = 900;
    constexpr int height = 800;
    std::size_t hash = 0;
    for (int y = (screenHeight - height) / 2; y < (screenHeight + height) / 2; y += 2)
        hash = qHashBits(m_pixels + 4 * (qsizetype{y} * screenWidth + (screenWidth - width) / 2),
                         std::size_t{4} * width, hash);
    return hash;
}

qint64 Desktop::cpuTime() const
{
    QFile file(compose("/proc/%1/stat", m_program.processId()));
    const QByteArrayList fields =
        file.open(QIODevice::ReadOnly) ? file.readAll().split(' ') : QByteArrayList();
    return fields.value(13).toLongLong() + fields.value(14).toLongLong();
}

Desktop::Timing Desktop::time(const std::function<void()>& action, bool goesOn)
{
    constexpr double quiet = 500;
    std::size_t shown = hashOfMiddle();
    QElapsedTimer clock;
    clock.start();
    action();
    const auto now = [&] { return static_cast<double>(clock.nsecsElapsed()) / 1e6; };
    Timing timing;
    double lastWork = now();
    std::optional<double> asked;
    double lastAsked = 0;
    const auto isOver = [&] {
        const bool isDone = goesOn ? timing.milliseconds > 0 && now() - timing.milliseconds > quiet
                                   : now() - std::max(lastWork, timing.milliseconds) > quiet;
        return isDone || now() > mostMilliseconds;
    };
    bool hasChanged = false;
    int answers = 0;
    std::pair<double, qint64> lastSample{now(), cpuTime()};
    for (; !isOver(); QThread::usleep(1000)) {
        const std::size_t hash = hashOfMiddle();
        const bool isNew = std::exchange(shown, hash) != hash;
        hasChanged = hasChanged || isNew;
        if (m_connection->hasAnswered() && asked) {
            asked.reset();
            ++answers;
        }
        // By the first answer it has read the input, and by the second it has had its turn to paint.
        if (goesOn ? timing.milliseconds == 0 && hasChanged && answers >= 2 : isNew)
            timing.milliseconds = now();
        // A question is lost when the window that was asked goes away.
        if ((!asked || now() - lastAsked > 50) && m_connection->ping()) {
            lastAsked = now();
            asked = asked.value_or(lastAsked);
        }
        timing.stall = std::max(timing.stall, now() - asked.value_or(now()));
        if (now() - lastSample.first > 100) {
            const qint64 before = std::exchange(lastSample, {now(), cpuTime()}).second;
            if (lastSample.second - before >= 5)
                timing.busy = lastWork = now();
        }
        // Timers keep a program that has nothing to do busy, but only for a moment.
        if (!asked || now() - *asked > 8)
            lastWork = now();
    }
    return now() < mostMilliseconds ? timing : Timing{mostMilliseconds, timing.stall};
}

} // namespace tw::bench
