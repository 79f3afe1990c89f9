/// The dark and the light look.
#pragma once

namespace tw {

enum class Theme { System, Dark, Light };

void applyTheme(Theme theme);
/// The part that all themes share. It costs least before there are any widgets.
void installStyle();

} // namespace tw
