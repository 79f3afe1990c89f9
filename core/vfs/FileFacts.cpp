#include "core/vfs/FileFacts.h"

#include "core/vfs/Paths.h"

#include <QFileInfo>

#ifdef __linux__
#include <sys/stat.h>
#endif

namespace tw {

std::optional<FileFacts> FileFacts::of(const QString& path)
{
#ifdef __linux__
    // Qt's resources begin with a colon.
    if (!path.startsWith(u':')) {
        struct stat facts {};
        if (path.contains(u'\0') || ::stat(QFile::encodeName(path), &facts) != 0)
            return std::nullopt;
        return FileFacts{S_ISREG(facts.st_mode),
                         S_ISDIR(facts.st_mode),
                         (facts.st_mode & S_IXUSR) != 0,
                         (facts.st_mode & S_IROTH) != 0,
                         facts.st_size,
                         qint64{facts.st_mtim.tv_sec} * 1000 + facts.st_mtim.tv_nsec / 1'000'000,
                         {facts.st_dev, facts.st_ino},
                         path};
    }
#endif
    const QFileInfo file(path);
    if (!file.exists())
        return std::nullopt;
    return FileFacts{file.isFile(),
                     file.isDir(),
                     file.permission(QFile::ExeOwner),
                     file.permission(QFile::ReadOther),
                     file.size(),
                     file.lastModified().toMSecsSinceEpoch(),
                     {0, qHash(file.canonicalFilePath())},
                     path};
}

std::optional<FileFacts> FileFacts::inAnyCase(const QString& path)
{
    const std::optional<FileFacts> facts = of(path);
    return facts || path.isEmpty() ? facts : of(spelledAsOnDisk(path));
}

} // namespace tw
