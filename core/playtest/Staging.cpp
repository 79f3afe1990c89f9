#include "core/playtest/Staging.h"

#include "core/analysis/meaning/Actors.h"
#include "core/base/Text.h"
#include "core/map/Names.h"

#include <QCryptographicHash>
#include <QFileInfo>

namespace tw {
namespace {

using game::Kind;

int fixed(double cells)
{
    return qRound(qBound(-1e6, cells, 1e6) * game::one);
}

game::Vec fixed(sight::Point point)
{
    return {fixed(point.x), fixed(point.y)};
}

/// An object may lie so far off the map that the game's numbers would overflow.
Marker withinReach(Marker marker)
{
    constexpr int farthest = 3'000'000;
    marker.cell = {std::clamp(marker.cell.x, -farthest, farthest),
                   std::clamp(marker.cell.y, -farthest, farthest)};
    marker.cells = marker.cells.intersected(CellRect::of(Cell()).grown(farthest));
    if (marker.cells.isEmpty())
        marker.cells = CellRect::of(marker.cell);
    return marker;
}

template <class Enum>
Enum choiceOf(const PropertyReader& reader, const char* name, Enum usual, const QString& owner,
              Problems& problems)
{
    const std::optional<QString> text = reader.text(name);
    const std::optional<Enum> choice = text ? fromName<Enum>(*text) : usual;
    if (!choice)
        problems.append({{},
                         compose(Tr::tr("%1: \"%2\" must be one of %3"), owner, QString(name),
                                 allNames<Enum>().join(", "))});
    return choice.value_or(usual);
}

/// All that decides how it moves in pixels.
QByteArray numbersOf(const path::Mobility& mobility, const path::Physics& physics,
                     const std::set<std::string>& held)
{
    QByteArray text;
    const auto add = [&text](auto... numbers) { ((text += QByteArray::number(int{numbers}) + ' '), ...); };
    std::map<std::string, path::Physics> all = mobility.abilities;
    all[{}] = physics;
    for (const auto& [name, each] : all) {
        text += QByteArray::fromStdString(name);
        add(held.contains(name), each.size.width, each.size.height, each.speed, each.gravity, each.jump,
            each.fallSpeed, each.jumpCut, each.crouch, each.step, each.airJumps, each.wallJumpAway,
            each.wallJumpUp, each.dashSpeed, each.dashTicks, each.coyoteTicks, each.drops);
    }
    const path::Scenery& scenery = *mobility.scenery;
    scenery.forEachPiece(scenery.pixelsOf(scenery.area), [&](const path::Piece& piece) {
        add(piece.pixels.x, piece.pixels.y, piece.pixels.width, piece.pixels.height, piece.kind, piece.speed);
    });
    for (const path::Lift& lift : scenery.lifts)
        for (const Cell place : lift.places)
            add(lift.width, place.x, place.y);
    return text;
}

class Casting {
public:
    Casting(const Level& level, PictureCache& pictures, const Locations& locations, Staged& staged)
        : m_level(level), m_map(staged.map), m_pictures(pictures), m_locations(locations), m_staged(staged),
          m_actors(Actors::of(m_map, pictures))
    {
        for (const auto& [marked, kind] : {std::pair{Marker::Kind::Exit, Kind::Exit},
                                           {Marker::Kind::Pickup, Kind::Pickup},
                                           {Marker::Kind::Key, Kind::Key},
                                           {Marker::Kind::Door, Kind::Door}})
            for (const Marker& marker : level.markers(marked))
                m_marked.insert(marker.id, {kind, marker});
        for (const MapRole& role : level.roles())
            if (role.kind == RuleKind::Guard || role.kind == RuleKind::Enemy)
                m_foes.insert(role.object, role);
        staged.problems += level.problems() + m_actors.problems;
    }

    const Actors& actors() const { return m_actors; }

    std::optional<game::Role> roleOf(const Layer& layer, const MapObject& object, const Marker& start)
    {
        const MapObject whole = m_map.effective(object);
        const auto foe = m_foes.constFind(object.id);
        const QString className = foe == m_foes.cend() ? classOf(m_map, object) : nameOf(foe->kind);
        const PropertyReader reader(foe == m_foes.cend() ? resolvedProperties(m_map, object)
                                                         : MapRoles::figuresOf(m_map, *foe),
                                    describe(object), m_staged.problems);
        if (const std::optional<QString> file = className == "sound" ? reader.text("file") : std::nullopt)
            m_staged.sounds.insert(whole.name.isEmpty() ? QFileInfo(*file).completeBaseName() : whole.name,
                                   reader.file("file").value_or(QString()));
        const std::optional<Kind> own = className == "guard"     ? Kind::Guard
                                        : className == "enemy"   ? Kind::Enemy
                                        : className == "trigger" ? std::optional(Kind::Trigger)
                                                                 : std::nullopt;
        const auto marked = m_marked.constFind(object.id);
        if (!own && marked == m_marked.cend() &&
            (whole.name.isEmpty() || whole.gid == noTile || !className.isEmpty()))
            return std::nullopt;
        const Marker marker = withinReach(marked != m_marked.cend()
                                              ? marked->second
                                              : markerFor(m_level.meaningGrid(), layer, object, m_pictures));
        game::Role role{marked != m_marked.cend() ? marked->first : own.value_or(Kind::Prop), object.id,
                        game::Vec::centreOf(marker.cell), marker.cells, marker.lock.toStdString()};
        if (role.kind == Kind::Door && !marker.isShutFor(start.cell))
            role.lock.clear();
        // As for `map check`, hiding a marker does not remove it.
        role.isDormant =
            marked == m_marked.cend() &&
            (!whole.visible || (role.kind != Kind::Trigger && !m_map.effectOn(layer.id).visible));
        if (role.kind == Kind::Trigger)
            readScript(object, reader);
        if (role.kind == Kind::Guard || role.kind == Kind::Enemy)
            arm(role, object, reader);
        return role;
    }

    /// Gates, and the markers that are tiles.
    std::vector<game::Role> rolesWithoutObjects(const Marker& start) const
    {
        std::vector<game::Role> roles;
        for (const auto& [kind, marker] : m_marked)
            if (marker.id < 0 && (kind != Kind::Door || marker.isShutFor(start.cell)))
                roles.push_back({kind, marker.id, game::Vec::centreOf(marker.cell), marker.cells,
                                 marker.lock.toStdString()});
        std::ranges::sort(roles, {}, &game::Role::object);
        return roles;
    }

private:
    void readScript(const MapObject& object, const PropertyReader& reader)
    {
        const QString text = reader.text("script").value_or(QString());
        CutsceneScript script{{}, text};
        if (reader.isFile("script")) {
            const Result<SourceFile> file = m_locations.readFile(text);
            script = {text, file ? decodeText(file->bytes) : QString()};
            if (!file)
                m_staged.problems.append(file.problem());
        }
        if (static const QRegularExpression fileName(R"(^[^;()\n]*\.[jJ][sS]$)");
            script.path.isEmpty() && text.contains(fileName)) {
            reader.refuseAsFile("script");
            script = {};
        }
        m_staged.scripts.insert(object.id, script);
    }

    void arm(game::Role& role, const MapObject& object, const PropertyReader& reader)
    {
        sprite::Abilities& own = role.abilities;
        own.speed = qRound(reader.number("speed", 0, 6).value_or(own.speed));
        own.health = qRound(reader.number("health", 1, 1000).value_or(own.health));
        own.weapon = choiceOf(reader, "weapon", role.kind == Kind::Guard ? sprite::Weapon::Shot : own.weapon,
                              describe(object), m_staged.problems);
        own.movement = choiceOf(reader, "movement", own.movement, describe(object), m_staged.problems);
        const auto viewer = std::ranges::find(m_actors.viewers, object.id, &Viewer::id);
        if (viewer == m_actors.viewers.end())
            return;
        role.radius = fixed(viewer->radius);
        role.facing = qRound(viewer->cone.facing);
        role.cone = qRound(viewer->cone.width);
        for (const sight::Point corner : viewer->corners)
            role.patrol.push_back(openCellAt(m_level.meaningGrid().blocksMove(), corner));
    }

    const Level& m_level;
    const Map& m_map;
    PictureCache& m_pictures;
    const Locations& m_locations;
    Staged& m_staged;
    Actors m_actors;
    QHash<ObjectId, std::pair<Kind, Marker>> m_marked;
    QHash<ObjectId, MapRole> m_foes;
};

} // namespace

QString soundPropertyOf(Deed deed)
{
    return "sound_" + QString(nameOf(deed));
}

QStringList builtInSounds()
{
    return {"chime", "thud", "alarm"};
}

Result<Staged> Staged::of(const Map& map, PictureCache& pictures, const Locations& locations)
{
    Level level;
    const Status updated = level.update(map, pictures);
    return updated ? of(level, pictures, locations) : updated.problem();
}

Result<Staged> Staged::of(const Level& level, PictureCache& pictures, const Locations& locations,
                          const std::optional<Arrival>& arrival)
{
    if (const Status square = level.meaningGrid().checkSquare(); !square)
        return square.problem();
    const QList<Marker> starts = arrival ? QList{Marker{Marker::Kind::Start, -(1 << 30), "player",
                                                        arrival->cell, CellRect::of(arrival->cell)}}
                                         : level.markers(Marker::Kind::Start);
    if (starts.isEmpty())
        return Problem{{}, Tr::tr("the level has no start; add an object of the class \"start\"")};
    const Result<Cell> start = level.startingCell(starts.first());
    if (!start)
        return start.problem();
    const MeaningGrid& meaningGrid = level.meaningGrid();
    const auto stage = std::make_shared<game::Stage>();
    Staged staged{meaningGrid.map(), stage};
    stage->isSideView = level.isSideView();
    stage->mobility = level.mobility();
    for (const QString& lock : arrival ? arrival->openLocks : QSet<QString>())
        if (stage->mobility.abilities.contains(lock.toStdString()))
            stage->abilities.insert(lock.toStdString());
    stage->walls = meaningGrid.blocksMove();
    stage->opaque = meaningGrid.blocksSight();

    stage->slownessAt = [meaningGrid](Cell cell) {
        return static_cast<int>(std::min(meaningGrid.at(cell).cost, 4.0F));
    };
    if (meaningGrid.hasClosedSides())
        stage->mayStep = [meaningGrid](Cell from, Cell to) {
            return meaningGrid.isSideOpen(from,
                                          to.x != from.x ? (to.x > from.x ? 0 : 2) : (to.y > from.y ? 1 : 3));
        };
    if (stage->isSideView)
        stage->walls.forEachSet(meaningGrid.area(), [&](Cell cell) {
            if ((stage->mobility.kindAt(cell) & path::Jumper::Solid) != 0)
                stage->opaque.set(cell);
        });
    const PropertyReader reader(resolvedProperties(staged.map), Tr::tr("the map"), staged.problems);
    staged.hasWalls = meaningGrid.hasWalls();
    stage->hookLength = fixed(reader.number("hook_length", 0, 64).value_or(6));
    for (std::size_t index = 0; index < namesOf(Deed()).size(); ++index)
        if (const std::optional<QString> file =
                reader.file(qPrintable(soundPropertyOf(static_cast<Deed>(index)))))
            staged.deedSounds.insert(static_cast<Deed>(index), *file);
    staged.font = reader.file("font").value_or(QString());
    staged.textBox = reader.file("text_box").value_or(QString());
    stage->roles.push_back({Kind::Player, starts.first().id, game::Vec::centreOf(*start)});
    Casting casting(level, pictures, locations, staged);
    stage->ambient = fixed(casting.actors().ambient);
    for (const Light& light : casting.actors().lights)
        stage->lamps.push_back(
            {fixed(light.point), fixed(light.radius), qRound(light.cone.facing), qRound(light.cone.width)});
    forEachLayer(std::as_const(staged.map.layers), [&](const Layer& layer) {
        for (const MapObject& object : layer.objects) {
            if (const std::optional<game::Role> role = casting.roleOf(layer, object, starts.first())) {
                stage->roles.push_back(*role);
                staged.names.insert(staged.map.effective(object).name, object.id);
            }
        }
    });
    std::ranges::copy(casting.rolesWithoutObjects(starts.first()), std::back_inserter(stage->roles));
    std::erase_if(stage->roles, [&](const game::Role& role) {
        return arrival && (role.kind == Kind::Door || role.kind == Kind::Key) &&
               arrival->openLocks.contains(QString::fromStdString(role.lock));
    });
    std::ranges::copy_if(level.roles(), std::back_inserter(staged.warps),
                         [](const MapRole& role) { return role.kind == RuleKind::Warp; });
    staged.names.remove({});
    staged.names.insert("player", starts.first().id);
    return staged;
}

QString Staged::fingerprint() const
{
    QCryptographicHash hash(QCryptographicHash::Sha256);
    const auto add = [&hash](const auto&... values) {
        (hash.addData((toText(values) + u'\n').toUtf8()), ...);
    };
    const CellRect area = stage->walls.area();
    const path::Character& character = stage->mobility.character;
    add(area.x, area.y, area.width, stage->isSideView ? 1 : 0, character.size.width, character.size.height,
        character.jumpHeight, character.jumpDistance, stage->ambient, stage->hookLength);
    QByteArray row(area.width, 0);
    for (Cell cell = area.origin(); cell.y < area.bottom(); ++cell.y) {
        for (cell.x = area.x; cell.x < area.right(); ++cell.x)
            row[cell.x - area.x] =
                static_cast<char>(stage->mobility.kindAt(cell) | (stage->walls.at(cell) ? 16 : 0) |
                                  (stage->opaque.at(cell) ? 32 : 0) | (stage->slownessAt(cell) - 1) << 6);
        hash.addData(row);
        for (cell.x = area.x; stage->mayStep && cell.x < area.right(); ++cell.x)
            for (const Cell step : std::span(path::directions).first(4))
                add(stage->mayStep(cell, cell + step) ? 1 : 0);
    }
    if (const path::Mobility& mobility = stage->mobility; mobility.scenery && mobility.physics)
        hash.addData(numbersOf(mobility, *mobility.physics, stage->abilities));
    for (const game::Lamp& lamp : stage->lamps)
        add(lamp.at.x, lamp.at.y, lamp.radius, lamp.facing, lamp.cone);
    QHash<ObjectId, QString> namesByObject;
    for (const auto& [name, id] : names.asKeyValueRange())
        if (!namesByObject.contains(id))
            namesByObject.insert(id, name);
    for (const game::Role& role : stage->roles) {
        add(static_cast<int>(role.kind), role.object, role.at.x, role.at.y, role.cells.x, role.cells.y,
            role.cells.width, role.cells.height, QString::fromStdString(role.lock), role.abilities.speed,
            role.abilities.health, static_cast<int>(role.abilities.weapon),
            static_cast<int>(role.abilities.movement), role.radius, role.facing, role.cone,
            role.isDormant ? 1 : 0, namesByObject.value(role.object), scripts.value(role.object).source);
        for (const Cell corner : role.patrol)
            add(corner.x, corner.y);
    }
    return hash.result().left(16).toHex();
}

} // namespace tw
