/// Stars beside a plain loop, sheets of characters, and a texture script beside the same function in
/// JavaScript.
#include "core/art/Texture.h"
#include "core/art/generators/Starlight.h"
#include "tests/bench/Bench.h"

#include <QJSEngine>

namespace tw::bench {

void galaxy(const QString& /*folder*/)
{
    constexpr int stars = 1'000'000;
    const sprite::Galaxy galaxy({.stars = stars});
    std::vector<sprite::Orbit> orbits(stars);
    for (int i = 0; i < stars; ++i)
        orbits[i] = galaxy.orbitOf(i);
    std::vector<sight::Point> exact(stars);
    std::vector<float> xs(stars);
    std::vector<float> ys(stars);
    std::vector<double> theirs;
    std::vector<double> ours;
    double worst = 0;
    for (const double seconds : {0.0, 1.7, 33.3, 1000.1, 86400.5}) {
        theirs.push_back(millisecondsOf([&] {
            std::ranges::transform(orbits, exact.begin(),
                                   [&](const sprite::Orbit& orbit) { return orbit.placeAt(seconds); });
        }));
        ours.push_back(millisecondsOf([&] { galaxy.place(seconds, 0, xs, ys); }));
        for (int i = 0; i < stars; ++i)
            worst = std::max(worst, (exact[i] - sight::Point{xs[i], ys[i]}).length());
    }
    printHeader(
        {"Stars", "Scalar double ms", "Tilewright ms", "Speed", "Worst error in pixels at 1920 x 1080"});
    printRow({toText(stars), figure(median(theirs)), figure(median(ours)),
              figure(median(theirs) / median(ours)) + "x",
              figure(worst * sprite::GalaxyView{.size = {1920, 1080}}.scale())});
}

void characters(const QString& folder)
{
    printHeader({"Style", "Facing", "100 in s", "1,000 in s", "Ratio", "Peak MiB"});
    for (const auto& [style, facing] : {std::pair("hero", "side"), {"monster", "four"}}) {
        const auto costFor = [&, style = style, facing = facing](const char* count) {
            return costOf(cliPath(),
                          {"sprite", "invader", "--style", style, "--facing", facing, "--count", count, "-o",
                           folder + "/sheet.tsx"},
                          3);
        };
        const Cost few = costFor("100");
        const Cost many = costFor("1000");
        printRow({style, facing, figure(few.seconds), figure(many.seconds),
                  figure(many.seconds / few.seconds) + "x", figure(many.peakMebibytes)});
    }
}

void textures(const QString& /*folder*/)
{
    const QString body = "v = sin(x * 0.05 + time) + sin(y * 0.04) + sin(sqrt(x * x + y * y) * 0.03 + %1);";
    std::vector<double> theirs;
    std::vector<double> ours;
    QJSEngine engine;
    for (int change = 0; change < 21; ++change) {
        QImage image(512, 512, QImage::Format_ARGB32);
        theirs.push_back(millisecondsOf([&] {
            const QByteArray bytes =
                engine
                    .evaluate(
                        "(function() { function pixel(x, y, width, height, time) { const " +
                        compose(body, change).replace("sin(", "Math.sin(").replace("sqrt(", "Math.sqrt(") +
                        "return 0xFF000000 | (128 + 42 * v) << 8; } const all = new Uint32Array(512 * 512);"
                        "for (let y = 0; y < 512; ++y) for (let x = 0; x < 512; ++x) all[y * 512 + x] = "
                        "pixel(x, y, 512, 512, 0);"
                        "return all.buffer; })()")
                    .toVariant()
                    .toByteArray();
            std::ranges::copy(bytes, image.bits());
        }));
        const TextureJob job{"waves.c",
                             "unsigned pixel(int x, int y, int width, int height, float time) { double " +
                                 compose(body, change) + "return 0xFF000000 | (int)(128 + 42 * v) << 8; }",
                             {512, 512}};
        QImage made;
        ours.push_back(millisecondsOf([&] { made = valueOf(runTexture(job)).artwork.frames.first(); }));
        if (made != image)
            qFatal("The two pictures differ");
    }
    printHeader({"Changed script to picture", "QJSEngine ms", "Tilewright ms", "Speed"});
    printRow({"512 x 512", figure(median(theirs)), figure(median(ours)),
              figure(median(theirs) / median(ours)) + "x"});
}

} // namespace tw::bench
