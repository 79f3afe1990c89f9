#include "core/analysis/profile/MeaningRules.h"

#include "core/base/Text.h"

namespace tw {
namespace {

constexpr std::array blockingNames{"nothing", "move", "sight", "both"};
constexpr std::array collidesNames{"collides", "solid", "collision"};
constexpr auto keyPrefix = "blocks:";
constexpr auto collidesKey = "blocks:collides";
constexpr auto shapesKey = "blocks:shapes";

bool isCollisionLayer(const LayerSettings& layer)
{
    return QStringList{"collision", "collisions", "walls"}.contains(layer.name.trimmed(),
                                                                    Qt::CaseInsensitive);
}

bool hasShapes(const Tile* tile)
{
    return tile && tile->collision && !tile->collision->objects.isEmpty();
}

} // namespace

void chooseBlocking(Map& map, const QString& key, std::optional<Blocking> blocking)
{
    if (blocking)
        putProperty(map.properties, {key, "string", blockingNames[static_cast<int>(*blocking)]});
    else
        std::erase_if(map.properties, [&](const Property& property) { return property.name == key; });
}

MeaningRules::MeaningRules(const Map& map)
{
    for (const Property& property : resolvedProperties(map)) {
        if (!property.name.startsWith(keyPrefix))
            continue;
        if (const auto name = std::ranges::find(blockingNames, property.value.trimmed().toLower());
            name != blockingNames.end())
            m_choices[property.name] = static_cast<Blocking>(name - blockingNames.begin());
        else
            m_problems.append({{},
                               compose(Tr::tr("the map's property %1 must be nothing, move, sight or both"),
                                       property.name)});
    }
    readTileRules(map);
    readLayers(map, map.layers, {});
    for (const TilesetRef& ref : map.tilesets) {
        if (!ref.tileset)
            continue;
        for (const auto& [id, tile] : ref.tileset->tiles)
            // A tileset that has grown since the map was saved overlaps the next, which keeps its gids.
            if ((!tile.properties.empty() || !tile.className.isEmpty()) &&
                findTile(map.tilesets, ref.firstGid + id).owner == &ref)
                m_tiles[ref.firstGid + id] =
                    read({resolvedProperties(map, tile), compose(Tr::tr("tile %1 of \"%2\""), id, ref.name()),
                          m_problems});
    }
}

MeaningRules::Statement MeaningRules::read(const PropertyReader& reader)
{
    Statement statement;
    for (const auto& [name, flag] : {std::pair{"blocks_move", Meaning::BlocksMove},
                                     {"blocks_sight", Meaning::BlocksSight},
                                     {"one_way", Meaning::OneWay},
                                     {"ladder", Meaning::Ladder},
                                     {"hazard", Meaning::Hazard}}) {
        const std::optional<bool> value = reader.flag(name);
        statement.stated |= value ? flag : 0;
        statement.meaning.flags |= value == true ? flag : 0;
    }
    for (const char* name : collidesNames)
        if (const std::optional<bool> value = reader.flag(name); value && statement.collides != true)
            statement.collides = value;
    statement.meaning.cost = static_cast<float>(reader.number("cost", 1, 100'000).value_or(1));
    statement.meaning.height = static_cast<float>(reader.number("height", 0, 10'000).value_or(0));
    return statement;
}

void MeaningRules::readLayers(const Map& map, const std::vector<Layer>& layers, const Statement& around)
{
    for (const Layer& layer : layers) {
        Statement own = read(
            {resolvedProperties(map, layer), compose(Tr::tr("the layer \"%1\""), layer.name), m_problems});
        own.choice = choice(ruleKeyOf(layer));
        // A group named "Walls" usually also holds their shadows and ornaments.
        own.isNamedAsWalls = layer.kind != LayerKind::Group && isCollisionLayer(layer);
        own = own.within(around);
        m_layers[layer.id] = own;
        readLayers(map, layer.children, own);
    }
}

MeaningRules::Statement MeaningRules::Statement::within(const Statement& around) const
{
    return {stated | around.stated,
            {meaning.flags | (around.meaning.flags & ~stated), std::max(meaning.cost, around.meaning.cost),
             meaning.height > 0 ? meaning.height : around.meaning.height},
            collides ? collides : around.collides,
            choice ? choice : around.choice,
            isNamedAsWalls || around.isNamedAsWalls};
}

std::optional<Blocking> MeaningRules::choice(const QString& key) const
{
    return m_choices.contains(key) ? std::optional(m_choices.value(key)) : std::nullopt;
}

void MeaningRules::readTileRules(const Map& map)
{
    for (const TileRule& rule : tileRulesOf(map))
        m_tileRules[rule.tileId].append(rule);
    // Nobody knows the name of a tileset that is missing.
    if (std::ranges::any_of(map.tilesets, [](const TilesetRef& ref) { return !ref.tileset; }))
        return;
    for (const QString& key : strayTileRulesOf(map))
        m_problems.append({{}, compose(Tr::tr("the map's property %1 names none of its tilesets"), key)});
}

std::optional<Blocking> MeaningRules::choiceFor(TileRef tile) const
{
    for (const TileRule& rule : m_tileRules.value(tile.id))
        if (tile.owner && rule.isFor(*tile.owner))
            return choice(rule.property.name);
    return std::nullopt;
}

MeaningRules::Statement MeaningRules::statementOf(TileRef tile) const
{
    if (!tile.owner)
        return {};
    Statement statement = m_tiles.value(tile.owner->firstGid + tile.id);
    statement.choice = choiceFor(tile);
    return statement;
}

MeaningRules::Verdict MeaningRules::judge(const Statement& statement) const
{
    const auto flagsOf = [this](const char* key) {
        return static_cast<int>(choice(key).value_or(Blocking::Both));
    };
    Verdict verdict{statement.meaning, {}};
    if (statement.choice) {
        verdict.meaning.flags =
            (verdict.meaning.flags & ~Meaning::Wall) | static_cast<int>(*statement.choice);
        return verdict;
    }
    // A ladder or a platform on a collision layer is no wall, and what is stated outranks what is implied.
    if (statement.meaning.has(Meaning::OneWay) || statement.meaning.has(Meaning::Ladder) ||
        statement.collides == false)
        return verdict;
    verdict.meaning.flags |= (statement.isNamedAsWalls ? Meaning::Wall
                              : statement.collides     ? flagsOf(collidesKey)
                                                       : 0) &
                             ~statement.stated;
    verdict.ofShapes.flags = flagsOf(shapesKey) & ~statement.stated;
    return verdict;
}

MeaningRules::Verdict MeaningRules::ofTile(LayerId layer, TileRef tile) const
{
    const Verdict verdict = judge(statementOf(tile).within(m_layers.value(layer)));
    return {verdict.meaning, hasShapes(tile.tile()) ? verdict.ofShapes : Meaning()};
}

MeaningRules::Verdict MeaningRules::ofObject(const Map& map, LayerId layer, const MapObject& object,
                                             Problems& problems) const
{
    const TileRef tile = map.tileOf(object);
    Statement own = read({resolvedProperties(map, object), describe(object), problems});
    own.choice = choiceFor(tile);
    const Verdict verdict = judge(own.within(m_layers.value(layer)));
    return {verdict.meaning, hasShapes(tile.tile()) ? verdict.ofShapes : Meaning()};
}

std::vector<MeaningRule> MeaningRules::listed(const Map& map) const
{
    std::vector<MeaningRule> rules;
    std::vector<MeaningRule> unmatched;
    bool anyCollides =
        std::ranges::any_of(m_tiles, [](const Statement& each) { return each.collides == true; });
    Problems ignored;
    forEachLayer(map.layers, [&](const Layer& layer) {
        for (const MapObject& object : layer.objects)
            anyCollides =
                anyCollides || read({resolvedProperties(map, object), {}, ignored}).collides == true;
        if (layer.kind != LayerKind::Tiles && layer.kind != LayerKind::Objects)
            return;
        const Statement statement = m_layers.value(layer.id);
        const int flags = judge(statement).meaning.flags & Meaning::Wall;
        const bool matches = flags != 0 || statement.choice;
        (matches ? rules : unmatched)
            .push_back({ruleKeyOf(layer), compose(Tr::tr("Layer %1"), layer.name),
                        matches ? std::optional(static_cast<Blocking>(flags)) : std::nullopt,
                        m_choices.contains(ruleKeyOf(layer))});
    });
    const auto add = [&](const QString& key, const QString& label) {
        rules.push_back({key, label, choice(key).value_or(Blocking::Both), m_choices.contains(key)});
    };
    if (anyCollides)
        add(collidesKey, Tr::tr("Marked solid or collides"));
    if (std::ranges::any_of(map.tilesets, [](const TilesetRef& ref) {
            return ref.tileset && std::ranges::any_of(ref.tileset->tiles, [](const auto& entry) {
                       return hasShapes(&entry.second);
                   });
        }))
        add(shapesKey, Tr::tr("Tiles' collision shapes"));
    for (const QString& key : m_choices.keys())
        if (key.startsWith("blocks:tile:"))
            add(key, compose(Tr::tr("Tile %1 of %2"), key.section(u':', -1), key.section(u':', 2, -2)));
    for (const Blocking blocking : {Blocking::Both, Blocking::Move, Blocking::Sight})
        if (const auto count = std::ranges::count_if(m_tiles, [&](const Statement& each) {
                return (each.meaning.flags & Meaning::Wall) == static_cast<int>(blocking);
            }))
            rules.push_back({{}, Tr::tr("%n tiles that say so", nullptr, count), blocking});
    rules.insert(rules.end(), unmatched.begin(), unmatched.end());
    return rules;
}

} // namespace tw
