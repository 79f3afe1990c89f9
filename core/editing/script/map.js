// What a map script sees. docs/scripts.md describes it. `host` checks every argument.
(function (host) {
    "use strict";
    const MAP = 0, LAYER = 1, OBJECT = 2;

    class Part {
        constructor(kind, id) {
            Object.defineProperties(this, { _kind: { value: kind }, id: { value: id, enumerable: true } });
        }
        get properties() { return host.properties(this._kind, this.id); }
        property(name) { return this.properties[name]; }
        setProperty(name, value) { host.setProperty(this._kind, this.id, name, value); }
        removeProperty(name) { host.setProperty(this._kind, this.id, name, undefined); }
    }

    function addValues(type, names) {
        for (const name of names.split(" "))
            Object.defineProperty(type.prototype, name, {
                get() { return host.value(this._kind, this.id, name); },
                set(value) { host.setValue(this._kind, this.id, name, value); },
            });
    }

    class MapObject extends Part {
        constructor(id) { super(OBJECT, id); }
        remove() { host.remove(OBJECT, this.id); }
    }
    addValues(MapObject, "name className x y width height rotation visible gid shape points text");

    class Layer extends Part {
        constructor(id) { super(LAYER, id); }
        get(x, y) { return host.gidAt(this.id, x, y); }
        set(x, y, gid) { host.fill(this.id, x, y, 1, 1, gid); }
        fill(x, y, width, height, gid) { host.fill(this.id, x, y, width, height, gid); }
        get objects() { return host.objectIds(this.id).map(id => new MapObject(id)); }
        addObject(values) {
            const object = new MapObject(host.addObject(this.id));
            for (const name in values || {})
                if (name === "properties")
                    Object.keys(values[name]).forEach(key => object.setProperty(key, values[name][key]));
                else
                    host.setValue(OBJECT, object.id, name, values[name]);
            return object;
        }
        remove() { host.remove(LAYER, this.id); }
    }
    addValues(Layer, "name className type visible locked opacity");

    class TileMap extends Part {
        constructor() { super(MAP, 0); }
        get layers() { return host.layerIds().map(id => new Layer(id)); }
        layer(name) { return this.layers.find(layer => layer.name === name); }
        get currentLayer() { return this.layers.find(layer => layer.id === host.currentLayer()); }
        addTileLayer(name) { return new Layer(host.addLayer(false, name || "")); }
        addObjectLayer(name) { return new Layer(host.addLayer(true, name || "")); }
        resize(width, height) { host.resize(width, height); }
        tileProperties(gid) { return host.tileProperties(gid); }
    }
    addValues(TileMap, "width height tileWidth tileHeight orientation className tilesets selection brush");

    this.map = new TileMap();
})
