/// The plugin for Godot's PCK, alone or inside a game's program, and for what it imports.
#include "plugins/godot/GodotArchive.h"
#include "plugins/godot/ImportedAssets.h"
#include "plugins/godot/PackStart.h"
#include "plugins/godot/PackWriter.h"

namespace tw {

class GodotFormat : public QObject, public ArchiveFormat, public AssetDecoder, public AssetEncoder {
    Q_OBJECT
    Q_PLUGIN_METADATA(IID TILEWRIGHT_ARCHIVE_FORMAT_IID)
    Q_INTERFACES(tw::ArchiveFormat tw::AssetDecoder)

public:
    QString id() const override { return "godot"; }
    QString name() const override { return Tr::tr("Godot PCK"); }
    QStringList extensions() const override { return {"pck"}; }
    Match recognise(const ByteSource& bytes) const override
    {
        const std::optional<qint64> start = startOfPack(bytes);
        return !start ? Match::No : *start == 0 ? Match::Yes : Match::Perhaps;
    }
    SharedArchive open(const ArchiveFile& file) const override
    {
        return std::make_shared<GodotArchive>(file, startOfPack(*file.bytes).value_or(0));
    }

    std::optional<Asset> decode(const AssetFile& file) const override
    {
        std::optional<Asset> texture = godotTexture(file.bytes);
        return texture ? texture : godotSound(file.bytes);
    }
    std::optional<QByteArray> encode(const AssetFile& old, const Replacement& replacement) const override
    {
        return replacement.image.isNull() ? godotSoundLike(old.bytes, replacement)
                                          : godotTextureLike(old.bytes, replacement.image);
    }

    bool canWrite() const override { return true; }
    void write(const Archive& content, QIODevice& device, Progress& progress) const override
    {
        writeGodotPack(content, device, progress);
    }
};

} // namespace tw

#include "GodotFormat.moc"
