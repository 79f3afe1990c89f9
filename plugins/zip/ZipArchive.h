/// Reading ZIP files. The directory is read here, since QuaZip's listing is slow and decodes names by one
/// fixed rule; libdeflate unpacks ordinary entries, and the rest are streamed.
#pragma once

#include "core/formats/ArchiveFormat.h"

namespace tw {

class ZipArchive : public Archive {
public:
    struct Record {
        quint32 crc = 0;
        quint16 method = 0;
        quint16 time = 0;
        quint16 date = 0;
    };

    explicit ZipArchive(const ArchiveFile& file);

    /// Where the record that ends a ZIP file lies, if there is one.
    static std::optional<qint64> findEnd(const ByteSource& bytes);

    const Record& record(int index) const { return m_records[index]; }
    /// The entry as it is stored.
    Bytes packed(int index) const;
    Bytes open(int index) const override;

protected:
    bool isStored(int /*index*/) const override { return false; }
    void unpack(int index, const ByteSink& sink) const override;

private:
    void readEntry(ByteReader& reader, qint64 number, const char* encoding);

    std::vector<Record> m_records;
    /// Bytes before the archive, such as a program that unpacks it.
    qint64 m_prefix = 0;
};

} // namespace tw
