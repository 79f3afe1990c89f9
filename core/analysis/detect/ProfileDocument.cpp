#include "core/analysis/detect/ProfileDocument.h"

#include "core/formats/JsonPatching.h"

namespace tw {

Status ProfileDocument::change(const QString& name, const std::function<void(QJsonObject&)>& change)
{
    QJsonObject json = value()->json;
    change(json);
    const Result<QByteArray> bytes = patchedJson(formats(), value()->source, json);
    return bytes ? replace(name, *bytes) : bytes.problem();
}

Status ProfileDocument::changeList(const QString& name, const QString& key,
                                   const std::function<void(QJsonArray&)>& change)
{
    return this->change(name, [&](QJsonObject& json) {
        const QJsonValue own = json.value(key);
        QJsonArray list =
            own.isArray() || own.isUndefined() || own.isNull() ? own.toArray() : QJsonArray{own};
        change(list);
        json[key] = list;
    });
}

Status ProfileDocument::replace(const QString& name, const QByteArray& bytes)
{
    const Result<SharedProfile> profile = GameProfile::read({path(), bytes, stamp()});
    if (!profile)
        return profile.problem();
    if (!isSame(*profile, value()))
        push({name}, *profile);
    return Done{};
}

Status ProfileDocument::followLinks()
{
    if (value()->linksPath.isEmpty() || stampOf(value()->linksPath) == value()->linksStamp)
        return Done{};
    const Result<SharedProfile> profile = GameProfile::read(value()->source);
    if (!profile)
        return profile.problem();
    extendStep({Tr::tr("Reload")}, *profile);
    return Done{};
}

std::optional<UnsavedWork> ProfileDocument::unsavedWork() const
{
    if (!isModified())
        return std::nullopt;
    return UnsavedWork{kind, {path(), value()->source.bytes, stamp()}};
}

Status ProfileDocument::recover(const SourceFile& work)
{
    const Result<SharedProfile> profile = GameProfile::read(work);
    if (!profile)
        return profile.problem();
    startOver(work.path, work.stamp, *profile, false);
    return Done{};
}

} // namespace tw
