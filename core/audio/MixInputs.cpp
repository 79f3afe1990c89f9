#include "core/audio/MixInputs.h"

#include "core/audio/MixFile.h"
#include "core/vfs/Paths.h"

namespace tw {
namespace {

/// The same tracks are heard, through muting alone.
Mix withoutSolos(const Mix& mix)
{
    Mix plain = mix;
    for (Track& track : plain.tracks) {
        track.fader.isMuted = !mix.isAudible(track);
        track.isSolo = false;
    }
    return plain;
}

Status addInput(const Formats& formats, const QString& input, Mix& mix, Stems& stems)
{
    if (extensionOf(input) != mixExtension && extensionOf(input) != "json") {
        const Track track = trackFor(input);
        const Stem stem = stems[track.clip.location] = openStem(formats, input);
        if (stem.fault)
            return *stem.fault;
        mix.add(track, stem.facts);
        return Done{};
    }
    const Result<SourceFile> file = formats.locations().readFile(input);
    const Result<Mix> saved = file ? readMix(*file) : file.problem();
    if (!saved)
        return saved.problem();
    if (mix.tracks.isEmpty()) {
        mix = *saved;
        return Done{};
    }
    mix.setRate(std::max(mix.rate, saved->rate));
    const Mix heard = withoutSolos(*saved);
    for (Track track : heard.tracks) {
        track.fader.decibels += track.fader.decibels > dsp::silentDecibels ? heard.decibels : 0;
        mix.add(track);
    }
    return Done{};
}

} // namespace

Result<Mix> mixOfInputs(const Formats& formats, const QStringList& inputs,
                        const std::optional<QString>& snapshot, Stems& stems)
{
    Mix mix;
    for (qsizetype i = 0; i < inputs.size(); ++i) {
        if (const Status added = addInput(formats, inputs[i], mix, stems); !added)
            return added.problem();
        if (i == 0 && snapshot) {
            const auto found = std::ranges::find(std::as_const(mix.snapshots), *snapshot, &Snapshot::name);
            if (found == mix.snapshots.cend())
                return Problem{inputs[i], compose(Tr::tr("has no snapshot \"%1\""), *snapshot)};
            mix.recall(*found);
        }
        mix = withoutSolos(mix);
    }
    openStems(formats, mix, stems);
    return mix;
}

} // namespace tw
