// Bricks in a running bond. Tiles in both directions.
PARAM(rows, 4, 2, 12)
PARAM(columns, 2, 1, 8)
PARAM(hue, 0.03, 0, 1)
PARAM(wear, 0.4, 0, 1)

unsigned pixel(int x, int y, int width, int height, float time)
{
    int down = 2 * (int)(rows / 2), across = (int)columns;
    int row = y * down / height;
    int shifted = (x + row % 2 * width / across / 2) % width;
    int column = shifted * across / width;
    int top = y - (row * height + down - 1) / down;
    int left = shifted - (column * width + across - 1) / across;
    float grain = (hash(x, y, 1) - 0.5) * 0.3 * wear;

    if (top == 0 || left == 0)
        return hsv(0.09, 0.14, 0.36 + grain / 2);
    float bevel = top == 1 || left == 1 ? 0.1 : (y + 1) * down / height != row ? -0.1 : 0;
    return hsv(hue + 0.025 * hash(column, row, 2), 0.58, 0.56 + 0.16 * hash(column, row, 3) + bevel + grain);
}
