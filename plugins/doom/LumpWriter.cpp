#include "core/base/Text.h"
#include "core/vfs/Binary.h"
#include "plugins/doom/Lumps.h"

#include <numeric>

namespace tw {
namespace {

class NearestColors {
public:
    explicit NearestColors(const QByteArray& palette) : m_palette(palette) {}

    char indexOf(QRgb color)
    {
        if (const auto known = m_known.constFind(color); known != m_known.constEnd())
            return *known;
        std::array<int, 256> distances{};
        const std::array channels{qRed(color), qGreen(color), qBlue(color)};
        for (int i = 0; i < 768; ++i) {
            const int gap = static_cast<uchar>(m_palette[i]) - channels[i % 3];
            distances[i / 3] += gap * gap;
        }
        return m_known[color] = static_cast<char>(std::ranges::min_element(distances) - distances.begin());
    }

private:
    const QByteArray& m_palette;
    QHash<QRgb, char> m_known;
};

QByteArray flatBytes(const QImage& image, QSize size, NearestColors& colors)
{
    if (image.size() != size)
        throw Malformed{compose(Tr::tr("needs %1 x %2 pixels, not %3 x %4"), size.width(), size.height(),
                                image.width(), image.height())};
    QByteArray bytes;
    for (int i = 0; i < size.width() * size.height(); ++i)
        bytes += colors.indexOf(image.pixel(i % size.width(), i / size.width()));
    return bytes;
}

QByteArray patchBytes(const QImage& image, QPoint origin, NearestColors& colors)
{
    // The original game reads no more.
    constexpr QSize largest(4096, 254);
    constexpr int longestPost = 128;
    if (image.size().boundedTo(largest) != image.size())
        throw Malformed{
            compose(Tr::tr("%1 x %2 is not the size of a Doom picture"), image.width(), image.height())};
    QByteArray header =
        u16Bytes(image.width()) + u16Bytes(image.height()) + u16Bytes(origin.x()) + u16Bytes(origin.y());
    QByteArray columns;
    for (int x = 0; x < image.width(); ++x) {
        header += u32Bytes(8 + qint64{image.width()} * 4 + columns.size());
        for (int y = 0; y < image.height();) {
            const auto top = static_cast<char>(y);
            QByteArray post;
            for (; y < image.height() && post.size() < longestPost && qAlpha(image.pixel(x, y)) >= 128; ++y)
                post += colors.indexOf(image.pixel(x, y));
            if (post.isEmpty())
                ++y;
            else
                columns.append(top)
                    .append(static_cast<char>(post.size()))
                    .append(post.front())
                    .append(post)
                    .append(post.back());
        }
        columns += '\xFF';
    }
    return header + columns;
}

QByteArray soundLumpBytes(const Replacement& sound)
{
    constexpr int padding = 16;
    if (sound.rate < 4000 || sound.rate > 0xFFFF || sound.samples.empty())
        throw Malformed{Tr::tr("needs a sound of 4,000 to 65,535 Hz")};
    QByteArray levels;
    for (auto frame = sound.samples.begin(); frame != sound.samples.end(); frame += sound.channels)
        levels += static_cast<char>(
            (std::accumulate(frame, frame + sound.channels, 0) / sound.channels >> 8) + 128);
    levels = QByteArray(padding, levels.front()) + levels + QByteArray(padding, levels.back());
    return u16Bytes(3) + u16Bytes(sound.rate) + u32Bytes(levels.size()) + levels;
}

} // namespace

std::optional<QByteArray> encodeLump(const AssetFile& old, const Replacement& replacement)
{
    const std::optional<Asset> asset =
        old.type.startsWith("doom-") &&
                !QStringList{"doom-palette", "doom-level", "doom-textures"}.contains(old.type)
            ? decodeLump(old)
            : std::nullopt;
    if (!asset)
        return std::nullopt;
    if (asset->image.isNull())
        return soundLumpBytes(replacement);
    const QByteArray palette = paletteFor(old);
    NearestColors colors(palette);
    return asset->origin ? patchBytes(replacement.image, replacement.origin.value_or(*asset->origin), colors)
                         : flatBytes(replacement.image, asset->image.size(), colors);
}

} // namespace tw
