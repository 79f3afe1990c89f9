#include "core/project/ProjectDocument.h"

namespace tw {
namespace {

/// Spells its defaults as they are stored.
Status checkType(CustomType& type, const CustomTypes& types)
{
    if (type.name.isEmpty() || std::ranges::count(types, type.name, &CustomType::name) > 1)
        return Problem{{}, Tr::tr("Each type needs a name of its own.")};
    for (Property& member : type.members) {
        const Result<QString> value =
            member.hasMembers() ? member.value : parseValue(member.type(), member.value);
        if (member.name.isEmpty() || findProperty(type.members, member.name) != &member)
            return Problem{{}, Tr::tr("Each member needs a name of its own.")};
        if (!value)
            return Problem{{}, compose("%1.%2: %3", type.name, member.name, value.problem().cause)};
        member.value = *value;
    }
    return Done{};
}

} // namespace

Status ProjectDocument::changeTypes(const QString& name, const std::function<void(CustomTypes&)>& change,
                                    bool goesOn)
{
    Project project = value();
    change(project.types);
    // What the file already had wrong must not stand in the way of mending it.
    for (CustomType& type : project.types)
        if (!types().contains(type))
            if (Status sound = checkType(type, project.types); !sound)
                return sound;
    if (isSame(project, value()))
        return Done{};
    if (goesOn && isModified() && history().steps()[history().index()].name == name)
        extendStep({name}, project);
    else
        push({name}, project);
    return Done{};
}

std::optional<UnsavedWork> ProjectDocument::unsavedWork() const
{
    if (!isModified())
        return std::nullopt;
    Project project = value();
    project.path = path();
    const Result<QByteArray> bytes = project.patchedBytes(formats());
    if (!bytes)
        return std::nullopt;
    return UnsavedWork{kind, {path(), *bytes, stamp()}};
}

Status ProjectDocument::recover(const SourceFile& work)
{
    const Result<Project> project = Project::read(work);
    if (!project)
        return project.problem();
    startOver(work.path, work.stamp, *project, false);
    return Done{};
}

ProjectDocument::Writer ProjectDocument::writerOf(const Project& project, const QString& path,
                                                  int /*filter*/) const
{
    Project moved = project;
    moved.path = path;
    return [&formats = formats(), moved](FileBatch& files, Progress& progress) -> Result<Problems> {
        const Result<QByteArray> bytes = moved.patchedBytes(formats);
        return bytes ? writerOfBytes(moved.path, *bytes)(files, progress) : bytes.problem();
    };
}

void renameType(CustomTypes& types, int index, const QString& name)
{
    const QString old = std::exchange(types[index].name, name);
    if (old.isEmpty())
        return;
    for (CustomType& type : types)
        for (Property& member : type.members)
            if (member.customType == old)
                member.customType = name;
}

} // namespace tw
