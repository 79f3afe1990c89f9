#include "core/project/FileMove.h"

#include "core/editing/edits/References.h"
#include "core/formats/JsonPatching.h"
#include "core/project/World.h"
#include "core/vfs/Paths.h"

#include <QBuffer>
#include <QDir>
#include <QImageReader>
#include <QJsonArray>

namespace tw {
namespace {

Status renameFile(const QString& from, const QString& to)
{
    QFile file(from);
    return file.rename(to) ? Status(Done{}) : Problem{from, file.errorString()};
}

Status addWorlds(Rewrite& rewrite, const Formats& formats, const QString& from, const QString& to)
{
    for (const World& world : World::allAround(from)) {
        const World::Member* member = world.member(from);
        if (member->isPlacedByName)
            return Problem{world.path, compose(Tr::tr("places %1 by its name, which therefore has to stay"),
                                               fileNameOf(from))};
        QJsonObject json = world.json;
        QJsonArray maps = json.value("maps").toArray();
        QJsonObject entry = maps.at(member - world.members.constData()).toObject();
        entry["fileName"] = makeReference(folderOf(world.path), to);
        maps[member - world.members.constData()] = entry;
        json["maps"] = maps;
        const Result<QByteArray> bytes = patchedJson(formats, {world.path, world.source}, json);
        if (!bytes)
            return bytes.problem();
        rewrite.add(world.path, world.source, *bytes);
    }
    return Done{};
}

Status addOwnPaths(Rewrite& rewrite, const Formats& formats, const QString& from, const QString& to)
{
    if (QImageReader::supportedImageFormats().contains(extensionOf(from).toUtf8()) ||
        extensionOf(from) == "js")
        return Done{};
    if (!nativeExtensions(formats).contains(extensionOf(from)))
        return Problem{from, Tr::tr("holds paths that would lead nowhere from another folder")};
    const Result<SourceFile> file = readFile(from);
    const Result<Content> content = file ? formats.read(*file) : file.problem();
    if (!content)
        return content.problem();
    QBuffer buffer;
    buffer.open(QIODevice::WriteOnly);
    if (const Result<Problems> written = formats.write(*content, {to, buffer}); !written)
        return written.problem();
    rewrite.add(to, file->bytes, buffer.data());
    return Done{};
}

} // namespace

Result<FileMove> FileMove::plan(const Formats& formats, const QStringList& files, const QString& from,
                                const QString& to, Progress& progress)
{
    if (QFileInfo::exists(to) && !isSameFile(from, to))
        return Problem{to, Tr::tr("is there already")};
    if (extensionOf(from) != extensionOf(to))
        return Problem{to, Tr::tr("would be of another format; Save As converts a file")};
    const auto follow = [&](const QString&, Content& content) {
        std::visit(
            [&](auto& file) {
                forEachPath(file, [&](QString& path, PathUse) {
                    path = path.compare(from, Qt::CaseInsensitive) == 0 && isSameFile(path, from) ? to : path;
                });
            },
            content);
    };
    QStringList others = files;
    others.removeAll(from);
    const Result<Rewrite> references = Rewrite::plan(formats, others, follow, progress);
    if (!references)
        return references.problem();
    FileMove move;
    move.m_from = from;
    move.m_to = to;
    move.m_references = *references;
    Status status = addWorlds(move.m_references, formats, from, to);
    if (status && folderOf(from) != folderOf(to))
        status = addOwnPaths(move.m_own, formats, from, to);
    return status ? Result(move) : status.problem();
}

Status FileMove::apply() const
{
    Status status = m_references.apply();
    if (!status)
        return status;
    if ((status = renameFile(m_from, m_to)) && !(status = m_own.apply()))
        std::ignore = renameFile(m_to, m_from);
    if (!status)
        std::ignore = m_references.undo();
    return status;
}

Status FileMove::undo() const
{
    Status status = m_references.undo();
    if (!status)
        return status;
    if ((status = m_own.undo()) && !(status = renameFile(m_to, m_from)))
        std::ignore = m_own.apply();
    if (!status)
        std::ignore = m_references.apply();
    return status;
}

} // namespace tw
