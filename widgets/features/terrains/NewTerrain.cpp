#include "widgets/features/terrains/NewTerrain.h"

#include "core/editing/autotile/BlobTerrain.h"
#include "core/editing/documents/UserFolders.h"
#include "core/formats/Pictures.h"
#include "widgets/controls/Dialogs.h"
#include "widgets/controls/InputFields.h"
#include "widgets/dialogs/FileDialogs.h"

#include <QCheckBox>
#include <QComboBox>
#include <QFileInfo>

namespace tw {

void askForNewTerrain(Shell& shell)
{
    const QString title = Tr::tr("New Terrain from Picture");
    const QString path = askWhatToOpen(shell, title, fileFilter(Tr::tr("Images"), pictureExtensions()));
    if (path.isEmpty())
        return;
    const Result<SourceFile> file = shell.formats().locations().readFile(path);
    const Result<QImage> picture = file ? decodePicture(*file) : file.problem();
    if (!shell.check(picture))
        return;
    const BlobRecipe guess = BlobRecipe::guessedFrom(picture->size());
    FormDialog dialog(shell, title, Tr::tr("Create"));
    auto* layout = new QComboBox;
    layout->addItems({Tr::tr("RPG Maker's blocks"), Tr::tr("Terrain beside its ground")});
    layout->setCurrentIndex(static_cast<int>(guess.layout));
    QSpinBox* side = spinBox(4, 512, guess.side, " px");
    side->setSingleStep(2);
    auto* edge = new QComboBox;
    edge->addItems({Tr::tr("Round"), Tr::tr("Angular"), Tr::tr("Ragged")});
    auto* rim = new QCheckBox(Tr::tr("Dark rim"));
    rim->setChecked(true);
    auto* preview = new QLabel;
    preview->setFixedSize(384, 288);
    dialog.form().addRow(Tr::tr("Layout"), layout);
    dialog.form().addRow(Tr::tr("Tile size"), side);
    dialog.form().addRow(Tr::tr("Edge"), edge);
    dialog.form().addRow({}, rim);
    dialog.addPreview(preview);
    Result<Tileset> tileset = Problem();
    const auto refresh = [&] {
        const BlobRecipe recipe{static_cast<BlobRecipe::Layout>(layout->currentIndex()), side->value(),
                                static_cast<BlobRecipe::Edge>(edge->currentIndex()), rim->isChecked()};
        edge->setEnabled(recipe.layout == BlobRecipe::Layout::Pair);
        rim->setEnabled(edge->isEnabled());
        tileset = blobTerrainOf(QFileInfo(path).completeBaseName() + "-terrain", *picture, recipe);
        dialog.setNote(tileset ? QString()
                               : Problem{QFileInfo(path).fileName(), tileset.problem().cause}.text(),
                       !tileset);
        const QImage shown =
            tileset ? QImage::fromData(tileset->picture.embedded).copy({QPoint(), QSize(8, 6) * recipe.side})
                    : *picture;
        preview->setPixmap(QPixmap::fromImage(shown.scaled(preview->size(), Qt::KeepAspectRatio)));
    };
    for (const QComboBox* choice : {layout, edge})
        QObject::connect(choice, &QComboBox::currentIndexChanged, &dialog, refresh);
    QObject::connect(side, &QSpinBox::valueChanged, &dialog, refresh);
    QObject::connect(rim, &QCheckBox::toggled, &dialog, refresh);
    refresh();
    if (dialog.exec() != QDialog::Accepted)
        return;
    if (const Result<TilesetRef> ready = withWaitingSheet(tileset); shell.check(ready))
        emit shell.tilesetOffered(*ready);
}

} // namespace tw
