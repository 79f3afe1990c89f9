#include "core/vfs/Sync.h"
#include "core/vfs/SystemFolder.h"

#include <QFile>
#include <QScopeGuard>

#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

#include <cerrno>
#include <cstdio>

namespace tw {
namespace {

constexpr int folderFlags = O_RDONLY | O_DIRECTORY | O_CLOEXEC;

class PosixFolder : public SystemFolder {
public:
    static std::unique_ptr<SystemFolder> adopt(int descriptor)
    {
        check(descriptor >= 0);
        return std::make_unique<PosixFolder>(descriptor);
    }

    explicit PosixFolder(int descriptor) : m_descriptor(descriptor) {}
    ~PosixFolder() override { ::close(m_descriptor); }

    std::unique_ptr<SystemFolder> enter(const QString& name) const override
    {
        const QByteArray bytes = QFile::encodeName(name);
        int inner = ::openat(m_descriptor, bytes, folderFlags | O_NOFOLLOW);
        if (inner < 0 && errno == ENOENT && (::mkdirat(m_descriptor, bytes, 0777) == 0 || errno == EEXIST))
            inner = ::openat(m_descriptor, bytes, folderFlags | O_NOFOLLOW);
        return inner < 0 && (errno == ELOOP || errno == ENOTDIR) ? nullptr : adopt(inner);
    }

    bool has(const QString& name) const override
    {
        struct stat status {};
        return ::fstatat(m_descriptor, QFile::encodeName(name), &status, AT_SYMLINK_NOFOLLOW) == 0;
    }

    void create(const QString& name, const ByteProducer& produce, bool syncs) const override
    {
        const QByteArray bytes = QFile::encodeName(name);
        const int file = ::openat(m_descriptor, bytes, O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0666);
        check(file >= 0);
        auto closeOnFailure = qScopeGuard([file] { ::close(file); });
        produce([file](QByteArrayView piece) {
            while (!piece.isEmpty()) {
                const ssize_t written = ::write(file, piece.data(), piece.size());
                check(written >= 0 || errno == EINTR);
                piece = piece.sliced(std::max<ssize_t>(written, 0));
            }
        });
        check(!syncs || !syncFile(file));
        closeOnFailure.dismiss();
        check(::close(file) == 0);
    }

    bool rename(const QString& from, const QString& to, bool replaces) const override
    {
        const QByteArray source = QFile::encodeName(from);
        const QByteArray target = QFile::encodeName(to);
        const int result = replaces ? ::renameat(m_descriptor, source, m_descriptor, target)
                                    : renameWithoutReplacing(source, target);
        check(result == 0 || (!replaces && errno == EEXIST));
        return result == 0;
    }

    void remove(const QString& name) const override { ::unlinkat(m_descriptor, QFile::encodeName(name), 0); }

private:
    static void check(bool succeeded)
    {
        if (!succeeded)
            fail(qt_error_string(errno));
    }

    int renameWithoutReplacing(const char* from, const char* to) const
    {
#ifdef RENAME_NOREPLACE
        if (const int result = ::renameat2(m_descriptor, from, m_descriptor, to, RENAME_NOREPLACE);
            result == 0 || errno != EINVAL)
            return result;
#endif
        return ::linkat(m_descriptor, from, m_descriptor, to, 0) == 0 ? ::unlinkat(m_descriptor, from, 0)
                                                                      : -1;
    }

    int m_descriptor;
};

} // namespace

std::unique_ptr<SystemFolder> openPosixFolder(const QString& path)
{
    const QByteArray bytes = QFile::encodeName(path);
    return PosixFolder::adopt(::open(bytes, folderFlags));
}

} // namespace tw
