/// Makes the system's calls fail for the files below one folder, as a full or broken disk does. The tests
/// link this library, and load it into the programs that they start.
#pragma once

namespace tw::test {

enum class DiskFault {
    None,
    /// The disk takes `count` bytes, and is then full.
    Write,
    /// After `count` calls that succeed, one fails.
    Sync,
    Rename,
};

/// In another program: the fault's number, the count and the folder, with colons between them.
constexpr const char* diskFaultVariable = "TILEWRIGHT_DISK_FAULT";

void failDisk(DiskFault fault, long count, const char* folder);

} // namespace tw::test
