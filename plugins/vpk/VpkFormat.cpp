/// The plugin for Valve's VPK.
#include "plugins/vpk/VpkArchive.h"

#include <QRegularExpression>

namespace tw {

class VpkFormat : public QObject, public ArchiveFormat {
    Q_OBJECT
    Q_PLUGIN_METADATA(IID TILEWRIGHT_ARCHIVE_FORMAT_IID)
    Q_INTERFACES(tw::ArchiveFormat)

public:
    QString id() const override { return "vpk"; }
    QString name() const override { return Tr::tr("Valve VPK"); }
    QStringList extensions() const override { return {"vpk"}; }
    Match recognise(const ByteSource& bytes) const override
    {
        return bytes.start(4) == VpkArchive::signature ? Match::Yes : Match::No;
    }
    SharedArchive open(const ArchiveFile& file) const override { return std::make_shared<VpkArchive>(file); }
    QString mainFileOf(const QString& name) const override
    {
        static const QRegularExpression part(R"(^(.*)_\d{3}\.vpk$)",
                                             QRegularExpression::CaseInsensitiveOption);
        const QRegularExpressionMatch match = part.match(name);
        return match.hasMatch() ? match.captured(1) + "_dir.vpk" : QString();
    }

    bool canWrite() const override { return true; }
    void write(const Archive& content, QIODevice& device, Progress& progress) const override
    {
        writeVpk(content, device, progress);
    }
};

} // namespace tw

#include "VpkFormat.moc"
