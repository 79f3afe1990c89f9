/// Exports every map of a project, a world or a folder, on every core.
#pragma once

#include "core/base/Progress.h"
#include "core/exports/Exporter.h"
#include "core/formats/MapLoader.h"

namespace tw {

struct BatchExport {
    /// Maps, folders, projects and worlds.
    QStringList sources;
    /// The exports get the subfolders in it that the maps have. Without it, each goes where it says.
    QString folder = {};
    /// For a folder; by default the preset's, or JSON.
    QString format = {};
    /// In place of those that each map has stored.
    std::optional<ExportOptions> options = {};
    /// For a map that has stored none.
    ExportOptions usualOptions = {};
    /// Whether a target that a map names outside its project may be written.
    std::function<bool(const QString& map, const QString& target)> allowsTarget = {};
    /// Gives a map its game's profile, where walls are wanted. It is called from one thread at a time.
    std::function<Status(LoadedMap&)> applyProfile = {};
    /// These count as they are here.
    QHash<QString, Map> openMaps = {};

    struct Report {
        int exported = 0;
        QStringList withoutTarget;
        /// A map that fails leaves its old export, and the others go on.
        Problems failures;
        Problems warnings;
    };
    Result<Report> run(const Formats& formats, const MapLoader& loader, const Exporter& exporter,
                       Progress& progress) const;
};

} // namespace tw
