#include "widgets/features/files/MapFiles.h"

#include "core/document/Borrowed.h"
#include "core/formats/Pictures.h"
#include "core/render/MapPicture.h"
#include "core/vfs/Paths.h"
#include "widgets/features/files/NewMapDialog.h"
#include "widgets/features/files/Samples.h"
#include "widgets/shell/Parts.h"
#include "widgets/shell/SavedFile.h"
#include "widgets/shell/Waiting.h"

#include <QDir>
#include <QFileDialog>
#include <QFileInfo>

namespace tw {

using Use = MapFormat::Use;

void MapFiles::create()
{
    if (std::optional<Map> map = askForNewMap(m_shell))
        m_shell.addUntitledMap(std::move(*map));
}

void MapFiles::chooseAndOpen()
{
    const QString filters =
        fileFilter(Tr::tr("Maps"),
                   m_shell.formats().extensions(ContentKind::Map, {Use::Native, Use::Import})) +
        ";;" + Tr::tr("All files (*)");
    for (const QString& path :
         QFileDialog::getOpenFileNames(&m_shell, Tr::tr("Open"), m_shell.currentFolder(), filters))
        m_shell.openFile(path);
}

MapCanvas* MapFiles::canvasOf(const QString& path) const
{
    for (MapCanvas* canvas : m_shell.canvases())
        if (const QString& open = canvas->editor().document().path();
            !open.isEmpty() &&
            (open == path || (QFileInfo::exists(open) && QFileInfo(open) == QFileInfo(path))))
            return canvas;
    return nullptr;
}

void MapFiles::open(const QString& path)
{
    if (MapCanvas* canvas = canvasOf(path)) {
        m_shell.showMap(*canvas);
        return;
    }
    Result<LoadedMap> loaded =
        waitFor(m_shell, compose(Tr::tr("Opening %1"), fileNameOf(path)),
                [&](const Cancel& cancel) { return MapLoader(m_shell.formats(), cancel).open(path); });
    if (loaded) {
        remember(loaded->path);
        m_shell.addMap(std::move(*loaded));
    } else {
        m_shell.reportUnopened(loaded.problem());
    }
}

void MapFiles::openSample(const QString& name)
{
    if (const Result<QString> path = sampleFile(name))
        open(*path);
    else
        emit m_shell.problemFound(path.problem());
}

bool MapFiles::save(MapCanvas& canvas)
{
    const Document& document = canvas.editor().document();
    const bool hasOwnFile = m_shell.formats().isNative(document.path()) && !isInArchive(document.path());
    return hasOwnFile ? saveTo(canvas, document.path()) : saveAs(canvas);
}

QString MapFiles::chooseTarget(const Document& document, const QString& title,
                               const QList<SaveFilter>& filters) const
{
    return askWhereToSave(
               m_shell, title,
               QDir(m_shell.currentFolder()).filePath(QFileInfo(document.title()).completeBaseName()),
               filters)
        .first;
}

bool MapFiles::saveAs(MapCanvas& canvas)
{
    const Document& document = canvas.editor().document();
    const QString usual = m_shell.formats().isNative(document.path()) ? extensionOf(document.path()) : "tmx";
    QList<SaveFilter> filters;
    for (const MapFormat* format : m_shell.formats().all())
        if (const QStringList extensions = format->extensions(ContentKind::Map); format->use() == Use::Native)
            filters.insert(extensions.contains(usual) ? 0 : filters.size(), {format->name(), extensions});
    const QString path = chooseTarget(document, Tr::tr("Save As"), filters);
    return !path.isEmpty() && saveTo(canvas, path);
}

bool MapFiles::saveTo(MapCanvas& canvas, const QString& path)
{
    Document& document = canvas.editor().document();
    const auto fail = [&](const Problem& problem) {
        const QString detail = compose(
            Tr::tr("%1\n\nYour work is still open, and the file on disk is as it was."), problem.text());
        return ask(m_shell, compose(Tr::tr("%1 was not saved"), document.title()), detail,
                   {Tr::tr("Save Elsewhere…"), Tr::tr("Cancel")}) == 0 &&
               saveAs(canvas);
    };
    if (const MapCanvas* other = canvasOf(path); other && other != &canvas)
        return fail({path, Tr::tr("is open in another tab")});
    if (!m_shell.formats().isNative(path))
        return fail(
            {path, compose(Tr::tr("the extension chooses the format, and must be one of: %1"),
                           m_shell.formats().extensions(ContentKind::Map, {Use::Native}).join(", "))});
    if (const QStringList changed = document.conflictsOf(document.prepareSave(path)); !changed.isEmpty()) {
        if (const Clash answer = askAboutClash(m_shell, changed); answer != Clash::Overwrite)
            return answer == Clash::SaveElsewhere && saveAs(canvas);
    }
    if (const Status kept = document.tryChange(
            Tr::tr("Copy Images Beside the Map"),
            [&](Map& map) {
                return keepBorrowedFiles(m_shell.formats().locations(), map, lenderFolder(), folderOf(path));
            });
        !kept)
        return fail(kept.problem());

    const Save save = document.prepareSave(path);
    const Result<Problems> losses =
        waitFor(m_shell, compose(Tr::tr("Saving %1"), fileNameOf(path)),
                [&](const Cancel& cancel) { return save.write(m_shell.formats(), cancel); });
    if (!losses)
        return fail(losses.problem());
    document.markSaved(save, *losses);
    remember(save.path);
    QStringList names{fileNameOf(path)};
    for (const TilesetRef& ref : save.tilesets)
        names.append(fileNameOf(ref.path));
    m_shell.notify(compose(Tr::tr("Saved %1"), names.join(", ")));
    return true;
}

bool MapFiles::mayClose(MapCanvas& canvas)
{
    const Document& document = canvas.editor().document();
    if (!document.isModified())
        return true;
    m_shell.showMap(canvas);
    const Unsaved answer = askAboutUnsaved(m_shell, document.title());
    return answer == Unsaved::Save ? save(canvas) : answer == Unsaved::Discard;
}

void MapFiles::exportPicture(const MapEditor& editor)
{
    const QString path =
        chooseTarget(editor.document(), Tr::tr("Export as Image"), {{Tr::tr("PNG images"), {"png"}}});
    if (path.isEmpty())
        return;
    const PictureOptions options{.showsShapes = m_shell.canvas()->options().showsShapes};
    const Status written =
        waitFor(m_shell, compose(Tr::tr("Drawing %1"), fileNameOf(path)),
                [&, map = editor.map(), shared = m_shell.pictures()](const Cancel& cancel) -> Status {
                    PictureCache pictures = shared;
                    const Result<QImage> image = renderPicture(map, pictures, options, cancel);
                    return image ? writePicture(*image, path) : Problem{path, image.problem().cause};
                });
    if (written)
        m_shell.notify(compose(Tr::tr("Exported %1"), fileNameOf(path)));
    else
        emit m_shell.problemFound(written.problem());
}

void MapFiles::exportLayer(const MapEditor& editor)
{
    const QString path =
        chooseTarget(editor.document(), Tr::tr("Export Layer as CSV"), {{Tr::tr("CSV files"), {"csv"}}});
    if (path.isEmpty())
        return;
    Map map = editor.map();
    map.layers = {*editor.currentLayer()};
    const Result<Problems> written =
        waitFor(m_shell, compose(Tr::tr("Saving %1"), fileNameOf(path)),
                [&](const Cancel& cancel) { return m_shell.formats().writeFile(map, path, cancel); });
    if (written)
        m_shell.notify(compose(Tr::tr("Exported %1"), fileNameOf(path)));
    else
        emit m_shell.problemFound(written.problem());
}

QStringList MapFiles::recentFiles() const
{
    return m_shell.settings().value("files/recent").toStringList();
}

void MapFiles::remember(const QString& path)
{
    constexpr int mostRecent = 10;
    QStringList recent = recentFiles();
    recent.removeAll(path);
    recent.prepend(path);
    m_shell.settings().setValue("files/recent", recent.mid(0, mostRecent));
    if (folderOf(path) != samplesFolder() && !isInArchive(path))
        m_shell.settings().setValue("files/folder", folderOf(path));
}

} // namespace tw
