#include "widgets/features/tools/Toolbox.h"

#include "core/editing/tools/CellShapes.h"
#include "core/editing/tools/ObjectTools.h"
#include "core/editing/tools/PaintTools.h"
#include "core/editing/tools/PlaceObjectTool.h"
#include "core/editing/tools/PointsTool.h"
#include "core/editing/tools/SelectTools.h"

namespace tw {

Toolbox::Toolbox(Shell& shell) : QObject(&shell), m_shell(shell)
{
    using Place = PlaceObjectTool;
    constexpr LayerKind tiles = LayerKind::Tiles;
    constexpr LayerKind objects = LayerKind::Objects;
    m_entries = {
        {tiles, std::make_shared<StampTool>(), "stamp", Tr::tr("Stamp"), "B", "brush",
         Tr::tr("Drag to paint. Shift draws lines. Right-drag captures a stamp, with Shift from all layers."),
         true},
        {tiles, std::make_shared<FillTool>(), "fill", Tr::tr("Fill"), "F", "paint-bucket",
         Tr::tr("Click to fill an area of the same tile. Shift fills the selection."), true},
        {tiles, std::make_shared<ShapeFillTool>(), "shape-fill", Tr::tr("Shape Fill"), "P", "square-half",
         Tr::tr("Drag to fill a rectangle or an ellipse. Shift keeps it square."), true},
        {tiles, std::make_shared<EraserTool>(), "eraser", Tr::tr("Eraser"), "E", "eraser",
         Tr::tr("Drag to erase. Right-drag erases a rectangle.")},
        {tiles, std::make_shared<RectangleSelectTool>(), "rectangle-select", Tr::tr("Rectangle Select"), "R",
         "plus-square-dotted",
         Tr::tr("Drag to select. Shift adds and Ctrl subtracts. Drag the selection to move its tiles.")},
        {tiles, std::make_shared<RegionSelectTool>(floodRegion), "magic-wand", Tr::tr("Magic Wand"), "W",
         "magic", Tr::tr("Click to select an area of the same tile. Shift adds and Ctrl subtracts.")},
        {tiles, std::make_shared<RegionSelectTool>(sameTileRegion), "select-same-tile",
         Tr::tr("Select Same Tile"), "S", "ui-checks-grid",
         Tr::tr("Click to select every cell with that tile. Shift adds and Ctrl subtracts.")},
        {objects, std::make_shared<ObjectSelectTool>(), "select-objects", Tr::tr("Select Objects"), "S",
         "cursor",
         Tr::tr("Click or drag around objects to select them. Drag them or their handles; Ctrl snaps to the "
                "grid.")},
        {objects, std::make_shared<PointsTool>(), "edit-points", Tr::tr("Edit Points"), "O", "bezier2",
         Tr::tr("Drag a point of the selected polygon. A click on an edge adds one, and a right click "
                "removes one.")},
        {objects, std::make_shared<Place>(Place::Kind::Point), "place-point", Tr::tr("Place Point"), "I",
         "geo-alt", Tr::tr("Click to place a point. Ctrl snaps to the grid.")},
        {objects, std::make_shared<Place>(Place::Kind::Rectangle), "place-rectangle",
         Tr::tr("Place Rectangle"), "R", "bounding-box", Tr::tr("Drag to place it. Ctrl snaps to the grid.")},
        {objects, std::make_shared<Place>(Place::Kind::Ellipse), "place-ellipse", Tr::tr("Place Ellipse"),
         "C", "circle", Tr::tr("Drag to place it. Ctrl snaps to the grid.")},
        {objects, std::make_shared<Place>(Place::Kind::Capsule), "place-capsule", Tr::tr("Place Capsule"),
         "Shift+C", "capsule-pill", Tr::tr("Drag to place it. Ctrl snaps to the grid.")},
        {objects, std::make_shared<Place>(Place::Kind::Text), "place-text", Tr::tr("Place Text"), "E",
         "fonts", Tr::tr("Click to place a text, and type it in the Properties dock.")},
        {objects, std::make_shared<Place>(Place::Kind::Polygon), "place-polygon", Tr::tr("Place Polygon"),
         "P", "pentagon", Tr::tr("Click for each point. Enter or a right click ends the line.")},
        {objects, std::make_shared<Place>(Place::Kind::Polyline), "place-polyline", Tr::tr("Place Polyline"),
         "L", "share", Tr::tr("Click for each point. Enter or a right click ends the line.")},
        {objects, std::make_shared<Place>(Place::Kind::Tile), "place-tile", Tr::tr("Place Tile"), "T",
         "file-image", Tr::tr("Click to place the picked tile as an object. Ctrl snaps to the grid."), true},
    };
    for (const Entry& entry : m_entries)
        m_chosen.try_emplace(entry.kind, &entry);

    connect(&shell, &Shell::editorChanged, this, &Toolbox::handToCanvas);
    connect(&shell, &Shell::selectionChanged, this, &Toolbox::handToCanvas);
    connect(&shell, &Shell::lentToolChanged, this, &Toolbox::handToCanvas);
    connect(&shell, &Shell::workspaceChanged, this, [this] { m_shell.lendTool({}); });
    connect(&shell, &Shell::stampWanted, this, [this] {
        m_shell.lendTool({});
        const Entry* current = inHand();
        if (current && !current->usesStamp)
            take(*std::ranges::find_if(m_entries, [&](const Entry& entry) {
                return entry.kind == current->kind && entry.usesStamp;
            }));
    });
}

const Toolbox::Entry* Toolbox::inHand() const
{
    const Layer* layer = m_shell.editor() ? m_shell.editor()->currentLayer() : nullptr;
    const auto chosen = layer ? m_chosen.find(layer->kind) : m_chosen.end();
    return chosen == m_chosen.end() ? nullptr : chosen->second;
}

void Toolbox::take(const Entry& entry)
{
    m_chosen[entry.kind] = &entry;
    m_shell.lendTool({});
}

void Toolbox::handToCanvas()
{
    Shell::LentTool chosen = m_shell.lentTool();
    if (const Entry* entry = inHand(); !chosen.tool)
        chosen = {entry ? entry->tool.get() : nullptr,
                  entry ? entry->hint
                        : Tr::tr("Select a tile layer to paint, or an object layer to place objects.")};
    // A lent tool may be gone by the time that another tab comes back.
    for (MapCanvas* canvas : m_shell.canvases())
        canvas->setTool(canvas == m_shell.canvas() ? chosen.tool : nullptr);
    m_shell.setHint(m_shell.hasMap()() ? chosen.hint : QString());
}

std::vector<Action> Toolbox::actionsFor(LayerKind kind)
{
    std::vector<Action> actions;
    const QString needs =
        kind == LayerKind::Tiles ? Tr::tr("Works on tile layers.") : Tr::tr("Works on object layers.");
    for (const Entry& entry : m_entries)
        if (entry.kind == kind)
            actions.push_back(
                {.id = entry.id,
                 .text = entry.name,
                 .run = [this, &entry] { take(entry); },
                 .keys = entry.key,
                 .icon = entry.icon,
                 .isEnabled = m_shell.whenMap([this, kind](MapEditor&) {
                     return inHand() && inHand()->kind == kind && !m_shell.lentTool().paintsPixels;
                 }),
                 .isChecked = [this, &entry] { return inHand() == &entry && !m_shell.lentTool().tool; },
                 .hint = entry.hint,
                 .needs = needs});
    return actions;
}

} // namespace tw
