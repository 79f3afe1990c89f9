/// Which entries of an archive a browser shows, in which order, and the folders that they lie in.
#pragma once

#include "core/base/Cancel.h"
#include "core/vfs/Archive.h"

namespace tw {

struct EntryQuery {
    enum class Order { Archive, Name, Size, PackedSize, Type };

    /// Entries in this folder and below it; empty for all.
    QString folder = {};
    /// Words that must each occur in the path or the type, in any letter case.
    QString filter = {};
    Order order = Order::Archive;
    bool descends = false;
};

/// The indexes of the entries. When cancelled, it returns early with anything.
std::vector<int> runQuery(const Archive& archive, const EntryQuery& query, const Cancel& cancel = {});

struct Folder {
    QString path;
    /// -1 for the root.
    int parent = -1;
    /// Its place among its parent's children, which are sorted by name.
    int row = 0;
    std::vector<int> children = {};
    /// Those in the folders below it included.
    int entryCount = 0;

    QString name() const { return path.section(u'/', -1); }
};

/// The root comes first.
std::vector<Folder> foldersOf(const Archive& archive);

} // namespace tw
