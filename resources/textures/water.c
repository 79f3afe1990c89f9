// Water with moving glints. Tiles in both directions, and loops once a second.
PARAM(ripple, 0.5, 0, 1)
PARAM(glints, 0.5, 0, 1)
PARAM(hue, 0.57, 0, 1)

unsigned pixel(int x, int y, int width, int height, float time)
{
    float u = (float)x / width, v = (float)y / height, turn = 2 * M_PI;
    float swayed = u + 0.07 * ripple * sin(turn * (2 * v + time));
    float lifted = v + 0.07 * ripple * cos(turn * (u + time));
    float depth = noise(3 * swayed, 3 * lifted, 3, 7);
    float crest = fabs(noise(4 * swayed, 4 * lifted, 4, 2) - 0.5);

    if (crest < 0.05 * glints)
        return hsv(hue - 0.04, 0.3, 0.98);
    if (crest < 0.16 * glints)
        return hsv(hue - 0.02, 0.56, 0.9);
    return hsv(hue, 0.7, depth < 0.45 ? 0.74 : 0.81);
}
