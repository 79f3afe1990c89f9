#include "core/editing/documents/MapDocument.h"

#include "core/editing/documents/Edit.h"
#include "core/editing/documents/UserFolders.h"
#include "core/editing/edits/PortableAssets.h"
#include "core/editing/edits/References.h"
#include "core/formats/Imported.h"
#include "core/vfs/Paths.h"

namespace tw {
namespace {

FileStamp stampOf(const QString& path)
{
    return FileStamp::of(spelledAsOnDisk(path));
}

/// Takes over what was read from disk, and leaves the user's own changes alone.
void adoptLinks(Map& map, const Map& linked, const QStringList& reloaded)
{
    for (TilesetRef& ref : map.tilesets) {
        for (const TilesetRef& fresh : linked.tilesets) {
            if (!ref.path.isEmpty() && ref.path == fresh.path && reloaded.contains(ref.path))
                ref.tileset = fresh.tileset;
            if (ref.tileset && fresh.tileset && ref.tileset->picture == fresh.tileset->picture)
                ref.sheetSize = fresh.sheetSize;
        }
    }
    map.templates.insert(linked.templates);
    map.types = linked.types;
}

} // namespace

MapDocument::MapDocument(const Formats& formats, LoadedMap loaded)
    : m_formats(formats), m_history(loaded.map), m_map(std::move(loaded.map)), m_path(std::move(loaded.path)),
      m_stamps(std::move(loaded.stamps)), m_linkProblems(std::move(loaded.problems)),
      m_saveLosses(importWarningsOf(m_map))
{
    for (const TilesetRef& ref : std::as_const(m_map.tilesets))
        m_savedTilesets.insert(ref.path, ref.tileset);
}

QString MapDocument::title() const
{
    return m_path.isEmpty() ? Tr::tr("Untitled") : fileNameOf(m_path);
}

void MapDocument::change(const QString& name, const std::function<void(Map&)>& change)
{
    Edit edit(*this, name);
    edit.apply(change);
    edit.commit();
}

Status MapDocument::tryChange(const QString& name, const std::function<Status(Map&)>& change)
{
    finishEdit();
    Map result = m_map;
    Status status = change(result);
    if (status) {
        show(std::move(result));
        record(name);
    }
    return status;
}

void MapDocument::finishEdit()
{
    if (m_openEdit)
        m_openEdit->commit();
}

ChangeSet MapDocument::show(Map map)
{
    ChangeSet changes = ChangeSet::between(m_map, map);
    m_map = std::move(map);
    if (!changes.isEmpty())
        emit changed(changes);
    return changes;
}

void MapDocument::record(const QString& name)
{
    const Map before = m_history.current().map;
    const ChangeSet changes = ChangeSet::between(before, m_map);
    if (changes.isEmpty())
        m_map = before;
    else
        m_history.push(name, m_map, changes.bytes);
    afterStep(before, changes);
}

void MapDocument::undo()
{
    finishEdit();
    goTo(m_history.index() - 1);
}

void MapDocument::redo()
{
    finishEdit();
    goTo(m_history.index() + 1);
}

void MapDocument::goTo(int step)
{
    finishEdit();
    const Map before = m_map;
    m_history.moveTo(step);
    afterStep(before, show(m_history.current().map));
}

void MapDocument::afterStep(const Map& before, const ChangeSet& changes)
{
    const bool mayRefer = changes.changesStructure() || !changes.objects.isEmpty();
    if (m_reloadIsDue || (mayRefer && referencedFiles(before) != referencedFiles(m_map)))
        reloadLinkedFiles();
    else
        emit stateChanged();
}

bool MapDocument::isEdited(const TilesetRef& ref) const
{
    const std::shared_ptr<const Tileset> saved = m_savedTilesets.value(ref.path);
    return !ref.path.isEmpty() && ref.tileset && saved && ref.tileset != saved && *ref.tileset != *saved;
}

QList<TilesetRef> MapDocument::editedTilesets() const
{
    QList<TilesetRef> edited = m_map.tilesets;
    edited.removeIf([this](const TilesetRef& ref) { return !isEdited(ref); });
    return edited;
}

MapSave MapDocument::prepareSave(const QString& path)
{
    finishEdit();
    return {m_map, absolutePath(path), editedTilesets(), m_history.current().revision};
}

void MapDocument::markUnsaved()
{
    m_savedRevision = -1;
    // Whatever takes the place of a tileset that could not be read is an edit too.
    for (std::shared_ptr<const Tileset>& saved : m_savedTilesets)
        saved = saved ? saved : std::make_shared<Tileset>();
    emit stateChanged();
}

QStringList MapDocument::conflictsOf(const MapSave& save) const
{
    QStringList paths;
    if (save.path == m_path)
        paths.append(m_path);
    for (const TilesetRef& ref : save.tilesets)
        paths.append(ref.path);
    paths.removeIf([this](const QString& path) {
        const FileStamp now = stampOf(path);
        return !now.exists() || now == m_stamps.value(path);
    });
    return paths;
}

void MapDocument::markSaved(const MapSave& save, const Problems& losses)
{
    m_path = save.path;
    m_savedRevision = save.revision;
    m_saveLosses = losses;
    m_stamps[m_path] = stampOf(m_path);
    for (const TilesetRef& ref : save.tilesets) {
        m_savedTilesets[ref.path] = ref.tileset;
        m_stamps[ref.path] = stampOf(ref.path);
    }
    // The open map takes up the images that the save put beside it.
    if (!isModified() && !isInEdit()) {
        Map whole = m_map;
        const Result<NewFiles> missing = planFilesBeside(m_formats, whole, lenderFolder(), m_path);
        if (missing && missing->isEmpty() && referencedFiles(whole) != linkedFiles()) {
            change(Tr::tr("Copy Images Beside the Map"), [&](Map& map) { map = whole; });
            m_savedRevision = m_history.current().revision;
        }
    }
    // Its new place may be in another project.
    if (m_map.types != currentTypes())
        reloadLinkedFiles();
    else
        emit stateChanged();
}

QStringList MapDocument::linkedFiles() const
{
    return referencedFiles(m_map);
}

bool MapDocument::isStale(const QString& path) const
{
    return !m_stamps.contains(path) || m_stamps.value(path) != stampOf(path);
}

CustomTypes MapDocument::currentTypes() const
{
    const QString own = m_formats.projects().projectOf(m_path);
    if (own.isEmpty() || (own != m_offeredProject && folderOf(own) == folderOf(m_offeredProject)))
        return m_offeredTypes;
    const Result<CustomTypes> types = m_formats.projects().typesOf(m_path);
    return types ? *types : CustomTypes();
}

void MapDocument::offerTypes(const QString& projectPath, const CustomTypes& types)
{
    m_offeredProject = projectPath;
    m_offeredTypes = types;
    if (m_map.types != currentTypes())
        reloadLinkedFiles();
}

bool MapDocument::hasStaleLinks() const
{
    return m_map.types != currentTypes() ||
           std::ranges::any_of(linkedFiles(), [this](const QString& path) { return isStale(path); });
}

bool MapDocument::isStaleOnDisk() const
{
    return !m_path.isEmpty() && stampOf(m_path).exists() && isStale(m_path);
}

void MapDocument::reload(LoadedMap loaded)
{
    finishEdit();
    m_stamps.insert(loaded.stamps);
    m_linkProblems = loaded.problems;
    loaded.map.types = currentTypes();
    for (const TilesetRef& ref : std::as_const(loaded.map.tilesets))
        m_savedTilesets.insert(ref.path, ref.tileset);
    emit linkedFilesChanged(linkedFiles());
    show(loaded.map);
    // Even a map that means the same has another text to be saved into.
    m_history.push(Tr::tr("Reload"), m_map, ChangeSet::between(m_history.current().map, m_map).bytes);
    m_savedRevision = m_history.current().revision;
    emit stateChanged();
}

void MapDocument::reloadLinkedFiles()
{
    // A reload waits for the end of a stroke, so that it does not cut the stroke short.
    m_reloadIsDue = m_openEdit != nullptr;
    if (m_reloadIsDue)
        return;

    QStringList stale = linkedFiles();
    stale.removeIf([this](const QString& path) { return !isStale(path); });
    Map linked = m_map;
    for (TilesetRef& ref : linked.tilesets) {
        if (isEdited(ref))
            stale.removeAll(ref.path);
        else if (!ref.path.isEmpty() && (!ref.tileset || stale.contains(ref.path)))
            ref.tileset = nullptr;
        if (!ref.tileset && !stale.contains(ref.path))
            stale.append(ref.path);
    }
    if (!stale.isEmpty())
        linked.templates.clear();

    MapLoader loader(m_formats);
    m_linkProblems = loader.link(linked, m_path);
    linked.types = currentTypes();
    for (const QString& path : referencedFiles(linked))
        if (stale.contains(path) || !m_stamps.contains(path))
            m_stamps[path] = loader.stamps().value(path);
    for (const TilesetRef& ref : std::as_const(linked.tilesets))
        if (stale.contains(ref.path))
            m_savedTilesets[ref.path] = ref.tileset;

    m_history.amend([&](Map& map) { adoptLinks(map, linked, stale); });
    if (!stale.isEmpty())
        emit linkedFilesChanged(stale);
    show(m_history.current().map);
    emit stateChanged();
}

} // namespace tw
