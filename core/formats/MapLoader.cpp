#include "core/formats/MapLoader.h"

#include "core/base/Parallel.h"
#include "core/formats/MapImage.h"
#include "core/vfs/Paths.h"

#include <QSet>

namespace tw {

template <class T>
Result<T> MapLoader::readAs(const QString& path, const QString& wrongKind)
{
    const Result<SourceFile> file = m_formats.locations().readFile(path);
    m_stamps[path] = file ? file->stamp : FileStamp();
    if (!file)
        return file.problem();
    Result<Content> content = m_formats.read(*file, m_cancel);
    if (!content)
        return content.problem();
    if (T* wanted = std::get_if<T>(&*content))
        return std::move(*wanted);
    return Problem{path, wrongKind};
}

void MapLoader::assume(const QString& path, std::shared_ptr<const Tileset> tileset, const FileStamp& stamp)
{
    m_tilesets.insert(path, {std::move(tileset)});
    m_assumedStamps.insert(path, stamp);
}

Result<LoadedMap> MapLoader::open(const QString& path, Objects objects)
{
    const Result<SourceFile> file = m_formats.locations().readFile(path);
    return file ? open(*file, objects) : file.problem();
}

Result<LoadedMap> MapLoader::open(const SourceFile& file, Objects objects)
{
    Result<Content> content = m_formats.read(file, m_cancel, objects);
    if (!content)
        return content.problem();
    if (kindOf(*content) != ContentKind::Map)
        return Problem{file.path, kindOf(*content) == ContentKind::Tileset
                                      ? Tr::tr("is a tileset, not a map")
                                      : Tr::tr("is a template, not a map")};
    Map map = std::get<Map>(std::move(*content));
    const QString path = absolutePath(spelledAsOnDisk(file.path));
    m_stamps[path] = file.stamp;
    Problems problems = link(map, file.path);
    if (m_cancel.stop_requested())
        return cancelled(file.path);
    return LoadedMap{std::move(map), path, m_stamps, std::move(problems)};
}

Result<TilesetRef> MapLoader::openTileset(const QString& path)
{
    Result<Tileset> tileset = readAs<Tileset>(absolutePath(path), Tr::tr("is not a tileset"));
    if (!tileset)
        return tileset.problem();
    TilesetRef ref{.path = absolutePath(path), .tileset = std::make_shared<Tileset>(std::move(*tileset))};
    ref.sheetSize = measure(ref.tileset->picture).size;
    return ref;
}

Problems MapLoader::link(Map& map, const QString& mapPath)
{
    m_mapPath = mapPath;
    m_reported.clear();
    for (TilesetRef& ref : map.tilesets)
        linkTileset(ref);
    forEachLayer(std::as_const(map.layers), [&](const Layer& layer) { measureAndReport(layer.picture); });
    // A template's tileset can have collision shapes that are instances of further templates.
    QSet<QString> tried;
    for (qsizetype before = -1; before != tried.size();) {
        before = tried.size();
        for (const QString& path : templatesUsedBy(map)) {
            if (!tried.contains(path))
                linkTemplate(map, path);
            tried.insert(path);
        }
    }

    const Result<CustomTypes> types = m_formats.projects().typesOf(mapPath);
    map.types = types ? *types : CustomTypes();
    if (!types)
        report({Tr::tr("the project %1 is missing"), Tr::tr("the project's classes cannot be read: %1"),
                types.problem()});
    return std::exchange(m_problems, {});
}

QList<MapLoader::Trouble> MapLoader::troublesOfTiles(const Tileset& tileset)
{
    std::vector<const Picture*> pictures;
    for (const auto& [id, tile] : tileset.tiles)
        if (!tile.picture.isNull())
            pictures.push_back(&tile.picture);
    // The disk is asked on every core, and the sizes are then known.
    constexpr std::size_t worthThreads = 32;
    std::vector<std::optional<FileStamp>> stamps(pictures.size());
    forEachInParallel(
        pictures.size(),
        [&](std::size_t i) {
            if (!m_images.contains(pictures[i]->path) && !m_cancel.stop_requested())
                std::ignore =
                    m_formats.pictureSizes().of(*pictures[i], stamps[i].emplace(stampOf(pictures[i]->path)));
        },
        pictures.size() > worthThreads);
    QList<Trouble> troubles;
    for (std::size_t i = 0; i < pictures.size(); ++i)
        troubles += measure(*pictures[i], stamps[i]).troubles;
    return troubles;
}

void MapLoader::linkTileset(TilesetRef& ref)
{
    KnownTileset known = m_tilesets.value(ref.path);
    if (ref.tileset && ref.tileset != known.tileset) {
        known = {ref.tileset};
    } else if (!m_tilesets.contains(ref.path)) {
        const Result<TilesetRef> opened = openTileset(ref.path);
        if (opened)
            known.tileset = opened->tileset;
        else
            known.troubles = {{Tr::tr("the tileset %1 is missing"), Tr::tr("a tileset cannot be read: %1"),
                               opened.problem()}};
    }
    if (!known.troubles)
        known.troubles = troublesOfTiles(*known.tileset);
    if (!ref.path.isEmpty())
        m_tilesets.insert(ref.path, known);
    if (m_assumedStamps.contains(ref.path))
        m_stamps.insert(ref.path, m_assumedStamps.value(ref.path));
    for (const Trouble& trouble : std::as_const(*known.troubles))
        report(trouble);
    ref.tileset = known.tileset;
    if (!ref.tileset)
        return;

    const Tileset& tileset = *ref.tileset;
    ref.sheetSize = measureAndReport(tileset.picture);
    if (ref.sheetSize.isValid() && tileset.gridOf(ref.sheetSize).width != ref.grid().width) {
        const QString text = Tr::tr(
            "the image of tileset \"%1\" is now %2 px wide, not %3; its tiles keep their "
            "old numbers here, but Tiled will show other tiles until Map > Remap Tileset renumbers them");
        m_problems.append(
            {m_mapPath, compose(text, tileset.name, ref.sheetSize.width(), tileset.picture.size.width())});
    }
}

void MapLoader::linkTemplate(Map& map, const QString& path)
{
    if (!map.templates.contains(path)) {
        const Result<ObjectTemplate> opened = readAs<ObjectTemplate>(path, Tr::tr("is not a template"));
        if (!opened) {
            report({Tr::tr("the template %1 is missing"), Tr::tr("a template cannot be read: %1"),
                    opened.problem()});
            return;
        }
        map.templates.insert(path, *opened);
    }
    for (TilesetRef& ref : map.templates[path].tilesets)
        linkTileset(ref);
}

MapLoader::KnownImage MapLoader::measure(const Picture& picture, const std::optional<FileStamp>& knownStamp)
{
    if (picture.isNull() || m_cancel.stop_requested())
        return {};
    if (const auto found = m_images.constFind(picture.path);
        found != m_images.constEnd() && !picture.path.isEmpty())
        return *found;

    KnownImage known;
    const FileStamp stamp = knownStamp ? *knownStamp : stampOf(picture.path);
    Result<QSize> size = m_formats.pictureSizes().of(picture, stamp);
    if (!size && m_formats.isNative(picture.path)) {
        const Result<LoadedMap> drawn = openMapImage(m_formats, picture.path, m_cancel);
        size = drawn ? sizeAsImage(*drawn) : drawn.problem();
        if (drawn) {
            m_stamps.insert(drawn->stamps);
            for (const Problem& problem : drawn->problems)
                known.troubles.append({{}, {}, problem});
        }
    }
    if (!picture.path.isEmpty())
        m_stamps[picture.path] = stamp;
    if (size)
        known.size = *size;
    else
        known.troubles.append(
            {Tr::tr("the image %1 is missing"), Tr::tr("an image cannot be read: %1"), size.problem()});
    return m_images[picture.path] = known;
}

QSize MapLoader::measureAndReport(const Picture& picture)
{
    const KnownImage known = measure(picture);
    for (const Trouble& trouble : known.troubles)
        report(trouble);
    return known.size;
}

void MapLoader::report(const Trouble& trouble)
{
    Problem problem = trouble.problem;
    // Those of a map that stands for an image are already worded.
    if (!trouble.missingText.isEmpty()) {
        const QString shown = makeReference(folderOf(m_mapPath), problem.file);
        const QString cause =
            problem.missingFile.isEmpty()
                ? compose(trouble.damagedText, Problem{shown, problem.cause, problem.line}.text())
                : compose(trouble.missingText, shown);
        problem = {.file = m_mapPath, .cause = cause, .missingFile = problem.missingFile};
    }
    if (!m_reported.contains(problem.cause))
        m_problems.append(problem);
    m_reported.insert(problem.cause);
}

} // namespace tw
