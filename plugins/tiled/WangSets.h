/// Reading and writing a tileset's Wang sets, and the terrains that came before them.
#pragma once

#include "plugins/tiled/FieldReader.h"
#include "plugins/tiled/FieldWriter.h"

namespace tw::tiled {

/// After the tiles. What is not written as Tiled 1.5 and later do is left for the tileset's extras.
void readWangSets(FieldReader& in, TiledSource& source,
                  const std::function<Properties(FieldReader&)>& propertiesIn, Tileset& tileset);

/// Leaves the sets in one place: in the extras that they were read from while they are unchanged, and
/// otherwise in `wangSets`.
void chooseWangSyntax(Tileset& tileset);
Element wangSetsElement(const QList<WangSet>& sets, const WriteContext& context,
                        const std::function<void(FieldWriter&, const Properties&)>& addProperties);

} // namespace tw::tiled
