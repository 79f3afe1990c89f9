#include "core/analysis/profile/PlayerFigures.h"

#include "core/base/Text.h"

#include <QJsonArray>

namespace tw {

double PlayerFigure::in(const QJsonObject& player) const
{
    const QJsonValue value = part == alone ? player[key] : player[key][part];
    return value.isBool() ? (value.toBool() ? 1 : 0) : value.toDouble(usual);
}

void PlayerFigure::setIn(QJsonObject& player, double value) const
{
    QJsonArray pair = player.contains(key) ? player.value(key).toArray() : QJsonArray{usual, usual};
    if (part != alone && part < pair.size())
        pair[part] = value;
    player[key] = part == alone ? QJsonValue(value) : pair;
}

std::span<const PlayerFigure> playerFigures()
{
    constexpr int alone = PlayerFigure::alone;
    constexpr int fastest = 3600;
    static constexpr auto figures = std::to_array<PlayerFigure>({{"size", 0, 1, 1024, 16},
                                                                 {"size", 1, 1, 1024, 16},
                                                                 {"speed", alone, 1, fastest},
                                                                 {"gravity", alone, 10, 100'000},
                                                                 {"jump", alone, 0, fastest},
                                                                 {"fall_speed", alone, 10, fastest, fastest},
                                                                 {"jump_cut", alone, 0, fastest},
                                                                 {"crouch", alone, 0, 1024},
                                                                 {"air_jumps", alone, 0, 8},
                                                                 {"coyote", alone, 0, 1},
                                                                 {"wall_jump", 0, 0, fastest},
                                                                 {"wall_jump", 1, 0, fastest},
                                                                 {"dash", 0, 0, fastest},
                                                                 {"dash", 1, 0, 1},
                                                                 {"step", alone, 0, 64, 3},
                                                                 {"drop", alone, 0, 1, 1},
                                                                 {"jump_height", alone, 0, 64},
                                                                 {"jump_distance", alone, 0, 64}});
    return figures;
}

QStringList playerKeys()
{
    QStringList keys;
    for (const PlayerFigure& figure : playerFigures())
        if (figure.part != 1)
            keys.append(figure.key);
    return keys;
}

std::optional<PlayerFault> faultIn(const QJsonObject& player)
{
    const bool isInPixels = player.contains("gravity");
    for (const PlayerFigure& figure : playerFigures()) {
        const QString key = figure.key;
        const QString range = compose(Tr::tr("from %1 to %2"), figure.least, figure.most);
        if (!player.contains(key)) {
            if (isInPixels && (key == "size" || key == "speed" || key == "jump"))
                return PlayerFault{
                    "gravity",
                    compose(Tr::tr("with \"gravity\" the player also needs \"%1\", %2"), key, range)};
            continue;
        }
        const bool isPair = figure.part != PlayerFigure::alone;
        const QJsonValue value = isPair ? player[key][figure.part] : player[key];
        if (isPair && (player[key].toArray().size() != 2 || !value.isDouble()))
            return PlayerFault{key, compose(Tr::tr("\"%1\" must be two numbers, such as [16, 32]"), key)};
        if ((!value.isDouble() && !(value.isBool() && key == "drop")) || figure.in(player) < figure.least ||
            figure.in(player) > figure.most)
            return PlayerFault{key, compose(Tr::tr("\"%1\" must be a number %2"), key, range)};
    }
    constexpr int longestRise = 5;
    if (const double least = std::ceil(player["jump"].toDouble() / longestRise);
        isInPixels && player["gravity"].toDouble() < least)
        return PlayerFault{
            "gravity",
            compose(
                Tr::tr("\"gravity\" must be at least %1, or this jump would rise for more than %2 seconds"),
                least, longestRise)};
    if (const double height = player["size"][1].toDouble();
        isInPixels && player["crouch"].toDouble() > height)
        return PlayerFault{"crouch", compose(Tr::tr("\"%1\" must be a number %2"), QString("crouch"),
                                             compose(Tr::tr("from %1 to %2"), 0, height))};
    return std::nullopt;
}

QJsonObject withAbility(QJsonObject player, const QJsonObject& ability)
{
    for (const QString& key : ability.keys())
        player[key] = ability[key];
    return player;
}

} // namespace tw
