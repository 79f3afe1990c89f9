// Flames on a transparent ground. Tiles sideways, and loops once a second.
PARAM(reach, 0.9, 0.3, 1.3)
PARAM(flicker, 0.7, 0, 1)
PARAM(hue, 0, 0, 1)

unsigned pixel(int x, int y, int width, int height, float time)
{
    float u = (float)x / width, v = (y + 0.5) / height;
    float gust = fbm(4 * u, 2 * v + 4 * time, 4, 2, 5) - 0.5;
    float heat = 1 - (1 - v) / reach + 1.3 * flicker * gust;

    if (heat < 0.2)
        return 0;
    heat = clamp(floor(heat * 5) / 5, 0, 1);
    return hsv(hue + 0.17 * heat - 0.03, 1.15 - 0.75 * heat * heat, 0.7 + heat / 2);
}
