// Grows a cave in the selection, or in the whole map, with the brush's tile as its rock.
const layer = map.currentLayer;
const { x: left, y: top, width, height } = map.selection;
const tile = map.brush || map.tilesets[0].firstGid;

let rock = Array.from({ length: width * height }, () => Math.random() < 0.45);
const isRock = (x, y) => x <= 0 || y <= 0 || x >= width - 1 || y >= height - 1 || rock[y * width + x];

// A cell becomes what most of the nine around it are.
for (let pass = 0; pass < 4; ++pass)
    rock = rock.map((_, i) => {
        let count = 0;
        for (let n = 0; n < 9; ++n)
            count += isRock(i % width + n % 3 - 1, Math.floor(i / width) + Math.floor(n / 3) - 1) ? 1 : 0;
        return count >= 5;
    });

for (let y = 0; y < height; ++y)
    for (let x = 0; x < width; ++x)
        layer.set(left + x, top + y, isRock(x, y) ? tile : 0);
