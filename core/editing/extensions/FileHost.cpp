#include "core/editing/extensions/FileHost.h"

#include "core/formats/MapLoader.h"
#include "core/vfs/Paths.h"

#include <QBuffer>
#include <QDir>
#include <QStringConverter>

namespace tw {
namespace {

QStringConverter::Encoding encodingNamed(const QString& codec)
{
    const std::optional<QStringConverter::Encoding> known =
        QStringConverter::encodingForName(codec.toLatin1().constData());
    if (!known)
        throw ScriptMistake{compose(Tr::tr("\"%1\" is not %2"), codec,
                                    QStringLiteral("UTF-8 | UTF-16 | UTF-32 | ISO-8859-1"))};
    return *known;
}

} // namespace

Result<SourceFile> FileHost::contentOf(const QString& path) const
{
    if (const auto staged = m_staged.files.constFind(absolutePath(path)); staged != m_staged.files.constEnd())
        return SourceFile{path, *staged};
    if (m_staged.removed.contains(absolutePath(path)))
        return Problem{path, Tr::tr("no such file")};
    return m_formats.locations().readFile(path);
}

QByteArray FileHost::read(const QString& path)
{
    return guarded([&] { return orThrow(contentOf(path)).bytes; });
}

void FileHost::write(const QString& path, const QByteArray& bytes)
{
    m_staged.files.insert(absolutePath(path), bytes);
    m_staged.removed.removeAll(absolutePath(path));
}

QString FileHost::decode(const QByteArray& bytes, const QString& codec)
{
    return guarded([&]() -> QString { return QStringDecoder(encodingNamed(codec))(bytes); });
}

QByteArray FileHost::encode(const QString& text, const QString& codec)
{
    return guarded([&]() -> QByteArray { return QStringEncoder(encodingNamed(codec))(text); });
}

bool FileHost::exists(const QString& path) const
{
    const QString whole = absolutePath(path);
    return m_staged.files.contains(whole) || m_staged.folders.contains(whole) ||
           (!m_staged.removed.contains(whole) && QFileInfo::exists(path));
}

void FileHost::makePath(const QString& path)
{
    m_staged.folders.append(absolutePath(path));
}

void FileHost::remove(const QString& path)
{
    m_staged.files.remove(absolutePath(path));
    m_staged.removed.append(absolutePath(path));
}

QStringList FileHost::entries(const QString& folder, int filters, int sorting)
{
    return QDir(folder).entryList(QDir::Filters::fromInt(filters), QDir::SortFlags::fromInt(sorting));
}

QDateTime FileHost::lastModified(const QString& path)
{
    return QFileInfo(path).lastModified();
}

QString FileHost::partOfPath(const QString& part, const QString& path, const QString& other)
{
    static const QHash<QString, QString (QFileInfo::*)() const> parts{
        {"baseName", &QFileInfo::baseName},
        {"canonicalPath", &QFileInfo::canonicalFilePath},
        {"completeBaseName", &QFileInfo::completeBaseName},
        {"completeSuffix", &QFileInfo::completeSuffix},
        {"fileName", &QFileInfo::fileName},
        {"path", &QFileInfo::path},
        {"suffix", &QFileInfo::suffix},
        {"absolutePath", &QFileInfo::absoluteFilePath}};
    if (parts.contains(part))
        return (QFileInfo(path).*parts[part])();
    if (part == "relativePath")
        return QDir(path).relativeFilePath(other);
    if (part == "cleanPath")
        return QDir::cleanPath(path);
    return part == "toNativeSeparators" ? QDir::toNativeSeparators(path) : QDir::fromNativeSeparators(path);
}

QVariantMap FileHost::open(const QString& path, bool isDocument)
{
    return guarded([&] {
        Content content = orThrow(m_formats.read(orThrow(contentOf(path))));
        const bool isTileset = kindOf(content) == ContentKind::Tileset;
        if (kindOf(content) == ContentKind::Template)
            throw ScriptMistake{Problem{path, Tr::tr("is a template, not a map")}.text()};
        Map map = isTileset ? Map() : std::get<Map>(content);
        if (isTileset)
            map.tilesets.append({.path = absolutePath(path),
                                 .tileset = std::make_shared<Tileset>(std::get<Tileset>(content))});
        MapLoader(m_formats).link(map, path);
        // One that is open in the editor counts as it is there.
        for (TilesetRef& ref : map.tilesets)
            if (ref.tileset)
                ref.tileset = m_model.tileset(m_model.numberOf(ref)).tileset;
        return QVariantMap{{"map", m_model.add(map, isDocument)}, {"isTileset", isTileset}};
    });
}

void FileHost::save(int map, int tileset, const QString& extension, const QString& path)
{
    guarded([&] {
        const Content content =
            map < 0 ? Content(*m_model.tileset(tileset).tileset) : Content(m_model.map(map));
        const MapFormat* format = m_formats.byExtension("name." + extension, kindOf(content));
        if (!format)
            throw ScriptMistake{compose(Tr::tr("there is no format \"%1\""), extension)};
        QBuffer buffer;
        buffer.open(QIODevice::WriteOnly);
        orThrow(format->write(content, {absolutePath(path), buffer}));
        write(path, buffer.data());
    });
}

} // namespace tw
