#include "core/editing/documents/MapDocument.h"

#include "core/editing/documents/DocumentStore.h"
#include "core/editing/documents/Edit.h"
#include "core/editing/documents/MapSave.h"
#include "core/editing/documents/TilesetDocument.h"
#include "core/editing/documents/UserFolders.h"
#include "core/editing/edits/PortableAssets.h"
#include "core/editing/edits/References.h"
#include "core/formats/Imported.h"
#include "core/vfs/Paths.h"

#include <QScopedValueRollback>

namespace tw {
namespace {

/// Its own and its templates'. Only those that `visit` returns another for are written to, so the rest stay
/// shared.
void replaceTilesets(Map& map, const std::function<TilesetRef(TilesetRef)>& visit)
{
    const auto replaced = [&](QList<TilesetRef> refs) {
        for (qsizetype i = 0; i < refs.size(); ++i)
            if (const TilesetRef ref = visit(refs.at(i)); ref != refs.at(i))
                refs[i] = ref;
        return refs;
    };
    map.tilesets = replaced(map.tilesets);
    for (const QString& path : map.templates.keys()) {
        const QList<TilesetRef> old = std::as_const(map.templates).find(path)->tilesets;
        if (const QList<TilesetRef> refs = replaced(old); refs != old)
            map.templates[path].tilesets = refs;
    }
}

bool hasOtherObjects(const Map& before, const Map& after)
{
    bool found = false;
    forEachLayer(after.layers, [&](const Layer& layer) {
        const Layer* old = layer.kind == LayerKind::Objects ? before.layer(layer.id) : nullptr;
        found = found || (old && !old->objects.isSharedWith(layer.objects));
    });
    return found;
}

Map withoutContents(Map map)
{
    forEachLayer(map.layers, [](Layer& layer) {
        layer.tiles = {};
        layer.objects.clear();
    });
    return map;
}

std::size_t memoryOfEmbeddedChanges(const Map& before, const Map& after)
{
    std::size_t bytes = 0;
    for (const TilesetRef& ref : before.tilesets)
        if (ref.path.isEmpty() && ref.tileset &&
            std::ranges::count(after.tilesets, ref.tileset, &TilesetRef::tileset) == 0)
            bytes += memoryOf(*ref.tileset);
    return bytes;
}

} // namespace

MapDocument::MapDocument(std::shared_ptr<DocumentStore> store, LoadedMap loaded)
    : Document(std::move(store), loaded.path, loaded.stamps.value(loaded.path)), m_history({loaded.map}),
      m_types(loaded.map.types), m_linkProblems(std::move(loaded.problems)),
      m_saveLosses(importWarningsOf(loaded.map))
{
    adoptLinks(loaded.map, loaded.stamps);
    m_map = m_committed = withCurrentFiles(std::move(loaded.map));
    connect(&this->store(), &DocumentStore::templatesChanged, this, &MapDocument::followTemplates);
}

void MapDocument::startOver(LoadedMap loaded)
{
    finishEdit();
    discardTilesetEdits();
    for (const std::shared_ptr<TilesetDocument>& each : std::exchange(m_tilesets, {}))
        each->disconnect(this);
    m_stamps.clear();
    m_isPublishing = false;
    tieTo(loaded.path, loaded.stamps.value(loaded.path));
    m_linkProblems = std::move(loaded.problems);
    m_types = currentTypes();
    adoptLinks(loaded.map, loaded.stamps);
    m_savedRevision = ++m_lastRevision;
    m_history = History<Version>({std::move(loaded.map), m_savedRevision});
    settle();
}

MapDocument::MapDocument(const Formats& formats, LoadedMap loaded)
    : MapDocument(std::make_shared<DocumentStore>(formats), std::move(loaded))
{
}

MapDocument::~MapDocument()
{
    discardTilesetEdits();
}

void MapDocument::close()
{
    discardTilesetEdits();
    Document::close();
}

bool MapDocument::isModified() const
{
    return hasOwnChanges() ||
           std::ranges::any_of(m_tilesets, [this](const auto& each) { return each->hasEditsBy(*this); });
}

void MapDocument::markUnsaved()
{
    m_savedRevision = -1;
    emit stateChanged();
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

void MapDocument::show(Map map)
{
    const ChangeSet changes = ChangeSet::between(m_map, map);
    m_map = std::move(map);
    if (!changes.isEmpty())
        emit changed(changes);
}

QList<MapDocument::TilesetChange> MapDocument::tilesetChangesOfEdit() const
{
    QList<TilesetChange> changes;
    const QList<TilesetRef>& before = m_committed.tilesets;
    for (const TilesetRef& ref : m_map.tilesets) {
        const std::shared_ptr<TilesetDocument> document = m_tilesets.value(ref.path);
        const auto old = std::ranges::find(before, ref.path, &TilesetRef::path);
        if (!document || old == before.end() || !old->tileset || !ref.tileset || old->tileset == ref.tileset)
            continue;
        // One that was read anew is no edit of the one that the map had.
        if (old->tileset->source == ref.tileset->source && *old->tileset != *ref.tileset &&
            std::ranges::count(std::as_const(changes), document, &TilesetChange::document) == 0)
            changes.append({document, old->tileset, ref.tileset});
    }
    return changes;
}

bool MapDocument::uses(const Map& map, const TilesetDocument& tileset) const
{
    return std::ranges::any_of(tilesetsWithTemplates(map), [&](const TilesetRef& ref) {
        return m_tilesets.value(ref.path).get() == &tileset;
    });
}

void MapDocument::record(const QString& name)
{
    show(tidied(m_committed, m_map));
    QList<TilesetChange> tilesetChanges = tilesetChangesOfEdit();
    std::size_t bytes = memoryOfEmbeddedChanges(m_committed, m_map);
    {
        const QScopedValueRollback publishing(m_isPublishing, true);
        for (const TilesetChange& each : tilesetChanges) {
            each.document->apply(*this, each.before, each.after, OnClash::TakeChange);
            bytes += memoryOf(*each.before);
        }
        // Edits to a tileset that the map gives up are not saved, and come back when this step is undone.
        for (const std::shared_ptr<TilesetDocument>& each : std::as_const(m_tilesets)) {
            if (!each->hasEditsBy(*this) || !uses(m_committed, *each) || uses(m_map, *each))
                continue;
            const SharedTileset edited = each->value();
            each->discardEditsBy(*this);
            if (each->value())
                tilesetChanges.append({each, edited, each->value()});
        }
    }
    // An edit can bring a template, or write one anew.
    if (m_map.templates != m_committed.templates) {
        m_templates.insert(m_map.templates);
        m_openTemplates = store().takeOpenTemplates(m_templates);
    }

    const ChangeSet own = ChangeSet::between(withCurrentFiles(m_committed), withCurrentFiles(m_map));
    if (!own.isEmpty() || !tilesetChanges.isEmpty())
        m_history.push({name, bytes + own.bytes},
                       {m_map, own.isEmpty() ? revision() : ++m_lastRevision, tilesetChanges});
    settle();
}

void MapDocument::goTo(int step)
{
    finishEdit();
    const int from = m_history.index();
    m_history.moveTo(step);
    {
        const QScopedValueRollback publishing(m_isPublishing, true);
        for (int undone = from; undone > m_history.index(); --undone)
            for (const TilesetChange& each : m_history.at(undone).tilesetChanges)
                each.document->apply(*this, each.after, each.before, OnClash::KeepCurrent);
        for (int redone = from + 1; redone <= m_history.index(); ++redone)
            for (const TilesetChange& each : m_history.at(redone).tilesetChanges)
                each.document->apply(*this, each.before, each.after, OnClash::KeepCurrent);
    }
    settle();
}

void MapDocument::settle()
{
    const Map before = std::exchange(m_committed, withCurrentFiles(m_history.current().map));
    show(m_committed);
    const bool mayRefer =
        ChangeSet::between(withoutContents(before), withoutContents(m_map)).changesStructure() ||
        (hasOtherObjects(before, m_map) && templatesUsedBy(before) != templatesUsedBy(m_map));
    if (m_reloadIsDue || (mayRefer && referencedFiles(before) != referencedFiles(m_map)))
        reloadLinkedFiles();
    else
        emit stateChanged();
}

Map MapDocument::withCurrentFiles(Map map) const
{
    map.templates = m_templates;
    map.types = m_types;
    map.profile = m_profile;
    for (const MovedSheet& sheet : m_movedSheets)
        if (revision() <= sheet.revision)
            relocate(map, sheet.from, sheet.to);
    replaceTilesets(map, [this](TilesetRef ref) {
        if (const std::shared_ptr<TilesetDocument> document = m_tilesets.value(ref.path))
            ref.tileset = document->value();
        if (ref.tileset && !ref.tileset->picture.path.isEmpty())
            ref.sheetSize = m_sheetSizes.value(ref.tileset->picture.path, ref.sheetSize);
        return ref;
    });
    return map;
}

void MapDocument::adoptLinks(const Map& linked, const FileStamps& stamps)
{
    const QScopedValueRollback publishing(m_isPublishing, true);
    m_stamps.insert(stamps);
    for (const QString& path : templatesUsedBy(linked))
        m_templates.remove(path);
    m_templates.insert(linked.templates);
    m_openTemplates = store().takeOpenTemplates(m_templates);
    for (const TilesetRef& ref : tilesetsWithTemplates(linked)) {
        if (ref.tileset && !ref.tileset->picture.path.isEmpty())
            m_sheetSizes.insert(ref.tileset->picture.path, ref.sheetSize);
        if (ref.path.isEmpty() || !stamps.contains(ref.path))
            continue;
        std::shared_ptr<TilesetDocument>& document = m_tilesets[ref.path];
        if (!document) {
            document = store().tileset(ref.path);
            connect(document.get(), &TilesetDocument::changed, this, &MapDocument::followOtherFile,
                    Qt::UniqueConnection);
        }
        if (document->needsReading() &&
            (ref.tileset != document->value() || stamps[ref.path] != document->stamp()))
            document->takeFromDisk(ref.tileset, stamps[ref.path]);
    }
}

void MapDocument::followOtherFile()
{
    if (m_isPublishing)
        return;
    const auto isMissing = [](const TilesetRef& ref) { return !ref.tileset; };
    // One that has come or gone changes the problems too. A stroke is not cut short.
    m_reloadIsDue = m_reloadIsDue || m_openEdit ||
                    std::ranges::any_of(tilesetsWithTemplates(m_committed), isMissing) ||
                    std::ranges::any_of(m_tilesets, [](const auto& each) { return !each->value(); });
    if (!m_openEdit)
        settle();
}

void MapDocument::followTemplates()
{
    const QMap<QString, ObjectTemplate> before = m_templates;
    const QSet<QString> wereOpen = std::exchange(m_openTemplates, store().takeOpenTemplates(m_templates));
    // What was not saved goes with its document.
    const QSet<QString> closed = wereOpen - m_openTemplates;
    for (const QString& path : closed)
        m_stamps.remove(path);
    if (!closed.isEmpty())
        reloadLinkedFiles();
    else if (m_templates != before)
        followOtherFile();
}

QList<SaveFilter> MapDocument::saveFilters() const
{
    const bool isOfGame = formats().isOfGame(path());
    const QString usual = formats().isNative(path()) || isOfGame ? extensionOf(path()) : "tmx";
    QList<SaveFilter> filters;
    for (const MapFormat* format : formats().all())
        if (const QStringList extensions = format->extensions(ContentKind::Map);
            format->use() == MapFormat::Use::Native || (isOfGame && extensions.contains(usual)))
            filters.insert(extensions.contains(usual) ? 0 : filters.size(), {format->name(), extensions});
    return filters;
}

bool MapDocument::canSaveInPlace() const
{
    return Document::canSaveInPlace() && (formats().canReplace(m_map, path()) || formats().isOfGame(path()));
}

Document::PendingSave MapDocument::prepareSave(const QString& path, int /*filter*/)
{
    finishEdit();
    const auto write = [&formats = formats(), map = m_map, path](FileBatch& files,
                                                                 Progress& progress) -> Result<Problems> {
        if (formats.isOfGame(path))
            return writeWholeMapInto(files, formats, map, path, progress.cancel);
        if (!formats.isNative(path))
            return Problem{
                path, compose(Tr::tr("the extension chooses the format, and must be one of: %1"),
                              formats.extensions(ContentKind::Map, {MapFormat::Use::Native}).join(", "))};
        return writeMapInto(files, formats, map, path, progress.cancel);
    };
    return {write,
            [this, path, saved = revision()](const Problems& losses) { markSaved(path, saved, losses); }};
}

QList<Document*> MapDocument::savedAlong(const QString& path) const
{
    QList<Document*> documents;
    for (const std::shared_ptr<TilesetDocument>& each : m_tilesets) {
        // The map's cells may count on tiles that were added from another.
        const bool isNeeded = each->hasEditsBy(*this) || (each->hasUnsavedLayout() && uses(m_map, *each));
        // A borrowed one goes into the map.
        if (isNeeded && !documents.contains(each.get()) &&
            !isBorrowed(each->path(), lenderFolder(), folderOf(path)))
            documents.append(each.get());
    }
    std::ranges::sort(documents, {}, &Document::path);
    return documents;
}

void MapDocument::discardTilesetEdits()
{
    m_isPublishing = true;
    for (const std::shared_ptr<TilesetDocument>& each : m_tilesets.values())
        each->discardEditsBy(*this);
}

void MapDocument::markSaved(const QString& path, int revision, const Problems& losses)
{
    tieTo(path);
    m_savedRevision = revision;
    m_saveLosses = losses;
    m_stamps[path] = stamp();
    // The open map takes up the tilesets that went into it, and the images that the save put beside it.
    if (!hasOwnChanges() && !isInEdit()) {
        Map whole = m_map;
        const Result<NewFiles> missing = planFilesBeside(formats(), whole, lenderFolder(), path);
        if (missing && missing->isEmpty() &&
            (referencedFiles(whole) != linkedFiles() || whole.properties != m_map.properties)) {
            followMovedSheets(whole);
            change(Tr::tr("Copy Images Beside the Map"), [&](Map& map) { map = whole; });
            m_savedRevision = this->revision();
        }
    }
    // Its new place may be in another project.
    m_reloadIsDue = m_reloadIsDue || m_types != currentTypes();
    if (m_openEdit)
        emit stateChanged();
    else
        settle();
}

/// What is painted from now on goes into the copies, so undoing must not lead back to the sheets that waited.
void MapDocument::followMovedSheets(const Map& saved)
{
    for (qsizetype i = 0; i < m_map.tilesets.size(); ++i) {
        const TilesetRef& ref = m_map.tilesets.at(i);
        if (!ref.tileset || !ref.path.isEmpty() || !isBelow(ref.tileset->picture.path, waitingFolder()))
            continue;
        const MovedSheet sheet{ref.tileset->picture.path, saved.tilesets.at(i).tileset->picture.path,
                               m_lastRevision};
        m_movedSheets.append(sheet);
        if (Document* image = store().find(sheet.from); image && !store().find(sheet.to))
            image->moveToCopy(sheet.to);
    }
}

Document::PendingReload MapDocument::prepareReload()
{
    return [this, loader = store().loader(),
            path = path()](const Cancel& cancel) mutable -> Result<std::function<void()>> {
        loader.setCancel(cancel);
        const Result<LoadedMap> loaded = loader.open(path);
        if (!loaded)
            return loaded.problem();
        return std::function<void()>([this, fresh = *loaded] { reload(fresh); });
    };
}

void MapDocument::reload(const LoadedMap& loaded)
{
    finishEdit();
    tieTo(path(), loaded.stamps.value(loaded.path));
    m_linkProblems = loaded.problems;
    m_types = currentTypes();
    emit linkedFilesChanged(linkedFiles());
    adoptLinks(loaded.map, loaded.stamps);
    // Even a map that means the same has another text to be saved into.
    m_savedRevision = ++m_lastRevision;
    m_history.push(
        {.name = Tr::tr("Reload"), .bytes = ChangeSet::between(m_map, loaded.map).bytes, .isFromDisk = true},
        {loaded.map, m_savedRevision});
    settle();
}

QStringList MapDocument::linkedFiles() const
{
    return referencedFiles(m_map);
}

bool MapDocument::isStale(const QString& path) const
{
    if (const std::shared_ptr<TilesetDocument> document = m_tilesets.value(path))
        return !document->isModified() && document->stamp() != stampOf(path);
    return !m_stamps.contains(path) || m_stamps.value(path) != stampOf(path);
}

bool MapDocument::hasStaleLinks() const
{
    return m_types != currentTypes() ||
           std::ranges::any_of(linkedFiles(), [this](const QString& path) { return isStale(path); });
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
    linked.templates.removeIf([&](const auto& entry) { return stale.contains(entry.key()); });
    replaceTilesets(linked, [](TilesetRef ref) {
        if (!ref.path.isEmpty())
            ref.tileset = nullptr;
        return ref;
    });
    MapLoader loader = store().loader();
    m_linkProblems = loader.link(linked, path());
    m_types = currentTypes();
    for (const QString& path : std::as_const(stale))
        m_templates.remove(path);
    adoptLinks(linked, loader.stamps());

    if (!stale.isEmpty())
        emit linkedFilesChanged(stale);
    m_committed = withCurrentFiles(m_history.current().map);
    show(m_committed);
    emit stateChanged();
}

QString MapDocument::projectPath() const
{
    const QString own = formats().projects().projectOf(path());
    return own.isEmpty() || folderOf(own) == folderOf(m_offeredProject) ? m_offeredProject : own;
}

CustomTypes MapDocument::currentTypes() const
{
    const Result<CustomTypes> types = formats().projects().typesIn(projectPath());
    return types ? *types : CustomTypes();
}

void MapDocument::offerProject(const QString& path)
{
    m_offeredProject = path;
    if (m_types != currentTypes())
        reloadLinkedFiles();
}

void MapDocument::setProfile(std::shared_ptr<const MapProfile> profile)
{
    m_profile = std::move(profile);
    followOtherFile();
}

std::optional<UnsavedWork> MapDocument::unsavedWork() const
{
    if (!isModified() && !isInEdit())
        return std::nullopt;
    UnsavedWork work{.kind = "map", .file = {path(), {}, stamp()}, .map = m_map};
    QStringList paths = m_tilesets.keys();
    paths.sort();
    for (const QString& each : std::as_const(paths)) {
        if (const TilesetDocument& document = *m_tilesets[each]; document.hasEditsBy(*this)) {
            work.tilesets.append({.path = each, .tileset = document.value()});
            work.stamps.insert(each, document.stamp());
        }
    }
    return work;
}

void MapDocument::recover(const UnsavedWork& work)
{
    // A save asks first where someone has written to one of the files since.
    tieTo(path(), work.file.stamp);
    for (const TilesetRef& ref : work.tilesets) {
        std::shared_ptr<TilesetDocument>& document = m_tilesets[ref.path];
        if (!document)
            document = store().tileset(ref.path);
        document->recover(*this, ref.tileset, work.stamps.value(ref.path));
    }
    markUnsaved();
}

} // namespace tw
