/// A project whose classes and enums are being edited. Maps get them when it is saved.
#pragma once

#include "core/editing/documents/ValueDocument.h"
#include "core/project/Project.h"

namespace tw {

class ProjectDocument : public ValueDocument<Project> {
public:
    static constexpr auto kind = "project";

    ProjectDocument(std::shared_ptr<DocumentStore> store, const Project& project)
        : ValueDocument(std::move(store), project.path, project.source.stamp, project)
    {
    }

    const CustomTypes& types() const { return value().types; }
    /// One step, or with `goesOn` more of the last one if that has the same name. Refuses a name that is
    /// empty or taken, and a default that is not of its type.
    Status changeTypes(const QString& name, const std::function<void(CustomTypes&)>& change,
                       bool goesOn = false);

    QList<SaveFilter> saveFilters() const override { return {{Tr::tr("Projects"), {Project::extension}}}; }
    std::optional<UnsavedWork> unsavedWork() const override;
    /// Takes what `unsavedWork` kept.
    Status recover(const SourceFile& work);

protected:
    Writer writerOf(const Project& project, const QString& path, int filter) const override;
    std::function<Result<Project>(const QString&)> reader() const override { return Project::open; }
    bool isSame(const Project& a, const Project& b) const override
    {
        return a.types == b.types && a.json == b.json;
    }
};

/// Members of that type follow.
void renameType(CustomTypes& types, int index, const QString& name);
/// Such as "Class3", which none of `named` has.
QString unusedName(const auto& named, const QString& stem)
{
    for (qsizetype number = std::ssize(named) + 1;; ++number) {
        QString name = stem + QString::number(number);
        if (std::ranges::none_of(named, [&](const auto& each) { return each.name == name; }))
            return name;
    }
}

} // namespace tw
