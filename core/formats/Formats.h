/// The formats that are installed, and reading and writing single files through them.
#pragma once

#include "core/formats/AssetDecoder.h"
#include "core/formats/Locations.h"
#include "core/formats/MapFormat.h"
#include "core/formats/PictureSizes.h"
#include "core/formats/ProjectFinder.h"

#include <initializer_list>

namespace tw {

class Formats {
public:
    /// Loads the plugins that were built or installed with the running program.
    static Formats installed();

    const std::vector<const MapFormat*>& all() const { return m_formats; }
    const std::vector<const AssetDecoder*>& decoders() const { return m_locations->decoders(); }
    /// Everything that may lie in an archive is read through this.
    const Locations& locations() const { return *m_locations; }
    const ProjectFinder& projects() const { return *m_projects; }
    const PictureSizes& pictureSizes() const { return *m_pictureSizes; }
    /// Plugins that could not be loaded.
    const Problems& problems() const { return m_problems; }
    QStringList extensions(ContentKind kind, std::initializer_list<MapFormat::Use> uses) const;
    /// The format that the path's extension stands for, or null.
    const MapFormat* byExtension(const QString& path, ContentKind kind) const;
    /// Whether a map written to that path would keep everything.
    bool isNative(const QString& path) const;
    /// Whether it stands for a format whose use is `Game`.
    bool isOfGame(const QString& path) const;
    /// Whether writing to the file that `content` was read from keeps all that the file holds. It does not
    /// for an import, nor for a file that is in another format than its extension says.
    bool canReplace(const Content& content, const QString& path) const;

    /// The format is chosen by content, and by extension only where no content matches. The members of
    /// classes get their types from the file's project.
    Result<Content> read(const SourceFile& file, const Cancel& cancel = {},
                         Objects objects = Objects::Unpacked) const;
    /// The format is chosen by extension. Returns what it could not hold.
    Result<Problems> write(const Content& content, const Destination& destination) const;
    /// Adds what the format could not hold to `losses`.
    Status writeInto(FileBatch& files, const Content& content, const QString& path,
                     Problems* losses = nullptr, const Cancel& cancel = {}) const;
    Result<Problems> writeFile(const Content& content, const QString& path, const Cancel& cancel = {}) const;

private:
    const MapFormat* byContent(QByteArrayView start) const;
    /// None where the project is damaged, which `MapLoader` reports.
    CustomTypes typesAt(const QString& path) const;
    void load(const QString& path, std::vector<const ArchiveFormat*>& archiveFormats,
              std::vector<const AssetDecoder*>& decoders);

    std::vector<const MapFormat*> m_formats;

    std::shared_ptr<const Locations> m_locations;
    std::shared_ptr<const ProjectFinder> m_projects;
    std::shared_ptr<const PictureSizes> m_pictureSizes;
    Problems m_problems;
};

} // namespace tw
