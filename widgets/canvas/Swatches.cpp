#include "widgets/canvas/Swatches.h"

#include "widgets/controls/Thumbnails.h"

#include <QPainter>

namespace tw {
namespace {

QList<QRgb> starterColors()
{
    QList<QRgb> colors{qRgb(0, 0, 0), qRgb(90, 90, 100), qRgb(170, 170, 180), qRgb(255, 255, 255)};
    for (const int hue : {355, 25, 50, 120, 180, 215, 280})
        colors << QColor::fromHsv(hue, 200, 130).rgb() << QColor::fromHsv(hue, 175, 235).rgb();
    return colors;
}

} // namespace

Swatches::Swatches(PixelCanvas& canvas, Pen& pen) : m_canvas(canvas), m_pen(pen)
{
    setAccessibleName(Tr::tr("Colours of the picture"));
    setFlow(LeftToRight);
    setWrapping(true);
    setResizeMode(Adjust);
    setViewMode(IconMode);
    setMovement(Static);
    setIconSize({18, 18});
    setGridSize({24, 24});
    setFrameShape(NoFrame);
    setStyleSheet("QListWidget::item { padding: 1px; }");
    setFixedHeight(3 * 24 + 4);
    m_pause.setSingleShot(true);
    m_pause.setInterval(50);
    connect(&m_pause, &QTimer::timeout, this, &Swatches::refill);
    connect(&canvas, &PixelCanvas::frameChanged, this, [this] {
        disconnect(m_toDrawing);
        if (m_canvas.drawing())
            m_toDrawing =
                connect(m_canvas.drawing(), &Drawing::changed, &m_pause, qOverload<>(&QTimer::start));
        m_pause.start();
    });
    connect(&pen, &Pen::changed, this, &Swatches::markColor);
    for (const auto signal : {&QListWidget::clicked, &QListWidget::activated})
        connect(this, signal, this, [this](const QModelIndex& index) { m_pen.take(m_colors[index.row()]); });
}

void Swatches::refill()
{
    QList<QRgb> colors;
    if (const Drawing* drawing = m_canvas.drawing()) {
        // Those of the frame come first.
        colors = swatchesOf(drawing->image(), m_canvas.frame(), 48);
        for (const QRgb color : swatchesOf(drawing->image(), drawing->image().rect(), 96))
            if (!colors.contains(color))
                colors.append(color);
        // Something to begin a new picture with.
        if (colors.size() < 8)
            for (const QRgb color : starterColors())
                if (!colors.contains(color))
                    colors.append(color);
    }
    if (std::exchange(m_colors, colors) == colors)
        return;
    clear();
    for (const QRgb color : std::as_const(colors)) {
        QPixmap swatch(iconSize() * 2);
        swatch.fill();
        QPainter painter(&swatch);
        painter.fillRect(swatch.rect(), checkerboard(palette()));
        painter.fillRect(swatch.rect(), QColor::fromRgba(color));
        painter.end();
        QIcon picture(swatch);
        picture.addPixmap(swatch, QIcon::Selected);
        auto* item = new QListWidgetItem(picture, {}, this);
        item->setToolTip(
            QColor::fromRgba(color).name(qAlpha(color) < 255 ? QColor::HexArgb : QColor::HexRgb));
        item->setData(Qt::AccessibleTextRole, item->toolTip());
    }
    markColor();
}

void Swatches::markColor()
{
    setCurrentRow(static_cast<int>(m_colors.indexOf(m_pen.options().color)));
}

} // namespace tw
