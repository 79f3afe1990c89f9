#include "core/editing/edits/TilesetRebase.h"

#include <set>

namespace tw {
namespace {

/// Wherever in whichever file they were read.
bool meanTheSame(const Property& a, const Property& b)
{
    return std::tie(a.name, a.typeName, a.value, a.customType) ==
               std::tie(b.name, b.typeName, b.value, b.customType) &&
           std::ranges::equal(a.members, b.members, meanTheSame);
}

/// What an element is known by among its siblings.
QString identityOf(const Markup& element)
{
    return QString::fromStdString(element.name);
}

QString identityOf(const Property& property)
{
    return property.name;
}

/// For each of `items`, its index in `others` or -1: the one of its name, or else the one that was renamed in
/// its place.
template <class Named>
QList<int> partnersOf(const QList<Named>& items, const QList<Named>& others)
{
    QList<int> partners(items.size(), -1);
    for (int i = 0; i < items.size(); ++i)
        for (int other = 0; other < others.size() && partners[i] < 0; ++other)
            if (items[i].name == others[other].name && !partners.contains(other))
                partners[i] = other;
    for (int i = 0; i < items.size() && items.size() == others.size(); ++i)
        if (partners[i] < 0 && !partners.contains(i))
            partners[i] = i;
    return partners;
}

/// Where an item of the result stands in each of the three versions, or -1.
struct Lineage {
    int from = -1;
    int to = -1;
    int current = -1;
};

/// With its colours numbered as the result has them.
std::map<int, WangId> renumberedMarks(const WangSet& set, const QList<Lineage>& colors, int Lineage::*version)
{
    std::array<std::uint8_t, 256> numbers{};
    for (int i = 0; i < std::min<qsizetype>(colors.size(), WangSet::mostColors); ++i)
        if (colors[i].*version >= 0)
            numbers[colors[i].*version + 1] = static_cast<std::uint8_t>(i + 1);
    std::map<int, WangId> tiles = set.tiles;
    for (auto& [tile, id] : tiles)
        for (std::uint8_t& color : id)
            color = numbers[color];
    return tiles;
}

class Rebaser {
public:
    explicit Rebaser(OnClash onClash) : m_takesChange(onClash == OnClash::TakeChange) {}

    void rebase(const Tileset& from, const Tileset& to, Tileset& current) const
    {
        members(from, to, current, &Tileset::name, &Tileset::className, &Tileset::tileSize, &Tileset::spacing,
                &Tileset::margin, &Tileset::tileCount, &Tileset::columns, &Tileset::objectAlignment,
                &Tileset::drawsAtGridSize, &Tileset::keepsAspect, &Tileset::tileOffset,
                &Tileset::hasIsometricGrid, &Tileset::gridSize, &Tileset::background,
                &Tileset::transformations, &Tileset::picture);
        row(from.wangSets, to.wangSets, current.wangSets);
        list(from.properties, to.properties, current.properties);
        rebase(from.extras, to.extras, current.extras);

        std::set<int> ids;
        for (const Tileset* version : {&from, &to})
            for (const auto& [id, tile] : version->tiles)
                ids.insert(id);
        const Tile plain;
        for (const int id : ids) {
            const Tile& before = from.tile(id) ? *from.tile(id) : plain;
            const Tile& after = to.tile(id) ? *to.tile(id) : plain;
            if (before == after)
                continue;
            // An entry that comes back keeps its place in the file.
            Tile& tile = current.tiles.try_emplace(id, plainTileAt(after)).first->second;
            rebase(before, after, tile);
            if (tile.isPlain())
                current.tiles.erase(id);
        }
        if (current.isCollection() && from.tileCount != to.tileCount)
            current.tileCount = static_cast<int>(current.tiles.size());
    }

private:
    static Tile plainTileAt(const Tile& other)
    {
        Tile tile;
        tile.extras.origin = other.extras.origin;
        return tile;
    }

    template <class Value>
    void value(const Value& from, const Value& to, Value& current) const
    {
        if (from != to && (m_takesChange || current == from))
            current = to;
    }

    template <class Whole, class... Members>
    void members(const Whole& from, const Whole& to, Whole& current, Members... each) const
    {
        (value(from.*each, to.*each, current.*each), ...);
    }

    void rebase(const Tile& from, const Tile& to, Tile& current) const
    {
        members(from, to, current, &Tile::className, &Tile::probability, &Tile::picture, &Tile::part,
                &Tile::animation, &Tile::collision);
        list(from.properties, to.properties, current.properties);
        rebase(from.extras, to.extras, current.extras);
    }

    void rebase(const WangColor& from, const WangColor& to, WangColor& current) const
    {
        members(from, to, current, &WangColor::name, &WangColor::className, &WangColor::color,
                &WangColor::probability, &WangColor::icon);
        list(from.properties, to.properties, current.properties);
    }

    void rebase(const WangSet& from, const WangSet& to, WangSet& current) const
    {
        members(from, to, current, &WangSet::name, &WangSet::className, &WangSet::kind, &WangSet::icon);
        list(from.properties, to.properties, current.properties);
        const QList<Lineage> colors = row(from.colors, to.colors, current.colors);
        current.tiles = renumberedMarks(current, colors, &Lineage::current);
        marks(renumberedMarks(from, colors, &Lineage::from), renumberedMarks(to, colors, &Lineage::to),
              current);
        std::erase_if(current.tiles, [](const auto& entry) { return entry.second == unmarked; });
    }

    void marks(const std::map<int, WangId>& from, const std::map<int, WangId>& to, WangSet& current) const
    {
        const auto idIn = [](const std::map<int, WangId>& tiles, int tile) {
            return tiles.contains(tile) ? tiles.at(tile) : unmarked;
        };
        std::map<int, WangId> either = from;
        either.insert(to.begin(), to.end());
        for (const auto& [tile, ignored] : either) {
            const WangId before = idIn(from, tile);
            const WangId after = idIn(to, tile);
            for (int place = 0; place < 8; ++place)
                if (before[place] != after[place] &&
                    (m_takesChange || idIn(current.tiles, tile)[place] == before[place]))
                    current.mark(tile, place, after[place]);
        }
    }

    /// For sets and their colours, whose names need not differ.
    template <class Item>
    QList<Lineage> row(const QList<Item>& from, const QList<Item>& to, QList<Item>& current) const
    {
        const QList<int> inTo = partnersOf(from, to);
        const QList<int> inCurrent = partnersOf(from, current);
        QList<Item> result;
        QList<Lineage> lineages;
        for (int i = 0; i < current.size(); ++i) {
            Lineage lineage{.from = static_cast<int>(inCurrent.indexOf(i)), .current = i};
            lineage.to = inTo.value(lineage.from, -1);
            if (lineage.from >= 0 && lineage.to < 0 && (m_takesChange || current[i] == from[lineage.from]))
                continue;
            result.append(current[i]);
            lineages.append(lineage);
            if (lineage.to >= 0 && from[lineage.from] != to[lineage.to])
                rebase(from[lineage.from], to[lineage.to], result.last());
        }
        for (int i = 0; i < to.size(); ++i) {
            const int old = static_cast<int>(inTo.indexOf(i));
            const bool comesBack = old >= 0 && inCurrent[old] < 0 && m_takesChange && from[old] != to[i];
            const auto isAddedByBoth = [&](const Lineage& each) {
                return each.from < 0 && each.to < 0 && current[each.current] == to[i];
            };
            if (const auto same = std::ranges::find_if(lineages, isAddedByBoth);
                old < 0 && same != lineages.end()) {
                same->to = i;
            } else if (old < 0 || comesBack) {
                const qsizetype place = std::min<qsizetype>(i, result.size());
                result.insert(place, to[i]);
                lineages.insert(place, {old, i, -1});
            }
        }
        current = result;
        return lineages;
    }

    void rebase(const Extras& from, const Extras& to, Extras& current) const
    {
        value(from.fields, to.fields, current.fields);
        list(from.elements, to.elements, current.elements);
    }

    void rebase(const Markup& from, const Markup& to, Markup& current) const
    {
        members(from, to, current, &Markup::fields, &Markup::text);
        list(from.children, to.children, current.children);
    }

    void rebase(const Property& from, const Property& to, Property& current) const
    {
        if (m_takesChange || meanTheSame(current, from))
            current = to;
    }

    static bool isUnchanged(const Property& a, const Property& b) { return meanTheSame(a, b); }
    static bool isUnchanged(const Markup& a, const Markup& b) { return a == b; }

    template <class List>
    static QHash<QString, const typename List::value_type*> byIdentity(const List& items)
    {
        QHash<QString, const typename List::value_type*> found;
        for (const auto& item : items)
            found.insert(identityOf(item), &item);
        return found;
    }

    template <class List>
    void list(const List& from, const List& to, List& current) const
    {
        const auto before = byIdentity(from);
        const auto after = byIdentity(to);
        // Where items cannot be told apart, the list counts as one value.
        if (current == from || from == to || before.size() != std::ssize(from) ||
            after.size() != std::ssize(to)) {
            value(from, to, current);
            return;
        }

        List result;
        QSet<QString> present;
        for (auto item : std::as_const(current)) {
            const QString identity = identityOf(item);
            const auto* old = before.value(identity);
            const auto* now = after.value(identity);
            present.insert(identity);
            if (old && !now && (m_takesChange || isUnchanged(item, *old)))
                continue;
            if (old && now && !isUnchanged(*old, *now))
                rebase(*old, *now, item);
            else if (!old && now && m_takesChange)
                item = *now;
            result.push_back(std::move(item));
        }
        for (qsizetype i = 0; i < std::ssize(to); ++i) {
            const QString identity = identityOf(to[i]);
            const auto* old = before.value(identity);
            if (!present.contains(identity) && (!old || (m_takesChange && !isUnchanged(*old, to[i]))))
                result.insert(result.begin() + std::min<qsizetype>(i, std::ssize(result)), to[i]);
        }
        current = std::move(result);
    }

    bool m_takesChange;
};

} // namespace

Tileset rebased(const Tileset& from, const Tileset& to, const Tileset& current, OnClash onClash)
{
    Tileset result = current;
    Rebaser(onClash).rebase(from, to, result);
    return result;
}

std::size_t memoryOf(const Tileset& tileset)
{
    std::size_t bytes = sizeof(Tileset);
    for (const auto& [id, tile] : tileset.tiles)
        bytes += sizeof(Tile) + tile.properties.size() * sizeof(Property);
    return bytes;
}

} // namespace tw
