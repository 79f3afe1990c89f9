#include "tests/parsers/Parsers.h"

#include "core/analysis/profile/ScriptLinks.h"
#include "core/analysis/reach/Scenario.h"
#include "core/archives/Assets.h"
#include "core/art/Invaders.h"
#include "core/art/Pins.h"
#include "core/art/SpriteAtlas.h"
#include "core/audio/MixFile.h"
#include "core/editing/autotile/RuleBook.h"
#include "core/editing/documents/JournalFrames.h"
#include "core/editing/documents/UnsavedWork.h"
#include "core/editing/edits/MapEdits.h"
#include "core/editing/edits/TilesetEdits.h"
#include "core/formats/Pictures.h"
#include "core/playtest/Recording.h"
#include "core/project/Project.h"
#include "core/project/World.h"
#include "plugins/dcl/Dcl.h"

#include <QBuffer>
#include <QTemporaryDir>

namespace tw::test {
namespace {

constexpr auto nowhere = "/nowhere/input.";

/// For parsers that find their input, or what it names, on disk.
class InputFolder {
public:
    InputFolder()
    {
        QImage sheet(32, 16, QImage::Format_RGB32);
        sheet.fill(Qt::red);
        put("t.png", pngBytes(sheet));
        put("more.txt", "walls.tmx");
        put("walls.tmx", R"(<map orientation="orthogonal" width="1" height="1" tilewidth="8" tileheight="8">
            <layer name="input_Ground" width="1" height="1"><data encoding="csv">1</data></layer>
            <layer name="output_Walls" width="1" height="1"><data encoding="csv">2</data></layer></map>)");
    }

    QString path() const { return m_folder.path(); }

    /// Not with `writeFile`, which waits for the disk.
    QString put(const QString& name, const QByteArray& bytes) const
    {
        QFile file(m_folder.filePath(name));
        if (!file.open(QIODevice::WriteOnly) || file.write(bytes) != bytes.size())
            qFatal("the temporary folder cannot be written");
        return file.fileName();
    }

private:
    QTemporaryDir m_folder;
};

Result<Content> contentOf(const Formats& formats, const QString& extension, const QByteArray& bytes)
{
    return formats.byExtension(nowhere + extension, ContentKind::Map)->read({nowhere + extension, bytes}, {});
}

/// Null for a large one: a small file may rightly describe a map that takes long to work on.
Map* smallMapIn(Result<Content>& content)
{
    Map* map = content ? std::get_if<Map>(&*content) : nullptr;
    if (!map)
        return nullptr;
    std::int64_t largest = map->usedArea().area();
    forEachLayer(map->layers,
                 [&](const Layer& layer) { largest = std::max(largest, CellRect::of(layer.size).area()); });
    return largest < 10'000 ? map : nullptr;
}

/// Terrains are parsed only when they are used, and saving an edit scans the source again.
bool feedMap(const Formats& formats, const QString& extension, const QByteArray& bytes)
{
    Result<Content> content = contentOf(formats, extension, bytes);
    if (Map* map = smallMapIn(content)) {
        for (int i = 0; i < map->tilesets.size(); ++i)
            if (map->tilesets[i].tileset && !map->tilesets[i].tileset->wangSets.isEmpty())
                changeTileset(*map, i, [](Tileset& tileset) { tileset.wangSets.first().name += u'2'; });
        for (Layer& layer : map->layers) {
            layer.name += u'2';
            if (layer.kind == LayerKind::Tiles)
                layer.tiles.set({0, 0}, 7);
        }
        for (const QString& target : extension == "tbin" ? QStringList{"tbin"} : QStringList{"tmx", "tmj"}) {
            QBuffer buffer;
            buffer.open(QIODevice::WriteOnly);
            static_cast<void>(formats.write(*content, {nowhere + target, buffer}));
        }
    }
    return static_cast<bool>(content);
}

bool feedRuleMap(const Formats& formats, const SourceFile& file)
{
    Result<Content> content = contentOf(formats, "tmx", file.bytes);
    const Map* map = smallMapIn(content);
    return map && RuleMap::of(*map, file.path);
}

bool feedArchive(const ArchiveFormat& format, const QByteArray& bytes)
{
    return static_cast<bool>(guarded({}, [&] {
        Bytes source = tw::bytesOf(bytes);
        if (format.recognise(*source) == ArchiveFormat::Match::No)
            throw Malformed();
        const SharedArchive archive = format.open({nowhere, source, [&](const QString&) { return source; }});
        for (int index = 0; index < std::min(archive->count(), 20); ++index)
            archive->stream(index, [](QByteArrayView) {});
        return true;
    }));
}

bool feedAsset(const Formats& formats, const QByteArray& bytes, const QString& type,
               const QByteArray& companion)
{
    const Result<std::optional<Asset>> asset =
        decodeGameAsset(formats, {"input", bytes, type, [&](const QString&) { return companion; }});
    return asset && asset->has_value();
}

/// The first byte chooses what the archive would have called it.
bool feedLump(const Formats& formats, const QByteArray& bytes)
{
    const QStringList types{"", "doom-picture", "doom-flat", "doom-palette"};
    return feedAsset(formats, bytes.mid(1), types[bytes.isEmpty() ? 0 : bytes[0] & 3], QByteArray(768, 'p'));
}

/// A whole WAD, for lumps that are made of others.
bool feedComposedLumps(const Formats& formats, const QByteArray& bytes)
{
    const Result<SharedArchive> wad = guarded({}, [&] {
        return formats.locations().format("wad")->open({nowhere, tw::bytesOf(bytes)});
    });
    bool isSound = static_cast<bool>(wad);
    for (int index = 0; wad && index < std::min((*wad)->count(), 3); ++index) {
        const Result<AssetFile> file = assetFileOf(*wad, index);
        const Result<std::optional<Asset>> asset = file ? decodeGameAsset(formats, *file) : file.problem();
        isSound = isSound && asset;
        for (const Asset::Part& part :
             asset ? asset->value_or(Asset()).parts.mid(0, 4) : QList<Asset::Part>())
            isSound = guarded({}, part.draw) && isSound;
    }
    return isSound;
}

/// A second XNB after the first is its companion, such as the trile set of a level.
bool feedXnb(const Formats& formats, const QByteArray& bytes)
{
    return feedAsset(formats, bytes, {}, bytes.mid(bytes.lastIndexOf("XNB")));
}

Staged smallLevel(const Formats& formats, Level& level)
{
    Map map = *makeMap({.size = {4, 4}, .skew = {}});
    Layer& layer = map.layers.emplace_back();
    layer.kind = LayerKind::Objects;
    layer.id = map.nextLayerId++;
    MapObject& start = layer.objects.append();
    start.id = map.nextObjectId++;
    start.className = "start";
    PictureCache pictures(formats.locations());
    static_cast<void>(level.update(map, pictures));
    return *Staged::of(level, pictures, formats.locations());
}

} // namespace

std::vector<Parser> allParsers(const Formats& formats)
{
    std::vector<Parser> parsers;
    const auto addReader = [&](const QString& name, auto read) {
        parsers.push_back({name, [read, name](const QByteArray& bytes) {
                               return static_cast<bool>(read(SourceFile{nowhere + name, bytes}));
                           }});
    };
    for (const char* extension : {"tmx", "tmj", "ldtk", "map", "tbin"})
        addReader(extension, [&formats, extension](const SourceFile& file) {
            return feedMap(formats, extension, file.bytes);
        });
    for (const ArchiveFormat* format : formats.locations().formats())
        addReader(format->id(),
                  [format](const SourceFile& file) { return feedArchive(*format, file.bytes); });
    addReader("lump", [&formats](const SourceFile& file) { return feedLump(formats, file.bytes); });
    for (const QString type :
         {"tga", "pcx", "dds", "vtf", "spr", "quake-picture", "half-life-texture", "stex", "ctex", "sample"})
        addReader(type, [&formats, type](const SourceFile& file) {
            return feedAsset(formats, file.bytes, type, QByteArray(768, 'p'));
        });
    addReader("wad-lumps",
              [&formats](const SourceFile& file) { return feedComposedLumps(formats, file.bytes); });
    addReader("xnb", [&formats](const SourceFile& file) { return feedXnb(formats, file.bytes); });
    addReader("dcl", [](const SourceFile& file) {
        return guarded({}, [&] { return dcl::explode(*tw::bytesOf(file.bytes), [](QByteArrayView) {}); });
    });
    Level level;
    const Staged staged = smallLevel(formats, level);
    addReader("scen", [level](const SourceFile& file) { return readScenario(file, level); });
    addReader("twrun", [staged](const SourceFile& file) { return Recording::read(file, staged); });
    addReader("twmix", readMix);
    addReader("twgame", GameProfile::read);
    addReader("links", readScriptLinks);
    addReader("palette", readPalette);
    addReader("mask", readMask);
    addReader("tiled-project", Project::read);
    addReader("world", World::read);
    const auto folder = std::make_shared<InputFolder>();
    addReader("aseprite", [](const SourceFile& file) {
        Problems ignored;
        const Result<Aseprite> sprite = guarded({}, [&] { return Aseprite(file.bytes); });
        // Drawing a huge empty canvas finds nothing, slowly.
        const bool isSmall =
            sprite &&
            qint64{sprite->size().width()} * sprite->size().height() * sprite->frameCount() < 1 << 18;
        return isSmall ? tilesetOfFrames(*sprite, file.path, ignored) : Problem();
    });
    addReader("atlas", [&formats, folder](const SourceFile& file) {
        return readAtlas(formats.locations(), {folder->path() + "/atlas.json", file.bytes});
    });
    addReader("pin", [folder](const SourceFile& file) {
        folder->put("pin.json", file.bytes);
        Problems problems;
        return !readPins(folder->path(), problems).isEmpty();
    });
    addReader("rule-list", [&formats, folder](const SourceFile& file) {
        return RuleBook::read(formats, folder->put("rules.txt", file.bytes), "cave.tmx");
    });
    addReader("rule-map", [&formats](const SourceFile& file) { return feedRuleMap(formats, file); });
    // Framed here, or no mutation would get past the checksum.
    addReader("twrecovery", [&formats](const SourceFile& file) {
        static_cast<void>(framesOf({{}, recoveryHeader() + file.bytes}));
        QByteArray bytes = recoveryHeader();
        for (const QByteArray& record : file.bytes.split('\f'))
            bytes += framed(record);
        return UnsavedWork::read(formats, {file.path, bytes});
    });
    return parsers;
}

} // namespace tw::test
