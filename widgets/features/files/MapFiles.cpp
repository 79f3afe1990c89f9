#include "widgets/features/files/MapFiles.h"

#include "core/analysis/profile/GameProfile.h"
#include "core/editing/documents/UserFolders.h"
#include "core/formats/Pictures.h"
#include "core/vfs/Paths.h"
#include "widgets/dialogs/FileDialogs.h"
#include "widgets/dialogs/NewMapDialog.h"

#include <QFileDialog>

namespace tw {

using Use = MapFormat::Use;

MapFiles::MapFiles(Shell& shell) : QObject(&shell), m_shell(shell)
{
    connect(&shell, &Shell::documentSaved, this, [this](const Document* document) {
        if (m_shell.tabOf(document->path()) || extensionOf(document->path()) == "twmix")
            m_shell.addRecentFile(document->path());
        if (qobject_cast<const MapDocument*>(document))
            remember(document->path());
    });
}

void MapFiles::create()
{
    if (std::optional<Map> map = askForNewMap(m_shell))
        m_shell.addUntitledMap(std::move(*map));
}

void MapFiles::chooseAndOpen()
{
    const Formats& formats = m_shell.formats();
    const QStringList maps = formats.extensions(ContentKind::Map, {Use::Native, Use::Import, Use::Game});
    const QStringList tilesets = formats.extensions(ContentKind::Tileset, {Use::Native});
    const QStringList templates = formats.extensions(ContentKind::Template, {Use::Native});
    QStringList all =
        maps + tilesets + templates + QStringList{"world", Project::extension, GameProfile::extension};
    all.removeDuplicates();
    const QString filters =
        QStringList{fileFilter(Tr::tr("Files of a game"), all), fileFilter(Tr::tr("Maps"), maps),
                    fileFilter(Tr::tr("Tilesets"), tilesets),   fileFilter(Tr::tr("Templates"), templates),
                    fileFilter(Tr::tr("Worlds"), {"world"}),    Tr::tr("All files (*)")}
            .join(";;");
    for (const QString& path :
         QFileDialog::getOpenFileNames(&m_shell, Tr::tr("Open"), m_shell.currentFolder(), filters))
        m_shell.openFile(path);
}

void MapFiles::open(const QString& path)
{
    if (QWidget* page = m_shell.tabOf(path)) {
        m_shell.showTab(*page);
        return;
    }
    Result<LoadedMap> loaded = m_shell.loadMap(path);
    if (loaded) {
        remember(loaded->path);
        m_shell.addMap(std::move(*loaded));
    } else {
        m_shell.reportUnopened(loaded.problem());
    }
}

void MapFiles::openSample(const QString& name)
{
    if (const Result<QString> path = sampleFile(name))
        open(*path);
    else
        emit m_shell.problemFound(path.problem());
}

void MapFiles::remember(const QString& path)
{
    if (folderOf(path) != samplesFolder() && !isInArchive(path))
        m_shell.settings().setValue("files/folder", folderOf(path));
}

} // namespace tw
