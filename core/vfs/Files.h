/// The one place where files are read and written: reads are bounded and writes are atomic.
#pragma once

#include "core/base/Result.h"

#include <QByteArray>
#include <QDateTime>
#include <QFile>
#include <QSaveFile>

#include <functional>
#include <memory>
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

struct SourceFile {
    /// As the caller spelled it, so that messages use the user's words.
    QString path;
    QByteArray bytes;
    FileStamp stamp = {};
};

/// Only a regular file, found in any letter case.
Result<std::unique_ptr<QFile>> openFile(const QString& path);
Result<SourceFile> readFile(const QString& path);

/// New contents for a file. The old file stays whole until `commit` succeeds.
class PendingFile {
public:
    static Result<PendingFile> create(const QString& path);

    QIODevice& device() { return *m_file; }
    /// Reports a failed write, such as a full disk, without touching the old file.
    Status flush();
    Status commit();

private:
    explicit PendingFile(const QString& path) : m_file(std::make_unique<QSaveFile>(path)) {}
    Problem failure() const;

    std::unique_ptr<QSaveFile> m_file;
};

/// Several files that change together: none is replaced until all have been written.
class FileBatch {
public:
    Status add(const QString& path, const std::function<Status(QIODevice&)>& write);
    Status add(const QString& path, const QByteArray& bytes);
    Status commit();

private:
    std::vector<PendingFile> m_files;
};

Status writeFile(const QString& path, const QByteArray& bytes);

} // namespace tw
