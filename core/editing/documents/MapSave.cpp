#include "core/editing/documents/MapSave.h"

#include "core/editing/documents/UserFolders.h"
#include "core/editing/edits/PortableAssets.h"
#include "core/editing/edits/References.h"
#include "core/vfs/Paths.h"

namespace tw {

Result<Problems> MapSave::write(const Formats& formats, const Cancel& cancel) const
{
    if (const Status spared = checkNotAnInput(path, referencedFiles(map)); !spared)
        return spared.problem();
    Map whole = map;
    const Result<NewFiles> pictures = planFilesBeside(formats, whole, lenderFolder(), path);
    FileBatch files;
    if (const Status added = pictures ? addNewFiles(files, *pictures) : pictures.problem(); !added)
        return added.problem();
    Problems losses;
    for (const TilesetRef& ref : tilesets) {
        // A borrowed one has gone into the map.
        if (std::ranges::count(std::as_const(whole.tilesets), ref.path, &TilesetRef::path) == 0)
            continue;
        if (const Status written =
                formats.writeInto(files, *ref.tileset, spelledAsOnDisk(ref.path), &losses, cancel);
            !written)
            return written.problem();
    }
    const Status written = formats.writeInto(files, whole, path, &losses, cancel);
    const Status committed = written ? files.commit() : written;
    return committed ? Result<Problems>(losses) : committed.problem();
}

} // namespace tw
