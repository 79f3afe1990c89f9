#include "core/vfs/Archive.h"

#include "core/base/Limits.h"
#include "core/base/Plural.h"
#include "core/base/Text.h"

#include <QDir>
#include <QStringDecoder>

namespace tw {
namespace {

bool isAscii(const auto& text)
{
    return std::ranges::all_of(text, [](auto letter) { return QChar(letter).unicode() < 0x80; });
}

QString cleaned(QString path)
{
    return QDir::cleanPath(u'/' + path.replace(u'\\', u'/')).mid(1);
}

} // namespace

QString foldedPath(const QString& path)
{
    return (isAscii(path) ? path : path.normalized(QString::NormalizationForm_C)).toCaseFolded();
}

ArchiveEntry ArchiveEntry::named(const QByteArray& stored, const char* fallback)
{
    ArchiveEntry entry;
    if (stored.isValidUtf8()) {
        entry.name = QString::fromUtf8(stored);
    } else {
        QStringDecoder decoder(fallback);
        entry.name = decoder.isValid() ? decoder(stored) : QString::fromLatin1(stored);
        entry.storedName = stored;
    }
    entry.path = QString(entry.name).replace(u'\\', u'/');
    while (entry.path.startsWith("./"))
        entry.path.remove(0, 2);
    return entry;
}

void Archive::addUnchecked(ArchiveEntry entry)
{
    if (count() == limits::archiveEntries)
        throw Malformed{compose(Tr::tr("it is past the limit of %1 entries"), limits::archiveEntries)};
    m_entries.push_back(std::move(entry));
}

void Archive::add(ArchiveEntry entry)
{
    // Formats leave the offset of an empty entry undefined.
    if (entry.packedSize == 0 && entry.size == 0 && !m_bytes->holds(entry.offset, 0))
        entry.offset = 0;
    if (!m_bytes->holds(entry.offset, entry.packedSize))
        entry.fault = Tr::tr("its data lies past the end of the archive, which is cut short or damaged");
    else if (entry.fault.isEmpty())
        m_totalSize += entry.size;
    // Entries that share their data could otherwise fill any disk.
    if (m_totalSize > limits::bytesInMemory && m_totalSize / limits::unpackRatio > m_bytes->size())
        throw Malformed{
            compose(Tr::tr("it would unpack to more than %1 times its own size"), limits::unpackRatio)};
    addUnchecked(std::move(entry));
}

void Archive::unpack(int index, const ByteSink& sink) const
{
    m_bytes->stream(m_entries[index].offset, m_entries[index].size, sink);
}

void Archive::stream(int index, const ByteSink& sink) const
{
    const ArchiveEntry& entry = m_entries[index];
    if (!entry.fault.isEmpty())
        throw Malformed{entry.fault};
    qint64 size = 0;
    unpack(index, [&](QByteArrayView piece) {
        size += piece.size();
        if (size > entry.size)
            throw Malformed{compose(
                Tr::tr("it unpacks to more than its stated %1 bytes", nullptr, pluralCount(entry.size)),
                entry.size)};
        sink(piece);
    });
    if (size != entry.size)
        throw Malformed{
            compose(Tr::tr("it unpacks to %1 bytes, not to its stated %2", nullptr, pluralCount(size)), size,
                    entry.size)};
}

QByteArray Archive::read(int index) const
{
    if (m_entries[index].size > limits::bytesInMemory)
        throw Malformed{
            compose(Tr::tr("it is past the limit of %1 GiB for opening inside an archive; extract it first"),
                    limits::bytesInMemory >> 30)};
    QByteArray bytes;
    stream(index, [&](QByteArrayView piece) { bytes.append(piece); });
    return bytes;
}

QByteArray Archive::start(int index, qint64 count) const
{
    if (isStored(index))
        return open(index)->start(count);
    struct Enough {};
    QByteArray bytes;
    try {
        stream(index, [&](QByteArrayView piece) {
            if (bytes.append(piece.first(std::min(piece.size(), count - bytes.size()))).size() == count)
                throw Enough{};
        });
    } catch (const Enough&) {
        return bytes;
    }
    return bytes;
}

Bytes Archive::open(int index) const
{
    const ArchiveEntry& entry = m_entries[index];
    return isStored(index) && entry.fault.isEmpty() ? sliceOf(m_bytes, entry.offset, entry.size)
                                                    : bytesOf(read(index));
}

std::optional<int> Archive::find(const QString& path) const
{
    std::call_once(m_isIndexed, [this] {
        for (int i = 0; i < count(); ++i) {
            m_byFoldedPath.insert(foldedPath(cleaned(m_entries[i].path)), i);
            if (!m_entries[i].alias.isEmpty())
                m_byFoldedPath.insert(foldedPath(cleaned(m_entries[i].alias)), i);
        }
    });
    const QString wanted = cleaned(path);
    const QList<int> candidates = m_byFoldedPath.values(foldedPath(wanted));
    if (candidates.isEmpty())
        return std::nullopt;
    return std::ranges::min(candidates, {}, [&](int i) {
        return std::pair(cleaned(m_entries[i].path) != wanted, m_traits.lastNameWins ? -i : i);
    });
}

} // namespace tw
