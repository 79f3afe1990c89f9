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

} // namespace

LayerActions addLayerActions(Shell& shell)
{
    const auto adder = [&shell](LayerKind kind, const QString& text) {
        const auto add = [kind](Map& map, const MapEditor& editor) {
            return addLayer(map, kind, placeAbove(map, currentId(editor)));
        };
        return Action{text, selecting(shell, text, add), {}, iconNameOf(kind), shell.hasMap()};
    };
    const auto stepper = [&shell](bool upwards) {
        return selecting(shell, Tr::tr("Move Layers"), [upwards](Map& map, const MapEditor& editor) {
            stepLayer(map, currentId(editor), upwards);
            return currentId(editor);
        });
    };
    const auto switcher = [&shell](const QString& name, bool LayerSettings::*flag) {
        return shell.onMap([name, flag](MapEditor& editor) {
            const bool value = !(editor.currentLayer()->*flag);
            editor.document().change(name, [&](Map& map) {
                for (const LayerId id : editor.selectedLayers())
                    map.layer(id)->*flag = value;
            });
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
    actions.adders = table.add(Menu::Layer, {adder(LayerKind::Tiles, Tr::tr("New Tile Layer")),
                                             adder(LayerKind::Objects, Tr::tr("New Object Layer")),
                                             adder(LayerKind::Image, Tr::tr("New Image Layer")),
                                             adder(LayerKind::Group, Tr::tr("New Group"))});
    actions.arrangers = table.add(
        Menu::Layer, {
                         {Tr::tr("Raise Layer"), stepper(true), "Ctrl+Shift+Up", "arrow-up", hasLayer},
                         {Tr::tr("Lower Layer"), stepper(false), "Ctrl+Shift+Down", "arrow-down", hasLayer},
                         {Tr::tr("Duplicate Layer"), selecting(shell, Tr::tr("Duplicate Layer"), duplicate),
                          "Ctrl+Shift+D", "files", hasLayer},
                         {Tr::tr("Group Layers"),
                          selecting(shell, Tr::tr("Group Layers"), group),
                          {},
                          "folder-plus",
                          hasLayer},
                     });
    actions.remove =
        table
            .add(Menu::Layer,
                 {
                     {Tr::tr("Ungroup"), selecting(shell, Tr::tr("Ungroup"), ungroup), {}, {}, isGroup},
                     {Tr::tr("Delete Layers"),
                      selecting(shell, Tr::tr("Delete Layers"), remove),
                      {},
                      "trash",
                      hasLayer},
                 })
            .last();
    table.add(Menu::Layer, {
                               {Tr::tr("Show or Hide Layers"),
                                switcher(Tr::tr("Show or Hide Layers"), &LayerSettings::visible), "Ctrl+H",
                                "eye", hasLayer},
                               {Tr::tr("Lock or Unlock Layers"),
                                switcher(Tr::tr("Lock or Unlock Layers"), &LayerSettings::locked), "Ctrl+L",
                                "lock-fill", hasLayer},
                               {Tr::tr("Select Layer Above"),
                                shell.onMap([](MapEditor& editor) { selectNeighbour(editor, 1); }),
                                "Ctrl+PgUp",
                                {},
                                hasLayer},
                               {Tr::tr("Select Layer Below"),
                                shell.onMap([](MapEditor& editor) { selectNeighbour(editor, -1); }),
                                "Ctrl+PgDown",
                                {},
                                hasLayer},
                           });
    return actions;
}

} // namespace tw
