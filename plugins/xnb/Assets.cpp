#include "plugins/xnb/Assets.h"

#include "core/base/Text.h"
#include "plugins/xnb/FezLevel.h"
#include "plugins/xnb/MapFiles.h"
#include "plugins/xnb/ObjectReader.h"

#include <QJsonArray>

#include <cmath>

namespace tw::xnb {
namespace {

/// MonoGame leaves out the fields that a WAV needs for ADPCM; they follow from the size of a block.
QByteArray completeFormat(const QByteArray& format, int tag, int channels, int blockSize)
{
    enum Tag { Pcm = 1, MsAdpcm = 2, ImaAdpcm = 17 };
    if (tag == Pcm)
        return format.left(16);
    if (format.size() > 18 || (tag != MsAdpcm && tag != ImaAdpcm))
        return format;
    if (tag == ImaAdpcm)
        return format.left(16) + u16Bytes(2) + u16Bytes((blockSize - 4 * channels) * 2 / channels + 1);
    QByteArray extra = u16Bytes((blockSize - 7 * channels) * 2 / channels + 2) + u16Bytes(7);
    for (const int coefficient : {256, 0, 512, -256, 0, 0, 192, 64, 240, 0, 460, -208, 392, -232})
        extra += u16Bytes(coefficient);
    return format.left(16) + u16Bytes(static_cast<int>(extra.size())) + extra;
}

/// Adds a sampler loop, which is how a WAV says what repeats.
QByteArray withLoop(QByteArray wav, qint64 start, qint64 length)
{
    const QByteArray sampler = QByteArray(28, 0) + u32Bytes(1) + QByteArray(12, 0) + u32Bytes(start) +
                               u32Bytes(start + length - 1) + QByteArray(8, 0);
    wav += "smpl" + u32Bytes(sampler.size()) + sampler;
    return wav.replace(4, 4, u32Bytes(wav.size() - 8));
}

Asset sound(ByteReader& bytes)
{
    const QByteArray format = bytes.bytes(bytes.i32());
    ByteReader fields(format);
    const int tag = fields.u16();
    const int channels = fields.u16();
    const qint64 rate = fields.u32();
    fields.skip(4);
    const int blockSize = fields.u16();
    if (channels == 0)
        throw Malformed{Tr::tr("the sound has no channels")};
    const QByteArray samples = bytes.bytes(bytes.i32());
    const int bits = fields.u16();
    const qint64 loopStart = bytes.i32();
    const qint64 loopLength = bytes.i32();
    Asset asset{.description = Tr::tr("Sound"),
                .sound = wavBytes(completeFormat(format, tag, channels, blockSize), samples)};
    // A sound without a loop of its own states the whole as one.
    const bool endsEarly = bits >= 8 && loopLength * blockSize < samples.size();
    if (loopStart >= 0 && loopLength > 0 && (loopStart > 0 || endsEarly))
        asset.sound = withLoop(asset.sound, loopStart, loopLength);
    asset.data = {{"tag", tag},
                  {"channels", channels},
                  {"rate", rate},
                  {"bits", bits},
                  {"loop_start", loopStart},
                  {"loop_length", loopLength},
                  {"duration_ms", bytes.i32()}};
    return asset;
}

Asset animation(ObjectReader& reader)
{
    ByteReader& bytes = reader.bytes();
    const int width = bytes.i32();
    const int height = bytes.i32();
    bytes.skip(8);
    Asset asset{Tr::tr("Fez animation"), textureOfRgba(bytes.view(bytes.i32()), width, height).picture()};
    for (const QJsonValue frame : reader.read("?[?Frame]").toArray()) {
        const QJsonValue box = frame["rectangle"];
        const auto within = [&](const char* key, int most) { return std::clamp(box[key].toInt(), 0, most); };
        asset.frames.append(
            {QRect(within("x", width), within("y", height), within("width", width), within("height", height)),
             qRound(std::clamp(frame["duration"].toDouble(), 0.0, 1e9))});
    }
    return asset;
}

/// In Fez's models, alpha is how much a pixel glows, not how well it covers.
QImage opaque(QImage image)
{
    image.reinterpretAsFormat(QImage::Format_RGB32);
    auto* pixels = reinterpret_cast<QRgb*>(image.bits());
    std::for_each(pixels, pixels + image.sizeInBytes() / 4, [](QRgb& pixel) { pixel |= 0xFF000000; });
    return image;
}

TrileSet trilesOf(const ObjectReader& reader, const QJsonValue& set)
{
    TrileSet triles{{}, opaque(reader.textureOf(set["atlas"]).image)};
    for (const QJsonValue pair : set["triles"].toArray()) {
        Mesh mesh = reader.meshOf(pair[1]["geometry"]);
        mesh.name = pair[1]["name"].toString();
        triles.meshes.insert(pair[0].toInt(), mesh);
    }
    return triles;
}

/// Laid out as a wall, in the order of their ids.
Model modelOf(const TrileSet& triles)
{
    QList<int> ids = triles.meshes.keys();
    std::ranges::sort(ids);
    const int columns = static_cast<int>(std::ceil(std::sqrt(static_cast<double>(ids.size()))));
    Model model{{}, triles.atlas};
    for (int i = 0; i < ids.size(); ++i) {
        const int row = i / columns;
        model.meshes.emplace_back(triles.meshes.value(ids[i])).place =
            QVector3D(static_cast<float>(i % columns), static_cast<float>(-row), 0) * 1.5F;
    }
    return model;
}

TrileSet trilesFor(const AssetFile& level, const QString& name)
{
    const std::optional<QByteArray> file = level.companion("trile sets/" + name + ".xnb");
    const Result<TrileSet> triles = guarded({}, [&] {
        ObjectReader reader(unpack(file.value_or(QByteArray())));
        return reader.primaryType() == "TrileSet" ? trilesOf(reader, reader.read("TrileSet")) : TrileSet();
    });
    return triles ? *triles : TrileSet();
}

Asset interpret(const AssetFile& file, ObjectReader& reader)
{
    const std::string type = reader.primaryType();
    if (type == "SoundEffect")
        return sound(reader.bytes());
    if (type == mapReader)
        return {.description = Tr::tr("tBIN map"),
                .views = {{{}, readMap(file.bytes, file.path)}},
                .inner = {"tbin", reader.bytes().bytes(reader.bytes().u32())}};
    if (type == "AnimatedTexture")
        return animation(reader);
    const QJsonValue value = reader.read(type);
    Asset asset{.description = Tr::tr("XNB data"),
                .data = value.isObject() ? value.toObject() : QJsonObject{{"value", value}}};
    if (type == "Texture2D" || type == "TextureCube") {
        asset.description = compose(type == "Texture2D" ? Tr::tr("Texture, %1") : Tr::tr("Cube texture, %1"),
                                    value["format"].toString());
        asset.image = reader.textureOf(value).picture();
        asset.data.remove("index");
    } else if (type == "SpriteFont") {
        asset.description = Tr::tr("Font");
        asset.image = reader.textureOf(value["texture"]).picture();
    } else if (type == "ArtObject") {
        asset.description = Tr::tr("Fez art object");
        asset.model = {{reader.meshOf(value["geometry"])}, opaque(reader.textureOf(value["cubemap"]).image)};
        asset.model.meshes.front().name = value["name"].toString();
        asset.image = reader.textureOf(value["cubemap"]).image;
    } else if (type == "TrileSet") {
        asset.description = Tr::tr("Fez trile set");
        asset.model = modelOf(trilesOf(reader, value));
        asset.image = reader.textureOf(value["atlas"]).image;
    } else if (type == "Level") {
        asset.description = Tr::tr("Fez level");
        asset.views = viewsOfLevel(asset.data, trilesFor(file, value["trile_set_name"].toString()));
    }
    return asset;
}

} // namespace

Asset decode(const AssetFile& file)
{
    const Container container = unpack(file.bytes);
    Asset asset{Tr::tr("XNB for the Xbox 360, which is not supported")};
    if (container.platform != 'x') {
        ObjectReader reader(container);
        try {
            asset = interpret(file, reader);
        } catch (const ObjectReader::Unknown& unknown) {
            asset.description = compose(Tr::tr("XNB of the type %1, which is not supported"), unknown.type);
        }
    }
    asset.unpacked = container.body;
    return asset;
}

} // namespace tw::xnb
