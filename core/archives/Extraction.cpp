#include "core/archives/Extraction.h"

#include "core/archives/Assets.h"
#include "core/archives/ConvertedNames.h"
#include "core/archives/EntryKinds.h"
#include "core/base/Parallel.h"
#include "core/vfs/EntryFiles.h"
#include "core/vfs/FileTypes.h"
#include "core/vfs/OutputFolder.h"

#include <QCryptographicHash>
#include <QRegularExpression>

#include <numeric>

namespace tw {
namespace {

/// Counts what passes, and stops when the job is cancelled.
void streamEntry(const Archive& archive, int index, Progress& progress, const ByteSink& sink)
{
    archive.stream(index, [&](QByteArrayView piece) {
        if (progress.cancel.stop_requested())
            throw Malformed{cancelled({}).cause};
        sink(piece);
        progress.done += piece.size();
    });
}

class Extractor {
public:
    Extractor(const Formats& formats, const SharedArchive& archive, const OutputFolder& folder,
              QString folderPath, const ExtractOptions& options, Progress& progress)
        : m_formats(formats), m_archive(archive), m_folder(folder), m_options(options), m_progress(progress),
          m_files(*archive), m_folderPath(std::move(folderPath))
    {
        if (options.converts)
            m_converted.emplace(*archive, m_files);
    }

    /// Decoding is done for a batch at once, and names are then given in order, so they never depend on
    /// timing.
    ExtractReport run(const std::vector<int>& entries)
    {
        ExtractReport report;
        int repeats = 0;
        const std::size_t batchSize = m_options.converts ? 256 : 4096;
        for (std::size_t next = 0; next < entries.size() && !m_progress.cancel.stop_requested();) {
            // What is converted waits in memory for its name.
            constexpr qint64 mostBytes = 8 << 20;
            std::vector<Job> jobs;
            for (qint64 bytes = 0; next < entries.size() && jobs.size() < batchSize &&
                                   (bytes < mostBytes || jobs.size() < workerCount());
                 ++next) {
                jobs.push_back({entries[next]});
                bytes += !m_converted ? 0
                         : trackerTypes().contains(typeOf(*m_archive, entries[next]))
                             ? mostBytes
                             : m_archive->entries()[entries[next]].size;
            }
            if (m_converted)
                forEachInParallel(jobs.size(),
                                  [&, &names = *m_converted](std::size_t i) { convert(jobs[i], names); });
            for (Job& job : jobs)
                for (auto& [name, bytes] : job.converted)
                    name = m_files.names.claim(name);
            forEachInParallel(jobs.size(), [&](std::size_t i) { write(jobs[i]); });
            for (const Job& job : jobs) {
                report.files += job.report.files;
                report.warnings += job.report.warnings;
                report.failures += job.report.failures;
                report.converted += job.report.converted;
                report.unconverted += job.report.unconverted;
                repeats += job.repeatsName ? 1 : 0;
            }
        }
        if (repeats > 0)
            report.warnings.append(
                {m_archive->path(),
                 Tr::tr("%n lumps of maps repeat a name, and were extracted with a number, as in THINGS~2",
                        nullptr, repeats)});
        return report;
    }

private:
    struct Job {
        int index = 0;
        std::vector<std::pair<QString, QByteArray>> converted = {};
        ExtractReport report = {};
        /// Its own file is written beside what was made of it.
        bool keepsOwn = false;
        bool repeatsName = false;
    };

    void convert(Job& job, const ConvertedNames& names) const
    {
        if (!mayBeConverted(typeOf(*m_archive, job.index)))
            return;
        const QString location = m_archive->locationOf(job.index);
        if (const Status done = addConvertedFiles(job, names.stemOf(job.index)); !done) {
            job.converted.clear();
            job.report.warnings.append(
                {location, compose(Tr::tr("extracted as it is: %1"), done.problem().cause)});
            ++job.report.unconverted;
        } else if (!job.converted.empty()) {
            ++job.report.converted;
            if (names.wasTaken(job.index))
                job.report.warnings.append(
                    {location, compose(Tr::tr("its name is taken, so it was extracted as %1"),
                                       job.converted.front().first)});
        }
    }

    /// Adds none for what is neither a picture, a sound nor known data.
    Status addConvertedFiles(Job& job, const QString& stem) const
    {
        constexpr qint64 largestConverted = 256 << 20;
        const ArchiveEntry& entry = m_archive->entries()[job.index];
        if (entry.size > largestConverted)
            return Problem{
                {}, compose(Tr::tr("it is past the limit of %1 MiB for converting"), largestConverted >> 20)};
        const Result<AssetFile> file = assetFileOf(m_archive, job.index, m_options.companions);
        // Writing it fails too, and says why.
        if (!file)
            return Done{};
        // What is in a common format already only needs its extension.
        if (const QString inner = typeOfBytes(file->bytes);
            QStringList{"mid", "mus", "ogg", "flac", "wav", "png", "jpg"}.contains(inner)) {
            job.converted.emplace_back(stem + u'.' + inner, file->bytes);
            return Done{};
        }
        const Result<std::optional<Asset>> decoded = decodeGameAsset(m_formats, *file);
        if (!decoded)
            return decoded.problem();
        const std::optional<Asset>& asset = *decoded;
        if (!asset)
            return kindOfType(file->type) == EntryKind::Unknown
                       ? Status(Done{})
                       : Problem{{}, Tr::tr("it is not in a format that can be read")};
        if (!asset->shortcoming.isEmpty())
            job.report.warnings.append({file->path, compose(Tr::tr("converted %1"), asset->shortcoming)});
        addParts(job, *asset);
        for (const QString& target : usualTargetsOf(*asset)) {
            const Result<QByteArray> bytes = convertAsset(*asset, stem + u'.' + target);
            if (!bytes)
                return bytes.problem();
            job.converted.emplace_back(stem + u'.' + target, *bytes);
        }
        return job.converted.empty() ? Problem{{}, asset->description} : Status(Done{});
    }

    void addParts(Job& job, const Asset& asset) const
    {
        for (int number = 0; const Result<QByteArray>& png : partsAsPng(asset)) {
            const QString& name = asset.parts[number++].name;
            job.keepsOwn = true;
            if (png) {
                job.converted.emplace_back(ConvertedNames::pathOfPart(name), *png);
            } else {
                job.report.warnings.append({m_archive->locationOf(job.index), png.problem().text()});
                ++job.report.unconverted;
            }
        }
    }

    void write(Job& job) const
    {
        const QString& own = m_files.given.at(job.index);
        if (job.converted.empty() || job.keepsOwn)
            writeFile(job, own,
                      [&](const ByteSink& sink) { streamEntry(*m_archive, job.index, m_progress, sink); });
        else
            m_progress.done += m_archive->entries()[job.index].size;
        for (const auto& [name, bytes] : job.converted)
            writeFile(job, name, [&bytes](const ByteSink& sink) { sink(bytes); });
        const bool isRenamed = own != m_files.wanted.at(job.index) && !job.report.files.isEmpty();
        job.repeatsName = isRenamed && typeOf(*m_archive, job.index) == "doom-map";
        if (isRenamed && !job.repeatsName) {
            const bool wasUnsafe =
                SafeNames::sanitised(m_files.wanted.at(job.index)) != m_files.wanted.at(job.index);
            const QString text = wasUnsafe ? Tr::tr("its name is not safe, so it was extracted as %1")
                                           : Tr::tr("its name is taken, so it was extracted as %1");
            job.report.warnings.append(
                {m_archive->locationOf(job.index), compose(text, job.report.files.first())});
        }
    }

    void writeFile(Job& job, const QString& name, const std::function<void(const ByteSink&)>& produce) const
    {
        if (m_progress.cancel.stop_requested())
            return;
        if (const Status spared = m_options.overwrites
                                      ? checkNotAnInput(m_folderPath + u'/' + name, {m_archive->path()})
                                      : Done{};
            !spared) {
            job.report.failures.append(spared.problem());
            return;
        }
        const auto outcome = guarded({}, [&] { return m_folder.write(name, m_options.overwrites, produce); });
        if (!outcome)
            job.report.failures.append({m_archive->locationOf(job.index), outcome.problem().cause});
        else if (*outcome == OutputFolder::Outcome::AlreadyThere)
            job.report.warnings.append({m_archive->locationOf(job.index),
                                        compose(Tr::tr("skipped, since %1 already exists"), name)});
        else
            job.report.files.append(name);
    }

    const Formats& m_formats;
    const SharedArchive& m_archive;
    const OutputFolder& m_folder;
    const ExtractOptions& m_options;
    Progress& m_progress;
    EntryFiles m_files;
    QString m_folderPath;
    std::optional<ConvertedNames> m_converted;
};

} // namespace

QString ExtractReport::conversionText() const
{
    return compose(Tr::tr("Converted: %1. Could not be converted: %2."), converted, unconverted);
}

std::vector<int> allEntries(const Archive& archive)
{
    std::vector<int> indexes(archive.count());
    std::iota(indexes.begin(), indexes.end(), 0);
    return indexes;
}

std::vector<int> entriesMatching(const Archive& archive, const QString& glob)
{
    const QString slashed = foldedPath(QString(glob).replace(u'\\', u'/'));
    const QString escaped = QRegularExpression::escape(slashed).replace("\\*", ".*").replace("\\?", ".");
    const QRegularExpression pattern(QRegularExpression::anchoredPattern("(?:.*/)?" + escaped),
                                     QRegularExpression::DotMatchesEverythingOption);
    const bool namesAliases = slashed.contains(u'/') || slashed.contains(u'.');
    std::vector<int> indexes = allEntries(archive);
    std::erase_if(indexes, [&](int index) {
        const auto matches = [&](const QString& path) { return pattern.match(foldedPath(path)).hasMatch(); };
        const ArchiveEntry& entry = archive.entries()[index];
        return !matches(entry.path) && !(namesAliases && !entry.alias.isEmpty() && matches(entry.alias)) &&
               !matches(QString(entry.name).replace(u'\\', u'/')) &&
               !(archive.traits().isNameless && matches(filePathOf(archive, index)));
    });
    return indexes;
}

Result<ExtractReport> extract(const Formats& formats, const SharedArchive& archive,
                              const std::vector<int>& entries, const QString& folder,
                              const ExtractOptions& options, Progress& progress)
{
    const Result<std::shared_ptr<OutputFolder>> output = OutputFolder::open(folder);
    if (!output)
        return output.problem();
    for (const int index : entries)
        progress.total += archive->entries()[index].size;
    ExtractReport report = Extractor(formats, archive, **output, folder, options, progress).run(entries);
    if (progress.cancel.stop_requested())
        return cancelled(archive->path());
    return report;
}

std::vector<EntryCheck> checkEntries(const Archive& archive, bool hashes, Progress& progress)
{
    for (const ArchiveEntry& entry : archive.entries())
        progress.total += entry.size;
    std::vector<EntryCheck> checks(archive.count());
    forEachInParallel(checks.size(), [&](std::size_t i) {
        const int index = static_cast<int>(i);
        const Result<QByteArray> hash = guarded(archive.locationOf(index), [&] {
            QCryptographicHash sha256(QCryptographicHash::Sha256);
            streamEntry(archive, index, progress,
                        [&](QByteArrayView piece) { sha256.addData(hashes ? piece : QByteArrayView()); });
            return hashes ? sha256.result().toHex() : QByteArray();
        });
        checks[i] = hash ? EntryCheck{{}, *hash} : EntryCheck{hash.problem(), {}};
    });
    return checks;
}

} // namespace tw
