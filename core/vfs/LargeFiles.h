/// Hints that make large files quicker to read and write. Where the system does not take them, nothing is
/// lost.
#pragma once

#include <QtGlobal>

#include <span>

namespace tw {

/// Has memory fetched from the system in large steps, and kept for the next use. For the start of a program.
void expectLargeFiles();
/// For memory that is about to be filled for the first time.
void askForLargePages(std::span<char> memory);
/// Lets the disk begin on what has been written so far, so that the sync at the end has less to wait for.
void startWritingBack(int descriptor);

} // namespace tw
