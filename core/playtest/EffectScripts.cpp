#include "core/playtest/EffectScripts.h"

#include "core/art/Texture.h"
#include "core/base/Text.h"
#include "core/map/PropertyReader.h"
#include "core/map/PropertyResolver.h"
#include "core/playtest/compositor/Surface.h"
#include "core/render/MapRenderer.h"

namespace tw {
namespace {

constexpr int loopFrames = 20;
constexpr int longestEffect = 1024;

/// The object is null for a whole layer.
void forEachProgrammed(
    const Map& map, const std::function<void(const Layer&, const MapObject*, const QString& script)>& visit)
{
    const auto offer = [&](const Layer& layer, const MapObject* object, const Properties& properties) {
        if (const std::optional<VisualEffect> effect = VisualEffect::of(properties);
            effect && effect->kind == VisualEffect::Kind::Programmed)
            visit(layer, object, effect->script);
    };
    forEachLayer(map.layers, [&](const Layer& layer) {
        offer(layer, nullptr, resolvedProperties(map, layer));
        for (const MapObject& object : layer.objects)
            offer(layer, &object, resolvedProperties(map, object));
    });
}

Result<ProgrammedFrames> framesOf(MapRenderer& renderer, Layer layer, const MapObject* object,
                                  const SourceFile& script, const Cancel& cancel)
{
    const QRect area = (object ? renderer.place(*object).bounds() : renderer.frame()).toAlignedRect();
    if (area.isEmpty() || std::max(area.width(), area.height()) > longestEffect)
        return Problem{
            script.path,
            compose(Tr::tr("can be the effect only of something from 1 to %1 pixels wide and high"),
                    longestEffect)};
    // It is moved, tinted and blended when its frames are drawn.
    layer.offset = {};
    layer.opacity = 1;
    layer.visible = true;
    if (object)
        layer.objects = {*object};
    QImage under = plainImage(Qt::transparent, area.size());
    QPainter painter(&under);
    painter.translate(-area.topLeft());
    renderer.draw(painter, area, {&layer, 1});
    painter.end();
    const Result<Texture> texture = runTexture({script.path,
                                                decodeText(script.bytes),
                                                area.size(),
                                                loopFrames,
                                                loopFrames * VisualEffect::frameMilliseconds / 1000.0,
                                                0,
                                                {},
                                                under},
                                               cancel);
    return texture ? Result<ProgrammedFrames>({area, texture->artwork.frames}) : texture.problem();
}

} // namespace

QStringList effectScriptsOf(const Map& map)
{
    QStringList scripts;
    forEachProgrammed(map,
                      [&](const Layer&, const MapObject*, const QString& path) { scripts.append(path); });
    return scripts;
}

Result<ProgrammedEffects> runProgrammedEffects(const Map& map, PictureCache pictures,
                                               const Locations& locations, const Cancel& cancel)
{
    MapRenderer renderer(pictures, {.showsShapes = false});
    renderer.setMap(map);
    ProgrammedEffects effects;
    std::optional<Problem> fault;
    forEachProgrammed(map, [&](const Layer& layer, const MapObject* object, const QString& path) {
        const Result<SourceFile> script = fault ? Result<SourceFile>(*fault) : locations.readFile(path);
        const Result<ProgrammedFrames> frames =
            script ? framesOf(renderer, layer, object, *script, cancel) : script.problem();
        if (frames)
            effects[{layer.id, object ? object->id : 0}] = *frames;
        else
            fault = frames.problem();
    });
    return fault ? Result<ProgrammedEffects>(*fault) : effects;
}

} // namespace tw
