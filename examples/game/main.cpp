/// Fog, a ray and a path, in a program without Qt.
#include "core/path/Search.h"
#include "core/sight/FieldOfView.h"
#include "core/sight/Ray.h"

#include <iostream>

int main()
{
    tw::BitGrid walls({0, 0, 5, 3});
    walls.fill({2, 0, 1, 2});

    tw::BitGrid seen;
    tw::sight::findFieldOfView(walls, {0, 0}, 8, {}, seen);
    const tw::sight::Hit hit = tw::sight::castRay(walls, {0.5, 0.5}, {1, 0});
    const tw::path::Board board(walls);
    const tw::path::Route route =
        tw::path::Searcher(board).find({.from = {0, 0}, .to = {4, 0}, .hasDiagonals = false});

    std::cout << "sees " << seen.at({4, 0}) << ", ray " << hit.distance << ", path " << route.length << '\n';
}
