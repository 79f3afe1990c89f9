// Maps, layers, objects and tilesets in Tiled's interface. They hold no data: each is an address in `maps`.
(function (shared) {
    "use strict";
    const { maps, tilesets, editor, hide, lack, numbered, Color, Region, Signal, Image, imageOf } = shared;
    const MAP = 0, LAYER = 1, OBJECT = 2, TILESET = 3, TILE = 4, WANG_SET = 5;
    const LOOSE = 0, LOOSE_OBJECTS = 1, ID_BITS = 0x0FFFFFFF;

    // A thing has one wrapper, so that === works. They are kept by kind, owner and id.
    const wrappers = [{}, {}, {}, {}, {}, {}];

    function settle(part, kind, owner, id) {
        (wrappers[kind][owner] = wrappers[kind][owner] || {})[id] = part;
        return hide(part, { _kind: kind, _owner: owner, _id: id });
    }

    function wrap(kind, owner, id, typeOf) {
        const known = wrappers[kind][owner];
        return (known && known[id]) || settle(Object.create(typeOf().prototype), kind, owner, id);
    }

    function follow(kind, from, oldId, to, newId) {
        const part = wrappers[kind][from] && wrappers[kind][from][oldId];
        if (!part)
            return;
        delete wrappers[kind][from][oldId];
        settle(part, kind, to, newId);
    }

    const mapAt = number => wrap(MAP, number, 0, () => TileMap);
    const layerAt = (map, id) => id === 0 ? null : wrap(LAYER, map, id, () => layerTypes[maps.value(LAYER, map, id, "type")]);
    const objectAt = (map, id) => wrap(OBJECT, map, id, () => MapObject);
    const tilesetAt = number => wrap(TILESET, number, 0, () => Tileset);
    const tileIn = (tileset, id) => wrap(TILE, tileset, id, () => Tile);

    // Tiled has the flips in the four lowest bits, and in the other order.
    const turnBits = bits => (bits & 1) << 3 | (bits & 2) << 1 | (bits & 4) >> 1 | (bits & 8) >> 3;
    const flagsOf = code => code < 0 ? 0 : turnBits(code >>> 28);
    const tileOf = code => code < 0 ? null : tileIn(Math.floor(code / 2 ** 32), code & ID_BITS);
    const codeOf = (tile, flags) => tile ? tile._owner * 2 ** 32 + turnBits(flags || 0) * 2 ** 28 + tile._id : -1;

    function cellOf(code) {
        const flags = flagsOf(code);
        return Object.setPrototypeOf({
            tileId: code < 0 ? -1 : code & ID_BITS, empty: code < 0, flippedHorizontally: (flags & 1) !== 0, flippedVertically: (flags & 2) !== 0,
            flippedAntiDiagonally: (flags & 4) !== 0, rotatedHexagonal120: (flags & 8) !== 0,
        }, cellBase);
    }
    const cellBase = { get flags() { return this.flippedHorizontally | this.flippedVertically << 1 | this.flippedAntiDiagonally << 2 | this.rotatedHexagonal120 << 3; } };

    class FilePath {
        constructor(path) { hide(this, { localFile: path }).url = path ? "file://" + (path[0] === "/" ? "" : "/") + path : ""; }
        toString() { return this.localFile; }
    }
    class ObjectRef {
        constructor(id) { this.id = id; }
    }
    class PropertyValue {
        constructor(typeName, value) { Object.assign(this, { value, typeId: shared.typeIds[typeName] || 0, typeName }); }
    }

    function valueOf({ type, customType, value }, part) {
        const plain = type === "class" ? byName(value, part) : type === "list" ? Array.from(value, item => valueOf(item, part))
            : type === "file" ? new FilePath(value) : type === "color" && value ? new Color(editor.colorNamed(value))
            : type === "object" ? referenceTo(value, part) : value;
        return shared.typeIds[customType] === undefined ? plain : new PropertyValue(customType, plain);
    }

    function referenceTo(id, part) {
        return part._kind <= OBJECT && maps.hasObject(part._owner, id) ? objectAt(part._owner, id) : new ObjectRef(id);
    }

    function byName(properties, part) {
        const values = {};
        for (const property of properties)
            values[property.name] = valueOf(property, part);
        return values;
    }

    function describe(name, value) {
        if (value instanceof PropertyValue)
            return Object.assign(describe(name, value.value), { customType: value.typeName });
        const [type, plain] = value instanceof FilePath ? ["file", value.localFile] : value instanceof Color ? ["color", value._text]
            : value instanceof ObjectRef || value instanceof MapObject ? ["object", value._id || value.id]
            : Array.isArray(value) ? ["list", value.map(item => describe("", item))]
            : value && typeof value === "object" ? ["class", Object.keys(value).sort().map(key => describe(key, value[key]))]
            : [{ boolean: "bool", number: "int" }[typeof value] || "string", value];
        return { name, type, value: plain };
    }

    class TiledObject {
        _get(name) { return maps.value(this._kind, this._owner, this._id, name); }
        _set(name, value) { maps.setValue(this._kind, this._owner, this._id, name, value); }
        _properties(isResolved, name) {
            return byName(maps.properties(this._kind, this._owner, this._id, isResolved, shared.mapWithTypes, name), this);
        }
        get readOnly() { return false; }
        get asset() { return this._kind >= TILESET ? tilesetAt(this._owner) : this._owner === LOOSE ? null : mapAt(this._owner); }
        properties() { return this._properties(false, undefined); }
        resolvedProperties() { return this._properties(true, undefined); }
        property(name) { return Object.values(this._properties(false, String(name)))[0]; }
        resolvedProperty(name) { return Object.values(this._properties(true, String(name)))[0]; }
        removeProperty(name) { maps.removeProperty(this._kind, this._owner, this._id, name); }
        setProperty(name, value) {
            if (Array.isArray(name))
                editor.lack("setProperty(path)");
            if (value === undefined)
                this.removeProperty(name);
            else
                maps.setProperty(this._kind, this._owner, this._id, describe(name, value));
        }
        setFloatProperty(name, value) { maps.setProperty(this._kind, this._owner, this._id, { name, type: "float", value }); }
        setColorProperty(name, ...color) {
            this.setProperty(name, color.length > 1 ? shared.colorOf(...color.map(part => part / 255)) : shared.colorOf(color[0]));
        }
        setProperties(values) {
            Object.keys(this.properties()).filter(name => !(name in values)).forEach(name => this.removeProperty(name));
            Object.keys(values).forEach(name => this.setProperty(name, values[name]));
        }
    }

    function define(type, name, get, set) {
        Object.defineProperty(type.prototype, name, { get, set, configurable: true });
    }

    // Each name is ours too, or is written "theirs=ours".
    function addValues(type, names, toTheirs = value => value, toOurs = value => value) {
        for (const both of names.split(" ")) {
            const [name, ours = name] = both.split("=");
            define(type, name, function () { return toTheirs(this._get(ours)); }, function (value) { this._set(ours, toOurs(value)); });
        }
    }

    const addColors = (type, names) => addValues(type, names, text => new Color(text), color => color instanceof Color ? color._text : String(color));
    const addPoints = (type, names) => addValues(type, names, point => point, ({ x, y }) => ({ x, y }));

    // Tiled numbers the choices that we spell out.
    function addChoice(type, name, theirs, ours, first = 0) {
        numbered(type, theirs, first);
        addValues(type, name, value => ours.indexOf(value) + first, number => number - first in ours ? ours[number - first] : String(number));
    }

    function addSides(type, whole, width, height) {
        for (const [name, side] of [[width, "width"], [height, "height"]])
            define(type, name, function () { return this._get(whole)[side]; }, function (length) {
                const size = this._get(whole);
                this._set(whole, Object.assign({ width: size.width || 1, height: size.height || 1 }, { [side]: length }));
            });
    }

    function addPair(type, name, first, second) {
        define(type, name, function () { return { [first]: this[first], [second]: this[second] }; }, function (pair) {
            this[first] = pair[first];
            this[second] = pair[second];
        });
    }

    // What is selected in an asset that is open. tiled.js keeps it up to date.
    const viewOf = map => mapAt(map)._view || { layers: [], objects: [], tiles: [] };

    function addSelected(type, list) {
        define(type, "selected", function () { return viewOf(this._owner)[list].includes(this._id); }, function (isSelected) {
            const view = viewOf(this._owner);
            view[list] = view[list].filter(id => id !== this._id).concat(isSelected ? [this._id] : []);
        });
    }

    class MapObject extends TiledObject {
        constructor(...given) {
            super();
            settle(this, OBJECT, LOOSE, maps.addObject(LOOSE, LOOSE_OBJECTS));
            for (const value of given)
                this[typeof value === "number" ? "shape" : "name"] = value;
        }
        _move(map, layer, index) { follow(OBJECT, this._owner, this._id, map, maps.moveObject(this._owner, this._id, map, layer, index)); }
        get id() { return this._owner === LOOSE ? 0 : this._get("shownId"); }
        get map() { return this.asset; }
        get layer() { return this._owner === LOOSE && this._get("layer") === LOOSE_OBJECTS ? null : layerAt(this._owner, this._get("layer")); }
        get tile() { return tileOf(this._get("tile")); }
        set tile(tile) {
            this._set("tile", codeOf(tile, flagsOf(this._get("tile"))));
            if (tile && this.width === 0 && this.height === 0)
                this.size = tile.size;
        }
        get font() { return fontParts.reduce((font, part) => Object.assign(font, { [part]: this._get(part) }), {}); }
        set font(font) { fontParts.filter(part => part in font).forEach(part => this._set(part, font[part])); }
        get textAlignment() { return across[this._get("horizontalAlignment")] | down[this._get("verticalAlignment")]; }
        set textAlignment(flags) {
            this._set("horizontalAlignment", Object.keys(across).find(name => across[name] & flags) || "left");
            this._set("verticalAlignment", Object.keys(down).find(name => down[name] & flags) || "top");
        }
        resolvedClassName() { return this._get("resolvedClassName"); }
    }
    const fontParts = ["family", "pixelSize", "bold", "italic", "underline", "strikeOut", "kerning"];
    const across = { left: 1, right: 2, center: 4, justify: 8 }, down = { top: 32, bottom: 64, center: 128 };
    addValues(MapObject, "name className type=className x y width height rotation visible opacity text wordWrap");
    addValues(MapObject, "polygon=points", points => Array.from(points), points => Array.from(points, ({ x, y }) => ({ x, y })));
    addColors(MapObject, "textColor");
    addChoice(MapObject, "shape", "Rectangle Polygon Polyline Ellipse Text Point Capsule", ["rectangle", "polygon", "polyline", "ellipse", "text", "point", "capsule"]);
    addPair(MapObject, "pos", "x", "y");
    addPair(MapObject, "size", "width", "height");
    addSelected(MapObject, "objects");
    for (const [name, bit] of [["tileFlippedHorizontally", 1], ["tileFlippedVertically", 2]])
        define(MapObject, name, function () { return (flagsOf(this._get("tile")) & bit) !== 0; }, function (isFlipped) {
            this._set("tile", codeOf(this.tile, flagsOf(this._get("tile")) & ~bit | (isFlipped ? bit : 0)));
        });

    class Layer extends TiledObject {
        constructor(kind, name) {
            super();
            settle(this, LAYER, LOOSE, maps.addLayer(LOOSE, kind, "-")).name = name || "";
        }
        _move(map, parent, index) {
            const from = this._owner, ids = maps.moveLayer(from, this._id, map, parent, index);
            for (let i = 0; i < ids.length; i += 3)
                follow(ids[i], from, ids[i + 1], map, ids[i + 2]);
        }
        get id() { return this._owner === LOOSE ? 0 : this._id; }
        get map() { return this.asset; }
        get parentLayer() { return layerAt(this._owner, this._get("parent")); }
        get isTileLayer() { return this instanceof TileLayer; }
        get isObjectLayer() { return this instanceof ObjectGroup; }
        get isImageLayer() { return this instanceof ImageLayer; }
        get isGroupLayer() { return this instanceof GroupLayer; }
    }
    Object.assign(Layer, { TileLayerType: 1, ObjectGroupType: 2, ImageLayerType: 4, GroupLayerType: 8 });
    addValues(Layer, "name className opacity visible locked");
    addPoints(Layer, "offset parallaxFactor");
    addValues(Layer, "tintColor", text => new Color(text || "#ffffff"), color => String(color) === "#ffffff" ? "" : String(color));
    addSelected(Layer, "layers");
    const blendModes = "normal add multiply screen overlay darken lighten color-dodge color-burn hard-light soft-light difference exclusion".split(" ");
    addValues(Layer, "blendMode", mode => blendModes.indexOf(mode), number => blendModes[number] || "normal");
    numbered(this.BlendMode = {}, "Normal Add Multiply Screen Overlay Darken Lighten ColorDodge ColorBurn HardLight SoftLight Difference Exclusion");

    class TileLayer extends Layer {
        constructor(name) { super(0, name); }
        _code(x, y) { return maps.tileAt(this._owner, this._id, x, y); }
        cellAt(x, y) { return cellOf(this._code(x, y)); }
        flagsAt(x, y) { return flagsOf(this._code(x, y)); }
        tileAt(x, y) { return tileOf(this._code(x, y)); }
        region() { return new Region(editor.regionOfLayer(this._owner, this._id)); }
        edit() {
            const target = this, cells = [];
            return {
                target, mergeable: false,
                setTile(x, y, tile, flags) { cells.push(x, y, codeOf(tile, flags)); },
                setCell: () => editor.lack("TileLayerEdit.setCell"),
                apply() { maps.setTiles(target._owner, target._id, cells.splice(0)); },
            };
        }
    }
    addValues(TileLayer, "width height");
    addPair(TileLayer, "size", "width", "height");
    lack(TileLayer.prototype, "TileLayer.", "resize() wangEdit()");

    class ObjectGroup extends Layer {
        constructor(name) { super(1, name); }
        get objects() { return Array.from(maps.objectIds(this._owner, this._id), id => objectAt(this._owner, id)); }
        get objectCount() { return this._get("objectCount"); }
        objectAt(index) { return objectAt(this._owner, maps.objectIdAt(this._owner, this._id, index)); }
        insertObjectAt(index, object) { object._move(this._owner, this._id, index); }
        addObject(object) { this.insertObjectAt(-1, object); }
        removeObject(object) { object._move(LOOSE, LOOSE_OBJECTS, -1); }
        removeObjectAt(index) { this.removeObject(this.objectAt(index)); }
    }
    addColors(ObjectGroup, "color");
    addChoice(ObjectGroup, "drawOrder=drawsTopDown", "TopDownOrder IndexOrder", [true, false]);
    ObjectGroup.UnknownOrder = -1;

    class ImageLayer extends Layer {
        constructor(name) { super(2, name); }
        get image() { return new Image(this.imageFileName); }
    }
    addValues(ImageLayer, "imageFileName repeatX repeatY");
    addValues(ImageLayer, "imageSource=imageFileName", path => new FilePath(path).url, url => String(url).replace(/^file:\/\//, ""));
    addColors(ImageLayer, "transparentColor");
    lack(ImageLayer.prototype, "ImageLayer.", "setImage()");

    class GroupLayer extends Layer {
        constructor(name) { super(3, name); }
    }
    const layerTypes = { tilelayer: TileLayer, objectgroup: ObjectGroup, imagelayer: ImageLayer, group: GroupLayer };

    class Asset extends TiledObject {
        get isTileMap() { return this._kind === MAP; }
        get isTileset() { return this._kind === TILESET; }
        get assetType() { return this.isTileMap ? 1 : 2; }
        get fileName() { return this._view ? this._view.fileName : this.isTileset ? this._get("fileName") : ""; }
        get modified() { return Boolean(this._view && this._view.modified); }
        _signal(name) { return this["_" + name] || hide(this, { ["_" + name]: new Signal(name) })["_" + name]; }
        macro(text, run) {
            shared.undoName = shared.undoName || text;
            return run();
        }
        save() { return Boolean(this._view) && (this._view.isToBeSaved = true); }
    }
    for (const name of ["modifiedChanged", "fileNameChanged", "currentLayerChanged", "selectedLayersChanged", "selectedObjectsChanged"])
        define(Asset, name, function () { return this._signal(name); });
    lack(Asset.prototype, "Asset.", "undo() redo()");
    numbered(this.AssetType = {}, "TileMap Tileset Project World", 1);

    class TileMap extends Asset {
        constructor() {
            super();
            settle(this, MAP, maps.newMap(), 0);
        }
        get width() { return this._get("width"); }
        set width(width) { this.setSize(width, this.height); }
        get height() { return this._get("height"); }
        set height(height) { this.setSize(this.width, height); }
        get size() { return { width: this.width, height: this.height }; }
        setSize(width, height) { maps.resize(this._owner, width, height, 0, 0); }
        resize(size, offset = { x: 0, y: 0 }) { maps.resize(this._owner, size.width, size.height, offset.x, offset.y); }
        setTileSize(width, height) { this._set("tileSize", { width, height }); }
        get tilesets() { return Array.from(tilesets.tilesetsOf(this._owner), each => tilesetAt(each.number)); }
        usedTilesets() { return this.tilesets.filter(tileset => tilesets.isUsed(this._owner, tileset._owner)); }
        addTileset(tileset) { return tilesets.addTo(this._owner, tileset._owner); }
        removeTileset(tileset) { return tilesets.removeFrom(this._owner, tileset._owner); }
        replaceTileset(tileset, other) { return tilesets.replace(this._owner, tileset._owner, other._owner); }
        removeObjects(objects) { objects.forEach(object => object._move(LOOSE, LOOSE_OBJECTS, -1)); }
        get currentLayer() { return layerAt(this._owner, viewOf(this._owner).currentLayer || 0); }
        set currentLayer(layer) { this.selectedLayers = layer ? [layer] : []; }
        get selectedLayers() { return viewOf(this._owner).layers.filter(id => maps.hasLayer(this._owner, id)).map(id => layerAt(this._owner, id)); }
        set selectedLayers(layers) {
            const view = viewOf(this._owner);
            view.layers = Array.from(layers, layer => layer._id);
            if (!view.layers.includes(view.currentLayer))
                view.currentLayer = view.layers[0] || 0;
        }
        get selectedObjects() { return viewOf(this._owner).objects.filter(id => maps.hasObject(this._owner, id)).map(id => objectAt(this._owner, id)); }
        set selectedObjects(objects) { viewOf(this._owner).objects = Array.from(objects, object => object._id); }
        get selectedArea() { return this._view && this._view.cells ? new Region(this._view.cells) : null; }
        // Tile layers go onto those of the same name, and get one where there is none.
        merge(other) {
            const tileLayers = holder => [].concat(...holder.layers.map(layer => layer.isGroupLayer ? tileLayers(layer) : layer.isTileLayer ? [layer] : []));
            for (const source of tileLayers(other)) {
                let target = tileLayers(this).find(layer => layer.name === source.name);
                if (!target)
                    this.addLayer(target = new TileLayer(source.name));
                const cells = [];
                for (const rect of source.region().rects)
                    for (let y = rect.top; y <= rect.bottom; ++y)
                        for (let x = rect.left; x <= rect.right; ++x)
                            cells.push(x, y, source._code(x, y));
                maps.setTiles(this._owner, target._id, cells);
            }
        }
        toImage(size) {
            const image = imageOf(editor.pictureOfMap(this._owner));
            return size && size.width > 0 ? image.scaled(size.width, size.height, Image.KeepAspectRatio, Image.SmoothTransformation) : image;
        }
        screenToTile(x, y) { return this.pixelToTile(this.screenToPixel(x, y)); }
        tileToScreen(x, y) { return this.pixelToScreen(this.tileToPixel(x, y)); }
    }
    for (const name of ["pixelToTile", "tileToPixel", "pixelToScreen", "screenToPixel"])
        hide(TileMap.prototype, { [name](x, y) { return y === undefined ? maps.convert(this._owner, name, x.x, x.y) : maps.convert(this._owner, name, x, y); } });
    addValues(TileMap, "className infinite hexSideLength compressionLevel");
    addPoints(TileMap, "parallaxOrigin");
    addColors(TileMap, "backgroundColor");
    addSides(TileMap, "tileSize", "tileWidth", "tileHeight");
    addChoice(TileMap, "orientation", "Orthogonal Isometric Staggered Hexagonal Oblique", ["orthogonal", "isometric", "staggered", "hexagonal", "oblique"], 1);
    addChoice(TileMap, "renderOrder", "RightDown RightUp LeftDown LeftUp", ["right-down", "right-up", "left-down", "left-up"]);
    addChoice(TileMap, "staggerAxis", "StaggerX StaggerY", ["x", "y"]);
    addChoice(TileMap, "staggerIndex", "StaggerOdd StaggerEven", ["odd", "even"]);
    addChoice(TileMap, "layerDataFormat=encoding", "XML Base64 Base64Gzip Base64Zlib Base64Zstandard CSV", ["xml", "base64", "gzip", "zlib", "zstd", "csv"]);
    TileMap.Unknown = 0;
    lack(TileMap.prototype, "TileMap.", "autoMap() chunkSize regionEdited");

    // The id of a map is 0, which is also what its own layers have as their parent.
    for (const holder of [TileMap, GroupLayer]) {
        define(holder, "layers", function () { return Array.from(maps.layerIds(this._owner, this._id), id => layerAt(this._owner, id)); });
        define(holder, "layerCount", function () { return maps.layerIds(this._owner, this._id).length; });
        hide(holder.prototype, {
            layerAt(index) {
                const id = maps.layerIds(this._owner, this._id)[index];
                if (id === undefined)
                    throw new RangeError(`There is no layer ${index}`);
                return layerAt(this._owner, id);
            },
            insertLayerAt(index, layer) { layer._move(this._owner, this._id, index); },
            addLayer(layer) { this.insertLayerAt(this.layerCount, layer); },
            removeLayer(layer) { layer._move(LOOSE, 0, 1); },
            removeLayerAt(index) { this.removeLayer(this.layerAt(index)); },
        });
    }

    class Tile extends TiledObject {
        get id() { return this._id; }
        get tileset() { return this.asset; }
        get size() { return this._get("size"); }
        get width() { return this.size.width; }
        get height() { return this.size.height; }
        get animated() { return this.frames.length > 0; }
        get imageFileName() { return this._get("imageFileName"); }
        set imageFileName(path) {
            const image = new Image(path), tileset = this.tileset;
            this._set("imageFileName", path);
            if (image.width === 0)
                return;
            this._set("imageSize", image.size);
            tileset.setTileSize(Math.max(tileset.tileWidth, image.width), Math.max(tileset.tileHeight, image.height));
        }
        get imageRect() {
            const { isCollection, columnCount, margin, tileSpacing } = this.tileset, { width, height } = this.size, part = this._get("imageRect");
            return isCollection ? new shared.Rect(part.x, part.y, width, height, 1)
                : new shared.Rect(margin + this._id % columnCount * (width + tileSpacing), margin + Math.floor(this._id / columnCount) * (height + tileSpacing), width, height, 1);
        }
        set imageRect({ x, y, width, height }) { this._set("imageRect", { x, y, width, height }); }
        get image() { return new Image(this.imageFileName || this.tileset.imageFileName); }
        get objectGroup() {
            const map = tilesets.collisionMapOf(this._owner, this._id);
            return map < 0 ? null : mapAt(map).layerAt(0);
        }
        set objectGroup(group) {
            tilesets.setCollision(this._owner, this._id, group ? group._owner : 0, group ? group._id : 0);
            if (!group || group._owner !== LOOSE)
                return;
            // From now on, changes to the group go to the tile.
            const own = this.objectGroup;
            group.objects.forEach(object => follow(OBJECT, LOOSE, object._id, own._owner, object._id));
            follow(LAYER, LOOSE, group._id, own._owner, own._id);
        }
    }
    addValues(Tile, "className type=className probability");
    addValues(Tile, "frames", frames => Array.from(frames));
    Object.assign(Tile, { FlippedHorizontally: 1, FlippedVertically: 2, FlippedAntiDiagonally: 4, RotatedHexagonal120: 8 });
    lack(Tile.prototype, "Tile.", "setImage()");

    class WangSet extends TiledObject {
        get tileset() { return this.asset; }
        get imageTile() { return this.tileset.findTile(this._get("imageTile")); }
        set imageTile(tile) { this._set("imageTile", tile ? tile.id : -1); }
        get colorCount() { return this._get("colorCount"); }
        set colorCount(count) { tilesets.setColorNames(this._owner, this._id, Array.from({ length: count }, (_, i) => this.colorName(i + 1) || "")); }
        colorName(color) { return tilesets.colorNames(this._owner, this._id)[color - 1]; }
        setColorName(color, name) {
            tilesets.setColorNames(this._owner, this._id, Array.from(tilesets.colorNames(this._owner, this._id), (old, i) => i === color - 1 ? name : old));
        }
        wangId(tile) { return Array.from(tilesets.wangId(this._owner, this._id, tile.id)); }
        setWangId(tile, colors) { tilesets.setWangId(this._owner, this._id, tile.id, colors); }
    }
    addValues(WangSet, "name className");
    addChoice(WangSet, "type", "Corner Edge Mixed", ["corner", "edge", "mixed"]);
    lack(WangSet.prototype, "WangSet.", "effectiveTypeForColor()");

    class Tileset extends Asset {
        constructor(name) {
            super();
            settle(this, TILESET, tilesets.newTileset(name || ""), 0);
        }
        get tiles() { return Array.from(tilesets.tileIds(this._owner), id => tileIn(this._owner, id)); }
        get tileCount() { return tilesets.tileIds(this._owner).length; }
        findTile(id) { return tilesets.hasTile(this._owner, id) ? tileIn(this._owner, id) : null; }
        tile(id) {
            if (!this.findTile(id))
                throw new RangeError(`${this.name} has no tile ${id}`);
            return this.findTile(id);
        }
        addTile() { return tileIn(this._owner, tilesets.addTile(this._owner)); }
        removeTiles(tiles) { tiles.forEach(tile => tilesets.removeTile(this._owner, tile.id)); }
        setTileSize(width, height) { this.tileSize = { width, height }; }
        get tileSize() { return this._get("tileSize"); }
        set tileSize({ width, height }) {
            this._set("tileSize", { width, height });
            if (!this.isCollection)
                tilesets.setSheetSize(this._owner, this.imageWidth, this.imageHeight);
        }
        get tileWidth() { return this.tileSize.width; }
        set tileWidth(width) { this.setTileSize(width, this.tileHeight || 1); }
        get tileHeight() { return this.tileSize.height; }
        set tileHeight(height) { this.setTileSize(this.tileWidth || 1, height); }
        get imageFileName() { return this._get("imageFileName"); }
        set imageFileName(path) { this.loadFromImage(new Image(path), path); }
        get image() { return this.imageFileName; }
        set image(path) { this.imageFileName = path; }
        loadFromImage(image, path) {
            if (!path)
                editor.lack("Tileset.loadFromImage(image) without a file");
            this._set("imageFileName", path);
            tilesets.setSheetSize(this._owner, image.width, image.height);
        }
        get wangSets() { return Array.from({ length: this._get("wangSetCount") }, (_, index) => wrap(WANG_SET, this._owner, index, () => WangSet)); }
        addWangSet(name, type) {
            const index = tilesets.addWangSet(this._owner);
            return Object.assign(this.wangSets[index], { name, type });
        }
        get selectedTiles() { return this._view ? this._view.tiles.map(id => tileIn(this._owner, id)) : []; }
        set selectedTiles(tiles) { (this._view || {}).tiles = Array.from(tiles, tile => tile.id); }
    }
    addValues(Tileset, "name className tileSpacing margin columnCount nextTileId imageSize isCollection collection=isCollection");
    addPoints(Tileset, "tileOffset");
    addColors(Tileset, "backgroundColor transparentColor");
    addSides(Tileset, "imageSize", "imageWidth", "imageHeight");
    addChoice(Tileset, "objectAlignment", "Unspecified TopLeft Top TopRight Left Center Right BottomLeft Bottom BottomRight",
              "unspecified topleft top topright left center right bottomleft bottom bottomright".split(" "));
    addChoice(Tileset, "orientation=hasIsometricGrid", "Orthogonal Isometric", [false, true]);
    addChoice(Tileset, "tileRenderSize=drawsAtGridSize", "TileSize GridSize", [false, true]);
    addChoice(Tileset, "fillMode=keepsAspect", "Stretch PreserveAspectFit", [false, true]);
    lack(Tileset.prototype, "Tileset.", "removeWangSet() transformationFlags");

    Object.assign(this, { TileMap, Layer, TileLayer, ObjectGroup, ImageLayer, GroupLayer, MapObject, Tileset, Tile, WangSet });
    Object.assign(shared, {
        FilePath, ObjectRef, PropertyValue, TileMap, mapAt,
        typeIds: Object.assign(Object.create(null), shared.project.typeIds),
        mapWithTypes: LOOSE,
        // An undo can give a layer's id to one of another kind, and a map that is gone needs no wrappers.
        dropStale(map) {
            const layers = wrappers[LAYER][map] || {};
            for (const id in layers)
                if (maps.hasLayer(map, Number(id)) && !(layers[id] instanceof layerTypes[layers[id]._get("type")]))
                    delete layers[id];
        },
        forgetMap(map) { [MAP, LAYER, OBJECT].forEach(kind => delete wrappers[kind][map]); },
    });
})
