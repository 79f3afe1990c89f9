#include "plugins/doom/Sections.h"

#include "core/formats/ArchiveFormat.h"

#include <QRegularExpression>

namespace tw {
namespace {

struct Marker {
    QString folder;
    bool begins = false;
    bool isNumbered = false;
};

std::optional<Marker> markerOf(const QString& name)
{
    static const QRegularExpression marker("^(S|SS|P|PP|F|FF)[0-9]?_(START|END)$");
    if (!name.contains(u'_') || !marker.match(name).hasMatch())
        return std::nullopt;
    return Marker{name[0] == u'F'   ? "flats"
                  : name[0] == u'S' ? "sprites"
                                    : "patches",
                  name.endsWith("START"), name[1].isDigit()};
}

bool isOfMap(const QString& name)
{
    static const QSet<QString> names{"THINGS",   "LINEDEFS", "SIDEDEFS", "VERTEXES", "SEGS",     "SSECTORS",
                                     "NODES",    "SECTORS",  "REJECT",   "BLOCKMAP", "BEHAVIOR", "SCRIPTS",
                                     "DIALOGUE", "TEXTMAP",  "ZNODES",   "ENDMAP"};
    return names.contains(name);
}

const char* typeOfLump(const QString& name, const QString& folder, qint64 size)
{
    if (!folder.isEmpty() && !folder.startsWith("maps/"))
        return folder == "flats" ? "doom-flat" : "doom-picture";
    return isOfMap(name)                                      ? "doom-map"
           : name == "PLAYPAL"                                ? "doom-palette"
           : name == "TEXTURE1" || name == "TEXTURE2"         ? "doom-textures"
           : name.startsWith("DS") && size > 8                ? "doom-sound"
           : name.startsWith("D_") || name.startsWith("MUS_") ? "doom-music"
                                                              : "doom-lump";
}

QString folderOfType(QLatin1String type)
{
    return type == "doom-sound" ? "sounds" : type == "doom-music" ? "music" : "";
}

QByteArray newLumpName(QString path)
{
    if (path.endsWith(".lmp", Qt::CaseInsensitive))
        path.chop(4);
    static const QRegularExpression fitting("\\A[!-\\-0-~]{1,8}\\z");
    if (!fitting.match(path).hasMatch())
        throw Malformed{path.contains(u'.')
                            ? Tr::tr("a name in a WAD has up to 8 letters, and no extension but .lmp; a "
                                     "picture or a sound has to be converted, in place of a lump")
                            : Tr::tr("a name in a WAD has up to 8 letters")};
    return path.toUpper().toLatin1().replace('^', '\\');
}

} // namespace

void sortIntoSections(std::vector<ArchiveEntry>& lumps)
{
    QString folder;
    for (std::size_t i = 0; i < lumps.size(); ++i) {
        ArchiveEntry& lump = lumps[i];
        const QString name = lump.name.toUpper();
        const QString next = i + 1 < lumps.size() ? lumps[i + 1].name.toUpper() : QString();
        const std::optional<Marker> marker = markerOf(name);
        if (marker && marker->begins)
            folder = marker->folder;
        else if (folder.startsWith("maps/") && !isOfMap(name))
            folder.clear();
        const bool beginsMap = folder.isEmpty() && (next == "THINGS" || next == "TEXTMAP") && !isOfMap(name);
        lump.type = beginsMap                  ? "doom-level"
                    : marker || lump.size == 0 ? "marker"
                                               : typeOfLump(name, folder, lump.size);
        const QString place = beginsMap          ? QStringLiteral("maps")
                              : folder.isEmpty() ? folderOfType(QLatin1String(lump.type))
                                                 : folder;
        lump.alias = place.isEmpty() ? QString() : place + u'/' + lump.path;
        if (beginsMap)
            folder = lump.alias;
        // A numbered marker lies inside a section, and does not end it.
        if (marker && !marker->begins && !marker->isNumbered)
            folder.clear();
    }
}

std::vector<int> withTheirSections(const Archive& wad, const std::vector<int>& lumps)
{
    const auto sectionOf = [&](int index) {
        const ArchiveEntry& lump = wad.entries()[index];
        return QLatin1String(lump.type) == "doom-level" ? lump.alias : lump.alias.section(u'/', 0, -2);
    };
    QSet<QString> sections;
    for (const int index : lumps)
        sections.insert(sectionOf(index));
    std::vector<int> needed = lumps;
    for (int index = 0; index < wad.count(); ++index) {
        const std::optional<Marker> marker = markerOf(wad.entries()[index].name.toUpper());
        if (const QString section = sectionOf(index);
            sections.contains(section) && (section.startsWith("maps/") || (marker && !marker->isNumbered)))
            needed.push_back(index);
    }
    return needed;
}

std::vector<PlacedLump> lumpsToWrite(const Archive& content)
{
    std::vector<PlacedLump> lumps;
    forEachEntry(content, [&](int index) {
        const QString& path = content.entries()[index].path;
        const std::optional<QByteArray> kept = nameAsStored(content, index, "wad");
        const QString folder = kept ? QString() : path.section(u'/', 0, -2).toLower();
        const bool isInSection = QStringList{"flats", "sprites", "patches"}.contains(folder);
        PlacedLump lump{kept ? *kept
                             : newLumpName(isInSection || folder == "sounds" || folder == "music"
                                               ? path.section(u'/', -1)
                                               : path),
                        index};
        // The game takes a section with one letter in place of its own, and adds one with two.
        if (content.traits().isPatch && markerOf(lump.name) && lump.name[1] == '_')
            lump.name.prepend(lump.name.front());
        if (!isInSection) {
            lumps.push_back(lump);
            return;
        }
        const auto end = std::find_if(lumps.rbegin(), lumps.rend(), [&](const PlacedLump& each) {
            const std::optional<Marker> marker = markerOf(each.name);
            return marker && !marker->begins && marker->folder == folder;
        });
        if (const QByteArray letters(2, folder.toUpper().toLatin1().front()); end == lumps.rend())
            lumps.insert(lumps.end(), {{letters + "_START"}, lump, {letters + "_END"}});
        else
            lumps.insert(std::prev(end.base()), lump);
    });
    return lumps;
}

} // namespace tw
