#include "core/project/Dependencies.h"

#include "core/editing/edits/References.h"
#include "core/formats/MapLoader.h"
#include "core/formats/Pictures.h"
#include "core/project/ProjectRoot.h"
#include "core/project/Rewrite.h"
#include "core/vfs/Paths.h"

#include <QDir>

namespace tw {
namespace {

using Fate = Dependency::Fate;

/// As far as it exists, so also for a file that is missing or lies in an archive.
QString withLinksResolved(const QString& path)
{
    const QString real = QFileInfo(spelledAsOnDisk(path)).canonicalFilePath();
    if (!real.isEmpty() || folderOf(path) == path)
        return real.isEmpty() ? path : real;
    const QString name = fileNameOf(path);
    // The "!" stands between an archive and its entries.
    if (name.endsWith(u'!') && QFileInfo(spelledAsOnDisk(path.chopped(1))).isFile())
        return withLinksResolved(path.chopped(1)) + u'!';
    return QDir(withLinksResolved(folderOf(path))).filePath(name);
}

/// On the way from `root` to it, wherever it lies.
bool isHiddenFrom(const QString& root, const QString& path)
{
    const QStringList names = QDir(root).relativeFilePath(path).split(u'/');
    return std::ranges::any_of(
        names, [](const QString& name) { return name.startsWith(u'.') && name != ".." && name != "."; });
}

class DependencyWalk {
public:
    DependencyWalk(const Formats& formats, const QString& mapPath, const Sharing& sharing)
        : m_formats(formats), m_mapPath(absolutePath(mapPath)), m_chosen(sharing.chosen),
          m_roots{projectRoot(m_mapPath)}
    {
        for (const QString& root : sharing.roots)
            m_roots.append(absolutePath(root));
    }

    Result<QList<Dependency>> run()
    {
        for (m_waiting = {{m_mapPath, PathUse::Content}}; !m_waiting.isEmpty();) {
            const auto [path, use] = m_waiting.takeLast();
            if (const Status visited = visit(path, use); !visited)
                return visited.problem();
        }
        const Dependency map = m_found.take(m_mapPath);
        return QList{map} + m_found.values();
    }

private:
    Fate fateOfNamed(const QString& path) const
    {
        const QString real = withLinksResolved(path);
        bool isInside = m_chosen.contains(path);
        bool isHidden = true;
        for (const QString& root : m_roots) {
            const QString realRoot = withLinksResolved(root);
            const bool isBelowRoot = isBelow(real, realRoot) || real == realRoot;
            if (isHiddenFrom(root, path) || isHiddenFrom(realRoot, real) ||
                (!isBelowRoot && root != m_roots.first()))
                continue;
            isHidden = false;
            isInside = isInside || isBelowRoot;
        }
        if (isHidden || !isInside)
            return isHidden ? Fate::Hidden : Fate::Outside;
        if (QFileInfo(spelledAsOnDisk(path)).isDir())
            return Fate::Folder;
        return m_formats.locations().exists(path) ? Fate::Shared : Fate::Missing;
    }

    bool hasNativeName(const QString& path) const
    {
        return std::ranges::any_of(m_nativeExtensions, [&](const QString& extension) {
            return path.endsWith(extension, Qt::CaseInsensitive) && extensionOf(path) == extension;
        });
    }

    Fate fateOf(const QString& path, PathUse use) const
    {
        if (use == PathUse::Property)
            return fateOfNamed(path);
        if (use == PathUse::Image && m_loader.hasMeasured(path))
            return Fate::Shared;
        if (!m_formats.locations().exists(path))
            return Fate::Missing;
        // A tileset or a template that is none fails the job. An image may be a map.
        if (use == PathUse::Content || measurePicture(m_formats.locations(), {path}) || read(path))
            return Fate::Shared;
        return fateOfNamed(path);
    }

    Result<Content> read(const QString& path) const
    {
        const Result<SourceFile> file = m_formats.locations().readFile(path);
        return file ? m_formats.read(*file, {}, Objects::Packed) : file.problem();
    }

    Status visit(const QString& path, PathUse use)
    {
        // One file can be named in several ways, and any of them may let it go along.
        const bool isShared = m_found.contains(path) && m_found[path].fate == Fate::Shared;
        if (isShared || m_visited.contains({path, static_cast<int>(use)}))
            return Done{};
        m_visited.insert({path, static_cast<int>(use)});

        Dependency& found = m_found[path] = {path, path == m_mapPath ? Fate::Shared : fateOf(path, use)};
        if (found.fate != Fate::Shared || (use != PathUse::Content && !hasNativeName(path)))
            return Done{};
        Result<Content> content = read(path);
        const bool mayBeForeign = use != PathUse::Content && !extensionOf(path).startsWith(u't');
        if (!content)
            return mayBeForeign ? Status(Done{}) : content.problem();
        found.content = *content;
        follow(*content, path);
        return Done{};
    }

    void follow(Content& content, const QString& path)
    {
        const PathVisit note = [this](const QString& named, PathUse use) {
            if (namesLocalFile(named))
                m_waiting.append({named, use});
        };
        std::visit([&](auto& each) { forEachPath(each, note); }, content);
        // The defaults of its classes name files too.
        if (Map* map = std::get_if<Map>(&content)) {
            m_loader.link(*map, path);
            forEachNamedFile(*map, [this](const Property& property, PropertyOwner) {
                m_waiting.append({property.value, PathUse::Property});
            });
        }
    }

    const Formats& m_formats;
    MapLoader m_loader{m_formats};
    const QStringList m_nativeExtensions = nativeExtensions(m_formats);
    QString m_mapPath;
    QSet<QString> m_chosen;
    /// The project's comes first.
    QStringList m_roots;
    QList<std::pair<QString, PathUse>> m_waiting;
    QSet<std::pair<QString, int>> m_visited;
    QMap<QString, Dependency> m_found;
};

} // namespace

QString Dependency::reason() const
{
    switch (fate) {
    case Fate::Missing: return Tr::tr("it is missing");
    case Fate::Outside: return Tr::tr("it lies outside the project");
    case Fate::Hidden: return Tr::tr("it is hidden, or in a hidden folder");
    case Fate::Folder: return Tr::tr("it is a folder");
    default: return {};
    }
}

Result<QList<Dependency>> dependenciesOf(const Formats& formats, const QString& mapPath,
                                         const Sharing& sharing)
{
    return DependencyWalk(formats, mapPath, sharing).run();
}

} // namespace tw
