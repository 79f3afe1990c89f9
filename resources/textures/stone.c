// Cobbles. Tiles in both directions.
PARAM(count, 2, 1, 6)
PARAM(hue, 0.62, 0, 1)

// Which stone lies there, or -1 for a joint.
int stoneAt(int x, int y, int width, int height)
{
    int across = count, nearest = 0;
    float u = (x + 0.5) * across / width, v = (y + 0.5) * across / height, best = 9, next = 9;
    for (int i = 0; i < 9; ++i) {
        int column = floor(u) + i % 3 - 1, row = floor(v) + i / 3 - 1;
        int stone = (column + 2 * across) % across + (row + 2 * across) % across * across;
        float dx = column + 0.15 + 0.7 * hash(stone, 0, 1) - u, dy = row + 0.15 + 0.7 * hash(stone, 1, 1) - v;
        float far = sqrt(dx * dx + dy * dy);
        next = far < best ? best : far < next ? far : next;
        nearest = far < best ? stone : nearest;
        best = far < best ? far : best;
    }
    return (next - best) * width / across < 1 ? -1 : nearest;
}

unsigned pixel(int x, int y, int width, int height, float time)
{
    int stone = stoneAt(x, y, width, height);
    if (stone < 0)
        return hsv(hue + 0.04, 0.3, 0.3);
    float edge = stoneAt(x, y - 1, width, height) < 0 ? 0.12 : stoneAt(x, y + 1, width, height) < 0 ? -0.08 : 0;
    return hsv(hue, 0.16, 0.52 + 0.06 * (stone % 3) + edge);
}
