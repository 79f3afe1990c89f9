#include "core/vfs/Files.h"

#include "core/base/Limits.h"
#include "core/base/Text.h"
#include "core/vfs/Paths.h"

#include <QFile>
#include <QFileInfo>

namespace tw {

FileStamp FileStamp::of(const QString& path)
{
    const QFileInfo file(path);
    return file.exists() ? FileStamp{file.size(), file.lastModified().toUTC()} : FileStamp{};
}

Result<std::unique_ptr<QFile>> openFile(const QString& path)
{
    const QFileInfo info(spelledAsOnDisk(path));
    if (!info.exists())
        return Problem{.file = path, .cause = Tr::tr("no such file"), .missingFile = path};
    // A pipe or a device named in a map would block or never end.
    if (!info.isFile())
        return Problem{path,
                       info.isDir() ? Tr::tr("is a folder, not a file") : Tr::tr("is not a regular file")};
    auto file = std::make_unique<QFile>(info.filePath());
    if (!file->open(QIODevice::ReadOnly | QIODevice::Unbuffered))
        return Problem{path, compose(Tr::tr("cannot be read: %1"), file->errorString())};
    return file;
}

Result<SourceFile> readFile(const QString& path)
{
    const Result<std::unique_ptr<QFile>> opened = openFile(path);
    if (!opened)
        return opened.problem();
    QFile& file = **opened;
    const FileStamp stamp = FileStamp::of(file.fileName());
    if (stamp.size > limits::fileBytes)
        return Problem{path, compose(Tr::tr("is larger than the limit of %1 GiB"), limits::fileBytes >> 30)};
    const QByteArray bytes = file.read(stamp.size);
    if (file.error() != QFile::NoError)
        return Problem{path, compose(Tr::tr("cannot be read: %1"), file.errorString())};
    return SourceFile{path, bytes, stamp};
}

Result<PendingFile> PendingFile::create(const QString& path)
{
    const QFileInfo info(path);
    if (info.exists() && !info.isFile())
        return Problem{path, Tr::tr("cannot be written: it is not a regular file")};
    PendingFile pending(path);
    if (!pending.m_file->open(QIODevice::WriteOnly))
        return pending.failure();
    return pending;
}

Status PendingFile::flush()
{
    if (m_file->error() != QFile::NoError || !m_file->flush())
        return failure();
    return Done{};
}

Status PendingFile::commit()
{
    // Flushed first, so that a failure in the last buffer is seen before the old file is replaced.
    if (Status flushed = flush(); !flushed)
        return flushed;
    if (!m_file->commit())
        return failure();
    return Done{};
}

Problem PendingFile::failure() const
{
    return {m_file->fileName(), compose(Tr::tr("cannot be written: %1"), m_file->errorString())};
}

Status FileBatch::add(const QString& path, const std::function<Status(QIODevice&)>& write)
{
    Result<PendingFile> file = PendingFile::create(path);
    if (!file)
        return file.problem();
    const Status written = write(file->device());
    if (Status flushed = written ? file->flush() : written; !flushed)
        return flushed;
    m_files.push_back(std::move(*file));
    return Done{};
}

Status FileBatch::add(const QString& path, const QByteArray& bytes)
{
    return add(path, [&](QIODevice& device) {
        device.write(bytes);
        return Done{};
    });
}

Status FileBatch::commit()
{
    for (PendingFile& file : m_files)
        if (Status committed = file.commit(); !committed)
            return committed;
    return Done{};
}

Status writeFile(const QString& path, const QByteArray& bytes)
{
    Result<PendingFile> file = PendingFile::create(path);
    if (!file)
        return file.problem();
    file->device().write(bytes);
    return file->commit();
}

} // namespace tw
