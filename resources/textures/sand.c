// Sand with ripples. Tiles in both directions.
PARAM(hue, 0.12, 0, 1)
PARAM(ripples, 2, 0, 6)

unsigned pixel(int x, int y, int width, int height, float time)
{
    float wave = fract((int)ripples * (y + 0.5) / height + 0.5 * noise(2.0 * x / width, 2.0 * y / height, 2, 1));
    int isShade = ((int)ripples > 0 && wave < 0.12 && hash(x / 2, y, 2) < 0.7) || hash(x, y, 3) < 0.02;
    return hsv(hue - 0.015 * isShade, 0.4 + 0.06 * isShade, 0.9 - 0.08 * isShade);
}
