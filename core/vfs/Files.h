/// The one place where files are read and written: reads are bounded and writes are atomic.
#pragma once

#include "core/base/Result.h"

#include <QByteArray>
#include <QDateTime>
#include <QFile>
#include <QMap>

#include <functional>
#include <memory>
#include <optional>
#include <vector>

namespace tw {

/// Tells whether a file was written to since the stamp was taken.
struct FileStamp {
    qint64 size = -1;
    QDateTime modified;

    static FileStamp of(const QString& path);
    bool exists() const { return size >= 0; }
    friend bool operator==(const FileStamp&, const FileStamp&) = default;
};

/// Of the file in any letter case.
FileStamp stampOf(const QString& path);

struct SourceFile {
    /// As the caller spelled it, so that messages use the user's words.
    QString path;
    QByteArray bytes;
    FileStamp stamp = {};
};

/// Only a regular file, found in any letter case.
Result<std::unique_ptr<QFile>> openFile(const QString& path);
Result<SourceFile> readFile(const QString& path);

class PendingFile;

/// Puts a file's contents into the device, which can seek. It need not check its writes: one that fails fails
/// the file, with the system's cause.
using FileWriter = std::function<Status(QIODevice&)>;

/// Any number of files that change together. After a failure, or without `commit`, all are as they were.
class FileBatch {
public:
    FileBatch();
    ~FileBatch();
    Q_DISABLE_COPY_MOVE(FileBatch)

    Status add(const QString& path, const FileWriter& write);
    Status add(const QString& path, const QByteArray& bytes);
    /// From now on, files whose paths pass the test are only collected, for the caller to store.
    void holdBack(std::function<bool(const QString& path)> test) { m_isHeldBack = std::move(test); }
    const QMap<QString, QByteArray>& heldBack() const { return m_heldBack; }
    /// Fails if any `add` has.
    Status commit();

private:
    std::vector<std::unique_ptr<PendingFile>> m_files;
    std::optional<Problem> m_failure;
    std::function<bool(const QString&)> m_isHeldBack;
    QMap<QString, QByteArray> m_heldBack;
};

/// Runs `fill` on a new batch, and commits that if it succeeds.
Status writeFiles(const std::function<Status(FileBatch&)>& fill);
Status writeFile(const QString& path, const FileWriter& write);
Status writeFile(const QString& path, const QByteArray& bytes);

/// Whether both lead to one file that exists, through links and in any letter case.
bool isSameFile(const QString& a, const QString& b);
/// Makes a write past the process's limit on file size fail like one to a full disk, where it would otherwise
/// end the program.
void surviveFileSizeLimit();

} // namespace tw
