#include "core/art/Gif.h"

#include "core/base/Text.h"
#include "core/vfs/Paths.h"

#include <QHash>

#include <gif_lib.h>

#include <ranges>
#include <span>

namespace tw {
namespace {

constexpr int clearIndex = 255;

struct Indexed {
    std::array<GifColorType, 256> colors{};
    std::vector<GifByteType> indexes;
};

/// Median cut, over colours of five bits a channel: the box that is longest is halved, until there are
/// enough.
void cutIntoBoxes(std::span<const QRgb> pixels, Indexed& result)
{
    const auto binOf = [](QRgb pixel) {
        return (qRed(pixel) >> 3) << 10 | (qGreen(pixel) >> 3) << 5 | qBlue(pixel) >> 3;
    };
    const auto channelOf = [](int channel) { return [channel](int bin) { return bin >> 5 * channel & 31; }; };
    // Red, green and blue summed up, and the count.
    std::vector<std::array<qint64, 4>> sums(1 << 15);
    std::vector<int> bins;
    for (const QRgb pixel : pixels) {
        std::array<qint64, 4>& sum = sums[binOf(pixel)];
        sum = {sum[0] + qRed(pixel), sum[1] + qGreen(pixel), sum[2] + qBlue(pixel), sum[3] + 1};
        if (sum[3] == 1)
            bins.push_back(binOf(pixel));
    }
    struct Box {
        std::span<int> bins;
        std::pair<int, int> lengthAndChannel = {};
    };
    const auto boxOf = [&](std::span<int> part) {
        Box box{part};
        for (int channel = 0; channel < 3; ++channel) {
            const auto [low, high] = std::ranges::minmax(part | std::views::transform(channelOf(channel)));
            box.lengthAndChannel = std::max(box.lengthAndChannel, {high - low, channel});
        }
        return box;
    };
    std::vector<Box> boxes{boxOf(bins)};
    while (boxes.size() < std::min<std::size_t>(clearIndex, bins.size())) {
        Box& longest = *std::ranges::max_element(boxes, {}, &Box::lengthAndChannel);
        const std::span<int> part = longest.bins;
        std::ranges::stable_sort(part, {}, channelOf(longest.lengthAndChannel.second));
        longest = boxOf(part.first(part.size() / 2));
        boxes.push_back(boxOf(part.subspan(part.size() / 2)));
    }
    std::vector<GifByteType> boxOfBin(sums.size());
    for (std::size_t i = 0; i < boxes.size(); ++i) {
        std::array<qint64, 4> all{};
        for (const int bin : boxes[i].bins) {
            boxOfBin[bin] = static_cast<GifByteType>(i);
            std::ranges::transform(all, sums[bin], all.begin(), std::plus());
        }
        const auto mean = [&](int channel) { return static_cast<GifByteType>(all[channel] / all[3]); };
        result.colors[i] = {mean(0), mean(1), mean(2)};
    }
    std::ranges::transform(pixels, result.indexes.begin(),
                           [&](QRgb pixel) { return boxOfBin[binOf(pixel)]; });
}

/// Exact for up to 255 colours, and by median cut beyond.
Indexed indexed(const QImage& frame)
{
    const QImage image = frame.convertToFormat(QImage::Format_ARGB32);
    const std::span pixels(reinterpret_cast<const QRgb*>(image.constBits()),
                           static_cast<std::size_t>(image.sizeInBytes() / 4));
    Indexed result{.indexes = std::vector<GifByteType>(pixels.size())};
    QHash<QRgb, GifByteType> known;
    for (std::size_t i = 0; i < pixels.size() && known.size() <= clearIndex; ++i) {
        auto found = known.constFind(pixels[i]);
        if (found == known.constEnd()) {
            result.colors[known.size()] = {static_cast<GifByteType>(qRed(pixels[i])),
                                           static_cast<GifByteType>(qGreen(pixels[i])),
                                           static_cast<GifByteType>(qBlue(pixels[i]))};
            found = known.insert(pixels[i], static_cast<GifByteType>(known.size()));
        }
        result.indexes[i] = *found;
    }
    if (known.size() > clearIndex)
        cutIntoBoxes(pixels, result);
    for (std::size_t i = 0; i < pixels.size(); ++i)
        if (qAlpha(pixels[i]) < 128)
            result.indexes[i] = clearIndex;
    return result;
}

bool putHeader(GifFileType* gif, QSize size)
{
    constexpr std::array<GifByteType, 3> loopForever{1, 0, 0};
    EGifSetGifVersion(gif, true);
    return EGifPutScreenDesc(gif, size.width(), size.height(), 8, 0, nullptr) == GIF_OK &&
           EGifPutExtensionLeader(gif, APPLICATION_EXT_FUNC_CODE) == GIF_OK &&
           EGifPutExtensionBlock(gif, 11, "NETSCAPE2.0") == GIF_OK &&
           EGifPutExtensionBlock(gif, loopForever.size(), loopForever.data()) == GIF_OK &&
           EGifPutExtensionTrailer(gif) == GIF_OK;
}

bool putFrame(GifFileType* gif, const QImage& frame, int hundredths)
{
    Indexed picture = indexed(frame);
    const ColorMapObject colors{256, 8, false, picture.colors.data()};
    const GraphicsControlBlock control{DISPOSE_BACKGROUND, false, hundredths, clearIndex};
    std::array<GifByteType, 4> bytes{};
    EGifGCBToExtension(&control, bytes.data());
    return EGifPutExtension(gif, GRAPHICS_EXT_FUNC_CODE, bytes.size(), bytes.data()) == GIF_OK &&
           EGifPutImageDesc(gif, 0, 0, frame.width(), frame.height(), false, &colors) == GIF_OK &&
           EGifPutLine(gif, picture.indexes.data(), static_cast<int>(picture.indexes.size())) == GIF_OK;
}

Status writeGifTo(QIODevice& device, const QString& path, int frameCount, int milliseconds,
                  const std::function<Result<QImage>(int)>& frameAt)
{
    const OutputFunc write = [](GifFileType* to, const GifByteType* bytes, int count) {
        return static_cast<int>(
            static_cast<QIODevice*>(to->UserData)->write(reinterpret_cast<const char*>(bytes), count));
    };
    const auto close = [](GifFileType* open) { EGifCloseFile(open, nullptr); };
    std::unique_ptr<GifFileType, decltype(close)> gif(EGifOpen(&device, write, nullptr), close);
    for (int i = 0; i < frameCount; ++i) {
        const Result<QImage> frame = frameAt(i);
        if (!frame)
            return Problem{path, frame.problem().cause};
        if (std::max(frame->width(), frame->height()) > 0xFFFF)
            return Problem{path, Tr::tr("a GIF has at most 65535 pixels along a side")};
        // Viewers slow down a frame that is shorter than two hundredths of a second.
        if (!gif || (i == 0 && !putHeader(gif.get(), frame->size())) ||
            !putFrame(gif.get(), *frame, std::max(2, (milliseconds + 5) / 10)))
            return Problem{path, Tr::tr("there is not enough memory for this job")};
    }
    return Done{};
}

} // namespace

Status writeGifInto(FileBatch& files, const QString& path, int frameCount, int milliseconds,
                    const std::function<Result<QImage>(int)>& frameAt)
{
    if (extensionOf(path) != "gif")
        return Problem{path, compose(Tr::tr("the extension chooses the format, and must be one of: %1"),
                                     QStringLiteral("gif"))};
    return files.add(
        path, [&](QIODevice& device) { return writeGifTo(device, path, frameCount, milliseconds, frameAt); });
}

} // namespace tw
