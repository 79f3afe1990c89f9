// Files and images in Tiled's interface. What is written is staged by `files`, and lost if the extension fails.
(function (shared) {
    "use strict";
    const { files, editor, hide, numbered, Color } = shared;
    const READ = 1, WRITE = 2, APPEND = 4;
    let unclosed = [];

    // As in Tiled, a file that is only written needs `commit`, and any other is written without.
    class OpenFile {
        constructor(path, mode) {
            const whole = files.partOfPath("absolutePath", String(path), "");
            hide(this, { _mode: mode, _isOpen: true, _isChanged: mode !== READ });
            Object.defineProperty(this, "filePath", { value: whole, enumerable: true });
            unclosed.push(this);
        }
        _oldBytes() {
            const isNew = this._mode === WRITE || (this._mode !== READ && !files.exists(this.filePath));
            return isNew ? new ArrayBuffer(0) : files.read(this.filePath);
        }
        _check(needed) {
            if (!this._isOpen || !(this._mode & needed))
                throw new Error(`${this.filePath} is not open for that`);
        }
        commit() {
            this._check(READ | WRITE | APPEND);
            if (this._isChanged)
                files.write(this.filePath, this._bytes());
            this._isOpen = false;
        }
        close() {
            if (this._isOpen && this._mode !== WRITE)
                this.commit();
            this._isOpen = false;
        }
    }

    class TextFile extends OpenFile {
        constructor(path, mode) {
            super(path, mode || READ);
            hide(this, { codec: "UTF-8", _old: this._oldBytes(), _text: null, _at: 0, _added: [] });
        }
        _content() {
            if (this._text === null)
                this._text = files.decode(this._old, this.codec).replace(/\r\n/g, "\n");
            return this._text;
        }
        _bytes() {
            const added = this._added.join(""), old = this._content();
            const at = this._mode & APPEND ? old.length : this._at;
            return files.encode(old.slice(0, at) + added + old.slice(at + added.length), this.codec);
        }
        get atEof() { return this._at >= this._content().length; }
        _take(end, skipped) {
            this._check(READ);
            const text = this._content().slice(this._at, end);
            this._at = Math.min(end + skipped, this._content().length);
            return text;
        }
        readAll() { return this._take(this._content().length, 0); }
        readLine() {
            const end = this._content().indexOf("\n", this._at);
            return end < 0 ? this.readAll() : this._take(end, 1);
        }
        truncate() { Object.assign(this, { _text: "", _at: 0, _added: [] }); }
        write(text) {
            this._check(WRITE | APPEND);
            this._added.push(text === undefined || text === null ? "" : String(text));
        }
        writeLine(text) {
            this.write(text);
            this.write("\n");
        }
    }
    numbered(TextFile, "ReadOnly WriteOnly ReadWrite Append", 1);

    function bytesOf(data) {
        return typeof data === "string" ? new Uint8Array(files.encode(data, "UTF-8"))
            : data.buffer ? new Uint8Array(data.buffer, data.byteOffset, data.byteLength) : new Uint8Array(data);
    }
    const bufferOf = data => new Uint8Array(bytesOf(data)).buffer;

    class BinaryFile extends OpenFile {
        constructor(path, mode) {
            super(path, mode || READ);
            const data = new Uint8Array(this._oldBytes());
            hide(this, { _data: data, _size: data.length, pos: 0 });
        }
        _bytes() { return this._data.buffer.slice(0, this._size); }
        get size() { return this._size; }
        set size(size) { this.resize(size); }
        get atEof() { return this.pos >= this._size; }
        resize(size) {
            this._check(WRITE);
            if (size > this._data.length) {
                const larger = new Uint8Array(2 * size);
                larger.set(this._data);
                this._data = larger;
            }
            if (size < this._size)
                this._data.fill(0, size, this._size);
            this._size = size;
        }
        seek(pos) { this.pos = pos; }
        read(size) {
            this._check(READ);
            const bytes = this._data.buffer.slice(this.pos, Math.min(this.pos + size, this._size));
            this.pos += bytes.byteLength;
            return bytes;
        }
        readAll() { return this.read(this._size); }
        write(data) {
            const bytes = bytesOf(data);
            this.resize(Math.max(this._size, this.pos + bytes.length));
            this._data.set(bytes, this.pos);
            this.pos += bytes.length;
        }
    }
    numbered(BinaryFile, "ReadOnly WriteOnly ReadWrite", 1);

    const FileInfo = {
        isAbsolutePath: path => /^([/\\]|[A-Za-z]:[/\\])/.test(path),
        joinPaths: (...paths) => paths.filter(path => path).join("/").replace(/\/{2,}/g, "/"),
    };
    for (const part of ("baseName canonicalPath cleanPath completeBaseName completeSuffix fileName fromNativeSeparators path " +
                        "relativePath suffix toNativeSeparators").split(" "))
        FileInfo[part] = (path, other) => files.partOfPath(part, String(path), String(other));

    const File = {
        Dirs: 1, Files: 2, Drives: 4, NoSymLinks: 8, AllEntries: 7, TypeMask: 15, Readable: 0x10, Writable: 0x20, Executable: 0x40,
        PermissionMask: 0x70, Modified: 0x80, Hidden: 0x100, System: 0x200, AccessMask: 0x3F0, AllDirs: 0x400, CaseSensitive: 0x800,
        NoDot: 0x2000, NoDotDot: 0x4000, NoDotAndDotDot: 0x6000, NoFilter: -1,
        Name: 0, Time: 1, Size: 2, Unsorted: 3, SortByMask: 3, DirsFirst: 4, Reversed: 8, IgnoreCase: 0x10, DirsLast: 0x20,
        LocaleAware: 0x40, Type: 0x80, NoSort: -1,
        exists: path => files.exists(path),
        directoryEntries: (path, filters = -1, sorting = -1) => Array.from(files.entries(path, filters, sorting)),
        lastModified: path => files.lastModified(path),
        makePath(path) { files.makePath(path); return true; },
        copy(from, to) { files.write(to, files.read(from)); return true; },
        move: (from, to, overwrite = true) => (overwrite || !files.exists(to)) && File.copy(from, to) && File.remove(from),
        remove(path) {
            const wasThere = files.exists(path);
            files.remove(path);
            return wasThere;
        },
    };

    const Base64 = {
        encode: data => files.toBase64(bufferOf(data)),
        encodeAsBytes: data => bufferOf(Base64.encode(data)),
        decode: data => files.fromBase64(bufferOf(data)),
    };

    class Image {
        constructor(...given) {
            hide(this, { _host: editor.newImage() });
            if (typeof given[0] === "number") {
                this._host.create(given[0], given[1], given[2]);
            } else if (given[0] instanceof ArrayBuffer) {
                this._host.create(given[1], given[2], given[given.length - 1]);
                this._host.take(given[0], given.length > 4 ? given[3] : 0);
            } else if (given.length > 0) {
                this.load(given[0], given[1]);
            }
        }
        get width() { return this._host.width(); }
        get height() { return this._host.height(); }
        get depth() { return this._host.depth(); }
        get format() { return this._host.format(); }
        get size() { return { width: this.width, height: this.height }; }
        pixel(x, y) { return this._host.pixel(x, y); }
        pixelColor(x, y) { return new Color(this._host.pixelColor(x, y)); }
        setPixel(x, y, value) { this._host.setPixel(x, y, value >>> 0); }
        setPixelColor(x, y, color) { this._host.setPixelColor(x, y, String(color)); }
        fill(value) { typeof value === "number" ? this._host.fill(value >>> 0) : this._host.fillColor(String(value)); }
        load(path, format) { return files.exists(String(path)) && this.loadFromData(files.read(String(path)), format); }
        loadFromData(data, format) { return this._host.load(data, format || ""); }
        saveToData(format, quality = -1) { return this._host.save(format || "png", quality); }
        save(path, format, quality) {
            const bytes = this.saveToData(format || FileInfo.suffix(path), quality);
            if (bytes.byteLength > 0)
                files.write(path, bytes);
            return bytes.byteLength > 0;
        }
        colorTable() { return Array.from(this._host.colorTable()); }
        setColorTable(colors) { this._host.setColorTable(colors.map(color => typeof color === "number" ? color : String(color))); }
        color(index) { return this.colorTable()[index]; }
        setColor(index, color) {
            const colors = this.colorTable();
            colors[index] = color;
            this.setColorTable(Array.from(colors, each => each || 0));
        }
        copy(x = {}, y, width, height) {
            const part = y === undefined ? x : { x, y, width, height };
            return imageOf(this._host.copy(part.x || 0, part.y || 0, part.width || 0, part.height || 0));
        }
        scaled(width, height, aspect, mode) { return imageOf(this._host.scaled(width, height, aspect || 0, mode === 1)); }
        mirrored(across, down) { return imageOf(this._host.mirrored(Boolean(across), Boolean(down))); }
    }
    const imageOf = host => hide(Object.create(Image.prototype), { _host: host });
    numbered(Image, ("Invalid Mono MonoLSB Indexed8 RGB32 ARGB32 ARGB32_Premultiplied RGB16 ARGB8565_Premultiplied RGB666 " +
                     "ARGB6666_Premultiplied RGB555 ARGB8555_Premultiplied RGB888 RGB444 ARGB4444_Premultiplied RGBX8888 RGBA8888 " +
                     "RGBA8888_Premultiplied BGR30 A2BGR30_Premultiplied RGB30 A2RGB30_Premultiplied Alpha8 Grayscale8 RGBX64 RGBA64 " +
                     "RGBA64_Premultiplied Grayscale16 BGR888").replace(/\w+/g, "Format_$&"));
    numbered(Image, "IgnoreAspectRatio KeepAspectRatio KeepAspectRatioByExpanding");
    numbered(Image, "FastTransformation SmoothTransformation");

    Object.assign(this, { TextFile, BinaryFile, File, FileInfo, Base64, Image });
    Object.assign(shared, {
        Image, imageOf, FileInfo,
        closeFiles() { unclosed.splice(0).forEach(file => file.close()); },
        forgetFiles() { unclosed = []; },
    });
})
