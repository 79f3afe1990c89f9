#include "app/cli/AudioCommands.h"

#include "core/audio/Export.h"
#include "core/audio/MixInputs.h"
#include "core/audio/dsp/SoundEffects.h"
#include "core/base/Lacking.h"
#include "core/map/Names.h"

#include <cmath>

namespace tw::cli {
namespace {

Exit mixSounds(Call& call)
{
    if (!call.has("IN") || call.texts("IN").size() > Mix::mostTracks)
        return call.wrongUsage("IN", compose(Tr::tr("from 1 to %1 sounds"), Mix::mostTracks));
    Stems stems;
    Result<Mix> mix =
        mixOfInputs(call.formats(), call.texts("IN"),
                    call.has("--snapshot") ? std::optional(call.text("--snapshot")) : std::nullopt, stems);
    if (!mix)
        return call.fail(mix.problem());
    mix->setRate(call.integer("--rate", 100, 768'000, mix->rate));
    mix->clamps = mix->clamps || call.has("--clamp");
    Result<Exported> exported = Problem();
    call.withProgress([&](Progress& progress) {
        exported = exportMix(*mix, stems, call.text("--output"), call.has("--loop"), progress);
    });
    if (!exported)
        return call.fail(exported.problem());
    if (call.has("--json") && std::isnan(exported->loudness))
        call.warn({{"lufs", builtWithout("libebur128")}});
    if (call.has("--json"))
        call.print(QJsonObject{{"rate", mix->rate},
                               {"channels", exported->channels},
                               {"frames", exported->frames},
                               {"lufs", exported->loudness}});
    return Exit::Success;
}

Exit makeEffect(Call& call)
{
    const auto seedOf = [&](const char* option) {
        return call.integer<qint64>(option, 0, std::numeric_limits<qint64>::max(), 1);
    };
    const dsp::Tone tone = effectOf(
        fromName<dsp::Preset>(call.text("--preset")).value_or(dsp::Preset::Random), seedOf("--seed"));
    Mix mix;
    mix.add({.name = {}, .clip = {{}, call.has("--mutate") ? mutated(tone, seedOf("--mutate")) : tone}});
    Progress progress;
    const Result<Exported> exported = exportMix(mix, {}, call.text("--output"), false, progress);
    return exported ? Exit::Success : call.fail(exported.problem());
}

} // namespace

std::vector<Command> audioCommands()
{
    return {
        {"audio mix",
         Tr::tr("Add sounds together"),
         "drums.ogg bass.ogg 'Music.pak!/lead' -o song.wav",
         {{"IN", Tr::tr("Sounds, or saved mixes"), Option::Any},
          outputOption(Tr::tr("A .wav, .ogg or .flac file")),
          {"--clamp", Tr::tr("Cut peaks off, in place of the limiter"), Option::Flag},
          {"--loop", Tr::tr("Write one pass of the loop"), Option::Flag},
          {"--rate", Tr::tr("Frames a second, in place of the highest of any input"), Option::Optional, "HZ"},
          {"--snapshot", Tr::tr("Use the levels of a saved mix's snapshot"), Option::Optional, "NAME"},
          jsonOption()},
         mixSounds},
        {"audio effect",
         Tr::tr("Make a sound effect"),
         "--preset laser --seed 7 -o shot.wav",
         {{"--preset", Tr::tr("The kind of effect"), Option::Required, "NAME", allNames<dsp::Preset>()},
          {"--seed", Tr::tr("1 by default"), Option::Optional, "N"},
          {"--mutate", Tr::tr("Change it a little, by this seed"), Option::Optional, "N"},
          outputOption(Tr::tr("A .wav, .ogg or .flac file"))},
         makeEffect}};
}

} // namespace tw::cli
