#include "core/editing/autotile/ExampleRulesDocument.h"

#include "core/editing/documents/DocumentStore.h"
#include "core/vfs/Paths.h"

#include <QBuffer>
#include <QDir>

namespace tw {
namespace {

Result<ExampleRules> readExampleRules(const Formats& formats, const Result<SourceFile>& file)
{
    const Result<LoadedMap> loaded = file ? MapLoader(formats).open(*file) : file.problem();
    return loaded ? exampleRulesIn(loaded->map, file->path) : loaded.problem();
}

Result<QByteArray> bytesOfExampleRules(const Formats& formats, const ExampleRules& rules, const QString& path)
{
    QBuffer buffer;
    buffer.open(QIODevice::WriteOnly);
    const Result<Problems> written = formats.write(ruleMapOf(rules, path), {path, buffer});
    return written ? Result<QByteArray>(buffer.data()) : written.problem();
}

Status listInRulesFile(FileBatch& files, const QString& path, const QString& projectRules)
{
    const QString folder = folderOf(folderOf(path));
    const QString list = spelledAsOnDisk(folder + "/rules.txt");
    QString text = projectRules.isEmpty() ? QString() : makeReference(folder, projectRules) + u'\n';
    if (stampOf(list).exists()) {
        const Result<SourceFile> file = readFile(list);
        if (!file)
            return file.problem();
        text = decodeText(file->bytes);
    }
    const QString line = makeReference(folder, path);
    for (const QString& each : text.split(u'\n'))
        if (resolveReference(folder, each.trimmed()).compare(path, Qt::CaseInsensitive) == 0)
            return Done{};
    if (!text.isEmpty() && !text.endsWith(u'\n'))
        text += u'\n';
    // After a section for some maps, one for all.
    return files.add(list, QString(text + (text.contains(u'[') ? "[*]\n" : "") + line + u'\n').toUtf8());
}

} // namespace

Result<std::unique_ptr<ExampleRulesDocument>>
ExampleRulesDocument::open(const std::shared_ptr<DocumentStore>& store, const QString& path,
                           const QString& projectRules)
{
    const FileStamp stamp = stampOf(path);
    const Result<ExampleRules> rules =
        stamp.exists() ? readExampleRules(store->formats(), readFile(path)) : ExampleRules();
    if (!rules)
        return rules.problem();
    return std::make_unique<ExampleRulesDocument>(store, path, stamp, *rules, projectRules);
}

void ExampleRulesDocument::change(const QString& name, const std::function<void(ExampleRules&)>& change)
{
    ExampleRules rules = value();
    change(rules);
    for (ExampleRule& rule : rules)
        std::erase_if(rule.puts, [](const auto& entry) { return entry.second.empty(); });
    if (rules != value())
        push({name}, rules);
}

std::optional<UnsavedWork> ExampleRulesDocument::unsavedWork() const
{
    if (!isModified())
        return std::nullopt;
    const Result<QByteArray> bytes = bytesOfExampleRules(formats(), value(), path());
    return bytes ? std::optional(UnsavedWork{kind, {path(), *bytes, stamp()}}) : std::nullopt;
}

Status ExampleRulesDocument::recover(const SourceFile& work)
{
    const Result<ExampleRules> rules = readExampleRules(formats(), work);
    if (!rules)
        return rules.problem();
    startOver(work.path, work.stamp, *rules, false);
    return Done{};
}

ExampleRulesDocument::Writer ExampleRulesDocument::writerOf(const ExampleRules& rules, const QString& path,
                                                            int /*filter*/) const
{
    return [&formats = formats(), rules, path,
            projectRules = m_projectRules](FileBatch& files, Progress& progress) -> Result<Problems> {
        const Result<QByteArray> bytes = bytesOfExampleRules(formats, rules, path);
        if (!bytes)
            return bytes.problem();
        QDir().mkpath(folderOf(path));
        const Status listed = listInRulesFile(files, path, projectRules);
        return listed ? writerOfBytes(path, *bytes)(files, progress) : listed.problem();
    };
}

std::function<Result<ExampleRules>(const QString&)> ExampleRulesDocument::reader() const
{
    return [&formats = formats()](const QString& path) { return readExampleRules(formats, readFile(path)); };
}

} // namespace tw
