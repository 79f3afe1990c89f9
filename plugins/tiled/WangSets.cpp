#include "plugins/tiled/WangSets.h"

namespace tw::tiled {
namespace {

bool isWangColor(const Element& element)
{
    return element.name == "wangcolor" || element.name == "wangcornercolor" ||
           element.name == "wangedgecolor";
}

QString spelledWangId(WangId id)
{
    QStringList colors;
    for (const int color : id)
        colors.append(toText(color));
    return colors.join(u',');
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
WangId unflippedId(WangId id, const Element& tile)
{
    const auto flip = [&](const char* name, Gid bit) {
        const QString value = tile.fieldOr(name);
        return value == "1" || value == "true" ? bit : 0;
    };
    return flippedId(flippedId(id, flip("hflip", flipHorizontal) | flip("vflip", flipVertical)),
                     flip("dflip", flipDiagonal));
}

/// Tiled opens any text in these, so they are taken as text.
double numberIn(FieldReader& in, std::string_view name, double absent)
{
    QString text;
    in.always(name, text);
    return toNumber(text).value_or(absent);
}

int iconIn(FieldReader& in)
{
    const double id = numberIn(in, "tile", -1);
    return id >= 0 && id <= highestTileId ? static_cast<int>(id) : -1;
}

/// Sets and colours are found again in the source by their order.
Extras restWithoutOrigin(const FieldReader& in)
{
    Extras extras = in.rest();
    extras.origin = {};
    return extras;
}

Element finishWithoutOrigin(FieldWriter& out, const Extras& extras)
{
    Element element = out.finish(extras);
    element.hasIdentity = false;
    return element;
}

class WangReader {
public:
    WangReader(TiledSource& source, std::function<Properties(FieldReader&)> propertiesIn)
        : m_source(source), m_propertiesIn(std::move(propertiesIn))
    {
    }

    QList<WangSet> sets(const Element& tilesetElement, const Tileset& tileset)
    {
        QList<WangSet> found;
        if (const Element* terrains = tilesetElement.child("terraintypes"))
            found.append(oldTerrains(*terrains, tileset));
        int holderCount = 0;
        for (const Element& holder : tilesetElement.children) {
            if (holder.name != "wangsets")
                continue;
            expect(++holderCount == 1 && holder.fields.isEmpty());
            for (const Element& child : holder.children)
                if (expect(child.name == "wangset"))
                    found.append(set(child));
        }
        return found;
    }

    /// Whether writing the sets gives the elements that were read, in their order.
    bool isUsualSyntax() const { return m_isUsual; }

private:
    bool expect(bool holds)
    {
        m_isUsual = m_isUsual && holds;
        return holds;
    }

    WangColor color(const Element& element)
    {
        FieldReader in(element, m_source);
        WangColor color;
        in.always("name", color.name);
        in.always("class", color.className);
        in.always("color", color.color);
        color.icon = iconIn(in);
        color.probability = numberIn(in, "probability", 1);
        color.properties = m_propertiesIn(in);
        color.extras = restWithoutOrigin(in);
        return color;
    }

    WangSet set(const Element& element)
    {
        FieldReader in(element, m_source);
        WangSet set{.name = {}, .kind = WangKind::Mixed};
        in.always("name", set.name);
        in.always("class", set.className);
        in.always("type", set.kind);
        set.icon = iconIn(in);
        set.properties = m_propertiesIn(in);

        // Our colour for each of the file's numbers. Before Tiled 1.5, edges and corners counted theirs
        // apart.
        QList<std::uint8_t> edgeColors{0};
        QList<std::uint8_t> cornerColors{0};
        for (const Element& child : element.children) {
            if (!isWangColor(child) || !expect(set.colors.size() < WangSet::mostColors))
                continue;
            expect(child.name == "wangcolor");
            set.colors.append(color(child));
            if (child.name != "wangcornercolor")
                edgeColors.append(static_cast<std::uint8_t>(set.colors.size()));
            if (child.name != "wangedgecolor")
                cornerColors.append(static_cast<std::uint8_t>(set.colors.size()));
        }
        if (edgeColors.size() == 1 && cornerColors.size() > 1)
            set.kind = WangKind::Corner;
        if (cornerColors.size() == 1 && edgeColors.size() > 1)
            set.kind = WangKind::Edge;
        for (const char* name : {"wangcolor", "wangcornercolor", "wangedgecolor"})
            in.children(name);

        for (const Element* tile : in.children("wangtile")) {
            const auto numbers = colorNumbersOf(tile->fieldOr("wangid"));
            const int tileId = tile->fieldOr("tileid").toInt();
            if (!expect(numbers && tileId >= 0))
                continue;
            WangId id{};
            for (int place = 0; place < 8; ++place)
                id[place] = (place % 2 == 0 ? edgeColors : cornerColors).value((*numbers)[place]);
            expect(tile->fields.size() == 2 && tile->children.empty() &&
                   tile->fieldOr("wangid") == spelledWangId(id) &&
                   (set.tiles.empty() || set.tiles.rbegin()->first < tileId));
            set.tiles[tileId] = unflippedId(id, *tile);
        }
        set.extras = restWithoutOrigin(in);
        return set;
    }

    /// They come as one corner set.
    WangSet oldTerrains(const Element& holder, const Tileset& tileset)
    {
        expect(false);
        WangSet set{Tr::tr("Terrains")};
        for (const Element& terrain : holder.children) {
            if (set.colors.size() == WangSet::mostColors)
                break;
            WangColor read = color(terrain);
            set.addColor({});
            read.color = set.colors.last().color;
            set.colors.last() = read;
        }
        constexpr std::array placesOfCorners{7, 1, 5, 3};
        for (const auto& [id, tile] : tileset.tiles) {
            const auto field = std::ranges::find(tile.extras.fields, "terrain", &Field::name);
            const QStringList corners =
                field == tile.extras.fields.end() ? QStringList() : field->value.split(u',');
            for (int i = 0; corners.size() == 4 && i < 4; ++i)
                if (!corners[i].isEmpty() && corners[i].toUInt() < set.colors.size())
                    set.mark(id, placesOfCorners[i], corners[i].toInt() + 1);
        }
        return set;
    }

    TiledSource& m_source;
    std::function<Properties(FieldReader&)> m_propertiesIn;
    bool m_isUsual = true;
};

} // namespace

void readWangSets(FieldReader& in, TiledSource& source,
                  const std::function<Properties(FieldReader&)>& propertiesIn, Tileset& tileset)
{
    WangReader reader(source, propertiesIn);
    tileset.wangSets = reader.sets(in.element(), tileset);
    if (reader.isUsualSyntax())
        in.children("wangsets");
    else
        tileset.wangSetsInExtras = tileset.wangSets;
}

void chooseWangSyntax(Tileset& tileset)
{
    if (!tileset.wangSetsInExtras)
        return;
    if (tileset.wangSets == tileset.wangSetsInExtras) {
        tileset.wangSets.clear();
        return;
    }
    tileset.extras.elements.removeIf(
        [](const Markup& markup) { return markup.name == "terraintypes" || markup.name == "wangsets"; });
    for (auto entry = tileset.tiles.begin(); entry != tileset.tiles.end();) {
        Tile& tile = entry->second;
        const bool hadTerrain =
            tile.extras.fields.removeIf([](const Field& field) { return field.name == "terrain"; }) > 0;
        entry = hadTerrain && tile.isPlain() ? tileset.tiles.erase(entry) : std::next(entry);
    }
}

Element wangSetsElement(const QList<WangSet>& sets, const WriteContext& context,
                        const std::function<void(FieldWriter&, const Properties&)>& addProperties)
{
    Element holder{"wangsets"};
    for (const WangSet& set : sets) {
        FieldWriter out("wangset", context);
        out.always("name", set.name);
        out.optional("class", set.className, "");
        out.always("type", set.kind);
        out.always("tile", set.icon);
        for (const WangColor& color : set.colors) {
            FieldWriter own("wangcolor", context);
            own.always("name", color.name);
            own.optional("class", color.className, "");
            own.optional("color", color.color, QColor());
            own.always("tile", color.icon);
            own.always("probability", color.probability);
            addProperties(own, color.properties);
            out.add(finishWithoutOrigin(own, color.extras));
        }
        for (const auto& [tile, id] : set.tiles)
            out.add(
                {.name = "wangtile", .fields = {{"tileid", toText(tile)}, {"wangid", spelledWangId(id)}}});
        addProperties(out, set.properties);
        holder.children.push_back(finishWithoutOrigin(out, set.extras));
    }
    return holder;
}

} // namespace tw::tiled
