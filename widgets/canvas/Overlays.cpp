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

void Overlays::paint(QPainter& painter, const QRectF& exposed, double unit, const QColor& accent,
                     bool showsReferences)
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
    if (showsReferences)
        paintReferences(painter, unit);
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

/// An arrow from each object to those that its properties name.
void Overlays::paintReferences(QPainter& painter, double unit) const
{
    // Finding them would be felt, and so many arrows tell nothing.
    constexpr qsizetype mostObjects = 2000;
    const MapRenderer& geometry = m_editor.geometry();
    QHash<ObjectId, std::pair<const MapObject*, const Layer*>> objects;
    forEachLayer(geometry.map().layers, [&](const Layer& layer) {
        if (objects.size() + layer.objects.size() <= mostObjects && geometry.map().effectOn(layer.id).visible)
            for (const MapObject& object : layer.objects)
                objects[object.id] = {&object, &layer};
    });
    const auto centreOf = [&](ObjectId id) {
        return geometry.place(*objects[id].first).bounds().center() +
               geometry.shiftOf(objects[id].second->id);
    };
    for (const auto& entry : std::as_const(objects)) {
        Properties properties = entry.first->properties;
        forEachProperty(properties, [&](const Property& property) {
            if (property.type() != Property::Type::Object || !objects.contains(property.value.toInt()) ||
                property.value.toInt() == entry.first->id)
                return;
            const QLineF way(centreOf(property.value.toInt()), centreOf(entry.first->id));
            const auto barb = [&](double turn) {
                return QLineF::fromPolar(12 * unit, way.angle() + turn).translated(way.p1());
            };
            for (const QPen& pen :
                 {QPen(QColor(0, 0, 0, 130), 4 * unit),
                  QPen(editorColorOf(geometry.map().types, *entry.first, *entry.second), 2 * unit)}) {
                painter.setPen(pen);
                painter.drawLines({way, barb(25), barb(-25)});
            }
        });
    }
}

void Overlays::paintOutline(QPainter& painter, const Layer& layer, const MapObject& object, double unit,
                            const QColor& color) const
{
    const MapRenderer& geometry = m_editor.geometry();
    const QPainterPath outline = geometry.place(object).outline(unit).translated(geometry.shiftOf(layer.id));
    painter.strokePath(outline,
                       QPen(withAlpha(color, 170), 6 * unit, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    painter.strokePath(outline, QPen(Qt::white, 1.5 * unit, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
}

void Overlays::paintObjects(QPainter& painter, const QRectF& exposed, double unit, const QColor& accent) const
{
    MapRenderer& geometry = m_editor.geometry();
    const QSet<ObjectId> selected(m_editor.selectedObjects().begin(), m_editor.selectedObjects().end());
    forEachLayer(geometry.map().layers, [&](const Layer& layer) {
        if (layer.objects.isEmpty() || !geometry.map().effectOn(layer.id).visible)
            return;
        for (const MapObject* object :
             geometry.objectsIn(layer, grown(exposed.translated(-geometry.shiftOf(layer.id)),
                                             PlacedObject::overhang * unit)))
            if (selected.contains(object->id) || object->id == m_preview.object)
                paintOutline(painter, layer, *object, unit,
                             selected.contains(object->id) ? accent : QColor(Qt::gray));
    });
}

void Overlays::paintNames(QPainter& painter, const QRectF& view, double unit, bool showsAll) const
{
    // More names than this would only hide the map.
    constexpr qsizetype mostNamed = 400;
    MapRenderer& geometry = m_editor.geometry();
    const QSet<ObjectId> selected(m_editor.selectedObjects().begin(), m_editor.selectedObjects().end());
    // The one under the pointer gets its place first, and then the selected ones.
    std::array<QList<std::pair<const MapObject*, const Layer*>>, 3> ranks;
    forEachLayer(geometry.map().layers, [&](const Layer& layer) {
        const bool isNamed = showsAll && layer.objects.size() <= mostNamed && unit <= 2;
        if (layer.objects.isEmpty() || !geometry.map().effectOn(layer.id).visible ||
            (!isNamed && selected.isEmpty() && m_preview.object == 0))
            return;
        const bool isCurrent = m_editor.selectedLayers().contains(layer.id);
        // A class that all have tells none apart.
        const bool needsName = isNamed && !commonClassOf(layer).isEmpty();
        for (const MapObject* object : geometry.objectsIn(
                 layer, grown(view.translated(-geometry.shiftOf(layer.id)), PlacedObject::overhang * unit))) {
            const int rank = object->id == m_preview.object ? 0 : selected.contains(object->id) ? 1 : 2;
            if (rank < 2 || (isNamed && (!needsName || !object->name.isEmpty()) &&
                             (isCurrent || object->shape == Shape::Point)))
                ranks[rank].append({object, &layer});
        }
    });
    QList<QRectF> tags;
    for (const auto& [object, layer] : (ranks[0] + ranks[1] + ranks[2]).mid(0, mostNamed)) {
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
