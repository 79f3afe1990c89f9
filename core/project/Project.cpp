#include "core/project/Project.h"

#include "core/base/Text.h"
#include "core/formats/JsonPatching.h"
#include "core/formats/ProjectFinder.h"
#include "core/vfs/Paths.h"
#include "core/vfs/Stored.h"

#include <QDir>
#include <QDirIterator>
#include <QJsonArray>
#include <QJsonDocument>

#include <set>

namespace tw {
namespace {

QJsonValue jsonValueOf(const Property& property, const QString& folder)
{
    using enum Property::Type;
    QJsonObject members;
    for (const Property& member : property.members)
        members[member.name] = jsonValueOf(member, folder);
    switch (property.type()) {
    case Bool: return property.value == "true";
    case Int:
    case Float:
    case Object: return property.value.toDouble();
    case File: return property.value.isEmpty() ? QString() : makeReference(folder, property.value);
    case Class: return members;
    default: return property.value;
    }
}

QJsonObject jsonOfType(const CustomType& type, int id, const QString& folder)
{
    QJsonObject json = type.json;
    json["id"] = json["id"].toInt(id);
    json["name"] = type.name;
    json["type"] = type.isClass ? "class" : "enum";
    if (!type.isClass) {
        json["storageType"] = type.isNumber ? "int" : "string";
        json["values"] = QJsonArray::fromStringList(type.values);
        json["valuesAsFlags"] = type.isFlags;
        return json;
    }
    QJsonArray members;
    for (const Property& member : type.members) {
        QJsonObject entry;
        for (const QJsonValue old : type.json["members"].toArray())
            if (old["name"] == member.name && old["type"] == member.typeName)
                entry = old.toObject();
        entry["name"] = member.name;
        entry["type"] = member.typeName;
        // Lists, and types from a newer Tiled, keep the value that they had.
        if (member.type() != Property::Type::List && member.type() != Property::Type::Unknown)
            entry["value"] = jsonValueOf(member, folder);
        entry["propertyType"] =
            member.customType.isEmpty() ? QJsonValue(QJsonValue::Undefined) : member.customType;
        members.append(entry);
    }
    json["members"] = members;
    if (!type.json.contains("name"))
        json["useAs"] =
            QJsonArray{"property", "map", "layer", "object", "tile", "tileset", "wangcolor", "wangset"};
    return json;
}

QJsonObject jsonOfProject(const Project& project)
{
    const QString folder = folderOf(project.path);
    int lastId = 0;
    for (const CustomType& each : project.types)
        lastId = std::max(lastId, each.json["id"].toInt());
    QJsonArray described;
    for (const CustomType& each : project.types)
        described.append(jsonOfType(each, each.json.contains("id") ? 0 : ++lastId, folder));
    QJsonArray references;
    for (const QString& each : project.folders)
        references.append(each == folder ? "." : makeReference(folder, each));
    QJsonObject whole = project.json;
    whole["folders"] = references;
    whole["automappingRulesFile"] =
        project.rulesFile.isEmpty() ? QString() : makeReference(folder, project.rulesFile);
    whole["propertyTypes"] = described;
    return whole;
}

} // namespace

Result<Project> Project::read(const SourceFile& file)
{
    const Result<QJsonObject> json = readJsonObject(file);
    if (!json)
        return json.problem();
    Project project{
        absolutePath(file.path), {}, json->value("automappingRulesFile").toString(), {}, *json, file};
    const QString folder = folderOf(file.path);
    if (!project.rulesFile.isEmpty())
        project.rulesFile = resolveReference(folder, project.rulesFile);
    for (const QJsonValue each : json->value("folders").toArray())
        project.folders.append(resolveReference(folder, each.toString()));
    project.types = readCustomTypes(*json, folder);
    return project;
}

Result<Project> Project::open(const QString& path)
{
    const Result<SourceFile> file = readFile(path);
    return file ? read(*file) : file.problem();
}

QByteArray Project::bytes() const
{
    return QJsonDocument(jsonOfProject(*this)).toJson();
}

Result<QByteArray> Project::patchedBytes(const Formats& formats) const
{
    QJsonObject whole = jsonOfProject(*this);
    // What means the same keeps its spelling.
    if (const Result<Project> old = read({path, source.bytes})) {
        const QJsonObject unchanged = jsonOfProject(*old);
        for (const QString& key : unchanged.keys())
            if (whole.value(key) == unchanged.value(key))
                whole.insert(key, json.value(key));
    }
    return patchedJson(formats, source, whole);
}

QString Project::extensionsFolder() const
{
    const QString named = json.value("extensionsPath").toString("extensions");
    return path.isEmpty() || named.isEmpty() ? QString() : resolveReference(folderOf(path), named);
}

QVariantMap Project::forExtensions() const
{
    QVariantMap typeIds;
    for (const CustomType& type : types)
        typeIds[type.name] = type.json["id"].toInt();
    QVariantMap values;
    for (const QJsonValue property : json["properties"].toArray())
        values[property["name"].toString()] = property["value"].toVariant();
    return {{"fileName", path},
            {"folders", folders},
            {"extensionsPath", extensionsFolder()},
            {"automappingRulesFile", rulesFile},
            {"typeIds", typeIds},
            {"propertyValues", values}};
}

bool Project::holds(const QString& file) const
{
    return !path.isEmpty() &&
           std::ranges::any_of(folders + QStringList{folderOf(path)},
                               [&](const QString& folder) { return isBelow(file, folder); });
}

QStringList Project::files(const QStringList& extensions, qsizetype mostSeen) const
{
    std::set<QString> found;
    qsizetype seen = 0;
    for (const QString& folder : folders)
        for (QDirIterator each(folder, QDir::Files, QDirIterator::Subdirectories);
             each.hasNext() && ++seen <= mostSeen;)
            if (const QString path = each.next(); extensions.contains(extensionOf(path)))
                found.insert(path);
    return {found.begin(), found.end()};
}

} // namespace tw
