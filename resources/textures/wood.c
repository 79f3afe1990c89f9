// Planks with a grain. Tiles in both directions.
PARAM(planks, 4, 1, 8)
PARAM(grain, 0.6, 0, 1)
PARAM(hue, 0.075, 0, 0.2)

unsigned pixel(int x, int y, int width, int height, float time)
{
    int count = (int)planks, plank = y * count / height;
    float u = (float)x / width, v = (float)y / height;
    float rings = fract(v * count * 2 + 2.5 * fbm(u * 2, v * 6, 2, 3, plank));
    float shade = 0.6 + 0.12 * hash(plank, 0, 1) - 0.24 * grain * rings * rings;

    if ((y + 1) * count / height != plank || x == (int)(hash(plank, 0, 2) * width))
        shade = 0.28;
    return hsv(hue, 0.95 - shade * 0.6, shade);
}
