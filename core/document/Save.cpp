#include "core/document/Save.h"

#include "core/vfs/Paths.h"

namespace tw {

Result<Problems> Save::write(const Formats& formats, const Cancel& cancel) const
{
    std::vector<std::pair<QString, Content>> contents;
    for (const TilesetRef& ref : tilesets)
        contents.emplace_back(spelledAsOnDisk(ref.path), *ref.tileset);
    contents.emplace_back(path, map);

    Problems losses;
    std::vector<PendingFile> files;
    for (const auto& [target, content] : contents) {
        Result<PendingFile> file = PendingFile::create(target);
        if (!file)
            return file.problem();
        Result<Problems> lost = formats.write(content, {target, file->device(), cancel});
        if (!lost)
            return lost;
        if (const Status flushed = file->flush(); !flushed)
            return flushed.problem();
        losses += *lost;
        files.push_back(std::move(*file));
    }
    for (PendingFile& file : files)
        if (const Status committed = file.commit(); !committed)
            return committed.problem();
    return losses;
}

} // namespace tw
