/// Shows what a picture becomes in a game's own format, before it goes into the archive.
#pragma once

#include "core/archives/Replacing.h"

#include <QWidget>

namespace tw {

bool acceptsConversion(QWidget& window, const QString& title, const Conversion& conversion);

} // namespace tw
