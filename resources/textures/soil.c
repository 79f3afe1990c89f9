// Earth with small stones. Tiles in both directions.
PARAM(hue, 0.07, 0, 1)
PARAM(stones, 0.03, 0, 0.15)

unsigned pixel(int x, int y, int width, int height, float time)
{
    int shade = 3 * noise(4.0 * x / width, 8.0 * y / height, 4, 1);
    if (hash(x / 2, y, 2) < stones)
        return hsv(hue + 0.02, 0.36, 0.68);
    if (hash(x / 2, (y + height - 1) % height, 2) < stones)
        return hsv(hue - 0.03, 0.56, 0.34);
    return hsv(hue + 0.006 * shade, 0.54, 0.46 + 0.04 * shade);
}
