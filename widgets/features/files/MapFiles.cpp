#include "widgets/features/files/MapFiles.h"

#include "core/editing/documents/UserFolders.h"
#include "core/formats/Pictures.h"
#include "core/vfs/Paths.h"
#include "widgets/controls/Dialogs.h"
#include "widgets/controls/Waiting.h"
#include "widgets/dialogs/FileDialogs.h"
#include "widgets/dialogs/NewMapDialog.h"
#include "widgets/dialogs/NewTilesetDialog.h"
#include "widgets/dialogs/SavedFile.h"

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
    const MapDocument& document = canvas.editor().document();
    const bool hasOwnFile =
        m_shell.formats().canReplace(document.map(), document.path()) && !isInArchive(document.path());
    return hasOwnFile ? saveTo(canvas, document.path()) : saveAs(canvas);
}

bool MapFiles::saveAs(MapCanvas& canvas)
{
    const MapDocument& document = canvas.editor().document();
    const QString usual = m_shell.formats().isNative(document.path()) ? extensionOf(document.path()) : "tmx";
    QList<SaveFilter> filters;
    for (const MapFormat* format : m_shell.formats().all())
        if (const QStringList extensions = format->extensions(ContentKind::Map); format->use() == Use::Native)
            filters.insert(extensions.contains(usual) ? 0 : filters.size(), {format->name(), extensions});
    const QString path =
        askWhereToSave(m_shell, Tr::tr("Save As"), QFileInfo(document.title()).completeBaseName(), filters);
    return !path.isEmpty() && saveTo(canvas, path);
}

bool MapFiles::saveTo(MapCanvas& canvas, const QString& path)
{
    MapDocument& document = canvas.editor().document();
    const auto fail = [&](const Problem& problem) {
        const FailedSave answer = askAboutFailedSave(m_shell, document.title(), problem);
        if (answer == FailedSave::TryAgain)
            return saveTo(canvas, path);
        return answer == FailedSave::SaveElsewhere && saveAs(canvas);
    };
    if (const MapCanvas* other = canvasOf(path); other && other != &canvas)
        return fail({path, Tr::tr("is open in another tab")});
    if (!m_shell.formats().isNative(path))
        return fail(
            {path, compose(Tr::tr("the extension chooses the format, and must be one of: %1"),
                           m_shell.formats().extensions(ContentKind::Map, {Use::Native}).join(", "))});
    // One question for each file, since each has a place of its own to go to.
    for (const QString& changed : document.conflictsOf(document.prepareSave(path))) {
        const Clash answer = askAboutClash(m_shell, changed);
        if (answer == Clash::SaveElsewhere && changed == document.path())
            return saveAs(canvas);
        if (answer == Clash::Cancel ||
            (answer == Clash::SaveElsewhere && !saveTilesetElsewhere(document, changed)))
            return false;
    }

    const MapSave save = document.prepareSave(path);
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

bool MapFiles::saveTilesetElsewhere(MapDocument& document, const QString& path)
{
    const QList<TilesetRef>& tilesets = document.map().tilesets;
    const auto index =
        static_cast<int>(std::ranges::find(tilesets, path, &TilesetRef::path) - tilesets.begin());
    return askToSaveTileset(
        m_shell, document, index,
        QDir(folderOf(path)).filePath(compose(Tr::tr("%1-new"), QFileInfo(path).completeBaseName())));
}

bool MapFiles::mayClose(MapCanvas& canvas)
{
    const MapDocument& document = canvas.editor().document();
    if (!document.isModified())
        return true;
    m_shell.showMap(canvas);
    const Unsaved answer = askAboutUnsaved(m_shell, document.title());
    return answer == Unsaved::Save ? save(canvas) : answer == Unsaved::Discard;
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
