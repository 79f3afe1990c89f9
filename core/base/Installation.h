/// Finds the data that is installed with the program, and its translations among it.
#pragma once

#include <QString>

namespace tw {

/// A file or folder of the installed data, such as "samples".
QString dataPath(const QString& name);

/// The same among the user's own, such as "plugins".
QString userDataPath(const QString& name);

/// Installs the program's and Qt's translations for the user's language, where there are any.
void installTranslations();

} // namespace tw
