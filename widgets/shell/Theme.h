/// The dark and the light look.
#pragma once

namespace tw {

enum class Theme { System, Dark, Light };

void applyTheme(Theme theme);

} // namespace tw
