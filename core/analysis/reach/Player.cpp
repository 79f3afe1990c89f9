#include "core/analysis/reach/Player.h"

#include "core/analysis/profile/PlayerFigures.h"
#include "core/base/Text.h"
#include "core/map/PropertyReader.h"

#include <QJsonArray>

namespace tw {
namespace {

/// As near as whole cells come to those figures.
path::Character characterLike(const Map& map, const QJsonObject& player)
{
    path::Character character;
    const auto cells = [](double count, int least) {
        return static_cast<int>(std::clamp<double>(count, least, path::Character::most));
    };
    const QJsonArray size = player["size"].toArray();
    if (size.size() == 2)
        character.size = {cells(std::ceil(size[0].toDouble() / map.tileSize.width()), 1),
                          cells(std::ceil(size[1].toDouble() / map.tileSize.height()), 1)};
    if (const double gravity = player["gravity"].toDouble(); gravity > 0) {
        const double rise = player["jump"].toDouble() / gravity;
        character.jumpHeight = cells(gravity * rise * rise / 2 / map.tileSize.height(), 0);
        character.jumpDistance = cells(player["speed"].toDouble() * 2 * rise / map.tileSize.width(), 0);
    }
    character.jumpHeight = cells(player["jump_height"].toDouble(character.jumpHeight), 0);
    character.jumpDistance = cells(player["jump_distance"].toDouble(character.jumpDistance), 0);
    return character;
}

path::Character characterOf(const Map& map, const QJsonObject& player, Problems& problems)
{
    const PropertyReader reader(resolvedProperties(map), Tr::tr("the map"), problems);
    const auto cells = [&](const char* name, int least, int usual) {
        return reader.number(name, least, path::Character::most).value_or(usual);
    };
    const path::Character usual = characterLike(map, player);
    const auto side = [&](const char* name, int usualSide) {
        return std::max(1, static_cast<int>(std::ceil(cells(name, 0, usualSide))));
    };
    return {{side("player_width", usual.size.width), side("player_height", usual.size.height)},
            static_cast<int>(cells("jump_height", 0, usual.jumpHeight)),
            static_cast<int>(cells("jump_distance", 0, usual.jumpDistance))};
}

path::Physics physicsOf(const QJsonObject& player)
{
    const auto whole = [&](std::string_view key, int part = PlayerFigure::alone, int times = 1) {
        const auto figure = std::ranges::find_if(
            playerFigures(), [&](const PlayerFigure& each) { return each.key == key && each.part == part; });
        return qRound(figure->in(player)*times);
    };
    constexpr int ticks = path::Physics::ticksPerSecond;
    return {.size = {whole("size", 0), whole("size", 1)},
            .speed = whole("speed"),
            .gravity = whole("gravity"),
            .jump = whole("jump"),
            .fallSpeed = whole("fall_speed"),
            .jumpCut = whole("jump_cut"),
            .crouch = whole("crouch") < whole("size", 1) ? whole("crouch") : 0,
            .step = whole("step"),
            .airJumps = whole("air_jumps"),
            .wallJumpAway = whole("wall_jump", 0),
            .wallJumpUp = whole("wall_jump", 1),
            .dashSpeed = whole("dash", 0),
            .dashTicks = whole("dash", 0) > 0 ? whole("dash", 1, ticks) : 0,
            .coyoteTicks = whole("coyote", PlayerFigure::alone, ticks),
            .drops = whole("drop") != 0};
}

} // namespace

bool isSideView(const Map& map, bool hasFloor)
{
    Problems none;
    const QString own =
        PropertyReader(resolvedProperties(map), {}, none).text("view").value_or(QString()).toLower();
    if (map.isStaggered() || own == "top")
        return false;
    return own == "side" || (map.profile && !hasFloor && map.profile->isSideView());
}

void setSideView(Map& map, bool isSide)
{
    putProperty(map.properties, {"view", "string", isSide ? "side" : "top"});
}

QJsonObject playerFiguresOf(const Map& map, Problems& problems)
{
    QJsonObject player = map.profile ? map.profile->game->player : QJsonObject();
    const PropertyReader reader(resolvedProperties(map), Tr::tr("the map"), problems);
    // Without a gravity, properties of these names are the game's own affair.
    if (!player.contains("gravity") && !reader.text("player_gravity"))
        return player;
    for (const PlayerFigure& figure : playerFigures()) {
        const QByteArray name = QByteArray("player_") + figure.key;
        const std::optional<QString> text = reader.text(name);
        static const QRegularExpression between(R"([\s,;x×\[\]]+)");
        const QStringList words = text.value_or(QString()).split(between, Qt::SkipEmptyParts);
        if (text && figure.part == 0) {
            QJsonArray pair;
            for (const QString& word : words)
                pair.append(word.front().isDigit() ? QJsonValue(word.toDouble()) : word);
            player[figure.key] = pair;
        } else if (name == "player_drop" && text) {
            player[figure.key] = reader.flag(name).value_or(true);
        } else if (text && figure.part == PlayerFigure::alone) {
            const std::optional<double> number = reader.number(name, figure.least, figure.most);
            player[figure.key] = number ? QJsonValue(*number) : *text;
        }
    }
    return player;
}

bool hasOwnFigure(const Map& map, const QString& key)
{
    Problems none;
    return PropertyReader(resolvedProperties(map), {}, none).text("player_" + key.toLatin1()).has_value();
}

void storeFigures(Map& map, const QJsonObject& figures)
{
    for (const QString& key : figures.keys()) {
        const QString name = "player_" + key;
        const QJsonValue value = figures[key];
        if (value.isNull())
            map.properties.removeIf([&](const Property& each) { return each.name == name; });
        else if (value.isArray())
            putProperty(map.properties,
                        {name, "string", compose("%1, %2", value[0].toDouble(), value[1].toDouble())});
        else
            putProperty(map.properties, {name, "float", toText(value.toDouble())});
    }
}

QJsonObject figuresLike(const path::Character& character, QSize tileSize)
{
    constexpr double rise = 0.4;
    const auto within = [](double number, int least, int most) {
        return std::clamp(qRound(number), least, most);
    };
    const int width = within((character.size.width - 0.25) * tileSize.width(), 1, 1024);
    const int jump =
        within(2 * (character.jumpHeight + 0.25) * tileSize.height() / rise, 4, path::Physics::fastest);
    return {{"size", QJsonArray{width, within(character.size.height * tileSize.height() - 1, 1, 1024)}},
            {"speed", within(std::max(1, character.jumpDistance) * tileSize.width() / (2 * rise), 1,
                             path::Physics::fastest)},
            {"gravity", qRound(jump / rise)},
            {"jump", jump}};
}

void storeCharacter(Map& map, const path::Character& character)
{
    for (const auto& [name, value] : {std::pair{"player_width", character.size.width},
                                      {"player_height", character.size.height},
                                      {"jump_height", character.jumpHeight},
                                      {"jump_distance", character.jumpDistance}})
        putProperty(map.properties, {name, "int", toText(value)});
}

path::Mobility mobilityOf(const Map& map, Problems& problems)
{
    const qsizetype known = problems.size();
    const QJsonObject player = playerFiguresOf(map, problems);
    const std::optional<PlayerFault> fault = faultIn(player);
    if (fault && problems.size() == known)
        problems.append(
            {{}, compose(Tr::tr("the map's properties that begin with player_: %1"), fault->cause)});
    path::Mobility mobility{.character = characterOf(map, fault ? QJsonObject() : player, problems)};
    if (fault || !player.contains("gravity"))
        return mobility;
    mobility.physics = physicsOf(player);
    for (const GameAbility& ability : map.profile ? map.profile->game->abilities : QList<GameAbility>())
        mobility.abilities[ability.name.toStdString()] = physicsOf(withAbility(player, ability.figures));
    return mobility;
}

} // namespace tw
