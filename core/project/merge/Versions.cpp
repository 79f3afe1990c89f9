#include "core/project/merge/Versions.h"

#include "core/editing/edits/References.h"
#include "core/editing/edits/TilesetEdits.h"
#include "core/map/WallRules.h"
#include "core/project/Remap.h"
#include "core/project/merge/Alignment.h"
#include "core/project/merge/SheetChange.h"
#include "core/vfs/Paths.h"

namespace tw {
namespace {

/// Whether `side` has kept at least half of the cells that `base` paints from that tileset.
bool keepsCellsOf(const Map& base, const TilesetRef& ref, const Map& side)
{
    qint64 balance = 0;
    forEachLayer(base.layers, [&](const Layer& layer) {
        const Layer* other = side.layer(layer.id);
        layer.tiles.forEachTile([&](Cell cell, Gid gid) {
            if (other && findTile(base.tilesets, gid).owner == &ref)
                balance += other->tiles.at(cell) == gid ? 1 : -1;
        });
    });
    return balance >= 0;
}

class Gathering {
public:
    Gathering(const Formats& formats, std::vector<Version> versions, const FileTree& merged,
              Widening widening)
        : m_formats(formats), m_versions(std::move(versions)), m_merged(merged), m_widening(widening)
    {
    }

    Versions run()
    {
        for (const Version& version : m_versions)
            noteRenamedTilesets(version);
        for (std::size_t base = firstBase; base < m_versions.size(); ++base)
            for (std::size_t side = 0; side < firstBase; ++side)
                noteReplacedTilesets(m_versions[base], m_versions[side]);
        for (std::size_t i = 0; i < m_versions.size(); ++i)
            adoptFiles(i);
        std::vector<Map> maps;
        std::vector<qint64> lostSettings(m_versions.size());
        for (std::size_t i = 0; i < m_versions.size(); ++i)
            maps.push_back(withTilesFollowed(i, lostSettings[i]));
        if (std::max(lostSettings[0], lostSettings[1]) > (maps.size() > firstBase ? lostSettings.back() : 0))
            addConflict("lost tile data", Tr::tr("the map"),
                        Tr::tr("one side has a rule or data for a tile that the other has removed"));
        return {maps[0],   maps[1],     {maps.begin() + firstBase, maps.end()},
                m_removed, m_conflicts, m_hasMovedTiles};
    }

private:
    static constexpr std::size_t firstBase = 2;

    void addConflict(const QString& id, const QString& what, const QString& cause)
    {
        if (std::ranges::count(m_conflicts, id, &Conflict::id) == 0)
            m_conflicts.push_back({.id = id, .kind = "tileset", .what = what, .cause = cause});
    }

    QString finalPath(const Version& version, const QString& path) const
    {
        const QString renamed = version.renames.value(path, path);
        return m_replacements.value(renamed, renamed);
    }

    /// What git tracked may still be on disk, since it merges before it updates the work tree.
    bool isMissing(const QString& path) const
    {
        if (!m_merged.blobAt(path).isEmpty())
            return false;
        const auto tracks = [&](const Version& version) { return !version.files.blobAt(path).isEmpty(); };
        return std::ranges::any_of(m_versions, tracks) || !FileStamp::of(spelledAsOnDisk(path)).exists();
    }

    /// A tileset's file is so short that git often misses its rename. The one new file with its image is it.
    void noteRenamedTilesets(const Version& version)
    {
        const QStringList extensions = m_formats.extensions(ContentKind::Tileset, {MapFormat::Use::Native});
        for (const TilesetRef& ref : version.map.tilesets) {
            const QString path = finalPath(version, ref.path);
            if (version.files.blobAt(ref.path).isEmpty() || !isMissing(path))
                continue;
            const std::shared_ptr<const Tileset> old = tilesetIn(version.files, ref.path);
            if (!old || old->picture.path.isEmpty())
                continue;
            QStringList heirs = m_merged.changedSince(version.files);
            heirs.removeIf([&](const QString& heir) {
                if (!extensions.contains(extensionOf(heir)) || !version.files.blobAt(heir).isEmpty())
                    return true;
                const std::shared_ptr<const Tileset> now = tilesetIn(m_merged, heir);
                return !now || now->picture.path != finalPath(version, old->picture.path);
            });
            if (heirs.size() == 1)
                m_replacements[path] = heirs.first();
        }
    }

    /// Another sign of a rename: a side has put another file in the place of one that is no more.
    void noteReplacedTilesets(const Version& base, const Version& side)
    {
        const auto names = [this](const Version& version, const QString& path) {
            return std::ranges::any_of(version.map.tilesets, [&](const TilesetRef& ref) {
                return finalPath(version, ref.path) == path;
            });
        };
        for (const TilesetRef& old : base.map.tilesets) {
            const auto now = std::ranges::find(side.map.tilesets, old.firstGid, &TilesetRef::firstGid);
            if (now == side.map.tilesets.end() || old.path.isEmpty() || now->path.isEmpty())
                continue;
            const QString from = finalPath(base, old.path);
            const QString to = finalPath(side, now->path);
            if (names(side, from) || names(base, to))
                continue;
            // With git, the pixels will tell whether it is the same tileset.
            const bool isTracked = !base.files.blobAt(old.path).isEmpty();
            if (isTracked ? isMissing(from)
                          : (isMissing(from) || isMissing(to)) && keepsCellsOf(base.map, old, side.map))
                m_replacements[from] = to;
        }
    }

    /// Null where it cannot be read.
    std::shared_ptr<const Tileset> tilesetIn(const FileTree& files, const QString& path)
    {
        const auto [entry, isNew] = m_tilesets.try_emplace({files.blobAt(path), path});
        if (isNew) {
            const Result<SourceFile> file = files.read(m_formats.locations(), path);
            const Result<Content> content = file ? m_formats.read(*file) : file.problem();
            if (content && kindOf(*content) == ContentKind::Tileset)
                entry->second = std::make_shared<Tileset>(std::get<Tileset>(*content));
        }
        return entry->second;
    }

    /// Gives the version the paths and the tileset files that hold after the merge.
    void adoptFiles(std::size_t index)
    {
        Version& version = m_versions[index];
        Map& map = version.map;
        for (TilesetRef& ref : map.tilesets)
            if (!ref.path.isEmpty())
                ref.tileset = tilesetIn(version.files, ref.path);
        const QList<TilesetRef> seen = m_seen.emplace_back(map.tilesets);
        const auto isRenamed = [&](const TilesetRef& ref) {
            const QString path = finalPath(version, ref.path);
            const std::shared_ptr<const Tileset> now =
                path.isEmpty() ? ref.tileset : tilesetIn(m_merged, path);
            return path != ref.path || (now && now->name != ref.name());
        };
        QList<TileRule> rules;
        if (std::ranges::any_of(seen, isRenamed))
            rules = takeTileRules(map);
        QSet<QString> seenPaths;
        forEachPath(map, [&](QString& path, PathUse) {
            if (path.isEmpty())
                return;
            const QString old = std::exchange(path, finalPath(version, path));
            if (seenPaths.contains(old))
                return;
            seenPaths.insert(old);
            if ((index >= firstBase || !version.files.blobAt(old).isEmpty()) && isMissing(path))
                m_removed.insert(path);
        });
        for (TilesetRef& ref : map.tilesets)
            if (!ref.path.isEmpty() && !m_removed.contains(ref.path))
                ref.tileset = tilesetIn(m_merged, ref.path);
        for (TileRule& rule : rules)
            if (std::ranges::count(seen, rule.tileset.path, &TilesetRef::path) > 0)
                rule.tileset.path = finalPath(version, rule.tileset.path);
        putTileRules(map, rules);
    }

    /// Where a version has that embedded tileset; -1 if it has not.
    int placeIn(std::size_t index, const TilesetRef& ref) const
    {
        const QList<TilesetRef>& refs = m_versions[index].map.tilesets;
        const auto best =
            std::ranges::max_element(refs, {}, [&](const TilesetRef& other) { return likeness(ref, other); });
        return best == refs.end() || likeness(ref, *best) == 0 ? -1 : static_cast<int>(best - refs.begin());
    }

    /// How an embedded tileset is cut after the merge.
    TilesetRef finalCutOf(const TilesetRef& ref) const
    {
        const int ours = placeIn(0, ref);
        const int theirs = placeIn(1, ref);
        const int base = m_versions.size() > firstBase ? placeIn(firstBase, ref) : -1;
        if (ours < 0 && theirs < 0)
            return ref;
        bool isTheirs = ours < 0;
        if (ours >= 0 && theirs >= 0 && base >= 0) {
            const Tileset& own = *m_versions[0].map.tilesets[ours].tileset;
            const Tileset& old = *m_versions[firstBase].map.tilesets[base].tileset;
            isTheirs = isCutAlike(own, old) && own.picture.path == old.picture.path &&
                       own.picture.embedded == old.picture.embedded &&
                       RemapRecord::of(own) == RemapRecord::of(old);
        }
        const std::size_t side = isTheirs ? 1 : 0;
        const int place = isTheirs ? theirs : ours;
        TilesetRef cut = m_versions[side].map.tilesets[place];
        const SeenTileset after{cut, m_merged};
        if (m_widening == Widening::Barred || after.hasImageOf({m_seen[side][place], m_versions[side].files}))
            return cut;
        if (const QImage image = after.image(m_formats.locations()); !image.isNull()) {
            Tileset widened = *cut.tileset;
            widened.setSheetSize(image.size());
            cut.tileset = std::make_shared<Tileset>(widened);
        }
        return cut;
    }

    Map withTilesFollowed(std::size_t index, qint64& lostSettings)
    {
        const Version& version = m_versions[index];
        Map map = version.map;
        for (int i = 0; i < version.map.tilesets.size(); ++i) {
            const TilesetRef& seen = m_seen[index][i];
            const TilesetRef& own = version.map.tilesets[i];
            // Embedded collections are merged tile by tile.
            if (!seen.tileset || !own.tileset || (own.path.isEmpty() && own.tileset->isCollection()))
                continue;
            const TilesetRef now = own.path.isEmpty() ? finalCutOf(own) : own;
            const bool isSameSheet =
                seen.path == now.path ||
                finalPath(version, seen.tileset->picture.path) == now.tileset->picture.path;
            const SheetChange change = SheetChange::between(m_formats.locations(), {seen, version.files},
                                                            {now, m_merged}, isSameSheet);
            if (!change.doubt.isEmpty() && index < firstBase)
                addConflict("sheet " + now.name(), compose(Tr::tr("the tileset \"%1\""), now.name()),
                            change.doubt);
            if (!change.newId)
                continue;
            m_hasMovedTiles = true;
            lostSettings += followTiles(map, i, change, now);
        }
        return map;
    }

    /// Returns how many rules and data went with tiles that are gone.
    static qint64 followTiles(Map& map, int index, const SheetChange& change, const TilesetRef& now)
    {
        Erased erased;
        // A map may list one file twice.
        if (now.path.isEmpty() ||
            std::ranges::count(map.tilesets.first(index), now.path, &TilesetRef::path) == 0)
            erased = renumberWallRules(map, TilesetRef(map.tilesets.at(index)), change.newId);
        if (Map trial = map; renumberUses(trial, index, change.newId, change.idCount).isEmpty()) {
            map = std::move(trial);
        } else {
            const int keeper = addTileset(map, {.path = lostTilesPrefix + now.name(), .tileset = nullptr});
            renumberUses(map, index, change.newId, change.idCount, keeper);
        }
        if (now.path.isEmpty())
            changeTileset(map, index, [&](Tileset& tileset) {
                erased.add(renumberTileset(tileset, change.newId));
                if (!now.tileset->picture.size.isEmpty())
                    tileset.setSheetSize(now.tileset->picture.size);
            });
        return erased.settings;
    }

    const Formats& m_formats;
    std::vector<Version> m_versions;
    const FileTree& m_merged;
    Widening m_widening;

    /// The tilesets of each version as it saw them.
    std::vector<QList<TilesetRef>> m_seen;
    std::map<std::pair<QString, QString>, std::shared_ptr<const Tileset>> m_tilesets;
    QHash<QString, QString> m_replacements;
    QSet<QString> m_removed;
    std::vector<Conflict> m_conflicts;
    bool m_hasMovedTiles = false;
};

} // namespace

Versions bringTogether(const Formats& formats, std::vector<Version> versions, const FileTree& merged,
                       Widening widening)
{
    return Gathering(formats, std::move(versions), merged, widening).run();
}

Versions versionsOnDisk(const Formats& formats, const std::vector<LoadedMap>& maps)
{
    std::vector<Version> versions;
    versions.reserve(maps.size());
    for (const LoadedMap& each : maps)
        versions.push_back({each.map, {}, rebasedPaths(each, maps.front())});
    return bringTogether(formats, std::move(versions), {});
}

} // namespace tw
