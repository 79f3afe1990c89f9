#include "core/vfs/Files.h"

#include "core/base/Limits.h"
#include "core/base/Text.h"
#include "core/vfs/FileFacts.h"
#include "core/vfs/LargeFiles.h"
#include "core/vfs/OpenFiles.h"
#include "core/vfs/Paths.h"
#include "core/vfs/PendingFile.h"
#include "core/vfs/Sync.h"

#include <QBuffer>
#include <QFile>
#include <QFileInfo>
#include <QSet>

#include <csignal>

namespace tw {
namespace {

FileStamp stampFrom(const std::optional<FileFacts>& facts)
{
    // In UTC, because local time costs a look at the time zone for every file.
    static const QDateTime epoch = QDateTime::fromString(QStringLiteral("1970-01-01T00:00:00Z"), Qt::ISODate);
    return facts ? FileStamp{facts->size, epoch.addMSecs(facts->modified)} : FileStamp{};
}

Result<std::unique_ptr<QFile>> openKnownFile(const QString& path, const std::optional<FileFacts>& facts)
{
    if (!facts)
        return Problem{.file = path, .cause = Tr::tr("no such file"), .missingFile = path};
    // A pipe or a device named in a map would block or never end.
    if (!facts->isFile)
        return Problem{path,
                       facts->isFolder ? Tr::tr("is a folder, not a file") : Tr::tr("is not a regular file")};
    auto file = std::make_unique<QFile>(facts->path);
    if (!openToRead(*file))
        return Problem{path, compose(Tr::tr("cannot be read: %1"), file->errorString())};
    return file;
}

} // namespace

FileStamp stampOf(const QString& path)
{
    return stampFrom(FileFacts::inAnyCase(path));
}

FileStamp FileStamp::of(const QString& path)
{
    return stampFrom(FileFacts::of(path));
}

Result<std::unique_ptr<QFile>> openFile(const QString& path)
{
    return openKnownFile(path, FileFacts::inAnyCase(path));
}

Result<SourceFile> readFile(const QString& path)
{
    const std::optional<FileFacts> facts = FileFacts::inAnyCase(path);
    const Result<std::unique_ptr<QFile>> opened = openKnownFile(path, facts);
    if (!opened)
        return opened.problem();
    QFile& file = **opened;
    const qint64 size = file.size();
    if (size > limits::fileBytes)
        return Problem{path, compose(Tr::tr("is larger than the limit of %1 GiB"), limits::fileBytes >> 30)};
    QByteArray bytes(size, Qt::Uninitialized);
    askForLargePages(bytes);
    bytes.truncate(file.read(bytes.data(), size));
    if (file.error() != QFile::NoError)
        return Problem{path, compose(Tr::tr("cannot be read: %1"), file.errorString())};
    return SourceFile{path, bytes, stampFrom(facts)};
}

FileBatch::FileBatch() = default;
FileBatch::~FileBatch() = default;

Status FileBatch::add(const QString& path, const FileWriter& write)
{
    if (m_isHeldBack && m_isHeldBack(path)) {
        QBuffer buffer(&m_heldBack[path]);
        buffer.open(QIODevice::WriteOnly | QIODevice::Truncate);
        Status written = write(buffer);
        if (!written)
            m_failure = written.problem();
        return written;
    }
    // A process may hold only so many files open.
    constexpr std::size_t mostOpen = 32;
    Result<std::unique_ptr<PendingFile>> created = PendingFile::create(path);
    if (!created) {
        m_failure = created.problem();
        return *m_failure;
    }
    PendingFile& file = **created;
    Status status = write(file);
    // The system's cause says more than a writer's.
    if (status || file.failure())
        status = file.sync();
    if (status && m_files.size() >= mostOpen)
        status = file.stage();
    if (status)
        m_files.push_back(std::move(*created));
    else
        m_failure = status.problem();
    return status;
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
    const std::vector<std::unique_ptr<PendingFile>> files = std::exchange(m_files, {});
    if (m_failure)
        return *m_failure;
    for (const std::unique_ptr<PendingFile>& file : files) {
        Status ready = file->stage();
        // Nothing can fail after the last one.
        if (ready && file != files.back())
            ready = file->keepOld();
        if (!ready)
            return ready;
    }

    QSet<QString> folders;
    for (std::size_t i = 0; i < files.size(); ++i) {
        if (Status status = files[i]->replace(); !status) {
            while (i-- > 0)
                if (const Status restored = files[i]->putBack(); !restored)
                    status = restored;
            return status;
        }
        folders.insert(folderOf(files[i]->target()));
    }
    for (const QString& folder : std::as_const(folders))
        syncFolder(folder);
    return Done{};
}

Status writeFiles(const std::function<Status(FileBatch&)>& fill)
{
    FileBatch files;
    const Status filled = fill(files);
    return filled ? files.commit() : filled;
}

Status writeFile(const QString& path, const FileWriter& write)
{
    return writeFiles([&](FileBatch& files) { return files.add(path, write); });
}

Status writeFile(const QString& path, const QByteArray& bytes)
{
    return writeFiles([&](FileBatch& files) { return files.add(path, bytes); });
}

bool isSameFile(const QString& a, const QString& b)
{
    const std::optional<FileFacts> first = FileFacts::inAnyCase(a);
    const std::optional<FileFacts> second = first ? FileFacts::inAnyCase(b) : std::nullopt;
    return first && second && first->identity == second->identity;
}

void surviveFileSizeLimit()
{
#ifdef SIGXFSZ
    std::signal(SIGXFSZ, SIG_IGN);
#endif
}

} // namespace tw
