#include "core/formats/Extensions.h"

#include "core/formats/Pictures.h"
#include "core/vfs/Paths.h"

namespace tw {
namespace {

QStringList knownExtensions(const Formats& formats)
{
    QStringList known{"c",   "flac", "glb", "gpl",           "hex",   "js",    "mp3",  "ogg",
                      "wav", "xnb",  "7z",  "tiled-project", "twmix", "twrun", "world"};
    known += pictureExtensions();
    for (const MapFormat* format : formats.all())
        for (const ContentKind kind : {ContentKind::Map, ContentKind::Tileset, ContentKind::Template})
            known += format->extensions(kind);
    for (const ArchiveFormat* format : formats.locations().formats())
        known += format->extensions();
    return known;
}

} // namespace

Status checkExtension(const Formats& formats, const QString& path, const QStringList& own)
{
    const QString extension = extensionOf(path);
    if (own.contains(extension) || !knownExtensions(formats).contains(extension))
        return Done{};
    return Problem{
        path,
        compose(Tr::tr("would not be in the format that \".%1\" stands for; the name must end with .%2"),
                extension, own.join(", ."))};
}

} // namespace tw
