#include "plugins/zip/ZipWriter.h"

#include "core/vfs/Deflater.h"
#include "core/vfs/FileTypes.h"
#include "core/vfs/SafeNames.h"
#include "plugins/zip/Streams.h"
#include "plugins/zip/ZipArchive.h"
#include "plugins/zip/ZipHeader.h"

namespace tw {
namespace {

// Unix's modes, where the attributes have them.
constexpr quint32 kindOfFile = 0170000U << 16;
constexpr quint32 symbolicLink = 0120000U << 16;
constexpr quint32 plainFile = 0100644U << 16;
constexpr quint32 executableFile = 0100755U << 16;

ZipHeader headerAt(const ZipArchive& source, qint64 offset)
{
    ByteReader reader(source.bytes(), offset);
    return ZipHeader::read(reader);
}

/// Of the local header, the data, and the sizes that may follow it.
qint64 storedLength(const ByteSource& bytes, qint64 start, const ZipHeader& header)
{
    ByteReader local(bytes.read(start, 30));
    if (local.view(4) != QByteArrayView("PK\x03\x04"))
        throw Malformed{Tr::tr("its data is not where the directory says")};
    local.seek(6);
    const bool hasSizesAfter = (local.u16() & ZipHeader::SizesFollowData) != 0;
    local.seek(26);
    const qint64 nameSize = local.u16();
    const qint64 extraSize = local.u16();
    const qint64 length = 30 + nameSize + extraSize + header.packedSize;
    if (!hasSizesAfter)
        return length;

    const auto fields = ZipHeader::splitFields(bytes.read(start + 30 + nameSize, extraSize));
    const bool isZip64 =
        std::max(header.size, header.packedSize) >= ZipHeader::needsZip64 ||
        std::ranges::any_of(fields, [](const auto& field) { return field.first == ZipHeader::zip64Field; });
    const bool hasSignature = bytes.read(start + length, 4) == "PK\x07\x08";
    return length + (hasSignature ? 4 : 0) + (isZip64 ? 20 : 12);
}

struct PackedEntry {
    int index = 0;
    ZipHeader header;
    QByteArray data = {};
};

/// Pictures and sounds in which no byte is much more common than another. Trying to shrink them would take
/// longer than all else that is done with them.
bool isCompressedAlready(const QByteArray& bytes)
{

    constexpr qsizetype sampleSize = 1 << 12;
    if (!bytes.startsWith("\x89PNG") && !bytes.startsWith("\xFF\xD8\xFF") && !bytes.startsWith("OggS"))
        return false;
    std::array<int, 256> counts{};
    const qsizetype stride = 1 + bytes.size() / sampleSize;
    int sampled = 0;
    for (qsizetype i = 0; i < bytes.size(); i += stride, ++sampled)
        ++counts[static_cast<uchar>(bytes[i])];
    return std::ranges::max(counts) < 32 + sampled / 32;
}

class ZipWriter {
public:
    ZipWriter(const Archive& content, QIODevice& device, Progress& progress)
        : m_content(content), m_source(dynamic_cast<const ZipArchive*>(&content.original())),
          m_device(device), m_progress(progress),
          m_pipeline([this](std::vector<PackedEntry> batch) { writeBatch(batch); })
    {
    }

    void write()
    {
        if (m_content.traits().isPatch)
            m_folders = std::numeric_limits<std::size_t>::max();
        else if (m_source) {
            m_source->bytes()->stream(0, m_source->stubSize(), sinkInto(m_device, m_progress));
            m_start = m_source->prefix();
        }
        for (int index = 0; index < m_content.count(); ++index) {
            const Archive::Origin origin = m_content.originOf(index);
            const bool wasThere = m_source && origin.archive;
            copyFoldersUpTo(wasThere ? origin.index : std::numeric_limits<int>::max());
            if (wasThere && !origin.isChanged())
                copy(m_source->record(origin.index).headerOffset, index);
            else
                add({index, wasThere ? replacedHeader(index) : newHeader(index)});
        }
        copyFoldersUpTo(std::numeric_limits<int>::max());
        writeWaiting();
        finish();
    }

private:
    ZipHeader newHeader(int index)
    {
        ZipHeader header;
        header.flags = ZipHeader::Utf8Name;
        // Other formats repeat names, of which a reader of ZIP would find only one.
        const QString path = filePathOf(m_content, index);
        header.name = (m_content.originOf(index).archive ? m_names.claim(path) : path).toUtf8();
        header.attributes = m_content.entries()[index].isExecutable ? executableFile : plainFile;
        return header;
    }

    /// It keeps its comment and its mode, but a link whose content was replaced becomes a file.
    ZipHeader replacedHeader(int index) const
    {
        const Archive::Origin origin = m_content.originOf(index);
        const ZipHeader old = headerAt(*m_source, m_source->record(origin.index).headerOffset);
        ZipHeader header;
        header.madeBy = old.madeBy;
        header.flags = origin.isRenamed ? quint16{ZipHeader::Utf8Name} : old.flags & ZipHeader::Utf8Name;
        header.attributes =
            (old.attributes & kindOfFile) == symbolicLink && !origin.isUntouched ? plainFile : old.attributes;
        header.name = origin.isRenamed ? m_content.entries()[index].path.toUtf8() : old.name;
        header.comment = old.comment;
        for (const auto& field : old.fields)
            if (field.first == ZipHeader::unicodeNameField && !origin.isRenamed)
                header.fields.append(field);
        return header;
    }

    void copyFoldersUpTo(int sourceIndex)
    {
        while (m_source && m_folders < m_source->folders().size() &&
               m_source->folders()[m_folders].place <= sourceIndex)
            copy(m_source->folders()[m_folders++].headerOffset);
    }

    /// `index` is -1 for a folder.
    void copy(qint64 headerOffset, int index = -1)
    {
        writeWaiting();
        withEntry(m_content, index, [&] {
            ZipHeader header = headerAt(*m_source, headerOffset);
            const ByteSource& bytes = *m_source->bytes();
            const qint64 start = m_source->prefix() + std::exchange(header.offset, m_device.pos() - m_start);
            bytes.stream(start, storedLength(bytes, start, header), sinkInto(m_device, m_progress));
            list(header);
        });
    }

    /// Small entries are packed side by side, in batches, and a large one in pieces.
    void add(PackedEntry entry)
    {
        constexpr std::size_t mostInBatch = 128;
        entry.header.size = m_content.entries()[entry.index].size;
        if (entry.header.size > 4 * Deflater::pieceSize) {
            writeWaiting();
            withEntry(m_content, entry.index, [&] { writeLarge(entry.index, entry.header); });
            return;
        }
        m_batchBytes += entry.header.size;
        m_batch.push_back(std::move(entry));
        if (m_batch.size() == mostInBatch || m_batchBytes >= Deflater::pieceSize)
            startBatch();
    }

    void startBatch()
    {
        m_batchBytes = 0;
        m_pipeline.add([this, batch = std::exchange(m_batch, {})]() mutable {
            for (PackedEntry& entry : batch)
                withEntry(m_content, entry.index, [&] { pack(entry); });
            return std::move(batch);
        });
    }

    void writeWaiting()
    {
        if (!m_batch.empty())
            startBatch();
        m_pipeline.finish();
    }

    void pack(PackedEntry& entry) const
    {
        const QByteArray plain = m_content.read(entry.index);
        const QByteArray packed = isCompressedAlready(plain) ? plain : deflated(plain);
        const bool shrinks = packed.size() < plain.size();
        entry.data = shrinks ? packed : plain;
        entry.header.method = shrinks ? ZipHeader::Deflated : ZipHeader::Stored;
        entry.header.crc = crc32Of(plain);
        entry.header.packedSize = entry.data.size();
    }

    void writeBatch(std::vector<PackedEntry>& batch)
    {
        QByteArray bytes;
        qint64 done = m_progress.done;
        for (PackedEntry& entry : batch) {
            entry.header.offset = m_device.pos() - m_start + bytes.size();
            bytes.append(entry.header.localBytes()).append(entry.data);
            list(entry.header);
            done += entry.header.size;
        }
        sinkInto(m_device, m_progress)(bytes);
        m_progress.done = done;
    }

    void writeLarge(int index, ZipHeader header)
    {
        header.offset = m_device.pos() - m_start;
        m_device.write(header.localBytes());
        const qint64 dataStart = m_device.pos();
        const qint64 doneBefore = m_progress.done;
        Deflater deflater(Deflater::Wrapper::None, Deflater::defaultLevel, sinkInto(m_device, m_progress));
        QByteArray piece;
        m_content.stream(index, [&](QByteArrayView more) {
            if (piece.size() >= Deflater::pieceSize)
                deflater.add([full = std::exchange(piece, {})] { return full; }, false);
            piece.append(more);
        });
        deflater.add([&] { return piece; }, true);
        m_progress.done = doneBefore + header.size;

        const qint64 end = m_device.pos();
        header.crc = deflater.checksum();
        header.packedSize = end - dataStart;
        m_device.seek(m_start + header.offset);
        m_device.write(header.localBytes());
        m_device.seek(end);
        list(header);
    }

    void list(const ZipHeader& header)
    {
        m_directory += header.directoryBytes();
        ++m_count;
    }

    void finish()
    {
        const qint64 offset = m_device.pos() - m_start;
        const qint64 size = m_directory.size();
        m_device.write(m_directory);
        if (m_count >= 0xFFFF || std::max(offset, size) >= ZipHeader::needsZip64) {
            m_device.write("PK\x06\x06" + littleEndian<qint64>(44) + u16Bytes(45) + u16Bytes(45) +
                           u32Bytes(0) + u32Bytes(0) + littleEndian(m_count) + littleEndian(m_count) +
                           littleEndian(size) + littleEndian(offset));
            m_device.write("PK\x06\x07" + u32Bytes(0) + littleEndian(offset + size) + u32Bytes(1));
        }
        const QByteArray count = u16Bytes(static_cast<int>(std::min<qint64>(m_count, 0xFFFF)));
        const QByteArray comment = m_source ? m_source->comment() : QByteArray();
        m_device.write("PK\x05\x06" + u32Bytes(0) + count + count +
                       u32Bytes(std::min(size, ZipHeader::needsZip64)) +
                       u32Bytes(std::min(offset, ZipHeader::needsZip64)) +
                       u16Bytes(static_cast<int>(comment.size())) + comment);
    }

    const Archive& m_content;
    /// Null unless the content is a ZIP, or was made from one.
    const ZipArchive* m_source;
    QIODevice& m_device;
    Progress& m_progress;
    /// Offsets count from here.
    qint64 m_start = 0;
    /// How many of the source's have been copied.
    std::size_t m_folders = 0;
    qint64 m_count = 0;
    QByteArray m_directory;
    SafeNames m_names;
    std::vector<PackedEntry> m_batch;
    qint64 m_batchBytes = 0;
    Pipeline<std::vector<PackedEntry>> m_pipeline;
};

} // namespace

void writeZip(const Archive& content, QIODevice& device, Progress& progress)
{
    ZipWriter(content, device, progress).write();
}

} // namespace tw
