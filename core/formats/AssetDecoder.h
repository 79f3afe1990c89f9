/// The interface of a plugin that turns a game's own format into pictures, sounds, models or data.
#pragma once

#include "core/formats/Model.h"
#include "core/map/Map.h"
#include "core/vfs/ByteSource.h"

#include <QJsonObject>
#include <QtPlugin>

namespace tw {

/// Whichever parts the file has.
struct Asset {
    struct Frame {
        QRect area;
        int milliseconds = 0;
    };
    /// One way to see a 3D level as a tile map. Its tileset's image is embedded.
    struct View {
        QString name;
        Map map;
    };

    /// One of many pictures that the file describes. `draw` throws `Malformed`.
    struct Part {
        QString name;
        std::function<QImage()> draw;
    };
    /// A file in a common format that the game's own wraps.
    struct Inner {
        QString extension;
        QByteArray bytes;
    };

    /// Such as "Texture, DXT5".
    QString description;
    QImage image = {};
    /// Parts of `image`.
    QList<Frame> frames = {};
    /// A whole WAV, Ogg or FLAC file.
    QByteArray sound = {};
    Model model = {};
    std::vector<View> views = {};
    QJsonObject data = {};
    /// What lies inside a container, unpacked but not interpreted.
    QByteArray unpacked = {};
    /// The pixel of `image` that the game puts at a sprite's position.
    std::optional<QPoint> origin = {};
    QList<Part> parts = {};
    Inner inner = {};
    /// Where it is not what the game shows, how it differs.
    QString shortcoming = {};
};

struct AssetFile {
    QString path;
    QByteArray bytes;
    /// What its archive says that it is, if anything.
    QString type = {};
    /// Reads another file of the same game by its path, such as a palette.
    std::function<Result<QByteArray>(const QString&)> readCompanion = {};

    std::optional<QByteArray> companion(const QString& name) const
    {
        const Result<QByteArray> found = readCompanion ? readCompanion(name) : Problem();
        return found ? std::optional(*found) : std::nullopt;
    }
};

class AssetDecoder {
public:
    virtual ~AssetDecoder() = default;

    /// Nothing when the file is not of this decoder's kind. Throws `Malformed` when it is, but is damaged.
    virtual std::optional<Asset> decode(const AssetFile& file) const = 0;
};

} // namespace tw

#define TILEWRIGHT_ASSET_DECODER_IID "org.tilewright.AssetDecoder/2"
Q_DECLARE_INTERFACE(tw::AssetDecoder, TILEWRIGHT_ASSET_DECODER_IID)
