/// A PulseAudio server of our own with a null sink, for tests and benchmarks. Qt connects to a server once,
/// so this must come before the process first asks for a device.
#pragma once

#include <QFile>
#include <QFileInfo>
#include <QProcess>
#include <QProcessEnvironment>
#include <QTemporaryDir>
#include <QThread>

namespace tw::test {

class SoundServer {
public:
    static constexpr int rate = 48'000;

    SoundServer()
    {
        const QByteArray folder = m_folder.path().toLocal8Bit();
        qputenv("PULSE_SERVER", "unix:" + folder + "/pa");
        QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
        for (const char* name : {"HOME", "XDG_RUNTIME_DIR", "XDG_CONFIG_HOME"})
            environment.insert(name, folder);
        for (const char* name : {"DBUS_SESSION_BUS_ADDRESS", "DBUS_SYSTEM_BUS_ADDRESS"})
            environment.insert(name, "unix:path=" + folder + "/none");
        m_server.setProcessEnvironment(environment);
        m_server.start("pulseaudio",
                       {"-n", "--daemonize=no", "--exit-idle-time=-1", "--use-pid-file=no", "--disable-shm",
                        "-L", "module-null-sink sink_name=t rate=48000 format=s16le channels=2 norewinds=1",
                        "-L", "module-native-protocol-unix auth-anonymous=1 socket=" + folder + "/pa"});
        for (int tries = 0; tries < 300 && !QFile::exists(m_folder.filePath("pa")); ++tries)
            QThread::msleep(50);
        m_recorder.setProcessEnvironment(environment);
        m_recorder.setStandardOutputFile(m_folder.filePath("heard"));
        m_recorder.start("parec", {"-d", "t.monitor", "--format=s16le", "--rate=48000", "--channels=2",
                                   "--latency-msec=20"});
        for (int tries = 0; tries < 300 && QFileInfo(m_folder.filePath("heard")).size() == 0; ++tries)
            QThread::msleep(50);
    }

    ~SoundServer() { stop(); }

    /// All samples so far.
    QByteArray heard() const
    {
        QFile file(m_folder.filePath("heard"));
        return file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
    }

    void stop()
    {
        for (QProcess* process : {&m_recorder, &m_server}) {
            process->terminate();
            process->waitForFinished();
        }
    }

private:
    QTemporaryDir m_folder;
    QProcess m_server;
    QProcess m_recorder;
};

} // namespace tw::test
