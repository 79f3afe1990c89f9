#include "core/vfs/ByteSource.h"

#include "core/base/Plural.h"
#include "core/base/Text.h"
#include "core/vfs/Files.h"

#include <QFile>

#include <mutex>

namespace tw {
namespace {

class FileBytes : public ByteSource {
public:
    explicit FileBytes(std::unique_ptr<QFile> file) : m_file(std::move(file)), m_size(m_file->size()) {}
    qint64 size() const override { return m_size; }

private:
    void fetch(qint64 offset, std::span<char> into) const override
    {
        const std::scoped_lock lock(m_mutex);
        if (!m_file->seek(offset) || m_file->read(into.data(), std::ssize(into)) != std::ssize(into))
            throw Malformed{Tr::tr("the file has changed or cannot be read any more")};
    }

    std::unique_ptr<QFile> m_file;
    qint64 m_size;
    mutable std::mutex m_mutex;
};

class MemoryBytes : public ByteSource {
public:
    explicit MemoryBytes(QByteArray memory) : m_memory(std::move(memory)) {}
    qint64 size() const override { return m_memory.size(); }

private:
    void fetch(qint64 offset, std::span<char> into) const override
    {
        std::copy_n(m_memory.constData() + offset, into.size(), into.data());
    }

    QByteArray m_memory;
};

class Slice : public ByteSource {
public:
    Slice(Bytes whole, qint64 offset, qint64 size) : m_whole(std::move(whole)), m_offset(offset), m_size(size)
    {
    }
    qint64 size() const override { return m_size; }

private:
    void fetch(qint64 offset, std::span<char> into) const override { m_whole->read(m_offset + offset, into); }

    Bytes m_whole;
    qint64 m_offset;
    qint64 m_size;
};

void checkRange(const ByteSource& source, qint64 offset, qint64 count)
{
    if (!source.holds(offset, count))
        throw Malformed{
            compose(Tr::tr("%1 bytes at offset %2 lie past the end, at %3; the file is cut short or damaged",
                           nullptr, pluralCount(count)),
                    count, offset, source.size())};
}

} // namespace

void ByteSource::read(qint64 offset, std::span<char> into) const
{
    checkRange(*this, offset, std::ssize(into));
    fetch(offset, into);
}

QByteArray ByteSource::read(qint64 offset, qint64 count) const
{
    checkRange(*this, offset, count);
    QByteArray bytes(count, Qt::Uninitialized);
    fetch(offset, bytes);
    return bytes;
}

void ByteSource::stream(qint64 offset, qint64 count, const ByteSink& sink) const
{
    checkRange(*this, offset, count);
    QByteArray piece(std::min<qint64>(count, 1 << 18), Qt::Uninitialized);
    for (qint64 done = 0; done < count; done += piece.size()) {
        piece.resize(std::min(piece.size(), count - done));
        fetch(offset + done, piece);
        sink(piece);
    }
}

Result<Bytes> openBytes(const QString& path)
{
    Result<std::unique_ptr<QFile>> file = openFile(path);
    if (!file)
        return file.problem();
    return Bytes(std::make_shared<FileBytes>(std::move(*file)));
}

Bytes bytesOf(QByteArray memory)
{
    return std::make_shared<MemoryBytes>(std::move(memory));
}

Bytes sliceOf(Bytes whole, qint64 offset, qint64 size)
{
    checkRange(*whole, offset, size);
    return std::make_shared<Slice>(std::move(whole), offset, size);
}

} // namespace tw
