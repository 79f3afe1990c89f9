#include "widgets/features/layers/LayerActions.h"

#include "core/editing/edits/LayerEdits.h"
#include "core/editing/tools/LayerTools.h"
#include "widgets/features/layers/LayerModel.h"

namespace tw {
namespace {

/// One step of the history that ends with the layer that `change` returns selected.
std::function<void()> selecting(Shell& shell, const QString& name,
                                const std::function<LayerId(Map&, const MapEditor&)>& change)
{
    return shell.onMap([name, change](MapEditor& editor) {
        LayerId result = 0;
        editor.document().change(name, [&](Map& map) { result = change(map, editor); });
        editor.selectLayers(result);
    });
}

LayerId currentId(const MapEditor& editor)
{
    return editor.currentLayer() ? editor.currentLayer()->id : 0;
}

void selectNeighbour(MapEditor& editor, int step)
{
    QList<LayerId> order;
    forEachLayer(editor.map().layers, [&](const Layer& layer) { order.append(layer.id); });
    editor.selectLayers(order.value(order.indexOf(currentId(editor)) + step));
}

/// Those that move what layers hold.
void addLayerContentActions(Shell& shell, const std::function<bool()>& hasLayer)
{
    const auto fromSelection = [&shell](const QString& id, const QString& text, const QString& keys,
                                        bool moves) {
        const auto hasSelection = [](MapEditor& editor) {
            const LayerKind kind = editor.currentLayer() ? editor.currentLayer()->kind : LayerKind::Group;
            return kind == LayerKind::Tiles
                       ? !editor.selectedCells().isEmpty()
                       : kind == LayerKind::Objects && !editor.selectedObjects().isEmpty();
        };
        return Action{.id = id,
                      .text = text,
                      .run = shell.onMap([&shell, moves](MapEditor& editor) {
                          shell.check(layerFromSelection(editor, moves));
                      }),
                      .keys = keys,
                      .isEnabled = shell.whenMap(hasSelection),
                      .needs = Tr::tr("Select tiles or objects on the current layer.")};
    };
    const auto merge = [](Map& map, const MapEditor& editor) {
        const Result<LayerId> into = mergeDown(map, currentId(editor));
        return into ? *into : 0;
    };
    const auto offset = std::make_shared<OffsetTool>();
    const QString offsetHint = Tr::tr("Drag to shift the selected layers. Ctrl snaps to the grid.");
    shell.actions().add(
        Menu::Layer,
        {fromSelection("layer-via-copy", Tr::tr("Layer via Copy"), "Ctrl+J", false),
         fromSelection("layer-via-cut", Tr::tr("Layer via Cut"), "Ctrl+Shift+J", true),
         {.id = "merge-down",
          .text = Tr::tr("Merge Down"),
          .run = selecting(shell, Tr::tr("Merge Down"), merge),
          .isEnabled = shell.whenMap([](MapEditor& editor) {
              return editor.currentLayer() && layerToMergeInto(editor.map(), currentId(editor));
          }),
          .needs = Tr::tr("It needs a layer of the same kind, offset and properties right below, and "
                          "neither may be hidden or locked.")},
         {.id = "offset-layers",
          .text = Tr::tr("Offset Layers"),
          .run =
              [&shell, offset, offsetHint] {
                  shell.lendTool(shell.lentTool().tool == offset.get()
                                     ? Shell::LentTool()
                                     : Shell::LentTool{offset.get(), offsetHint});
              },
          .icon = "arrows-move",
          .isEnabled = hasLayer,
          .isChecked = [&shell, offset] { return shell.lentTool().tool == offset.get(); },
          .hint = offsetHint}});
}

/// Showing, locking and selecting.
void addLayerStateActions(Shell& shell, const std::function<bool()>& hasLayer)
{
    const auto switcher = [&shell](const QString& name, bool LayerSettings::*flag) {
        return shell.onMap([name, flag](MapEditor& editor) {
            const bool value = !(editor.currentLayer()->*flag);
            editor.document().change(name, [&](Map& map) {
                for (const LayerId id : editor.selectedLayers())
                    map.layer(id)->*flag = value;
            });
        });
    };
    const auto others = [&shell](const QString& name, bool LayerSettings::*flag, bool value) {
        return shell.onMap([=](MapEditor& editor) {
            editor.document().change(
                name, [&](Map& map) { switchOtherLayers(map, editor.selectedLayers(), flag, value); });
        });
    };
    shell.actions().add(Menu::Layer,
                        {
                            {.id = "show-or-hide-layers",
                             .text = Tr::tr("Show or Hide Layers"),
                             .run = switcher(Tr::tr("Show or Hide Layers"), &LayerSettings::visible),
                             .keys = "Ctrl+H",
                             .icon = "eye",
                             .isEnabled = hasLayer},
                            {.id = "lock-or-unlock-layers",
                             .text = Tr::tr("Lock or Unlock Layers"),
                             .run = switcher(Tr::tr("Lock or Unlock Layers"), &LayerSettings::locked),
                             .keys = "Ctrl+L",
                             .icon = "lock-fill",
                             .isEnabled = hasLayer},
                            {.id = "show-or-hide-other-layers",
                             .text = Tr::tr("Show or Hide Other Layers"),
                             .run = others(Tr::tr("Show or Hide Layers"), &LayerSettings::visible, false),
                             .keys = "Ctrl+Shift+H",
                             .isEnabled = hasLayer},
                            {.id = "lock-or-unlock-other-layers",
                             .text = Tr::tr("Lock or Unlock Other Layers"),
                             .run = others(Tr::tr("Lock or Unlock Layers"), &LayerSettings::locked, true),
                             .keys = "Ctrl+Shift+L",
                             .isEnabled = hasLayer},
                            {.id = "select-layer-above",
                             .text = Tr::tr("Select Layer Above"),
                             .run = shell.onMap([](MapEditor& editor) { selectNeighbour(editor, 1); }),
                             .keys = "Ctrl+PgUp",
                             .isEnabled = hasLayer},
                            {.id = "select-layer-below",
                             .text = Tr::tr("Select Layer Below"),
                             .run = shell.onMap([](MapEditor& editor) { selectNeighbour(editor, -1); }),
                             .keys = "Ctrl+PgDown",
                             .isEnabled = hasLayer},
                        });
}

} // namespace

LayerActions addLayerActions(Shell& shell)
{
    const auto adder = [&shell](LayerKind kind, const QString& id, const QString& text) {
        const auto add = [kind](Map& map, const MapEditor& editor) {
            return addLayer(map, kind, placeAbove(map, currentId(editor)));
        };
        return Action{.id = id,
                      .text = text,
                      .run = selecting(shell, text, add),
                      .icon = iconNameOf(kind),
                      .isEnabled = shell.hasMap()};
    };
    const auto stepper = [&shell](bool upwards) {
        return selecting(shell, Tr::tr("Move Layers"), [upwards](Map& map, const MapEditor& editor) {
            stepLayer(map, currentId(editor), upwards);
            return currentId(editor);
        });
    };
    const auto duplicate = [](Map& map, const MapEditor& editor) {
        return duplicateLayer(map, currentId(editor));
    };
    const auto group = [](Map& map, const MapEditor& editor) {
        return groupLayers(map, editor.selectedLayers());
    };
    const auto ungroup = [](Map& map, const MapEditor& editor) {
        ungroupLayer(map, currentId(editor));
        return 0;
    };
    const auto remove = [](Map& map, const MapEditor& editor) {
        removeLayers(map, editor.selectedLayers());
        return 0;
    };
    const auto hasLayer = shell.whenMap([](MapEditor& editor) { return editor.currentLayer() != nullptr; });
    const auto isGroup = shell.whenMap([](MapEditor& editor) {
        return editor.currentLayer() && editor.currentLayer()->kind == LayerKind::Group;
    });

    ActionTable& table = shell.actions();
    LayerActions actions;
    actions.adders =
        table.add(Menu::Layer, {adder(LayerKind::Tiles, "new-tile-layer", Tr::tr("New Tile Layer")),
                                adder(LayerKind::Objects, "new-object-layer", Tr::tr("New Object Layer")),
                                adder(LayerKind::Image, "new-image-layer", Tr::tr("New Image Layer")),
                                adder(LayerKind::Group, "new-group", Tr::tr("New Group"))});
    actions.arrangers =
        table.add(Menu::Layer, {
                                   {.id = "raise-layer",
                                    .text = Tr::tr("Raise Layer"),
                                    .run = stepper(true),
                                    .keys = "Ctrl+Shift+Up",
                                    .icon = "arrow-up",
                                    .isEnabled = hasLayer},
                                   {.id = "lower-layer",
                                    .text = Tr::tr("Lower Layer"),
                                    .run = stepper(false),
                                    .keys = "Ctrl+Shift+Down",
                                    .icon = "arrow-down",
                                    .isEnabled = hasLayer},
                                   {.id = "duplicate-layer",
                                    .text = Tr::tr("Duplicate Layer"),
                                    .run = selecting(shell, Tr::tr("Duplicate Layer"), duplicate),
                                    .keys = "Ctrl+Shift+D",
                                    .icon = "files",
                                    .isEnabled = hasLayer},
                                   {.id = "group-layers",
                                    .text = Tr::tr("Group Layers"),
                                    .run = selecting(shell, Tr::tr("Group Layers"), group),
                                    .icon = "folder-plus",
                                    .isEnabled = hasLayer},
                               });
    actions.remove = table
                         .add(Menu::Layer,
                              {
                                  {.id = "ungroup",
                                   .text = Tr::tr("Ungroup"),
                                   .run = selecting(shell, Tr::tr("Ungroup"), ungroup),
                                   .isEnabled = isGroup,
                                   .needs = Tr::tr("Select a group.")},
                                  {.id = "delete-layers",
                                   .text = Tr::tr("Delete Layers"),
                                   .run = selecting(shell, Tr::tr("Delete Layers"), remove),
                                   .icon = "trash",
                                   .isEnabled = hasLayer},
                              })
                         .last();
    addLayerContentActions(shell, hasLayer);
    addLayerStateActions(shell, hasLayer);
    return actions;
}

} // namespace tw
