#include "core/vfs/EntryFiles.h"

#include "core/vfs/FileTypes.h"

namespace tw {

EntryFiles::EntryFiles(const Archive& archive)
{
    for (int index = 0; index < archive.count(); ++index) {
        wanted.append(filePathOf(archive, index));
        given.append(SafeNames::sanitised(wanted.last()));
        names.addFoldersOf(given.last());
    }
    // Names that needed no change come first, so that none of them gives way to one that did.
    const QStringList safe = given;
    for (const bool isChanged : {false, true})
        for (int index = 0; index < archive.count(); ++index)
            if ((safe[index] != wanted.at(index)) == isChanged)
                given[index] = names.claim(safe[index]);
}

} // namespace tw
