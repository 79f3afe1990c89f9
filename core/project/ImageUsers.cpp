#include "core/project/ImageUsers.h"

#include "core/editing/edits/References.h"
#include "core/formats/MapLoader.h"
#include "core/project/Project.h"
#include "core/project/ProjectRoot.h"
#include "core/project/Renumbering.h"
#include "core/project/Rewrite.h"
#include "core/vfs/Paths.h"

#include <QFileInfo>
#include <QRegularExpression>

namespace tw {
namespace {

QString realPathOf(const QString& path)
{
    const QString real = QFileInfo(spelledAsOnDisk(path)).canonicalFilePath();
    return real.isEmpty() ? path : real;
}

/// Formats escape all but plain letters in their own ways, so only those are looked for.
bool mayMention(const QString& text, const QString& path)
{
    static const QRegularExpression notPlain("[^A-Za-z0-9._-]");
    return std::ranges::all_of(fileNameOf(path).split(notPlain),
                               [&](const QString& part) { return text.contains(part, Qt::CaseInsensitive); });
}

QString commonFolderOf(const QStringList& files)
{
    QString folder = folderOf(files.first());
    for (const QString& file : files)
        while (!QDir(folder).isRoot() && !file.startsWith(folder + u'/'))
            folder = folderOf(folder);
    return folder;
}

class ImageUserSearch {
public:
    ImageUserSearch(const Formats& formats, const QString& image, const Cancel& cancel)
        : m_formats(formats), m_cancel(cancel), m_loader(formats, cancel), m_image(image)
    {
    }

    Result<QStringList> run(const QStringList& files)
    {
        for (const QString& file : files)
            if (const Status read = examine(file); !read && !isForeign(file))
                return read.problem();
        // A user that is found may lie in another project, or widen the folder that holds them all.
        for (qsizetype known = -1; known != m_users.size();) {
            known = m_users.size();
            if (const Status searched = searchAround(m_users.isEmpty() ? files : QStringList(m_users));
                !searched)
                return searched.problem();
        }
        if (m_cancel.stop_requested())
            return cancelled(m_image);
        QStringList causes;
        for (const Problem& problem : std::as_const(m_unreadable))
            if (mayBeUser(problem.file))
                causes.append(problem.text());
        if (!causes.isEmpty())
            return Problem{m_image, compose(Tr::tr("these files may use it, but cannot be read: %1"),
                                            causes.join("; "))};
        return m_users;
    }

private:
    static bool isForeign(const QString& path)
    {
        return QFileInfo::exists(path) && (extensionOf(path) == "json" || extensionOf(path) == "xml");
    }

    bool mayBeUser(const QString& path) const
    {
        const Result<SourceFile> file = readFile(path);
        if (!file)
            return !isForeign(path);
        const QString text = decodeText(file->bytes);
        if (isForeign(path) && !text.contains("tilewidth") && !text.contains("firstgid"))
            return false;
        return std::ranges::any_of(m_users + QStringList{m_image},
                                   [&](const QString& used) { return mayMention(text, used); });
    }

    Status examine(const QString& path)
    {
        const QString real = realPathOf(path);
        if (m_seen.contains(real) || m_cancel.stop_requested())
            return Done{};
        m_seen.insert(real);
        const Result<SourceFile> file = readFile(path);
        if (file && isForeign(path) && !decodeText(file->bytes).contains("tileset"))
            return Done{};
        const Result<Content> content = file ? m_formats.read(*file, m_cancel) : file.problem();
        if (!content) {
            m_unreadable.append({path, content.problem().cause, content.problem().line});
            return content.problem();
        }
        Map map;
        if (const auto* tileset = std::get_if<Tileset>(&*content))
            map.tilesets = {{.path = path, .tileset = std::make_shared<Tileset>(*tileset)}};
        else if (const auto* objectTemplate = std::get_if<ObjectTemplate>(&*content))
            map = asMap(*objectTemplate);
        else
            map = std::get<Map>(*content);
        m_loader.link(map, path);
        const auto isImage = [this](const QString& used) { return isSameFile(used, m_image); };
        if (std::ranges::none_of(referencedFiles(map), isImage))
            return Done{};
        m_users.append(path);
        for (const TilesetRef& ref : std::as_const(map.tilesets))
            if (!ref.path.isEmpty() && ref.tileset && isImage(ref.tileset->picture.path))
                std::ignore = examine(spelledAsOnDisk(ref.path));
        return Done{};
    }

    /// `place` is a folder or a project.
    Status searchIn(const QString& place)
    {
        if (m_searched.contains(place))
            return Done{};
        m_searched.insert(place);
        const Result<QStringList> files = filesAt(m_formats, {place});
        if (!files)
            return files.problem();
        for (const QString& file : *files)
            std::ignore = examine(file);
        return Done{};
    }

    /// What lies there may be anything, so only files whose references can lead into `target` count.
    void searchBeside(const QString& target, const QString& folder, int depth)
    {
        const QStringList extensions = nativeExtensions(m_formats);
        const auto kinds = QDir::Files | QDir::Dirs | QDir::NoDotAndDotDot | QDir::NoSymLinks;
        for (const QFileInfo& entry : QDir(folder).entryInfoList(kinds)) {
            const QString path = entry.filePath();
            if (entry.isDir() && depth > 0 && path != target && !m_cancel.stop_requested())
                searchBeside(target, path, depth - 1);
            if (entry.isDir() || !extensions.contains(extensionOf(path)))
                continue;
            if (const Result<SourceFile> file = readFile(path);
                file && mayMention(decodeText(file->bytes), target))
                std::ignore = examine(path);
        }
    }

    Status searchAround(const QStringList& files)
    {
        QStringList places;
        QStringList loose;
        QSet<QString> folders;
        for (const QString& file : files) {
            if (folders.contains(folderOf(file)))
                continue;
            folders.insert(folderOf(file));
            const QString root = projectRoot(file);
            places.append(root);
            if (const QString project = projectAround(file); !project.isEmpty())
                places.append(project);
            else if (!QFileInfo::exists(root + "/.git"))
                loose.append(file);
        }
        if (!loose.isEmpty()) {
            constexpr int depthBeside = 3;
            const QString common = commonFolderOf(files + QStringList{m_image});
            if (!QDir(common).isRoot())
                places.append(common);
            if (!m_searched.contains(common) && !QDir(folderOf(common)).isRoot())
                searchBeside(common, folderOf(common), depthBeside);
        }
        for (const QString& place : std::as_const(places))
            if (Status searched = searchIn(place); !searched)
                return searched;
        return Done{};
    }

    const Formats& m_formats;
    Cancel m_cancel;
    MapLoader m_loader;
    QString m_image;
    QSet<QString> m_searched;
    QSet<QString> m_seen;
    QStringList m_users;
    Problems m_unreadable;
};

} // namespace

bool isSameFile(const QString& a, const QString& b)
{
    return a == b || (!a.isEmpty() && !b.isEmpty() && realPathOf(a) == realPathOf(b));
}

Result<QStringList> usersOfImage(const Formats& formats, const QString& image, const QStringList& files,
                                 const Cancel& cancel)
{
    return ImageUserSearch(formats, image, cancel).run(files);
}

} // namespace tw
