/// Finds the bulk of a map in its text, so that the parser gets only the rest: the cells, and the objects of
/// layers. It checks nothing. What it cannot make sense of is left to the parser, which says what is wrong.
#pragma once

#include "plugins/tiled/Element.h"

namespace tw::tiled {

/// A run of objects, or with no spans the text of cells.
struct XmlBulk {
    std::size_t begin = 0;
    std::size_t end = 0;
    std::size_t spanCount = 0;
};

/// In order. Each object is added to `spans`.
std::vector<XmlBulk> findBulk(std::string_view text, std::vector<ObjectSpan>& spans);

} // namespace tw::tiled
