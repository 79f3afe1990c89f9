#include "plugins/tiled/ChunkLayout.h"

#include <set>

namespace tw::tiled {

CellSize chunkSizeOf(const MapSettings& map)
{
    CellSize size{16, 16};
    const auto settings = std::ranges::find(map.extras.elements, "editorsettings", &Markup::name);
    if (settings == map.extras.elements.end())
        return size;
    for (const Markup& setting : settings->children) {
        for (const Field& field : setting.fields) {
            if (setting.name == "chunksize" && (field.name == "width" || field.name == "height"))
                (field.name == "width" ? size.width : size.height) = std::clamp(field.value.toInt(), 4, 4096);
        }
    }
    return size;
}

QList<StoredChunk> layOutChunks(const Layer& layer, CellSize size)
{
    TileGrid uncovered = layer.tiles;
    for (const StoredChunk& chunk : layer.storedChunks)
        uncovered.fill(chunk.area, noTile);
    std::set<Cell> added;
    for (const CellRect stored : uncovered.chunkAreas()) {
        const CellRect around = stored.alignedTo(size);
        for (int y = around.y; y < around.bottom(); y += size.height)
            for (int x = around.x; x < around.right(); x += size.width)
                if (!uncovered.isEmptyIn(stored.intersected({x, y, size.width, size.height})))
                    added.insert({x, y});
    }

    QList<StoredChunk> chunks;
    auto next = added.begin();
    const auto addNext = [&] {
        chunks.append({{next->x, next->y, size.width, size.height}, false, {}});
        ++next;
    };
    for (const StoredChunk& chunk : layer.storedChunks) {
        while (next != added.end() && *next < chunk.area.origin())
            addNext();
        if (chunk.wasEmpty || !layer.tiles.isEmptyIn(chunk.area))
            chunks.append(chunk);
    }
    while (next != added.end())
        addNext();
    return chunks;
}

} // namespace tw::tiled
