#include "app/cli/AudioCommands.h"

#include "core/audio/Export.h"
#include "core/audio/MixFile.h"
#include "core/vfs/Paths.h"

namespace tw::cli {
namespace {

/// A saved mix that comes first gives its settings too; a later one only its audible tracks.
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
    const bool isFirst = mix.tracks.isEmpty();
    mix = isFirst ? *saved : mix;
    for (Track& track : mix.tracks)
        track.fader.isMuted = isFirst ? !saved->isAudible(track) : track.fader.isMuted;
    for (Track& track : mix.tracks)
        track.isSolo = false;
    for (Track track : isFirst ? QList<Track>() : saved->tracks) {
        track.fader = {track.fader.decibels + saved->decibels, track.fader.pan, !saved->isAudible(track)};
        track.isSolo = false;
        mix.add(track);
    }
    return Done{};
}

Exit mixSounds(Call& call)
{
    Mix mix;
    Stems stems;
    if (!call.has("IN") || call.texts("IN").size() > Mix::mostTracks)
        return call.wrongUsage("IN", compose(Tr::tr("from 1 to %1 sounds"), Mix::mostTracks));
    for (const QString& input : call.texts("IN"))
        if (const Status added = addInput(call.formats(), input, mix, stems); !added)
            return call.fail(added.problem());
    openStems(call.formats(), mix, stems);
    mix.clamps = mix.clamps || call.has("--clamp");
    if (call.has("--snapshot")) {
        const auto snapshot =
            std::ranges::find(std::as_const(mix.snapshots), call.text("--snapshot"), &Snapshot::name);
        if (snapshot == mix.snapshots.cend())
            return call.fail(
                {call.text("IN"), compose(Tr::tr("has no snapshot \"%1\""), call.text("--snapshot"))});
        mix.recall(*snapshot);
    }
    Result<Exported> exported = Problem();
    call.withProgress([&](Progress& progress) {
        exported = exportMix(mix, stems, call.text("--output"), call.has("--loop"), progress);
    });
    if (!exported)
        return call.fail(exported.problem());
    if (call.has("--json"))
        call.print(QJsonObject{{"rate", mix.rate},
                               {"channels", exported->channels},
                               {"frames", exported->frames},
                               {"lufs", exported->loudness}});
    return Exit::Success;
}

} // namespace

std::vector<Command> audioCommands()
{
    return {{"audio mix",
             Tr::tr("Add sounds together"),
             "drums.ogg bass.ogg 'Music.pak!/lead' -o song.wav",
             {{"IN", Tr::tr("Sounds, or saved mixes"), Option::Any},
              outputOption(Tr::tr("A .wav, .ogg or .flac file")),
              {"--clamp", Tr::tr("Cut peaks off, in place of the limiter"), Option::Flag},
              {"--loop", Tr::tr("Write one pass of the loop"), Option::Flag},
              {"--snapshot", Tr::tr("Use the levels of a saved mix's snapshot"), Option::Optional, "NAME"},
              jsonOption()},
             mixSounds}};
}

} // namespace tw::cli
