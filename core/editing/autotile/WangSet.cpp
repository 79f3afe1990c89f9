#include "core/editing/autotile/WangSet.h"

#include "core/base/Text.h"
#include "core/map/Names.h"

namespace tw {
namespace {

QString fieldIn(const QList<Field>& fields, std::string_view name, const QString& absent = {})
{
    const auto found = std::ranges::find(fields, name, &Field::name);
    return found == fields.end() ? absent : found->value;
}

void putField(Markup& markup, const std::string& name, const QString& value)
{
    if (const auto found = std::ranges::find(markup.fields, name, &Field::name); found != markup.fields.end())
        found->value = value;
    else
        markup.fields.append({name, value});
}

std::vector<Markup> childrenNamed(const Tileset& tileset, std::string_view holder)
{
    const auto found = std::ranges::find(tileset.extras.elements, holder, &Markup::name);
    return found == tileset.extras.elements.end() ? std::vector<Markup>() : found->children;
}

bool isWangColor(const Markup& markup)
{
    return markup.name == "wangcolor" || markup.name == "wangcornercolor" || markup.name == "wangedgecolor";
}

/// Before Tiled 1.5, XML had eight hex digits, the first place in the lowest.
std::optional<std::array<uint, 8>> colorNumbersOf(const QString& wangId)
{
    const QStringList parts = wangId.split(u',');
    bool isPacked = false;
    const uint packed = wangId.toUInt(&isPacked, 16);
    if (parts.size() != 8 && !isPacked)
        return std::nullopt;
    std::array<uint, 8> numbers{};
    for (int place = 0; place < 8; ++place)
        numbers[place] = isPacked ? packed >> (4 * place) & 0xF : parts[place].toUInt();
    return numbers;
}

/// Before Tiled 1.5, an entry could describe a flipped tile.
WangId unflippedId(WangId id, const Markup& tile)
{
    const auto flip = [&](const char* name, Gid bit) {
        const QString value = fieldIn(tile.fields, name);
        return value == "1" || value == "true" ? bit : 0;
    };
    return flippedId(flippedId(id, flip("hflip", flipHorizontal) | flip("vflip", flipVertical)),
                     flip("dflip", flipDiagonal));
}

WangSet readWangSet(const Markup& markup)
{
    WangSet set{fieldIn(markup.fields, "name"),
                fromName<WangKind>(fieldIn(markup.fields, "type")).value_or(WangKind::Mixed)};
    set.icon = fieldIn(markup.fields, "tile", "-1").toInt();
    set.markup = markup;
    // Our colour for each of the file's numbers. Before Tiled 1.5, edges and corners counted theirs apart.
    QList<std::uint8_t> edgeColors{0};
    QList<std::uint8_t> cornerColors{0};
    for (const Markup& child : markup.children) {
        if (!isWangColor(child) || set.colors.size() == WangSet::mostColors)
            continue;
        set.colors.append({fieldIn(child.fields, "name"), parseColor(fieldIn(child.fields, "color")),
                           toNumber(fieldIn(child.fields, "probability")).value_or(1), child});
        if (child.name != "wangcornercolor")
            edgeColors.append(static_cast<std::uint8_t>(set.colors.size()));
        if (child.name != "wangedgecolor")
            cornerColors.append(static_cast<std::uint8_t>(set.colors.size()));
    }
    if (edgeColors.size() == 1 && cornerColors.size() > 1)
        set.kind = WangKind::Corner;
    if (cornerColors.size() == 1 && edgeColors.size() > 1)
        set.kind = WangKind::Edge;
    for (const Markup& child : markup.children) {
        const auto numbers = colorNumbersOf(fieldIn(child.fields, "wangid"));
        if (child.name != "wangtile" || !numbers)
            continue;
        WangId id{};
        for (int place = 0; place < 8; ++place)
            id[place] = (place % 2 == 0 ? edgeColors : cornerColors).value((*numbers)[place]);
        set.tiles[fieldIn(child.fields, "tileid").toInt()] = unflippedId(id, child);
    }
    return set;
}

WangSet readOldTerrains(const Tileset& tileset)
{
    WangSet set{Tr::tr("Terrains")};
    for (const Markup& terrain : childrenNamed(tileset, "terraintypes")) {
        if (set.colors.size() == WangSet::mostColors)
            break;
        set.addColor(fieldIn(terrain.fields, "name"));
        set.colors.last().markup = terrain;
    }
    for (const auto& [id, tile] : tileset.tiles) {
        const QStringList corners = fieldIn(tile.extras.fields, "terrain").split(u',');
        for (int i = 0; corners.size() == 4 && i < 4; ++i)
            set.tiles[id][std::array{7, 1, 5, 3}[i]] =
                !corners[i].isEmpty() && corners[i].toUInt() < set.colors.size() ? corners[i].toUInt() + 1
                                                                                 : 0;
    }
    return set;
}

Markup markupOf(const WangSet& set)
{
    Markup markup = set.markup;
    markup.name = "wangset";
    putField(markup, "name", set.name);
    putField(markup, "type", nameOf(set.kind));
    putField(markup, "tile", toText(set.icon));
    std::erase_if(markup.children,
                  [](const Markup& child) { return isWangColor(child) || child.name == "wangtile"; });
    std::vector<Markup> own;
    for (const WangColor& color : set.colors) {
        Markup& child = own.emplace_back(color.markup);
        child.name = "wangcolor";
        putField(child, "name", color.name);
        putField(child, "color", color.color.name());
        putField(child, "tile", fieldIn(child.fields, "tile", "-1"));
        putField(child, "probability", toText(color.probability));
    }
    for (const auto& [tile, id] : set.tiles) {
        QStringList colors;
        for (const int color : id)
            colors.append(toText(color));
        if (!std::ranges::all_of(id, std::logical_not()))
            own.push_back({"wangtile", {{"tileid", toText(tile)}, {"wangid", colors.join(u',')}}, {}, {}});
    }
    markup.children.insert(markup.children.begin(), own.begin(), own.end());
    return markup;
}

} // namespace

int WangSet::placeNear(QPointF point) const
{
    const auto distanceTo = [&](int place) {
        return uses(place)
                   ? QLineF(point, QPointF(wangPlaces[place].x + 1, wangPlaces[place].y + 1) / 2).length()
                   : 9;
    };
    return std::ranges::min({0, 1, 2, 3, 4, 5, 6, 7}, {}, distanceTo);
}

void WangSet::addColor(const QString& colorName)
{
    if (colors.size() < mostColors)
        colors.append(
            {colorName, QColor::fromHsv(static_cast<int>(colors.size()) * 137 % 360, 230, 255).toRgb()});
}

void WangSet::removeColor(int color)
{
    colors.removeAt(color - 1);
    for (auto& [tile, id] : tiles)
        for (std::uint8_t& each : id)
            each = each == color ? 0 : each - (each > color ? 1 : 0);
}

QList<WangSet> wangSetsOf(const Tileset& tileset)
{
    QList<WangSet> sets;
    if (!childrenNamed(tileset, "terraintypes").empty())
        sets.append(readOldTerrains(tileset));
    for (const Markup& markup : childrenNamed(tileset, "wangsets"))
        sets.append(readWangSet(markup));
    return sets;
}

void storeWangSets(Tileset& tileset, const QList<WangSet>& sets)
{
    QList<Markup>& elements = tileset.extras.elements;
    // Old terrains have just become a set.
    if (elements.removeIf([](const Markup& markup) { return markup.name == "terraintypes"; }) > 0)
        for (auto& [id, tile] : tileset.tiles)
            tile.extras.fields.removeIf([](const Field& field) { return field.name == "terrain"; });
    const auto found = std::ranges::find(elements, "wangsets", &Markup::name);
    Markup& holder = found != elements.end() ? *found : elements.emplace_back(Markup{"wangsets", {}, {}, {}});
    holder.children.clear();
    for (const WangSet& set : sets) {
        const bool isAsRead = !set.markup.name.empty() && markupOf(readWangSet(set.markup)) == markupOf(set);
        holder.children.push_back(isAsRead ? set.markup : markupOf(set));
    }
    elements.removeIf(
        [](const Markup& markup) { return markup.name == "wangsets" && markup.children.empty(); });
}

WangId flippedId(WangId id, Gid flips)
{
    WangId flipped{};
    for (int place = 0; place < 8; ++place) {
        int moved = (flips & flipDiagonal) != 0 ? 14 - place : place;
        if ((flips & flipHorizontal) != 0)
            moved = 16 - moved;
        if ((flips & flipVertical) != 0)
            moved = 20 - moved;
        flipped[moved % 8] = id[place];
    }
    return flipped;
}

QList<Gid> allowedFlipsOf(const Tileset& tileset)
{
    const auto found = std::ranges::find(tileset.extras.elements, "transformations", &Markup::name);
    const auto allows = [&](const char* name) {
        return found != tileset.extras.elements.end() && fieldIn(found->fields, name) == "1";
    };
    QList<Gid> flips{0};
    if (allows("rotate"))
        flips += {flipDiagonal | flipHorizontal, flipHorizontal | flipVertical, flipDiagonal | flipVertical};
    for (const auto& [name, bit] : {std::pair("hflip", flipHorizontal), std::pair("vflip", flipVertical)}) {
        if (!allows(name))
            continue;
        const QList<Gid> before = flips;
        for (const Gid known : before)
            if (!flips.contains(known ^ bit))
                flips.append(known ^ bit);
    }
    return flips;
}

} // namespace tw
