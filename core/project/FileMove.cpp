#include "core/project/FileMove.h"

#include "core/editing/edits/References.h"
#include "core/formats/JsonPatching.h"
#include "core/project/World.h"
#include "core/vfs/Paths.h"

#include <QBuffer>
#include <QDir>
#include <QImageReader>
#include <QJsonArray>
#include <QRegularExpression>

namespace tw {
namespace {

Status renameFile(const QString& from, const QString& to)
{
    QFile file(from);
    return file.rename(to) ? Status(Done{}) : Problem{from, file.errorString()};
}

/// Gives the folder a rules.txt that leads to that list, or takes it away while it is unchanged.
Status linkRules(const QString& folder, const QString& list, bool undoes)
{
    const QByteArray line = makeReference(folder, list).toUtf8() + '\n';
    if (!undoes)
        return writeFile(folder + "/rules.txt", line);
    if (const Result<SourceFile> file = readFile(folder + "/rules.txt"); file && file->bytes == line)
        QFile::remove(file->path);
    return Done{};
}

/// Those of automapping, beside the file and in the folder above.
void addRuleLists(Rewrite& rewrite, const QString& from, const QString& to)
{
    for (const QString& folder : QSet{folderOf(from), folderOf(folderOf(from))}) {
        const Result<SourceFile> list = readFile(spelledAsOnDisk(folder + "/rules.txt"));
        QByteArrayList lines = list ? list->bytes.split('\n') : QByteArrayList();
        for (QByteArray& line : lines)
            if (const QString named = decodeText(line).trimmed();
                isSameFile(resolveReference(folder, named), from))
                line.replace(named.toUtf8(), makeReference(folder, to).toUtf8());
        if (list && lines.join('\n') != list->bytes)
            rewrite.add(list->path, list->bytes, lines.join('\n'));
    }
}

Status addWorlds(Rewrite& rewrite, const Formats& formats, const QStringList& paths, const QString& from,
                 const QString& to)
{
    QList<World> worlds = World::allAround(from);
    for (const QString& path : paths)
        if (const Result<World> world = World::open(path);
            world && world->member(from) && std::ranges::count(worlds, path, &World::path) == 0)
            worlds.append(*world);
    for (const World& world : std::as_const(worlds)) {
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
    const QStringList worlds = others.filter(QRegularExpression("\\.world$"));
    others.removeIf([&](const QString& path) { return worlds.contains(path); });
    const Result<Rewrite> references = Rewrite::plan(formats, others, follow, progress);
    if (!references)
        return references.problem();
    FileMove move;
    move.m_from = from;
    move.m_to = to;
    move.m_references = *references;
    addRuleLists(move.m_references, from, to);
    if (const QString list = spelledAsOnDisk(folderOf(from) + "/rules.txt");
        formats.byExtension(from, ContentKind::Map) && stampOf(list).exists() &&
        !stampOf(folderOf(to) + "/rules.txt").exists())
        move.m_rules = list;
    Status status = addWorlds(move.m_references, formats, worlds, from, to);
    if (status && folderOf(from) != folderOf(to))
        status = addOwnPaths(move.m_own, formats, from, to);
    return status ? Result(move) : status.problem();
}

Status FileMove::apply() const
{
    return take(false);
}

Status FileMove::undo() const
{
    return take(true);
}

Status FileMove::take(bool isBack) const
{
    const auto rewrite = [](const Rewrite& files, bool undoes) {
        return undoes ? files.undo() : files.apply();
    };
    std::vector<std::function<Status(bool)>> steps{
        [&](bool undoes) { return rewrite(m_references, undoes); },
        [&](bool undoes) { return undoes ? renameFile(m_to, m_from) : renameFile(m_from, m_to); },
        [&](bool undoes) { return rewrite(m_own, undoes); },
        [&](bool undoes) { return m_rules.isEmpty() ? Done{} : linkRules(folderOf(m_to), m_rules, undoes); }};
    if (isBack)
        std::ranges::reverse(steps);
    for (auto step = steps.begin(); step != steps.end(); ++step) {
        Status status = (*step)(isBack);
        if (status)
            continue;
        while (step != steps.begin())
            std::ignore = (*--step)(!isBack);
        return status;
    }
    return Done{};
}

} // namespace tw
