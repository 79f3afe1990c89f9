#include "core/art/Pins.h"

#include "core/formats/Pictures.h"
#include "core/vfs/Stored.h"

#include <QDir>
#include <QFileInfo>
#include <QJsonArray>
#include <QUuid>

namespace tw {
namespace {

constexpr StoredKind pinKind{"tilewright-sprite", 2};

Result<Pin> readPin(const QString& path)
{
    const Result<SourceFile> file = readFile(path);
    const Result<QJsonObject> json = file ? readStored(*file, pinKind) : file.problem();
    if (!json)
        return json.problem();
    Pin pin{.artwork = {json->value("name").toString(),
                        {},
                        json->value("milliseconds").toInt(200),
                        json->value("class").toString()},
            .path = path};
    for (const QJsonValue frame : json->value("frames").toArray()) {
        const Result<QImage> image =
            decodePicture({path, QByteArray::fromBase64(frame.toString().toLatin1())});
        if (!image)
            return image.problem();
        pin.artwork.frames.append(*image);
    }
    if (pin.artwork.frames.isEmpty())
        return Problem{path, Tr::tr("is not an image in a known format")};
    for (const QJsonValue each : json->value("properties").toArray())
        pin.artwork.properties.push_back(
            {each["name"].toString(), each["type"].toString(), each["value"].toString()});
    for (const QJsonValue each : json->value("poses").toArray()) {
        const Artwork::Clip clip{each["name"].toString(), each["first"].toInt(), each["count"].toInt(),
                                 each["milliseconds"].toInt(200)};
        if (clip.first < 0 || clip.count < 1 || clip.count > pin.artwork.frames.size() - clip.first)
            return Problem{path, compose(Tr::tr("the pose \"%1\" lies outside the frames"), clip.name)};
        pin.artwork.clips.append(clip);
    }
    if (const QJsonArray genes = json->value("genes").toArray(); genes.size() == sprite::Genome::GeneCount)
        std::ranges::transform(genes.toVariantList(), pin.genome.emplace().genes.begin(),
                               [](const QVariant& gene) { return gene.toUInt(); });
    return pin;
}

} // namespace

QList<Pin> readPins(const QString& folder, Problems& problems)
{
    QList<Pin> pins;
    for (const QFileInfo& file : QDir(folder).entryInfoList({"*.json"}, QDir::Files, QDir::Name)) {
        if (const Result<Pin> pin = readPin(file.filePath()))
            pins.append(*pin);
        else
            problems.append(pin.problem());
    }
    return pins;
}

QString newPinPath(const QString& folder)
{
    return compose("%1/%2-%3.json", folder, QDateTime::currentMSecsSinceEpoch(),
                   QUuid::createUuid().toString(QUuid::Id128));
}

QByteArray bytesOfPin(const Pin& pin)
{
    QJsonArray frames;
    for (const QImage& frame : pin.artwork.frames)
        frames.append(QString::fromLatin1(pngBytes(frame).toBase64()));
    QJsonArray properties;
    for (const Property& property : pin.artwork.properties)
        properties.append(
            QJsonObject{{"name", property.name}, {"type", property.typeName}, {"value", property.value}});
    QJsonArray poses;
    for (const Artwork::Clip& clip : pin.artwork.clips)
        poses.append(QJsonObject{{"name", clip.name},
                                 {"first", clip.first},
                                 {"count", clip.count},
                                 {"milliseconds", clip.milliseconds}});
    QJsonArray genes;
    for (int i = 0; pin.genome && i < sprite::Genome::GeneCount; ++i)
        genes.append(qint64{pin.genome->genes[i]});
    return storedBytes(pinKind, {{"name", pin.artwork.name},
                                 {"milliseconds", pin.artwork.milliseconds},
                                 {"class", pin.artwork.className},
                                 {"frames", frames},
                                 {"poses", poses},
                                 {"properties", properties},
                                 {"genes", genes}});
}

} // namespace tw
