/// The plugin for the XNB assets of XNA, MonoGame and FNA games, Fez's own types included.
#include "core/formats/AssetDecoder.h"
#include "plugins/xnb/Assets.h"

namespace tw {

class XnbDecoder : public QObject, public AssetDecoder {
    Q_OBJECT
    Q_PLUGIN_METADATA(IID TILEWRIGHT_ASSET_DECODER_IID)
    Q_INTERFACES(tw::AssetDecoder)

public:
    std::optional<Asset> decode(const AssetFile& file) const override
    {
        return file.bytes.startsWith("XNB") && file.bytes.size() > 4 && file.bytes[4] < ' '
                   ? std::optional(xnb::decode(file))
                   : std::nullopt;
    }
};

} // namespace tw

#include "XnbDecoder.moc"
