/// The Tools menu and the tool bar: the tools themselves, and what changes the stamp.
#include "core/editing/edits/ObjectEdits.h"
#include "widgets/features/Features.h"
#include "widgets/features/tools/ToolButtons.h"
#include "widgets/features/tools/Toolbox.h"

#include <QToolBar>

namespace tw {
namespace {

Action optionSwitch(Shell& shell, bool Brush::Options::*option, Action action)
{
    Brush& brush = shell.brush();
    action.run = [&brush, option] { brush.setOption(option, !(brush.options().*option)); };
    action.isChecked = [&brush, option] { return brush.options().*option; };
    action.isEnabled = shell.hasMap();
    return action;
}

std::vector<Action> stampTurners(Shell& shell)
{
    const auto flip = [&shell](Qt::Orientation direction) {
        return shell.onMap([direction](MapEditor& editor) {
            if (editor.selectedObjects().isEmpty())
                editor.brush().setStamp(editor.brush().stamp().on(editor.map()).flipped(direction));
            else
                editor.document().change(Tr::tr("Flip Objects"), [&](Map& map) {
                    flipObjects(map, editor.selectedObjects(), direction);
                });
        });
    };
    const auto rotate = [&shell](bool clockwise) {
        return shell.onMap([clockwise](MapEditor& editor) {
            editor.brush().setStamp(editor.brush().stamp().on(editor.map()).rotated(clockwise));
        });
    };
    const auto hasStamp = shell.whenMap([](MapEditor& editor) { return !editor.brush().stamp().isEmpty(); });
    return {
        {.id = "flip-horizontally",
         .text = Tr::tr("Flip Horizontally"),
         .run = flip(Qt::Horizontal),
         .keys = "X",
         .icon = "symmetry-vertical",
         .isEnabled = shell.hasMap()},
        {.id = "flip-vertically",
         .text = Tr::tr("Flip Vertically"),
         .run = flip(Qt::Vertical),
         .keys = "Y",
         .icon = "symmetry-horizontal",
         .isEnabled = shell.hasMap()},
        {.id = "rotate-left",
         .text = Tr::tr("Rotate Left"),
         .run = rotate(false),
         .keys = "Shift+Z",
         .icon = "arrow-counterclockwise",
         .isEnabled = hasStamp,
         .needs = Tr::tr("Pick a tile in the Tilesets dock first.")},
        {.id = "rotate-right",
         .text = Tr::tr("Rotate Right"),
         .run = rotate(true),
         .keys = "Z",
         .icon = "arrow-clockwise",
         .isEnabled = hasStamp,
         .needs = Tr::tr("Pick a tile in the Tilesets dock first.")},
    };
}

std::vector<Action> finerSnapping(Shell& shell)
{
    const auto isFine = [&shell] { return shell.brush().options().gridDivisions > 1; };
    const auto switchFine = [&shell, isFine] {
        Brush::Options options = shell.brush().options();
        options.gridDivisions =
            isFine() ? 1 : std::clamp(shell.settings().value("view/fineGrid", 4).toInt(), 2, 64);
        options.snapsToGrid = options.snapsToGrid || options.gridDivisions > 1;
        shell.brush().setOptions(options);
    };
    return {{.id = "snap-objects-to-fine-grid",
             .text = Tr::tr("Snap Objects to Fine Grid"),
             .run = switchFine,
             .isEnabled = shell.hasMap(),
             .isChecked = isFine,
             .hint = Tr::tr("Edit > Preferences sets how fine it is.")},
            optionSwitch(shell, &Brush::Options::snapsToPixels,
                         {.id = "snap-objects-to-pixels", .text = Tr::tr("Snap Objects to Pixels")})};
}

std::vector<Action> brushSizers(Shell& shell)
{
    const auto grow = [&brush = shell.brush()](int by) {
        return [&brush, by] { brush.setSize(brush.options().size + by); };
    };
    return {{.id = "larger-brush",
             .text = Tr::tr("Larger Brush"),
             .run = grow(1),
             .keys = ".",
             .isEnabled = shell.hasMap()},
            {.id = "smaller-brush",
             .text = Tr::tr("Smaller Brush"),
             .run = grow(-1),
             .keys = ",",
             .isEnabled = shell.hasMap()}};
}

void addKeyPointer(Shell& shell)
{
    const QString hint = Tr::tr(
        "Arrows move the pointer. Space clicks, or drags while it is held. Backspace is the right button.");
    const auto isOn = [&shell] { return shell.canvas() && shell.canvas()->hasKeyPointer(); };
    const auto toggle = [&shell, isOn, hint] {
        shell.canvas()->setKeyPointer(!isOn());
        if (isOn())
            shell.notify(hint);
    };
    QAction* action = shell.actions()
                          .add(Menu::Tools, {{.id = "point-with-the-keyboard",
                                              .text = Tr::tr("Point with the Keyboard"),
                                              .run = toggle,
                                              .keys = "K",
                                              .isEnabled = shell.hasMap(),
                                              .isChecked = isOn,
                                              .hint = hint}})
                          .first();
    QObject::connect(&shell.actions().menu(Menu::Tools), &QMenu::aboutToShow, action,
                     [action, isOn] { action->setChecked(isOn()); });
}

void addStampSlots(Shell& shell)
{
    std::vector<Action> stores;
    std::vector<Action> recalls;
    for (int number = 1; number <= Brush::slotCount; ++number) {
        const auto store = [&shell, number] {
            if (const MapEditor& editor = *shell.editor();
                !editor.selectedCells().isEmpty() && !shell.actions().withId("stamp")->isChecked())
                if (Stamp stamp =
                        Stamp::capture(editor.map(), editor.selectedLayers(), editor.selectedCells());
                    !stamp.isEmpty())
                    shell.brush().setStamp(std::move(stamp));
            shell.brush().store(number - 1);
            shell.notify(compose(Tr::tr("Press %1 to get this stamp back."), number));
        };
        const auto recall = [&shell, number] {
            if (shell.brush().recall(number - 1))
                emit shell.stampWanted();
            else
                shell.notify(
                    compose(Tr::tr("No stamp is stored here yet. Ctrl+%1 stores the current one."), number));
        };
        stores.push_back({.id = compose("store-stamp-%1", number),
                          .text = compose(Tr::tr("Store Stamp %1"), number),
                          .run = store,
                          .keys = compose("Ctrl+%1", number),
                          .isEnabled = shell.hasMap()});
        recalls.push_back({.id = compose("recall-stamp-%1", number),
                           .text = compose(Tr::tr("Recall Stamp %1"), number),
                           .run = recall,
                           .keys = toText(number),
                           .isEnabled = shell.hasMap()});
    }
    shell.actions().add(Menu::Tools, stores, Tr::tr("Store Stamp"));
    shell.actions().add(Menu::Tools, recalls, Tr::tr("Recall Stamp"));
}

} // namespace

void installTools(Shell& shell)
{
    auto* toolbox = new Toolbox(shell);
    const std::vector<Action> switches{
        optionSwitch(shell, &Brush::Options::isRandom,
                     {.id = "random-mode",
                      .text = Tr::tr("Random Mode"),
                      .keys = "D",
                      .icon = "dice-5",
                      .hint = Tr::tr("Each cell gets a random one of the picked tiles.")}),
        optionSwitch(shell, &Brush::Options::fillsEllipse,
                     {.id = "shape-fill-draws-ellipses",
                      .text = Tr::tr("Shape Fill Draws Ellipses"),
                      .keys = "Shift+P",
                      .icon = "record-circle"}),
        optionSwitch(shell, &Brush::Options::isRound,
                     {.id = "round-brush", .text = Tr::tr("Round Brush"), .icon = "circle-fill"}),
        optionSwitch(
            shell, &Brush::Options::snapsToGrid,
            {.id = "snap-objects-to-grid", .text = Tr::tr("Snap Objects to Grid"), .icon = "magnet"}),
    };
    for (const std::vector<Action>& group :
         {toolbox->actionsFor(LayerKind::Tiles), toolbox->actionsFor(LayerKind::Objects), stampTurners(shell),
          switches, finerSnapping(shell), brushSizers(shell)})
        shell.actions().add(Menu::Tools, group);
    addToolButtons(shell);
    addStampSlots(shell);
    addKeyPointer(shell);
}

} // namespace tw
