#include "tests/parsers/Parsers.h"

#include "core/art/Invaders.h"
#include "core/art/Slicing.h"
#include "core/assets/Assets.h"
#include "core/audio/MixFile.h"
#include "core/document/MapEdits.h"
#include "core/level/Scenario.h"
#include "core/play/Recording.h"
#include "core/project/Project.h"
#include "core/project/World.h"
#include "core/recovery/Records.h"
#include "core/recovery/Work.h"
#include "plugins/dcl/Dcl.h"

#include <QBuffer>

namespace tw::test {
namespace {

constexpr auto nowhere = "/nowhere/input.";

bool feedMap(const Formats& formats, const QString& extension, const QByteArray& bytes)
{
    const Result<Content> content =
        formats.byExtension(nowhere + extension, ContentKind::Map)->read({nowhere + extension, bytes}, {});
    // A small file may rightly describe a map that takes long to write.
    if (const Map* map = content ? std::get_if<Map>(&*content) : nullptr;
        map && map->usedArea().area() < 10'000) {
        QBuffer buffer;
        buffer.open(QIODevice::WriteOnly);
        static_cast<void>(
            formats.write(*content, {nowhere + QString(extension == "tmx" ? "tmj" : "tmx"), buffer}));
    }
    return static_cast<bool>(content);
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

/// The first byte chooses what the archive would have called it.
bool feedAsset(const Formats& formats, const QByteArray& bytes)
{
    const QStringList types{"", "doom-picture", "doom-flat", "doom-palette"};
    const QString& type = types[bytes.isEmpty() ? 0 : bytes[0] & 3];
    const Result<std::optional<Asset>> asset = decodeGameAsset(
        formats, {"input", bytes.mid(1), type, [](const QString&) { return QByteArray(768, 'p'); }});
    return asset && asset->has_value();
}

Staged smallLevel(const Formats& formats, Level& level)
{
    Map map = *makeMap({.size = {4, 4}, .skew = {}});
    Layer& layer = map.layers.emplace_back();
    layer.kind = LayerKind::Objects;
    layer.id = map.nextLayerId++;
    MapObject& start = layer.objects.emplace_back();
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
    for (const char* extension : {"tmx", "tmj", "ldtk", "map"})
        addReader(extension, [&formats, extension](const SourceFile& file) {
            return feedMap(formats, extension, file.bytes);
        });
    for (const ArchiveFormat* format : formats.locations().formats())
        addReader(format->id(),
                  [format](const SourceFile& file) { return feedArchive(*format, file.bytes); });
    addReader("lump", [&formats](const SourceFile& file) { return feedAsset(formats, file.bytes); });
    addReader("xnb", [&formats](const SourceFile& file) { return feedAsset(formats, '\0' + file.bytes); });
    addReader("dcl", [](const SourceFile& file) {
        return guarded({}, [&] { return dcl::explode(*tw::bytesOf(file.bytes), [](QByteArrayView) {}); });
    });
    Level level;
    const Staged staged = smallLevel(formats, level);
    addReader("scen", [level](const SourceFile& file) { return readScenario(file, level); });
    addReader("twrun", [staged](const SourceFile& file) { return Recording::read(file, staged); });
    addReader("twmix", readMix);
    addReader("palette", readPalette);
    addReader("mask", readMask);
    addReader("tiled-project", Project::read);
    addReader("world", World::read);
    addReader("atlas", [&formats](const SourceFile& file) { return readAtlas(formats.locations(), file); });
    // Framed here, or no mutation would get past the checksum.
    addReader("twrecovery", [&formats](const SourceFile& file) {
        static_cast<void>(recordsOf({{}, recoveryHeader() + file.bytes}));
        QByteArray bytes = recoveryHeader();
        for (const QByteArray& record : file.bytes.split('\f'))
            bytes += framed(record);
        return Work::read(formats, {file.path, bytes});
    });
    return parsers;
}

} // namespace tw::test
