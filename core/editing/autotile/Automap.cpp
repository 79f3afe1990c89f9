#include "core/editing/autotile/Automap.h"

#include "core/base/Random.h"
#include "core/editing/autotile/RuleMatcher.h"
#include "core/editing/autotile/RuleRegions.h"
#include "core/editing/autotile/RuleWriter.h"
#include "core/editing/edits/LayerEdits.h"
#include "core/map/ChangeSet.h"

namespace tw {
namespace {

/// One pass of all rule maps over a map.
class AutomapPass {
public:
    /// With `touched`, a rule map runs only if it reads one of those layers, or one that an earlier rule map
    /// wrote to.
    AutomapPass(Map& map, CellRegion where, std::optional<QSet<QString>> touched, Cancel cancel)
        : m_map(map), m_where(std::move(where)), m_touched(std::move(touched)), m_cancel(std::move(cancel)),
          m_objects(map), m_firstNewLayer(map.nextLayerId), m_oldTilesetCount(map.tilesets.size())
    {
    }

    Problems run(const RuleBook& book, std::uint32_t seed)
    {
        for (const RuleMap& rules : book.maps)
            addOutputLayers(rules);
        for (const RuleMap& rules : book.maps) {
            seed += 1 << 16;
            const auto isTouched = [this](const QString& name) { return m_touched->contains(name); };
            if (!m_touched || std::ranges::any_of(rules.inputLayers, isTouched))
                apply(rules, seed, &rules != &book.maps.back());
        }
        m_objects.finish();
        removeUnusedAdditions();
        return m_warnings;
    }

private:
    void addOutputLayers(const RuleMap& rules)
    {
        for (const LayerKind kind : {LayerKind::Tiles, LayerKind::Objects}) {
            for (const RuleMap::OutputLayer& output : rules.outputLayers) {
                if (output.kind != kind || layerNamed(m_map, output.name, kind))
                    continue;
                const LayerId id = addLayer(m_map, kind, placeAbove(m_map, 0), output.name);
                // Even an empty name, which would have been replaced.
                m_map.layer(id)->name = output.name;
            }
        }
    }

    void removeUnusedAdditions()
    {
        std::erase_if(m_map.layers, [this](const Layer& layer) {
            return layer.id >= m_firstNewLayer && layer.tiles.isEmpty() && layer.objects.isEmpty();
        });
        m_map.nextLayerId = m_firstNewLayer;
        for (Layer& layer : m_map.layers)
            if (layer.id >= m_firstNewLayer)
                layer.id = m_map.nextLayerId++;
        for (qsizetype i = m_map.tilesets.size() - 1; i >= m_oldTilesetCount; --i)
            if (!usesTileset(m_map, static_cast<int>(i)))
                m_map.tilesets.removeAt(i);
    }

    void apply(const RuleMap& rules, std::uint32_t seed, bool hasSuccessor)
    {
        const CellRegion where =
            spreadBy(m_where, CellRegion(CellRect::of(Cell()).grown(rules.options.radius)));
        const QList<TilesetRef> tilesets = tilesetsSharedWith(m_map, rules.tilesets);
        RuleWriter writer(m_map, rules, tilesets, m_objects);
        if (rules.options.deletesTiles)
            writer.deleteTiles(where);
        RuleMatcher matcher(m_map, rules, tilesets);
        // Later rule maps also go over all that this one wrote to.
        const bool mayGrow =
            hasSuccessor && (m_map.infinite || m_where.cellCount() < m_map.usedArea().area());
        const bool mayErase = hasPlainLayersOf(rules);
        for (const MappingRule& rule : rules.rules) {
            if (!mayErase && onlyErases(rule))
                continue;
            matcher.setRule(rule);
            writer.setRule(rule);
            ++seed;
            CellCollector written;
            matcher.shiftsOnto(rule, where).forEachCell([&](Cell shift) {
                if (m_cancel.stop_requested() || !matcher.matches(shift))
                    return;
                const auto roll = [&](int which) {
                    const Cell at = rule.ownSeed && rule.options.probability < 1
                                        ? shift + rule.outputRegion.bounds().origin()
                                        : shift;
                    return hashAt(std::uint64_t{rule.ownSeed.value_or(seed)} * 2 + which, at.x, at.y) /
                           0x1p32;
                };
                if (roll(0) >= rule.options.probability || !writer.write(shift, roll(1)))
                    return;
                matcher.followTilesets();
                if (mayGrow)
                    written.add(shift);
            });
            grow(spreadBy(written.region(), rule.outputRegion));
        }
        if (m_touched)
            m_touched->unite(writer.writtenLayers());
        warnOfLocks(rules, writer.lockedLayers().values());
    }

    bool hasPlainLayersOf(const RuleMap& rules)
    {
        const qsizetype known = m_warnings.size();
        for (const QString& name : rules.plainLayers)
            if (!layerNamed(m_map, name, LayerKind::Tiles))
                m_warnings.append(
                    {rules.path,
                     compose(Tr::tr("the map has no layer \"%1\", which rules by example look at"), name)});
        return m_warnings.size() == known;
    }

    static bool onlyErases(const MappingRule& rule)
    {
        return std::ranges::all_of(rule.always, [](const MappingRule::Part& part) {
            return std::ranges::all_of(part.tiles, [](const auto& tile) { return tile.second == noTile; });
        });
    }

    void grow(const CellRegion& by)
    {
        if (!by.isEmpty())
            m_where = m_where.united(m_map.infinite ? by : by.intersected(m_map.usedArea()));
    }

    void warnOfLocks(const RuleMap& rules, QStringList layers)
    {
        layers.sort();
        for (const QString& name : std::as_const(layers))
            m_warnings.append(
                {rules.path,
                 compose(Tr::tr("layer \"%1\" is locked, so rules without IgnoreLock left it alone"), name)});
    }

    Map& m_map;
    CellRegion m_where;
    std::optional<QSet<QString>> m_touched;
    Cancel m_cancel;
    RuleObjects m_objects;
    LayerId m_firstNewLayer;
    qsizetype m_oldTilesetCount;
    Problems m_warnings;
};

/// Returns whether there are any.
bool collectChangedCells(const TileGrid& before, const TileGrid& after, CellCollector& cells)
{
    const std::vector<CellRect> areas = after.differences(before);
    for (const CellRect area : areas) {
        CellRegion(area).forEachCell([&](Cell cell) {
            if (after.at(cell) != before.at(cell))
                cells.add(cell);
        });
    }
    return !areas.empty();
}

} // namespace

Problems automap(Map& map, const RuleBook& book, std::uint32_t seed, const CellRegion& where,
                 const Cancel& cancel)
{
    return AutomapPass(map, where.isEmpty() ? CellRegion(map.usedArea()) : where, {}, cancel).run(book, seed);
}

Result<Problems> automapUntilSettled(Map& map, const RuleBook& book, std::uint32_t seed,
                                     const CellRegion& where, const Cancel& cancel)
{
    constexpr int mostPasses = 200;
    std::vector<Map> versions{map};
    for (Map next = map;; versions.push_back(next)) {
        const Problems warnings = automap(next, book, seed, where, cancel);
        if (cancel.stop_requested())
            return cancelled({});
        const auto same = std::ranges::find_if(
            versions, [&](const Map& earlier) { return ChangeSet::between(earlier, next).isEmpty(); });
        if (same == versions.end() - 1) {
            map = next;
            return warnings;
        }
        if (same != versions.end() || versions.size() == mostPasses)
            return Problem{
                book.maps.front().path,
                compose(Tr::tr("the rules never settle: pass %1 still changes the map"), versions.size())};
    }
}

void automapChanges(const Map& before, Map& map, const RuleBook& book, std::uint32_t seed)
{
    QSet<QString> inputs;
    for (const RuleMap& rules : book.maps)
        inputs.unite({rules.inputLayers.begin(), rules.inputLayers.end()});
    CellCollector changed;
    QSet<QString> touched;
    for (const QString& name : std::as_const(inputs)) {
        const Layer* now = layerNamed(map, name, LayerKind::Tiles);
        if (!now)
            continue;
        const Layer* old = before.layer(now->id);
        if (collectChangedCells(old ? old->tiles : TileGrid(), now->tiles, changed))
            touched.insert(name);
    }
    if (!touched.isEmpty())
        AutomapPass(map, changed.region(), touched, {}).run(book, seed);
}

} // namespace tw
