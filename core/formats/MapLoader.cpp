#include "core/formats/MapLoader.h"

#include "core/formats/MapImage.h"
#include "core/formats/Pictures.h"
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

Result<LoadedMap> MapLoader::open(const QString& path)
{
    const Result<SourceFile> file = m_formats.locations().readFile(path);
    return file ? open(*file) : file.problem();
}

Result<LoadedMap> MapLoader::open(const SourceFile& file)
{
    Result<Content> content = m_formats.read(file, m_cancel);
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
    ref.sheetSize = measure(ref.tileset->picture);
    return ref;
}

Problems MapLoader::link(Map& map, const QString& mapPath)
{
    m_mapPath = mapPath;
    for (TilesetRef& ref : map.tilesets)
        linkTileset(ref);
    forEachLayer(std::as_const(map.layers), [&](const Layer& layer) { measure(layer.picture); });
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
        report(Tr::tr("the project %1 is missing"), Tr::tr("the project's classes cannot be read: %1"),
               types.problem());
    return std::exchange(m_problems, {});
}

void MapLoader::linkTileset(TilesetRef& ref)
{
    if (!ref.tileset && !m_tilesets.contains(ref.path)) {
        const Result<TilesetRef> opened = openTileset(ref.path);
        m_tilesets[ref.path] = opened ? opened->tileset : nullptr;
        if (!opened)
            report(Tr::tr("the tileset %1 is missing"), Tr::tr("a tileset cannot be read: %1"),
                   opened.problem());
    }
    if (!ref.tileset)
        ref.tileset = m_tilesets.value(ref.path);
    if (!ref.tileset)
        return;
    if (!ref.path.isEmpty())
        m_tilesets[ref.path] = ref.tileset;

    const Tileset& tileset = *ref.tileset;
    for (const auto& [id, tile] : tileset.tiles)
        measure(tile.picture);
    ref.sheetSize = measure(tileset.picture);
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
            report(Tr::tr("the template %1 is missing"), Tr::tr("a template cannot be read: %1"),
                   opened.problem());
            return;
        }
        map.templates.insert(path, *opened);
    }
    for (TilesetRef& ref : map.templates[path].tilesets)
        linkTileset(ref);
}

QSize MapLoader::measure(const Picture& picture)
{
    if (picture.isNull() || m_cancel.stop_requested())
        return {};
    if (!picture.path.isEmpty() && m_imageSizes.contains(picture.path))
        return m_imageSizes.value(picture.path);
    Result<QSize> size = measurePicture(m_formats.locations(), picture);
    if (!size && m_formats.isNative(picture.path)) {
        const Result<LoadedMap> drawn = openMapImage(m_formats, picture.path, m_cancel);
        size = drawn ? sizeAsImage(*drawn) : drawn.problem();
        if (drawn) {
            m_stamps.insert(drawn->stamps);
            m_problems += drawn->problems;
        }
    }
    if (!picture.path.isEmpty())
        m_stamps[picture.path] = FileStamp::of(spelledAsOnDisk(picture.path));
    if (!size)
        report(Tr::tr("the image %1 is missing"), Tr::tr("an image cannot be read: %1"), size.problem());
    return m_imageSizes[picture.path] = size ? *size : QSize();
}

void MapLoader::report(const QString& missingText, const QString& damagedText, const Problem& problem)
{
    const QString shown = makeReference(folderOf(m_mapPath), problem.file);
    const bool isMissing = !problem.missingFile.isEmpty();
    const QString cause = isMissing
                              ? compose(missingText, shown)
                              : compose(damagedText, Problem{shown, problem.cause, problem.line}.text());
    m_problems.append({.file = m_mapPath, .cause = cause, .missingFile = problem.missingFile});
}

} // namespace tw
