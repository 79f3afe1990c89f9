/// Writing the entries of an archive as files, and checking them.
#pragma once

#include "core/formats/Formats.h"

namespace tw {

struct ExtractOptions {
    /// Games' own formats become PNG, WAV, glTF and JSON.
    bool converts = false;
    bool overwrites = false;
    /// Where palettes and trile sets are looked for after the archive itself.
    QList<SharedArchive> companions = {};
};

struct ExtractReport {
    /// Relative to the folder, in the order of the entries.
    QStringList files;
    /// Names that were changed, files that were there before, and entries that stayed unconverted.
    Problems warnings;
    /// Entries that gave no file.
    Problems failures;
    /// With conversion. Each of the second has a warning that says why.
    int converted = 0;
    int unconverted = 0;

    /// Both counts, as a sentence.
    QString conversionText() const;
};

std::vector<int> allEntries(const Archive& archive);
/// By path or by file name, in any letter case; `*` and `?` also match a slash. A glob with a slash or a dot
/// also matches aliases.
std::vector<int> entriesMatching(const Archive& archive, const QString& glob);

/// Uses all cores. An entry has the same file name whichever others are extracted with it.
Result<ExtractReport> extract(const Formats& formats, const SharedArchive& archive,
                              const std::vector<int>& entries, const QString& folder,
                              const ExtractOptions& options, Progress& progress);

struct EntryCheck {
    std::optional<Problem> failure;
    QByteArray sha256;
};

/// Unpacks every entry without keeping it.
std::vector<EntryCheck> checkEntries(const Archive& archive, bool hashes, Progress& progress);

} // namespace tw
