#include "core/editing/documents/MapSave.h"

#include "core/editing/documents/UserFolders.h"
#include "core/editing/edits/PortableAssets.h"
#include "core/editing/edits/References.h"

namespace tw {

Result<Problems> writeMapInto(FileBatch& files, const Formats& formats, Map map, const QString& path,
                              const Cancel& cancel)
{
    if (const Status spared = checkNotAnInput(path, referencedFiles(map)); !spared)
        return spared.problem();
    const Result<NewFiles> pictures = planFilesBeside(formats, map, lenderFolder(), path);
    if (!pictures)
        return pictures.problem();
    if (const Status added = addNewFiles(files, *pictures); !added)
        return added.problem();
    Problems losses;
    const Status written = formats.writeInto(files, map, path, &losses, cancel);
    return written ? Result(losses) : written.problem();
}

Result<Problems> writeWholeMapInto(FileBatch& files, const Formats& formats, const Map& map,
                                   const QString& path, const Cancel& cancel)
{
    Result<Problems> losses = writeMapInto(files, formats, map, path, cancel);
    if (!losses || losses->isEmpty())
        return losses;
    QStringList causes;
    for (const Problem& loss : *losses)
        causes.append(loss.cause);
    return Problem{path, compose(Tr::tr("%1. Save the map as TMX, or use File > Export"), causes.join("; "))};
}

} // namespace tw
