/// A tile, an object or a layer of some map, as a pattern for "things like this".
#pragma once

#include "core/analysis/profile/ProfileMatcher.h"

namespace tw {

/// A place in which a thing has a text.
struct TextField {
    Capture::Source source = Capture::Source::Property;
    /// For a property, a pattern of its name.
    QString property = {};

    /// "name", "class" or the property's.
    QString title() const;
    /// Without the number at its end, so that it also stands for act1, act2 and so on.
    TextField family() const;
    /// Undefined where the rule asks nothing of it.
    QJsonValue patternIn(const QJsonObject& rule) const;
    /// An undefined pattern takes it out.
    void putInto(QJsonObject& rule, const QJsonValue& pattern) const;

    friend bool operator==(const TextField&, const TextField&) = default;
};

struct Example {
    static Example of(const Layer& layer, const Thing& thing);

    ThingKind kind = ThingKind::Tile;
    QString layer;
    QString className = {};
    QString name = {};
    QString shape = {};
    QString tileset = {};
    /// -1 for none.
    int tileId = -1;
    bool hasShapes = false;
    Properties properties = {};

    /// It stands for all of its layer.
    bool isLayer() const { return shape.isEmpty() && tileId < 0; }
    /// Those that are not empty, with their texts.
    QList<std::pair<TextField, QString>> texts() const;
    /// Null where it has none.
    QString textOf(const TextField& field) const;
};

} // namespace tw
