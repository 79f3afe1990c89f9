/// What benchmarks share. Each prints a Markdown table, with its peer measured in the same run.
#pragma once

#include "core/map/Map.h"
#include "core/sight/BitGrid.h"

#include <QElapsedTimer>

namespace tw::bench {

struct Cost {
    double seconds = 0;
    double cpuSeconds = 0;
    double peakMebibytes = 0;
};

/// The median of several runs of a program, under GNU time. `before` prepares each run.
Cost costOf(const QString& program, const QStringList& arguments, int runs = 5,
            const std::function<void()>& before = {});
QString cliPath();

double millisecondsOf(const auto& work)
{
    QElapsedTimer timer;
    timer.start();
    work();
    return static_cast<double>(timer.nsecsElapsed()) / 1e6;
}

double median(std::vector<double> values);
/// With three significant digits.
QString figure(double value);
void printHeader(const QStringList& cells);
void printRow(const QStringList& cells);

template <class T>
T valueOf(Result<T> result)
{
    if (!result)
        qFatal("%s", qPrintable(result.problem().text()));
    return std::move(*result);
}

/// Four full layers of random tiles from a sheet of 256, which is written into `folder`.
Map randomMap(int side, const QString& folder);

/// That many tiles, rectangles, polygons and instances of templates, most with three properties, on one
/// layer. The first lies in the middle of the map. Its sheet and templates are written into `folder`.
Map objectMap(int count, const QString& folder);
/// A map that places each of that many images, which are written into `folder`.
Map collectionMap(int count, const QString& folder);
constexpr auto manaWorld = TILEWRIGHT_SOURCE_DIR "/../shared/data/games/tmw";
/// Each copy of its maps has names of its own, and warps among itself. Returns the profile's path.
QString writeCopiesOfGame(const QString& folder, int copies);
/// The Moving AI maps in ../shared/data/grids, or in the folder that TILEWRIGHT_GRIDS names.
QStringList sharedGrids();
BitGrid wallsOf(const QString& path);

// Each gets an empty folder to work in.
void saving(const QString& folder);
void canvas(const QString& folder);
void strokes(const QString& folder);
void dclDecoding(const QString& folder);
void extraction(const QString& folder);
void modding(const QString& folder);
void thumbnails(const QString& folder);
void browsing(const QString& folder);
void fieldsOfView(const QString& folder);
void shadows(const QString& folder);
void liveSight(const QString& folder);
void galaxy(const QString& folder);
void characters(const QString& folder);
void pen(const QString& folder);
void textures(const QString& folder);
void mixing(const QString& folder);
void playback(const QString& folder);
void editing(const QString& folder);
void merging(const QString& folder);
void sharing(const QString& folder);
void collisions(const QString& folder);
void redrawing(const QString& folder);
void paths(const QString& folder);
void jumps(const QString& folder);
void games(const QString& folder);
void rendering(const QString& folder);
void packing(const QString& folder);
void commands(const QString& folder);
void exporting(const QString& folder);
void window(const QString& folder);
void workspaces(const QString& folder);

} // namespace tw::bench
