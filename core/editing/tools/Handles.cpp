#include "core/editing/tools/Handles.h"

#include "core/editing/documents/Edit.h"
#include "core/editing/edits/ObjectEdits.h"
#include "core/editing/tools/Snapping.h"

#include <QSet>

namespace tw {
namespace {

/// In pixels of the screen.
constexpr double turnerDistance = 26;
constexpr std::array<QPointF, 8> handleShares{
    {{0, 0}, {1, 0}, {1, 1}, {0, 1}, {0.5, 0}, {1, 0.5}, {0.5, 1}, {0, 0.5}}};

/// A box, and the way from its own space to the picture.
struct SelectionFrame {
    explicit SelectionFrame(MapEditor& editor) : box(editor.boundsOfSelectedObjects())
    {
        const std::vector<Held> held =
            editor.selectedObjects().size() == 1 ? heldObjects(editor) : std::vector<Held>();
        if (held.size() != 1)
            return;
        const PlacedObject placed = editor.geometry().place(held.front().object);
        box = placed.isShape() && placed.object().shape == Shape::Point ? QRectF() : placed.ownBox();
        toPicture = toPictureOf(editor, held.front());
    }

    QPointF at(QPointF share) const
    {
        return box.topLeft() + QPointF(share.x() * box.width(), share.y() * box.height());
    }

    QList<QPointF> handles(double unit) const
    {
        if (box.isNull())
            return {};
        // They stand a little off the box, so that a small object can still be dragged.
        QList<QPointF> points;
        for (const QPointF share : handleShares) {
            const QLineF outwards(toPicture.map(at(share)),
                                  toPicture.map(at(share) + share - QPointF(0.5, 0.5)));
            points.append(outwards.pointAt(5 * unit / outwards.length()));
        }
        const QLineF upwards(toPicture.map(at({0.5, 0})), toPicture.map(at({0.5, 0}) - QPointF(0, 1)));
        return points << upwards.pointAt(turnerDistance * unit / upwards.length());
    }

    QRectF box;
    QTransform toPicture;
};

class HandleDrag : public Gesture {
public:
    HandleDrag(MapEditor& editor, const Pointer& pointer, std::vector<Held> held, qsizetype handle)
        : m_editor(editor),
          m_edit(editor.document(), handle < 8 ? Tr::tr("Resize Objects") : Tr::tr("Rotate Objects")),
          m_held(std::move(held)), m_frame(editor), m_handle(handle), m_press(pointer.position)
    {
    }

    void move(const Pointer& pointer) override { m_handle < 8 ? resize(pointer) : turn(pointer); }

    State release(const Pointer& /*pointer*/) override
    {
        m_edit.commit();
        return State::Over;
    }

private:
    /// `motion` works in the picture, and moves each object's position.
    void transform(const QTransform& motion, const std::function<void(MapObject&)>& change)
    {
        const Projection projection(m_editor.map());
        QList<ObjectId> ids;
        for (const Held& each : m_held)
            ids.append(each.object.id);
        m_edit.replace([&](Map& map) {
            auto held = m_held.begin();
            changeObjects(map, ids, [&](MapObject& object) {
                object.position = tidy(projection.toObject(
                    motion.map(projection.objectTransform().map(object.position) + held->shift) -
                    held->shift));
                change(object);
                ++held;
            });
        });
    }

    void resize(Pointer pointer)
    {
        const QPointF share = handleShares[m_handle];
        const QPointF fixed = m_frame.at(QPointF(1, 1) - share);
        const QPointF was = m_frame.at(share) - fixed;
        const QTransform toOwn = m_frame.toPicture.inverted();
        QPointF now = was + wholePixels(toOwn.map(pointer.position) - toOwn.map(m_press));
        if (snaps(m_editor, pointer)) {
            const QPointF shift = m_held.front().shift;
            const Projection projection(m_editor.map());
            now = toOwn.map(
                      projection.objectTransform().map(snapped(m_editor, pointer.position - shift, false)) +
                      shift) -
                  fixed;
        }
        const auto ratio = [](double to, double from) {
            return from == 0 ? 1 : std::max(to / from, 1 / std::abs(from));
        };
        QPointF scale(ratio(now.x(), was.x()), ratio(now.y(), was.y()));
        if (pointer.holds(Qt::ShiftModifier))
            scale = QPointF(1, 1) * (was.x() == 0   ? scale.y()
                                     : was.y() == 0 ? scale.x()
                                                    : std::max(scale.x(), scale.y()));
        const QTransform stretch = QTransform::fromTranslate(fixed.x(), fixed.y())
                                       .scale(scale.x(), scale.y())
                                       .translate(-fixed.x(), -fixed.y());
        transform(toOwn * stretch * m_frame.toPicture, [&](MapObject& object) {
            const QSizeF size = m_editor.selectedObjects().size() == 1 && object.points.isEmpty()
                                    ? m_frame.box.size()
                                    : object.size;
            object.size = {tidy(size.width() * scale.x()), tidy(size.height() * scale.y())};
            for (QPointF& point : object.points)
                point = tidy({point.x() * scale.x(), point.y() * scale.y()});
        });
    }

    void turn(const Pointer& pointer)
    {
        const QPointF centre = m_frame.toPicture.map(m_frame.box.center());
        const double step = pointer.holds(Qt::ShiftModifier) ? 15 : 1;
        const double first = m_editor.map().effective(m_held.front().object).rotation;
        const double degrees =
            std::round((first + QLineF(centre, pointer.position).angleTo(QLineF(centre, m_press))) / step) *
                step -
            first;
        transform(QTransform::fromTranslate(centre.x(), centre.y())
                      .rotate(degrees)
                      .translate(-centre.x(), -centre.y()),
                  [degrees](MapObject& object) {
                      if (object.shape != Shape::Point)
                          object.rotation = tidy(std::remainder(object.rotation + degrees, 360));
                  });
    }

    MapEditor& m_editor;
    Edit m_edit;
    std::vector<Held> m_held;
    SelectionFrame m_frame;
    qsizetype m_handle;
    QPointF m_press;
};

} // namespace

std::vector<Held> heldObjects(MapEditor& editor)
{
    std::vector<Held> held;
    forEachLayer(editor.map().layers, [&](const Layer& layer) {
        if (layer.objects.isEmpty() || !editor.map().effectOn(layer.id).isEditable())
            return;
        const QPointF shift = editor.geometry().shiftOf(layer.id);
        for (const qsizetype place : layer.objects.placesOf(editor.selectedObjectSet()))
            held.push_back({layer.objects[place], shift,
                            editor.geometry().place(layer.objects[place]).bounds().translated(shift)});
    });
    return held;
}

QTransform toPictureOf(MapEditor& editor, const Held& held)
{
    return editor.geometry().place(held.object).ownToPicture() *
           QTransform::fromTranslate(held.shift.x(), held.shift.y());
}

qsizetype handleUnder(const QList<QPointF>& handles, const Pointer& pointer)
{
    // In pixels of the screen.
    constexpr double grabRadius = 7;
    const auto distanceTo = [&](QPointF handle) { return QLineF(handle, pointer.position).length(); };
    const auto nearest = std::ranges::min_element(handles, {}, distanceTo);
    return nearest != handles.end() && distanceTo(*nearest) <= grabRadius * pointer.unit
               ? nearest - handles.begin()
               : -1;
}

QList<QPointF> handlesOf(MapEditor& editor, double unit)
{
    return SelectionFrame(editor).handles(unit);
}

std::unique_ptr<Gesture> grabHandle(MapEditor& editor, const Pointer& pointer)
{
    const qsizetype handle =
        pointer.button == Qt::LeftButton ? handleUnder(handlesOf(editor, pointer.unit), pointer) : -1;
    return handle < 0 ? nullptr : std::make_unique<HandleDrag>(editor, pointer, heldObjects(editor), handle);
}

void alignObjects(MapEditor& editor, Qt::Alignment alignment)
{
    const std::vector<Held> held = heldObjects(editor);
    QRectF whole;
    QList<ObjectId> ids;
    for (const Held& each : held) {
        whole |= each.bounds;
        ids.append(each.object.id);
    }
    const auto anchorOf = [alignment](const QRectF& box) {
        return QPointF(alignment == Qt::AlignLeft      ? box.left()
                       : alignment == Qt::AlignRight   ? box.right()
                       : alignment == Qt::AlignHCenter ? box.center().x()
                                                       : 0,
                       alignment == Qt::AlignTop       ? box.top()
                       : alignment == Qt::AlignBottom  ? box.bottom()
                       : alignment == Qt::AlignVCenter ? box.center().y()
                                                       : 0);
    };
    const Projection projection(editor.map());
    editor.document().change(Tr::tr("Align Objects"), [&](Map& map) {
        changeObjects(map, ids, [&, each = held.begin()](MapObject& object) mutable {
            const QPointF by =
                projection.toObject(anchorOf(whole)) - projection.toObject(anchorOf((each++)->bounds));
            object.position += QPointF(std::round(by.x() * 4), std::round(by.y() * 4)) / 4;
        });
    });
}

} // namespace tw
