/// Decoding a file with whichever decoder knows it, and writing the result in a common format.
#pragma once

#include "core/formats/Formats.h"

namespace tw {

/// An entry, ready to be decoded. Its companions are looked for in its own archive, then in `others`.
Result<AssetFile> assetFileOf(const SharedArchive& archive, int index,
                              const QList<SharedArchive>& others = {});
/// The same for any location. The companions of a loose file are looked for in its folder and the one above.
Result<AssetFile> assetFileAt(const Formats& formats, const QString& location,
                              const QList<SharedArchive>& others = {});

/// With the plugins' decoders only; nothing when none knows the file.
Result<std::optional<Asset>> decodeGameAsset(const Formats& formats, const AssetFile& file);
/// Also takes common pictures and sounds.
Result<std::optional<Asset>> decodeAsset(const Formats& formats, const AssetFile& file);

/// Those of png, wav, glb, json, bin and its inner file that the asset can be written as.
QStringList targetsOf(const Asset& asset);
/// Those that converting an archive gives it; none where the original is the better form.
QStringList usualTargetsOf(const Asset& asset);
/// `path` is the output, whose extension is the target.
Result<QByteArray> convertAsset(const Asset& asset, const QString& path);

/// On all cores.
std::vector<Result<QByteArray>> partsAsPng(const Asset& asset);
/// Those, to be browsed as an archive of no format.
Result<SharedArchive> archiveOfParts(const Asset& asset, const QString& location, Problems& failures);

} // namespace tw
