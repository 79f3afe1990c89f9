/// The new contents of one file, on their way to its place. Only `FileBatch` uses it.
#pragma once

#include "core/base/Result.h"

#include <QSaveFile>

#include <memory>
#include <optional>

namespace tw {

/// It remembers the first failure and takes nothing after it, so a writer need not check its writes. Whatever
/// it has put on the disk, other than in place of the old file, goes with it.
class PendingFile : public QIODevice {
public:
    static Result<std::unique_ptr<PendingFile>> create(const QString& path);
    explicit PendingFile(const QString& path);
    ~PendingFile() override;

    /// The file that is replaced, which for a symbolic link is the one that it leads to.
    const QString& target() const { return m_target; }
    const std::optional<Problem>& failure() const { return m_failure; }

    // The steps of a commit, in order.

    /// Waits until the disk has all that was written.
    Status sync();
    /// Closes the file, under a hidden name beside the target. Until then a crash leaves nothing behind,
    /// where the system has files without names. Calling it again does nothing.
    Status stage();
    /// Lets `putBack` work.
    Status keepOld();
    Status replace();
    Status putBack();

    qint64 size() const override { return m_file ? m_file->size() : 0; }
    bool seek(qint64 position) override;

protected:
    qint64 readData(char* /*data*/, qint64 /*count*/) override { return -1; }
    qint64 writeData(const char* data, qint64 count) override;

private:
    Problem fail(const QString& cause);

    /// As the caller spelled it.
    QString m_path;
    QString m_target;
    QString m_staged;
    /// Empty unless the old file is kept there.
    QString m_old;
    /// Null once it is staged.
    std::unique_ptr<QSaveFile> m_file;
    std::optional<Problem> m_failure;
    qint64 m_notWrittenBack = 0;
};

} // namespace tw
