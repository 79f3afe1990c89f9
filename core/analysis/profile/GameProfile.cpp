#include "core/analysis/profile/GameProfile.h"

#include "core/base/Text.h"
#include "core/map/PropertyReader.h"
#include "core/vfs/Paths.h"

#include <QDir>
#include <QFileInfo>
#include <QJsonArray>

#include <set>

namespace tw {
namespace {

QString wordsOf(const QJsonValue& value)
{
    QStringList parts;
    for (const QJsonValue each : value.toArray())
        parts.append(wordsOf(each));
    const QJsonObject object = value.toObject();
    for (auto entry = object.begin(); entry != object.end(); ++entry)
        parts.append(entry.key() + " = " + wordsOf(entry.value()));
    return value.isArray() || value.isObject() ? parts.join(", ") : value.toVariant().toString();
}

/// Enters only the folders that the glob's parts can match, and no hidden or linked ones for "**".
void collectFiles(const QString& folder, const QStringList& parts, std::set<QString>& files)
{
    const QString& part = parts.first();
    if (part == "." || part == "..") {
        if (parts.size() > 1)
            collectFiles(QDir::cleanPath(folder + u'/' + part), parts.mid(1), files);
        return;
    }
    const QDir here(folder);
    if (part.startsWith("**")) {
        const bool isFolders = part == "**" && parts.size() > 1;
        collectFiles(folder, isFolders ? parts.mid(1) : QStringList{part.mid(1)} + parts.mid(1), files);
        for (const QString& name : here.entryList(QDir::Dirs | QDir::NoDotAndDotDot | QDir::NoSymLinks))
            collectFiles(here.filePath(name), parts, files);
        return;
    }
    const QRegularExpression wanted = globExpression(part);
    for (const QString& name :
         here.entryList(parts.size() == 1 ? QDir::Files : QDir::Dirs | QDir::NoDotAndDotDot)) {
        if (!wanted.match(name).hasMatch())
            continue;
        if (parts.size() == 1)
            files.insert(here.filePath(name));
        else
            collectFiles(here.filePath(name), parts.mid(1), files);
    }
}

} // namespace

QString GameRule::describe(const QJsonObject& json)
{
    QStringList parts;
    for (const char* key : {"on", "map", "layer", "tileset", "class", "name", "shape", "id", "gid", "visible",
                            "has", "layer_has"}) {
        const QJsonValue value = json.value(QLatin1String(key));
        if (!value.isUndefined())
            parts.append(key == QLatin1String("on") || key == QLatin1String("has")
                             ? wordsOf(value)
                             : QLatin1String(key) + u' ' + wordsOf(value));
    }
    return parts.join(", ");
}

Result<SharedProfile> GameProfile::open(const QString& path)
{
    const Result<SourceFile> file = readFile(path);
    return file ? read(*file) : file.problem();
}

QString GameProfile::relativePathOf(const QString& file) const
{
    return QDir(folderOf(path)).relativeFilePath(absolutePath(file));
}

bool GameProfile::holds(const QString& mapPath) const
{
    const QString relative = relativePathOf(mapPath);
    return std::ranges::any_of(
        mapGlobs, [&](const QString& glob) { return globExpression(glob).match(relative).hasMatch(); });
}

QString GameProfile::nameOf(const QString& mapPath, const Map& map) const
{
    Problems none;
    switch (naming) {
    case Naming::File: return fileNameOf(mapPath);
    case Naming::Stem: return QFileInfo(mapPath).completeBaseName();
    case Naming::Path: return relativePathOf(mapPath);
    default:
        return PropertyReader(resolvedProperties(map), {}, none)
            .text(namingProperty.toUtf8())
            .value_or(QString());
    }
}

QStringList GameProfile::mapFiles() const
{
    std::set<QString> files;
    for (const QString& glob : mapGlobs)
        collectFiles(folderOf(path), glob.split(u'/'), files);
    return {files.begin(), files.end()};
}

bool MapProfile::isSideView() const
{
    const QString relative = game->relativePathOf(mapPath);
    bool isSide = false;
    for (const auto& [glob, says] : game->views)
        if (glob == "**" || globExpression(glob).match(relative).hasMatch())
            isSide = says;
    return isSide;
}

std::shared_ptr<const MapProfile> profileFor(const SharedProfile& game, const QString& mapPath)
{
    return game ? std::make_shared<const MapProfile>(MapProfile{game, mapPath}) : nullptr;
}

QStringList profileFilesAbove(const QString& mapPath)
{
    QStringList paths;
    firstUpwards(mapPath, [&](const QString& folder) {
        for (const QString& name :
             QDir(folder).entryList({QString("*.") + GameProfile::extension}, QDir::Files, QDir::Name))
            paths.append(QDir(folder).filePath(name));
        return QString();
    });
    return paths;
}

Result<SharedProfile> findProfile(const QString& mapPath, const QStringList& filesAbove,
                                  const std::function<Result<SharedProfile>(const QString&)>& open)
{
    for (const QString& path : filesAbove)
        if (Result<SharedProfile> profile = open(path); !profile || (*profile)->holds(mapPath))
            return profile;
    return SharedProfile();
}

} // namespace tw
