/// A tileset that is edited without a map.
#pragma once

#include "core/editing/documents/MapDocument.h"
#include "core/editing/documents/TilesetDocument.h"

namespace tw {

/// A map that holds the tileset and nothing else. So it is one more author of the shared document, with a
/// history of its own, and every edit and dock for a map's tilesets works on it.
class TilesetStandIn : public MapDocument {
    Q_OBJECT

public:
    static constexpr auto kind = "tileset";

    /// Also for one that cannot be read, whose problem it then has.
    static LoadedMap load(MapLoader loader, const QString& path);
    TilesetStandIn(std::shared_ptr<DocumentStore> store, LoadedMap loaded);

    Document& file() override { return *m_tileset; }
    bool isModified() const override { return m_tileset->hasEditsBy(*this); }
    QList<SaveFilter> saveFilters() const override { return m_tileset->saveFilters(); }
    bool canSaveInPlace() const override;
    /// Under another name it goes on as the new file, and the maps stay with the old one.
    PendingSave prepareSave(const QString& path, int filter) override;
    QList<Document*> savedAlong(const QString& /*path*/) const override { return {}; }
    std::optional<UnsavedWork> unsavedWork() const override;

private:
    void takeTileset();

    std::shared_ptr<TilesetDocument> m_tileset;
};

} // namespace tw
