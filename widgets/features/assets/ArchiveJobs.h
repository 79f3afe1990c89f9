/// Extracting from, changing and saving the current archive, with the questions that go with it.
#pragma once

#include "widgets/features/assets/AssetsWorkspace.h"

namespace tw {

void extractEntries(AssetsWorkspace& assets, const std::vector<int>& entries);
void addFilesToArchive(AssetsWorkspace& assets);
void replaceCurrentEntry(AssetsWorkspace& assets);
void removeSelectedEntries(AssetsWorkspace& assets);
void undoArchiveChange(AssetsWorkspace& assets);
void newArchiveFromFolder(AssetsWorkspace& assets);
/// These two return false when the changes are still unsaved.
bool saveArchiveAs(AssetsWorkspace& assets, int row);
bool mayCloseArchive(AssetsWorkspace& assets, int row);

} // namespace tw
