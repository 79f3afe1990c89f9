/// One piece of unsaved work, and the records that hold it: a snapshot, then for a map the cells that
/// changed.
#pragma once

#include "core/editing/documents/MapDocument.h"

namespace tw {

struct UnsavedWork {
    /// "map", or that of a draft.
    QString kind;
    /// Where it was opened from, which may be empty, and how that file was then. A draft has its content too.
    SourceFile file = {};
    /// For a map, with the edited tilesets that have files of their own, and their stamps.
    std::optional<Map> map = {};
    QList<TilesetRef> tilesets = {};
    FileStamps stamps = {};

    /// In the middle of a stroke too.
    static UnsavedWork of(const MapDocument& document);
    /// From the records of a recovery file.
    static Result<UnsavedWork> read(const Formats& formats, const SourceFile& file);

    Result<QByteArray> snapshot(const Formats& formats) const;
    /// The record that leads here from `before`: empty when nothing changed, and absent when only a snapshot
    /// can.
    std::optional<QByteArray> changesSince(const UnsavedWork& before) const;

    /// For a map: what to open, and what to do to the document afterwards.
    LoadedMap opened(const Formats& formats) const;
    void restoreInto(MapDocument& document) const;
};

} // namespace tw
