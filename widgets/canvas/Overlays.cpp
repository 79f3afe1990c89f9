#include "widgets/canvas/Overlays.h"

#include "core/editing/edits/ObjectEdits.h"
#include "core/render/GridLines.h"

#include <QFontMetrics>
#include <QPainter>
#include <QSet>

namespace tw {
namespace {

constexpr int widestName = 160;

QColor withAlpha(QColor color, int alpha)
{
    color.setAlpha(alpha);
    return color;
}

QRectF grown(const QRectF& rect, double by)
{
    return rect.adjusted(-by, -by, by, by);
}

void paintOutline(QPainter& painter, const QPainterPath& outline, double unit, const QColor& color)
{
    painter.setRenderHint(QPainter::Antialiasing);
    painter.strokePath(outline,
                       QPen(withAlpha(color, 170), 6 * unit, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    painter.strokePath(outline, QPen(Qt::white, 1.5 * unit, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
}

/// A tag that stands on `foot`, at the same size at every zoom. It rises a row to clear those `placed`, and
/// is left out where that does not help.
void paintName(QPainter& painter, const QString& name, QPointF foot, double unit, const QColor& color,
               QList<QRectF>& placed)
{
    const QFontMetrics metrics = painter.fontMetrics();
    const QString text = metrics.elidedText(name.simplified(), Qt::ElideRight, widestName);
    const QSizeF size(metrics.horizontalAdvance(text) + 12, metrics.height() + 2);
    QRectF tag(foot / unit + QPointF(-size.width() / 2, -size.height() - 5), size);
    const auto isTaken = [&] {
        return std::ranges::any_of(placed, [&](const QRectF& other) { return other.intersects(tag); });
    };
    if (isTaken())
        tag.translate(0, -size.height() - 1);
    if (isTaken())
        return;
    placed.append(tag);
    painter.save();
    painter.scale(unit, unit);
    painter.setPen(Qt::NoPen);
    painter.setBrush(QColor(16, 18, 24, 200));
    painter.drawRoundedRect(tag, 4, 4);
    painter.setPen(color.lightness() < 140 ? QColor(Qt::white) : color);
    painter.drawText(tag, Qt::AlignCenter, text);
    painter.restore();
}

} // namespace

void Overlays::setPreview(Preview preview)
{
    m_preview = std::move(preview);
    if (m_preview.ghost)
        m_ghost.setMap(*m_preview.ghost);
}

QPointF Overlays::currentShift() const
{
    const Layer* layer = m_editor.currentLayer();
    return layer ? m_editor.geometry().shiftOf(layer->id) : QPointF();
}

QRectF Overlays::previewBounds(double unit)
{
    QRectF onLayer;
    if (!m_preview.cells.isEmpty())
        onLayer = m_editor.geometry().projection().bounds(m_preview.cells.bounds());
    if (m_preview.ghost) {
        QRectF ghost;
        for (const Layer& layer : m_ghost.map().layers) {
            if (!layer.tiles.isEmpty())
                ghost |= m_ghost.reachOf(CellRect::of(m_ghost.map().size));
            for (const MapObject& object : layer.objects)
                ghost |= grown(m_ghost.place(object).bounds(), PlacedObject::overhang * unit);
        }
        onLayer |= ghost.translated(m_preview.ghostShift);
    }
    QRectF bounds = onLayer.translated(currentShift()) | m_preview.band;
    for (const QPointF handle : std::as_const(m_preview.handles))
        bounds |= grown({handle, handle}, 4 * unit);
    return bounds.isNull() ? bounds : grown(bounds, 3 * unit);
}

void Overlays::paint(QPainter& painter, const QRectF& exposed, double unit, const QColor& accent)
{
    const Projection& projection = m_editor.geometry().projection();
    const QPointF shift = currentShift();
    const QRectF onLayer = exposed.translated(-shift);
    painter.save();
    painter.translate(shift);
    drawRegion(painter, projection, m_editor.selectedCells(), onLayer, withAlpha(accent, 70), Qt::white);
    if (m_preview.ghost) {
        painter.save();
        painter.translate(m_preview.ghostShift);
        painter.setOpacity(0.8);
        m_ghost.options().pixelRatio = painter.device()->devicePixelRatioF();
        m_ghost.draw(painter, onLayer.translated(-m_preview.ghostShift));
        painter.restore();
    }
    const QColor mark = m_preview.erases ? QColor(0xFF, 0x5C, 0x5C) : accent.lighter(130);
    drawRegion(painter, projection, m_preview.cells, onLayer,
               withAlpha(mark, m_preview.ghost || m_preview.draft ? 25 : 80), mark);
    painter.restore();

    painter.setRenderHint(QPainter::Antialiasing);
    paintObjects(painter, exposed, unit, accent);

    painter.setPen(QPen(accent.darker(140), 1.5 * unit));
    painter.setBrush(Qt::white);
    for (const QPointF handle : std::as_const(m_preview.handles))
        painter.drawEllipse(handle, 4 * unit, 4 * unit);
    if (!m_preview.band.isNull()) {
        painter.setPen(QPen(accent, unit));
        painter.setBrush(withAlpha(accent, 40));
        painter.drawRect(m_preview.band);
    }
}

void Overlays::paintReferences(QPainter& painter, const QRectF& view, double unit)
{
    constexpr std::size_t mostArrows = 500;
    const MapRenderer& geometry = m_editor.geometry();
    const Map& map = geometry.map();
    const QSet<ObjectId>& selected = m_editor.selectedObjectSet();
    std::vector<ReferenceArrows::Arrow> arrows = m_arrows.in(grown(view, 12 * unit), geometry);
    if (arrows.size() > mostArrows)
        std::erase_if(arrows, [&](const auto& arrow) {
            return !selected.contains(arrow.from) && !selected.contains(arrow.to);
        });
    if (arrows.size() > mostArrows)
        return;
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    for (const ReferenceArrows::Arrow& arrow : arrows) {
        const QLineF back(arrow.line.p2(), arrow.line.p1());
        const auto barb = [&](double turn) {
            return QLineF::fromPolar(12 * unit, back.angle() + turn).translated(back.p1());
        };
        const QColor color =
            editorColorOf(map.types, *map.object(arrow.from), *map.layerOfObject(arrow.from));
        for (const QPen& pen : {QPen(QColor(0, 0, 0, 130), 4 * unit), QPen(color, 2 * unit)}) {
            painter.setPen(pen);
            painter.drawLines({back, barb(25), barb(-25)});
        }
    }
    painter.restore();
}

void Overlays::paintObjects(QPainter& painter, const QRectF& exposed, double unit, const QColor& accent) const
{
    MapRenderer& geometry = m_editor.geometry();
    const QSet<ObjectId>& selected = m_editor.selectedObjectSet();
    const auto paintEach = [&](const QSet<ObjectId>& objects, const QColor& color) {
        geometry.map().forEachObject(objects, [&](const Layer& layer, const MapObject& object) {
            if (geometry.map().effectOn(layer.id).visible)
                paintOutline(painter,
                             geometry.place(object).outline(unit).translated(geometry.shiftOf(layer.id)),
                             unit, color);
        });
    };
    if (m_preview.object != 0 && !selected.contains(m_preview.object))
        paintEach({m_preview.object}, Qt::gray);
    constexpr qsizetype few = 16;
    if (selected.size() <= few)
        return paintEach(selected, accent);

    // The outlines of many are sprites, which need an image to be copied into.
    const double ratio = painter.device()->devicePixelRatioF();
    const QTransform toDevice = painter.transform() * QTransform::fromScale(ratio, ratio);
    const QRect area = toDevice.mapRect(exposed).toAlignedRect();
    QImage marks(area.size(), QImage::Format_ARGB32_Premultiplied);
    marks.fill(0U);
    geometry.options().pixelRatio = ratio;
    forEachLayer(geometry.map().layers, [&](const Layer& layer) {
        if (layer.objects.isEmpty() || !geometry.map().effectOn(layer.id).visible)
            return;
        const QPointF shift = geometry.shiftOf(layer.id);
        std::vector<const ObjectIndex::Entry*> entries =
            geometry.objectsIn(layer, exposed.translated(-shift), unit, false);
        std::erase_if(entries,
                      [&](const ObjectIndex::Entry* entry) { return !selected.contains(entry->id); });
        QPainter own(&marks);
        own.setTransform(QTransform::fromTranslate(shift.x(), shift.y()) * toDevice *
                         QTransform::fromTranslate(-area.x(), -area.y()));
        geometry.drawOver(own, layer, entries, accent, [&](QPainter& into, const PlacedObject& placed) {
            paintOutline(into, placed.outline(unit), unit, accent);
        });
    });
    painter.save();
    painter.setTransform(QTransform::fromScale(1 / ratio, 1 / ratio));
    painter.drawImage(area.topLeft(), marks);
    painter.restore();
}

void Overlays::paintNames(QPainter& painter, const QRectF& view, double unit, bool showsAll) const
{
    // More names than this would only hide the map.
    constexpr qsizetype mostNamed = 400;
    MapRenderer& geometry = m_editor.geometry();
    const QSet<ObjectId> selected =
        m_editor.selectedObjects().size() <= mostNamed ? m_editor.selectedObjectSet() : QSet<ObjectId>();
    // The one under the pointer gets its place first, and then the selected ones.
    QList<std::pair<const MapObject*, const Layer*>> named;
    const auto add = [&](const Layer& layer, const MapObject& object) {
        if (geometry.map().effectOn(layer.id).visible && !named.contains(std::pair(&object, &layer)))
            named.append({&object, &layer});
    };
    geometry.map().forEachObject({m_preview.object}, add);
    geometry.map().forEachObject(selected, add);
    forEachLayer(geometry.map().layers, [&](const Layer& layer) {
        if (!showsAll || layer.objects.isEmpty() || layer.objects.size() > mostNamed || unit > 2 ||
            named.size() >= mostNamed)
            return;
        const bool isCurrent = m_editor.selectedLayers().contains(layer.id);
        // A class that all have tells none apart.
        const bool needsName = !commonClassOf(layer).isEmpty();
        for (const ObjectIndex::Entry* entry :
             geometry.objectsIn(layer, view.translated(-geometry.shiftOf(layer.id)), unit))
            if ((!needsName || !entry->object->name.isEmpty()) &&
                (isCurrent || entry->object->shape == Shape::Point))
                add(layer, *entry->object);
    });
    QList<QRectF> tags;
    for (const auto& [object, layer] : named.mid(0, mostNamed)) {
        const PlacedObject placed = geometry.place(*object);
        const QString name =
            placed.object().name.isEmpty() ? placed.object().className : placed.object().name;
        if (name.isEmpty() || !placed.object().visible)
            continue;
        const QRectF box = placed.outline(unit).boundingRect().translated(geometry.shiftOf(layer->id));
        paintName(painter, name, {box.center().x(), box.top()}, unit,
                  editorColorOf(geometry.map().types, placed.object(), *layer), tags);
    }
}

} // namespace tw
