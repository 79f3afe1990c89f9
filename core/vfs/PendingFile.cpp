#include "core/vfs/PendingFile.h"

#include "core/base/Text.h"
#include "core/vfs/LargeFiles.h"
#include "core/vfs/OpenFiles.h"
#include "core/vfs/Sync.h"

#include <QFileInfo>
#include <QRandomGenerator>

#include <filesystem>

namespace tw {
namespace {

constexpr qint64 writeBackStep = 4 << 20;

QString endOfLinks(QString path)
{
    constexpr int mostLinks = 40;
    for (int i = 0; i < mostLinks && QFileInfo(path).isSymbolicLink(); ++i)
        path = QFileInfo(path).symLinkTarget();
    return path;
}

QString hiddenNameBeside(const QString& path)
{
    return QFileInfo(path).path() + "/.tilewright-" +
           QString::number(QRandomGenerator::global()->generate64(), 36);
}

QString causeOf(std::error_code error)
{
    return QString::fromLocal8Bit(error.message().c_str());
}

} // namespace

PendingFile::PendingFile(const QString& path)
    : m_path(path), m_target(endOfLinks(path)), m_staged(hiddenNameBeside(m_target)),
      m_file(std::make_unique<QSaveFile>(m_staged))
{
}

Result<std::unique_ptr<PendingFile>> PendingFile::create(const QString& path)
{
    auto file = std::make_unique<PendingFile>(path);
    const QFileInfo old(file->m_target);
    if (old.isSymbolicLink() || (old.exists() && !old.isFile()))
        return file->fail(Tr::tr("it is not a regular file"));
    if (old.exists() && !old.isWritable())
        return file->fail(Tr::tr("it is read-only"));
    // Unbuffered, since Qt does not report all failures of a buffer.
    if (!file->m_file->open(WriteOnly | Unbuffered))
        return file->fail(file->m_file->errorString());
    // Some file systems have no permissions to set.
    if (old.exists())
        file->m_file->setPermissions(old.permissions());
    file->open(WriteOnly | Unbuffered);
    return file;
}

PendingFile::~PendingFile()
{
    if (!m_file && !m_staged.isEmpty())
        QFile::remove(m_staged);
    if (!m_old.isEmpty())
        QFile::remove(m_old);
}

Problem PendingFile::fail(const QString& cause)
{
    if (!m_failure) {
        m_failure = Problem{m_path, compose(Tr::tr("cannot be written: %1"), cause)};
        setErrorString(cause);
    }
    return *m_failure;
}

qint64 PendingFile::writeData(const char* data, qint64 count)
{
    // The system takes what fits, and says why not the rest only when it is asked again.
    for (qint64 done = 0; done < count && !m_failure;) {
        const qint64 written = m_file->write(data + done, std::min(count - done, writeBackStep));
        if (written <= 0)
            fail(m_file->errorString());
        done += written;
        m_notWrittenBack += written;
        if (m_notWrittenBack >= writeBackStep) {
            startWritingBack(m_file->handle());
            m_notWrittenBack = 0;
        }
    }
    return m_failure ? -1 : count;
}

bool PendingFile::seek(qint64 position)
{
    if (!m_file->seek(position))
        fail(m_file->errorString());
    return !m_failure && QIODevice::seek(position);
}

Status PendingFile::sync()
{
    if (m_failure)
        return *m_failure;
    // QSaveFile syncs too, but does not look at the answer.
    if (const std::error_code error = syncFile(m_file->handle()))
        return fail(causeOf(error));
    return Done{};
}

Status PendingFile::stage()
{
    if (m_file && !m_file->commit())
        return fail(m_file->errorString());
    m_file.reset();
    return Done{};
}

Status PendingFile::keepOld()
{
    if (!QFileInfo::exists(m_target))
        return Done{};
    m_old = hiddenNameBeside(m_target);
    std::error_code error;
    std::filesystem::create_hard_link(m_target.toStdU16String(), m_old.toStdU16String(), error);
    // FAT has no links.
    if (error)
        std::filesystem::copy_file(m_target.toStdU16String(), m_old.toStdU16String(), error);
    if (error)
        return fail(causeOf(error));
    return Done{};
}

Status PendingFile::replace()
{
    if (const std::error_code error = renameOver(m_staged, m_target))
        return fail(causeOf(error));
    m_staged.clear();
    return Done{};
}

Status PendingFile::putBack()
{
    if (m_old.isEmpty()) {
        if (!QFile::remove(m_target))
            return Problem{m_path, Tr::tr("was written, and could not be removed when another file failed")};
        return Done{};
    }
    const QString old = std::exchange(m_old, {});
    if (const std::error_code error = renameOver(old, m_target))
        return Problem{m_path, compose(Tr::tr("was replaced, and could not be put back when another file "
                                              "failed: %1. The old file is %2"),
                                       causeOf(error), old)};
    return Done{};
}

} // namespace tw
