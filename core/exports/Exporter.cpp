#include "core/exports/Exporter.h"

#include "core/editing/documents/UserFolders.h"
#include "core/editing/edits/References.h"
#include "core/editing/edits/TilesetEdits.h"
#include "core/editing/script/Sandbox.h"
#include "core/exports/Preparation.h"
#include "core/formats/Extensions.h"
#include "core/vfs/Paths.h"
#include "core/vfs/SafeNames.h"

#include <QDir>

namespace tw {
namespace {

bool isNamedFor(const ExportFormat& format, const QString& path)
{
    return std::ranges::any_of(format.extensions, [&](const QString& each) {
        return path.endsWith(u'.' + each, Qt::CaseInsensitive);
    });
}

/// The game knows an object by the id in its file, even where another has the same.
void restoreRepeatedIds(Map& map)
{
    std::optional<QSet<ObjectId>> referenced;
    QSet<ObjectId> givenBack;
    const auto restore = [&](MapObject& object) {
        if (!object.repeatsId())
            return;
        if (!referenced)
            referenced = referencedObjects(map);
        if (!referenced->contains(object.id))
            givenBack.insert(std::exchange(object.id, object.statedId.inFile));
    };
    forEachLayer(map.layers,
                 [&](Layer& layer) { layer.objects.transform(restore, &ObjectSummary::hasMadeUpIds); });
    while (givenBack.contains(map.nextObjectId - 1))
        --map.nextObjectId;
}

Tileset asFile(const Map& holder)
{
    Tileset tileset = *holder.tilesets.first().tileset;
    tileset.source = holder.source;
    return tileset;
}

Problems whatPhaserMisses(const Map& map)
{
    Problems missed;
    QSet<QString> names;
    for (const TilesetRef& ref : map.tilesets) {
        if (names.contains(ref.name()))
            missed.append({{},
                           compose(Tr::tr("Phaser finds a tileset by its name, and two are called \"%1\""),
                                   ref.name())});
        names.insert(ref.name());
    }
    if (map.orientation == Orientation::Oblique)
        missed.append({{}, Tr::tr("Phaser draws an oblique map without its skew")});
    return missed;
}

/// As Tiled names them: level_Group_Layer.csv, or with only one layer level.csv.
QList<std::pair<QString, Content>> layersAsFiles(const Map& map, const QString& path, Problems& losses)
{
    QList<std::pair<QString, Content>> files;
    QStringList others;
    SafeNames taken;
    forEachLayer(map.layers, [&](const Layer& layer) {
        if (!layer.objects.isEmpty() || !layer.picture.isNull())
            others.append(layer.name);
        if (layer.kind != LayerKind::Tiles)
            return;
        QString name = QFileInfo(path).completeBaseName();
        for (const Layer* link : map.ancestry(layer.id))
            name += u'_' + QString(link->name).replace(u'/', u'_').replace(u'\\', u'_');
        Map one = map;
        one.layers = {layer};
        files.append({QFileInfo(path).dir().filePath(taken.claim(SafeNames::sanitised(name + ".csv"))), one});
    });
    if (files.size() <= 1)
        files = {{path, files.isEmpty() ? Content(map) : files.first().second}};
    if (!others.isEmpty())
        losses.append(
            {path, compose(Tr::tr("CSV holds only tile layers, and not these: %1"), others.join(", "))});
    return files;
}

} // namespace

StoredExport ExportSource::storedTarget() const
{
    return StoredExport::in(isTileset ? map.tilesets.first().tileset->extras : map.extras);
}

Result<std::optional<ExportOptions>> ExportSource::storedOptions() const
{
    const Property* words = findProperty(
        isTileset ? map.tilesets.first().tileset->properties : map.properties, ExportOptions::property);
    if (!words)
        return std::optional<ExportOptions>();
    const Result<ExportOptions> options = ExportOptions::fromWords(words->value);
    if (!options)
        return Problem{path, options.problem().cause};
    return std::optional(*options);
}

void ExportSource::store(const StoredExport& target, const std::optional<ExportOptions>& options)
{
    const auto put = [&](auto& file) {
        if (StoredExport::in(file.extras) != target)
            target.putInto(file.extras);
        const Property* old = findProperty(file.properties, ExportOptions::property);
        if (options && (!old || old->value != options->words()))
            putProperty(file.properties, {ExportOptions::property, "string", options->words()});
    };
    if (isTileset)
        changeTileset(map, 0, put);
    else
        put(map);
}

QList<ExportFormat> Exporter::formats(bool forTilesets) const
{
    QList<ExportFormat> all;
    for (const MapFormat* format : m_formats.all()) {
        QStringList extensions = format->extensions(forTilesets ? ContentKind::Tileset : ContentKind::Map);
        if (extensions.isEmpty() || format->use() == MapFormat::Use::Import)
            continue;
        // It is what games expect, and what they are most often given.
        const bool isJson = extensions.removeOne("json");
        if (isJson)
            extensions.prepend("json");
        all.insert(isJson ? 0 : all.size(), {extensions.first(), format->name(), extensions});
    }
    for (const ExtensionFormat& format : m_extensions ? m_extensions->formats() : QList<ExtensionFormat>())
        if (format.isForTilesets == forTilesets && format.canWrite)
            // Some name several, as in "c *.h", since Tiled writes them into a filter.
            all.append({format.id, format.name, format.extension.split(" *."), true});
    return all;
}

Result<ExportFormat> Exporter::formatOf(const StoredExport& target, bool forTilesets) const
{
    const QList<ExportFormat> all = formats(forTilesets);
    const ExportFormat* found = nullptr;
    QStringList known;
    for (const ExportFormat& format : all) {
        // An extension's takes the place of a built-in one of its name.
        if (target.format.isEmpty() ? !found && isNamedFor(format, target.target)
                                    : format.id.compare(target.format, Qt::CaseInsensitive) == 0)
            found = &format;
        known += target.format.isEmpty() ? format.extensions : QStringList{format.id};
    }
    if (!found)
        return Problem{
            target.target,
            target.format.isEmpty()
                ? compose(Tr::tr("the extension chooses the format, and must be one of: %1"),
                          known.join(", "))
                : compose(Tr::tr("there is no format \"%1\", only %2. Is the extension that has it loaded?"),
                          target.format, known.join(", "))};
    if (!target.target.isEmpty() && !isNamedFor(*found, target.target)) {
        if (!found->isFromExtension)
            return Problem{target.target,
                           compose(Tr::tr("the name of a file in the format \"%1\" must end with .%2"),
                                   found->id, found->extensions.join(", ."))};
        if (const Status named = checkExtension(m_formats, target.target, found->extensions); !named)
            return named.problem();
    }
    return *found;
}

Result<ExportReport> Exporter::run(const ExportSource& source, const StoredExport& target,
                                   const ExportOptions& options, const Cancel& cancel, QStringList spared)
{
    const Result<ExportFormat> format = formatOf(target, source.isTileset);
    if (!format)
        return format.problem();
    const std::optional<ExportPreset> preset = ExportPreset::withId(options.preset);
    if (preset && !source.isTileset && preset->format != format->id)
        return Problem{target.target, compose(Tr::tr("%1 reads the format \"%2\", not \"%3\""), preset->name,
                                              preset->format, format->id)};
    ExportOptions all = options.effective();
    all.embedsTilesets = source.isTileset ? !format->isFromExtension : all.embedsTilesets;
    all.detachesTemplates = all.detachesTemplates || format->id == "lua";
    all.addsWalls = all.addsWalls && !source.isTileset;
    spared += referencedFiles(source.map) << source.path;

    Problems losses;
    const Result<Map> map = preparedForExport(source.map, all, m_formats, m_pictures, losses);
    if (!map)
        return Problem{source.path, compose(Tr::tr("not exported: %1"), map.problem().cause)};
    const ExportSource prepared{*map, source.path, source.isTileset};

    if (options.preset == "phaser")
        losses += whatPhaserMisses(*map);
    for (Problem& loss : losses)
        loss.file = target.target;

    Result<ExportReport> report = ExportReport();
    if (format->isFromExtension) {
        const Result<StagedFiles> staged = withDeadline(m_patience, cancel, [&](const Cancel& stop) {
            return m_extensions->write(format->id, {{}, source.path, prepared.map, source.isTileset},
                                       absolutePath(target.target), stop);
        });
        const Status committed = staged ? staged->commit(spared) : staged.problem();
        report = committed ? Result(ExportReport{staged->files.keys(), {}}) : committed.problem();
    } else {
        report = writeBuiltIn(prepared, target.target, all.minimizes, spared, cancel);
    }
    if (report)
        report->losses += losses;
    return !report && cancel.stop_requested() ? cancelled(target.target) : report;
}

Result<ExportReport> Exporter::writeBuiltIn(ExportSource prepared, const QString& path, bool isMinimal,
                                            const QStringList& spared, const Cancel& cancel) const
{
    restoreRepeatedIds(prepared.map);
    ExportReport report;
    QList<std::pair<QString, Content>> contents;
    Result<NewFiles> pictures = NewFiles();
    if (extensionOf(path) == "csv") {
        contents = layersAsFiles(prepared.map, path, report.losses);
    } else {
        // A format that is not our own needs the same images beside it as JSON does.
        pictures = planFilesBeside(m_formats, prepared.map, lenderFolder(),
                                   m_formats.isNative(path) ? path : path + ".json");
        contents.append({path, prepared.isTileset ? Content(asFile(prepared.map)) : Content(prepared.map)});
    }
    const Status written = writeFiles([&](FileBatch& files) {
        Status status = pictures ? addNewFiles(files, *pictures) : pictures.problem();
        for (const auto& each : std::as_const(contents)) {
            status = status ? checkNotAnInput(each.first, spared) : status;
            if (!status)
                break;
            report.files.append(each.first);
            status = files.add(each.first, [&](QIODevice& device) -> Status {
                const Result<Problems> lost =
                    m_formats.write(each.second, {each.first, device, cancel, {}, isMinimal});
                report.losses += lost ? *lost : Problems();
                return lost ? Status(Done{}) : lost.problem();
            });
        }
        return status;
    });
    return written ? Result(report) : written.problem();
}

bool isTargetWithin(const QString& target, const QString& folder)
{
    // As far as it exists, since a link may lead out.
    QFileInfo there(target);
    while (!there.exists() && !there.isSymLink() && there.path() != there.filePath())
        there = QFileInfo(there.path());
    const QString root = QFileInfo(folder).canonicalFilePath();
    const QString real = there.canonicalFilePath() + target.mid(there.filePath().size());
    return there.exists() && isBelow(real, root) && !real.mid(root.size()).contains("/.");
}

} // namespace tw
