#include "core/archives/EntryKinds.h"

#include "core/formats/Pictures.h"
#include "core/vfs/FileTypes.h"

namespace tw {
namespace {

QStringList picturesOfGames()
{
    return {"spr",
            "tga",
            "pcx",
            "dds",
            "vtf",
            "stex",
            "ctex",
            "doom-picture",
            "doom-flat",
            "doom-palette",
            "doom-level",
            "quake-picture",
            "quake-texture",
            "quake-palette",
            "half-life-picture",
            "half-life-texture"};
}

QStringList soundsOfGames()
{
    return QStringList{"sample", "oggstr", "oggvorbisstr", "mp3str", "doom-sound", "doom-music"} +
           trackerTypes();
}

} // namespace

EntryKind kindOfType(const QString& type)
{
    static const QStringList pictures = pictureExtensions() + picturesOfGames();
    static const QStringList sounds =
        QStringList{"ogg", "wav", "flac", "mp3", "mid", "mus"} + soundsOfGames();
    static const QStringList archives{"zip", "pk3", "pak", "wad", "grp", "vpk", "pck", "doom-textures"};
    static const QStringList texts{"text", "txt", "cfg", "json", "xml", "md", "import", "remap"};
    return pictures.contains(type)   ? EntryKind::Picture
           : sounds.contains(type)   ? EntryKind::Sound
           : archives.contains(type) ? EntryKind::Archive
           : texts.contains(type)    ? EntryKind::Text
                                     : EntryKind::Unknown;
}

bool mayBeConverted(const QString& type)
{
    static const QSet<QString> types = [] {
        const QStringList all = picturesOfGames() + soundsOfGames() +
                                QStringList{"xnb", "lmp", "doom-lump", "quake-lump", "doom-textures"};
        return QSet(all.begin(), all.end());
    }();
    return types.contains(type);
}

} // namespace tw
