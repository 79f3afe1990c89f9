/// The plugin for Doom's WAD and the lumps in it.
#include "core/formats/ArchiveFormat.h"
#include "plugins/doom/Lumps.h"

#include <QRegularExpression>

namespace tw {
namespace {

/// Tells the type of each lump from its name and from the markers before it.
class LumpTypes {
public:
    const char* next(const QString& storedName, qint64 size)
    {
        static const QRegularExpression marker("^(S|SS|P|PP|F|FF)[0-9]?_(START|END)$");
        static const QSet<QString> mapLumps{"THINGS",   "LINEDEFS", "SIDEDEFS", "VERTEXES", "SEGS",
                                            "SSECTORS", "NODES",    "SECTORS",  "REJECT",   "BLOCKMAP",
                                            "BEHAVIOR", "TEXTMAP",  "ZNODES",   "ENDMAP"};
        const QString name = storedName.toUpper();
        if (const QRegularExpressionMatch match = marker.match(name); match.hasMatch()) {
            // A numbered marker lies inside a section, and does not end it.
            if (match.captured(2) == "START")
                m_section = name.startsWith(u'F') ? "doom-flat" : "doom-picture";
            else if (!name[1].isDigit())
                m_section = nullptr;
            return "marker";
        }
        if (size == 0)
            return "marker";
        if (m_section)
            return m_section;
        if (mapLumps.contains(name))
            return "doom-map";
        if (name == "PLAYPAL")
            return "doom-palette";
        return name.startsWith("DS") && size > 8 ? "doom-sound"
               : name.startsWith("D_")           ? "doom-music"
                                                 : "doom-lump";
    }

private:
    const char* m_section = nullptr;
};

QByteArray newLumpName(QString path)
{
    if (path.endsWith(".lmp", Qt::CaseInsensitive))
        path.chop(4);
    static const QRegularExpression fitting("\\A[!-\\-0-~]{1,8}\\z");
    if (!fitting.match(path).hasMatch())
        throw Malformed{Tr::tr("a name in a WAD has up to 8 letters, and no extension but .lmp; Replace "
                               "Entry and --convert convert a picture or a sound")};
    return path.toUpper().toLatin1().replace('^', '\\');
}

} // namespace

class DoomFormat : public QObject, public ArchiveFormat, public AssetDecoder, public AssetEncoder {
    Q_OBJECT
    Q_PLUGIN_METADATA(IID TILEWRIGHT_ARCHIVE_FORMAT_IID)
    Q_INTERFACES(tw::ArchiveFormat tw::AssetDecoder)

public:
    QString id() const override { return "wad"; }
    QString name() const override { return Tr::tr("Doom WAD"); }
    QStringList extensions() const override { return {"wad"}; }
    Match recognise(const ByteSource& bytes) const override
    {
        return bytes.start(4) == "IWAD" || bytes.start(4) == "PWAD" ? Match::Yes : Match::No;
    }

    SharedArchive open(const ArchiveFile& file) const override
    {
        const auto archive = std::make_shared<Archive>(
            file.path, Archive::Traits{.format = id(), .lastNameWins = true}, file.bytes);
        ByteReader reader(file.bytes, 4);
        const qint64 count = reader.i32();
        reader.seek(reader.u32());
        LumpTypes types;
        for (int left = reader.checkedCount(count, 16); left > 0; --left) {
            const qint64 offset = reader.u32();
            const qint64 size = reader.u32();
            ArchiveEntry entry = ArchiveEntry::named(reader.padded(8), "ISO-8859-1");
            // A backslash is a frame's letter here. Doom's tools spell it ^ in the name of a file.
            entry.path = QString(entry.name).replace(u'\\', u'^').replace(u'/', u'_');
            entry.offset = offset;
            entry.size = entry.packedSize = size;
            entry.type = types.next(entry.name, size);
            archive->add(std::move(entry));
        }
        return archive;
    }

    std::optional<Asset> decode(const AssetFile& file) const override { return decodeLump(file); }
    std::optional<QByteArray> encode(const AssetFile& old, const Replacement& replacement) const override
    {
        return encodeLump(old, replacement);
    }

    bool canWrite() const override { return true; }

    void write(const Archive& content, QIODevice& device, Progress& progress) const override
    {
        QByteArray directory;
        qint64 offset = 12;
        forEachEntry(content, [&](int index) {
            const ArchiveEntry& entry = content.entries()[index];
            const std::optional<QByteArray> kept = nameAsStored(content, index, id());
            directory += u32Bytes(offset) + u32Bytes(entry.size) +
                         (kept ? *kept : newLumpName(entry.path)).leftJustified(8, '\0');
            offset += entry.size;
        });
        device.write((content.traits().format == id() ? content.original().bytes()->start(4) : "PWAD") +
                     u32Bytes(content.count()) + u32Bytes(offset));
        forEachEntry(content, [&](int index) { content.stream(index, sinkInto(device, progress)); });
        device.write(directory);
    }
};

} // namespace tw

#include "DoomFormat.moc"
