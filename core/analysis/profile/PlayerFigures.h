/// The figures of a profile's `player`, and their ranges.
#pragma once

#include <QJsonObject>

#include <optional>
#include <span>

namespace tw {

/// One number. A key such as `size` has two.
struct PlayerFigure {
    static constexpr int alone = -1;

    const char* key;
    /// Its place in a pair.
    int part;
    double least;
    double most;
    /// Where it is not given.
    double usual = 0;

    double in(const QJsonObject& player) const;
    void setIn(QJsonObject& player, double value) const;
};

struct PlayerFault {
    QString key;
    QString cause;
};

std::span<const PlayerFigure> playerFigures();
QStringList playerKeys();
/// The first figure that is out of its range, or that is missing where there is a `gravity`.
std::optional<PlayerFault> faultIn(const QJsonObject& player);
/// The player's figures, under those that the ability gives.
QJsonObject withAbility(QJsonObject player, const QJsonObject& ability);

} // namespace tw
