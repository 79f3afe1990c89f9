/// The dark and the light look.
#pragma once

#include <QSettings>

namespace tw {

enum class Theme { System, Dark, Light };

/// The one in the settings.
Theme chosenTheme(const QSettings& settings);
void chooseTheme(QSettings& settings, Theme theme);
/// It costs least before there are any widgets.
void applyTheme(Theme theme);

} // namespace tw
