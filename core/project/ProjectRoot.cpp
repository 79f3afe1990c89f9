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
    const QString workTree = firstUpwards(
        file, [](const QString& folder) { return QDir(folder).exists(".git") ? folder : QString(); });
    return workTree.isEmpty() ? folderOf(file) : workTree;
}

} // namespace tw
