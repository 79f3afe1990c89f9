#include "widgets/features/objects/ObjectActions.h"

#include "core/editing/edits/LayerEdits.h"
#include "core/editing/edits/ObjectEdits.h"
#include "core/editing/edits/PolygonEdits.h"
#include "core/editing/edits/TemplateEdits.h"
#include "core/editing/edits/TilesetEdits.h"
#include "core/editing/tools/Handles.h"
#include "core/editing/tools/PointsTool.h"
#include "widgets/features/objects/Templates.h"
#include "widgets/shell/QuickList.h"

#include <QPointer>

namespace tw {
namespace {

/// At least that many, and none on a hidden or locked layer.
bool hasEditableObjects(const MapEditor& editor, qsizetype fewest = 1)
{
    const QSet<ObjectId>& selected = editor.selectedObjectSet();
    bool areEditable = selected.size() >= fewest;
    forEachLayer(editor.map().layers, [&](const Layer& layer) {
        if (areEditable && !layer.objects.isEmpty() && !editor.map().effectOn(layer.id).isEditable())
            areEditable = layer.objects.placesOf(selected).empty();
    });
    return areEditable;
}

Action onSelectedObjects(Shell& shell, const QString& id, const QString& text, const QString& keys,
                         const std::function<void(Map&, const QList<ObjectId>&)>& change)
{
    return {.id = id,
            .text = text,
            .run = shell.onMap([=](MapEditor& editor) {
                editor.document().change(text, [&](Map& map) { change(map, editor.selectedObjects()); });
            }),
            .keys = keys,
            .isEnabled = shell.whenMap([](MapEditor& editor) { return hasEditableObjects(editor); }),
            .needs = Tr::tr("Select objects on a layer that is neither hidden nor locked.")};
}

void addArrangeActions(Shell& shell)
{
    const auto raise = [&](const QString& id, const QString& text, const QString& keys, bool upwards,
                           bool allTheWay) {
        return onSelectedObjects(shell, id, text, keys, [=](Map& map, const QList<ObjectId>& ids) {
            raiseObjects(map, ids, upwards, allTheWay);
        });
    };
    const auto align = [&](const QString& id, const QString& text, Qt::AlignmentFlag alignment) {
        return Action{
            .id = id,
            .text = text,
            .run = shell.onMap([alignment](MapEditor& editor) { alignObjects(editor, alignment); }),
            .isEnabled = shell.whenMap([](MapEditor& editor) { return editor.selectedObjects().size() > 1; }),
            .needs = Tr::tr("Select two objects or more.")};
    };
    const std::vector<Action> actions{
        raise("raise-objects-to-top", Tr::tr("Raise Objects to Top"), "Home", true, true),
        raise("raise-objects", Tr::tr("Raise Objects"), "PgUp", true, false),
        raise("lower-objects", Tr::tr("Lower Objects"), "PgDown", false, false),
        raise("lower-objects-to-bottom", Tr::tr("Lower Objects to Bottom"), "End", false, true),
        align("align-left", Tr::tr("Align Left"), Qt::AlignLeft),
        align("align-centres", Tr::tr("Align Centres"), Qt::AlignHCenter),
        align("align-right", Tr::tr("Align Right"), Qt::AlignRight),
        align("align-top", Tr::tr("Align Top"), Qt::AlignTop),
        align("align-middles", Tr::tr("Align Middles"), Qt::AlignVCenter),
        align("align-bottom", Tr::tr("Align Bottom"), Qt::AlignBottom)};
    shell.actions().add(Menu::Edit, actions, Tr::tr("Arrange Objects"));
}

MapObject lastSelected(const MapEditor& editor)
{
    return editor.map().effective(*editor.map().object(editor.selectedObjects().last()));
}

/// The copies lie on their originals, as in Tiled, ready to be dragged away.
void duplicateSelected(MapEditor& editor)
{
    QList<ObjectId> copies;
    editor.document().change(Tr::tr("Duplicate Objects"),
                             [&](Map& map) { copies = duplicateObjects(map, editor.selectedObjects(), {}); });
    editor.selectObjects(copies);
}

void replaceWithPicked(MapEditor& editor)
{
    const Map piece = editor.brush().stamp().piece();
    Gid picked = noTile;
    for (const Layer& layer : piece.layers)
        layer.tiles.forEachTile([&](Cell, Gid gid) { picked = picked == noTile ? gid : picked; });
    editor.document().change(Tr::tr("Replace Tile"), [&](Map& map) {
        replaceTiles(map, editor.selectedObjects(), TileImporter(map, piece.tilesets)(picked));
    });
}

void chooseLayerForObjects(Shell& shell)
{
    const QPointer<MapEditor> editor = shell.editor();
    QList<QuickItem> items;
    forEachLayer(editor->map().layers, [&](const Layer& layer) {
        const auto move = [editor, id = layer.id] {
            if (!editor || !editor->map().layer(id))
                return;
            const QList<ObjectId> objects = editor->selectedObjects();
            editor->document().change(Tr::tr("Move Objects"),
                                      [&](Map& map) { moveObjectsToLayer(map, objects, id); });
            editor->selectLayers(id);
            editor->selectObjects(objects);
        };
        const Status editable = checkEditable(editor->map(), layer.id);
        if (layer.kind == LayerKind::Objects)
            items.prepend({layer.name, layer.name, editable ? QString() : editable.problem().cause,
                           static_cast<bool>(editable), move});
    });
    showQuickList(shell, Tr::tr("Type the name of a layer"), items);
}

void addPolygonActions(Shell& shell)
{
    const auto onEdge = [&shell](const QString& id, const QString& text,
                                 const std::function<Status(Map&, ObjectId, qsizetype)>& change) {
        const auto run = [&shell, text, change](MapEditor& editor) {
            const qsizetype edge = edgeNear(
                editor,
                shell.canvas()->pointer().value_or(Pointer{shell.canvas()->visibleArea().center()}).position);
            shell.check(editor.document().tryChange(
                text, [&](Map& map) { return change(map, editor.selectedObjects().first(), edge); }));
        };
        return Action{.id = id,
                      .text = text,
                      .run = shell.onMap(run),
                      .isEnabled = shell.whenMap([](MapEditor& editor) {
                          return hasEditableObjects(editor) && editor.selectedObjects().size() == 1 &&
                                 lastSelected(editor).points.size() > 1;
                      }),
                      .hint = Tr::tr("The one that is nearest to the pointer."),
                      .needs = Tr::tr("Select one polygon or polyline.")};
    };
    const auto split = [](Map& map, ObjectId id, qsizetype edge) -> Status {
        splitEdge(map, id, edge);
        return Done{};
    };
    const auto remove = [](Map& map, ObjectId id, qsizetype edge) {
        const Result<QList<ObjectId>> left = removeEdge(map, id, edge);
        return left ? Status(Done{}) : left.problem();
    };
    const auto join = [&shell](MapEditor& editor) {
        shell.check(editor.document().tryChange(
            Tr::tr("Join Shapes"), [&](Map& map) { return joinShapes(map, editor.selectedObjects()); }));
    };
    const auto canJoin = [](MapEditor& editor) {
        return hasEditableObjects(editor, 2) ||
               (hasEditableObjects(editor) && lastSelected(editor).shape == Shape::Polyline);
    };
    shell.actions().add(Menu::Edit,
                        {onEdge("split-edge", Tr::tr("Split Edge"), split),
                         onEdge("remove-edge", Tr::tr("Remove Edge"), remove),
                         {.id = "join-shapes",
                          .text = Tr::tr("Join Shapes"),
                          .run = shell.onMap(join),
                          .isEnabled = shell.whenMap(canJoin),
                          .hint = Tr::tr("One polyline alone is closed."),
                          .needs = Tr::tr("Select polylines, or polygons and rectangles, of one layer.")}},
                        Tr::tr("Objects"));
}

} // namespace

void addObjectActions(Shell& shell)
{
    const auto hasObjects = shell.whenMap([](MapEditor& editor) { return hasEditableObjects(editor); });
    const auto canReplace = shell.whenMap([](MapEditor& editor) {
        return hasEditableObjects(editor) && lastSelected(editor).gid != noTile &&
               !editor.brush().stamp().isEmpty();
    });
    shell.actions().add(Menu::Edit,
                        {{.id = "duplicate-objects",
                          .text = Tr::tr("Duplicate Objects"),
                          .run = shell.onMap(duplicateSelected),
                          .keys = "Ctrl+D",
                          .isEnabled = hasObjects,
                          .needs = Tr::tr("Select objects on a layer that is neither hidden nor locked.")},
                         {.id = "move-objects-to-layer",
                          .text = Tr::tr("Move Objects to Layer…"),
                          .run = [&shell] { chooseLayerForObjects(shell); },
                          .isEnabled = hasObjects,
                          .needs = Tr::tr("Select objects on a layer that is neither hidden nor locked.")},
                         {.id = "replace-tile",
                          .text = Tr::tr("Replace Tile"),
                          .run = shell.onMap(replaceWithPicked),
                          .isEnabled = canReplace,
                          .hint = Tr::tr("With the one that is picked in the Tilesets dock."),
                          .needs = Tr::tr("Select tile objects, and pick a tile in the Tilesets dock.")}},
                        Tr::tr("Objects"));
    addPolygonActions(shell);
    addArrangeActions(shell);
    installTemplates(shell);
    shell.actions().add(
        Menu::Edit,
        {onSelectedObjects(shell, "reset-to-template", Tr::tr("Reset to Template"), {}, resetInstances),
         onSelectedObjects(shell, "detach-from-template", Tr::tr("Detach from Template"), {}, detachObjects)},
        Tr::tr("Templates"));
}

} // namespace tw
