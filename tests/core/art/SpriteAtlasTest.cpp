#include "core/art/SpriteAtlas.h"

#include "tests/support/Maps.h"

#include <QImage>
#include <QTransform>

namespace tw::test {
namespace {

Tileset sampleAtlas(const QString& name, Problems* warnings = nullptr)
{
    const QString path = projectPath("tests/data/faults/sprites/" + name + "/hero.json");
    return valueOf(readAtlas(formats().locations(), valueOf(readFile(path)), warnings));
}

/// Frames and more of `meta` for the picture, with ' in place of ".
Result<Tileset> atlasOver(const QImage& image, const QByteArray& frames, const QByteArray& meta = {},
                          Problems* warnings = nullptr)
{
    const Scratch scratch;
    image.save(scratch.path("a.png"));
    QByteArray json = "{'frames':" + frames + ",'meta':{'image':'a.png'" + meta + "}}";
    return readAtlas(formats().locations(), {scratch.path("a.json"), json.replace('\'', '"')}, warnings);
}

QImage pictureOfTile(const Tileset& tileset, int id)
{
    const QSize size = tileset.tileSize;
    return QImage::fromData(tileset.picture.embedded)
        .copy({QPoint(id % tileset.columns * size.width(), id / tileset.columns * size.height()), size});
}

/// The frames of each named tile, as "id:milliseconds".
QMap<QString, QStringList> animationsOf(const Tileset& tileset)
{
    QMap<QString, QStringList> animations;
    for (const auto& [id, tile] : tileset.tiles) {
        QStringList& frames = animations[findProperty(tile.properties, "name")->value];
        for (const AnimationFrame frame : tile.animation)
            frames.append(compose("%1:%2", frame.tileId, frame.milliseconds));
    }
    return animations;
}

/// Each pixel has its own colour, and is nearly transparent.
QImage faintPicture(QSize size)
{
    QImage image(size, QImage::Format_ARGB32);
    for (int y = 0; y < size.height(); ++y)
        for (int x = 0; x < size.width(); ++x)
            image.setPixel(x, y, qRgba(10 + x, 20 + y, 30, 5));
    return image;
}

} // namespace

class SpriteAtlasTest : public QObject {
    Q_OBJECT

private slots:
    void innerPaddingIsNoPartOfTheSprite()
    {
        const Tileset tileset = sampleAtlas("atlas-padding");
        QCOMPARE(tileset.tileSize, QSize(8, 8));
        const QImage second = pictureOfTile(tileset, 1);
        for (int i = 0; i < 64; ++i)
            QCOMPARE(qAlpha(second.pixel(i % 8, i / 8)) > 0, i % 8 >= 4 && i / 8 >= 4);
    }

    void tagsOnMergedFramesAllHaveATile()
    {
        const Tileset tileset = sampleAtlas("atlas-merged");
        QCOMPARE(animationsOf(tileset), (QMap<QString, QStringList>{{"walk", {"0:100", "1:110"}},
                                                                    {"blink", {"2:120", "3:130"}},
                                                                    {"hurt", {"4:140", "5:150"}}}));
        QCOMPARE(pictureOfTile(tileset, 4), pictureOfTile(tileset, 1));
    }

    void tagsOutsideTheFramesAreNamedAndMisnameNone()
    {
        Problems warnings;
        QCOMPARE(animationsOf(sampleAtlas("atlas-tags", &warnings)),
                 (QMap<QString, QStringList>{{"run", {"0:100", "1:110", "2:120"}}}));
        QCOMPARE(warnings.size(), 2);
        VERIFY_CONTAINS(warnings[0].cause, "\"idle\" lies outside");
        VERIFY_CONTAINS(warnings[1].cause, "\"run\" lies outside");
    }

    void tagsOverTheSameFramesPlayInTheirOwnDirections()
    {
        QByteArrayList frames;
        QByteArrayList tags;
        for (const char* x : {"0", "1", "2"})
            frames.append("{'duration':7,'frame':{'y':0,'w':1,'h':1,'x':" + QByteArray(x) + "}}");
        for (const QByteArray way : {"forward", "reverse", "pingpong", "pingpong_reverse"})
            tags.append("{'from':0,'to':2,'name':'" + way + "','direction':'" + way + "'}");
        const Tileset tileset = valueOf(atlasOver(faintPicture({3, 1}), '[' + frames.join(',') + ']',
                                                  ",'frameTags':[" + tags.join(',') + ']'));
        QCOMPARE(animationsOf(tileset),
                 (QMap<QString, QStringList>{{"forward", {"0:7", "1:7", "2:7"}},
                                             {"reverse", {"2:7", "1:7", "0:7"}},
                                             {"pingpong", {"0:7", "1:7", "2:7", "1:7"}},
                                             {"pingpong_reverse", {"2:7", "1:7", "0:7", "1:7"}}}));
    }

    void aTurnedAndTrimmedFrameComesBackExactly()
    {
        const QImage sprite = faintPicture({3, 2});
        const Tileset tileset =
            valueOf(atlasOver(sprite.transformed(QTransform().rotate(90)),
                              "{'image':{'frame':{'x':0,'y':0,'w':3,'h':2},'rotated':true,"
                              "'spriteSourceSize':{'x':1,'y':2,'w':3,'h':2},'sourceSize':{'w':5,'h':4}}}"));
        QCOMPARE(pictureOfTile(tileset, 0), sprite.copy(-1, -2, 5, 4));
        QCOMPARE(animationsOf(tileset), (QMap<QString, QStringList>{{"image", {}}}));
    }

    void framesUnderOneNameAreRefused()
    {
        const QByteArray frame = "'a':{'frame':{'x':0,'y':0,'w':1,'h':1}}";
        VERIFY_CONTAINS(problemOf(atlasOver(faintPicture({1, 1}), '{' + frame + ',' + frame + '}')),
                        "one name");
    }
};

TILEWRIGHT_TEST(SpriteAtlasTest)

} // namespace tw::test

#include "SpriteAtlasTest.moc"
