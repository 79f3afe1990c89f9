/// What can be shown of an entry. Making one is slow work for another thread; showing it is not.
#pragma once

#include "core/archives/Sound.h"
#include "core/formats/Formats.h"

namespace tw {

struct EntryPreview {
    enum class Kind { Bytes, Text, Picture, Sound, Model, Map, Tileset, Archive };

    Kind kind = Kind::Bytes;
    /// What it is, or why nothing better than its bytes can be shown.
    QString description;
    Asset asset = {};
    std::shared_ptr<const Sound> sound = {};
    /// The beginning of a text or of an asset's data.
    QString text = {};
    /// The first bytes, which every entry has.
    QByteArray start = {};
};

/// `others` are searched for palettes and trile sets.
EntryPreview previewOf(const Formats& formats, const SharedArchive& archive, int index,
                       const QList<SharedArchive>& others);
/// No larger than `side`; null for an entry that has no picture or is too large for a quick one.
QImage thumbnailOf(const Formats& formats, const SharedArchive& archive, int index,
                   const QList<SharedArchive>& others, int side);
/// The whole map, at full size or reduced to fit `side`.
QImage pictureOfMap(const Formats& formats, const Map& map, int side);
QString hexDump(const QByteArray& bytes);

} // namespace tw
