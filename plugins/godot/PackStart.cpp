#include "plugins/godot/PackStart.h"

#include "core/vfs/Binary.h"

namespace tw {
namespace {

constexpr auto packMagic = "GDPC";

qint64 fieldAt(const ByteSource& bytes, qint64 offset, int size)
{
    return ByteReader(bytes.read(offset, size).leftJustified(8, '\0')).u64();
}

bool namesPack(const ByteSource& bytes, qint64 offset)
{
    return bytes.read(offset, 4) == QByteArrayView("pck\0", 4);
}

std::optional<qint64> packSectionOfWindows(const ByteSource& bytes)
{
    const qint64 header = fieldAt(bytes, 0x3C, 4);
    qint64 section = header + 24 + fieldAt(bytes, header + 20, 2);
    for (qint64 left = fieldAt(bytes, header + 6, 2); left > 0; --left, section += 40)
        if (namesPack(bytes, section))
            return fieldAt(bytes, section + 20, 4);
    return std::nullopt;
}

std::optional<qint64> packSectionOfElf(const ByteSource& bytes)
{
    const int word = fieldAt(bytes, 4, 1) == 2 ? 8 : 4;
    const qint64 table = fieldAt(bytes, 24 + 2 * word, word);
    const qint64 stride = fieldAt(bytes, 34 + 3 * word, 2);
    const auto dataOf = [&](qint64 section) {
        return fieldAt(bytes, table + section * stride + 8 + 2 * qint64{word}, word);
    };
    const qint64 names = dataOf(fieldAt(bytes, 38 + 3 * word, 2));
    for (qint64 section = fieldAt(bytes, 36 + 3 * word, 2) - 1; section > 0; --section)
        if (namesPack(bytes, names + fieldAt(bytes, table + section * stride, 4)))
            return dataOf(section);
    return std::nullopt;
}

} // namespace

std::optional<qint64> startOfPack(const ByteSource& bytes)
{
    if (bytes.start(4) == packMagic)
        return 0;
    if (ByteReader trailer(bytes.read(bytes.size() - 12, 12)); bytes.read(bytes.size() - 4, 4) == packMagic)
        if (const qint64 start = bytes.size() - 12 - trailer.u64(); bytes.read(start, 4) == packMagic)
            return start;
    // Signing a program puts something after the pack.
    const std::optional<qint64> section = bytes.start(2) == "MZ"        ? packSectionOfWindows(bytes)
                                          : bytes.start(4) == "\177ELF" ? packSectionOfElf(bytes)
                                                                        : std::nullopt;
    const qsizetype padding = section ? bytes.read(*section, 12).indexOf(packMagic) : -1;
    return section && padding >= 0 ? std::optional(*section + padding) : std::nullopt;
}

} // namespace tw
