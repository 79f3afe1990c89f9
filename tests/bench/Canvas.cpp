/// Frames of the real canvas beside drawing tile by tile, and the cost of a stroke of the brush or the pen on
/// maps of several sizes.
#include "core/editing/documents/DocumentStore.h"
#include "core/editing/pixels/TilePenTool.h"
#include "core/editing/tools/PaintTools.h"
#include "tests/bench/Bench.h"
#include "widgets/canvas/MapCanvas.h"

#include <QApplication>
#include <QMouseEvent>
#include <QPainter>

#include <numeric>

namespace tw::bench {
namespace {

constexpr QSize viewSize(1920, 1080);
constexpr int frameCount = 240;

/// A canvas with the stamp in hand.
class Easel {
public:
    explicit Easel(const Map& map)
        : m_canvas(std::make_unique<MapEditor>(m_formats, LoadedMap{map, {}, {}, {}}, m_brush, m_pictures),
                   m_pictures)
    {
        m_brush.setStamp(Stamp::ofTiles(map.tilesets.first(), {{Cell(), 5}}));
        m_canvas.setTool(&m_tool);
        m_canvas.editor().selectLayers(map.layers.back().id);
        m_canvas.resize(viewSize);
        m_canvas.show();
        QApplication::processEvents();
    }

    MapCanvas& canvas() { return m_canvas; }
    void send(QEvent::Type type, QPointF place)
    {
        QMouseEvent event(type, place, place, type == QEvent::MouseMove ? Qt::NoButton : Qt::LeftButton,
                          Qt::LeftButton, {});
        QApplication::sendEvent(&m_canvas, &event);
    }

private:
    Formats m_formats = Formats::installed();
    Brush m_brush;
    PictureCache m_pictures{m_formats.locations()};
    StampTool m_tool;
    MapCanvas m_canvas;
};

std::vector<double> framesTileByTile(const Map& map)
{
    const QImage sheet = QImage(map.tilesets.first().tileset->picture.path)
                             .convertToFormat(QImage::Format_ARGB32_Premultiplied);
    QImage view(viewSize, QImage::Format_ARGB32_Premultiplied);
    std::vector<double> times;
    times.reserve(frameCount);
    std::vector<Gid> row(viewSize.width() / 16 + 1);
    for (int frame = 0; frame < frameCount; ++frame) {
        times.push_back(millisecondsOf([&] {
            const QPoint scroll = QPoint(12, 7) * frame;
            QPainter painter(&view);
            for (const Layer& layer : map.layers) {
                for (int y = 0; y <= viewSize.height() / 16 + 1; ++y) {
                    layer.tiles.readRow({scroll.x() / 16, scroll.y() / 16 + y}, row);
                    for (int x = 0; x < std::ssize(row); ++x) {
                        const int id = static_cast<int>(row[x]) - 1;
                        painter.drawImage(x * 16 - scroll.x() % 16, y * 16 - scroll.y() % 16, sheet,
                                          id % 16 * 16, id / 16 * 16, 16, 16);
                    }
                }
            }
        }));
    }
    return times;
}

/// Each frame pans by 12 and 7 pixels, extends a stroke, and paints the whole widget.
std::vector<double> framesOfCanvas(Easel& easel, bool reverses)
{
    MapCanvas& canvas = easel.canvas();
    std::vector<double> times;
    times.reserve(frameCount);
    easel.send(QEvent::MouseButtonPress, {900, 500});
    for (int frame = 0; frame < frameCount; ++frame) {
        times.push_back(millisecondsOf([&] {
            const double direction = reverses && frame / 20 % 2 == 1 ? -1 : 1;
            canvas.centreOn(canvas.visibleArea().center() + QPointF(12, 7) * direction / canvas.zoom());
            easel.send(QEvent::MouseMove, QPointF(900 + frame % 60 * 3, 500 + frame));
            canvas.repaint();
        }));
    }
    easel.send(QEvent::MouseButtonRelease, {900, 500});
    return times;
}

double mean(const std::vector<double>& values)
{
    return std::accumulate(values.begin(), values.end(), 0.0) / static_cast<double>(values.size());
}

} // namespace

void canvas(const QString& folder)
{
    const Map map = randomMap(4096, folder);
    const std::vector<double> peer = framesTileByTile(map);
    printHeader({"4096 x 4096, four layers", "Mean frame ms", "Slowest ms", "Frame rate",
                 "First frame after zooming ms"});
    printRow({"Tile by tile, 100%", figure(mean(peer)), figure(std::ranges::max(peer)), "1x", ""});
    Easel easel(map);
    for (const double zoom : {1.0, 0.25, 0.0}) {
        if (zoom > 0)
            easel.canvas().setZoom(zoom);
        else
            easel.canvas().fitMap();
        const double first = millisecondsOf([&] { easel.canvas().repaint(); });
        const std::vector<double> times = framesOfCanvas(easel, zoom == 0);
        printRow({zoom > 0 ? compose("Canvas, %1%", zoom * 100) : "Canvas, whole map", figure(mean(times)),
                  figure(std::ranges::max(times)), figure(mean(peer) / mean(times)) + "x", figure(first)});
    }
}

void strokes(const QString& folder)
{
    printHeader({"Map", "Stroke of 100 cells ms", "Its undo ms"});
    for (const int side : {256, 1024, 4096}) {
        Easel easel(randomMap(side, folder));
        easel.canvas().setZoom(1);
        std::vector<double> strokeTimes;
        std::vector<double> undoTimes;
        for (int round = 0; round < 51; ++round) {
            strokeTimes.push_back(millisecondsOf([&] {
                easel.send(QEvent::MouseButtonPress, {100, 300});
                for (int step = 1; step < 100; ++step)
                    easel.send(QEvent::MouseMove, QPointF(100 + step * 16, 300));
                easel.send(QEvent::MouseButtonRelease, {100 + 99 * 16, 300});
            }));
            undoTimes.push_back(millisecondsOf([&] { easel.canvas().editor().document().undo(); }));
        }
        printRow({compose("%1 x %1", side), figure(median(strokeTimes)), figure(median(undoTimes))});
    }
}

void pen(const QString& folder)
{
    printHeader({"Cells", "Zoom", "A move of the pen, ms", "Redrawing the view, ms"});
    for (const double zoom : {2.0, 8.0}) {
        for (const int side : {128, 4096}) {
            const Map map = randomMap(side, folder);
            const QString path = map.tilesets.first().tileset->picture.path;
            Easel easel(map);
            MapCanvas& canvas = easel.canvas();
            DocumentStore& store = canvas.editor().document().store();
            Drawing drawing;
            drawing.reset(QImage(path).convertToFormat(QImage::Format_ARGB32));
            QObject::connect(&drawing, &Drawing::changed, &store, [&](const QRect& area) {
                canvas.editor().geometry().pictures().setDraft(path, drawing.image(), area);
                emit store.pixelsChanged(path, area);
            });
            Pen white;
            TilePenTool tool(white, [&](const TileInstance&, bool) { return &drawing; });
            canvas.setTool(&tool);
            canvas.setZoom(zoom);
            canvas.centreOn({1024, 1024});
            const auto timed = [](const std::function<void(int)>& step) {
                std::vector<double> times(frameCount);
                for (int i = 0; i < frameCount; ++i)
                    times[i] = millisecondsOf([&] {
                        step(i);
                        QApplication::processEvents();
                    });
                return figure(median(times));
            };
            const QString whole = timed([&](int) { emit store.pixelsChanged(path, {}); });
            easel.send(QEvent::MouseButtonPress, {20, 500});
            const QString move = timed([&](int i) {
                easel.send(QEvent::MouseMove, {20 + (i + 1) * zoom * 0.95, 500});
            });
            printRow({compose("%1 x %1", side), figure(zoom), move, whole});
            canvas.setTool(nullptr);
        }
    }
}

} // namespace tw::bench
