/// One piece of unsaved work, and the records that hold it: a snapshot, then for a map the cells that
/// changed.
#pragma once

#include "core/formats/MapLoader.h"

namespace tw {

struct UnsavedWork {
    /// "map", "mix" and so on. Recovery files hold it, so it never changes.
    QString kind;
    /// Where it was opened from, which may be empty, and how that file was then. All but a map have their
    /// content too.
    SourceFile file = {};
    std::optional<Map> map = {};
    /// The edited tilesets that have files of their own, and their stamps.
    QList<TilesetRef> tilesets = {};
    FileStamps stamps = {};

    /// From the records of a recovery file.
    static Result<UnsavedWork> read(const Formats& formats, const SourceFile& file);

    Result<QByteArray> snapshot(const Formats& formats) const;
    /// The record that leads here from `before`: empty when nothing changed, and absent when only a snapshot
    /// can.
    std::optional<QByteArray> changesSince(const UnsavedWork& before) const;

    /// For a map: what to open, before `MapDocument::recover`.
    LoadedMap opened(const Formats& formats) const;
};

} // namespace tw
