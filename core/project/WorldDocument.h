/// An open world.
#pragma once

#include "core/editing/documents/ValueDocument.h"
#include "core/project/World.h"

namespace tw {

class WorldDocument : public ValueDocument<World> {
public:
    static constexpr auto kind = "world";

    /// `stamp` is that of the file that it was read from.
    WorldDocument(std::shared_ptr<DocumentStore> store, const World& world, const FileStamp& stamp)
        : ValueDocument(std::move(store), world.path, stamp, world)
    {
    }

    /// One step, unless it changes nothing.
    void change(const QString& name, const std::function<void(World&)>& change);
    QList<SaveFilter> saveFilters() const override { return {{Tr::tr("Worlds"), {kind}}}; }
    std::optional<UnsavedWork> unsavedWork() const override;
    /// Takes what `unsavedWork` kept.
    Status recover(const SourceFile& work);

protected:
    Writer writerOf(const World& world, const QString& path, int filter) const override;
    std::function<Result<World>(const QString&)> reader() const override { return World::open; }
    bool isSame(const World& a, const World& b) const override { return a.members == b.members; }
    void afterSave() override;
};

/// The grid, tilesets and layers of `map`, with nothing on them.
Map emptyMapLike(const Map& map);

} // namespace tw
