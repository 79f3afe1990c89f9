#include "core/archives/ConvertedNames.h"

#include "core/archives/EntryKinds.h"
#include "core/base/Text.h"
#include "core/vfs/FileTypes.h"
#include "core/vfs/Paths.h"

namespace tw {
namespace {

QStringList likelyEndings(const QString& type)
{
    switch (kindOfType(type)) {
    case EntryKind::Picture: return {".png"};
    case EntryKind::Sound: return {type == "mp3str" ? ".mp3" : type.startsWith("ogg") ? ".ogg" : ".wav"};
    default: return {".png", ".wav"};
    }
}

} // namespace

ConvertedNames::ConvertedNames(const Archive& archive, const EntryFiles& files) : m_archive(archive)
{
    QSet<QString> taken;
    std::vector<std::pair<int, QString>> converted;
    for (int index = 0; index < archive.count(); ++index) {
        if (const QString type = typeOf(archive, index); mayBeConverted(type))
            converted.emplace_back(index, type);
        else
            taken.insert(foldedPath(files.given[index]));
    }
    QHash<QString, int> lastNumbers;
    for (const auto& [index, type] : converted) {
        const ArchiveEntry& entry = archive.entries()[index];
        QString wanted = entry.isImported() ? SafeNames::sanitised(entry.alias) : files.given[index];
        if (const QString extension = u'.' + (entry.isImported() ? extensionOf(wanted) : type);
            wanted.endsWith(extension, Qt::CaseInsensitive))
            wanted.chop(extension.size());
        const QStringList endings = likelyEndings(type);
        QString stem = wanted;
        while (std::ranges::any_of(
            endings, [&](const QString& ending) { return taken.contains(foldedPath(stem + ending)); })) {
            stem = wanted + u'~' + toText(++lastNumbers[foldedPath(wanted)] + 1);
            m_numbered.insert(index);
        }
        for (const QString& ending : endings)
            taken.insert(foldedPath(stem + ending));
        m_stems.insert(index, stem);
        m_byFoldedStem.insert(foldedPath(stem), index);
    }
}

int ConvertedNames::entryOf(const QString& path) const
{
    const QString stem = path.section(u'.', 0, -2);
    QList<int> candidates = m_byFoldedStem.values(foldedPath(stem));
    if (const std::optional<int> byAlias = m_archive.find(stem);
        candidates.isEmpty() && byAlias && m_stems.contains(*byAlias))
        candidates.append(*byAlias);
    const EntryKind kind = kindOfType(extensionOf(path));
    for (const EntryKind wanted : {kind, EntryKind::Unknown})
        for (const int index : std::as_const(candidates))
            if (kindOfType(typeOf(m_archive, index)) == wanted)
                return index;
    return -1;
}

QString ConvertedNames::pathOfPart(const QString& name)
{
    return SafeNames::sanitised(
        compose("%1/%2.png", QString(folderOfParts), QString(name).replace(u'/', u'_')));
}

} // namespace tw
