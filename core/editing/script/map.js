// What a map script sees. docs/scripts.md describes it. `maps` and `tilesets` check every argument.
(function ({ maps, tilesets, number, currentLayer, brush, selection }) {
    "use strict";
    const MAP = 0, LAYER = 1, OBJECT = 2, TILESET = 3, TILE = 4;

    function plain({ type, value }) {
        return type === "class" ? byName(value) : type === "list" ? Array.from(value, plain) : value;
    }

    function byName(properties) {
        const values = {};
        for (const property of properties)
            values[property.name] = plain(property);
        return values;
    }

    class Part {
        constructor(kind, id) {
            Object.defineProperties(this, { _kind: { value: kind }, id: { value: id, enumerable: true } });
        }
        get properties() { return byName(maps.properties(this._kind, number, this.id, true, number, undefined)); }
        property(name) { return this.properties[name]; }
        setProperty(name, value) {
            if (value === undefined)
                this.removeProperty(name);
            else
                maps.setProperty(this._kind, number, this.id, { name, value });
        }
        removeProperty(name) { maps.removeProperty(this._kind, number, this.id, name); }
    }

    function refuse(name) {
        throw new Error(`"${name}" cannot be set`);
    }

    // `fixed` has those that can only be read, each with how.
    function addValues(type, names, fixed) {
        for (const name of names.split(" "))
            Object.defineProperty(type.prototype, name, {
                get() { return maps.value(this._kind, number, this.id, name); },
                set(value) { maps.setValue(this._kind, number, this.id, name, value); },
            });
        for (const name in fixed)
            Object.defineProperty(type.prototype, name, { get: fixed[name], set: () => refuse(name) });
    }

    class MapObject extends Part {
        constructor(id) { super(OBJECT, id); }
        remove() { maps.removeObject(number, this.id); }
    }
    addValues(MapObject, "name className x y width height rotation visible gid shape points text");

    class Layer extends Part {
        constructor(id) { super(LAYER, id); }
        get(x, y) { return maps.gidAt(number, this.id, x, y); }
        set(x, y, gid) { maps.fill(number, this.id, x, y, 1, 1, gid); }
        fill(x, y, width, height, gid) { maps.fill(number, this.id, x, y, width, height, gid); }
        get objects() { return Array.from(maps.objectIds(number, this.id), id => new MapObject(id)); }
        addObject(values) {
            const object = new MapObject(maps.addObject(number, this.id));
            for (const name in values || {})
                if (name === "properties")
                    Object.keys(values[name]).forEach(key => object.setProperty(key, values[name][key]));
                else
                    maps.setValue(OBJECT, number, object.id, name, values[name]);
            return object;
        }
        remove() { maps.removeLayer(number, this.id); }
    }
    addValues(Layer, "name className type visible locked opacity");

    function layersIn(parent) {
        return [].concat(...Array.from(maps.layerIds(number, parent), id => [new Layer(id), ...layersIn(id)]));
    }

    class TileMap extends Part {
        constructor() { super(MAP, 0); }
        get layers() { return layersIn(0); }
        layer(name) { return this.layers.find(layer => layer.name === name); }
        get currentLayer() { return this.layers.find(layer => layer.id === currentLayer); }
        addTileLayer(name) { return new Layer(maps.addLayer(number, 0, name || "")); }
        addObjectLayer(name) { return new Layer(maps.addLayer(number, 1, name || "")); }
        resize(width, height) { maps.resize(number, width, height, 0, 0); }
        tileProperties(gid) {
            const tile = maps.tileWithGid(number, gid);
            return tile < 0 ? {} : byName(maps.properties(TILE, Math.floor(tile / 2 ** 32), tile & 0x0FFFFFFF, true, number, undefined));
        }
    }
    const ofMap = name => maps.value(MAP, number, 0, name);
    addValues(TileMap, "width height className", {
        tileWidth: () => ofMap("tileSize").width,
        tileHeight: () => ofMap("tileSize").height,
        orientation: () => ofMap("orientation"),
        brush: () => brush,
        selection: () => Object.assign({}, selection.width > 0 ? selection : { x: 0, y: 0, width: ofMap("width"), height: ofMap("height") }),
        tilesets: () => Array.from(tilesets.tilesetsOf(number), each => ({
            name: maps.value(TILESET, each.number, 0, "name"),
            firstGid: each.firstGid,
            tileCount: maps.value(TILESET, each.number, 0, "nextTileId"),
        })),
    });

    this.map = new TileMap();
})
