/// Runs a job again and again on a disk that fails at another moment each time.
#pragma once

#include "tests/disk/FailingDisk.h"
#include "tests/support/Archives.h"

namespace tw::test {

struct DiskTrouble {
    DiskFault fault = DiskFault::None;
    long count = 0;
    /// False where the job may have come to its end before that moment, or can do without that call.
    bool mustFail = true;

    QString name() const;
    /// As the system words it.
    QString cause() const;
};

/// For a job that writes at least `bytes`: a full disk at many offsets, and each of its first syncs and
/// renames.
QList<DiskTrouble> troublesFor(qint64 bytes);
/// Of the files that are new or differ.
qint64 bytesChanged(const QMap<QString, QByteArray>& before, const QMap<QString, QByteArray>& after);

/// The disk fails below `folder` in this program for as long as this lives.
class FailingFolder {
public:
    FailingFolder(DiskTrouble trouble, const QString& folder);
    ~FailingFolder();
    Q_DISABLE_COPY_MOVE(FailingFolder)
};

/// Runs `tilewright-cli` in `folder`, below which the disk fails.
Run cliOnFailingDisk(DiskTrouble trouble, const QString& folder, const QStringList& arguments);

} // namespace tw::test
