#include "tests/bench/Bench.h"

#include "core/analysis/meaning/MeaningGrid.h"
#include "core/base/Text.h"
#include "core/formats/MapLoader.h"

#include <QApplication>
#include <QProcess>
#include <QRegularExpression>
#include <QTemporaryDir>
#include <QTextStream>

#include <cmath>
#include <random>

namespace tw::bench {

Cost costOf(const QString& program, const QStringList& arguments, int runs,
            const std::function<void()>& before)
{
    std::array<std::vector<double>, 3> samples;
    for (int run = 0; run < runs; ++run) {
        if (before)
            before();
        QProcess process;
        process.setStandardOutputFile(QProcess::nullDevice());
        samples[0].push_back(millisecondsOf([&] {
                                 process.start("time", QStringList{"-f", "\n%U %S %M", program} + arguments);
                                 process.waitForFinished(-1);
                             }) /
                             1000);
        const QByteArray errors = process.readAllStandardError();
        const QByteArrayList figures = errors.trimmed().split('\n').last().split(' ');
        if (process.exitCode() != 0 || figures.size() != 3)
            qFatal("%s failed: %s", qPrintable(program), errors.constData());
        samples[1].push_back(figures[0].toDouble() + figures[1].toDouble());
        samples[2].push_back(figures[2].toDouble() / 1024);
    }
    return {median(samples[0]), median(samples[1]), median(samples[2])};
}

QString cliPath()
{
    return QCoreApplication::applicationDirPath() + "/tilewright-cli";
}

double median(std::vector<double> values)
{
    std::ranges::sort(values);
    return values[values.size() / 2];
}

QString figure(double value)
{
    return QString::number(value, 'f',
                           value > 0 ? std::max(0, 2 - static_cast<int>(std::floor(std::log10(value)))) : 0);
}

void printRow(const QStringList& cells)
{
    QTextStream(stdout) << "| " << cells.join(" | ") << " |" << Qt::endl;
}

void printHeader(const QStringList& cells)
{
    QTextStream(stdout) << "\n";
    printRow(cells);
    printRow(QStringList(cells.size(), "---"));
}

QStringList sharedGrids()
{
    const QDir folder(
        qEnvironmentVariable("TILEWRIGHT_GRIDS", TILEWRIGHT_SOURCE_DIR "/../shared/data/grids"));
    if (!folder.exists())
        qWarning("This benchmark needs the files in ../shared/data");
    return folder.entryList({"*.map"}).replaceInStrings(QRegularExpression("^"), folder.path() + u'/');
}

BitGrid wallsOf(const QString& path)
{
    const Formats formats = Formats::installed();
    PictureCache pictures(formats.locations());
    MeaningGrid meaningGrid;
    valueOf(meaningGrid.update(valueOf(MapLoader(formats).open(path)).map, pictures));
    return meaningGrid.blocksSight();
}

} // namespace tw::bench

/// Runs the benchmarks that are named, or all.
int main(int argc, char** argv)
{
    using namespace tw::bench;
    qputenv("QT_QPA_PLATFORM", "offscreen");
    const QApplication application(argc, argv);
    const QStringList wanted = QApplication::arguments().mid(1);
    const std::vector<std::pair<QString, void (*)(const QString&)>> all{
        {"saving", saving},         {"canvas", canvas},
        {"strokes", strokes},       {"dcl", dclDecoding},
        {"extraction", extraction}, {"browsing", browsing},
        {"fov", fieldsOfView},      {"shadows", shadows},
        {"live", liveSight},        {"paths", paths},
        {"jumps", jumps},           {"galaxy", galaxy},
        {"characters", characters}, {"pen", pen},
        {"textures", textures},     {"mixing", mixing},
        {"playback", playback},     {"editing", editing},
        {"merging", merging},       {"sharing", sharing},
        {"collisions", collisions}, {"redrawing", redrawing},
        {"games", games},           {"rendering", rendering},
        {"packing", packing},       {"commands", commands},
        {"window", window},         {"workspaces", workspaces},
        {"exporting", exporting},   {"modding", modding},
        {"thumbnails", thumbnails}};
    for (const auto& [name, run] : all)
        if (const QTemporaryDir folder; wanted.isEmpty() || wanted.contains(name))
            run(folder.path());
}
