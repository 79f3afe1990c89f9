/// Asking for files. The dialogs start in `Shell::currentFolder`, and give an empty path when cancelled.
#pragma once

#include "core/base/Progress.h"
#include "widgets/shell/Shell.h"

namespace tw {

/// "Images (*.png *.jpg)"
QString fileFilter(const QString& name, const QStringList& extensions);
QString askWhatToOpen(Shell& shell, const QString& title, const QString& filter = {});

struct SaveFilter {
    QString name;
    /// The first is added to a name that has none.
    QStringList extensions;
};
/// `proposed` is a name or a path without an extension. `chosen` gets the index of the filter.
QString askWhereToSave(Shell& shell, const QString& title, const QString& proposed,
                       const QList<SaveFilter>& filters, int* chosen = nullptr);
/// The current map's name without its extension, to propose.
QString baseNameOfMap(const Shell& shell);

/// Asks where, runs `write` on a worker, and tells the user how it went. Returns the path if it is written.
QString exportFile(Shell& shell, const QString& title, const QString& proposed,
                   const QList<SaveFilter>& filters,
                   const std::function<Status(const QString& path, Progress&)>& write);

} // namespace tw
