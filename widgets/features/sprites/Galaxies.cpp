/// The tab that shapes a galaxy.
#include "core/art/Sky.h"
#include "core/editing/documents/UserFolders.h"
#include "core/vfs/Paths.h"
#include "widgets/controls/ColorButton.h"
#include "widgets/controls/FormPanel.h"
#include "widgets/controls/InputFields.h"
#include "widgets/controls/Labels.h"
#include "widgets/controls/ValueSlider.h"
#include "widgets/controls/Waiting.h"
#include "widgets/dialogs/FileDialogs.h"
#include "widgets/features/sprites/GalaxyCanvas.h"
#include "widgets/features/sprites/Generator.h"

#include <QDir>

namespace tw {
namespace {

using sprite::GalaxyShape;
using sprite::GalaxyView;

void restoreGalaxy(const QVariantMap& saved, GalaxyShape& shape, GalaxyView& view)
{
    shape.seed = std::clamp(saved.value("seed", 1).toInt(), 1, 9999);
    shape.stars = std::clamp(saved.value("stars", shape.stars).toInt(), 100, 2'000'000);
    shape.arms = std::clamp(saved.value("arms", shape.arms).toInt(), 1, GalaxyShape::mostArms);
    shape.twist =
        static_cast<float>(std::clamp(saved.value("twist", qRound(shape.twist)).toInt(), -1080, 1080));
    view.inner = saved.value("core", view.inner).toUInt();
    view.outer = saved.value("rim", view.outer).toUInt();
    view.isTransparent = saved["transparent"].toBool();
}

QVariantMap settingsOf(const GalaxyShape& shape, const GalaxyView& view)
{
    return {{"seed", static_cast<int>(shape.seed)}, {"stars", shape.stars}, {"arms", shape.arms},
            {"twist", qRound(shape.twist)},         {"core", view.inner},   {"rim", view.outer},
            {"transparent", view.isTransparent}};
}

void addGalaxyOptions(FormPanel& options, GalaxyCanvas& canvas, QSettings& settings)
{
    const auto changing = [&canvas, &settings](auto change) {
        return [&canvas, &settings, change](auto value) {
            canvas.change([&](GalaxyShape& shape, GalaxyView& view) { change(shape, view, value); });
            settings.setValue("galaxy/options", settingsOf(canvas.shape(), canvas.view()));
        };
    };
    if (settings.contains("galaxy/options"))
        canvas.change([&](GalaxyShape& shape, GalaxyView& view) {
            restoreGalaxy(settings.value("galaxy/options").toMap(), shape, view);
        });
    const GalaxyShape usual = canvas.shape();
    options.addSlider(
        Tr::tr("Seed"), {1, 9999, 0}, static_cast<int>(usual.seed),
        changing([](GalaxyShape& shape, GalaxyView&, double seed) { shape.seed = qRound(seed); }));
    options.addSlider(
        Tr::tr("Stars"), {100, 2e6, 0, {}, true}, usual.stars,
        changing([](GalaxyShape& shape, GalaxyView&, double stars) { shape.stars = qRound(stars); }));
    options.addSlider(
        Tr::tr("Arms"), {1, GalaxyShape::mostArms, 0}, usual.arms,
        changing([](GalaxyShape& shape, GalaxyView&, double arms) { shape.arms = qRound(arms); }));
    options.addSlider(Tr::tr("Twist"), {-1080, 1080, 0, "°"}, usual.twist,
                      changing([](GalaxyShape& shape, GalaxyView&, double twist) {
                          shape.twist = static_cast<float>(twist);
                      }));
    for (const auto& [name, member] :
         {std::pair(Tr::tr("Core"), &GalaxyView::inner), std::pair(Tr::tr("Rim"), &GalaxyView::outer)})
        options.form().addRow(name, new ColorButton(name, QColor(canvas.view().*member),
                                                    changing([member = member](GalaxyShape&, GalaxyView& view,
                                                                               const QColor& color) {
                                                        view.*member = color.rgb();
                                                    })));
    options.addSwitch(Tr::tr("Transparent sky"), canvas.view().isTransparent,
                      changing([](GalaxyShape&, GalaxyView& view, bool isOn) { view.isTransparent = isOn; }));
}

void addGalaxyOutput(const GeneratorPlace& place, FormPanel& result, GalaxyCanvas& canvas)
{
    Shell& shell = place.shell;
    QSpinBox* width = spinBox(16, 8192, 1280);
    QSpinBox* height = spinBox(16, 8192, 720);
    width->setAccessibleName(Tr::tr("Width"));
    height->setAccessibleName(Tr::tr("Height"));
    for (const auto& [box, key] : {std::pair(width, "galaxy/width"), std::pair(height, "galaxy/height")}) {
        box->setValue(shell.settings().value(key, box->value()).toInt());
        QObject::connect(box, &QSpinBox::valueChanged, &shell,
                         [&shell, key = key](int pixels) { shell.settings().setValue(key, pixels); });
    }
    result.form().addRow(Tr::tr("Size"), pairOf(width, "×", height));
    const ValueSlider* frames = result.addSlider(Tr::tr("Frames"), {1, 600, 0}, 1, [](double) {});
    const auto viewToExport = [&canvas, width, height] {
        GalaxyView view = canvas.view();
        view.size = {width->value(), height->value()};
        return view;
    };
    const auto exportGalaxy = [&shell, &canvas, viewToExport, frames] {
        exportFile(shell, Tr::tr("Export"), "galaxy",
                   {pictureFilter(), {Tr::tr("Animated GIF images"), {"gif"}}},
                   [shape = canvas.shape(), view = viewToExport(),
                    count = qRound(frames->value())](const QString& path, Progress& progress) {
                       return writeGalaxy(sprite::Galaxy(shape), view, path, count, 20, progress);
                   });
    };
    const auto addToMap = [&shell, &canvas, viewToExport] {
        const Result<QImage> picture =
            waitFor(shell, Tr::tr("Galaxy"),
                    [shape = canvas.shape(), view = viewToExport()](const Cancel&) -> Result<QImage> {
                        return toImage(drawGalaxy(sprite::Galaxy(shape), view));
                    });
        const auto add = [&](Map& map) {
            return picture ? addSkyLayer(map, *picture, waitingFolder()) : picture.problem();
        };
        if (shell.check(shell.editor()->document().tryChange(Tr::tr("Add Galaxy to Map"), add)))
            shell.showTab(*shell.canvas());
    };
    result.addButtons(shell.actions().add(
        Menu::Sprites, {{.id = "add-galaxy-to-map",
                         .text = Tr::tr("Add Galaxy to Map"),
                         .run = addToMap,
                         .keys = "Ctrl+T",
                         .icon = "map",
                         .isEnabled = [place] { return place.isShowing() && place.shell.editor(); },
                         .hint = Tr::tr("As an image layer behind all others, with parallax.")},
                        {.id = "export-galaxy",
                         .text = Tr::tr("Export Galaxy…"),
                         .run = exportGalaxy,
                         .keys = "Ctrl+E",
                         .icon = "box-arrow-up",
                         .isEnabled = place.isShowing}}));
}

} // namespace

Generator makeGalaxy(const GeneratorPlace& place)
{
    auto* options = new FormPanel;
    auto* result = new FormPanel;
    auto* time = new QDoubleSpinBox;
    const auto shown = std::make_shared<GalaxyCanvas*>();
    GalaxyCanvas* canvas = *shown = new GalaxyCanvas([time, shown] {
        const QSignalBlocker blocker(time);
        time->setValue((*shown)->view().seconds);
    });
    addGalaxyOptions(*options, *canvas, place.shell.settings());
    time->setAccessibleName(Tr::tr("Time"));
    time->setRange(-1e5, 1e5);
    time->setKeyboardTracking(false);
    time->setSuffix(Tr::tr(" s"));
    QObject::connect(time, &QDoubleSpinBox::valueChanged, canvas, [canvas](double seconds) {
        canvas->change([seconds](GalaxyShape&, GalaxyView& view) { view.seconds = seconds; });
    });
    options->form().addRow(Tr::tr("Time"), time);
    const auto fit = [canvas] {
        canvas->change([](GalaxyShape&, GalaxyView& view) {
            view.zoom = 1;
            view.centre = {};
        });
    };
    options->addButtons(place.shell.actions().add(
        Menu::Sprites, {{.id = "animate-galaxy",
                         .text = Tr::tr("Animate Galaxy"),
                         .run = [canvas] { canvas->setAnimated(!canvas->isAnimated()); },
                         .keys = "A",
                         .icon = "play-fill",
                         .isEnabled = place.isShowing,
                         .isChecked = [canvas] { return canvas->isAnimated(); }},
                        {.id = "fit-galaxy-in-view",
                         .text = Tr::tr("Fit Galaxy in View"),
                         .run = fit,
                         .keys = "Ctrl+/",
                         .icon = "fullscreen",
                         .isEnabled = place.isShowing}}));
    options->form().addRow(hintLabel(
        Tr::tr("The wheel zooms, and a right drag pans. Drag a star round its orbit to move time.")));
    addGalaxyOutput(place, *result, *canvas);
    return {Tr::tr("Galaxy"), canvas, options, result};
}

} // namespace tw
