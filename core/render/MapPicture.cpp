#include "core/render/MapPicture.h"

#include "core/base/Limits.h"
#include "core/base/Parallel.h"
#include "core/formats/Pictures.h"
#include "core/formats/PngWriter.h"
#include "core/render/MapRenderer.h"
#include "core/vfs/LargeFiles.h"
#include "core/vfs/Paths.h"

#include <QPainter>

#include <cmath>

namespace tw {
namespace {

struct DrawingStopped {};

/// Draws parts of one picture on any thread. Each part gets a renderer that no other is using.
class PictureDrawer {
public:
    PictureDrawer(const Map& map, PictureCache& pictures, const PictureOptions& options)
        : m_map(map), m_pictures(pictures), m_options(options)
    {
        std::unique_ptr<Worker> first = takeWorker();
        m_frame = options.crop ? first->renderer.frame() : first->renderer.wholeBounds();
        m_pictures.adopt(first->pictures.decoded());
        m_idle.push_back(std::move(first));
    }

    ~PictureDrawer()
    {
        for (const std::unique_ptr<Worker>& worker : m_idle)
            m_pictures.adopt(worker->pictures.decoded());
    }
    Q_DISABLE_COPY_MOVE(PictureDrawer)

    Result<QSize> size() const
    {
        if (width() * height() > limits::picturePixels)
            return tooLarge();
        return QSize(static_cast<int>(width()), static_cast<int>(height()));
    }

    Problem tooLarge() const
    {
        return {{},
                compose(Tr::tr("a picture of %1 x %2 pixels is past the limit of %3; choose a smaller scale"),
                        width(), height(), limits::picturePixels)};
    }

    /// Null without the memory.
    QImage blank(int rows) const
    {
        QImage image(static_cast<int>(width()), rows,
                     m_options.crop ? QImage::Format_ARGB32 : QImage::Format_ARGB32_Premultiplied);
        askForLargePages(
            {reinterpret_cast<char*>(image.bits()), static_cast<std::size_t>(image.sizeInBytes())});
        return image;
    }

    /// Draws the picture's rows from `top` to `bottom` into an image that begins at its row `imageTop`.
    void drawRows(const QImage& image, int imageTop, int top, int bottom)
    {
        const auto partOf = [&](const QRect& area) {
            return QImage(const_cast<uchar*>(image.constScanLine(area.y())) + qsizetype{area.x()} * 4,
                          area.width(), area.height(), image.bytesPerLine(), image.format());
        };
        const QRect wanted(0, top - imageTop, image.width(), bottom - top);
        partOf(wanted).fill(m_options.crop || !m_map.background.isValid() ? QColor(Qt::transparent)
                                                                          : m_map.background);
        std::unique_ptr<Worker> worker = takeWorker();
        // In pieces, since QPainter cannot reach beyond 32,767 pixels.
        for (int y = wanted.top() - wanted.top() % pieceSide; y <= wanted.bottom(); y += pieceSide) {
            for (int x = 0; x < image.width(); x += pieceSide) {
                QImage part = partOf(QRect(x, y, pieceSide, pieceSide) & image.rect());
                const QRect clip = wanted.translated(-x, -y) & part.rect();
                QPainter painter(&part);
                painter.setClipRect(clip);
                painter.translate(-x, -y - imageTop);
                painter.scale(m_options.scale, m_options.scale);
                painter.translate(-m_frame.topLeft());
                worker->renderer.draw(painter, painter.transform().inverted().mapRect(QRectF(clip)));
            }
        }
        const std::scoped_lock lock(m_mutex);
        m_idle.push_back(std::move(worker));
    }

private:
    static constexpr int pieceSide = 4096;
    struct Worker {
        Worker(PictureCache shared, const RenderOptions& options)
            : pictures(std::move(shared)), renderer(pictures, options)
        {
        }
        PictureCache pictures;
        MapRenderer renderer;
    };

    double width() const { return std::max(1.0, std::floor(m_frame.width() * m_options.scale)); }
    double height() const { return std::max(1.0, std::floor(m_frame.height() * m_options.scale)); }

    std::unique_ptr<Worker> takeWorker()
    {
        const std::scoped_lock lock(m_mutex);
        if (m_idle.empty()) {
            using Style = RenderOptions::Style;
            m_idle.push_back(std::make_unique<Worker>(
                m_pictures,
                RenderOptions{m_options.crop ? Style::Rasterizer : Style::Editor, m_options.showsShapes, 0}));
            m_idle.back()->renderer.setMap(m_map);
        }
        std::unique_ptr<Worker> worker = std::move(m_idle.back());
        m_idle.pop_back();
        return worker;
    }

    const Map& m_map;
    PictureCache& m_pictures;
    PictureOptions m_options;
    QRectF m_frame;
    std::mutex m_mutex;
    std::vector<std::unique_ptr<Worker>> m_idle;
};

} // namespace

Result<QImage> renderPicture(const Map& map, PictureCache& pictures, const PictureOptions& options,
                             const Cancel& cancel)
{
    PictureDrawer drawer(map, pictures, options);
    const Result<QSize> size = drawer.size();
    QImage image = size ? drawer.blank(size->height()) : QImage();
    if (image.isNull())
        return drawer.tooLarge();
    const int rows = std::max(32, (1 << 21) / image.width());

    forEachInParallel((image.height() + rows - 1) / rows, [&](std::size_t i) {
        const int top = static_cast<int>(i) * rows;
        if (!cancel.stop_requested())
            drawer.drawRows(image, 0, top, std::min(top + rows, image.height()));
    });
    return cancel.stop_requested() ? Result<QImage>(cancelled({})) : image;
}

Status writeMapPicture(const Map& map, PictureCache& pictures, const PictureOptions& options,
                       const QString& path, const Cancel& cancel)
{
    if (extensionOf(path) != "png") {
        const Result<QImage> image = renderPicture(map, pictures, options, cancel);
        return image ? writePicture(*image, path) : image.problem();
    }
    PictureDrawer drawer(map, pictures, options);
    const Result<QSize> size = drawer.size();
    if (!size)
        return size.problem();
    // How Qt rounds an outline depends on where in the image it lies, so tmxrasterizer's are drawn where it
    // has them.
    bool hasOutlines = false;
    forEachLayer(map.layers, [&](const Layer& layer) {
        hasOutlines = hasOutlines || (options.crop && !layer.objects.isEmpty());
    });
    const QImage whole = hasOutlines ? drawer.blank(size->height()) : QImage();
    return writeFile(path, [&](QIODevice& device) -> Status {
        try {
            writePng(device, *size, true, [&](int top, int count) {
                if (cancel.stop_requested())
                    throw DrawingStopped();
                QImage image = hasOutlines ? whole : drawer.blank(count);
                if (image.isNull())
                    throw std::bad_alloc();
                drawer.drawRows(image, hasOutlines ? 0 : top, top, top + count);
                if (hasOutlines)
                    image = image.copy(0, top, image.width(), count);
                return image;
            });
        } catch (const DrawingStopped&) {
            return cancelled(path);
        }
        return Done{};
    });
}

MapThumbnail drawThumbnail(const Map& map, PictureCache& pictures, int side, const Cancel& cancel)
{
    MapRenderer renderer(pictures, {.showsShapes = false});
    renderer.setMap(map);
    const QRectF bounds = renderer.wholeBounds();
    const double scale = std::min(1.0, side / std::max({1.0, bounds.width(), bounds.height()}));
    const Result<QImage> image = renderPicture(map, pictures, {.scale = scale, .showsShapes = false}, cancel);
    return {image ? *image : QImage(), renderer.frame().size().toSize(), bounds, map.tileSize,
            image ? QString() : image.problem().cause};
}

} // namespace tw
