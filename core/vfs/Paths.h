/// Paths as files spell them (relative, with either slash) and as the model holds them (absolute).
#pragma once

#include <QString>

#include <functional>

namespace tw {

QString absolutePath(const QString& path);
/// The absolute folder that holds `path`; empty for an empty path.
QString folderOf(const QString& path);
QString fileNameOf(const QString& path);
/// In lower case, without the dot.
QString extensionOf(const QString& path);

/// The first that `lookIn` finds, from the file's folder up to the root. The folders need not exist.
QString firstUpwards(const QString& file, const std::function<QString(const QString& folder)>& lookIn);
/// By their spelling alone. Both are absolute and clean.
bool isBelow(const QString& path, const QString& folder);

/// Whether `reference` means the same from every folder: a rooted path, a drive or a URL.
bool isAbsoluteReference(const QString& reference);
/// Whether it names a file at all: not nothing, a URL, or something built into Tiled.
bool namesLocalFile(const QString& reference);
/// What `reference` names when it is written in a file inside `folder`.
QString resolveReference(const QString& folder, const QString& reference);
/// How a file inside `folder` refers to `path`. With no folder, the path stays absolute.
QString makeReference(const QString& folder, const QString& path);

/// `path`, or the file that differs from it only in letter case, as Windows and macOS would find it.
QString spelledAsOnDisk(const QString& path);

} // namespace tw
