/// Decoding, extracting and browsing archives.
#include "core/archives/Listing.h"
#include "core/formats/Formats.h"
#include "core/vfs/Files.h"
#include "plugins/dcl/Dcl.h"
#include "tests/bench/Bench.h"
#include "widgets/features/assets/EntryBrowser.h"

#include <QApplication>
#include <QRandomGenerator>
#include <QThread>

#include <StormLib.h>
#include <quazip/JlCompress.h>

namespace tw::bench {
namespace {

constexpr auto freedoom = "/usr/share/games/doom/freedoom2.wad";
constexpr auto largePk3 = "/usr/share/games/openarena/baseoa/pak6-patch085.pk3";

double medianOf(int runs, const std::function<double()>& measure)
{
    std::vector<double> values(runs);
    std::ranges::generate(values, measure);
    return median(values);
}

/// Entries of `size` zeros each.
void writePak(const QString& path, int count, qint32 size)
{
    QFile file(path);
    file.open(QIODevice::WriteOnly);
    QDataStream out(&file);
    out.setByteOrder(QDataStream::LittleEndian);
    file.write("PACK");
    out << qint32{12} << qint32{count * 64};
    for (int i = 0; i < count; ++i) {
        file.write(compose("folder%1/entry%2.dat", i % 500, i).toLatin1().leftJustified(56, 0));
        out << static_cast<quint32>(12 + count * 64 + qint64{i} * size) << size;
    }
    file.resize(file.pos() + qint64{count} * size);
}

/// The longest time that the window's thread spends on one round of events, until `isDone`.
double longestStall(const std::function<bool()>& isDone)
{
    double longest = 0;
    do {
        longest = std::max(longest, millisecondsOf([] { QApplication::processEvents(); }));
        QThread::usleep(200);
    } while (!isDone());
    return longest;
}

} // namespace

void dclDecoding(const QString& /*folder*/)
{
    const QByteArray plain = valueOf(readFile(freedoom)).bytes;
    printHeader({"DCL stream", "StormLib MB/s", "Tilewright MB/s", "Speed"});
    for (const dcl::Mode mode : {dcl::Mode::Binary, dcl::Mode::Ascii}) {
        QByteArray packed = dcl::implode(plain, mode);
        QByteArray out(plain.size(), 0);
        const auto speedOf = [&](const auto& decode) {
            out.fill(0);
            const double milliseconds = millisecondsOf(decode);
            if (out != plain)
                qFatal("A decoder gave the wrong bytes");
            return static_cast<double>(plain.size()) / 1000 / milliseconds;
        };
        // In turns, so that a busy moment slows both.
        std::vector<double> theirSpeeds;
        const double ours = medianOf(15, [&] {
            theirSpeeds.push_back(speedOf([&] {
                int size = static_cast<int>(out.size());
                SCompExplode(out.data(), &size, packed.data(), static_cast<int>(packed.size()));
            }));
            return speedOf([&] {
                char* at = out.data();
                dcl::explode(*bytesOf(packed),
                             [&](QByteArrayView piece) { at = std::ranges::copy(piece, at).out; });
            });
        });
        const double theirs = median(theirSpeeds);
        printRow({mode == dcl::Mode::Binary ? "binary, 4 KiB" : "ASCII, 4 KiB", figure(theirs), figure(ours),
                  figure(ours / theirs) + "x"});
    }
}

void extraction(const QString& folder)
{
    const QString out = folder + "/out";
    const auto clear = [&] { QDir(out).removeRecursively(); };
    const Cost ours = costOf(cliPath(), {"archive", "extract", largePk3, "-o", out}, 9, clear);
    const double quaZip = medianOf(9, [&] {
        clear();
        const std::clock_t start = std::clock();
        JlCompress::extractDir(largePk3, out);
        return static_cast<double>(std::clock() - start) / CLOCKS_PER_SEC;
    });
    printHeader({"Extracting a PK3 with", "CPU s", "Tilewright's share of that"});
    printRow({"Tilewright", figure(ours.cpuSeconds), ""});
    for (const auto& [name, seconds] :
         {std::pair{"unzip", costOf("unzip", {"-q", largePk3, "-d", out}, 9, clear).cpuSeconds},
          std::pair{"7z", costOf("7z", {"x", "-o" + out, largePk3}, 9, clear).cpuSeconds},
          std::pair{"QuaZip", quaZip}})
        printRow({name, figure(seconds), figure(ours.cpuSeconds / seconds)});

    writePak(folder + "/large.pak", 4, 1'000'000'000);
    const Cost large = costOf(cliPath(), {"archive", "extract", folder + "/large.pak", "-o", out}, 1, clear);
    printHeader({"Extracting 4 GB", "s", "Peak MiB"});
    printRow({"Quake PAK, 4 entries", figure(large.seconds), figure(large.peakMebibytes)});
}

void modding(const QString& folder)
{
    const QString out = folder + "/out";
    const auto clear = [&] {
        QDir(out).removeRecursively();
        QDir().mkpath(out);
        QFile::link(freedoom, out + "/doom2.wad");
    };
    const double deutex =
        costOf("env", {"-C", out, "/usr/games/deutex", "-doom2", ".", "-png", "-xtract", "doom2.wad"}, 5,
               clear)
            .seconds;
    const double ours =
        costOf(cliPath(), {"archive", "extract", freedoom, "-o", out + "/ours", "--convert"}, 5, clear)
            .seconds;
    printHeader({"Job", "Peer", "Its s", "Tilewright's s", "Share of its time"});
    printRow({"Converting freedoom2.wad", "DeuTex", figure(deutex), figure(ours), figure(ours / deutex)});

    QDir().mkpath(folder + "/game");
    QDir().mkpath(folder + "/mod");
    QByteArray noise(1 << 20, Qt::Uninitialized);
    QRandomGenerator(1).fillRange(reinterpret_cast<quint32*>(noise.data()), noise.size() / 4);
    // So that a ZIP stores it.
    noise.replace(0, 4, "OggS");
    for (int i = 0; i < 1000; ++i)
        if (QFile file(compose("%1/game/E%2", folder, i)); file.open(QIODevice::WriteOnly))
            file.write(noise);
    valueOf(writeFile(folder + "/mod/E500", QByteArray("changed")));
    for (const QString format : {"zip", "quake", "wad", "vpk"}) {
        const QString base = folder + "/base";
        const QString copy = out + "/copy";
        costOf(cliPath(), {"archive", "pack", folder + "/game", "-o", base, "--format", format}, 1);
        const double copying =
            costOf("sh", {"-c", R"(cp --reflink=never "$0" "$1" && sync "$1")", base, copy}, 3, clear)
                .seconds;
        const double replacing =
            costOf(cliPath(),
                   {"archive", "pack", folder + "/mod", "-o", copy, "--format", format, "--base", base}, 3,
                   clear)
                .seconds;
        printRow({"Replacing an entry in 1 GB, " + format, "cp and sync", figure(copying), figure(replacing),
                  figure(replacing / copying)});
    }
}

void thumbnails(const QString& /*folder*/)
{
    const Formats formats = Formats::installed();
    EntryBrowser browser(formats, {[](int) {}, [] {}, [] {}});
    browser.resize(1000, 900);
    browser.setVisible(true);
    browser.setThumbnails(true);
    browser.show(valueOf(formats.locations().openArchive(freedoom)), "patches", {});
    auto* grid = browser.findChild<QListView*>();
    longestStall([&] { return grid->model()->rowCount() > 0; });
    QSet<int> drawn;
    QObject::connect(grid->model(), &QAbstractItemModel::dataChanged,
                     [&](const QModelIndex& index) { drawn.insert(index.row()); });
    // A quick scroll asks for every thumbnail on the way.
    const int end = grid->model()->rowCount() - 10;
    for (int row = 0; row < end; row += 40) {
        grid->scrollTo(grid->model()->index(std::min(row + 40, end), 0));
        grid->viewport()->repaint();
    }
    const double filling = millisecondsOf([&] {
        longestStall([&] {
            return std::ranges::count_if(drawn, [&](int row) { return row >= end - 40 && row < end; }) == 40;
        });
    });
    printHeader({"Thumbnails scrolled past", "ms until those in view are there"});
    printRow({toText(end), figure(filling)});
}

void browsing(const QString& folder)
{
    const Formats formats = Formats::installed();
    printHeader({"Entries", "Opening ms", "Filter's answer ms", "Longest stall ms", "Scrolled frame ms"});
    for (const int count : {50'000, 500'000}) {
        const QString path = compose("%1/%2.pak", folder, count);
        writePak(path, count, 16);
        SharedArchive archive;
        const double opening = millisecondsOf([&] {
            archive = valueOf(formats.locations().openArchive(path));
            foldersOf(*archive);
        });
        EntryBrowser browser(formats, {[](int) {}, [] {}, [] {}});
        browser.resize(1000, 900);
        browser.setVisible(true);
        browser.show(archive, {}, {});
        auto* table = browser.findChild<QTableView*>();
        const auto shows = [&](int rows) {
            return longestStall([&] { return table->model()->rowCount() == rows; });
        };
        double stall = shows(count);
        int step = 0;
        const double frame = medianOf(51, [&] {
            return millisecondsOf([&] {
                table->scrollTo(table->model()->index(++step * (count / 52), 0));
                table->viewport()->repaint();
            });
        });
        const double filtering = millisecondsOf([&] {
            browser.findChild<QLineEdit*>()->setText("folder499/");
            stall = std::max(stall, shows(count / 500));
        });
        printRow({toText(count), figure(opening), figure(filtering), figure(stall), figure(frame)});
    }
}

} // namespace tw::bench
