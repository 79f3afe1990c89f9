#include "core/document/Save.h"

#include "core/document/References.h"
#include "core/vfs/Paths.h"

namespace tw {

Result<Problems> Save::write(const Formats& formats, const Cancel& cancel) const
{
    if (const Status spared = checkNotAnInput(path, referencedFiles(map)); !spared)
        return spared.problem();
    Problems losses;
    FileBatch files;
    for (const TilesetRef& ref : tilesets)
        if (const Status written =
                formats.writeInto(files, *ref.tileset, spelledAsOnDisk(ref.path), &losses, cancel);
            !written)
            return written.problem();
    const Status written = formats.writeInto(files, map, path, &losses, cancel);
    const Status committed = written ? files.commit() : written;
    return committed ? Result<Problems>(losses) : committed.problem();
}

} // namespace tw
