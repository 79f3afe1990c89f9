#include "core/render/MapPicture.h"
#include "tests/support/Maps.h"

namespace tw::test {
namespace {

/// The pixels in which a channel differs by more than rounding explains.
int differingPixels(QImage a, QImage b)
{
    a.convertTo(QImage::Format_ARGB32_Premultiplied);
    b.convertTo(QImage::Format_ARGB32_Premultiplied);
    if (a == b)
        return 0;
    int count = 0;
    const uchar* x = a.constBits();
    const uchar* y = b.constBits();
    for (qsizetype i = 0; i < a.sizeInBytes(); i += 4)
        if (std::memcmp(x + i, y + i, 4) != 0)
            count += std::equal(x + i, x + i + 4, y + i, [](int p, int q) { return std::abs(p - q) <= 3; })
                         ? 0
                         : 1;
    return count;
}

/// Maps with fields that tmxrasterizer 1.8 does not read. From JSON it also ignores repeating images, and it
/// rounds odd hexagons differently from Tiled 1.10.1 and later.
bool isBeyondRasterizer(const QString& path)
{
    const QStringList names{"14-newer-fields.tmx", "tiled_object_capsule.tmx", "tiled_oblique.tmx",
                            "forest.tmx",          "11-hex-odd-side.tmx",      "all_layer_types/map.json"};
    return std::ranges::any_of(names, [&](const QString& name) { return path.endsWith(name); });
}

/// Qt 5 and Qt 6 place letters a fraction of a pixel apart, and smooth curves a little differently.
int allowanceFor(const Map& map)
{
    const int perLetter = QT_VERSION_MINOR > 4 ? 6 : 4;
    int pixels = 0;
    forEachLayer(map.layers, [&](const Layer& layer) {
        for (const MapObject& placed : layer.objects) {
            const MapObject object = map.effective(placed);
            pixels += object.gid != noTile ? 0
                      : object.shape == Shape::Text
                          ? perLetter * object.text.pixelSize * static_cast<int>(object.text.text.size())
                          : 6;
        }
    });
    return pixels;
}

} // namespace

class RasterizerTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase()
    {
        REQUIRE_SHARED();
        REQUIRE_PROGRAM("tmxrasterizer");
    }

    void cropMatchesTmxrasterizer_data()
    {
        addMapRows(m_scratch);
        for (const QString name :
             {"tests/data/shapes/orthogonal.tmx", "tests/data/shapes/isometric.tmx",
              "tests/data/shapes/text.tmx", "resources/samples/island.tmx", "resources/samples/cliffs.tmx"})
            QTest::newRow(qPrintable(name)) << projectPath(name);
    }

    void cropMatchesTmxrasterizer()
    {
        QFETCH(const QString, path);
        if (isBeyondRasterizer(path))
            QSKIP("tmxrasterizer 1.8 does not know all fields of this map");
        const Map map = openMap(path);
        // tmxrasterizer cannot load templates in XML, so Tiled writes them into a copy for it.
        QString forPeer = path;
        if (!map.templates.isEmpty()) {
            forPeer += ".detached.tmj";
            QCOMPARE(run("tiled", {"--detach-templates", "--export-map", "json", path, forPeer}).exitCode, 0);
        }
        // The largest maps are compared at a smaller scale, which also tests scaling.
        const double scale = path.contains("themanaworld") ? 0.25 : 1;
        QCOMPARE(run("tmxrasterizer",
                     {"--no-smoothing", "--scale", toText(scale), forPeer, m_scratch.path("peer.png")})
                     .exitCode,
                 0);
        const QImage expected(m_scratch.path("peer.png"));
        PictureCache pictures(formats().locations());
        const QImage drawn = valueOf(renderPicture(map, pictures, {scale, true}));
        QCOMPARE(drawn.size(), expected.size());
        QCOMPARE_LE(differingPixels(drawn, expected), allowanceFor(map));
    }

private:
    Scratch m_scratch;
};

TILEWRIGHT_TEST(RasterizerTest)

} // namespace tw::test

#include "RasterizerTest.moc"
