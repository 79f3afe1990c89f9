// Grass with tufts and a few flowers. Tiles in both directions.
PARAM(hue, 0.3, 0, 1)
PARAM(tufts, 0.05, 0, 0.2)
PARAM(flowers, 0, 0, 0.03)

unsigned pixel(int x, int y, int width, int height, float time)
{
    int isPatch = noise(3.0 * x / width, 3.0 * y / height, 3, 1) > 0.6;
    if (hash(x, y, 3) < flowers)
        return hsv(0.14, 0.3, 0.98);
    if (hash(x, y, 2) < tufts)
        return hsv(hue + 0.05, 0.68, 0.48);
    if (hash(x, (y + 1) % height, 2) < tufts)
        return hsv(hue - 0.06, 0.6, 0.8);
    return hsv(hue - 0.02 * isPatch, 0.62, 0.63 + 0.05 * isPatch);
}
