/// The collision shapes of the picked tiles. Those of the first are edited with the object tools, on a map of
/// that one tile.
#include "core/editing/edits/CollisionShapes.h"
#include "core/editing/edits/LayerEdits.h"
#include "core/editing/tools/Clipboard.h"
#include "core/editing/tools/PlaceObjectTool.h"
#include "core/editing/tools/PointsTool.h"
#include "widgets/controls/DockContents.h"
#include "widgets/controls/EditTarget.h"
#include "widgets/controls/Icons.h"
#include "widgets/controls/Labels.h"
#include "widgets/features/tiles/TilesetEditor.h"
#include "widgets/shell/MapClipboard.h"

#include <QActionGroup>
#include <QBoxLayout>
#include <QComboBox>

namespace tw {
namespace {

TileArt artOf(const TilesetEditor& editor, int id)
{
    return TileArt::of({editor.tileset(), id}, editor.shell().pictures());
}

void drawShape(QPainter& painter, const MapObject& shape)
{
    painter.save();
    painter.translate(shape.position);
    painter.rotate(shape.rotation);
    switch (shape.shape) {
    case Shape::Ellipse: painter.drawEllipse(QRectF(QPointF(), shape.size)); break;
    case Shape::Polygon: painter.drawPolygon(shape.points); break;
    case Shape::Polyline: painter.drawPolyline(shape.points); break;
    case Shape::Point: painter.drawEllipse(QPointF(), 1, 1); break;
    default: painter.drawRect(QRectF(QPointF(), shape.size));
    }
    painter.restore();
}

class CollisionPage : public QWidget {
public:
    explicit CollisionPage(TilesetEditor& editor) : m_editor(editor)
    {
        setEditCommands(*this, {.hasSelection = [this] { return m_canvas != nullptr; },
                                .copy = [this] { return copyShapes(m_editor, selectedShapes()); },
                                .remove = [this](const QString& name) { removeSelected(name); },
                                .paste = [this] { pasteShapes(m_editor); }});
        m_hint->setAlignment(Qt::AlignCenter);
        m_hint->setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Expanding);
        fillWith(*this, {makeTools(), m_hint, makeControls()});
        connect(&editor, &TilesetEditor::changed, this, &CollisionPage::refresh, Qt::QueuedConnection);
        editor.sheet().addDecoration(
            [this](QPainter& painter, int id, const QRect& box) { decorate(painter, id, box); });
    }

    /// The canvas uses the brush.
    ~CollisionPage() override { delete m_canvas; }

protected:
    void showEvent(QShowEvent* /*event*/) override
    {
        refresh();
        m_editor.sheet().viewport()->update();
    }
    void hideEvent(QHideEvent* /*event*/) override { m_editor.sheet().viewport()->update(); }

private:
    QToolBar* makeTools()
    {
        using Kind = PlaceObjectTool::Kind;
        QToolBar* bar = dockButtons({});
        auto* tools = new QActionGroup(this);
        for (const auto& [name, text, tool] :
             std::initializer_list<std::tuple<QString, QString, std::shared_ptr<Tool>>>{
                 {"cursor", Tr::tr("Select Objects"), std::make_shared<ObjectSelectTool>()},
                 {"bezier2", Tr::tr("Edit Points"), std::make_shared<PointsTool>()},
                 {"bounding-box", Tr::tr("Place Rectangle"),
                  std::make_shared<PlaceObjectTool>(Kind::Rectangle)},
                 {"circle", Tr::tr("Place Ellipse"), std::make_shared<PlaceObjectTool>(Kind::Ellipse)},
                 {"pentagon", Tr::tr("Place Polygon"), std::make_shared<PlaceObjectTool>(Kind::Polygon)},
                 {"geo-alt", Tr::tr("Place Point"), std::make_shared<PlaceObjectTool>(Kind::Point)}})
            tools
                ->addAction(bar->addAction(icon(name), text, this, [this, tool = tool] { take(tool.get()); }))
                ->setCheckable(true);
        tools->actions().at(2)->trigger();
        bar->addSeparator();
        bar->addAction(icon("trash"), Tr::tr("Remove Shapes"), this,
                       [this] { removeSelected(Tr::tr("Remove Shapes")); });
        return bar;
    }

    QWidget* makeControls()
    {
        auto* snapping = new QComboBox;
        snapping->setAccessibleName(Tr::tr("Snapping"));
        snapping->addItems({Tr::tr("Snap to pixels"), Tr::tr("Snap to halves"), Tr::tr("Snap to quarters"),
                            Tr::tr("Snap to eighths")});
        connect(snapping, &QComboBox::currentIndexChanged, this, [this](int index) {
            m_brush.setOptions({.snapsToGrid = index > 0, .gridDivisions = 1 << index});
            if (m_canvas)
                m_canvas->update();
        });
        auto* column = new QVBoxLayout(m_controls);
        column->addWidget(snapping);
        const auto addButton = [&](const QString& text,
                                   const std::function<QList<MapObject>(int id)>& shapesFor) {
            auto* button = new QPushButton(text);
            column->addWidget(button);
            connect(button, &QPushButton::clicked, this, [this, text, shapesFor] {
                m_editor.changeTiles(text, [&](int id, Tile& tile) { replaceShapes(tile, shapesFor(id)); });
            });
        };
        addButton(Tr::tr("Give These Shapes to All Picked Tiles"), [this](int) { return shownShapes(); });
        addButton(Tr::tr("Fit a Box Around Each Picked Tile"), [this](int id) {
            const TileArt art = artOf(m_editor, id);
            return boxAroundPixels(art.image.copy(art.part));
        });
        addButton(Tr::tr("Clear the Picked Tiles' Shapes"), [](int) { return QList<MapObject>(); });
        return m_controls;
    }

    static void replaceShapes(Tile& tile, const QList<MapObject>& shapes)
    {
        if (shapes == shapesOf(tile))
            return;
        setShapes(tile, {});
        addShapes(tile, shapes);
    }

    QList<MapObject> shownShapes() const { return m_canvas->editor().map().layers.back().objects.toList(); }

    /// All of them while none is selected.
    QList<MapObject> selectedShapes() const
    {
        QList<MapObject> shapes = shownShapes();
        const QList<ObjectId> ids = m_canvas->editor().selectedObjects();
        shapes.removeIf([&](const MapObject& shape) { return !ids.isEmpty() && !ids.contains(shape.id); });
        return shapes;
    }

    void take(Tool* tool)
    {
        m_tool = tool;
        if (m_canvas)
            m_canvas->setTool(tool);
    }

    void removeSelected(const QString& name)
    {
        if (m_canvas)
            deleteSelection(m_canvas->editor(), name);
    }

    void refresh()
    {
        const bool hasTile = isVisible() && m_editor.tileset() && !m_editor.picked().empty();
        const Shown shown =
            hasTile ? Shown{m_editor.mapEditor(), m_editor.index(), m_editor.picked().front().second}
                    : Shown();
        const bool isSameTile = std::exchange(m_shown, shown) == shown;
        if (m_canvas && isSameTile && shownShapes() == shapesOf(m_editor.tile()))
            return;
        Inspection& inspection = m_editor.shell().inspection();
        if (m_canvas && inspection.editor() == &m_canvas->editor())
            inspection.lend(nullptr);
        const bool hadFocus = m_canvas && m_canvas->hasFocus();
        delete std::exchange(m_canvas, nullptr);
        m_hint->setVisible(!hasTile);
        m_controls->setEnabled(hasTile);
        if (hasTile)
            makeCanvas(shown.tileId);
        if (m_canvas && hadFocus)
            m_canvas->setFocus();
    }

    void makeCanvas(int tileId)
    {
        Shell& shell = m_editor.shell();
        const Map map = collisionMapOf(m_editor.mapEditor()->map(), m_editor.index(), tileId,
                                       artOf(m_editor, tileId).part.size());
        m_canvas = new MapCanvas(std::make_unique<MapEditor>(shell.formats(), LoadedMap{map, {}, {}, {}},
                                                             m_brush, shell.pictures()),
                                 shell.pictures());
        m_canvas->setAccessibleName(Tr::tr("Collision shapes"));
        m_canvas->setMinimumSize(120, 120);
        m_canvas->addOverlay(
            [this, size = map.tileSize](QPainter& painter, const QRectF&) { drawSteps(painter, size); });
        MapEditor& own = m_canvas->editor();
        own.document().offerProject(m_editor.mapEditor()->document().projectPath());
        own.standInFor({}, {}, Tr::tr("Collision shape"));
        own.selectLayers(map.layers.back().id);
        m_canvas->setTool(m_tool);
        static_cast<QBoxLayout*>(layout())->insertWidget(1, m_canvas, 1);
        connect(&own.document(), &MapDocument::stateChanged, this, [this] {
            m_editor.changeFirstTile(Tr::tr("Change Collision Shapes"),
                                     [this](Tile& tile) { setShapes(tile, shownShapes()); });
        });
        connect(&own, &MapEditor::selectionChanged, this, [&own, &shell] {
            shell.inspection().lend(own.selectedObjects().isEmpty() ? nullptr : &own);
        });
    }

    void drawSteps(QPainter& painter, QSizeF tile) const
    {
        const int divisions = m_brush.options().gridDivisions;
        painter.setPen(QPen(QColor(128, 128, 128, 160), 0, Qt::DotLine));
        for (int i = 1; i < divisions; ++i) {
            const QSizeF at = tile * i / divisions;
            painter.drawLine(QLineF(at.width(), 0, at.width(), tile.height()));
            painter.drawLine(QLineF(0, at.height(), tile.width(), at.height()));
        }
    }

    void decorate(QPainter& painter, int id, const QRect& box) const
    {
        const Tile* tile =
            isVisible() && m_editor.tileset() ? m_editor.tileset()->tileset->tile(id) : nullptr;
        const QSize size = tile && tile->collision ? artOf(m_editor, id).part.size() : QSize();
        if (size.isEmpty())
            return;
        QRect target(QPoint(), size.scaled(box.size(), Qt::KeepAspectRatio));
        target.moveCenter(box.center());
        painter.setClipRect(box);
        painter.translate(target.topLeft());
        painter.scale((target.width() - 1.0) / size.width(), (target.height() - 1.0) / size.height());
        painter.setPen(QPen(QColor(0xFF3DCB), 0));
        painter.setBrush(QColor(0xFF, 0x3D, 0xCB, 70));
        for (const MapObject& shape : tile->collision->objects)
            drawShape(painter, shape);
    }

    struct Shown {
        const MapEditor* editor = nullptr;
        int tileset = 0;
        int tileId = 0;

        bool operator==(const Shown&) const = default;
    };

    TilesetEditor& m_editor;
    /// Its own, for the snapping.
    Brush m_brush;
    QLabel* m_hint = hintLabel(Tr::tr("Pick a tile on the left, and draw its shapes here."));
    QWidget* m_controls = new QWidget;
    MapCanvas* m_canvas = nullptr;
    Shown m_shown;
    Tool* m_tool = nullptr;
};

} // namespace

bool copyShapes(TilesetEditor& editor, const QList<MapObject>& shapes)
{
    if (shapes.isEmpty())
        return editor.shell().check(Problem{{}, Tr::tr("This tile has no collision shapes to copy.")});
    Map clip;
    clip.size = {1, 1};
    clip.layer(addLayer(clip, LayerKind::Objects, {}))->objects = shapes;
    editor.shell().notify(Tr::tr("Copied %n collision shapes.", nullptr, shapes.size()));
    return copyToClipboard(editor.shell(), clip, ClipKind::Selection);
}

void pasteShapes(TilesetEditor& editor)
{
    const Result<Map> clip = clipOnClipboard(editor.shell(), ClipKind::Selection);
    if (!editor.shell().check(clip))
        return;
    if (!editor.tileset() || editor.picked().empty()) {
        editor.shell().notify(Tr::tr("Pick tiles on the left."), true);
        return;
    }
    const QList<MapObject> shapes =
        shapesFrom(*clip, artOf(editor, editor.picked().front().second).part.size());
    if (shapes.isEmpty())
        editor.shell().notify(Tr::tr("The clipboard holds no shapes."), true);
    else
        editor.changeTiles(Tr::tr("Paste"), [&](int, Tile& tile) { addShapes(tile, shapes); });
}

QWidget* makeCollisionPage(TilesetEditor& editor)
{
    return new CollisionPage(editor);
}

} // namespace tw
