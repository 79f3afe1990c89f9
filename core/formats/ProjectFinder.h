/// Finds the project that a file belongs to, and reads its classes and enums.
#pragma once

#include "core/formats/Locations.h"
#include "core/map/CustomType.h"

#include <QHash>

#include <mutex>

namespace tw {

/// From the content of a project's file, which lies in `folder`.
CustomTypes readCustomTypes(const QJsonObject& project, const QString& folder);
/// The project's file in the nearest folder above `file` that has one; empty for none.
QString projectAround(const QString& file);

/// Safe to use from several threads. It remembers folders and projects for as long as they do not change,
/// since every file that is read asks.
class ProjectFinder {
public:
    explicit ProjectFinder(const Locations& locations) : m_locations(locations) {}

    /// Like `projectAround`, and also inside an archive.
    QString projectOf(const QString& location) const;
    /// Those of a project's file; none for an empty path.
    Result<CustomTypes> typesIn(const QString& project) const;
    /// Those of the location's project.
    Result<CustomTypes> typesOf(const QString& location) const;

private:
    template <class Value>
    using Memory = QHash<QString, std::pair<FileStamp, Value>>;
    template <class Value>
    Value recall(Memory<Value>& memory, const QString& path, const std::function<Value()>& find) const;
    QString projectInArchive(const QString& location) const;

    const Locations& m_locations;
    mutable std::mutex m_mutex;
    mutable Memory<QString> m_folders;
    mutable Memory<Result<CustomTypes>> m_projects;
};

} // namespace tw
