/// An open template. The instances in all open maps follow it.
#pragma once

#include "core/editing/documents/MapDocument.h"

namespace tw {

/// Its map holds the template's object and nothing else, so that the tools and docks for objects work on it.
class TemplateDocument : public MapDocument {
    Q_OBJECT

public:
    static constexpr auto kind = "template";
    static constexpr ObjectId objectId = 1;

    static Result<LoadedMap> load(MapLoader loader, const Formats& formats, const SourceFile& file);
    TemplateDocument(std::shared_ptr<DocumentStore> store, LoadedMap loaded);
    /// The instances go back to what the file holds.
    void close() override;

    ObjectTemplate objectTemplate() const;

    QList<SaveFilter> saveFilters() const override;
    bool canSaveInPlace() const override;
    PendingSave prepareSave(const QString& path, int filter) override;
    PendingReload prepareReload() override;
    std::optional<UnsavedWork> unsavedWork() const override;

protected:
    /// A template has no position.
    Map tidied(const Map& before, Map after) const override;
};

/// For the map of a `TemplateDocument`. `oldSize` and `newSize` are those of the two tiles: an object that
/// had the one gets the other.
Status replaceTemplateTile(Map& map, TilesetRef tileset, int tileId, QSize oldSize, QSize newSize);

} // namespace tw
