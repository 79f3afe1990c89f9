#include "core/formats/ProjectFinder.h"

#include "core/vfs/Paths.h"
#include "core/vfs/Stored.h"

#include <QDir>
#include <QJsonArray>

namespace tw {
namespace {

constexpr QLatin1String projectSuffix(".tiled-project");

Property declarationOf(const QJsonValue& member)
{
    return {.name = member["name"].toString(),
            .typeName = member["type"].toString("string"),
            .customType = member["propertyType"].toString()};
}

/// `declared` gives the type, and that of its members where the project has their class.
Property withJsonValue(Property declared, const QJsonValue& value, const QJsonArray& types,
                       const QString& folder)
{
    declared.value = value.isDouble() ? toText(value.toDouble()) : value.toVariant().toString();
    if (declared.type() == Property::Type::File)
        declared.value = resolveReference(folder, declared.value);
    if (!value.isObject())
        return declared;
    for (const QJsonValue type : types) {
        if (type["name"] != declared.customType)
            continue;
        for (const QJsonValue member : type["members"].toArray())
            if (const QString name = member["name"].toString(); value.toObject().contains(name))
                declared.members.push_back(withJsonValue(declarationOf(member), value[name], types, folder));
        break;
    }
    return declared;
}

QString projectIn(const QString& folder)
{
    const QStringList names = QDir(folder).entryList({u'*' + projectSuffix}, QDir::Files, QDir::Name);
    return names.isEmpty() ? QString() : QDir(folder).filePath(names.first());
}

} // namespace

CustomTypes readCustomTypes(const QJsonObject& project, const QString& folder)
{
    CustomTypes result;
    const QJsonArray types = project["propertyTypes"].toArray();
    for (const QJsonValue each : types) {
        CustomType type{.name = each["name"].toString(),
                        .isClass = each["type"] == "class",
                        .values = each["values"].toVariant().toStringList(),
                        .isNumber = each["storageType"] == "int",
                        .isFlags = each["valuesAsFlags"].toBool(),
                        .json = each.toObject()};
        for (const QJsonValue member : each["members"].toArray())
            type.members.push_back(withJsonValue(declarationOf(member), member["value"], types, folder));
        result.append(type);
    }
    return result;
}

QString projectAround(const QString& file)
{
    return firstUpwards(file, projectIn);
}

template <class Value>
Value ProjectFinder::recall(Memory<Value>& memory, const QString& path,
                            const std::function<Value()>& find) const
{
    const FileStamp stamp = FileStamp::of(path);
    // The disk's clock is coarse, so what changed a moment ago can change again under the same stamp.
    constexpr qint64 coarsestMilliseconds = 2000;
    if (!stamp.exists() ||
        std::abs(stamp.modified.msecsTo(QDateTime::currentDateTimeUtc())) < coarsestMilliseconds)
        return find();
    const std::lock_guard lock(m_mutex);
    auto known = memory.find(path);
    if (known == memory.end() || known->first != stamp)
        known = memory.insert(path, {stamp, find()});
    return known->second;
}

QString ProjectFinder::projectInArchive(const QString& location) const
{
    const Result<Locations::Entry> own = m_locations.findEntry(location);
    if (!own)
        return {};
    const Archive& archive = *own->archive;
    QString nearest;
    for (int i = 0; i < archive.count(); ++i) {
        if (!archive.entries()[i].path.endsWith(projectSuffix, Qt::CaseInsensitive))
            continue;
        const QString project = absolutePath(archive.locationOf(i));
        if (isBelow(absolutePath(location), folderOf(project)) &&
            folderOf(project).size() > folderOf(nearest).size())
            nearest = project;
    }
    return nearest;
}

QString ProjectFinder::projectOf(const QString& location) const
{
    if (isInArchive(location))
        return projectInArchive(location);
    return firstUpwards(location, [this](const QString& folder) {
        return recall<QString>(m_folders, folder, [&] { return projectIn(folder); });
    });
}

Result<CustomTypes> ProjectFinder::typesOf(const QString& location) const
{
    return typesIn(projectOf(location));
}

Result<CustomTypes> ProjectFinder::typesIn(const QString& project) const
{
    if (project.isEmpty())
        return CustomTypes();
    return recall<Result<CustomTypes>>(m_projects, project, [&]() -> Result<CustomTypes> {
        const Result<SourceFile> file = m_locations.readFile(project);
        const Result<QJsonObject> json = file ? readJsonObject(*file) : file.problem();
        if (!json)
            return json.problem();
        return readCustomTypes(*json, folderOf(project));
    });
}

} // namespace tw
