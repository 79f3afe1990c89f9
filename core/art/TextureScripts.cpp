#include "core/art/TextureScripts.h"

#include "core/base/Installation.h"
#include "core/formats/Pictures.h"
#include "core/vfs/Paths.h"

#include <QRegularExpression>

namespace tw {
namespace {

const QRegularExpression& sliderLine()
{
    static const QRegularExpression line(R"(// sliders: (\d+)x(\d+), (\d+) frames, ([\d.]+) s)");
    return line;
}

} // namespace

QString sourceWithSliders(const TextureJob& job, bool keepsSize)
{
    QString source = job.source;
    for (const auto& [name, value] : job.values.asKeyValueRange()) {
        const QRegularExpression declaration(R"(^[ \t]*PARAM\s*\(\s*)" + QRegularExpression::escape(name) +
                                                 R"(\s*,\s*((?:[^,()]|\((?1)(?:,(?1))*\))*))",
                                             QRegularExpression::MultilineOption);
        if (const QRegularExpressionMatch match = declaration.match(source); match.hasMatch())
            source.replace(match.capturedStart(1), match.capturedLength(1), QString::number(value, 'g', 6));
    }
    if (!keepsSize)
        return source;
    const QString line = compose("// sliders: %1x%2, %3 frames, %4 s", job.size.width(), job.size.height(),
                                 job.frames, QString::number(job.seconds));
    return source.contains(sliderLine()) ? source.replace(sliderLine(), line)
                                         : source + (source.endsWith(u'\n') ? "" : "\n") + line + u'\n';
}

bool readSliders(TextureJob& job)
{
    const QRegularExpressionMatch match = sliderLine().match(job.source);
    if (!match.hasMatch())
        return false;
    const auto number = [&](int group, int most) {
        return std::clamp(match.captured(group).toInt(), 1, most);
    };
    job.size = {number(1, TextureJob::longestSide), number(2, TextureJob::longestSide)};
    job.frames = number(3, TextureJob::mostFrames);
    job.seconds = std::clamp(match.captured(4).toDouble(), 0.001, 3600.0);
    return true;
}

QList<TextureExample> textureExamples()
{
    const auto path = [](const char* name) { return dataPath(compose("textures/%1.c", QString(name))); };
    return {{Tr::tr("Water"), path("water"), true}, {Tr::tr("Fire"), path("fire"), true},
            {Tr::tr("Bricks"), path("bricks")},     {Tr::tr("Wood"), path("wood")},
            {Tr::tr("Clouds"), path("clouds")},     {Tr::tr("Grass"), path("grass")},
            {Tr::tr("Soil"), path("soil")},         {Tr::tr("Stone"), path("stone")},
            {Tr::tr("Sand"), path("sand")}};
}

Result<QImage> tileOfTexture(const SourceFile& file, int side)
{
    if (extensionOf(file.path) != "c")
        return decodePicture(file);
    const Result<Texture> made = runTexture({file.path, decodeText(file.bytes), {side, side}});
    return made ? Result(made->artwork.frames.first()) : made.problem();
}

Result<QImage> terrainBesideGround(const QImage& terrain, const QImage& ground)
{
    const QSize tile(terrain.height(), terrain.height());
    for (const QImage& each : {terrain, ground})
        if (!each.isNull() && each.size() != tile)
            return Problem{{},
                           compose(Tr::tr("one picture has %1 x %2 pixels, but both must have %3 x %3"),
                                   each.width(), each.height(), tile.width())};
    QImage pair(2 * tile.width(), tile.height(), QImage::Format_ARGB32);
    pair.fill(0U);
    putIntoSheet(terrain.convertToFormat(pair.format()), pair, {QPoint(), tile});
    putIntoSheet(ground.convertToFormat(pair.format()), pair, {QPoint(tile.width(), 0), tile});
    return pair;
}

} // namespace tw
