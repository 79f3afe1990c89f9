#include "core/editing/autotile/RuleBook.h"

#include "core/vfs/Paths.h"

#include <QFileInfo>
#include <QRegularExpression>
#include <QRegularExpressionMatch>

namespace tw {
namespace {

class RuleBookReader {
public:
    RuleBookReader(const Formats& formats, QString mapName)
        : m_formats(formats), m_mapName(std::move(mapName))
    {
    }

    Result<RuleBook> read(const QString& path)
    {
        if (const Status read = readFile(path, true); !read)
            return read.problem();
        if (m_book.maps.empty())
            m_book.warnings.append({path, compose(Tr::tr("lists no rule map for %1"), m_mapName)});
        return m_book;
    }

private:
    /// A list is read even in a section for other maps, since it may have sections of its own.
    Status readFile(const QString& path, bool applies)
    {
        const bool isList = extensionOf(path) == "txt";
        if (!isList && !applies)
            return Done{};
        if (constexpr int mostFiles = 4096; ++m_filesRead > mostFiles)
            return Problem{path, compose(Tr::tr("the rules are past the limit of %1 files"), mostFiles)};
        const Result<SourceFile> file = m_formats.locations().readFile(path);
        m_book.stamps[path] = file ? file->stamp : FileStamp();
        if (file)
            return isList ? readList(*file, applies) : readRuleMap(*file);
        if (applies)
            return file.problem();
        m_book.warnings.append(file.problem());
        return Done{};
    }

    Status readList(const SourceFile& file, bool applies)
    {
        m_openLists.append(absolutePath(file.path));
        const QStringList lines = decodeText(file.bytes).split(u'\n');
        for (int i = 0; i < lines.size(); ++i) {
            const QString line = lines[i].trimmed();
            if (line.isEmpty() || line.startsWith(u'#') || line.startsWith("//"))
                continue;
            if (line.startsWith(u'[') && line.endsWith(u']')) {
                const QString pattern = line.sliced(1, line.size() - 2);
                applies = QRegularExpression::fromWildcard(pattern, Qt::CaseInsensitive)
                              .match(m_mapName)
                              .hasMatch();
                continue;
            }
            const QString named = resolveReference(folderOf(file.path), line);
            if (m_openLists.contains(named))
                return Problem{file.path,
                               compose(Tr::tr("%1 leads back to this list, so the rules never end"), line),
                               i + 1};
            if (Status read = readFile(named, applies); !read)
                return read;
        }
        m_openLists.removeLast();
        return Done{};
    }

    Status readRuleMap(const SourceFile& file)
    {
        const Result<LoadedMap> loaded = MapLoader(m_formats).open(file);
        if (!loaded)
            return loaded.problem();
        Result<RuleMap> rules = RuleMap::of(loaded->map, file.path);
        if (!rules)
            return rules.problem();
        m_book.stamps.insert(loaded->stamps);
        for (const Problem& problem : loaded->problems + rules->warnings)
            if (!isTiledsRuleTileset(problem.missingFile) && !m_book.warnings.contains(problem))
                m_book.warnings.append(problem);
        m_book.maps.push_back(std::move(*rules));
        return Done{};
    }

    const Formats& m_formats;
    QString m_mapName;
    RuleBook m_book;
    /// The lists that led to the one being read.
    QStringList m_openLists;
    int m_filesRead = 0;
};

} // namespace

Result<RuleBook> RuleBook::read(const Formats& formats, const QString& path, const QString& mapName)
{
    if (path.isEmpty())
        return Problem{
            mapName,
            Tr::tr("has no automapping rules: put a rules.txt beside it, with one rule map on each line")};
    return RuleBookReader(formats, mapName).read(path);
}

void RuleBook::replace(const QString& path, const RuleBook& edited)
{
    auto place = std::ranges::find(maps, path, &RuleMap::path);
    if (place != maps.end())
        place = maps.erase(place);
    maps.insert(place, edited.maps.begin(), edited.maps.end());
}

bool RuleBook::isCurrent() const
{
    return std::ranges::all_of(stamps.keys(), [this](const QString& path) {
        return isTiledsRuleTileset(path) || FileStamp::of(spelledAsOnDisk(path)) == stamps[path];
    });
}

QString rulesFileFor(const QString& mapPath, const QString& projectRules)
{
    const QString beside = spelledAsOnDisk(folderOf(mapPath) + "/rules.txt");
    return !mapPath.isEmpty() && QFileInfo::exists(beside) ? beside : projectRules;
}

} // namespace tw
