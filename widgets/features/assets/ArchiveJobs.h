/// Extracting from and changing the current archive, with the questions that go with it.
#pragma once

#include "widgets/features/assets/AssetsWorkspace.h"

namespace tw {

void extractEntries(AssetsWorkspace& assets, const std::vector<int>& entries);
void addFilesToArchive(AssetsWorkspace& assets);
void replaceCurrentEntry(AssetsWorkspace& assets);
void renameCurrentEntry(AssetsWorkspace& assets);
void removeSelectedEntries(AssetsWorkspace& assets);
/// Only what was changed.
void saveAsPatch(AssetsWorkspace& assets);

void newArchiveFromFolder(AssetsWorkspace& assets);

} // namespace tw
