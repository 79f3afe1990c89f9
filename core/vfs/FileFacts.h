/// What the disk knows of a file, in one call. QFileInfo makes several, and looks up the time zone, which for
/// thousands of images takes longer than reading them.
#pragma once

#include <QString>

#include <optional>

namespace tw {

struct FileFacts {
    bool isFile = false;
    bool isFolder = false;
    bool isExecutable = false;
    bool mayBeReadByAll = false;
    qint64 size = 0;
    /// Milliseconds since 1970.
    qint64 modified = 0;
    /// The same for all paths to one file.
    std::pair<quint64, quint64> identity;
    /// As it is spelled on the disk.
    QString path;

    /// Through links. Nothing where there is no such file.
    static std::optional<FileFacts> of(const QString& path);
    /// Also of the file that differs from it only in letter case.
    static std::optional<FileFacts> inAnyCase(const QString& path);
};

} // namespace tw
