/// A game profile that is open. Every map of the game follows it at once, saved or not.
#pragma once

#include "core/analysis/profile/GameProfile.h"
#include "core/editing/documents/ValueDocument.h"

#include <QJsonArray>

namespace tw {

class ProfileDocument : public ValueDocument<SharedProfile> {
public:
    static constexpr auto kind = GameProfile::extension;

    ProfileDocument(std::shared_ptr<DocumentStore> store, const SharedProfile& profile)
        : ValueDocument(std::move(store), profile->path, profile->source.stamp, profile)
    {
    }

    /// One step. The rest of the file keeps its text.
    Status change(const QString& name, const std::function<void(QJsonObject&)>& change);
    /// For one of its lists, such as "rules".
    Status changeList(const QString& name, const QString& key,
                      const std::function<void(QJsonArray&)>& change);
    /// One step, to another whole text.
    Status replace(const QString& name, const QByteArray& bytes);
    /// Reads its table of links again if that has changed.
    Status followLinks();

    /// Its paths count from where it is, so it is saved only there.
    QList<SaveFilter> saveFilters() const override { return {}; }
    std::optional<UnsavedWork> unsavedWork() const override;
    Status recover(const SourceFile& work);

protected:
    Writer writerOf(const SharedProfile& profile, const QString& path, int /*filter*/) const override
    {
        return writerOfBytes(path, profile->source.bytes);
    }
    std::function<Result<SharedProfile>(const QString&)> reader() const override { return GameProfile::open; }
    bool isSame(const SharedProfile& a, const SharedProfile& b) const override
    {
        return a->source.bytes == b->source.bytes;
    }
};

} // namespace tw
