/// Mixes as JSON files, with paths relative to them. docs/audio.md describes the format.
#pragma once

#include "core/audio/Mix.h"
#include "core/vfs/Files.h"

namespace tw {

constexpr auto mixExtension = "twmix";

Result<Mix> readMix(const SourceFile& file);
/// With no path, locations stay absolute.
QByteArray mixBytes(const Mix& mix, const QString& path);

} // namespace tw
