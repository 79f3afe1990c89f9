#include "core/project/WorldDocument.h"

#include "core/editing/edits/LayerEdits.h"
#include "core/formats/JsonPatching.h"

namespace tw {
namespace {

Result<QByteArray> bytesOfWorld(const Formats& formats, const World& world, const QString& path)
{
    const Result<QJsonObject> json = world.jsonAt(path);
    return json ? patchedJson(formats, {world.path, world.source}, *json) : json.problem();
}

void addEmptyLayers(Map& map, const std::vector<Layer>& layers, LayerId group)
{
    int count = 0;
    for (const Layer& layer : layers) {
        if (layer.kind == LayerKind::Image)
            continue;
        const LayerId id = addLayer(map, layer.kind, {group, count++}, layer.name);
        addEmptyLayers(map, layer.children, id);
    }
}

} // namespace

void WorldDocument::change(const QString& name, const std::function<void(World&)>& change)
{
    World world = value();
    change(world);
    if (!isSame(world, value()))
        push({name}, world);
}

std::optional<UnsavedWork> WorldDocument::unsavedWork() const
{
    if (!isModified())
        return std::nullopt;
    const Result<QByteArray> bytes = bytesOfWorld(formats(), value(), path());
    if (!bytes)
        return std::nullopt;
    return UnsavedWork{kind, {path(), *bytes, stamp()}};
}

Status WorldDocument::recover(const SourceFile& work)
{
    const Result<World> world = World::read(work);
    if (!world)
        return world.problem();
    startOver(work.path, work.stamp, *world, false);
    return Done{};
}

WorldDocument::Writer WorldDocument::writerOf(const World& world, const QString& path, int /*filter*/) const
{
    return [&formats = formats(), world, path](FileBatch& files, Progress& progress) -> Result<Problems> {
        const Result<QByteArray> bytes = bytesOfWorld(formats, world, path);
        return bytes ? writerOfBytes(path, *bytes)(files, progress) : bytes.problem();
    };
}

void WorldDocument::afterSave()
{
    // Its history refers to maps from the old place.
    if (value().path == path())
        return;
    if (const Result<World> moved = World::open(path()))
        startOver(path(), stamp(), *moved, true);
}

Map emptyMapLike(const Map& map)
{
    Map empty;
    static_cast<MapGrid&>(empty) = map;
    empty.background = map.background;
    empty.tilesets = map.tilesets;
    addEmptyLayers(empty, map.layers, 0);
    return empty;
}

} // namespace tw
