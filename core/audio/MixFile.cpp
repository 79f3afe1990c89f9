#include "core/audio/MixFile.h"

#include "core/base/Text.h"
#include "core/map/Names.h"
#include "core/vfs/Paths.h"
#include "core/vfs/Stored.h"

#include <QJsonArray>

namespace tw {
namespace {

constexpr StoredKind mixKind{"tilewright-mix", 2};

// Each of these lists a part's values once, for reading and for writing.
void listFields(auto& fields, Fader& fader)
{
    fields.number("gain", fader.decibels, dsp::silentDecibels, Mix::loudest);
    fields.number("pan", fader.pan, -1, 1);
    fields.flag("mute", fader.isMuted);
}

void listFields(auto& fields, dsp::Tone& tone)
{
    fields.choice("wave", tone.wave);
    fields.number("frequency", tone.frequency, 1, 20'000);
    fields.number("length", tone.length, 0.001, Mix::longestSeconds);
    fields.number("attack", tone.attack, 0, 60);
    fields.number("decay", tone.decay, 0, 60);
    fields.number("sustain", tone.sustain, 0, 1);
    fields.number("release", tone.release, 0, 60);
    fields.number("slide", tone.slide, -30, 30);
    fields.number("vibrato", tone.vibrato, 0, 12);
    fields.number("vibratoRate", tone.vibratoRate, 0.1, 60);
    fields.number("duty", tone.duty, 0.05, 0.95);
    fields.number("dutySweep", tone.dutySweep, -4, 4);
    fields.number("arpeggio", tone.arpeggio, -24, 24);
    fields.number("arpeggioTime", tone.arpeggioTime, 0, 2);
    fields.number("repeat", tone.repeat, 0, 2);
}

void listFields(auto& fields, Track& track)
{
    fields.number("id", track.id, 1, 1e9);
    fields.text("name", track.name);
    fields.number("start", track.clip.start, 0, Mix::longestSeconds);
    fields.number("fadeIn", track.clip.fadeIn, 0, Mix::longestSeconds);
    fields.number("fadeOut", track.clip.fadeOut, 0, Mix::longestSeconds);
    fields.number("skip", track.clip.skip, 0, Mix::longestSeconds);
    fields.number("length", track.clip.length, 0, Mix::longestSeconds);
    fields.flag("repeat", track.clip.repeats);
    fields.flag("solo", track.isSolo);
    fields.number("lowPass", track.cutoff, 20, dsp::LowPass::open);
    fields.number("echoDelay", track.echo.delay, 0.001, dsp::EchoSettings::longestDelay);
    fields.number("echoFeedback", track.echo.feedback, 0, 0.95);
    fields.number("echoLevel", track.echo.level, 0, 1);
    listFields(fields, track.fader);
}

void listFields(auto& fields, Mix& mix)
{
    fields.number("rate", mix.rate, 100, 768'000);
    fields.number("gain", mix.decibels, dsp::silentDecibels, Mix::loudest);
    fields.flag("clamp", mix.clamps);
    fields.flag("loop", mix.loops);
    fields.number("loopStart", mix.loop.start, 0, Mix::longestSeconds * mix.rate);
    fields.number("loopLength", mix.loop.length, 0, Mix::longestSeconds * mix.rate);
    fields.number("tempo", mix.tempo, 20, 400);
    fields.number("crossfade", mix.crossfade, 0, 60);
}

struct MixWriter {
    QJsonObject json;

    void number(const char* name, auto value, double /*lowest*/, double /*highest*/) { json[name] = value; }
    void flag(const char* name, bool value) { json[name] = value; }
    void text(const char* name, const QString& value) { json[name] = value; }
    void choice(const char* name, dsp::Wave value) { json[name] = nameOf(value); }
};

/// An absent value keeps its default.
struct MixReader {
    QJsonObject json;
    QString owner;

    /// Returns whether there is a value.
    bool expect(const char* name, bool isRight, const QString& expected) const
    {
        if (json.contains(name) && !isRight)
            throw Malformed{compose(Tr::tr("%1: \"%2\" is not %3"), owner, QString(name), expected)};
        return json.contains(name);
    }

    template <class Number>
    void number(const char* name, Number& value, double lowest, double highest) const
    {
        const double read = json[name].toDouble(lowest - 1);
        if (expect(name, read >= lowest && read <= highest,
                   compose(Tr::tr("a number from %1 to %2"), lowest, highest)))
            value = static_cast<Number>(read);
    }

    void flag(const char* name, bool& value) const
    {
        if (expect(name, json[name].isBool(), Tr::tr("true or false")))
            value = json[name].toBool();
    }
    void text(const char* name, QString& value) const
    {
        if (expect(name, json[name].isString(), Tr::tr("a text")))
            value = json[name].toString();
    }

    void choice(const char* name, dsp::Wave& value) const
    {
        const std::optional<dsp::Wave> read = fromName<dsp::Wave>(json[name].toString());
        if (expect(name, read.has_value(), allNames<dsp::Wave>().join(" | ")))
            value = *read;
    }

    QJsonArray list(const char* name) const
    {
        expect(name, json[name].isArray() && json[name].toArray().size() <= Mix::mostTracks,
               compose(Tr::tr("a list of at most %1"), Mix::mostTracks));
        return json[name].toArray();
    }
};

template <class Part>
QJsonObject jsonOfPart(Part part)
{
    MixWriter writer;
    listFields(writer, part);
    return writer.json;
}

template <class Part>
Part partOfJson(const QJsonValue& json, const QString& owner)
{
    Part part;
    const MixReader reader{json.toObject(), owner};
    listFields(reader, part);
    return part;
}

Mix mixOfJson(const QJsonObject& json, const QString& folder)
{
    const MixReader whole{json, Tr::tr("the mix")};
    Mix mix = partOfJson<Mix>(json, whole.owner);
    for (const QJsonValue each : whole.list("tracks")) {
        const MixReader reader{each.toObject(), compose(Tr::tr("track %1"), mix.tracks.size() + 1)};
        auto track = partOfJson<Track>(each, reader.owner);
        reader.text("file", track.clip.location);
        if (track.clip.location.isEmpty() && !each["tone"].isObject())
            throw Malformed{compose(Tr::tr("%1 has neither a file nor a tone"), reader.owner)};
        if (!track.clip.location.isEmpty())
            track.clip.location = resolveReference(folder, track.clip.location);
        track.clip.tone = partOfJson<dsp::Tone>(each["tone"], reader.owner);
        if (track.id == 0 || mix.track(track.id))
            mix.add(track);
        else
            mix.tracks.append(track);
    }
    for (const QJsonValue each : whole.list("snapshots")) {
        Snapshot& snapshot = mix.snapshots.emplace_back();
        snapshot.name = each["name"].toString();
        for (const QJsonValue level : each["levels"].toArray())
            snapshot.faders[level["id"].toInt()] = partOfJson<Fader>(level, snapshot.name);
    }
    return mix;
}

} // namespace

Result<Mix> readMix(const SourceFile& file)
{
    const Result<QJsonObject> json = readStored(file, mixKind);
    if (!json)
        return json.problem();
    return guarded(file.path, [&] { return mixOfJson(*json, folderOf(file.path)); });
}

QByteArray mixBytes(const Mix& mix, const QString& path)
{
    QJsonArray tracks;
    for (const Track& track : mix.tracks) {
        QJsonObject json = jsonOfPart(track);
        if (track.clip.location.isEmpty())
            json["tone"] = jsonOfPart(track.clip.tone);
        else
            json["file"] = makeReference(folderOf(path), track.clip.location);
        tracks.append(json);
    }
    QJsonArray snapshots;
    for (const Snapshot& snapshot : mix.snapshots) {
        QJsonArray levels;
        for (const int id : snapshot.faders.keys()) {
            QJsonObject level = jsonOfPart(snapshot.faders[id]);
            level["id"] = id;
            levels.append(level);
        }
        snapshots.append(QJsonObject{{"name", snapshot.name}, {"levels", levels}});
    }
    QJsonObject json = jsonOfPart(mix);
    json["tracks"] = tracks;
    json["snapshots"] = snapshots;
    return storedBytes(mixKind, json);
}

} // namespace tw
