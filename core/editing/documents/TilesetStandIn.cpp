#include "core/editing/documents/TilesetStandIn.h"

#include "core/editing/documents/DocumentStore.h"
#include "core/editing/documents/UserFolders.h"
#include "core/editing/edits/PortableAssets.h"
#include "core/vfs/Paths.h"

namespace tw {

LoadedMap TilesetStandIn::load(MapLoader loader, const QString& path)
{
    LoadedMap loaded{{}, absolutePath(spelledAsOnDisk(path)), {}, {}};
    loaded.map.tilesets = {{.path = loaded.path, .tileset = nullptr}};
    loaded.problems = loader.link(loaded.map, loaded.path);
    loaded.stamps = loader.stamps();
    if (!loaded.map.tilesets.first().tileset)
        if (const Result<TilesetRef> opened = loader.openTileset(loaded.path); !opened)
            loaded.problems = {opened.problem()};
    return loaded;
}

TilesetStandIn::TilesetStandIn(std::shared_ptr<DocumentStore> store, LoadedMap loaded)
    : MapDocument(std::move(store), std::move(loaded))
{
    takeTileset();
}

void TilesetStandIn::takeTileset()
{
    m_tileset = store().tileset(path());
    // Only the shared document follows the disk.
    tieTo(path(), {});
}

bool TilesetStandIn::canSaveInPlace() const
{
    return formats().locations().isWritable(path()) &&
           (!m_tileset->value() || formats().canReplace(*m_tileset->value(), path()));
}

Document::PendingSave TilesetStandIn::prepareSave(const QString& path, int filter)
{
    finishEdit();
    PendingSave save = m_tileset->prepareSave(path, filter);
    if (store().find(path) == m_tileset.get() || !m_tileset->value())
        return save;
    save.write = [&formats = formats(), tileset = map().tilesets.first(), path](FileBatch& files, Progress&) {
        return writeTilesetInto(files, formats, tileset, lenderFolder(), path);
    };
    save.finish = [this, path](const Problems&) {
        startOver(load(store().loader(), path));
        takeTileset();
        emit stateChanged();
    };
    return save;
}

std::optional<UnsavedWork> TilesetStandIn::unsavedWork() const
{
    if (!isModified())
        return std::nullopt;
    return UnsavedWork{.kind = kind,
                       .file = {path(), {}},
                       .tilesets = {{.path = path(), .tileset = m_tileset->value()}},
                       .stamps = {{path(), m_tileset->stamp()}}};
}

} // namespace tw
