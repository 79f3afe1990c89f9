/// JSON stores the members of a class as bare values, and leaves their types to the project.
#pragma once

#include "core/map/CustomType.h"
#include "plugins/tiled/Element.h"

namespace tw::tiled {

/// What the class of the property `owner` says about that member, or null.
const Property* declarationOf(const Element& member, const Element& owner, const CustomTypes& types);
/// Gives each member its declared type, where its value can be of that type.
void addMemberTypes(Element& tree, const CustomTypes& types);

} // namespace tw::tiled
