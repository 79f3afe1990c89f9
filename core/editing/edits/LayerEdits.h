/// Changes to the tree of layers.
#pragma once

#include "core/map/Map.h"

namespace tw {

/// A place among the children of a group, or with no parent among the map's own layers. 0 is the bottom.
struct LayerPlace {
    LayerId parent = 0;
    int index = 0;
};

std::vector<Layer>& childrenOf(Map& map, LayerId parent);
const std::vector<Layer>& childrenOf(const Map& map, LayerId parent);
LayerPlace placeOf(const Map& map, LayerId layer);
/// Right above `layer`, or on top of the map when there is no such layer.
LayerPlace placeAbove(const Map& map, LayerId layer);
/// The layers of `ids` that lie in none of the others, from the bottom up.
QList<LayerId> outermost(const Map& map, const QList<LayerId>& ids);

/// A new tile layer is encoded like the map's others. Without a name it gets one that is not taken.
LayerId addLayer(Map& map, LayerKind kind, LayerPlace place, const QString& name = {});
void removeLayers(Map& map, const QList<LayerId>& ids);
/// `place` counts the layers as they are before the move. A group is never moved into itself.
void moveLayers(Map& map, const QList<LayerId>& ids, LayerPlace place);
/// One step up or down, into and out of groups.
void stepLayer(Map& map, LayerId id, bool upwards);
LayerId groupLayers(Map& map, const QList<LayerId>& ids);
void ungroupLayer(Map& map, LayerId group);
LayerId duplicateLayer(Map& map, LayerId id);
/// Gives the layers, all inside them and their objects new ids, and returns those of the outermost. `rules`
/// holds the wall rules of the map that they come from.
QList<LayerId> insertCopies(Map& map, std::vector<Layer> layers, const Properties& rules, LayerPlace place);

/// The layer right under it in its group, if its contents can join that one's.
Result<LayerId> layerToMergeInto(const Map& map, LayerId id);
/// Its tiles cover those below. The lower layer keeps its name and settings.
Result<LayerId> mergeDown(Map& map, LayerId id);
/// Hides or locks all layers but those, their groups and their contents. Where that changes nothing, it does
/// the opposite.
void switchOtherLayers(Map& map, const QList<LayerId>& ids, bool LayerSettings::*flag, bool value);

/// Refuses a layer that is locked or hidden, itself or through a group.
Status checkEditable(const Map& map, LayerId id);
/// The lowest of that kind and name, or null.
const Layer* layerNamed(const Map& map, const QString& name, LayerKind kind);
/// The tile layer with that name, or with that path through its groups, as in "World/Ground".
Result<LayerId> findTileLayer(const Map& map, const QString& name);
void setEncoding(Map& map, Encoding encoding);
/// That of the first tile layer.
Encoding encodingOf(const Map& map);

} // namespace tw
