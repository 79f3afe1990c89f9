/// Godot's PCK.
#pragma once

#include "core/formats/ArchiveFormat.h"

namespace tw {

class GodotArchive : public Archive {
public:
    GodotArchive(const ArchiveFile& file, qint64 start);

    /// Of the pack in its file.
    qint64 packStart() const { return m_start; }
    const QByteArray& hashOf(int index) const { return m_hashes[index]; }

protected:
    void unpack(int index, const ByteSink& sink) const override;

private:
    void readEntry(ByteReader& reader, qint64 base, bool hasFlags);
    void nameImportedFiles();

    qint64 m_start;
    QByteArrayList m_hashes;
};

} // namespace tw
