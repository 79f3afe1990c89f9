#include "widgets/features/files/Conversions.h"

#include "core/art/Slicing.h"
#include "core/base/Limits.h"
#include "core/editing/documents/UserFolders.h"
#include "core/editing/edits/PortableAssets.h"
#include "core/formats/Pictures.h"
#include "core/render/MapPicture.h"
#include "core/vfs/Paths.h"
#include "widgets/controls/Dialogs.h"
#include "widgets/controls/InputFields.h"
#include "widgets/controls/LatestJob.h"
#include "widgets/controls/Waiting.h"
#include "widgets/dialogs/FileDialogs.h"

#include <QCheckBox>
#include <QDir>
#include <QFileInfo>
#include <QPixmap>

namespace tw {

void newMapFromPicture(Shell& shell)
{
    const QString path = askWhatToOpen(shell, Tr::tr("New Map from Picture"),
                                       fileFilter(Tr::tr("Images"), pictureExtensions()));
    const Result<SourceFile> file = readFile(path);
    const Result<QImage> image = file ? decodePicture(*file) : file.problem();
    if (path.isEmpty() || !shell.check(image))
        return;
    FormDialog dialog(shell, Tr::tr("New Map from Picture"), Tr::tr("Create"));
    QSpinBox* width = spinBox(2, limits::tileSide, 16, Tr::tr(" px"));
    QSpinBox* height = spinBox(2, limits::tileSide, 16, Tr::tr(" px"));
    auto* findsFlips = new QCheckBox(Tr::tr("Flipped tiles count as the same"));
    auto* preview = new QLabel;
    findsFlips->setChecked(true);
    preview->setPixmap(
        QPixmap::fromImage(image->scaled(360, 300, Qt::KeepAspectRatio, Qt::SmoothTransformation)));
    dialog.form().addRow(Tr::tr("Tile size"), pairOf(width, "×", height));
    dialog.form().addRow(findsFlips);
    dialog.addPreview(preview);
    const auto maker = [&] {
        return [picture = *image, size = QSize(width->value(), height->value()),
                flips = findsFlips->isChecked(), name = QFileInfo(path).completeBaseName() + "-tiles"](
                   const Cancel&) { return mapFromPicture(picture, size, flips, name); };
    };
    LatestJob job;
    const auto count = [&] {
        job.start([make = maker()](const Cancel& cancel) { return std::optional(make(cancel)); },
                  [&](const std::optional<Result<Map>>& map) {
                      if (map)
                          dialog.setNote(*map ? compose(Tr::tr("%1 x %2 cells, from a sheet of %n tiles.",
                                                               nullptr, (*map)->tilesets.first().idCount()),
                                                        (*map)->size.width, (*map)->size.height)
                                              : map->problem().cause,
                                         !*map);
                  });
    };
    QObject::connect(width, &QSpinBox::valueChanged, &job, count);
    QObject::connect(height, &QSpinBox::valueChanged, &job, count);
    QObject::connect(findsFlips, &QCheckBox::toggled, &job, count);
    count();
    if (dialog.exec() != QDialog::Accepted)
        return;
    Result<Map> map = waitFor(shell, dialog.windowTitle(), maker());
    if (shell.check(map ? writeSheetsInto(waitingFolder(), *map) : map.problem()))
        shell.addUntitledMap(*map);
}

void exportPicture(Shell& shell)
{
    exportFromMap(shell, Tr::tr("Export as Image"), {}, {pictureFilter()},
                  [map = shell.editor()->map(), pictures = shell.pictures(),
                   options = PictureOptions{.showsShapes = shell.canvas()->options().showsShapes}](
                      const QString& path, Progress& progress) mutable {
                      const Result<QImage> image = renderPicture(map, pictures, options, progress.cancel);
                      return image ? writePicture(*image, path) : Problem{path, image.problem().cause};
                  });
}

void exportLayer(Shell& shell)
{
    Map map = shell.editor()->map();
    map.layers = {*shell.editor()->currentLayer()};
    Problems losses;
    exportFromMap(shell, Tr::tr("Export Layer as CSV"), {}, {{Tr::tr("CSV files"), {"csv"}}},
                  [&](const QString& path, Progress& progress) {
                      const Result<Problems> written = shell.formats().writeFile(map, path, progress.cancel);
                      losses = written ? *written : Problems();
                      return written ? Status(Done{}) : written.problem();
                  });
    for (const Problem& loss : std::as_const(losses))
        emit shell.problemFound(loss);
}

} // namespace tw
