/// Handing an image to another program.
#pragma once

#include "widgets/shell/Shell.h"

namespace tw {

/// Asks for the program the first time. The maps follow when that saves the file.
void openInOtherEditor(Shell& shell, Document& image);
/// Returns false when the user cancels.
bool chooseOtherEditor(Shell& shell);

} // namespace tw
