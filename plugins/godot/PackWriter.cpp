#include "plugins/godot/PackWriter.h"

#include "core/vfs/FileTypes.h"
#include "plugins/godot/GodotArchive.h"

#include <QCryptographicHash>

namespace tw {
namespace {

QByteArray zerosToAlign(qint64 size, int step)
{
    return QByteArray(-size & (step - 1), '\0');
}

/// Returns its checksum.
QByteArray writeContent(const Archive& content, const GodotArchive& source, int index, const ByteSink& sink)
{
    if (const Archive::Origin origin = content.originOf(index); origin.isUntouched) {
        source.open(origin.index)->stream(0, content.entries()[index].size, sink);
        return source.hashOf(origin.index);
    }
    QCryptographicHash hash(QCryptographicHash::Md5);
    content.stream(index, [&](QByteArrayView piece) {
        hash.addData(piece);
        sink(piece);
    });
    return hash.result();
}

} // namespace

void writeGodotPack(const Archive& content, QIODevice& device, Progress& progress)
{
    const auto* source = dynamic_cast<const GodotArchive*>(&content.original());
    if (!source)
        throw Malformed{Tr::tr(
            "a Godot pack states its engine's version, so it can be written only from one of the game's")};
    const Bytes& original = source->bytes();
    ByteReader reader(original, source->packStart() + 4);
    const quint32 version = reader.u32();
    const quint32 major = reader.u32();
    const QByteArray prefix = std::pair(major, reader.u32()) < std::pair(4U, 4U) ? "res://" : "";
    QByteArray header = original->read(source->packStart(), version >= 3 ? 104 : version == 2 ? 96 : 84);

    const QByteArray flags(version >= 2 ? 4 : 0, '\0');
    QByteArrayList names;
    qint64 start = header.size() + 4;
    forEachEntry(content, [&](int index) {
        QByteArray name =
            prefix + nameAsStored(content, index, "godot").value_or(filePathOf(content, index).toUtf8());
        name += zerosToAlign(name.size(), 4);
        names.append(u32Bytes(name.size()) + name);
        start += names.last().size() + 32 + flags.size();
    });
    constexpr int alignment = 16;
    start += zerosToAlign(start, alignment).size();
    const qint64 base = version >= 2 ? start : 0;
    if (version >= 2)
        header.replace(24, 8, littleEndian(base));
    if (version >= 3)
        header.replace(32, 8, littleEndian<qint64>(header.size()));

    // The directory comes first, but holds the checksums.
    device.write(QByteArray(start, '\0'));
    header += u32Bytes(content.count());
    forEachEntry(content, [&](int index) {
        const qint64 offset = device.pos() - base;
        const QByteArray hash = writeContent(content, *source, index, sinkInto(device, progress));
        device.write(zerosToAlign(device.pos(), alignment));
        header +=
            names[index] + littleEndian(offset) + littleEndian(content.entries()[index].size) + hash + flags;
    });
    device.seek(0);
    device.write(header);
}

} // namespace tw
