/// Opens files wherever they lie. A location is a path, which may go on into archives: `a.zip!/b.pak!/c`.
#pragma once

#include "core/formats/ArchiveFormat.h"
#include "core/vfs/Files.h"

namespace tw {

class AssetDecoder;

/// Whether the location leads into an archive. A folder whose name ends with "!" does not count.
bool isInArchive(const QString& location);
/// The file on disk: the location itself, or the outermost archive on its way.
QString fileHolding(const QString& location);
/// Refuses an output that would replace one of the locations, or the archive that one lies in.
Status checkNotAnInput(const QString& output, const QStringList& inputs);

/// Safe to use from several threads. It keeps the last few archives open, for as long as they do not change.
class Locations {
public:
    struct Entry {
        SharedArchive archive;
        int index = 0;
    };

    Locations(std::vector<const ArchiveFormat*> formats, std::vector<const AssetDecoder*> decoders)
        : m_formats(std::move(formats)), m_decoders(std::move(decoders))
    {
    }

    const std::vector<const ArchiveFormat*>& formats() const { return m_formats; }
    const ArchiveFormat* format(const QString& id) const;
    const std::vector<const AssetDecoder*>& decoders() const { return m_decoders; }

    /// As a file, an entry or a folder.
    bool exists(const QString& location) const;
    Result<SourceFile> readFile(const QString& location) const;
    /// For a location that `isInArchive`.
    Result<Entry> findEntry(const QString& location) const;

    /// Whether every archive on its way can be written again.
    bool isWritable(const QString& location) const;

    /// Null when the bytes are not those of an archive.
    const ArchiveFormat* recognise(const ByteSource& bytes) const;
    Result<SharedArchive> openArchive(const QString& location, const QByteArray& nameEncoding = {}) const;
    /// An archive inside another.
    Result<SharedArchive> openArchive(const Entry& entry) const;

private:
    struct Opened {
        FileStamp stamp;
        SharedArchive archive;
    };

    Result<SharedArchive> open(const ArchiveFile& file) const;
    Result<SharedArchive> openOrRecall(const QString& location) const;

    std::vector<const ArchiveFormat*> m_formats;
    std::vector<const AssetDecoder*> m_decoders;
    mutable std::mutex m_mutex;
    mutable QList<Opened> m_recent;
};

} // namespace tw
