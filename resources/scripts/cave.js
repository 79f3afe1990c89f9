// Grows a cave in the selection, or in the whole map, with the brush's tile as its rock.
// It works a row at a time, because the engine compiles only functions that are called often.
const layer = map.currentLayer;
const { x: left, y: top, width, height } = map.selection;
const tile = map.brush || map.tilesets[0].firstGid;

// A row has 1 for rock.
function randomRow() {
    const row = new Uint8Array(width);
    for (let x = 0, end = width; x < end; ++x)
        row[x] = Math.random() < 0.45 ? 1 : 0;
    return row;
}

function walledIn(row, y) {
    row[0] = row[width - 1] = 1;
    return y === 0 || y === height - 1 ? row.fill(1) : row;
}

// A cell becomes what most of the nine around it are.
function smoothed(row, y, rows) {
    const above = rows[y - 1] || row;
    const below = rows[y + 1] || row;
    const next = new Uint8Array(width);
    let west = 3, middle = 3;
    for (let x = 1, end = width; x < end; ++x) {
        const east = above[x] + row[x] + below[x];
        next[x - 1] = west + middle + east >= 5 ? 1 : 0;
        west = middle;
        middle = east;
    }
    return next;
}

// One call for each stretch of rock or floor.
function paint(row, y) {
    for (let start = 0, x = 1, end = width; x <= end; ++x) {
        if (row[x] !== row[start]) {
            layer.fill(left + start, top + y, x - start, 1, row[start] ? tile : 0);
            start = x;
        }
    }
}

let rows = Array.from({ length: height }, randomRow).map(walledIn);
for (let pass = 0; pass < 4; ++pass)
    rows = rows.map(smoothed).map(walledIn);
rows.forEach(paint);
