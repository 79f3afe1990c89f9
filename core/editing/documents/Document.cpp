#include "core/editing/documents/Document.h"

#include "core/editing/documents/DocumentStore.h"
#include "core/vfs/Paths.h"

#include <QFileInfo>

namespace tw {

Document::Document(std::shared_ptr<DocumentStore> store, QString path, FileStamp stamp)
    : m_store(std::move(store)), m_path(std::move(path)), m_stamp(std::move(stamp))
{
    m_store->add(*this);
}

Document::~Document()
{
    m_store->remove(*this);
}

const Formats& Document::formats() const
{
    return m_store->formats();
}

QString Document::title() const
{
    return m_path.isEmpty() ? Tr::tr("Untitled") : fileNameOf(m_path);
}

void Document::moveToCopy(const QString& path)
{
    tieTo(path);
    emit stateChanged();
}

QString Document::proposedName() const
{
    return QFileInfo(title()).completeBaseName();
}

void Document::close()
{
    m_store->remove(*this);
}

void Document::undo()
{
    finishEdit();
    goTo(history().index() - 1);
}

void Document::redo()
{
    finishEdit();
    goTo(history().index() + 1);
}

bool Document::canSaveInPlace() const
{
    return !m_path.isEmpty() && formats().locations().isWritable(m_path);
}

bool Document::isStaleOnDisk() const
{
    const FileStamp now = stampOf(m_path);
    return now.exists() && now != m_stamp;
}

bool Document::isGoneFromDisk() const
{
    return m_stamp.exists() && !stampOf(m_path).exists();
}

void Document::tieTo(const QString& path, const FileStamp& stamp)
{
    m_path = path;
    m_stamp = stamp;
}

void Document::tieTo(const QString& path)
{
    tieTo(path, stampOf(path));
}

} // namespace tw
