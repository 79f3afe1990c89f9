#include "plugins/xnb/Writing.h"

#include "core/base/Text.h"
#include "plugins/xnb/MapFiles.h"
#include "plugins/xnb/ObjectReader.h"

namespace tw::xnb {
namespace {

/// In the format Color, with one level.
QByteArray textureBytes(QImage image, const Texture& old, int xnbVersion)
{
    constexpr int longestSide = 4096;
    if (const QSize most = old.image.size().expandedTo({longestSide, longestSide});
        image.size().boundedTo(most) != image.size())
        throw Malformed{compose(Tr::tr("%1 x %2 pixels is past the limit of %3"), image.width(),
                                image.height(), compose("%1 x %2", most.width(), most.height()))};
    const bool isOfXna4 = xnbVersion == 5;
    image.convertTo(!isOfXna4                ? QImage::Format_ARGB32
                    : old.hasStraightAlpha() ? QImage::Format_RGBA8888
                                             : QImage::Format_RGBA8888_Premultiplied);
    return u32Bytes(isOfXna4 ? 0 : 1) + u32Bytes(image.width()) + u32Bytes(image.height()) + u32Bytes(1) +
           u32Bytes(image.sizeInBytes()) +
           QByteArray(reinterpret_cast<const char*>(image.constBits()), image.sizeInBytes());
}

QByteArray soundEffectBytes(const Replacement& sound)
{
    if (sound.channels > 2)
        throw Malformed{Tr::tr("needs a sound of one or two channels")};
    if (sound.rate < 8000 || sound.rate > 48000)
        throw Malformed{Tr::tr("needs a sound of 8,000 to 48,000 Hz")};
    QByteArray data(std::ssize(sound.samples) * 2, Qt::Uninitialized);
    qToLittleEndian<qint16>(sound.samples.data(), std::ssize(sound.samples), data.data());
    const qint64 frames = std::ssize(sound.samples) / sound.channels;
    return u32Bytes(18) + pcmFormat(sound.channels, sound.rate, 16) + u16Bytes(0) + u32Bytes(data.size()) +
           data + u32Bytes(0) + u32Bytes(frames) + u32Bytes(frames * 1000 / sound.rate);
}

} // namespace

QByteArray withObject(const QByteArray& old, const QByteArray& object)
{
    constexpr char isHiDef = 1;
    const Container container = unpack(old);
    const QByteArray body = container.body.left(ObjectReader(container).bytes().position()) + object;
    return old.left(5) + static_cast<char>(old[5] & isHiDef) + u32Bytes(10 + body.size()) + body;
}

std::optional<QByteArray> encode(const QByteArray& old, const Replacement& replacement)
{
    const Container container = unpack(old);
    ObjectReader reader(container);
    if (reader.primaryType() == "Texture2D")
        return withObject(old, textureBytes(replacement.image,
                                            readTexture(reader.bytes(), container.version, false),
                                            container.version));
    if (reader.primaryType() == "SoundEffect")
        return withObject(old, soundEffectBytes(replacement));
    if (reader.primaryType() != mapReader)
        return std::nullopt;
    readMap(replacement.file, {});
    return withObject(old, u32Bytes(replacement.file.size()) + replacement.file);
}

} // namespace tw::xnb
