/// The rule maps that apply to a map, as a rules.txt lists them.
#pragma once

#include "core/editing/autotile/RuleMap.h"
#include "core/formats/MapLoader.h"

namespace tw {

struct RuleBook {
    std::vector<RuleMap> maps;
    /// Of every file that it was read from.
    FileStamps stamps;
    /// What is missing or was not understood in any of them.
    Problems warnings = {};

    /// `path` is a rules.txt or a single rule map. `mapName` chooses among the sections of the former.
    static Result<RuleBook> read(const Formats& formats, const QString& path, const QString& mapName);
    /// Takes rules that are being edited in place of those from their file, or else after all others.
    void replace(const QString& path, const RuleBook& edited);
    /// Whether none of its files has changed since.
    bool isCurrent() const;
};

/// The rules.txt beside the map, or else `projectRules`.
QString rulesFileFor(const QString& mapPath, const QString& projectRules);

} // namespace tw
