#include "core/vfs/OutputFolder.h"

#include "core/base/Text.h"

#include <QDir>
#include <QRandomGenerator>
#include <QScopeGuard>

#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

#include <cerrno>
#include <cstdio>

namespace tw {
namespace {

[[noreturn]] void failWriting()
{
    throw Malformed{compose(Tr::tr("cannot be written: %1"), qt_error_string(errno))};
}

int enter(int parent, const QByteArray& name)
{
    constexpr int flags = O_RDONLY | O_DIRECTORY | O_NOFOLLOW | O_CLOEXEC;
    int folder = ::openat(parent, name, flags);
    if (folder < 0 && errno == ENOENT && (::mkdirat(parent, name, 0777) == 0 || errno == EEXIST))
        folder = ::openat(parent, name, flags);
    if (folder < 0 && (errno == ELOOP || errno == ENOTDIR))
        throw Malformed{
            compose(Tr::tr("cannot be written: \"%1\" is a file or a symbolic link, not a folder"),
                    QFile::decodeName(name))};
    if (folder < 0)
        failWriting();
    return folder;
}

void writeAll(int file, QByteArrayView bytes)
{
    while (!bytes.isEmpty()) {
        const ssize_t written = ::write(file, bytes.data(), bytes.size());
        if (written < 0 && errno != EINTR)
            failWriting();
        bytes = bytes.sliced(std::max<ssize_t>(written, 0));
    }
}

int renameWithoutReplacing(int folder, const char* from, const char* to)
{
#ifdef RENAME_NOREPLACE
    if (const int result = ::renameat2(folder, from, folder, to, RENAME_NOREPLACE);
        result == 0 || errno != EINVAL)
        return result;
#endif
    return ::linkat(folder, from, folder, to, 0) == 0 ? ::unlinkat(folder, from, 0) : -1;
}

} // namespace

Result<std::shared_ptr<OutputFolder>> OutputFolder::open(const QString& path)
{
    return guarded(path, [&] {
        QDir().mkpath(path);
        const int descriptor = ::open(QFile::encodeName(path), O_RDONLY | O_DIRECTORY | O_CLOEXEC);
        if (descriptor < 0)
            failWriting();
        return std::make_shared<OutputFolder>(descriptor);
    });
}

OutputFolder::~OutputFolder()
{
    ::close(m_descriptor);
}

OutputFolder::Outcome OutputFolder::write(const QString& path, bool overwrites,
                                          const std::function<void(const ByteSink&)>& produce) const
{
    QByteArrayList names = QFile::encodeName(path).split('/');
    const QByteArray name = names.takeLast();
    int folder = m_descriptor;
    const auto leave = [&] { return folder == m_descriptor ? 0 : ::close(folder); };
    const auto leaveAtEnd = qScopeGuard(leave);
    for (const QByteArray& next : std::as_const(names)) {
        const int inner = enter(folder, next);
        leave();
        folder = inner;
    }
    if (struct stat status{}; !overwrites && ::fstatat(folder, name, &status, AT_SYMLINK_NOFOLLOW) == 0)
        return Outcome::AlreadyThere;

    const QByteArray partial = ".partial-" + QByteArray::number(QRandomGenerator::global()->generate64(), 36);
    const int file = ::openat(folder, partial, O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0666);
    if (file < 0)
        failWriting();
    auto discard = qScopeGuard([&] { ::unlinkat(folder, partial, 0); });
    auto closeOnFailure = qScopeGuard([file] { ::close(file); });
    produce([file](QByteArrayView piece) { writeAll(file, piece); });
    closeOnFailure.dismiss();
    if (::close(file) != 0)
        failWriting();
    if ((overwrites ? ::renameat(folder, partial, folder, name)
                    : renameWithoutReplacing(folder, partial, name)) != 0) {
        if (errno == EEXIST && !overwrites)
            return Outcome::AlreadyThere;
        failWriting();
    }
    discard.dismiss();
    return Outcome::Written;
}

} // namespace tw
