/// The dock that shows the whole map, and moves the view to where it is clicked.
#include "widgets/features/Features.h"
#include "widgets/shell/Shell.h"

#include <QMouseEvent>
#include <QPainter>
#include <QTimer>

#include <cmath>

namespace tw {
namespace {

class Minimap : public QWidget {
public:
    explicit Minimap(Shell& shell) : m_shell(shell), m_cache(shell.pictures())
    {
        setMinimumSize(120, 80);
        setAccessibleName(Tr::tr("Minimap"));
        setCursor(Qt::PointingHandCursor);
        connect(&shell, &Shell::editorChanged, this, &Minimap::startOver);
        connect(&shell, &Shell::mapChanged, this, [this](const ChangeSet& changes) {
            m_cache.setMap(m_shell.editor()->map(), changes);
            updateSoon();
        });
        // An infinite map's extent is followed only between strokes.
        connect(&shell, &Shell::documentStateChanged, this, [this] {
            m_area.reset();
            updateSoon();
        });
        connect(shell.store().get(), &DocumentStore::pixelsChanged, this, [this] {
            m_cache.forgetPictures();
            updateSoon();
        });
        m_soon.setSingleShot(true);
        connect(&m_soon, &QTimer::timeout, this, qOverload<>(&QWidget::update));
        connect(&shell, &Shell::mapAdded, this, [this](MapCanvas* canvas) {
            connect(canvas, &MapView::viewChanged, this, qOverload<>(&QWidget::update));
            connect(&canvas->editor().document(), &MapDocument::linkedFilesChanged, this,
                    &Minimap::startOver);
        });
    }

protected:
    void paintEvent(QPaintEvent* /*event*/) override
    {
        if (!m_shell.canvas())
            return;
        if (std::exchange(m_isInFirstFrame, false)) {
            updateSoon();
            return;
        }
        const double ratio = devicePixelRatioF();
        const Viewport view = viewport();
        m_cache.setLook({.surround = palette().color(QPalette::Base),
                         .ground = palette().color(QPalette::AlternateBase),
                         .showsShapes = false,
                         .pixelRatio = ratio});
        m_cache.setViewport(view);
        QPainter painter(this);
        painter.scale(1 / ratio, 1 / ratio);
        if (!m_cache.paint(painter, {QPoint(), view.size}, QDeadlineTimer(8)).isEmpty())
            updateSoon();
        painter.setPen(QPen(palette().color(QPalette::Link), 2 * ratio));
        painter.drawRect(view.toDevice().mapRect(m_shell.canvas()->visibleArea()) &
                         QRectF(QPointF(), view.size).adjusted(ratio, ratio, -ratio, -ratio));
    }

    void mousePressEvent(QMouseEvent* event) override { mouseMoveEvent(event); }
    void mouseMoveEvent(QMouseEvent* event) override
    {
        if (m_shell.canvas())
            m_shell.canvas()->centreOn(viewport().toPicture(event->position() * devicePixelRatioF()));
    }

private:
    /// After the canvas, whose frame it would otherwise hold up.
    void updateSoon()
    {
        if (!m_soon.isActive())
            m_soon.start(100);
    }

    void startOver()
    {
        m_cache.renderer().setMap(m_shell.editor() ? m_shell.editor()->map() : Map());
        m_cache.forgetPictures();
        m_area.reset();
        update();
    }

    Viewport viewport()
    {
        if (!m_area) {
            const Map& map = m_cache.renderer().map();
            m_area = m_cache.renderer().projection().bounds(
                map.usedArea().united(CellRect::of(map.size)).united({0, 0, 1, 1}));
        }
        const QSize pixels = size() * devicePixelRatioF();
        const double scale =
            0.94 * std::min(pixels.width() / m_area->width(), pixels.height() / m_area->height());
        const QPointF scroll = m_area->center() * scale - QPointF(pixels.width(), pixels.height()) / 2;
        return {scale, {std::round(scroll.x()), std::round(scroll.y())}, pixels};
    }

    Shell& m_shell;
    ViewCache m_cache;
    std::optional<QRectF> m_area;
    QTimer m_soon;
    bool m_isInFirstFrame = true;
};

} // namespace

void installMinimap(Shell& shell)
{
    shell.paintWorkspace().addDock(makeDock("minimap", Tr::tr("Minimap"), new Minimap(shell)),
                                   Qt::LeftDockWidgetArea, 2);
}

} // namespace tw
