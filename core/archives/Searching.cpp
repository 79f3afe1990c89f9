#include "core/archives/Searching.h"

#include "core/archives/Extraction.h"
#include "core/base/Parallel.h"
#include "core/base/Text.h"
#include "core/vfs/FileTypes.h"

#include <QByteArrayMatcher>

#include <set>

namespace tw {
namespace {

constexpr qsizetype excerptReach = 14;

QString excerptAround(const QByteArray& bytes, qsizetype at, qsizetype size)
{
    const auto isReadable = [](char letter) { return letter == '\t' || static_cast<uchar>(letter) >= ' '; };
    qsizetype from = at;
    qsizetype to = at + size;
    while (from > 0 && at - from < excerptReach && isReadable(bytes[from - 1]))
        --from;
    while (to < bytes.size() && to - at - size < excerptReach && isReadable(bytes[to]))
        ++to;
    return QString::fromUtf8(bytes.sliced(from, to - from)).simplified();
}

std::optional<EntryMatch> firstMatchIn(const Archive& archive, int index, const QByteArrayMatcher& wanted)
{
    const qsizetype size = wanted.pattern().size();
    // The end of each piece is kept, since a match may lie across two.
    QByteArray window;
    qsizetype lines = 1;
    std::optional<bool> isText;
    try {
        archive.stream(index, [&](QByteArrayView piece) {
            isText = isText.value_or(typeOfBytes(piece) == "text");
            window.append(piece);
            const qsizetype at = wanted.indexIn(window.toLower());
            const qsizetype passed =
                at >= 0 ? at : std::max<qsizetype>(0, window.size() - size - excerptReach);
            lines += QByteArrayView(window).first(passed).count('\n');
            if (at >= 0)
                throw EntryMatch{index, *isText ? static_cast<int>(lines) : 0,
                                 excerptAround(window, at, size)};
            window.remove(0, passed);
        });
    } catch (const EntryMatch& match) {
        return match;
    }
    return std::nullopt;
}

} // namespace

EntrySearch searchEntries(const Archive& archive, const QString& text, Progress& progress)
{
    for (const ArchiveEntry& entry : archive.entries())
        progress.total += entry.size;
    const QByteArrayMatcher wanted(text.toUtf8().toLower());
    std::vector<Result<std::optional<EntryMatch>>> found(archive.count(), std::optional<EntryMatch>());
    forEachInParallel(found.size(), [&](std::size_t i) {
        const int index = static_cast<int>(i);
        if (!progress.cancel.stop_requested())
            found[i] =
                guarded(archive.locationOf(index), [&] { return firstMatchIn(archive, index, wanted); });
        progress.done += archive.entries()[i].size;
    });
    EntrySearch search;
    for (int index = 0; index < archive.count(); ++index) {
        if (!found[index])
            search.failures.append(found[index].problem());
        if (const std::optional<EntryMatch> match = found[index] ? *found[index] : std::nullopt;
            match || archive.entries()[index].shownPath().contains(text, Qt::CaseInsensitive))
            search.matches.push_back(match.value_or(EntryMatch{index}));
    }
    return search;
}

Result<std::vector<EntryDifference>> compareArchives(const Archive& before, const Archive& after,
                                                     Progress& progress)
{
    using enum EntryDifference::Kind;
    const std::vector<EntryCheck> old = checkEntries(before, true, progress);
    const std::vector<EntryCheck> now = checkEntries(after, true, progress);
    for (const std::vector<EntryCheck>* checks : {&old, &now})
        for (const EntryCheck& check : *checks)
            if (check.failure)
                return *check.failure;
    // A patch of Godot's lacks the notes that aliases come from.
    const auto keyOf = [](const ArchiveEntry& entry) {
        return entry.isSortedIntoFolder() ? entry.alias : entry.path;
    };
    QHash<QString, QList<int>> unpaired;
    for (int index = 0; index < before.count(); ++index)
        unpaired[keyOf(before.entries()[index])].append(index);
    std::vector<EntryDifference> differences;
    for (int index = 0; index < after.count(); ++index) {
        QList<int>& named = unpaired[keyOf(after.entries()[index])];
        if (const int pair = named.isEmpty() ? -1 : named.takeFirst();
            pair < 0 || old[pair].sha256 != now[index].sha256)
            differences.push_back({pair < 0 ? Added : Changed, pair, index});
    }
    std::set<int> gone;
    QHash<QByteArray, QList<int>> goneByContent;
    for (const QList<int>& left : std::as_const(unpaired))
        gone.insert(left.begin(), left.end());
    for (const int index : gone)
        if (before.entries()[index].size > 0)
            goneByContent[old[index].sha256].append(index);
    for (EntryDifference& difference : differences) {
        if (QList<int>& same = goneByContent[now[difference.after].sha256];
            difference.kind == Added && !same.isEmpty()) {
            difference = {Renamed, same.takeFirst(), difference.after};
            gone.erase(difference.before);
        }
    }
    for (const int index : gone)
        differences.push_back({Removed, index, -1});
    return differences;
}

} // namespace tw
