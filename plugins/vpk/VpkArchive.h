/// Valve's VPK, in one file or with numbered parts beside it.
#pragma once

#include "core/formats/ArchiveFormat.h"

#include <map>

namespace tw {

class VpkArchive : public Archive {
public:
    static constexpr auto signature = "\x34\x12\xAA\x55";
    static constexpr int longestName = 1024;
    /// In place of a part's number.
    static constexpr int thisFile = 0x7FFF;

    struct Record {
        quint32 crc = 0;
        qint64 preloadOffset = 0;
        qint64 preloadSize = 0;
        Bytes part;
    };

    explicit VpkArchive(const ArchiveFile& file);
    const Record& record(int index) const { return m_records[index]; }

protected:
    bool isStored(int /*index*/) const override { return false; }
    void unpack(int index, const ByteSink& sink) const override;

private:
    void checkUnpackedSize() const;
    const Result<Bytes>& partFor(const ArchiveFile& file, int number);
    void readEntry(ByteReader& reader, const ArchiveFile& file, const QByteArray& name);

    qint64 m_dataStart = 0;
    std::vector<Record> m_records;
    std::map<int, Result<Bytes>> m_parts;
};

/// As one file, whatever parts it came in, and without a signature.
void writeVpk(const Archive& content, QIODevice& device, Progress& progress);

} // namespace tw
