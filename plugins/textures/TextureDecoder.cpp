/// The plugin for TGA, PCX, DDS and VTF.
#include "core/base/Text.h"
#include "core/formats/AssetDecoder.h"
#include "plugins/textures/Textures.h"

namespace tw {

class TextureDecoder : public QObject, public AssetDecoder {
    Q_OBJECT
    Q_PLUGIN_METADATA(IID TILEWRIGHT_ASSET_DECODER_IID)
    Q_INTERFACES(tw::AssetDecoder)

public:
    std::optional<Asset> decode(const AssetFile& file) const override
    {
        const auto picture = [](const QString& kind, const QImage& image) {
            return Asset{compose(Tr::tr("%1 picture"), kind), image};
        };
        if (file.type == "dds" && file.bytes.startsWith("DDS "))
            return picture("DDS", readDds(file.bytes));
        if (file.bytes.startsWith(QByteArrayView("VTF\0", 4)))
            return picture("VTF", readVtf(file.bytes));
        if (file.type == "tga")
            return picture("TGA", readTga(file.bytes));
        if (file.type == "pcx" && file.bytes.startsWith('\x0A'))
            return picture("PCX", readPcx(file.bytes));
        return std::nullopt;
    }
};

} // namespace tw

#include "TextureDecoder.moc"
