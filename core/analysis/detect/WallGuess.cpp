#include "core/analysis/detect/WallGuess.h"

#include "core/analysis/detect/Words.h"
#include "core/map/Names.h"
#include "core/render/TileArt.h"

#include <QJsonDocument>

#include <set>

namespace tw {
namespace {

/// The layers of one name and kind, in all levels.
struct LayerKindUse {
    QString name;
    bool isTiles = true;
    QList<std::pair<int, const Survey::LayerUse*>> uses = {};
};

bool isYes(const QString& value)
{
    return QStringList{"true", "1", "yes", "y", "on", ""}.contains(value.trimmed(), Qt::CaseInsensitive);
}

bool isNo(const QString& value)
{
    return QStringList{"false", "0", "no", "n", "off"}.contains(value.trimmed(), Qt::CaseInsensitive);
}

bool saysWall(const QString& name)
{
    return (hints(name, Hint::Blocks) || denies(name, Hint::Walkable)) && !hints(name, Hint::Unrelated);
}

/// Also the words that are too weak for a layer of tiles.
bool callsWall(const QString& name)
{
    return saysWall(name) || (hints(name, Hint::MayBlock) && wordsIn(name).size() <= 2 &&
                              !hints(name, Hint::Unrelated) && !hints(name, Hint::Warp));
}

/// Null for a name that says nothing of that kind.
const char* lesserMeaningOf(const QString& name)
{
    for (const auto& [hint, kind] : {std::pair{Hint::Ladder, "ladder"},
                                     {Hint::Slope, "slope"},
                                     {Hint::OneWay, "one-way"},
                                     {Hint::Hazard, "hazard"},
                                     {Hint::Water, "water"}})
        if (hints(name, hint))
            return kind;
    return nullptr;
}

/// Such as "1-4,7", for numbers in order.
QString rangesOf(const QList<int>& numbers)
{
    QStringList ranges;
    for (qsizetype first = 0, last = 0; first < numbers.size(); first = ++last) {
        while (last + 1 < numbers.size() && numbers[last + 1] == numbers[last] + 1)
            ++last;
        ranges.append(first == last ? toText(numbers[first])
                                    : compose("%1-%2", numbers[first], numbers[last]));
    }
    return ranges.join(u',');
}

/// Of a tile that is a mark.
struct Look {
    /// Of its pixels, those that show.
    double share = 1;
    /// In twelfths of the circle, or -1 for grey.
    int hue = -1;
};

Look lookOf(const TileArt& art)
{
    if (art.isMissing() || art.part.isEmpty())
        return {};
    const QImage pixels = art.image.copy(art.part).convertToFormat(QImage::Format_ARGB32);
    std::map<int, int> hues;
    int shown = 0;
    for (int i = 0; i < pixels.width() * pixels.height(); ++i) {
        if (const QColor color = pixels.pixelColor(i % pixels.width(), i / pixels.width());
            color.alpha() > 0) {
            ++shown;
            ++hues[color.hsvSaturation() < 48 ? -1 : (color.hsvHue() + 15) / 30 % 12];
        }
    }
    return {1.0 * shown / (pixels.width() * pixels.height()),
            shown == 0 ? -1 : std::ranges::max_element(hues, {}, [](const auto& entry) {
                                  return entry.second;
                              })->first};
}

bool isBlank(const TileArt& art)
{
    return lookOf(art).share == 0;
}

/// It takes the surest kind of evidence, and weaker ones only while most levels have no walls yet.
class WallGuesser {
public:
    WallGuesser(const Survey& survey, PictureCache& pictures) : m_survey(survey), m_pictures(pictures)
    {
        for (int level = 0; level < survey.levels.size(); ++level)
            for (const Survey::LayerUse& layer : survey.levels[level].layers)
                m_layers
                    .try_emplace({layer.name.toLower(), layer.isTiles},
                                 LayerKindUse{layer.name, layer.isTiles})
                    .first->second.uses.append({level, &layer});
    }

    WallGuess guess()
    {
        m_guess.isSideView = looksLikeSideView();
        const std::array steps{&WallGuesser::byDeclarations, &WallGuesser::byExceptions,
                               &WallGuesser::byShapes,       &WallGuesser::byWeakNames,
                               &WallGuesser::byLooks,        &WallGuesser::byTerrain};
        for (const auto step : steps)
            if (2 * std::ssize(m_covered) < m_survey.levels.size())
                (this->*step)();
        dropStrays();
        openOverheadLayers();
        for (const QJsonArray& group : {m_walls, m_exceptions})
            for (const QJsonValue rule : group)
                m_guess.rules.append(rule);
        m_guess.levelsWithWalls = static_cast<int>(m_covered.size());
        return m_guess;
    }

private:
    template <class Visit>
    void forEachThing(Visit visit) const
    {
        for (const auto& [key, kind] : m_layers) {
            for (const auto& [level, layer] : kind.uses) {
                for (const Survey::TileUse& use : layer->tiles)
                    if (!use.tile.className.isEmpty() || !use.tile.properties.empty() || use.tile.hasShapes)
                        visit(level, use.tile);
                for (const Example& object : layer->objects)
                    visit(level, object);
            }
        }
    }

    void add(QJsonArray& group, const QJsonObject& rule)
    {
        if (m_known.insert(QJsonDocument(rule).toJson()).second)
            group.append(rule);
    }

    void addWall(int level, QJsonObject rule, const Example* thing = nullptr)
    {
        m_covered.insert(level);
        rule["is"] = "wall";
        add(m_walls, rule);
        m_levelsOfRules[QJsonDocument(rule).toJson()].insert(level);
        if (thing && thing->shape == "polyline") {
            rule["shape"] = "polyline";
            rule["is"] = "fence";
            add(m_exceptions, rule);
        }
    }

    /// Where a game says "wall" in one way nearly everywhere, another word in a few of the same levels is
    /// something else.
    void dropStrays()
    {
        const auto usual = std::ranges::max_element(m_levelsOfRules, {},
                                                    [](const auto& entry) { return entry.second.size(); });
        if (usual == m_levelsOfRules.end() || usual->second.size() < 8 ||
            10 * std::ssize(usual->second) < 7 * m_survey.levels.size())
            return;
        QJsonObject selector = QJsonDocument::fromJson(usual->first).object();
        selector.remove("is");
        const QStringList words = wordsIn(QJsonDocument(selector).toJson());
        const auto own = std::ranges::find_if(words, callsWall);
        for (qsizetype i = m_walls.size() - 1; i >= 0 && own != words.end(); --i) {
            const QByteArray key = QJsonDocument(m_walls[i].toObject()).toJson();
            const std::set<int>& levels = m_levelsOfRules[key];
            const bool isKin = QString(key).contains(own->left(5), Qt::CaseInsensitive) &&
                               std::ranges::all_of(selector.keys(), [&](const QString& name) {
                                   return m_walls[i].toObject().contains(name);
                               });
            if (!isKin && !levels.empty() && 4 * levels.size() < usual->second.size() &&
                5 * std::ranges::count_if(levels, [&](int level) { return usual->second.contains(level); }) >=
                    4 * std::ssize(levels))
                m_walls.removeAt(i);
        }
    }

    bool looksLikeSideView() const
    {
        std::set<int> levels;
        QHash<QString, bool> known;
        const auto note = [&](int level, const QString& name) {
            if (!known.contains(name))
                known.insert(name, hints(name, Hint::SideView));
            if (known[name])
                levels.insert(level);
        };
        forEachThing([&](int level, const Example& thing) {
            note(level, thing.className);
            for (const Property& property : thing.properties)
                note(level, property.name);
        });
        for (const auto& [key, kind] : m_layers)
            for (const auto& [level, layer] : kind.uses)
                note(level, kind.name);
        return 4 * std::ssize(levels) >= m_survey.levels.size();
    }

    /// The share of the landings, or without enough of those of the small objects, that lie on its tiles.
    std::optional<double> shareStoodOn(const LayerKindUse& kind) const
    {
        for (const auto places : {&Survey::Level::landings, &Survey::Level::standingPlaces}) {
            qint64 all = 0;
            qint64 covered = 0;
            for (const auto& [level, layer] : kind.uses) {
                all += (m_survey.levels[level].*places).size();
                covered += std::ranges::count_if(m_survey.levels[level].*places, [layer = layer](Cell cell) {
                    return layer->cells.at(cell) != noTile;
                });
            }
            if (all >= 5)
                return static_cast<double>(covered) / static_cast<double>(all);
        }
        return std::nullopt;
    }

    double shareFilled(const LayerKindUse& kind) const
    {
        double sum = 0;
        for (const auto& [level, layer] : kind.uses)
            for (const Survey::TileUse& use : layer->tiles)
                sum += static_cast<double>(use.count) /
                       static_cast<double>(std::max<qint64>(1, m_survey.levels[level].area.area()));
        return sum / static_cast<double>(kind.uses.size());
    }

    /// Tiles of a layer of walls that are none: by their class, by being blank among others that are not, or
    /// by being landed on.
    void addOpenTiles(const LayerKindUse& kind, const QJsonObject& selector)
    {
        struct Evidence {
            TileRef tile;
            QString className;
            qint64 cells = 0;
            int landings = 0;
        };
        std::map<std::pair<QString, int>, Evidence> tiles;
        qint64 allLandings = 0;
        qint64 allCells = 0;
        for (const auto& [index, layer] : kind.uses) {
            const Survey::Level& level = m_survey.levels[index];
            allLandings += level.landings.size();
            allCells += level.area.area();
            for (const Survey::TileUse& use : layer->tiles) {
                Evidence& evidence =
                    tiles
                        .try_emplace({use.tile.tileset, use.tile.tileId},
                                     Evidence{findTile(level.tilesets, use.gid), use.tile.className})
                        .first->second;
                evidence.cells += use.count;
                evidence.landings +=
                    static_cast<int>(std::ranges::count_if(level.landings, [&, layer = layer](Cell cell) {
                        return layer->cells.at(cell) == use.gid;
                    }));
            }
        }
        const auto commonest =
            std::ranges::max_element(tiles, {}, [](const auto& entry) { return entry.second.cells; });
        const bool marksAreSeen =
            tiles.size() <= 64 && !tiles.empty() && !std::ranges::all_of(tiles, [&](const auto& entry) {
                return isBlank(TileArt::of(entry.second.tile, m_pictures));
            });
        for (const auto& [key, evidence] : tiles) {
            QJsonObject rule = selector;
            const bool isLandedOn =
                evidence.landings >= 3 && 2 * evidence.landings * allCells >= allLandings * evidence.cells;
            const bool isUnseen = marksAreSeen && (key != commonest->first || key.second == 0) &&
                                  isBlank(TileArt::of(evidence.tile, m_pictures));
            if (const char* meaning = lesserMeaningOf(evidence.className);
                meaning || hints(evidence.className, Hint::Walkable)) {
                rule["class"] = literalPattern(evidence.className);
                rule["is"] = meaning ? meaning : "open";
            } else if (tiles.size() > 1 && key.second >= 0 && (isLandedOn || isUnseen)) {
                rule["tileset"] = literalPattern(key.first);
                rule["id"] = toText(key.second);
                rule["is"] = "open";
            } else {
                continue;
            }
            add(m_exceptions, rule);
        }
    }

    /// In a side view whose walls are marks of several colours, those of a colour that mostly floats are
    /// platforms, and those that fill only a part of their cell are slopes.
    void addPlatformsAndSlopes(const LayerKindUse& kind, const QJsonObject& selector)
    {
        struct Color {
            qint64 cells = 0;
            qint64 floating = 0;
        };
        std::map<std::pair<QString, int>, Look> looks;
        std::map<int, Color> colors;
        for (const auto& [index, layer] : kind.uses) {
            QHash<Gid, int> hues;
            for (const Survey::TileUse& use : layer->tiles)
                hues[use.gid] =
                    (looks[{use.tile.tileset, use.tile.tileId}] =
                         lookOf(TileArt::of(findTile(m_survey.levels[index].tilesets, use.gid), m_pictures)))
                        .hue;
            layer->cells.forEachTile([&, layer = layer](Cell cell, Gid gid) {
                Color& color = colors[hues[gid]];
                ++color.cells;
                color.floating += layer->cells.at(cell + Cell{0, 1}) == noTile &&
                                          layer->cells.at(cell - Cell{0, 1}) == noTile
                                      ? 1
                                      : 0;
            });
        }
        const auto usual =
            std::ranges::max_element(colors, {}, [](const auto& entry) { return entry.second.cells; });
        if (colors.size() > 6 || colors.empty())
            return;
        QMap<std::pair<QString, QString>, QList<int>> ids;
        for (const auto& [tile, look] : looks)
            if (const bool floats =
                    look.hue != usual->first && 5 * colors[look.hue].floating > 3 * colors[look.hue].cells;
                look.share > 0 && (floats || look.share < 0.8))
                ids[{tile.first, floats ? "one-way" : "slope"}].append(tile.second);
        for (const auto& [key, own] : ids.asKeyValueRange()) {
            QJsonObject rule = selector;
            rule["tileset"] = literalPattern(key.first);
            rule["id"] = rangesOf(own);
            rule["is"] = key.second;
            add(m_exceptions, rule);
        }
    }

    /// Roofs and treetops are drawn over the player, whatever their tiles are elsewhere.
    void openOverheadLayers()
    {
        const auto isOfTiles = [](const QJsonValue& rule) {
            return rule["on"] != "object" && !rule.toObject().contains("layer") &&
                   !rule.toObject().contains("layer_has");
        };
        if (m_guess.isTopDeciding || m_guess.isSideView ||
            std::ranges::none_of(std::as_const(m_walls), isOfTiles))
            return;
        const auto blocks = [](const Survey::TileUse& use) {
            return use.tile.hasShapes || callsWall(use.tile.className) ||
                   std::ranges::any_of(use.tile.properties, [](const Property& each) {
                       return callsWall(each.name) && isYes(each.value);
                   });
        };
        const bool byShapes = m_walls.contains(QJsonObject{{"on", "shape"}, {"is", "wall"}});
        for (const auto& [key, kind] : m_layers)
            if (hints(kind.name, Hint::Overhead) && !saysWall(kind.name) &&
                std::ranges::any_of(kind.uses, [&](const auto& use) {
                    return std::ranges::any_of(use.second->tiles, blocks);
                }))
                add(m_exceptions, {{"on", byShapes ? "shape" : "tile"},
                                   {"layer", literalPattern(kind.name)},
                                   {"is", "open"}});
    }

    void addLayer(const LayerKindUse& kind, QJsonObject selector = {})
    {
        if (selector.isEmpty())
            selector["layer"] = literalPattern(kind.name);
        selector["on"] = kind.isTiles ? "tile" : "object";
        for (const auto& [level, layer] : kind.uses) {
            if (kind.isTiles)
                addWall(level, selector);
            for (const Example& object : layer->objects) {
                addWall(level, selector, &object);
                const auto& [key, text] = object.className.isEmpty() ? std::pair("name", object.name)
                                                                     : std::pair("class", object.className);
                const char* meaning = saysWall(text) ? nullptr : lesserMeaningOf(text);
                if (!meaning && (saysWall(text) || object.className.isEmpty() ||
                                 (!hints(text, Hint::Warp) && !hints(text, Hint::Unrelated))))
                    continue;
                QJsonObject rule = selector;
                rule[key] = literalPattern(text);
                rule["is"] = meaning ? meaning : "open";
                add(m_exceptions, rule);
            }
        }
        if (kind.isTiles && m_guess.isSideView && saysWall(kind.name))
            addPlatformsAndSlopes(kind, selector);
        if (kind.isTiles)
            addOpenTiles(kind, selector);
    }

    /// A layer such as "walkable" marks either the floor or, for all its name, the walls.
    void addWalkableLayer(const LayerKindUse& kind)
    {
        if (kind.isTiles && shareStoodOn(kind).value_or(1) < 0.6)
            return addLayer(kind);
        for (const auto& [level, layer] : kind.uses)
            m_covered.insert(level);
        add(m_walls, {{"layer", literalPattern(kind.name)}, {"is", "floor"}});
    }

    void addFloorOutlines(const LayerKindUse& kind)
    {
        for (const auto& [level, layer] : kind.uses) {
            if (std::ranges::count(layer->objects, "polygon", &Example::shape) > 0) {
                m_covered.insert(level);
                add(m_walls, {{"layer", literalPattern(kind.name)}, {"shape", "polygon"}, {"is", "floor"}});
            }
        }
    }

    void byLayerDeclaration(const LayerKindUse& kind)
    {
        qint64 objects = 0;
        qint64 classed = 0;
        for (const auto& [level, layer] : kind.uses) {
            objects += layer->objects.size();
            classed += std::ranges::count_if(
                layer->objects, [](const Example& object) { return callsWall(object.className); });
            for (const Property& property : layer->properties)
                if (saysWall(property.name) && isYes(property.value))
                    addLayer({kind.name, kind.isTiles, {{level, layer}}},
                             {{"layer_has", QJsonObject{{literalPattern(property.name), property.value}}}});
        }
        const auto isOf = [&](const auto& test) {
            return std::ranges::any_of(
                kind.uses, [&](const auto& use) { return std::ranges::any_of(use.second->tiles, test); });
        };
        // The pictures that LDtk's rules make of a grid of values lie on a layer named after it.
        const bool isMadeFromValues =
            kind.name.endsWith(" tiles") && m_layers.contains({kind.name.chopped(6).toLower(), true});
        // Where nearly all objects of a layer have a class of walls, the game goes by that.
        if (isMadeFromValues || kind.name.contains(" tiles ") || (objects > 0 && 10 * classed >= 9 * objects))
            return;
        const bool isOfPictures =
            kind.isTiles
                ? !isOf([](const Survey::TileUse& use) { return findProperty(use.tile.properties, "value"); })
                : std::ranges::all_of(kind.uses, [](const auto& use) {
                      return std::ranges::all_of(
                          use.second->objects, [](const Example& object) { return object.shape == "tile"; });
                  });
        if (isOfPictures ? saysWall(kind.name) : callsWall(kind.name))
            addLayer(kind);
        else if (!kind.isTiles && kind.name.startsWith("floor", Qt::CaseInsensitive))
            addFloorOutlines(kind);
        else if (hints(kind.name, Hint::Walkable) && wordsIn(kind.name).size() <= 2 &&
                 2 * kind.uses.size() >= m_survey.levels.size())
            addWalkableLayer(kind);
    }

    void byProperty(int level, const Example& thing, const Property& property)
    {
        static const QRegularExpression sides("^((up|down|left|right)[\\s,]*)+$",
                                              QRegularExpression::CaseInsensitiveOption);
        const QString name = literalPattern(property.name);
        const auto ruleWith = [&](const QString& pattern) {
            return QJsonObject{{"on", nameOf(thing.kind)}, {"has", QJsonObject{{name, pattern}}}};
        };
        const bool isKind =
            QStringList{"type", "kind", "class", "terrain", "tile", "tiletype", "group", "tag", "body"}
                .contains(wordsIn(property.name).join(QString()));
        const bool isOpenWord = hints(name, Hint::Walkable) || denies(name, Hint::Blocks);
        if ((callsWall(name) && isYes(property.value)) || (isOpenWord && isNo(property.value)) ||
            (isKind && callsWall(property.value))) {
            addWall(level, ruleWith(literalPattern(property.value)), &thing);
        } else if (thing.kind == ThingKind::Tile && property.value.contains(sides) &&
                   (hints(name, Hint::Enter) || hints(name, Hint::Leave))) {
            m_sideProperties[hints(name, Hint::Enter) ? "{enter}" : "{exit}"] = name;
        } else if (const char* meaning = lesserMeaningOf(name);
                   meaning && thing.kind == ThingKind::Tile &&
                   (hints(name, Hint::Water) ? property.value != "false" : isYes(property.value))) {
            QJsonObject rule = ruleWith(literalPattern(property.value));
            rule["is"] = meaning;
            add(m_exceptions, rule);
        }
    }

    void byDeclarations()
    {
        for (const auto& [key, kind] : m_layers)
            byLayerDeclaration(kind);
        // Things that are alike are looked at once in each level.
        QSet<QStringList> seen;
        const auto isNew = [&](QStringList key) {
            const qsizetype before = seen.size();
            seen.insert(std::move(key));
            return seen.size() > before;
        };
        forEachThing([&](int level, const Example& thing) {
            const QStringList where{toText(level), nameOf(thing.kind), thing.shape};
            const bool byName = thing.className.isEmpty() && thing.kind == ThingKind::Object;
            const QString text = byName ? thing.name : thing.className;
            if (isNew(where + QStringList{text}) && callsWall(text) && wordsIn(text).size() <= 2 &&
                !(byName && callsWall(thing.layer)))
                addWall(level,
                        {{"on", nameOf(thing.kind)},
                         {byName ? "name" : "class",
                          literalPattern(TextField{.property = text}.family().property)}},
                        &thing);
            for (const Property& property : thing.properties)
                if (isNew(where + QStringList{property.name, property.value}))
                    byProperty(level, thing, property);
        });
        for (const auto& [slot, name] : m_sideProperties) {
            QJsonObject has{{name, slot}};
            for (const auto& [otherSlot, other] : m_sideProperties)
                if (other != name)
                    has[other + u'?'] = otherSlot;
            add(m_exceptions, {{"on", "tile"}, {"has", has}, {"is", "sides"}});
            // Stairs and bridges lie on what they cross.
            m_guess.isTopDeciding = true;
        }
    }

    /// Tiles say only where one can walk, so all others block.
    void byExceptions()
    {
        if (!m_walls.isEmpty())
            return;
        forEachThing([&](int level, const Example& thing) {
            for (const Property& property : thing.properties) {
                const bool saysOpen = hints(property.name, Hint::Walkable)
                                          ? isYes(property.value)
                                          : saysWall(property.name) && isNo(property.value);
                if (thing.kind != ThingKind::Tile || !saysOpen)
                    continue;
                addWall(level, {{"on", "tile"}});
                add(m_exceptions, {{"on", "tile"},
                                   {"has", QJsonObject{{literalPattern(property.name), property.value}}},
                                   {"is", "open"}});
            }
        });
    }

    void byShapes()
    {
        forEachThing([&](int level, const Example& thing) {
            if (thing.hasShapes)
                addWall(level, {{"on", "shape"}});
        });
    }

    void byWeakNames()
    {
        for (const auto& [key, kind] : m_layers)
            if (callsWall(kind.name) && shareFilled(kind) < 0.95 &&
                (!kind.isTiles || shareStoodOn(kind).value_or(0) < 0.6))
                addLayer(kind);
    }

    /// In any language: a layer of many bare rectangles, or a hidden one of a few marks.
    void byLooks()
    {
        for (const auto& [key, kind] : m_layers) {
            const auto looksSo = std::ranges::count_if(kind.uses, [](const auto& use) {
                const Survey::LayerUse& layer = *use.second;
                const auto bare = std::ranges::count_if(layer.objects, [](const Example& object) {
                    return object.texts().isEmpty() && object.shape != "tile" && object.shape != "point";
                });
                return layer.isTiles ? !layer.isShown && !layer.cells.isEmpty() && layer.tiles.size() <= 4
                                     : bare >= 4 && 10 * bare >= 9 * layer.objects.size();
            });
            const bool isOtherwiseNamed = hints(kind.name, Hint::Unrelated) || lesserMeaningOf(kind.name) ||
                                          hints(kind.name, Hint::Warp);
            if (2 * looksSo >= m_survey.levels.size() &&
                (!isOtherwiseNamed || hints(kind.name, Hint::Terrain)) &&
                (!kind.isTiles || shareStoodOn(kind).value_or(0) < 0.3))
                addLayer(kind);
        }
    }

    /// Ground that fills only a part of the map, and that things stand on and not in, is that of a side view.
    void byTerrain()
    {
        const LayerKindUse* best = nullptr;
        for (const auto& [key, kind] : m_layers) {
            const double filled = shareFilled(kind);
            const bool fits = kind.isTiles && hints(kind.name, Hint::Terrain) && filled > 0.03 &&
                              filled < 0.75 && shareStoodOn(kind).value_or(0) < 0.25;
            if (fits && 2 * kind.uses.size() >= m_survey.levels.size() &&
                (!best || filled > shareFilled(*best)))
                best = &kind;
        }
        if (best)
            addLayer(*best);
        m_guess.isSideView = m_guess.isSideView || best;
    }

    const Survey& m_survey;
    PictureCache& m_pictures;
    std::map<std::pair<QString, bool>, LayerKindUse> m_layers;
    /// The rules that come first, and those that then overrule them.
    QJsonArray m_walls;
    QJsonArray m_exceptions;
    std::set<QByteArray> m_known;
    std::map<QString, QString> m_sideProperties;
    std::set<int> m_covered;
    std::map<QByteArray, std::set<int>> m_levelsOfRules;
    WallGuess m_guess;
};

} // namespace

WallGuess guessWalls(const Survey& survey, PictureCache& pictures)
{
    return WallGuesser(survey, pictures).guess();
}

} // namespace tw
