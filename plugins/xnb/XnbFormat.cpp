/// The plugin for the XNB assets of XNA, MonoGame and FNA games, with Fez's own types and the maps of xTile.
#include "plugins/xnb/Assets.h"
#include "plugins/xnb/MapFiles.h"
#include "plugins/xnb/Tbin.h"
#include "plugins/xnb/Writing.h"

namespace tw {

class XnbFormat : public QObject, public AssetDecoder, public AssetEncoder, public MapFormat {
    Q_OBJECT
    Q_PLUGIN_METADATA(IID TILEWRIGHT_ASSET_DECODER_IID)
    Q_INTERFACES(tw::AssetDecoder tw::MapFormat)

public:
    std::optional<Asset> decode(const AssetFile& file) const override
    {
        return isXnb(file.bytes) ? std::optional(xnb::decode(file)) : std::nullopt;
    }
    std::optional<QByteArray> encode(const AssetFile& old, const Replacement& replacement) const override
    {
        return isXnb(old.bytes) ? xnb::encode(old.bytes, replacement) : std::nullopt;
    }

    QString name() const override { return Tr::tr("tBIN map"); }
    Use use() const override { return Use::Game; }
    QStringList extensions(ContentKind kind) const override
    {
        return kind == ContentKind::Map ? QStringList{"tbin", "xnb"} : QStringList();
    }
    bool recognises(QByteArrayView start) const override
    {
        return start.startsWith(tbin::signature) || isXnb(start);
    }

    Result<Content> read(const SourceFile& file, const Cancel& /*cancel*/) const override
    {
        return guarded(file.path, [&] { return Content(xnb::readMap(file.bytes, file.path)); });
    }

    Result<Problems> write(const Content& content, const Destination& destination) const override
    {
        return guarded(destination.path, [&] {
            Problems losses;
            destination.device.write(xnb::mapBytes(std::get<Map>(content), destination.path, losses));
            return losses;
        });
    }

private:
    static bool isXnb(QByteArrayView bytes)
    {
        return bytes.startsWith("XNB") && bytes.size() > 4 && bytes[4] < ' ';
    }
};

} // namespace tw

#include "XnbFormat.moc"
