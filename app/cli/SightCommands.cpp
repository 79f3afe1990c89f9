#include "app/cli/SightCommands.h"

#include "core/analysis/visibility/FirstPerson.h"
#include "core/analysis/visibility/FogPicture.h"
#include "core/analysis/visibility/LightPicture.h"
#include "core/analysis/visibility/Rays.h"
#include "core/base/Plural.h"
#include "core/formats/Pictures.h"
#include "core/render/MapPicture.h"
#include "core/render/MapRenderer.h"
#include "core/sight/FieldOfView.h"

#include <QJsonArray>
#include <QPainter>

namespace tw::cli {
namespace {

/// Exactly `count` numbers with commas between them.
std::optional<std::vector<double>> parseNumbers(const QString& text, int count)
{
    std::vector<double> numbers;
    for (const QString& part : text.split(u',')) {
        const std::optional<double> number = toNumber(part.trimmed());
        if (!number)
            return std::nullopt;
        numbers.push_back(*number);
    }
    return std::ssize(numbers) == count ? std::optional(numbers) : std::nullopt;
}

std::optional<sight::Point> parsePoint(const QString& text)
{
    const auto numbers = parseNumbers(text, 2);
    return numbers ? std::optional(sight::Point{(*numbers)[0], (*numbers)[1]}) : std::nullopt;
}

/// Runs `job` on the map's survey, with `actors` in place of its own if there are any.
Exit withVisibility(Call& call, const std::optional<Actors>& actors,
                    const std::function<Exit(const Visibility&, PictureCache&)>& job)
{
    const Result<LoadedMap> loaded = call.openMapInGame(call.text("MAP"));
    if (!loaded)
        return call.fail(loaded.problem());
    PictureCache pictures(call.formats().locations());
    Visibility visibility;
    if (const Status status = visibility.update(loaded->map, pictures); !status)
        return call.fail(status.problem(), call.text("MAP"));
    if (actors) {
        Actors own = *actors;
        own.ambient = visibility.ambient();
        for (Light& light : own.lights)
            light.point = visibility.meaningGrid().space().pointInCell(light.point);
        visibility.setActors(own);
    }
    Problems notes = visibility.problems();
    if (!visibility.meaningGrid().hasWalls())
        notes.append({{}, MeaningGrid::noWallsNote()});
    for (Problem& note : notes)
        note.file = call.text("MAP");
    call.warn(notes);
    return job(visibility, pictures);
}

Exit writeImage(Call& call, const Result<QImage>& image)
{
    const Status written = image ? writePicture(*image, call.text("--output")) : image.problem();
    return written ? Exit::Success : call.fail(written.problem(), call.text("MAP"));
}

/// The map's picture, with what `draw` adds to it in cells.
Exit writeOverMap(Call& call, const Visibility& visibility, PictureCache& pictures,
                  const std::function<void(QPainter&)>& draw)
{
    const Map& map = visibility.meaningGrid().map();
    MapRenderer renderer(pictures);
    renderer.setMap(map);
    const QRectF frame = renderer.frame();
    const double scale = std::min(1.0, 8192 / std::max(frame.width(), frame.height()));
    Result<QImage> image = renderPicture(map, pictures, {scale, true, false});
    if (image) {
        QPainter painter(&*image);
        painter.scale(scale, scale);
        painter.translate(-frame.topLeft());
        painter.setTransform(CellSpace(map).toPicture(), true);
        draw(painter);
    }
    call.protect(pictures.paths());
    return writeImage(call, image);
}

void printFog(Call& call, const Visibility& visibility, const QString& team)
{
    const CellRect area = visibility.meaningGrid().area();
    const BitGrid seen = visibility.seenBy(team, &Visibility::Sight::visible, area);
    QJsonArray rows;
    QJsonArray overlay;
    for (int y = 0; y < area.height; ++y) {
        QString row(area.width, u'0');
        QJsonArray codes;
        for (int x = 0; x < area.width; ++x) {
            row[x] = seen.at({x, y}) ? u'1' : u'0';
            codes.append(sight::fogCodeAt(seen, {x, y}));
        }
        rows.append(row);
        overlay.append(codes);
        if (!call.has("--json") && !call.has("--output"))
            call.print(row);
    }
    if (call.has("--json"))
        call.print(
            QJsonObject{{"origin", QJsonArray{area.x, area.y}}, {"visible", rows}, {"overlay", overlay}});
}

Exit fog(Call& call)
{
    Actors actors;
    for (const QString& text : call.texts("--viewer")) {
        const auto numbers = parseNumbers(text, 3);
        const std::optional<Cell> cell = parseCell(text.section(u',', 0, 1));
        if (!numbers || !cell || (*numbers)[2] < 0)
            return call.wrongUsage("--viewer", Tr::tr("a cell and a radius of 0 or more, such as 4,7,8"));
        actors.viewers.push_back({0, *cell, (*numbers)[2]});
    }
    return withVisibility(
        call, actors.viewers.empty() ? std::nullopt : std::optional(actors),
        [&](const Visibility& visibility, PictureCache& pictures) {
            const QString team =
                call.has("--team") ? call.text("--team").toLower() : visibility.teams().value(0);
            if (!visibility.teams().contains(team))
                return call.fail(
                    {call.text("MAP"),
                     team.isEmpty()
                         ? Tr::tr("there is no viewer; give one with --viewer")
                         : compose(Tr::tr("there is no viewer of the team \"%1\"; give one with --viewer"),
                                   team)});
            const Result<QImage> sheet =
                call.has("--output") ? fogSheetOf(visibility.meaningGrid().map(), pictures) : QImage();
            if (!sheet)
                return call.fail(sheet.problem());
            const auto draw = [&](QPainter& painter) {
                drawFog(painter, visibility, team, visibility.meaningGrid().area(), {*sheet});
            };
            if (call.has("--output") && writeOverMap(call, visibility, pictures, draw) != Exit::Success)
                return Exit::Failure;
            printFog(call, visibility, team);
            return Exit::Success;
        });
}

Exit shadow(Call& call)
{
    const std::optional<sight::Point> point = parsePoint(call.text("--light"));
    const std::optional<double> radius =
        call.has("--radius") ? toNumber(call.text("--radius")) : sight::unlimited;
    if ((call.has("--light") || call.has("--radius")) && !point)
        return call.wrongUsage("--light", Tr::tr("a point such as 4.5,7.5"));
    if (!radius || *radius < 0)
        return call.wrongUsage("--radius", Tr::tr("a number of cells, 0 or more"));
    Actors actors;
    actors.lights = {{0, point.value_or(sight::Point()), *radius}};
    return withVisibility(
        call, point ? std::optional(actors) : std::nullopt,
        [&](const Visibility& visibility, PictureCache& /*pictures*/) {
            if (visibility.litAreas().empty())
                return call.fail({call.text("MAP"), Tr::tr("there is no light; give one with --light")});
            if (call.has("--output") &&
                writeImage(call, wholeLightMapOf(visibility,
                                                 call.has("--retro") ? Falloff::Retro : Falloff::Smooth)) !=
                    Exit::Success)
                return Exit::Failure;
            if (call.has("--json"))
                call.print(lightsAsJson(visibility));
            else
                for (const auto& litArea : visibility.litAreas())
                    call.print(compose(Tr::tr("The light at %1,%2 reaches %3 cells.", nullptr,
                                              pluralCount(litArea->region.area)),
                                       litArea->light.point.x, litArea->light.point.y,
                                       QString::number(litArea->region.area)));
            return Exit::Success;
        });
}

Exit ray(Call& call)
{
    const std::optional<sight::Point> from = parsePoint(call.text("--from"));
    const std::optional<sight::Point> direction = parsePoint(call.text("--dir"));
    if (!from || !direction)
        return call.wrongUsage(from ? "--dir" : "--from", Tr::tr("two numbers such as 4.5,-1"));
    return withVisibility(call, Actors(), [&](const Visibility& visibility, PictureCache& /*pictures*/) {
        const sight::Hit hit = castRayIn(visibility.meaningGrid(),
                                         visibility.meaningGrid().space().pointInCell(*from), *direction);
        const bool isHit = hit.face != sight::Face::None;
        const QString face = std::array{
            "none", "inside", "west", "east", "north", "south", "corner"}[static_cast<int>(hit.face)];
        if (call.has("--json"))
            call.print(QJsonObject{{"hit", isHit},
                                   {"point", QJsonArray{hit.point.x, hit.point.y}},
                                   {"distance", hit.distance},
                                   {"cell", QJsonArray{hit.cell.x, hit.cell.y}},
                                   {"face", face}});
        else
            call.print(isHit ? compose(Tr::tr("Hits cell %1,%2 (%3) at %4,%5, after %6 cells.", nullptr,
                                              pluralCount(hit.distance)),
                                       hit.cell.x, hit.cell.y, face, hit.point.x, hit.point.y, hit.distance)
                             : Tr::tr("No hit: the ray has no direction."));
        return Exit::Success;
    });
}

Exit firstPerson(Call& call)
{
    const std::optional<sight::Point> from = parsePoint(call.text("--from"));
    const std::optional<double> angle = toNumber(call.text("--angle"));
    const CellSize size = call.size("--size", 8192, {640, 400});
    if (!from || !angle)
        return from ? call.wrongUsage("--angle", Tr::tr("degrees clockwise from east"))
                    : call.wrongUsage("--from", Tr::tr("a point such as 4.5,7.5"));
    return withVisibility(call, Actors(), [&](const Visibility& visibility, PictureCache& pictures) {
        const MeaningGrid& meaningGrid = visibility.meaningGrid();
        if (const Status square = meaningGrid.checkSquare(); !square)
            return call.fail(square.problem(), call.text("MAP"));
        if (!meaningGrid.area().contains(from->cell()) ||
            (!call.has("--voxel") && meaningGrid.blocksSight().at(from->cell())))
            return call.fail(
                {call.text("MAP"),
                 compose(Tr::tr("the point %1 is inside a wall or off the map"), call.text("--from"))});
        return writeImage(call, renderFirstPerson(meaningGrid, pictures, {*from, *angle, call.has("--voxel")},
                                                  {size.width, size.height}));
    });
}

} // namespace

std::vector<Command> sightCommands()
{
    const Option from{"--from", Tr::tr("A point, in cells; 4.5,7.5 is the centre of cell 4,7"),
                      Option::Required, "X,Y"};
    const auto picture = [](const QString& help) {
        return Option{"-o,--output", help, Option::Optional, "FILE"};
    };
    return {
        {"fog",
         Tr::tr("Find the cells that viewers see"),
         "cave.tmx --viewer 4,7,8 --json",
         {mapArgument(),
          gameOption(),
          {"--viewer", Tr::tr("A cell and a radius; by default the map's own viewers"), Option::Any, "X,Y,R"},
          {"--team", Tr::tr("Whose fog, among the map's viewers; by default the first team's"),
           Option::Optional, "NAME"},
          jsonOption(),
          picture(Tr::tr("Also draw the map under its fog"))},
         fog,
         true},
        {"shadow",
         Tr::tr("Find the region that a light reaches"),
         "cave.tmx --light 4.5,7.5 --radius 6 --json",
         {mapArgument(),
          gameOption(),
          {"--light", Tr::tr("A point, in cells; by default the map's own lights"), Option::Optional, "X,Y"},
          {"--radius", Tr::tr("In cells; unlimited by default"), Option::Optional, "R"},
          {"--retro", Tr::tr("Dither the light map"), Option::Flag},
          jsonOption(),
          picture(Tr::tr("Also write the light map"))},
         shadow},
        {"ray",
         Tr::tr("Find where a ray hits a wall"),
         "cave.tmx --from 4.5,7.5 --dir 1,-0.5 --json",
         {mapArgument(),
          gameOption(),
          from,
          {"--dir", Tr::tr("The direction, of any length"), Option::Required, "DX,DY"},
          jsonOption()},
         ray},
        {"view",
         Tr::tr("Draw the map in first person"),
         "cave.tmx --from 4.5,7.5 --angle 90 -o view.png",
         {mapArgument(),
          gameOption(),
          from,
          {"--angle", Tr::tr("Degrees clockwise from east"), Option::Required, "DEGREES"},
          outputOption(Tr::tr("The picture to write")),
          {"--voxel", Tr::tr("Give cells their heights"), Option::Flag},
          {"--size", Tr::tr("640x400 by default"), Option::Optional, "WxH"}},
         firstPerson},
    };
}

} // namespace tw::cli
