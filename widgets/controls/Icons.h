/// The program's icons, drawn in the colours of the current theme and sharp at every scale.
#pragma once

#include <QIcon>

namespace tw {

/// `name` is one of those in resources/icons.txt; any other gives a null icon.
QIcon icon(const QString& name);
/// Paler, for a state that should not draw the eye.
QIcon faintIcon(const QString& name);

} // namespace tw
