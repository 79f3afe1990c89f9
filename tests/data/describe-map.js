// An exporter that writes down most of what an extension can read of a map. Tiled runs it too.
function describeProperties(part) {
    const all = part.properties();
    return Object.keys(all).map(name => `${name}=${all[name] && all[name].id !== undefined ? all[name].id : JSON.stringify(all[name])}`).join(",");
}

function describeLayer(layer, file) {
    file.writeLine([layer.name, layer.opacity, layer.visible, layer.offset.x, layer.isTileLayer, describeProperties(layer)].join(" "));
    if (layer.isTileLayer) {
        // How a region is cut into rectangles depends on the order in which it was made.
        const lines = [];
        for (const rect of layer.region().rects)
            for (let y = rect.y; y <= rect.bottom; ++y)
                for (let x = rect.x; x < rect.x + rect.width; ++x)
                    lines.push([x, y, layer.tileAt(x, y).id, layer.tileAt(x, y).tileset.name, layer.flagsAt(x, y), JSON.stringify(layer.cellAt(x, y))].join(" "));
        lines.sort().forEach(line => file.writeLine(line));
    } else if (layer.isObjectLayer) {
        for (const object of layer.objects)
            file.writeLine([object.id, object.name, object.type, object.shape, object.x, object.y, object.width, object.rotation,
                            object.tile && object.tile.id, JSON.stringify(object.polygon), describeProperties(object)].join(" "));
    } else if (layer.isGroupLayer) {
        for (let i = 0; i < layer.layerCount; ++i)
            describeLayer(layer.layerAt(i), file);
    }
}

tiled.registerMapFormat("described", {
    name: "Described",
    extension: "txt",
    write(map, path) {
        const file = new TextFile(path, TextFile.WriteOnly);
        file.writeLine([map.width, map.tileHeight, map.orientation, map.renderOrder, map.backgroundColor, describeProperties(map)].join(" "));
        for (const tileset of map.tilesets)
            file.writeLine([tileset.name, tileset.tileCount, tileset.imageWidth, FileInfo.fileName(tileset.image), tileset.tile(0).type].join(" "));
        for (let i = 0; i < map.layerCount; ++i)
            describeLayer(map.layerAt(i), file);
        file.commit();

        const sheet = new Image(map.tilesets[0].image), binary = new BinaryFile(path + ".bin", BinaryFile.WriteOnly);
        binary.write(new Uint32Array([0, sheet.width, sheet.pixel(3, 3), sheet.mirrored(true, false).copy(1, 1, 4, 4).pixel(1, 1)]).buffer);
        binary.seek(1);
        binary.write(new Uint8Array([7]).buffer);
        binary.commit();
    },
});
