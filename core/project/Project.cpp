#include "core/project/Project.h"

#include "core/base/Text.h"
#include "core/vfs/Paths.h"
#include "core/vfs/Stored.h"

#include <QDir>
#include <QDirIterator>
#include <QJsonArray>
#include <QJsonDocument>

#include <set>

namespace tw {
namespace {

/// `declared` gives the type, and that of its members where the project has their class.
Property withJsonValue(Property declared, const QJsonValue& value, const QJsonArray& types,
                       const QString& folder, int depth = 0)
{
    declared.value = value.isDouble() ? toText(value.toDouble()) : value.toVariant().toString();
    if (declared.type() == Property::Type::File && !declared.value.isEmpty())
        declared.value = resolveReference(folder, declared.value);
    for (const QJsonValue type : value.isObject() && depth < 16 ? types : QJsonArray())
        for (const QJsonValue member :
             type["name"] == declared.customType ? type["members"].toArray() : QJsonArray())
            if (const QString name = member["name"].toString(); value.toObject().contains(name))
                declared.members.push_back(withJsonValue(
                    {name, member["type"].toString("string"), {}, member["propertyType"].toString()},
                    value[name], types, folder, depth + 1));
    return declared;
}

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
            entry = old["name"] == member.name && old["type"] == member.typeName ? old.toObject() : entry;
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
    if (type.json.isEmpty())
        json["useAs"] =
            QJsonArray{"property", "map", "layer", "object", "tile", "tileset", "wangcolor", "wangset"};
    return json;
}

} // namespace

Property CustomType::make(const QString& propertyName) const
{
    return {propertyName,
            isClass    ? "class"
            : isNumber ? "int"
                       : "string",
            isClass ? QString() : valueOf(isFlags ? QStringList() : values.mid(0, 1)), name};
}

QStringList CustomType::chosenIn(const QString& value) const
{
    if (!isNumber)
        return isFlags ? value.split(u',', Qt::SkipEmptyParts) : QStringList{value};
    QStringList chosen;
    for (int i = 0; i < values.size(); ++i)
        if (isFlags ? i < 63 && (value.toLongLong() >> i & 1) != 0 : value.toInt() == i)
            chosen.append(values[i]);
    return chosen;
}

QString CustomType::valueOf(const QStringList& chosen) const
{
    qint64 number = 0;
    for (const QString& each : chosen)
        if (const qsizetype index = values.indexOf(each); index >= 0 && (!isFlags || index < 63))
            number |= isFlags ? qint64{1} << index : index;
    return isNumber ? toText(number) : chosen.join(u',');
}

Result<Project> Project::read(const SourceFile& file)
{
    const Result<QJsonObject> json = readJsonObject(file);
    if (!json)
        return json.problem();
    Project project{
        absolutePath(file.path), {}, json->value("automappingRulesFile").toString(), {}, *json, file.stamp};
    const QString folder = folderOf(file.path);
    if (!project.rulesFile.isEmpty())
        project.rulesFile = resolveReference(folder, project.rulesFile);
    for (const QJsonValue each : json->value("folders").toArray())
        project.folders.append(resolveReference(folder, each.toString()));
    const QJsonArray types = json->value("propertyTypes").toArray();
    for (const QJsonValue each : types) {
        CustomType type{each["name"].toString(),
                        each["type"] == "class",
                        {},
                        each["values"].toVariant().toStringList(),
                        each["storageType"] == "int",
                        each["valuesAsFlags"].toBool(),
                        each.toObject()};
        for (const QJsonValue member : each["members"].toArray())
            type.members.push_back(withJsonValue({member["name"].toString(),
                                                  member["type"].toString("string"),
                                                  {},
                                                  member["propertyType"].toString()},
                                                 member["value"], types, folder));
        project.types.append(type);
    }
    return project;
}

Result<Project> Project::open(const QString& path)
{
    const Result<SourceFile> file = readFile(path);
    return file ? read(*file) : file.problem();
}

QString Project::pathAround(const QString& file)
{
    QDir folder(folderOf(file));
    for (bool goesOn = !file.isEmpty(); goesOn; goesOn = folder.cdUp())
        for (const QString& name : folder.entryList({QString("*.") + extension}, QDir::Files, QDir::Name))
            return folder.filePath(name);
    return {};
}

QByteArray Project::bytes() const
{
    const QString folder = folderOf(path);
    int lastId = 0;
    for (const CustomType& each : types)
        lastId = std::max(lastId, each.json["id"].toInt());
    QJsonArray described;
    for (const CustomType& each : types)
        described.append(jsonOfType(each, each.json.contains("id") ? 0 : ++lastId, folder));
    QJsonArray references;
    for (const QString& each : folders)
        references.append(each == folder ? "." : makeReference(folder, each));
    QJsonObject whole = json;
    whole["folders"] = references;
    whole["automappingRulesFile"] = rulesFile.isEmpty() ? rulesFile : makeReference(folder, rulesFile);
    whole["propertyTypes"] = described;
    return QJsonDocument(whole).toJson();
}

const CustomType* Project::type(const QString& name) const
{
    const auto found = std::ranges::find(types, name, &CustomType::name);
    return found == types.end() || name.isEmpty() ? nullptr : &*found;
}

Properties Project::membersOf(const QString& className) const
{
    return type(className) ? type(className)->members : Properties();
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
