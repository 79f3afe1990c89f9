// Clouds in a blue sky. Tiles in both directions; set sky to 0 for a transparent ground.
PARAM(cover, 0.5, 0, 1)
PARAM(softness, 0.2, 0.01, 0.5)
PARAM(sky, 1, 0, 1)
PARAM(seed, 3, 0, 100)

unsigned pixel(int x, int y, int width, int height, float time)
{
    float u = 3.0 * x / width, v = 3.0 * y / height;
    float here = fbm(u, v, 3, 5, seed), above = fbm(u, v - 0.12, 3, 5, seed);
    float cloud = smoothstep(0.75 - cover / 2, 0.75 - cover / 2 + softness, here);
    unsigned white = blend(0xFFFFFFFF, 0xFFB9C8E6, (above - here) * 6);

    return blend(blend(white & 0xFFFFFF, 0xFF5B9BE8, sky), white, cloud);
}
