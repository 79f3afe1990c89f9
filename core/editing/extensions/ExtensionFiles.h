/// Finds extensions, and tells whether they are still the ones that the user has trusted.
#pragma once

#include <QStringList>

namespace tw {

/// The scripts in a folder and in its direct subfolders, as Tiled runs them. A file stands for itself.
QStringList extensionScriptsAt(const QString& path);
/// Ours, and Tiled's.
QStringList userExtensionFolders();
/// The scripts of a folder, and all that they import, sorted.
QStringList extensionCodeIn(const QString& folder);
/// It changes with the name or the content of any of the files.
QString fingerprintOf(const QStringList& files);

} // namespace tw
