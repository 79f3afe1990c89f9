#include "plugins/godot/GodotArchive.h"

#include <QCryptographicHash>
#include <QRegularExpression>

namespace tw {

GodotArchive::GodotArchive(const ArchiveFile& file, qint64 start)
    : Archive(file.path, {.format = "godot", .liesInProgram = start > 0}, file.bytes), m_start(start)
{
    enum PackFlag { EncryptedDirectory = 1, RelativeBase = 2, Sparse = 4 };
    ByteReader reader(file.bytes, start + 4);
    const quint32 version = reader.u32();
    if (version > 4)
        throw Malformed{compose(Tr::tr("version %1 of this format is not supported"), version)};
    reader.skip(12);
    const quint32 flags = version >= 2 ? reader.u32() : 0;
    if ((flags & EncryptedDirectory) != 0)
        throw Malformed{Tr::tr("it is encrypted")};
    if ((flags & Sparse) != 0)
        throw Malformed{Tr::tr("it is a sparse bundle, which lists files that lie elsewhere")};
    const qint64 base =
        (version >= 2 ? reader.u64() : 0) + (version >= 3 || (flags & RelativeBase) != 0 ? start : 0);
    reader.seek(version >= 3 ? start + reader.u64() : reader.position() + 64);
    for (int left = reader.checkedCount(reader.u32(), 36); left > 0; --left)
        readEntry(reader, base, version >= 2);
    nameImportedFiles();
}

void GodotArchive::unpack(int index, const ByteSink& sink) const
{
    QCryptographicHash hash(QCryptographicHash::Md5);
    Archive::unpack(index, [&](QByteArrayView piece) {
        hash.addData(piece);
        sink(piece);
    });
    if (m_hashes[index] != QByteArray(16, '\0') && m_hashes[index] != hash.result())
        throw Malformed{Tr::tr("its checksum does not match; the data is damaged")};
}

void GodotArchive::readEntry(ByteReader& reader, qint64 base, bool hasFlags)
{
    enum EntryFlag { Encrypted = 1, Removal = 2 };
    const QByteArray stored = reader.padded(reader.u32());
    ArchiveEntry entry = ArchiveEntry::named(stored.startsWith("res://") ? stored.mid(6) : stored, "UTF-8");
    entry.offset = base + reader.u64();
    entry.size = entry.packedSize = reader.u64();
    m_hashes.append(reader.bytes(16));
    const quint32 flags = hasFlags ? reader.u32() : 0;
    if ((flags & Encrypted) != 0)
        entry.fault = Tr::tr("it is encrypted");
    else if (flags != 0)
        entry.fault = (flags & Removal) != 0 ? Tr::tr("it only marks a file that this patch removes")
                                             : Tr::tr("it is a patch to a file in another pack");
    add(std::move(entry));
}

/// Godot renames each picture, sound and scene that it imports, and leaves a note where the file was.
void GodotArchive::nameImportedFiles()
{
    constexpr qint64 longestNote = 16 << 10;
    // A texture has a line for each kind of graphics card, such as path.s3tc.
    static const QRegularExpression target("^path[.\\w]*=\"res:/+(.+)\"",
                                           QRegularExpression::MultilineOption);
    QHash<QString, int> byPath;
    for (int index = 0; index < count(); ++index)
        byPath.insert(entries()[index].path, index);
    for (int index = 0; index < count(); ++index) {
        const ArchiveEntry& note = entries()[index];
        if ((!note.path.endsWith(".import") && !note.path.endsWith(".remap")) || !note.fault.isEmpty())
            continue;
        for (const QRegularExpressionMatch& match :
             target.globalMatch(QString::fromUtf8(start(index, longestNote))))
            if (const QString original = note.path.section(u'.', 0, -2); byPath.contains(match.captured(1)) &&
                                                                         !byPath.contains(original) &&
                                                                         match.captured(1).startsWith(u'.'))
                setAlias(byPath[match.captured(1)], original);
    }
}

} // namespace tw
