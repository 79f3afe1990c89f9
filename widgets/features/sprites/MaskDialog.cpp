#include "widgets/features/sprites/MaskDialog.h"

#include "core/art/Invaders.h"
#include "widgets/canvas/PixelCanvas.h"
#include "widgets/controls/Dialogs.h"
#include "widgets/dialogs/FileDialogs.h"
#include "widgets/features/sprites/Gallery.h"

#include <QPixmap>
#include <QPushButton>
#include <QRadioButton>

namespace tw {
namespace {

/// In the order of `Part`.
constexpr std::array<QRgb, 6> partColors{0, 0xFF8FA8C8, 0xFF2F66C4, 0xFFE058A8, 0xFFF2D84B, 0xFFEE8530};

QImage pictureOfMask(const sprite::Mask& mask)
{
    sprite::Pixels pixels(mask.size);
    std::ranges::transform(mask.values, pixels.values.begin(),
                           [](sprite::Part part) { return partColors[static_cast<int>(part)]; });
    return toImage(pixels);
}

sprite::Mask maskOfPicture(const QImage& image)
{
    sprite::Mask mask({image.width(), image.height()});
    std::ranges::transform(toPixels(image).values, mask.values.begin(), [](QRgb color) {
        // Any other colour was pasted in.
        return static_cast<sprite::Part>((std::ranges::find(partColors, color) - partColors.begin()) %
                                         std::ssize(partColors));
    });
    return mask;
}

} // namespace

std::optional<sprite::Mask> askForMask(Shell& shell, const sprite::Recipe& recipe)
{
    Pen pen;
    pen.set(&PenOptions::mirrorsAcross, true);
    pen.take(partColors[2]);
    Drawing plan;
    plan.reset(pictureOfMask(recipe.mask.value_or(maskOf(recipe.body, 0))));
    FormDialog dialog(shell, Tr::tr("Draw a Body"), Tr::tr("Use"));
    auto* samples = new Gallery(Tr::tr("Examples"), {}, 80, {[] {}, [] {}});
    samples->setMinimumSize(250, 250);

    const auto preview = [&] {
        sprite::Recipe drawn = recipe;
        drawn.mask = maskOfPicture(plan.image());
        samples->showSprites(
            60, [drawn](int seed) { return Pin{invaderArtwork(drawn, sprite::Genome::of(seed), {})}; });
    };
    QObject::connect(&plan, &Drawing::committed, &dialog, preview);
    auto* editor = new PixelCanvas(Tr::tr("Body plan"), pen);
    editor->setMinimumSize(336, 336);
    editor->setDrawing(&plan);
    const QStringList names{Tr::tr("Never"),         Tr::tr("Sometimes"),    Tr::tr("Always"),
                            Tr::tr("Second colour"), Tr::tr("Eye or light"), Tr::tr("Flame")};
    for (int part = 0; part < names.size(); ++part) {
        auto* choice = new QRadioButton(names[part]);
        QPixmap swatch(32, 32);
        swatch.fill(QColor::fromRgba(partColors[part]));
        choice->setIcon(swatch);
        choice->setChecked(part == 2);
        QObject::connect(choice, &QRadioButton::clicked, editor,
                         [&pen, part] { pen.take(partColors[part]); });
        dialog.form().addRow(choice);
    }
    const SaveFilter filter{Tr::tr("Body plans"), {"mask"}};
    const auto addButton = [&](const QString& text, const std::function<void()>& run) {
        auto* button = new QPushButton(text);
        QObject::connect(button, &QPushButton::clicked, &dialog, run);
        dialog.form().addRow(button);
    };
    addButton(Tr::tr("Open…"), [&] {
        const QString path = askWhatToOpen(shell, Tr::tr("Open"), fileFilter(filter.name, filter.extensions));
        const Result<SourceFile> text = readFile(path);
        if (const Result<sprite::Mask> mask = text ? readMask(*text) : text.problem()) {
            plan.reset(pictureOfMask(*mask));
            preview();
        } else if (!path.isEmpty()) {
            dialog.setNote(mask.problem().text(), false);
        }
    });
    addButton(Tr::tr("Save As…"), [&] {
        exportFile(shell, Tr::tr("Save As"), "body", {filter},
                   [text = maskText(maskOfPicture(plan.image()))](const QString& path, Progress&) {
                       return writeFile(path, text);
                   });
    });
    dialog.addPreview(editor);
    dialog.addPreview(samples);
    dialog.setNote(Tr::tr("Paint where the body may grow. The right button erases."), false);
    preview();
    return dialog.exec() == QDialog::Accepted ? std::optional(maskOfPicture(plan.image())) : std::nullopt;
}

} // namespace tw
