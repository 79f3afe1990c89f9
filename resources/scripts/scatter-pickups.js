// Puts ten pickups on empty cells of the current layer, within the selection.
const layer = map.currentLayer;
const area = map.selection;
const free = [];
for (let y = area.y; y < area.y + area.height; ++y)
    for (let x = area.x; x < area.x + area.width; ++x)
        if (layer.get(x, y) === 0)
            free.push({ x, y });

const pickups = map.layer("Pickups") || map.addObjectLayer("Pickups");
for (let count = 0; count < 10 && free.length > 0; ++count) {
    const [cell] = free.splice(Math.floor(Math.random() * free.length), 1);
    pickups.addObject({ className: "pickup", shape: "point", x: (cell.x + 0.5) * map.tileWidth, y: (cell.y + 0.5) * map.tileHeight });
}
