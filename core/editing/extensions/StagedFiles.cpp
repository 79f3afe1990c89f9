#include "core/editing/extensions/StagedFiles.h"

#include "core/formats/Locations.h"

#include <QDir>

namespace tw {

Status StagedFiles::commit(const QStringList& inputs) const
{
    for (const QString& path : files.keys() + removed)
        if (Status spared = checkNotAnInput(path, inputs); !spared)
            return spared;
    for (const QString& folder : folders)
        if (!QDir().mkpath(folder))
            return Problem{folder, Tr::tr("this folder cannot be made")};
    if (Status written = writeFiles([this](FileBatch& batch) { return addNewFiles(batch, files); }); !written)
        return written;
    for (const QString& path : removed)
        if (QFile file(path); file.exists() && !file.remove())
            return Problem{path, compose(Tr::tr("cannot be removed: %1"), file.errorString())};
    return Done{};
}

} // namespace tw
