/// Writes an XML source again with only the differences between two trees applied to it.
#pragma once

#include "plugins/tiled/ContentWriter.h"
#include "plugins/tmx/XmlPrinter.h"
#include "plugins/tmx/XmlSource.h"

namespace tw::tiled {

void patchXml(const XmlSource& source, const Trees& trees, XmlPrinter& printer, Output& out);

} // namespace tw::tiled
