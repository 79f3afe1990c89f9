/// All that is needed to play a run again, and its file.
#pragma once

#include "core/playtest/Staging.h"
#include "core/vfs/Files.h"

namespace tw {

constexpr auto recordingExtension = "twrun";

struct Recording {
    /// A day.
    static constexpr int mostTicks = 24 * 3600 * game::ticksPerSecond;

    std::uint32_t seed = 1;
    bool hasCompanion = true;
    /// One for each tick.
    std::vector<game::Buttons> buttons = {};

    /// `mapName` is for the message when it does not fit.
    QByteArray bytesFor(const Staged& staged, const QString& mapName) const;
    /// Refuses one that was made in a level that plays differently.
    static Result<Recording> read(const SourceFile& file, const Staged& staged);

    friend bool operator==(const Recording&, const Recording&) = default;
};

} // namespace tw
