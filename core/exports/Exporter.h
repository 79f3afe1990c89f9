/// Writes a map or a tileset for a game, in a built-in format or an extension's. The source stays as it is.
#pragma once

#include "core/editing/extensions/Extensions.h"
#include "core/exports/ExportOptions.h"
#include "core/map/StoredExport.h"
#include "core/render/PictureCache.h"

namespace tw {

struct ExportFormat {
    /// Tiled's short name, or the one that an extension registered.
    QString id;
    QString name;
    QStringList extensions;
    bool isFromExtension = false;
};

struct ExportSource {
    /// For a tileset, one that holds only that.
    Map map;
    QString path;
    bool isTileset = false;

    StoredExport storedTarget() const;
    /// Nothing where it does not say.
    Result<std::optional<ExportOptions>> storedOptions() const;
    /// As an edit of `map`.
    void store(const StoredExport& target, const std::optional<ExportOptions>& options);
};

struct ExportReport {
    QStringList files;
    Problems losses;
};

/// A copy is needed for each thread.
class Exporter {
public:
    /// `extensions` may be null. One that takes longer than `patience` is stopped.
    Exporter(const Formats& formats, Extensions* extensions,
             std::chrono::milliseconds patience = std::chrono::hours(24))
        : m_formats(formats), m_extensions(extensions), m_patience(patience), m_pictures(formats.locations())
    {
    }

    QList<ExportFormat> formats(bool forTilesets) const;
    /// The one that it names, or else the one that its extension stands for.
    Result<ExportFormat> formatOf(const StoredExport& target, bool forTilesets) const;
    /// All files or none. `spared` are not replaced, nor are those that the source uses.
    Result<ExportReport> run(const ExportSource& source, const StoredExport& target,
                             const ExportOptions& options, const Cancel& cancel = {},
                             QStringList spared = {});

private:
    Result<ExportReport> writeBuiltIn(ExportSource prepared, const QString& path, bool isMinimal,
                                      const QStringList& spared, const Cancel& cancel) const;

    const Formats& m_formats;
    Extensions* m_extensions;
    std::chrono::milliseconds m_patience;
    PictureCache m_pictures;
};

/// Whether a target that a file names lies in the folder, and is not hidden. Whoever made the file chose it.
bool isTargetWithin(const QString& target, const QString& folder);

} // namespace tw
