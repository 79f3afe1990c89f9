#include "core/editing/documents/TemplateDocument.h"

#include "core/editing/documents/DocumentStore.h"
#include "core/editing/edits/LayerEdits.h"
#include "core/vfs/Paths.h"

#include <QBuffer>

#include <cmath>

namespace tw {
namespace {

/// With a cell of room on each side of the object.
Map mapAround(const ObjectTemplate& file)
{
    MapObject object = file.object;
    QRectF bounds = object.points.isEmpty() ? QRectF(QPointF(), object.size) : object.points.boundingRect();
    if (object.gid != noTile)
        bounds.moveBottom(0);
    constexpr double mostCells = 64;
    int side = 16;
    while (std::max(bounds.width(), bounds.height()) / side > mostCells)
        side *= 2;
    const auto cellsFor = [side](double pixels) { return static_cast<int>(std::ceil(pixels / side)); };
    object.position = QPointF(cellsFor(-bounds.left()) + 1, cellsFor(-bounds.top()) + 1) * side;
    object.statedId = {object.id, TemplateDocument::objectId};
    object.id = TemplateDocument::objectId;

    Map map;
    map.tileSize = {side, side};
    map.size = {cellsFor(object.position.x() + bounds.right()) + 1,
                cellsFor(object.position.y() + bounds.bottom()) + 1};
    map.tilesets = file.tilesets;
    map.extras = file.extras;
    map.source = file.source;
    map.nextObjectId = object.id + 1;
    map.layer(addLayer(map, LayerKind::Objects, {}))->objects = {object};
    return map;
}

} // namespace

Result<LoadedMap> TemplateDocument::load(MapLoader loader, const Formats& formats, const SourceFile& file)
{
    const Result<Content> content = formats.read(file);
    if (!content)
        return content.problem();
    if (kindOf(*content) != ContentKind::Template)
        return Problem{file.path, Tr::tr("is not a template")};
    LoadedMap loaded{
        mapAround(std::get<ObjectTemplate>(*content)), absolutePath(spelledAsOnDisk(file.path)), {}, {}};
    loaded.problems = loader.link(loaded.map, loaded.path);
    loaded.stamps = loader.stamps();
    loaded.stamps.insert(loaded.path, file.stamp);
    return loaded;
}

TemplateDocument::TemplateDocument(std::shared_ptr<DocumentStore> store, LoadedMap loaded)
    : MapDocument(std::move(store), std::move(loaded))
{
    connect(this, &Document::stateChanged, &this->store(), &DocumentStore::templatesChanged);
    emit this->store().templatesChanged();
}

void TemplateDocument::close()
{
    MapDocument::close();
    emit store().templatesChanged();
}

ObjectTemplate TemplateDocument::objectTemplate() const
{
    MapObject object = *map().object(objectId);
    object.id = std::exchange(object.statedId, {}).inFile;
    object.position = {};
    return {object, map().tilesets, map().extras, map().source};
}

Map TemplateDocument::tidied(const Map& before, Map after) const
{
    if (!std::as_const(after).object(objectId))
        return before;
    after.object(objectId)->position = before.object(objectId)->position;
    return after;
}

QList<SaveFilter> TemplateDocument::saveFilters() const
{
    return {{Tr::tr("Templates"),
             extensionOf(path()) == "tj" ? QStringList{"tj", "tx"} : QStringList{"tx", "tj"}}};
}

bool TemplateDocument::canSaveInPlace() const
{
    return formats().locations().isWritable(path()) && formats().canReplace(objectTemplate(), path());
}

Document::PendingSave TemplateDocument::prepareSave(const QString& path, int filter)
{
    PendingSave save = MapDocument::prepareSave(path, filter);
    save.write = [&formats = formats(), file = objectTemplate(), path](FileBatch& files,
                                                                       Progress&) -> Result<Problems> {
        Problems losses;
        const Status written = formats.writeInto(files, file, path, &losses);
        return written ? Result(losses) : written.problem();
    };
    return save;
}

Document::PendingReload TemplateDocument::prepareReload()
{
    return [this, &formats = formats(), loader = store().loader(),
            path = path()](const Cancel&) -> Result<std::function<void()>> {
        const Result<SourceFile> file = formats.locations().readFile(path);
        const Result<LoadedMap> loaded = file ? load(loader, formats, *file) : file.problem();
        if (!loaded)
            return loaded.problem();
        return std::function<void()>([this, fresh = *loaded] { reload(fresh); });
    };
}

std::optional<UnsavedWork> TemplateDocument::unsavedWork() const
{
    if (!isModified())
        return std::nullopt;
    QBuffer buffer;
    buffer.open(QIODevice::WriteOnly);
    if (!formats().write(objectTemplate(), {path(), buffer}))
        return std::nullopt;
    return UnsavedWork{kind, {path(), buffer.data(), stamp()}};
}

Status replaceTemplateTile(Map& map, TilesetRef tileset, int tileId, QSize oldSize, QSize newSize)
{
    if (tileset.path.isEmpty())
        return Problem{{},
                       Tr::tr("A template can only use a tileset that has a file of its own. Choose Save "
                              "Tileset As first.")};
    if (map.tilesets.size() != 1 || !map.tilesets.first().isSameTileset(tileset)) {
        tileset.firstGid = 1;
        tileset.extras = {};
        map.tilesets = {tileset};
    }
    MapObject& object = *map.object(TemplateDocument::objectId);
    object.gid = (map.tilesets.first().firstGid + tileId) | flipsOf(object.gid);
    if (object.size == oldSize)
        object.size = newSize;
    return Done{};
}

} // namespace tw
