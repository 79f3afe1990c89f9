/// Rules made by pointing: "things like this are water".
#pragma once

#include "core/analysis/detect/Example.h"
#include "core/analysis/warps/MapSummary.h"

namespace tw {

struct Pointed {
    /// Such as `Tile 12 of "outdoor"`.
    QString title;
    Example example;
};

/// The objects and tiles at a point of the map's picture, from the top down, and then their layers. Hidden
/// ones count too.
QList<Pointed> thingsAt(const Map& map, PictureCache& pictures, QPointF point, double unit);
/// Which rule decided what a cell is, as a sentence.
QString explainCell(const Level& level, Cell cell);

/// One thing that a rule can ask for, and that the user switches on or off.
struct Trait {
    QString text;
    /// The part of a rule that asks for it.
    QJsonObject keys;

    bool isIn(const QJsonObject& rule) const;
    void set(QJsonObject& rule, bool isOn) const;
};

/// Those of the rule, and then the example's other ones.
QList<Trait> traitsOf(const QJsonObject& rule, const Example* example);

/// A text of the example from which a rule can take a value, such as a warp's map.
struct SlotChoice {
    QString text;
    TextField field;
    QJsonValue pattern;
    /// The index of the map that it names, or -1.
    int map = -1;
};

/// Makes and changes rules for a game whose maps are known.
class RuleMaker {
public:
    RuleMaker(const GameProfile& profile, QList<SharedSummary> maps)
        : m_profile(profile), m_maps(std::move(maps))
    {
    }

    /// By what marks the example best, and with the likely texts for its values.
    QJsonObject ruleLike(const Example& example, RuleKind kind) const;
    /// The profile's `map_name`, unless it has no warps yet and the example names a map in another way.
    QString namingFor(const Example& example) const;
    static QList<Slot> slotsOf(RuleKind kind);
    QList<SlotChoice> choicesFor(const Example& example, Slot slot) const;
    /// Null for none.
    static void choose(QJsonObject& rule, Slot slot, const SlotChoice* choice);
    /// Where the rule takes that value from.
    static std::optional<TextField> sourceOf(const QJsonObject& rule, Slot slot);

private:
    QStringList namesBy(const QString& naming) const;
    void addLikelyTarget(QJsonObject& rule, const Example& example) const;

    const GameProfile& m_profile;
    QList<SharedSummary> m_maps;
};

} // namespace tw
