/// Small games for tests: maps drawn as text, and a profile for them.
#pragma once

#include "core/analysis/warps/GameCheck.h"
#include "tests/support/Maps.h"
#include "tests/support/Scratch.h"
#include "tests/support/Test.h"

namespace tw::test {

/// The JSON of a text in which single quotes stand for double ones.
QJsonObject jsonFrom(const QString& text);
/// For maps in `folder`, with those keys beside the usual ones.
SharedProfile profileFrom(const QString& keys, const QString& folder = QStringLiteral("/game"));
Map withRules(Map map, const QString& keys);
/// A rectangle over those cells, on the map's object layer.
ObjectId addThing(Map& map, const QString& className, CellRect cells, const Properties& properties = {},
                  const QString& name = {});

/// "#" is a wall and "~" water. Objects have the classes `warp`, `entrance`, `goal`, `gate` and `key`.
class DrawnGame {
public:
    explicit DrawnGame(const Scratch& scratch) : m_scratch(scratch) {}

    Map& draw(const QString& name, const QStringList& rows);
    Map& map(const QString& name) { return m_maps[name]; }
    /// `target` is "map,x,y", "map#entrance" or "map".
    void warp(const QString& map, Cell cell, const QString& target);
    /// A gate or a key.
    void locked(const QString& map, const QString& className, Cell cell, const QString& lock);
    /// Writes the maps, and returns the path of the profile, which has those further keys.
    QString write(const QString& keys = {}) const;
    void writeMaps() const;
    GameCheck check(const QString& keys = {}) const;

private:
    const Scratch& m_scratch;
    std::map<QString, Map> m_maps;
};

GameCheck checkOf(const QString& profilePath);
/// Such as "missing-map a.tmx 2,0", sorted.
QStringList findingsOf(const GameCheck& game);

} // namespace tw::test
