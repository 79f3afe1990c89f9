/// Writes an XML source again with only the differences between two trees applied to it.
#pragma once

#include "plugins/tmx/XmlPrinter.h"
#include "plugins/tmx/XmlSource.h"

namespace tw::tiled {

/// `before` is the tree of the model as it was read from `source`, and `after` the tree to be saved.
void patchXml(const XmlSource& source, const Element& before, const Element& after, XmlPrinter& printer,
              Output& out);

} // namespace tw::tiled
