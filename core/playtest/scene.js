// What a scene script gets. Each call only adds a cue; the game carries them out afterwards.
(function (facts) {
    const cues = [];
    const add = cue => {
        if (cues.length >= 10000)
            throw new RangeError("a scene can have at most 10000 steps");
        cues.push(cue);
    };
    const whole = (value, what) => {
        if (typeof value !== "number" || !(Math.abs(value) <= 1e6))
            throw new TypeError(what + " must be a number up to a million");
        return Math.floor(value);
    };
    const ticks = seconds => whole(typeof seconds === "number" ? seconds * 60 + 0.5 : seconds, "the time");
    const object = name => {
        if (!Object.prototype.hasOwnProperty.call(facts.objects, name))
            throw new ReferenceError("no object in the game has the name " + JSON.stringify(name));
        return facts.objects[name];
    };
    const cell = (x, y) => [whole(x, "x"), whole(y, "y")];

    this.say = (text, seconds) => {
        text = String(text).slice(0, 1000);
        add({ type: "say", text, ticks: seconds === undefined ? 90 + 3 * text.length : ticks(seconds) });
    };
    this.wait = seconds => add({ type: "wait", ticks: ticks(seconds) });
    this.move = (name, x, y) => add({ type: "move", object: object(name), cell: cell(x, y) });
    this.spawn = (name, x, y) =>
        add({ type: "spawn", object: object(name), cell: x === undefined ? undefined : cell(x, y) });
    this.open = lock => add({ type: "open", text: String(lock) });
    this.play = sound => {
        if (facts.sounds.indexOf(sound) < 0)
            throw new ReferenceError("there is no sound " + JSON.stringify(sound) + "; there are " + facts.sounds.join(", "));
        add({ type: "sound", text: sound });
    };
    this.win = () => add({ type: "win" });
    this.scene = facts.scene;
    // The clock would break a replay.
    this.Date = undefined;
    return () => JSON.stringify({ cues, memory: facts.scene.memory });
})
