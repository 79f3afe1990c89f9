/// A tile's collision shapes, edited with the object tools on a map of that one tile.
#include "core/editing/edits/LayerEdits.h"
#include "core/editing/edits/TilesetEdits.h"
#include "core/editing/tools/Clipboard.h"
#include "core/editing/tools/PlaceObjectTool.h"
#include "core/editing/tools/PointsTool.h"
#include "widgets/controls/DockContents.h"
#include "widgets/controls/EditTarget.h"
#include "widgets/controls/Icons.h"
#include "widgets/controls/Labels.h"
#include "widgets/features/tiles/TilesetEditor.h"

#include <QActionGroup>
#include <QBoxLayout>
#include <QKeyEvent>

namespace tw {
namespace {

class CollisionPage : public QWidget {
public:
    explicit CollisionPage(TilesetEditor& editor) : m_editor(editor)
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
                 {"pentagon", Tr::tr("Place Polygon"), std::make_shared<PlaceObjectTool>(Kind::Polygon)}})
            tools
                ->addAction(bar->addAction(icon(name), text, this, [this, tool = tool] { take(tool.get()); }))
                ->setCheckable(true);
        bar->addSeparator();
        bar->addAction(icon("trash"), Tr::tr("Remove Shapes"), this, [this] { removeShapes(); });
        setEditCommands(*this, {.remove = [this](const QString&) { removeShapes(); }});
        m_hint->setAlignment(Qt::AlignCenter);
        fillWith(*this, {m_hint, bar});
        tools->actions().at(2)->trigger();
        connect(&editor, &TilesetEditor::changed, this, &CollisionPage::refresh, Qt::QueuedConnection);
    }

protected:
    void showEvent(QShowEvent* /*event*/) override { refresh(); }

private:
    QList<MapObject> storedShapes() const { return m_editor.tile().collision.value_or(Layer()).objects; }
    const QList<MapObject>& shownShapes() const { return m_canvas->editor().map().layers.back().objects; }

    void take(Tool* tool)
    {
        m_tool = tool;
        if (m_canvas)
            m_canvas->setTool(tool);
    }

    void removeShapes()
    {
        if (m_canvas)
            deleteSelection(m_canvas->editor(), {});
    }

    void refresh()
    {
        const TilesetRef* tileset = m_editor.tileset();
        const bool hasTile = isVisible() && tileset && !m_editor.picked().empty();
        const Gid gid = hasTile ? tileset->firstGid + m_editor.picked().front().second : noTile;
        if (m_canvas && std::exchange(m_gid, gid) == gid && shownShapes() == storedShapes())
            return;
        delete std::exchange(m_canvas, nullptr);
        m_gid = gid;
        m_hint->setVisible(!hasTile);
        if (!hasTile)
            return;
        Shell& shell = m_editor.shell();
        Map map;
        map.size = {1, 1};
        map.tileSize =
            TileArt::of(findTile({*tileset}, gid), shell.pictures()).part.size().expandedTo({1, 1});
        map.tilesets = {*tileset};
        map.tilesets[0].path.clear();
        map.templates = shell.editor()->map().templates;
        changeTileset(map, 0, [](Tileset& own) { own.tileOffset = {}; });
        map.layer(addLayer(map, LayerKind::Tiles, {}))->tiles.set({}, gid);
        const LayerId shapes = addLayer(map, LayerKind::Objects, placeAbove(map, 0));
        map.layer(shapes)->objects = storedShapes();
        map.layer(shapes)->objectColor = QColor(0xFF3DCB);
        for (const MapObject& shape : storedShapes())
            map.nextObjectId = std::max(map.nextObjectId, shape.id + 1);
        m_canvas = new MapCanvas(std::make_unique<MapEditor>(shell.formats(), LoadedMap{map, {}, {}, {}},
                                                             shell.brush(), shell.pictures()),
                                 shell.pictures());
        m_canvas->setAccessibleName(Tr::tr("Collision shapes"));
        m_canvas->setMinimumSize(120, 120);
        m_canvas->editor().selectLayers(shapes);
        m_canvas->setTool(m_tool);
        static_cast<QBoxLayout*>(layout())->insertWidget(0, m_canvas, 1);
        connect(&m_canvas->editor().document(), &MapDocument::stateChanged, this, &CollisionPage::store);
    }

    void store()
    {
        m_editor.changeTiles(Tr::tr("Change Collision Shapes"), false, [this](Tile& tile) {
            if (!tile.collision) {
                tile.collision.emplace().kind = LayerKind::Objects;
                tile.collision->drawsTopDown = false;
            }
            tile.collision->objects = shownShapes();
            if (shownShapes().isEmpty())
                tile.collision.reset();
        });
    }

    TilesetEditor& m_editor;
    QLabel* m_hint = hintLabel(Tr::tr("Pick a tile on the left, and draw its shapes here."));
    MapCanvas* m_canvas = nullptr;
    Gid m_gid = noTile;
    Tool* m_tool = nullptr;
};

} // namespace

QWidget* makeCollisionPage(TilesetEditor& editor)
{
    return new CollisionPage(editor);
}

} // namespace tw
