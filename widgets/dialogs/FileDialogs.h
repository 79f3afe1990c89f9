/// Asking for files. The dialogs start in `Shell::currentFolder`, and give an empty path when cancelled.
#pragma once

#include "core/base/Progress.h"
#include "widgets/shell/Shell.h"

namespace tw {

/// "Images (*.png *.jpg)"
QString fileFilter(const QString& name, const QStringList& extensions);
QString askWhatToOpen(Shell& shell, const QString& title, const QString& filter = {});

/// PNG, and the other formats of images that can be written.
SaveFilter pictureFilter();

/// `proposed` is a name or a path without an extension. A name whose extension stands for none of the filters
/// but for another format is refused, and the question asked again. `chosen` gets the index of the filter
/// that fits the name.
QString askWhereToSave(Shell& shell, const QString& title, const QString& proposed,
                       const QList<SaveFilter>& filters, int* chosen = nullptr);
using ExportWriter = std::function<Status(const QString& path, Progress&)>;
/// Asks where, runs `write` on a worker, and tells the user how it went. Returns the path if it is written.
QString exportFile(Shell& shell, const QString& title, const QString& proposed,
                   const QList<SaveFilter>& filters, const ExportWriter& write);
/// The same for what is made from the current map, whose name with `suffix` is proposed. It replaces no file
/// that the map uses.
QString exportFromMap(Shell& shell, const QString& title, const QString& suffix,
                      const QList<SaveFilter>& filters, const ExportWriter& write);

} // namespace tw
