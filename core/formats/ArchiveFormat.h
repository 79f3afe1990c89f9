/// The interface of a plugin that reads, and perhaps writes, a kind of archive.
#pragma once

#include "core/base/Progress.h"
#include "core/vfs/Archive.h"

#include <QIODevice>
#include <QtPlugin>

namespace tw {

struct ArchiveFile {
    QString path;
    Bytes bytes;
    /// Opens another file in the same folder, for an archive that comes in several parts.
    std::function<Result<Bytes>(const QString& name)> openSibling = {};
    /// The code page of names that are not UTF-8; empty for the format's own.
    QByteArray nameEncoding = {};

    const char* encodingOr(const char* usual) const
    {
        return nameEncoding.isEmpty() ? usual : nameEncoding.constData();
    }
};

/// A format keeps no state. Its functions throw `Malformed`, which `Locations` turns into a problem.
class ArchiveFormat {
public:
    enum class Match {
        No,
        /// The format has no signature, or not at the start, so any other that matches comes first.
        Perhaps,
        Yes,
    };

    virtual ~ArchiveFormat() = default;

    /// As `--format` and `archive list` spell it.
    virtual QString id() const = 0;
    virtual QString name() const = 0;
    /// Only for file dialogs; a file is recognised by its content.
    virtual QStringList extensions() const = 0;
    virtual Match recognise(const ByteSource& bytes) const = 0;
    /// Reads only the directory.
    virtual SharedArchive open(const ArchiveFile& file) const = 0;

    /// For the name of a numbered part, that of the file with the directory; otherwise empty.
    virtual QString mainFileOf(const QString& /*name*/) const { return {}; }

    virtual bool canWrite() const { return false; }
    /// Those entries and the others that a patch needs beside them, in any order.
    virtual std::vector<int> neededInPatch(const Archive& /*content*/, std::vector<int> changed) const
    {
        return changed;
    }
    /// `device` can seek. Untouched entries of an archive in this format keep their stored bytes.
    virtual void write(const Archive& /*content*/, QIODevice& /*device*/, Progress& /*progress*/) const {}
};

/// A sink that writes to the device, counts the bytes, and stops when the job is cancelled.
inline ByteSink sinkInto(QIODevice& device, Progress& progress)
{
    return [&](QByteArrayView piece) {
        if (progress.cancel.stop_requested())
            throw Malformed{cancelled({}).cause};
        if (device.write(piece.data(), piece.size()) != piece.size())
            throw Malformed{compose(Tr::tr("cannot be written: %1"), device.errorString())};
        progress.done += piece.size();
    };
}

/// The entry's name as it was stored, if it comes from an archive in `format`.
inline std::optional<QByteArray> nameAsStored(const Archive& content, int index, const QString& format)
{
    const Archive::Origin origin = content.originOf(index);
    if (!origin.archive || origin.isRenamed || origin.archive->traits().format != format)
        return std::nullopt;
    return origin.archive->entries()[origin.index].nameBytes();
}

/// Runs `job`, and names the entry if it fails. There is none for a negative index.
inline void withEntry(const Archive& content, int index, const std::function<void()>& job)
{
    try {
        job();
    } catch (const Malformed& malformed) {
        throw Malformed{index < 0 ? malformed.cause
                                  : compose("%1: %2", content.entries()[index].path, malformed.cause)};
    }
}

inline void forEachEntry(const Archive& content, const std::function<void(int)>& job)
{
    for (int index = 0; index < content.count(); ++index)
        withEntry(content, index, [&] { job(index); });
}

} // namespace tw

#define TILEWRIGHT_ARCHIVE_FORMAT_IID "org.tilewright.ArchiveFormat/2"
Q_DECLARE_INTERFACE(tw::ArchiveFormat, TILEWRIGHT_ARCHIVE_FORMAT_IID)
