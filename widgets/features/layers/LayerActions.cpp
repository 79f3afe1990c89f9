#include "widgets/features/layers/LayerActions.h"

#include "core/editing/edits/LayerEdits.h"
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
                                   .isEnabled = isGroup},
                                  {.id = "delete-layers",
                                   .text = Tr::tr("Delete Layers"),
                                   .run = selecting(shell, Tr::tr("Delete Layers"), remove),
                                   .icon = "trash",
                                   .isEnabled = hasLayer},
                              })
                         .last();
    addLayerStateActions(shell, hasLayer);
    return actions;
}

} // namespace tw
