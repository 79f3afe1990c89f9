#include "core/audio/Soundscape.h"

#include "core/analysis/meaning/Actors.h"
#include "core/analysis/meaning/CellSpace.h"
#include "core/analysis/meaning/Roles.h"
#include "core/editing/edits/LayerEdits.h"
#include "core/map/PropertyReader.h"
#include "core/sight/Ray.h"

namespace tw {

SoundSource::Heard SoundSource::heardAt(sight::Point listener, const BitGrid& walls) const
{
    const sight::Point way = point - listener;
    if (way.length() >= radius)
        return {{dsp::silentDecibels}};
    Heard heard;
    if (!listener.isIn(walls.area()) || !point.isIn(walls.area()) ||
        !sight::hasLineOfSight(walls, listener, point)) {
        // Sampled, so that the sound changes smoothly as the line comes to cut more of a corner. A source may
        // sit in a wall, as a torch does.
        const int steps = static_cast<int>(way.length() * 16) + 1;
        for (int step = 0; step < steps; ++step)
            if (const Cell cell = (listener + way * ((step + 0.5) / steps)).cell();
                cell != point.cell() && walls.at(cell))
                heard.wallDepth += way.length() / steps;
    }
    heard.fader.decibels = std::max(
        dsp::silentDecibels, decibels + 40 * std::log10(1 - way.length() / radius) - 5 * heard.wallDepth);
    heard.fader.pan = 0.85 * way.x / std::max(2.0, way.length());
    if (heard.wallDepth > 0)
        heard.cutoff = 250 + 4000 / (1 + 4 * heard.wallDepth);
    return heard;
}

std::vector<SoundSource> soundSourcesOf(const Map& map, PictureCache& pictures, Problems& problems)
{
    std::vector<SoundSource> sources;
    const CellSpace space(map);
    const auto add = [&](ObjectId id, const QString& title, const Properties& properties,
                         sight::Point place) {
        const PropertyReader reader(properties, title, problems);
        if (!reader.text("file"))
            problems.append({{}, compose(Tr::tr("%1 needs a property \"file\" with its sound"), title)});
        else if (const std::optional<QString> location = reader.file("file"))
            sources.push_back({id, *location, place,
                               reader.number("radius", 0, 4096).value_or(SoundSource().radius),
                               reader.number("volume", dsp::silentDecibels, Mix::loudest).value_or(0)});
    };
    const MapRoles roles = MapRoles::of(map, pictures);
    for (int tiles = 0; const MapRole& role : roles.roles)
        if (role.kind == RuleKind::Sound)
            add(role.object != 0 ? role.object : --tiles, role.title, MapRoles::figuresOf(map, role),
                role.place);
    forEachLayer(map.layers, [&](const Layer& layer) {
        if (!map.effectOn(layer.id).visible)
            return;
        for (const MapObject& object : layer.objects) {
            if (classOf(map, object) != "sound" || !map.effective(object).visible ||
                roles.claimed.contains(object.id))
                continue;
            add(object.id, describe(object), resolvedProperties(map, object),
                placeOf(map, space, layer, object, pictures));
        }
    });
    return sources;
}

Mix soundscapeAt(sight::Point listener, const std::vector<SoundSource>& sources, const BitGrid& walls)
{
    Mix mix;
    for (const SoundSource& source : sources)
        if (const SoundSource::Heard heard = source.heardAt(listener, walls);
            heard.fader.decibels > dsp::silentDecibels && mix.tracks.size() < Mix::mostTracks)
            mix.tracks.append({.id = source.id,
                               .name = {},
                               .clip = {.location = source.location, .repeats = true},
                               .fader = heard.fader,
                               .cutoff = heard.cutoff});
    return mix;
}

} // namespace tw
