#include "core/archives/SavingArchives.h"

#include "core/formats/Extensions.h"
#include "core/vfs/Paths.h"

#include <QFileInfo>

namespace tw {

bool lacksWriter(const Formats& formats, const Archive& archive)
{
    const ArchiveFormat* format = formats.locations().format(archive.traits().format);
    return format ? !format->canWrite() : QFileInfo(archive.path()).isFile();
}

Status saveArchive(const Formats& formats, const Archive& content, const ArchiveFormat& format,
                   const QString& path, Progress& progress)
{
    return writeFiles(
        [&](FileBatch& files) { return saveArchiveInto(files, formats, content, format, path, progress); });
}

Status saveArchiveInto(FileBatch& files, const Formats& formats, const Archive& content,
                       const ArchiveFormat& format, const QString& path, Progress& progress)
{
    const bool keepsFormat = content.traits().format == format.id();
    const auto sharers = std::ranges::count_if(formats.locations().formats(), [&](const ArchiveFormat* each) {
        return each->canWrite() && each->extensions().contains(extensionOf(path));
    });
    if (sharers < 2 && (!keepsFormat || extensionOf(path) != extensionOf(content.path())))
        if (Status named = checkExtension(formats, path, format.extensions()); !named)
            return named;
    if (!keepsFormat || isInArchive(content.path()))
        if (Status spared = checkNotAnInput(path, {content.path()}); !spared)
            return spared;
    for (const ArchiveEntry& entry : content.entries())
        progress.total += entry.size;
    return files.add(path, [&](QIODevice& device) {
        return guarded(path, [&] {
            format.write(content, device, progress);
            return Done{};
        });
    });
}

} // namespace tw
