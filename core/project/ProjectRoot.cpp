#include "core/project/ProjectRoot.h"

#include "core/formats/ProjectFinder.h"
#include "core/vfs/Paths.h"

#include <QDir>

namespace tw {

QString projectRoot(const QString& file)
{
    if (const QString project = projectAround(file); !project.isEmpty())
        return folderOf(project);

    // In a linked work tree or a submodule, ".git" is a file.
    QDir folder(folderOf(file));
    do {
        if (folder.exists(".git"))
            return folder.path();
    } while (folder.cdUp());
    return folderOf(file);
}

} // namespace tw
