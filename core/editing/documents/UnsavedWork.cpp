#include "core/editing/documents/UnsavedWork.h"

#include "core/base/Limits.h"
#include "core/editing/documents/JournalFrames.h"
#include "core/map/ChangeSet.h"

#include <QBuffer>
#include <QCborArray>
#include <QCborMap>
#include <QCborValue>
#include <QJsonArray>
#include <QtEndian>

namespace tw {
namespace {

QCborMap stored(const SourceFile& file)
{
    return {{QStringLiteral("path"), file.path},
            {QStringLiteral("bytes"), file.bytes},
            {QStringLiteral("size"), file.stamp.size},
            {QStringLiteral("modified"), file.stamp.modified.toMSecsSinceEpoch()}};
}

/// As it would be saved to `path`, so that a later save still changes only what was edited. What that file's
/// format cannot hold goes into XML.
Result<QCborMap> storedFile(const Formats& formats, const Content& content, const QString& path,
                            const FileStamp& stamp)
{
    QBuffer buffer;
    buffer.open(QIODevice::WriteOnly);
    const MapFormat* own = formats.byExtension(path, kindOf(content));
    Result<Problems> lost =
        own && own->use() == MapFormat::Use::Native ? formats.write(content, {path, buffer}) : Problem();
    if (const MapFormat* xml = formats.byExtension("a.tmx", ContentKind::Map);
        xml && (!lost || !lost->isEmpty())) {
        buffer.close();
        buffer.open(QIODevice::WriteOnly | QIODevice::Truncate);
        lost = xml->write(content, {path, buffer});
    }
    return lost ? Result<QCborMap>(stored({path, buffer.data(), stamp})) : lost.problem();
}

/// Qt would cast a fraction, which is undefined for one that is too large.
qint64 wholeNumber(const QCborValue& stated)
{
    return stated.isInteger() ? stated.toInteger() : -1;
}

SourceFile fileFrom(const QCborValue& stated)
{
    const qint64 size = wholeNumber(stated[QStringLiteral("size")]);
    return {stated[QStringLiteral("path")].toString(),
            stated[QStringLiteral("bytes")].toByteArray(),
            {size, size < 0
                       ? QDateTime()
                       : QDateTime::fromMSecsSinceEpoch(wholeNumber(stated[QStringLiteral("modified")]))}};
}

/// Each is the layer's place among all layers, a corner, a width, and the gids.
Status applyCells(Map& map, const QCborArray& patches)
{
    std::vector<Layer*> layers;
    forEachLayer(map.layers, [&](Layer& layer) { layers.push_back(&layer); });
    for (const QCborValue patch : patches) {
        const auto number = [&](int index, qint64 lowest, qint64 highest) {
            return static_cast<int>(std::clamp(wholeNumber(patch[index]), lowest, highest));
        };
        const QByteArray bytes = patch[4].toByteArray();
        const int place = number(0, 0, INT_MAX);
        if (place >= std::ssize(layers))
            return Problem{{}, Tr::tr("it changes a layer that the map does not have")};
        std::vector<Gid> row(number(3, 1, TileGrid::chunkSide));
        Cell start{number(1, -limits::mapSide, limits::mapSide),
                   number(2, -limits::mapSide, limits::mapSide)};
        for (qsizetype at = 0; at + 4 * std::ssize(row) <= bytes.size();
             at += 4 * std::ssize(row), ++start.y) {
            qFromLittleEndian<Gid>(bytes.constData() + at, std::ssize(row), row.data());
            layers[place]->tiles.writeRow(start, row);
        }
    }
    return Done{};
}

} // namespace

Result<QByteArray> UnsavedWork::snapshot(const Formats& formats) const
{
    Result<QCborMap> record = map ? storedFile(formats, *map, file.path, file.stamp) : stored(file);
    QCborArray edited;
    for (const TilesetRef& ref : tilesets) {
        const Result<QCborMap> each = storedFile(formats, *ref.tileset, ref.path, stamps.value(ref.path));
        if (!each)
            return each.problem();
        edited.append(*each);
    }
    if (!record)
        return record.problem();
    record->insert(QStringLiteral("kind"), kind);
    record->insert(QStringLiteral("tilesets"), edited);
    return record->toCborValue().toCbor();
}

std::optional<QByteArray> UnsavedWork::changesSince(const UnsavedWork& before) const
{
    if (kind != before.kind || file.path != before.file.path || file.stamp != before.file.stamp ||
        file.bytes != before.file.bytes || tilesets != before.tilesets)
        return std::nullopt;
    if (!map || !before.map)
        return QByteArray();
    const ChangeSet changes = ChangeSet::between(*before.map, *map);
    if (changes.changesStructure() || !changes.objects.isEmpty())
        return std::nullopt;
    QCborArray patches;
    int place = 0;
    forEachLayer(map->layers, [&](const Layer& layer) {
        const auto cells = std::ranges::find(changes.cells, layer.id, &ChangeSet::Cells::layer);
        for (const CellRect area : cells == changes.cells.end() ? std::vector<CellRect>() : cells->areas) {
            std::vector<Gid> gids(area.area());
            for (int y = 0; y < area.height; ++y)
                layer.tiles.readRow({area.x, area.y + y},
                                    std::span(gids).subspan(std::size_t{1} * y * area.width, area.width));
            QByteArray bytes(4 * std::ssize(gids), 0);
            qToLittleEndian<Gid>(gids.data(), std::ssize(gids), bytes.data());
            patches.append(QCborArray{place, area.x, area.y, area.width, bytes});
        }
        ++place;
    });
    return patches.isEmpty() ? QByteArray() : patches.toCborValue().toCbor();
}

Result<UnsavedWork> UnsavedWork::read(const Formats& formats, const SourceFile& file)
{
    const Result<QByteArrayList> records = framesOf(file);
    if (!records || records->isEmpty())
        return records ? Problem{file.path, Tr::tr("is cut short before any of the work in it")}
                       : records.problem();
    const QCborValue first = QCborValue::fromCbor(records->first());
    UnsavedWork work{first[QStringLiteral("kind")].toString(), fileFrom(first)};

    const auto contentOf = [&]<class Wanted>(const SourceFile& source,
                                             std::optional<Wanted>& wanted) -> Status {
        Result<Content> content = formats.read(source);
        if (!content || !std::holds_alternative<Wanted>(*content))
            return Problem{file.path, content ? Tr::tr("is not a recovery file") : content.problem().cause};
        wanted = std::get<Wanted>(std::move(*content));
        work.stamps[source.path] = source.stamp;
        return Done{};
    };
    Status status = Done{};
    if (work.kind == "map") {
        status = contentOf(work.file, work.map);
        work.file.bytes.clear();
    }
    for (const QCborValue each : first[QStringLiteral("tilesets")].toArray()) {
        std::optional<Tileset> tileset;
        status = status ? contentOf(fileFrom(each), tileset) : status;
        if (tileset)
            work.tilesets.append(
                {.path = fileFrom(each).path, .tileset = std::make_shared<Tileset>(std::move(*tileset))});
    }
    for (const QByteArray& record : records->sliced(1))
        status = status && work.map ? applyCells(*work.map, QCborValue::fromCbor(record).toArray()) : status;
    return status ? Result<UnsavedWork>(work) : Problem{file.path, status.problem().cause};
}

LoadedMap UnsavedWork::opened(const Formats& formats) const
{
    MapLoader loader(formats);
    LoadedMap loaded{map.value_or(Map()), file.path, {}, {}};
    loaded.problems = loader.link(loaded.map, file.path);
    loaded.stamps = loader.stamps();
    return loaded;
}

} // namespace tw
