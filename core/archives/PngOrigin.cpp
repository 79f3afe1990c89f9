#include "core/archives/PngOrigin.h"

#include "core/vfs/Binary.h"
#include "core/vfs/Deflater.h"

namespace tw {
namespace {

constexpr int endOfPngHeader = 33;

} // namespace

QByteArray withOrigin(QByteArray png, QPoint origin)
{
    const auto bigEndian = [](quint32 value) { return littleEndian(qbswap(value)); };
    const QByteArray chunk = "grAb" + bigEndian(origin.x()) + bigEndian(origin.y());
    return png.insert(endOfPngHeader, bigEndian(8) + chunk + bigEndian(crc32Of(chunk)));
}

std::optional<QPoint> originOfPng(const QByteArray& file)
{
    const auto numberAt = [&](qint64 offset) { return qFromBigEndian<qint32>(file.constData() + offset); };
    for (qint64 at = endOfPngHeader; file.startsWith("\x89PNG") && at + 16 <= file.size();
         at += 12 + qint64{static_cast<quint32>(numberAt(at))})
        if (file.sliced(at + 4, 4) == "grAb")
            return QPoint(numberAt(at + 8), numberAt(at + 12));
    return std::nullopt;
}

} // namespace tw
