#include "core/editing/documents/Journal.h"

#include "core/base/Text.h"
#include "core/editing/documents/JournalFrames.h"

#include <QDir>
#include <QFileInfo>
#include <QUuid>

namespace tw {
namespace {

constexpr QLatin1String recoverySuffix(".twrecovery");

/// Null while a running editor has it. The lock lies beside the folder, so that it is there first.
std::unique_ptr<QLockFile> lockOn(const QString& folder)
{
    auto lock = std::make_unique<QLockFile>(folder + ".lock");
    lock->setStaleLockTime(0);
    return lock->tryLock() ? std::move(lock) : nullptr;
}

} // namespace

Journal::~Journal()
{
    if (m_lock)
        QDir(m_folder).removeRecursively();
}

Status Journal::keep(const QMap<QString, UnsavedWork>& unsaved)
{
    if (!m_lock && !unsaved.isEmpty()) {
        m_folder = QDir(m_root).filePath(QUuid::createUuid().toString(QUuid::Id128));
        QDir().mkpath(m_root);
        QFile::setPermissions(m_root, QFile::ReadOwner | QFile::WriteOwner | QFile::ExeOwner);
        m_lock = lockOn(m_folder);
        if (!m_lock) {
            // The lock does not say why it failed.
            const Status tried = FileBatch().add(m_root + "/lock", QByteArray("?"));
            return Problem{m_root, tried
                                       ? Tr::tr("cannot be written, so unsaved work is not safe from a crash")
                                       : compose(Tr::tr("Unsaved work is not safe from a crash: %1"),
                                                 tried.problem().cause)};
        }
    }
    Status status = Done{};
    for (auto each = unsaved.begin(); each != unsaved.end(); ++each)
        if (const Status kept = keepOne(each.key(), *each); !kept)
            status = Problem{
                {}, compose(Tr::tr("Unsaved work is not safe from a crash: %1"), kept.problem().text())};
    for (const QString& name : m_kept.keys()) {
        if (!unsaved.contains(name)) {
            QFile::remove(QDir(m_folder).filePath(name + recoverySuffix));
            m_kept.remove(name);
        }
    }
    return status;
}

Status Journal::keepOne(const QString& name, const UnsavedWork& work)
{
    const QString path = QDir(m_folder).filePath(name + recoverySuffix);
    Kept& kept = m_kept[name];
    if (const std::optional<QByteArray> changes = kept.room > 0 ? work.changesSince(kept.work) : std::nullopt;
        changes && changes->size() < kept.room) {
        const QByteArray record = framed(*changes);
        QFile file(path);
        if (changes->isEmpty() || (file.open(QIODevice::Append | QIODevice::ExistingOnly) &&
                                   file.write(record) == record.size() && file.flush())) {
            kept = {work, kept.room - changes->size()};
            return Done{};
        }
    }
    kept.room = 0;
    const Result<QByteArray> snapshot = work.snapshot(m_formats);
    QDir().mkpath(m_folder);
    Status written = snapshot ? writeFile(path, recoveryHeader() + framed(*snapshot)) : snapshot.problem();
    if (written)
        kept = {work, std::max<qint64>(snapshot->size(), 1 << 20)};
    return written;
}

Leftovers::Leftovers(const QString& root)
{
    for (const QFileInfo& folder : QDir(root).entryInfoList(QDir::Dirs | QDir::NoDotAndDotDot, QDir::Time)) {
        if (std::unique_ptr<QLockFile> lock = lockOn(folder.filePath())) {
            m_locks[folder.filePath()] = std::move(lock);
            for (const QFileInfo& file :
                 QDir(folder.filePath()).entryInfoList({u'*' + recoverySuffix}, QDir::Files))
                m_files.append(file.filePath());
        }
    }
}

Leftovers::~Leftovers()
{
    for (const auto& [folder, lock] : m_locks)
        if (QDir(folder).entryList({u'*' + recoverySuffix}).isEmpty())
            QDir(folder).removeRecursively();
}

} // namespace tw
