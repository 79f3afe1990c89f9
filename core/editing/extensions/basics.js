// The small values of Tiled's interface: points, colours, regions and signals. It adds its helpers to `shared`.
(function (shared) {
    "use strict";
    const { editor } = shared;

    function hide(target, values) {
        for (const name in values)
            Object.defineProperty(target, name, { value: values[name], writable: true, configurable: true });
        return target;
    }

    // Using one of these names throws, where it would otherwise read as undefined and spoil an export.
    function lack(target, prefix, names) {
        for (const written of names.split(" ")) {
            const name = written.replace("()", ""), refuse = () => editor.lack(prefix + name);
            Object.defineProperty(target, name, name === written ? { get: refuse, set: refuse, configurable: true } : { value: refuse, writable: true });
        }
    }

    // Gives the names their places as numbers, from `first` on.
    function numbered(target, names, first) {
        names.split(" ").forEach((name, place) => { target[name] = place + (first || 0); });
    }

    // As in Qt, a rectangle of whole cells ends on its last cell, and any other behind it.
    class Rect {
        constructor(x, y, width, height, inset) { hide(Object.assign(this, { x, y, width, height }), { _inset: inset }); }
        get left() { return this.x; }
        get top() { return this.y; }
        get right() { return this.x + this.width - this._inset; }
        get bottom() { return this.y + this.height - this._inset; }
    }

    class Color {
        constructor(text) { hide(this, { _text: text }); }
        _channel(fromEnd) { return parseInt(("ff" + this.toString().slice(1)).substr(-2 * fromEnd, 2), 16) / 255; }
        get r() { return this._channel(3); }
        get g() { return this._channel(2); }
        get b() { return this._channel(1); }
        get a() { return this._channel(4); }
        get valid() { return this._text !== ""; }
        toString() { return this._text || "#000000"; }
        toJSON() { return this.toString(); }
    }

    function colorOf(...given) {
        if (given.length < 3)
            return new Color(editor.colorNamed(String(given[0])));
        const [r, g, b, a = 1] = given;
        return colorOf("#" + [a, r, g, b].map(part => Math.round(part * 255).toString(16).padStart(2, "0")).join(""));
    }

    class Region {
        constructor(host) { hide(this, { _host: host }); }
        get boundingRect() { return rectsIn(this._host.bounds())[0]; }
        get rects() { return rectsIn(this._host.rects()); }
        contains(x, y) { return y === undefined ? this._host.contains(x.x, x.y) : this._host.contains(x, y); }
        _combine(how, other) {
            const given = other._host || editor.newRegion();
            if (!other._host)
                given.setRect(other.x, other.y, other.width, other.height);
            this._host.combine(how, given);
        }
        get() { return new Region(this._host.copy()); }
        set(other) { this._combine("set", other); }
        add(other) { this._combine("add", other); }
        subtract(other) { this._combine("subtract", other); }
        intersect(other) { this._combine("intersect", other); }
    }
    lack(Region.prototype, "region.", "contiguousRegions()");

    function rectsIn(numbers) {
        const rects = [];
        for (let i = 0; i < numbers.length; i += 4)
            rects.push(new Rect(numbers[i], numbers[i + 1], numbers[i + 2], numbers[i + 3], 1));
        return rects;
    }

    // How many are connected to each name, so that the editor sends only what is wanted.
    const listeners = {};

    class Signal {
        constructor(name) { hide(this, { _name: name, _slots: [] }); }
        connect(self, slot) {
            this._slots.push({ self: slot ? self : undefined, slot: slot || self });
            listeners[this._name] = (listeners[this._name] || 0) + 1;
        }
        disconnect(self, slot) {
            const place = this._slots.findIndex(each => each.slot === (slot || self));
            listeners[this._name] -= place < 0 ? 0 : this._slots.splice(place, 1).length;
        }
        _send(...given) { this._slots.slice().forEach(({ self, slot }) => slot.apply(self, given)); }
    }

    const Qt = {
        point: (x, y) => ({ x, y }),
        size: (width, height) => ({ width, height }),
        rect: (x, y, width, height) => new Rect(x, y, width, height, 0),
        rgba: colorOf,
        color: colorOf,
        colorEqual: (a, b) => String(colorOf(a)) === String(colorOf(b)),
        AlignLeft: 1, AlignRight: 2, AlignHCenter: 4, AlignJustify: 8, AlignTop: 32, AlignBottom: 64, AlignVCenter: 128, AlignCenter: 132,
    };

    const sayAt = level => (...values) => editor.say(level, values.map(String).join(" "));
    const began = {};
    this.console = {
        log: sayAt(0), info: sayAt(0), debug: sayAt(0), warn: sayAt(1), error: sayAt(2),
        assert(holds, text) { if (!holds) editor.say(2, String(text)); },
        time(name) { began[name] = Date.now(); },
        timeEnd(name) { editor.say(0, `${name}: ${Date.now() - began[name]}ms`); },
    };
    hide(String.prototype, { arg(value) {
        const lowest = Math.min(...(this.match(/%\d+/g) || []).map(mark => Number(mark.slice(1))));
        return this.replace(/%(\d+)/g, (mark, number) => Number(number) === lowest ? String(value) : mark);
    } });
    Object.assign(this, { Qt, print: sayAt(0), qsTr: text => text, globalThis: this });
    for (const name of ["Process", "Dialog", "XMLHttpRequest"])
        this[name] = function () { editor.lack(name); };
    lack(this.Geometry = {}, "Geometry.", "pointsOnLine() pointsOnEllipse() ellipseRegion()");

    Object.assign(shared, { hide, lack, numbered, Rect, Color, colorOf, Region, Signal, listeners });
})
