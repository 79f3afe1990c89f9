#include "core/analysis/detect/Proposal.h"

#include "core/analysis/detect/Mentions.h"
#include "core/analysis/detect/WallGuess.h"
#include "core/analysis/detect/WarpGuess.h"
#include "core/analysis/detect/Words.h"
#include "core/analysis/profile/ProfileText.h"
#include "core/analysis/profile/ScriptLinks.h"
#include "core/vfs/Paths.h"

#include <QDir>
#include <QFileInfo>

#include <numeric>

namespace tw {
namespace {

/// As few as take in all levels and no other file.
QJsonArray globsOf(const Survey& survey, const QDir& home)
{
    QMap<QString, QStringList> levelsByExtension;
    for (const Survey::Level& level : survey.levels)
        levelsByExtension[extensionOf(level.path)].append(level.path);
    QJsonArray globs;
    const auto addUnlessTooWide = [&](const QString& pattern) {
        const QRegularExpression expression = globExpression(pattern);
        if (std::ranges::any_of(survey.others,
                                [&](const QString& other) { return expression.match(other).hasMatch(); }))
            return false;
        globs.append(home.relativeFilePath(pattern));
        return true;
    };
    for (const auto& [extension, paths] : levelsByExtension.asKeyValueRange()) {
        QMap<QString, QStringList> byFolder;
        QString common = folderOf(paths.first());
        for (const QString& path : std::as_const(paths)) {
            byFolder[folderOf(path)].append(path);
            while (!isBelow(path, common) && common != folderOf(common))
                common = folderOf(common);
        }
        if (byFolder.size() > 4 && addUnlessTooWide(common + "/**/*." + extension))
            continue;
        for (const auto& [folder, own] : byFolder.asKeyValueRange())
            if (!addUnlessTooWide(folder + "/*." + extension))
                for (const QString& path : std::as_const(own))
                    globs.append(home.relativeFilePath(path));
    }
    return globs;
}

/// Nothing unless most levels can be reached from it, since the rest would be reported as cut off.
QString likelyStartOf(const WarpGuess& warps, const std::vector<int>& reachedFromAnywhere)
{
    const auto reachOf = [&](int start) {
        std::vector<bool> isReached(warps.targets.size());
        std::vector<int> reached;
        const auto enter = [&](int level) {
            if (!isReached[level])
                reached.push_back(level);
            isReached[level] = true;
        };
        enter(start);
        std::ranges::for_each(reachedFromAnywhere, enter);
        for (std::size_t done = 0; done < reached.size();)
            std::ranges::for_each(warps.targets[reached[done++]], enter);
        return std::ssize(reached);
    };
    // Those that are called so, and otherwise those with the most warps.
    std::vector<int> candidates(warps.targets.size());
    std::iota(candidates.begin(), candidates.end(), 0);
    std::vector<std::pair<bool, std::size_t>> ranks;
    ranks.reserve(candidates.size());
    for (const int level : candidates)
        ranks.emplace_back(hints(warps.names[level], Hint::FirstMap), warps.targets[level].size());
    std::ranges::stable_sort(candidates, std::greater(), [&](int level) { return ranks[level]; });
    candidates.resize(std::min<std::size_t>(candidates.size(), 64));
    const int best = std::ranges::max(candidates, {}, reachOf);
    return warps.warpCount > 0 && 4 * reachOf(best) >= 3 * warps.names.size() ? warps.names[best] : QString();
}

} // namespace

Result<Proposal> Proposal::of(const Formats& formats, const QString& folder, const QString& path,
                              Progress& progress)
{
    Result<Survey> survey = Survey::of(formats, folder, progress);
    if (!survey)
        return survey.problem();
    const QDir home(folderOf(path));
    WarpGuess warps = guessWarps(*survey, home.path());
    PictureCache pictures(formats.locations());
    const WallGuess walls = guessWalls(*survey, pictures);
    QJsonObject json{{"maps", globsOf(*survey, home)}, {"map_name", warps.naming}};
    std::vector<int> reachedFromAnywhere;
    const Result<SourceFile> table =
        readFile(firstUpwards(absolutePath(folder) + "/map", [](const QString& each) {
            return QFileInfo::exists(each + "/links.tsv") ? each + "/links.tsv" : QString();
        }));
    if (const Result<QList<ScriptLink>> links = table ? readScriptLinks(*table) : table.problem()) {
        const Mentions mentions(warps.names);
        // One that lies above the folder may be another game's.
        if (2 * std::ranges::count_if(
                    *links, [&](const ScriptLink& link) { return mentions.mapNamed(link.to) >= 0; }) >
            links->size())
            json["links"] = home.relativeFilePath(table->path);
        for (const ScriptLink& link : *links) {
            const int from = mentions.mapNamed(link.from);
            const int to = mentions.mapNamed(link.to);
            if (to >= 0 && from >= 0)
                warps.targets[from].push_back(to);
            else if (to >= 0 && link.from.isEmpty())
                reachedFromAnywhere.push_back(to);
        }
    }
    if (const QString start = likelyStartOf(warps, reachedFromAnywhere); !start.isEmpty())
        json["start"] = start;
    if (walls.isSideView)
        json["view"] = "side";
    if (walls.isTopDeciding)
        json["stack"] = "top";
    QJsonArray rules = walls.rules;
    for (const QJsonValue rule : std::as_const(warps.rules))
        rules.append(rule);
    json["rules"] = rules;
    Proposal proposal{profileText(json),
                      compose(Tr::tr("Found %1, with walls in %2 of them, and %3."),
                              Tr::tr("%n maps", nullptr, survey->levels.size()), walls.levelsWithWalls,
                              Tr::tr("%n warps", nullptr, warps.warpCount)),
                      survey->problems, survey->others};
    for (const Survey::Level& level : std::as_const(survey->levels))
        proposal.files.append(level.path);
    return proposal;
}

QString likelyGameFolder(const Formats& formats, const QString& mapPath)
{
    if (const QString project = formats.projects().projectOf(mapPath); !project.isEmpty())
        return folderOf(project);
    // Each map may have a folder of its own.
    const QString own = folderOf(mapPath);
    return QDir(own).entryList({"*." + extensionOf(mapPath)}, QDir::Files).size() == 1 &&
                   QFileInfo(mapPath).completeBaseName() == fileNameOf(own)
               ? folderOf(own)
               : own;
}

} // namespace tw
