/// The dark and the light look.
#pragma once

#include <QSettings>
#include <QWidget>

namespace tw {

enum class Theme { System, Dark, Light };

/// The one in the settings.
Theme chosenTheme(const QSettings& settings);
void chooseTheme(QSettings& settings, Theme theme);
/// The program's style and palette. It costs least before there are any widgets.
void applyColors(Theme theme);
/// Those, and the style sheet. That costs least once the widgets are in place, since it is applied anew to
/// all that are moved.
void applyTheme(QWidget& window, Theme theme);

} // namespace tw
