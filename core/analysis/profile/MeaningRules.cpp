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

/// Most properties of most games are none of ours.
bool mayBeRead(const Property& property)
{
    static const QStringList names{"blocks_move", "blocks_sight", "one_way",   "ladder", "hazard",
                                   "collides",    "solid",        "collision", "cost",   "height"};
    return names.contains(property.name.trimmed(), Qt::CaseInsensitive);
}

bool hasShapes(const Tile* tile)
{
    return tile && tile->collision && !tile->collision->objects.isEmpty();
}

/// In the order of a square `Tiling`.
std::uint8_t sidesNamedIn(const QString& words)
{
    std::uint8_t sides = 0;
    constexpr std::array names{"right", "down", "left", "up"};
    for (int side = 0; side < 4; ++side)
        if (words.contains(QLatin1String(names[side]), Qt::CaseInsensitive))
            sides |= 1 << side;
    return sides;
}

Meaning sidesMeaning(const Captures& captures)
{
    constexpr std::uint8_t all = 0xF;
    const std::uint8_t enter = sidesNamedIn(captures.value(Slot::Enter).text);
    const std::uint8_t exit = sidesNamedIn(captures.value(Slot::Exit).text);
    if (enter == 0 && exit == 0)
        return {Meaning::Wall};
    Meaning meaning;
    meaning.sidesNotEntered = enter != 0 ? all & ~enter : exit;
    meaning.sidesNotLeft = exit != 0 ? all & ~exit : 0;
    return meaning;
}

} // namespace

int flagsOf(RuleKind kind)
{
    switch (kind) {
    case RuleKind::Wall: return Meaning::Wall;
    case RuleKind::Water: return Meaning::BlocksMove;
    case RuleKind::Cover: return Meaning::BlocksSight;
    case RuleKind::Floor: return Meaning::Floor;
    case RuleKind::Fence: return Meaning::Fence;
    case RuleKind::Gate: return Meaning::Gate;
    case RuleKind::OneWay: return Meaning::OneWay;
    case RuleKind::Slope: return Meaning::Slope;
    case RuleKind::Liquid:
    case RuleKind::Ladder: return Meaning::Ladder;
    case RuleKind::Hazard: return Meaning::Hazard;
    default: return 0;
    }
}

void chooseBlocking(Map& map, const QString& key, std::optional<Blocking> blocking)
{
    if (blocking)
        putProperty(map.properties, {key, "string", blockingNames[static_cast<int>(*blocking)]});
    else
        map.properties.removeIf([&](const Property& property) { return property.name == key; });
}

MeaningRules::MeaningRules(const Map& map)
{
    if (map.profile)
        m_matcher.emplace(map);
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
        for (const auto& [id, tile] : ref.tileset->tiles) {
            m_hasShapes = m_hasShapes || hasShapes(&tile);
            if (tile.className.isEmpty() && std::ranges::none_of(tile.properties, mayBeRead))
                continue;
            // A tileset that has grown since the map was saved overlaps the next, which keeps its gids.
            if (findTile(map.tilesets, ref.firstGid + id).owner != &ref)
                continue;
            const Statement statement =
                read({resolvedProperties(map, tile), compose(Tr::tr("tile %1 of \"%2\""), id, ref.name()),
                      m_problems});
            if (statement != Statement())
                m_tiles[ref.firstGid + id] = statement;
        }
    }
}

MeaningRules::Statement MeaningRules::read(const PropertyReader& reader) const
{
    Statement statement;
    for (const auto& [name, flag] : {std::pair{"blocks_move", Meaning::BlocksMove},
                                     {"blocks_sight", Meaning::BlocksSight},
                                     {"one_way", Meaning::OneWay},
                                     {"ladder", Meaning::Ladder},
                                     {"hazard", Meaning::Hazard}}) {
        // A profile switches off all but the first two.
        if (m_matcher && flag == Meaning::OneWay)
            return statement;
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
        own.isNamedAsWalls = !m_matcher && layer.kind != LayerKind::Group && isCollisionLayer(layer);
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

std::pair<Meaning, Meaning> MeaningRules::guess(const Statement& statement) const
{
    const auto chosenFlags = [this](const char* key) {
        return static_cast<int>(choice(key).value_or(Blocking::Both));
    };
    Meaning meaning = statement.meaning;
    if (statement.choice) {
        meaning.flags = (meaning.flags & ~Meaning::Wall) | static_cast<int>(*statement.choice);
        return {meaning, {}};
    }
    // A ladder or a platform on a collision layer is no wall, and what is stated outranks what is implied.
    if (meaning.has(Meaning::OneWay) || meaning.has(Meaning::Ladder) || statement.collides == false)
        return {meaning, {}};
    if (statement.isNamedAsWalls || statement.collides)
        meaning.flags |=
            (statement.isNamedAsWalls ? Meaning::Wall : chosenFlags(collidesKey)) & ~statement.stated;
    return {meaning, {chosenFlags(shapesKey) & ~statement.stated}};
}

Meaning MeaningRules::meaningOf(const RuleMatch& match)
{
    const GameRule& rule = m_matcher->ruleOf(match);
    Meaning meaning = rule.is == RuleKind::Sides ? sidesMeaning(match.captures) : Meaning{flagsOf(rule.is)};
    meaning.rule = static_cast<std::int16_t>(std::min(match.rule, INT16_MAX));
    if (!rule.figures.empty()) {
        Problems ignored;
        const PropertyReader figures(rule.figures, {}, ignored);
        meaning.cost = static_cast<float>(figures.number("cost", 1, 100'000).value_or(1));
        meaning.height = static_cast<float>(figures.number("height", 0, 10'000).value_or(0));
    }
    if (rule.is == RuleKind::Gate) {
        const QString lock = match.captures.value(Slot::Lock).text.trimmed();
        if (!m_locks.contains(lock) && m_locks.size() < INT16_MAX)
            m_locks.append(lock);
        meaning.lock = static_cast<std::int16_t>(std::max<qsizetype>(0, m_locks.indexOf(lock)));
    }
    return meaning;
}

Meaning MeaningRules::byProfile(const Statement& statement, const std::optional<RuleMatch>& match)
{
    Meaning meaning = match ? meaningOf(*match) : Meaning();
    const int outranked = statement.choice ? Meaning::Wall : statement.stated;
    if (outranked == 0)
        return meaning;
    if ((outranked & Meaning::BlocksMove) != 0)
        meaning = {meaning.flags & ~(Meaning::Gate | Meaning::Fence), meaning.cost, meaning.height};
    meaning.flags = (meaning.flags & ~outranked) |
                    (statement.choice ? static_cast<int>(*statement.choice) : statement.meaning.flags);
    // What speaks of sight alone does not open the way through what lies below it.
    if ((outranked & Meaning::BlocksMove) != 0 || meaning.has(Meaning::BlocksMove))
        meaning.rule = Meaning::stated;
    return meaning;
}

MeaningRules::Verdict MeaningRules::judge(const Map& map, LayerId layer, const Statement& statement,
                                          TileRef tile, const std::function<Thing()>& thing)
{
    const QList<MapObject> shapes =
        hasShapes(tile.tile()) ? tile.tile()->collision->objects.toList() : QList<MapObject>();
    Verdict verdict;
    if (!m_matcher) {
        const auto [own, ofShapes] = guess(statement);
        verdict = {own, std::vector(shapes.size(), ofShapes)};
    } else {
        const bool hasRules = m_matcher->hasRulesFor(layer);
        verdict.meaning = byProfile(statement, hasRules ? m_matcher->groundOf(layer, thing()) : std::nullopt);
        for (const MapObject& shape : shapes) {
            const std::optional<RuleMatch> match =
                hasRules && !statement.choice ? m_matcher->groundOf(layer, Thing::ofShape(map, tile, shape))
                                              : std::nullopt;
            verdict.ofShapes.push_back(match ? meaningOf(*match) : Meaning());
            verdict.ofShapes.back().flags &= ~statement.stated;
        }
        if (const std::optional<Blocking> chosen = choice(shapesKey); chosen && !statement.choice)
            std::ranges::fill(
                verdict.ofShapes,
                Meaning{.flags = static_cast<int>(*chosen) & ~statement.stated, .rule = Meaning::stated});
    }
    if (std::ranges::all_of(verdict.ofShapes, &Meaning::isPlain))
        verdict.ofShapes.clear();
    return verdict;
}

MeaningRules::Verdict MeaningRules::ofTile(const Map& map, LayerId layer, TileRef tile)
{
    return judge(map, layer, statementOf(tile).within(m_layers.value(layer)), tile,
                 [&] { return Thing::of(map, tile); });
}

MeaningRules::Verdict MeaningRules::ofObject(const Map& map, LayerId layer, const MapObject& object,
                                             Problems& problems)
{
    const TileRef tile = map.tileOf(object);
    const Properties properties = resolvedProperties(map, object);
    Statement own = std::ranges::any_of(properties, mayBeRead)
                        ? read({properties, describe(object), problems})
                        : Statement();
    own.choice = choiceFor(tile);
    return judge(map, layer, own.within(m_layers.value(layer)), tile, [&] { return Thing::of(map, object); });
}

bool MeaningRules::mayMatter(LayerId layer) const
{
    if (!m_tiles.isEmpty() || !m_choices.isEmpty() || m_layers.value(layer) != Statement())
        return true;
    return m_matcher ? m_matcher->mayFitTiles(layer, [](const GameRule& rule) { return !isRole(rule.is); })
                     : m_hasShapes;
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
        const int flags = guess(statement).first.flags & Meaning::Wall;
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
    if (m_hasShapes && (!m_matcher || m_choices.contains(shapesKey)))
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
