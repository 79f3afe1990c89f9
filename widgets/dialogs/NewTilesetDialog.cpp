#include "widgets/dialogs/NewTilesetDialog.h"

#include "core/art/Slicing.h"
#include "core/base/Limits.h"
#include "core/editing/documents/UserFolders.h"
#include "core/editing/edits/Collections.h"
#include "core/editing/edits/PortableAssets.h"
#include "core/formats/Pictures.h"
#include "core/vfs/Paths.h"
#include "core/vfs/SafeNames.h"
#include "widgets/canvas/FrameStrip.h"
#include "widgets/canvas/Zoom.h"
#include "widgets/controls/Dialogs.h"
#include "widgets/controls/InputFields.h"
#include "widgets/controls/Waiting.h"
#include "widgets/dialogs/FileDialogs.h"

#include <QCheckBox>
#include <QDir>
#include <QFileDialog>
#include <QFileInfo>
#include <QLineEdit>
#include <QPainter>
#include <QRegion>

namespace tw {
namespace {

/// The sheet with a frame around each tile, and whatever belongs to no tile darkened.
class SheetPreview : public QWidget {
public:
    SheetPreview()
    {
        setMinimumSize(420, 340);
        setAccessibleName(Tr::tr("Preview"));
    }

    void show(const QImage& image, const Tileset& tileset)
    {
        m_image = image;
        m_tileset = tileset;
        update();
    }

protected:
    void paintEvent(QPaintEvent* /*event*/) override
    {
        QPainter painter(this);
        painter.fillRect(rect(), palette().dark());
        if (m_image.isNull())
            return;
        const double exact =
            std::min((width() - 16.0) / m_image.width(), (height() - 16.0) / m_image.height());
        const double scale = exact < 1 ? exact : zoomThatFits(exact);
        painter.translate(
            QPoint(width() - qRound(m_image.width() * scale), height() - qRound(m_image.height() * scale)) /
            2);
        painter.scale(scale, scale);
        painter.setRenderHint(QPainter::SmoothPixmapTransform, scale < 1);
        painter.fillRect(m_image.rect(), palette().alternateBase());
        painter.drawImage(0, 0, m_image);

        painter.setPen(QPen(QColor(255, 0, 200, 200), 0));
        for (const auto& [id, sprite] : m_tileset.tiles)
            painter.drawRect(sprite.part);
        if (m_tileset.isCollection())
            return;
        const CellSize grid = m_tileset.gridOf(m_image.size());
        const QSize tile = m_tileset.tileSize;
        const QSize step = tile + QSize(m_tileset.spacing, m_tileset.spacing);
        const QRect used(m_tileset.margin, m_tileset.margin, grid.width * step.width() - m_tileset.spacing,
                         grid.height * step.height() - m_tileset.spacing);
        for (const QRect& unused : QRegion(m_image.rect()) - used)
            painter.fillRect(unused, QColor(200, 30, 60, 140));
        for (int x = 0; x < grid.width; ++x)
            painter.drawRect(used.x() + x * step.width(), used.y(), tile.width(), used.height());
        for (int y = 0; y < grid.height; ++y)
            painter.drawRect(used.x(), used.y() + y * step.height(), used.width(), tile.height());
    }

private:
    QImage m_image;
    Tileset m_tileset;
};

class NewTilesetDialog : public FormDialog {
public:
    NewTilesetDialog(QWidget& parent, const Locations& locations, const QString& path, const QImage& image,
                     QSize tileSize)
        : FormDialog(parent, Tr::tr("New Tileset"), Tr::tr("Create")), m_path(path), m_image(image),
          m_pictures(locations), m_name(new QLineEdit(QFileInfo(path).completeBaseName())),
          m_width(spinBox(1, limits::tileSide, tileSize.width(), Tr::tr(" px"))),
          m_height(spinBox(1, limits::tileSide, tileSize.height(), Tr::tr(" px")))
    {
        form().addRow(Tr::tr("Name"), m_name);
        form().addRow(m_findsSprites);
        form().addRow(Tr::tr("Tile size"), pairOf(m_width, "×", m_height));
        form().addRow(Tr::tr("Margin"), m_margin);
        form().addRow(Tr::tr("Spacing"), m_spacing);
        form().addRow(m_animates);
        form().addRow(m_keysOut);
        form().addRow(m_ownFile);
        addPreview(m_preview);
        for (const QSpinBox* box : {m_width, m_height, m_margin, m_spacing})
            connect(box, &QSpinBox::valueChanged, this, &NewTilesetDialog::refresh);
        connect(m_findsSprites, &QCheckBox::toggled, this, &NewTilesetDialog::refresh);
        connect(m_keysOut, &QCheckBox::toggled, this, &NewTilesetDialog::refresh);
        m_width->setFocus();
        refresh();
    }

    void setAnimates(bool animates) { m_animates->setChecked(animates); }
    bool wantsOwnFile() const { return m_ownFile->isChecked(); }

    Result<Tileset> tileset()
    {
        Tileset tileset;
        tileset.name = m_name->text();
        tileset.tileSize = {m_width->value(), m_height->value()};
        tileset.margin = m_margin->value();
        tileset.spacing = m_spacing->value();
        tileset.picture.path = m_path;
        if (m_keysOut->isChecked() && m_image.pixelColor(0, 0).alpha() == 255)
            tileset.picture.transparent = m_image.pixelColor(0, 0);
        tileset.setSheetSize(m_image.size());
        for (int id = 0; m_animates->isChecked() && id < tileset.tileCount; ++id)
            tileset.tiles[0].animation.append({id, FrameStrip::milliseconds});
        return m_findsSprites->isChecked()
                   ? sliceByTransparency(tileset.name, tileset.picture, m_pictures.image(tileset.picture))
                   : tileset;
    }

private:
    void refresh()
    {
        const Result<Tileset> made = tileset();
        const Tileset cut = made ? *made : Tileset();
        m_preview->show(cut.isCollection() ? m_image : m_pictures.image(cut.picture), cut);
        for (QSpinBox* box : {m_width, m_height, m_margin, m_spacing})
            box->setEnabled(!m_findsSprites->isChecked());
        m_animates->setEnabled(!m_findsSprites->isChecked());
        if (m_findsSprites->isChecked())
            return setNote(made ? Tr::tr("%n sprites were found.", nullptr, cut.tileCount)
                                : made.problem().text(),
                           !made);
        const CellSize grid = cut.gridOf(m_image.size());
        setNote(cut.tileCount == 0
                    ? compose(Tr::tr("No tile of this size fits into %1 x %2 pixels."), m_image.width(),
                              m_image.height())
                    : compose(Tr::tr("The image is %1 x %2 pixels, which gives %3 x %4 tiles."),
                              m_image.width(), m_image.height(), grid.width, grid.height),
                cut.tileCount == 0);
    }

    QString m_path;
    QImage m_image;
    PictureCache m_pictures;
    QLineEdit* m_name;
    QSpinBox* m_width;
    QSpinBox* m_height;
    QSpinBox* m_margin = spinBox(0, limits::tileSide, 0, Tr::tr(" px"));
    QSpinBox* m_spacing = spinBox(0, limits::tileSide, 0, Tr::tr(" px"));
    QCheckBox* m_findsSprites = new QCheckBox(Tr::tr("Cut where it is transparent, not by a grid"));
    QCheckBox* m_animates = new QCheckBox(Tr::tr("The first tile plays all of them as an animation"));
    QCheckBox* m_keysOut = new QCheckBox(Tr::tr("The top-left pixel's colour is transparent"));
    QCheckBox* m_ownFile = new QCheckBox(Tr::tr("Save as a file that other maps can share"));
    SheetPreview* m_preview = new SheetPreview;
};

QString askForTilesetPath(Shell& shell, const QString& proposed)
{
    return askWhereToSave(shell, Tr::tr("Save Tileset"), proposed, {{Tr::tr("Tilesets"), {"tsx", "tsj"}}});
}

Result<TilesetRef> writeAndOpen(const Formats& formats, const Tileset& tileset, const QString& path)
{
    const Result<Problems> written = formats.writeFile(tileset, path);
    return written ? MapLoader(formats).openTileset(path) : written.problem();
}

} // namespace

QList<Picture> askForImages(Shell& shell)
{
    const QStringList paths =
        QFileDialog::getOpenFileNames(&shell, Tr::tr("Add Images"), shell.currentFolder(),
                                      fileFilter(Tr::tr("Images"), pictureExtensions()));
    const Result<QList<Picture>> images = waitFor(shell, Tr::tr("Reading images"), [&](const Cancel&) {
        return measuredPictures(shell.formats().locations(), paths);
    });
    return shell.check(images) ? *images : QList<Picture>();
}

bool askToSaveTileset(Shell& shell, MapDocument& document, int index, const QString& proposed)
{
    const QString path = askForTilesetPath(shell, proposed);
    return !path.isEmpty() && shell.check(document.tryChange(Tr::tr("Save Tileset"), [&](Map& map) {
        return giveTilesetAFile(shell.formats(), map, index, lenderFolder(), path);
    }));
}

QString askForTilesetImage(Shell& shell, QWidget& parent)
{
    return QFileDialog::getOpenFileName(&parent, Tr::tr("Choose the Tileset's Image"), shell.currentFolder(),
                                        fileFilter(Tr::tr("Images"), pictureExtensions()));
}

std::optional<TilesetRef> askForNewTileset(Shell& shell, QWidget& parent, QString image, QSize frame)
{
    if (image.isEmpty())
        image = askForTilesetImage(shell, parent);
    if (image.isEmpty())
        return std::nullopt;
    const Result<QImage> pixels = readPicture(shell.formats().locations(), {image});
    if (!pixels) {
        emit shell.problemFound(pixels.problem());
        return std::nullopt;
    }
    NewTilesetDialog dialog(parent, shell.formats().locations(), absolutePath(image), *pixels,
                            frame.isValid()  ? frame
                            : shell.editor() ? shell.editor()->map().tileSize
                                             : QSize(16, 16));
    dialog.setAnimates(frame.isValid() && frame.height() == pixels->height() &&
                       frame.width() < pixels->width());
    while (dialog.exec() == QDialog::Accepted) {
        if (!dialog.wantsOwnFile())
            return TilesetRef{.path = {},
                              .tileset = std::make_shared<Tileset>(*dialog.tileset()),
                              .sheetSize = dialog.tileset()->isCollection() ? QSize() : pixels->size()};
        const QString path = askForTilesetPath(shell, SafeNames::sanitised(dialog.tileset()->name));
        if (path.isEmpty())
            continue;
        const Result<TilesetRef> saved = writeAndOpen(shell.formats(), *dialog.tileset(), path);
        if (saved)
            return *saved;
        dialog.setNote(saved.problem().text(), false);
    }
    return std::nullopt;
}

} // namespace tw
