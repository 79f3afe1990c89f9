/// A button in the tab of a tileset or a template that takes it to one of the open maps.
#pragma once

#include "widgets/shell/Shell.h"

#include <QToolButton>

namespace tw {

/// With several maps open it asks which. `use` runs once that map is the current one, or at once with none
/// open.
QToolButton* mapButton(Shell& shell, const QString& text, const std::function<void()>& use);

} // namespace tw
