/// Reading ZIP files. libdeflate unpacks ordinary entries, and the rest are streamed.
#pragma once

#include "core/formats/ArchiveFormat.h"

namespace tw {

class ZipArchive : public Archive {
public:
    struct Record {
        quint32 crc = 0;
        quint16 method = 0;
        /// Where the directory describes it.
        qint64 headerOffset = 0;
    };

    /// A folder, which is no entry.
    struct Folder {
        qint64 headerOffset = 0;
        /// How many entries come before it.
        int place = 0;
    };

    explicit ZipArchive(const ArchiveFile& file);

    /// Where the record that ends a ZIP file lies, if there is one.
    static std::optional<qint64> findEnd(const ByteSource& bytes);

    const Record& record(int index) const { return m_records[index]; }
    const std::vector<Folder>& folders() const { return m_folders; }
    const QByteArray& comment() const { return m_comment; }
    /// Offsets count from here.
    qint64 prefix() const { return m_prefix; }
    /// The bytes before the first entry, such as a program that unpacks it.
    qint64 stubSize() const { return m_stubSize; }
    /// The entry as it is stored.
    Bytes packed(int index) const;
    Bytes open(int index) const override;

protected:
    bool isStored(int /*index*/) const override { return false; }
    void unpack(int index, const ByteSink& sink) const override;

private:
    void readEntry(ByteReader& reader, qint64 number, const char* encoding);

    std::vector<Record> m_records;
    std::vector<Folder> m_folders;
    QByteArray m_comment;
    qint64 m_prefix = 0;
    qint64 m_stubSize = 0;
};

} // namespace tw
