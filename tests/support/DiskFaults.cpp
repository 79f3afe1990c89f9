#include "tests/support/DiskFaults.h"

#include <cerrno>
#include <set>

namespace tw::test {

QString DiskTrouble::name() const
{
    return compose("%1 at %2",
                   QString(std::array{"none", "write", "sync", "rename"}[static_cast<int>(fault)]), count);
}

QString DiskTrouble::cause() const
{
    return qt_error_string(fault == DiskFault::Write ? ENOSPC : EIO);
}

QList<DiskTrouble> troublesFor(qint64 bytes)
{
    // Those around the sizes of buffers are where a short write has gone unnoticed.
    std::set<qint64> offsets{0, 1, 4096, 16'384, 16'385, 51'200, 262'144, bytes - 1};
    for (int fifth = 1; fifth < 5; ++fifth)
        offsets.insert(bytes * fifth / 5);
    QList<DiskTrouble> troubles;
    for (const qint64 offset : offsets)
        if (offset >= 0 && offset < bytes)
            troubles.append({DiskFault::Write, offset});
    for (int call = 0; call < 3; ++call)
        troubles.append({DiskFault::Sync, call, call == 0});
    for (int call = 0; call < 6; ++call)
        troubles.append({DiskFault::Rename, call, call == 0});
    return troubles;
}

qint64 bytesChanged(const QMap<QString, QByteArray>& before, const QMap<QString, QByteArray>& after)
{
    qint64 bytes = 0;
    for (const auto& [name, content] : after.asKeyValueRange())
        if (before.value(name) != content)
            bytes += content.size();
    return bytes;
}

FailingFolder::FailingFolder(DiskTrouble trouble, const QString& folder)
{
    failDisk(trouble.fault, trouble.count, QFile::encodeName(folder));
}

FailingFolder::~FailingFolder()
{
    failDisk(DiskFault::None, 0, "");
}

Run cliOnFailingDisk(DiskTrouble trouble, const QString& folder, const QStringList& arguments)
{
    const QStringList environment{"-C",
                                  folder,
                                  QString("LD_PRELOAD=") + TILEWRIGHT_FAILING_DISK,
                                  "ASAN_OPTIONS=verify_asan_link_order=0:" +
                                      qEnvironmentVariable("ASAN_OPTIONS"),
                                  compose("%1=%2:%3:%4", QString(diskFaultVariable),
                                          static_cast<int>(trouble.fault), trouble.count, folder),
                                  QCoreApplication::applicationDirPath() + "/tilewright-cli"};
    return run("env", environment + arguments);
}

} // namespace tw::test
