#include "core/formats/Formats.h"

#include "core/base/Installation.h"
#include "core/vfs/Paths.h"

#include <QDir>
#include <QLibrary>
#include <QPluginLoader>

namespace tw {

using Use = MapFormat::Use;

constexpr qsizetype recognisedBytes = 4096;

Formats Formats::installed()
{
    Formats formats;
    std::vector<const ArchiveFormat*> archiveFormats;
    std::vector<const AssetDecoder*> decoders;
    const QDir folder(
        QDir::cleanPath(QCoreApplication::applicationDirPath() + "/" TILEWRIGHT_PLUGINS_FROM_BIN));
    for (const QDir& each : {folder, QDir(userDataPath("plugins"))})
        for (const QString& name : each.entryList(QDir::Files, QDir::Name))
            if (QLibrary::isLibrary(name))
                formats.load(each.filePath(name), archiveFormats, decoders);
    formats.m_locations = std::make_shared<Locations>(std::move(archiveFormats), std::move(decoders));
    formats.m_projects = std::make_shared<ProjectFinder>(*formats.m_locations);
    formats.m_pictureSizes = std::make_shared<PictureSizes>(*formats.m_locations);
    if (formats.m_formats.empty())
        formats.m_problems.append(
            {folder.path(), Tr::tr("holds no format plugins; install the program again")});
    return formats;
}

void Formats::load(const QString& path, std::vector<const ArchiveFormat*>& archiveFormats,
                   std::vector<const AssetDecoder*>& decoders)
{
    QPluginLoader loader(path);
    // Read from the file, so that none of its code runs.
    const QString id = loader.metaData().value("IID").toString();
    const QStringList ours{TILEWRIGHT_MAP_FORMAT_IID, TILEWRIGHT_ARCHIVE_FORMAT_IID,
                           TILEWRIGHT_ASSET_DECODER_IID};
    QObject* plugin = ours.contains(id) ? loader.instance() : nullptr;
    const auto addTo = [plugin]<class Interface>(std::vector<const Interface*>& list) {
        if (const Interface* found = qobject_cast<Interface*>(plugin))
            list.push_back(found);
        return qobject_cast<Interface*>(plugin) ? 1 : 0;
    };
    if (addTo(m_formats) + addTo(archiveFormats) + addTo(decoders) == 0)
        m_problems.append({path, plugin || (!id.isEmpty() && !ours.contains(id))
                                     ? Tr::tr("is a plugin for another version")
                                     : loader.errorString()});
}

QStringList Formats::extensions(ContentKind kind, std::initializer_list<Use> uses) const
{
    QStringList all;
    for (const MapFormat* format : m_formats)
        if (std::ranges::find(uses, format->use()) != uses.end())
            all += format->extensions(kind);
    return all;
}

const MapFormat* Formats::byExtension(const QString& path, ContentKind kind) const
{
    const auto found = std::ranges::find_if(m_formats, [&](const MapFormat* format) {
        return format->extensions(kind).contains(extensionOf(path));
    });
    return found == m_formats.end() ? nullptr : *found;
}

bool Formats::isNative(const QString& path) const
{
    const MapFormat* format = byExtension(path, ContentKind::Map);
    return format && format->use() == Use::Native;
}

bool Formats::isOfGame(const QString& path) const
{
    const MapFormat* format = byExtension(path, ContentKind::Map);
    return format && format->use() == Use::Game;
}

bool Formats::canReplace(const Content& content, const QString& path) const
{
    const MapFormat* format = byExtension(path, kindOf(content));
    if (!format || format->use() != Use::Native)
        return false;
    const Result<std::unique_ptr<QFile>> old = openFile(path);
    const MapFormat* recognised = old ? byContent((*old)->read(recognisedBytes)) : nullptr;
    return !recognised || recognised == format;
}

const MapFormat* Formats::byContent(QByteArrayView start) const
{
    const auto found =
        std::ranges::find_if(m_formats, [&](const MapFormat* format) { return format->recognises(start); });
    return found == m_formats.end() ? nullptr : *found;
}

CustomTypes Formats::typesAt(const QString& path) const
{
    const Result<CustomTypes> types = m_projects->typesOf(path);
    return types ? *types : CustomTypes();
}

Result<Content> Formats::read(const SourceFile& file, const Cancel& cancel, Objects objects) const
{
    if (file.bytes.isEmpty())
        return Problem{file.path, Tr::tr("the file is empty")};
    const MapFormat* format = byContent(file.bytes.left(recognisedBytes));
    for (const ContentKind kind : {ContentKind::Map, ContentKind::Tileset, ContentKind::Template})
        if (!format)
            format = byExtension(file.path, kind);
    if (format)
        return format->readWith(file, {cancel, typesAt(file.path), objects});
    return Problem{file.path,
                   compose(Tr::tr("is not a map in a known format (%1)"),
                           extensions(ContentKind::Map, {Use::Native, Use::Import, Use::Game}).join(", "))};
}

Result<Problems> Formats::write(const Content& content, const Destination& destination) const
{
    if (const MapFormat* format = byExtension(destination.path, kindOf(content)))
        return format->write(content, {destination.path, destination.device, destination.cancel,
                                       typesAt(destination.path), destination.isMinimal});
    return Problem{destination.path,
                   compose(Tr::tr("the extension chooses the format, and must be one of: %1"),
                           extensions(kindOf(content), {Use::Native, Use::Export, Use::Game}).join(", "))};
}

Status Formats::writeInto(FileBatch& files, const Content& content, const QString& path, Problems* losses,
                          const Cancel& cancel) const
{
    return files.add(path, [&](QIODevice& device) -> Status {
        const Result<Problems> lost = write(content, {path, device, cancel});
        if (lost && losses)
            *losses += *lost;
        return lost ? Status(Done{}) : lost.problem();
    });
}

Result<Problems> Formats::writeFile(const Content& content, const QString& path, const Cancel& cancel) const
{
    Problems losses;
    const Status committed =
        writeFiles([&](FileBatch& files) { return writeInto(files, content, path, &losses, cancel); });
    return committed ? Result<Problems>(losses) : committed.problem();
}

} // namespace tw
