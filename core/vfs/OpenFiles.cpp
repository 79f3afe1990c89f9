#include "core/vfs/OpenFiles.h"

#include <filesystem>

#ifdef Q_OS_WIN
#include <QDir>
#include <QRandomGenerator>

#include <fcntl.h>
#include <io.h>
#include <qt_windows.h>
#endif

namespace tw {

bool openToRead(QFile& file)
{
    constexpr QIODevice::OpenMode mode = QIODevice::ReadOnly | QIODevice::Unbuffered;
#ifdef Q_OS_WIN
    const HANDLE handle = CreateFileW(QDir::toNativeSeparators(file.fileName()).toStdWString().c_str(),
                                      GENERIC_READ, FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE,
                                      nullptr, OPEN_EXISTING, FILE_ATTRIBUTE_NORMAL, nullptr);
    // Otherwise Qt's own attempt gives the cause.
    if (handle != INVALID_HANDLE_VALUE)
        return file.open(_open_osfhandle(reinterpret_cast<intptr_t>(handle), _O_RDONLY | _O_BINARY), mode,
                         QFile::AutoCloseHandle);
#endif
    return file.open(mode);
}

std::error_code renameOver(const QString& from, const QString& to)
{
    const auto rename = [](const QString& old, const QString& name) {
        std::error_code error;
        std::filesystem::rename(old.toStdU16String(), name.toStdU16String(), error);
        return error;
    };
    std::error_code error = rename(from, to);
#ifdef Q_OS_WIN
    // A file that is open keeps its name taken, but it can be moved aside, and goes when it is closed.
    if (const QString aside = to + QString::number(QRandomGenerator::global()->generate(), 36);
        error && QFile::exists(to) && !rename(to, aside)) {
        error = rename(from, to);
        if (error)
            rename(aside, to);
        else
            QFile::remove(aside);
    }
#endif
    return error;
}

} // namespace tw
