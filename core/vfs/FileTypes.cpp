#include "core/vfs/FileTypes.h"

#include "core/vfs/Paths.h"

namespace tw {
namespace {

using namespace std::string_view_literals;

constexpr qint64 sniffedBytes = 256;

struct Signature {
    std::string_view bytes;
    const char* type;
    std::size_t offset = 0;
};

constexpr std::array signatures{
    Signature{"XNB", "xnb"},     Signature{"OggS", "ogg"},         Signature{"\x01\x09\xFF\xFE", "fxc"},
    Signature{"\x89PNG", "png"}, Signature{"\xFF\xD8\xFF", "jpg"}, Signature{"GIF8", "gif"},
    Signature{"WAVE", "wav", 8}, Signature{"WEBP", "webp", 8},     Signature{"fLaC", "flac"},
    Signature{"MThd", "mid"},    Signature{"MUS\x1A", "mus"},      Signature{"PK\x03\x04", "zip"},
    Signature{"IWAD", "wad"},    Signature{"PWAD", "wad"},         Signature{"PACK", "pak"},
    Signature{"GDPC", "pck"},    Signature{"KenSilverman", "grp"}, Signature{"\x34\x12\xAA\x55", "vpk"},
    Signature{"glTF", "glb"},
};

QByteArray startOrNothing(const Archive& archive, int index)
{
    const Result<QByteArray> start = guarded({}, [&] { return archive.start(index, sniffedBytes); });
    return start ? *start : QByteArray(1, '\0');
}

} // namespace

QString typeOfBytes(QByteArrayView start)
{
    const std::string_view bytes(start.data(), std::min(start.size(), sniffedBytes));
    for (const Signature& signature : signatures)
        if (bytes.size() >= signature.offset && bytes.substr(signature.offset).starts_with(signature.bytes))
            return signature.type;
    const auto isBinary = [](unsigned char letter) {
        return letter < ' ' && "\t\n\r\f\x1A"sv.find(static_cast<char>(letter)) == std::string_view::npos;
    };
    return bytes.empty() ? "empty" : std::ranges::any_of(bytes, isBinary) ? "data" : "text";
}

QString typeOf(const Archive& archive, int index)
{
    const ArchiveEntry& entry = archive.entries()[index];
    if (entry.type)
        return entry.type;
    const qsizetype dot = entry.path.lastIndexOf(u'.');
    if (!archive.traits().isNameless && dot > entry.path.lastIndexOf(u'/') && dot + 1 < entry.path.size())
        return entry.path.mid(dot + 1).toLower();
    return typeOfBytes(startOrNothing(archive, index));
}

const QStringList& trackerTypes()
{
    static const QStringList types{"mod", "xm",  "s3m", "it",  "mptm", "mo3",
                                   "umx", "669", "mtm", "med", "okt",  "stm"};
    return types;
}

QString extensionForNameless(QByteArrayView start)
{
    const QString type = typeOfBytes(start);
    return type == "xnb" || type == "ogg" || type == "fxc" ? u'.' + type : QString();
}

QString filePathOf(const Archive& archive, int index)
{
    const QString& path = archive.entries()[index].path;
    const QString extension =
        archive.traits().isNameless ? extensionForNameless(startOrNothing(archive, index)) : QString();
    return path.endsWith(extension, Qt::CaseInsensitive) ? path : path + extension;
}

std::optional<int> findEntry(const Archive& archive, const QString& path)
{
    if (const std::optional<int> index = archive.find(path))
        return index;
    const std::optional<int> bare =
        archive.traits().isNameless ? archive.find(path.section(u'.', 0, -2)) : std::nullopt;
    return bare && extensionOf(filePathOf(archive, *bare)) == extensionOf(path) ? bare : std::nullopt;
}

} // namespace tw
