// Lists the ten tiles that the map uses most, and changes nothing.
const counts = {};
for (const layer of map.layers.filter(each => each.type === "tilelayer"))
    for (let y = 0; y < map.height; ++y)
        for (let x = 0; x < map.width; ++x) {
            const gid = layer.get(x, y) % 0x10000000;
            counts[gid] = (counts[gid] || 0) + 1;
        }
delete counts[0];
for (const gid of Object.keys(counts).sort((a, b) => counts[b] - counts[a]).slice(0, 10))
    console.log(`gid ${gid}: ${counts[gid]}`);
