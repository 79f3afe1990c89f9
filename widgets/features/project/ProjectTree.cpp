#include "widgets/features/project/ProjectTree.h"

#include "core/vfs/Paths.h"
#include "widgets/controls/ContextMenu.h"
#include "widgets/controls/Dialogs.h"
#include "widgets/controls/EditTarget.h"
#include "widgets/controls/Icons.h"
#include "widgets/controls/Labels.h"
#include "widgets/dialogs/FileDialogs.h"
#include "widgets/dialogs/NewMapDialog.h"
#include "widgets/shell/GameSession.h"

#include <QClipboard>
#include <QDesktopServices>
#include <QDir>
#include <QDrag>
#include <QDropEvent>
#include <QGuiApplication>
#include <QMimeData>
#include <QRegularExpression>
#include <QScrollBar>
#include <QUrl>

#include <set>

namespace tw {
namespace {

constexpr int folderRole = Qt::UserRole + 1;

/// Empty for a folder.
QString fileAt(const QModelIndex& index)
{
    return index.data(Qt::UserRole).toString();
}

QString iconNameOfFile(const QString& path)
{
    static const QHash<QString, QString> names{
        {"tmx", "map"},          {"tmj", "map"},           {"ldtk", "map"},
        {"tsx", "grid-3x3-gap"}, {"tsj", "grid-3x3-gap"},  {"tx", "box"},
        {"tj", "box"},           {"world", "globe2"},      {"js", "code-slash"},
        {"twmix", "soundwave"},  {"twgame", "controller"}, {"png", "image"}};
    return names.value(extensionOf(path), "file-earmark");
}

} // namespace

ProjectTree::ProjectTree(FileChanges& changes)
    : DockTree(Tr::tr("Project"), Tr::tr("A project lists a game's files, and holds its classes and enums.")),
      m_changes(changes), m_shell(changes.shell())
{
    // The window takes drops from it, as it does from other programs.
    setObjectName("project-files");
    setModel(m_files);
    setSelectionMode(ExtendedSelection);
    setDragEnabled(true);
    setAcceptDrops(true);
    setEditCommands(*this, {.rename = [this] {
        if (!fileAt(currentIndex()).isEmpty())
            rename(fileAt(currentIndex()));
    }});
    setContextMenu(*this, [this](QMenu& menu, QPoint place) { fillMenu(menu, indexAt(place)); });
    connect(this, &QAbstractItemView::activated, this, [this](const QModelIndex& index) {
        if (!fileAt(index).isEmpty())
            m_shell.openFile(fileAt(index));
    });
    connect(this, &QTreeView::expanded, this,
            [this](const QModelIndex& index) { m_expanded.insert(folderAt(index)); });
    connect(this, &QTreeView::collapsed, this,
            [this](const QModelIndex& index) { m_expanded.remove(folderAt(index)); });
    connect(&m_shell, &Shell::projectChanged, this, &ProjectTree::refresh, Qt::QueuedConnection);
    connect(&m_watcher, &QFileSystemWatcher::directoryChanged, this, &ProjectTree::refresh);
}

QStringList ProjectTree::extensions(const Formats& formats)
{
    return nativeExtensions(formats) +
           formats.extensions(ContentKind::Map, {MapFormat::Use::Import, MapFormat::Use::Game}) +
           QStringList{"world", "js", "twmix", "twgame"};
}

QStandardItem* ProjectTree::itemOfFolder(const QString& folder)
{
    if (!m_folders.contains(folder)) {
        QStandardItem* item = m_folders[folder] = plainItem(fileNameOf(folder));
        item->setIcon(icon("folder"));
        item->setData(folder, folderRole);
        item->setDragEnabled(false);
        const bool isRoot = m_shell.project().folders.contains(folder) || folderOf(folder) == folder;
        (isRoot ? m_files->invisibleRootItem() : itemOfFolder(folderOf(folder)))->appendRow(item);
        if (isRoot)
            m_expanded.insert(folder);
    }
    return m_folders[folder];
}

void ProjectTree::refresh()
{
    if (!isVisible())
        return;
    const Project& project = m_shell.project();
    m_newFolders.removeIf(
        [&](const QString& folder) { return !QFileInfo(folder).isDir() || !project.holds(folder); });
    const QStringList paths = project.files(extensions(m_shell.formats()) + QStringList{"png"}, mostListed);
    if (const QStringList all = project.folders + m_newFolders + paths; std::exchange(m_paths, all) == all)
        return;
    const int scroll = verticalScrollBar()->value();
    m_files->clear();
    m_folders.clear();
    // Folders come before files.
    std::set<QString> folders(m_newFolders.cbegin(), m_newFolders.cend());
    for (const QString& path : paths)
        folders.insert(folderOf(path));
    for (const QString& folder : project.folders + QStringList(folders.begin(), folders.end()))
        itemOfFolder(folder);
    for (const QString& path : paths) {
        QStandardItem* item = plainItem(fileNameOf(path), path);
        item->setIcon(icon(iconNameOfFile(path)));
        m_folders[folderOf(path)]->appendRow(item);
    }
    for (const QString& folder : QSet(m_expanded))
        if (m_folders.contains(folder))
            expand(m_folders[folder]->index());
    doItemsLayout();
    verticalScrollBar()->setValue(scroll);
    if (!m_folders.isEmpty())
        m_watcher.addPaths(m_folders.keys().mid(0, 256) + project.folders);
}

QString ProjectTree::folderAt(const QModelIndex& index) const
{
    return !index.isValid()          ? m_shell.project().folders.value(0)
           : fileAt(index).isEmpty() ? index.data(folderRole).toString()
                                     : folderOf(fileAt(index));
}

void ProjectTree::fillMenu(QMenu& menu, const QModelIndex& index)
{
    const QString file = fileAt(index);
    const QString folder = folderAt(index);
    if (folder.isEmpty())
        return m_shell.actions().fill(menu, {"new-project", "open-project"});
    if (!file.isEmpty()) {
        menu.addAction(Tr::tr("Open"), this, [this, file] { m_shell.openFile(file); });
        menu.addAction(Tr::tr("Rename…"), this, [this, file] { rename(file); });
        menu.addSeparator();
    }
    menu.addAction(Tr::tr("New Map…"), this, [this, folder] { addMap(folder); });
    menu.addAction(Tr::tr("New Folder…"), this, [this, folder] { addFolder(folder); });
    menu.addSeparator();
    menu.addAction(Tr::tr("Copy File Path"), this, [path = file.isEmpty() ? folder : file] {
        QGuiApplication::clipboard()->setText(QDir::toNativeSeparators(path));
    });
    menu.addAction(Tr::tr("Show in Folder"), this,
                   [folder] { QDesktopServices::openUrl(QUrl::fromLocalFile(folder)); });
}

QString ProjectTree::askForPath(const QString& title, const QString& folder, const QString& name)
{
    static const QRegularExpression unfit("^\\.*$|[/\\\\:*?\"<>|]");
    const std::optional<QString> typed = askForText(m_shell, title, Tr::tr("Name"), name);
    if (!typed ||
        (typed->contains(unfit) && !m_shell.check(Problem{{}, Tr::tr("That cannot be the name of a file.")})))
        return {};
    return folder + u'/' + *typed;
}

void ProjectTree::rename(const QString& path)
{
    // A map of a game takes its warps along.
    if (const ProfileDocument* game = m_shell.game().document(); game && game->value()->holds(path)) {
        m_shell.openFile(path);
        if (m_shell.canvas() && m_shell.canvas() == m_shell.tabOf(path))
            m_shell.actions().withId("rename-map")->trigger();
        return;
    }
    QString to = askForPath(Tr::tr("Rename"), folderOf(path), QFileInfo(path).completeBaseName());
    if (to.isEmpty())
        return;
    if (extensionOf(to) != extensionOf(path))
        to += u'.' + QFileInfo(path).suffix();
    if (to != path)
        m_shell.check(m_changes.move(path, to));
}

void ProjectTree::addMap(const QString& folder)
{
    QString path = askForPath(Tr::tr("New Map"), folder, "map");
    if (path.isEmpty())
        return;
    if (!m_shell.formats().isNative(path))
        path += ".tmx";
    if (stampOf(path).exists() && !m_shell.check(Problem{path, Tr::tr("is there already")}))
        return;
    if (const std::optional<Map> map = askForNewMap(m_shell);
        map && m_shell.check(m_shell.formats().writeFile(*map, path)))
        m_shell.openFile(path);
}

void ProjectTree::addFolder(const QString& folder)
{
    const QString path = askForPath(Tr::tr("New Folder"), folder, {});
    if (path.isEmpty() || (!QDir().mkpath(path) && !m_shell.check(Problem{path, Tr::tr("cannot be made")})))
        return;
    m_newFolders.append(path);
    m_expanded.insert(folder);
    refresh();
}

void ProjectTree::startDrag(Qt::DropActions /*actions*/)
{
    QList<QUrl> urls;
    for (const QModelIndex& index : selectedIndexes())
        if (!fileAt(index).isEmpty())
            urls.append(QUrl::fromLocalFile(fileAt(index)));
    auto* data = new QMimeData;
    data->setUrls(urls);
    auto* drag = new QDrag(this);
    drag->setMimeData(data);
    drag->exec(Qt::CopyAction);
}

void ProjectTree::dragEnterEvent(QDragEnterEvent* event)
{
    const QList<QUrl> urls = event->mimeData()->urls();
    event->setAccepted(!urls.isEmpty() && std::ranges::all_of(urls, [this](const QUrl& url) {
        return m_paths.contains(url.toLocalFile());
    }));
}

void ProjectTree::dragMoveEvent(QDragMoveEvent* event)
{
    const QModelIndex target = indexAt(event->position().toPoint());
    event->setAccepted(target.isValid() &&
                       folderAt(target) != folderOf(event->mimeData()->urls().value(0).toLocalFile()));
}

void ProjectTree::dropEvent(QDropEvent* event)
{
    QStringList paths;
    for (const QUrl& url : event->mimeData()->urls())
        paths.append(url.toLocalFile());
    event->accept();
    QTimer::singleShot(0, this, [this, paths, folder = folderAt(indexAt(event->position().toPoint()))] {
        m_shell.check(m_changes.moveInto(paths, folder));
    });
}

} // namespace tw
