#include "widgets/dialogs/NewTerrainDialog.h"

#include "core/analysis/reach/Player.h"
#include "core/art/TextureScripts.h"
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
namespace {

struct TerrainSource {
    QString path;
    Result<QImage> picture;
    BlobRecipe::Layout layout;
};

class TerrainDialog : public FormDialog {
public:
    TerrainDialog(Shell& shell, const QString& title)
        : FormDialog(shell, title, Tr::tr("Create")), m_shell(shell)
    {
    }

    QComboBox* addChoice(const QString& name, const QStringList& texts, int chosen)
    {
        auto* box = new QComboBox;
        box->addItems(texts);
        box->setCurrentIndex(chosen);
        form().addRow(name, box);
        connect(box, &QComboBox::currentIndexChanged, this, &TerrainDialog::refresh);
        return box;
    }

    /// `sourceFor` gets the side of a tile.
    void run(int side, std::function<TerrainSource(int)> sourceFor)
    {
        m_sourceFor = std::move(sourceFor);
        m_side = spinBox(4, 512, side, " px");
        m_side->setSingleStep(2);
        m_side->setKeyboardTracking(false);
        form().addRow(Tr::tr("Tile size"), m_side);
        m_edge = addChoice(Tr::tr("Edge"), {Tr::tr("Round"), Tr::tr("Angular"), Tr::tr("Ragged")}, 0);
        m_rim->setChecked(true);
        form().addRow({}, m_rim);
        m_solid->setChecked(m_shell.editor() && isSideView(m_shell.editor()->map()));
        form().addRow({}, m_solid);
        m_preview->setFixedSize(384, 288);
        addPreview(m_preview);
        connect(m_side, &QSpinBox::valueChanged, this, &TerrainDialog::refresh);
        for (const QCheckBox* box : {m_rim, m_solid})
            connect(box, &QCheckBox::toggled, this, &TerrainDialog::refresh);
        refresh();
        if (exec() != Accepted)
            return;
        if (const Result<TilesetRef> ready = withWaitingSheet(m_tileset); m_shell.check(ready))
            emit m_shell.tilesetOffered(*ready);
    }

private:
    void refresh()
    {
        const TerrainSource source = m_sourceFor(m_side->value());
        const BlobRecipe recipe{source.layout, m_side->value(),
                                static_cast<BlobRecipe::Edge>(m_edge->currentIndex()), m_rim->isChecked(),
                                m_solid->isChecked()};
        m_edge->setEnabled(recipe.layout == BlobRecipe::Layout::Pair);
        m_rim->setEnabled(m_edge->isEnabled());
        const QFileInfo file(source.path);
        m_tileset = source.picture
                        ? blobTerrainOf(file.completeBaseName() + "-terrain", *source.picture, recipe)
                        : source.picture.problem();
        setNote(m_tileset ? QString() : Problem{file.fileName(), m_tileset.problem().cause}.text(),
                !m_tileset);
        const QImage shown =
            m_tileset
                ? QImage::fromData(m_tileset->picture.embedded).copy({QPoint(), QSize(8, 6) * recipe.side})
            : source.picture ? *source.picture
                             : QImage();
        m_preview->setPixmap(shown.isNull()
                                 ? QPixmap()
                                 : QPixmap::fromImage(shown.scaled(m_preview->size(), Qt::KeepAspectRatio)));
    }

    Shell& m_shell;
    std::function<TerrainSource(int)> m_sourceFor;
    QSpinBox* m_side = nullptr;
    QComboBox* m_edge = nullptr;
    QCheckBox* m_rim = new QCheckBox(Tr::tr("Dark rim"), this);
    QCheckBox* m_solid = new QCheckBox(Tr::tr("Solid: a wall, or ground to stand on"), this);
    QLabel* m_preview = new QLabel(this);
    Result<Tileset> m_tileset = Problem();
};

} // namespace

void askForTerrainFromPicture(Shell& shell)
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
    TerrainDialog dialog(shell, title);
    const QComboBox* layout = dialog.addChoice(
        Tr::tr("Layout"), {Tr::tr("RPG Maker's blocks"), Tr::tr("Terrain beside its ground")},
        static_cast<int>(guess.layout));
    dialog.run(guess.side, [&](int) {
        return TerrainSource{path, picture, static_cast<BlobRecipe::Layout>(layout->currentIndex())};
    });
}

void askForTerrainFromTextures(Shell& shell, const std::optional<SourceFile>& own)
{
    QList<SourceFile> scripts;
    QStringList titles;
    if (own) {
        scripts.append(*own);
        titles.append(Tr::tr("This script"));
    }
    for (const TextureExample& example : textureExamples()) {
        if (const Result<SourceFile> file = readFile(example.path)) {
            scripts.append(*file);
            titles.append(example.title);
        }
    }
    if (scripts.isEmpty())
        return shell.notify(Tr::tr("The texture scripts are not installed."), true);
    const auto indexOf = [&](const QString& title) {
        return std::max(0, static_cast<int>(titles.indexOf(title)));
    };
    TerrainDialog dialog(shell, Tr::tr("New Terrain from Textures"));
    const QComboBox* terrain =
        dialog.addChoice(Tr::tr("Terrain"), titles, own ? 0 : indexOf(Tr::tr("Grass")));
    const QComboBox* ground =
        dialog.addChoice(Tr::tr("Around it"), QStringList{Tr::tr("Nothing")} + titles, 0);
    dialog.run(shell.editor() ? shell.editor()->map().tileSize.height() : 32, [&](int side) {
        const SourceFile& script = scripts[terrain->currentIndex()];
        const Result<QImage> top = tileOfTexture(script, side);
        const Result<QImage> around = !top ? top
                                      : ground->currentIndex() > 0
                                          ? tileOfTexture(scripts[ground->currentIndex() - 1], side)
                                          : QImage();
        return TerrainSource{script.path, around ? terrainBesideGround(*top, *around) : around,
                             BlobRecipe::Layout::Pair};
    });
}

} // namespace tw
