// The `tiled` object: what extensions register, and the editor as they see it. It returns what ExtensionEngine calls.
(function (shared) {
    "use strict";
    const { files, editor, hide, lack, Signal, FileInfo, mapAt } = shared;
    const world = this;
    const actions = [], formats = [];
    // A view is an open asset with what is selected in it. `wanted` has what was set in this call.
    let views = [], active = null, state = {}, wanted = { triggered: [] };

    const assetOf = view => view.asset;

    function attach(view) {
        const map = mapAt(view.map);
        view.asset = hide(view.isTileset ? map.tilesets[0] : map, { _view: view });
        for (const list of ["layers", "objects", "tiles"])
            view[list] = Array.from(view[list] || []);
        return view;
    }

    const newView = given => attach(Object.assign({ key: "", currentLayer: 0, cells: editor.newRegion() }, given));

    function addView(given) {
        views.push(newView(given));
        return views[views.length - 1];
    }

    // What a format gets is in no tab, though the same tileset may be.
    function withAsset(given, use) {
        const asset = given.isTileset ? mapAt(given.map).tilesets[0] : mapAt(given.map), before = asset._view;
        try {
            return use(newView(given).asset);
        } finally {
            hide(asset, { _view: before });
            shared.forgetMap(given.map);
        }
    }

    class Action {
        constructor(id, run) {
            Object.assign(this, { id, text: "", shortcut: "", icon: "", iconVisibleInMenu: true, enabled: true, visible: true, checkable: false, checked: false });
            hide(this, { _file: world.__filename, _run: run, _menus: [], toggled: new Signal("toggled"), triggered: new Signal("triggered") });
        }
        toggle() {
            this.checked = this.checkable && !this.checked;
            if (this.checkable)
                this.toggled._send(this.checked);
        }
        trigger() {
            this.toggle();
            this._run.call(undefined, this);
            this.triggered._send(this.checked);
        }
    }
    const actionNamed = id => actions.find(action => action.id === id);

    function register(list, entry, isSame) {
        const place = list.findIndex(isSame);
        list[place < 0 ? list.length : place] = entry;
        return entry;
    }

    function registerFormat(isForTilesets, id, format) {
        if (!id || !format || !format.name || !format.extension || !(format.read || format.write))
            throw new Error("A format needs a name, an extension, and read or write");
        register(formats, { id, isForTilesets, format, file: world.__filename }, each => each.id === id && each.isForTilesets === isForTilesets);
    }
    const registered = (isForTilesets, id) => formats.find(each => each.id === id && each.isForTilesets === isForTilesets);

    const builtIn = [{ tmx: ["tmx", "xml"], json: ["tmj", "json"], lua: ["lua"], csv: ["csv"] }, { tsx: ["tsx", "xml"], json: ["tsj", "json"], lua: ["lua"] }];
    const formatNames = isForTilesets => Object.keys(builtIn[+isForTilesets]).concat(formats.filter(each => each.isForTilesets === isForTilesets).map(each => each.id));

    function formatNamed(isForTilesets, id) {
        const { format } = registered(isForTilesets, id) || {}, extensions = format ? [format.extension] : builtIn[+isForTilesets][id];
        return extensions && {
            canRead: format ? Boolean(format.read) : extensions.length > 1,
            canWrite: !format || Boolean(format.write),
            nameFilter: `${format ? format.name : id} (*.${extensions.join(" *.")})`,
            supportsFile(path) { return this.canRead && extensions.includes(FileInfo.suffix(path).toLowerCase()); },
            read: path => format ? format.read(path) : newView(Object.assign(files.open(path, false), { fileName: path })).asset,
            write: (asset, path) => (format ? format.write(asset, path) : files.save(isForTilesets ? -1 : asset._owner, asset._owner, extensions[0], path)) || "",
        };
    }
    const formatFor = (isForTilesets, path) => formatNames(isForTilesets).map(id => formatNamed(isForTilesets, id)).find(format => format.supportsFile(path));

    const ask = (kind, title, text, proposed) => Array.from(editor.ask(kind, String(title || ""), String(text === undefined ? "" : text), String(proposed || "")));
    const numbersOf = version => String(version).split(".").map(part => parseInt(part, 10) || 0);

    const mapView = {
        get center() { return wanted.x === undefined ? { x: state.x, y: state.y } : { x: wanted.x, y: wanted.y }; },
        set center({ x, y }) { this.centerOn(x, y); },
        centerOn(x, y) { Object.assign(wanted, { x, y }); },
        get scale() { return wanted.zoom || state.zoom; },
        set scale(zoom) { wanted.zoom = zoom; },
    };

    function brushTiles() {
        const tiles = [];
        for (const layer of mapEditor.currentBrush.layers)
            for (let y = 0; y < layer.height; ++y)
                for (let x = 0; x < layer.width; ++x)
                    tiles.push(layer.tileAt(x, y));
        return tiles.filter((tile, place) => tile && tiles.indexOf(tile) === place);
    }

    // What is picked in the Tilesets dock is the brush.
    const tilesetsView = {
        get selectedTiles() { return brushTiles(); },
        set selectedTiles(tiles) {
            const brush = new world.TileMap(), layer = new world.TileLayer(), edit = layer.edit();
            for (const tile of tiles) {
                const columns = tile.tileset.columnCount || tile.tileset.nextTileId;
                edit.setTile(tile.id % columns, Math.floor(tile.id / columns), tile);
            }
            edit.apply();
            brush.addLayer(layer);
            mapEditor.currentBrush = brush;
        },
        get currentTileset() { return (brushTiles()[0] || {}).tileset || (active && !active.isTileset && active.asset.tilesets[0]) || null; },
        set currentTileset(tileset) { this.selectedTiles = tileset.tiles.slice(0, 1); },
    };
    lack(tilesetsView, "tilesetsView.", "currentTilesetChanged");

    const mapEditor = {
        tilesetsView,
        get currentMapView() { return active && !active.isTileset ? mapView : null; },
        get currentBrush() { return mapAt(wanted.brush === undefined ? state.brush : wanted.brush); },
        set currentBrush(map) { wanted.brush = map._owner; },
    };
    lack(mapEditor, "tiled.mapEditor.", "currentBrushChanged currentWangSet currentWangSetChanged currentWangColorIndex currentWangColorIndexChanged selectedTool selectedToolChanged tool()");

    const project = Object.assign({ fileName: "", folders: [], extensionsPath: "", automappingRulesFile: "" }, shared.project);
    const projectProperties = Object.assign({}, project.propertyValues);
    for (const name of ["properties", "resolvedProperties"])
        project[name] = () => Object.assign({}, projectProperties);
    project.property = project.resolvedProperty = name => projectProperties[name];
    project.folders = Array.from(project.folders);
    lack(project, "tiled.project.", "propertyTypes findTypeByName() addClassType() addEnumType() removeTypeByName() setProperty() removeProperty()");

    const tiled = {
        version: shared.version,
        qtVersion: shared.qtVersion,
        platform: { winnt: "windows", darwin: "macos" }[shared.system] || shared.system,
        arch: { x86_64: "x64", i386: "x86" }[shared.processor] || shared.processor,
        scriptArguments: [],
        project,
        projectFilePath: project.fileName,
        get mapEditor() { return state.assets ? mapEditor : null; },
        versionLessThan(a, b) {
            const [first, second] = (b === undefined ? [tiled.version, a] : [a, b]).map(numbersOf);
            const differing = [0, 1, 2, 3].find(place => (first[place] || 0) !== (second[place] || 0));
            return (first[differing] || 0) < (second[differing] || 0);
        },

        get openAssets() { return views.filter(view => !view.isToBeClosed).map(assetOf); },
        get activeAsset() { return active && active.asset; },
        set activeAsset(asset) {
            active = views.find(view => view.asset === asset) ||
                (asset.isTileMap ? addView({ map: asset._owner, fileName: "", isTileset: false }) : tiled.open(asset.fileName)._view);
        },
        open(path) {
            const fileName = files.partOfPath("cleanPath", files.partOfPath("absolutePath", String(path), ""), "");
            active = views.find(view => view.fileName === fileName) || addView(Object.assign(files.open(fileName, true), { fileName }));
            active.isToBeClosed = false;
            return active.asset;
        },
        close: asset => Boolean(asset._view) && (asset._view.isToBeClosed = true),

        log: text => editor.say(0, String(text)),
        warn: text => editor.say(1, String(text)),
        error: text => editor.say(2, String(text)),
        alert(text, title) { ask(0, title, text); },
        confirm: (text, title) => ask(1, title, text).length > 0,
        prompt: (label, text, title) => ask(2, title, label, text)[0] || "",
        promptOpenFile: (folder, filters, title) => ask(3, title, filters, folder)[0] || "",
        promptOpenFiles: (folder, filters, title) => ask(4, title, filters, folder),
        promptSaveFile: (folder, filters, title) => ask(5, title, filters, folder)[0] || "",
        promptDirectory: (folder, title) => ask(6, title, "", folder)[0] || "",

        get actions() { return actions.map(action => action.id); },
        menus: ["File", "Edit", "View", "World", "Map", "Layer", "Project", "Tileset", "Help"],
        registerAction: (id, run) => register(actions, new Action(id, run), action => action.id === id),
        extendMenu(menu, items) {
            for (const item of [].concat(items).filter(each => each.action && actionNamed(each.action)))
                actionNamed(item.action)._menus.push(menu);
        },
        trigger(id) { actionNamed(id) ? actionNamed(id).trigger() : wanted.triggered.push(id); },

        registerMapFormat: (id, format) => registerFormat(false, id, format),
        registerTilesetFormat: (id, format) => registerFormat(true, id, format),
        get mapFormats() { return formatNames(false); },
        get tilesetFormats() { return formatNames(true); },
        mapFormat: id => formatNamed(false, id),
        tilesetFormat: id => formatNamed(true, id),
        mapFormatForFile: path => formatFor(false, path),
        tilesetFormatForFile: path => formatFor(true, path),

        color: shared.colorOf,
        filePath: path => new shared.FilePath(path && files.partOfPath("absolutePath", String(path).replace(/^file:\/\//, ""), "")),
        objectRef: id => new shared.ObjectRef(id),
        propertyValue: (type, value) => new shared.PropertyValue(type, value),
    };
    for (const name of "assetCreated assetOpened assetReloaded assetAboutToBeSaved assetSaved assetAboutToBeClosed activeAssetChanged".split(" "))
        tiled[name] = new Signal(name);
    lack(tiled, "tiled.", "registerTool() executeCommand() reload() tilesetEditor session worlds loadWorld() unloadWorld() unloadAllWorlds() worldsChanged " +
                          "compress() decompress() cell() cursor() applicationDirPath extensionsPath");
    this.tiled = tiled;

    function sendChanges(before, activeBefore) {
        for (const gone of before.filter(old => !views.some(view => view.key === old.key))) {
            if (gone.key)
                tiled.assetAboutToBeClosed._send(gone.asset);
            if (gone.asset._view === gone)
                hide(gone.asset, { _view: undefined });
        }
        for (const view of views.slice()) {
            const old = before.find(each => each.key === view.key);
            if (!old)
                (view.fileName ? tiled.assetOpened : tiled.assetCreated)._send(view.asset);
            for (const [part, signal] of [["modified", "modifiedChanged"], ["fileName", "fileNameChanged"], ["currentLayer", "currentLayerChanged"],
                                          ["layers", "selectedLayersChanged"], ["objects", "selectedObjectsChanged"]])
                if (old && String(old[part]) !== String(view[part]))
                    view.asset._signal(signal)._send();
        }
        if ((active && active.key) !== (activeBefore && activeBefore.key))
            tiled.activeAssetChanged._send(tiled.activeAsset);
    }

    function react(given, event, key) {
        const before = views, activeBefore = active;
        state = given;
        wanted = { triggered: [] };
        shared.undoName = "";
        views = Array.from(given.assets, attach);
        [given.brush, ...views.map(view => view.map)].forEach(shared.dropStale);
        active = views[given.active] || null;
        shared.mapWithTypes = active ? active.map : 0;
        sendChanges(before, activeBefore);
        if (key)
            tiled[event]._send(views.find(view => view.key === key).asset);
        else if (event)
            actionNamed(event).trigger();
        shared.closeFiles();
        return Object.assign({ assets: views, active: views.indexOf(active), undoName: String(shared.undoName) }, wanted);
    }

    return {
        react,
        closeFiles: shared.closeFiles,
        forgetFiles: shared.forgetFiles,
        // The script that registered that format or action.
        fileOf: id => (formats.find(each => each.id === id) || {}).file || (actionNamed(id) || {})._file || "",
        beginFile(path) { world.__filename = path; },
        write(id, map, isTileset, fileName, path) {
            shared.mapWithTypes = map;
            const refusal = withAsset({ map, isTileset, fileName }, asset => registered(isTileset, id).format.write(asset, path));
            shared.closeFiles();
            return refusal;
        },
        read(id, path) {
            const map = registered(false, id).format.read(path);
            return map instanceof shared.TileMap ? map._owner : undefined;
        },
        registered: () => ({
            signals: Object.keys(shared.listeners).filter(name => shared.listeners[name] > 0),
            formats: formats.map(({ id, isForTilesets, format }) => ({
                id: String(id), isForTilesets, name: String(format.name), extension: String(format.extension),
                canRead: Boolean(format.read), canWrite: Boolean(format.write),
            })),
            actions: actions.map(action => ({
                id: String(action.id), text: String(action.text || action.id), shortcut: String(action.shortcut || ""), menus: action._menus.map(String),
                enabled: Boolean(action.enabled), visible: Boolean(action.visible), checkable: Boolean(action.checkable), checked: Boolean(action.checked),
            })),
        }),
    };
})
