#include "core/render/PictureCache.h"

#include "core/editing/edits/Collections.h"
#include "core/editing/edits/References.h"
#include "core/editing/edits/TilesetEdits.h"
#include "tests/support/Maps.h"

namespace tw::test {

class PictureCacheTest : public QObject {
    Q_OBJECT

private slots:
    void anImageIsDecodedOnceUntilItChanges()
    {
        const Scratch scratch;
        const Picture picture{scratch.write("t.png", contentsOf(casePath("t.png")))};
        PictureCache pictures(formats().locations());
        pictures.decode({picture, picture});
        QVERIFY(pictures.has(picture));
        const qint64 key = pictures.image(picture).cacheKey();
        pictures.forgetChanged({picture.path});
        QCOMPARE(pictures.image(picture).cacheKey(), key);
        QImage(3, 3, QImage::Format_Mono).save(picture.path);
        pictures.forgetChanged({picture.path});
        QCOMPARE(pictures.image(picture).size(), QSize(3, 3));
        QCOMPARE(valueOf(formats().pictureSizes().of(picture, stampOf(picture.path))), QSize(3, 3));
    }

    void ofACollectionAMapNeedsOnlyWhatItHasPlaced()
    {
        Map map = mapFrom({".."});
        Tileset collection;
        addImages(collection, {{"/a.png", {8, 8}}, {"/b.png", {8, 8}}});
        const int index = addTileset(map, {.path = {}, .tileset = std::make_shared<Tileset>(collection)});
        map.layers[0].tiles.set({1, 0}, map.tilesets[index].firstGid + 1);
        QStringList paths;
        for (const Picture& picture : picturesDrawnBy(map))
            paths.append(picture.path);
        QCOMPARE(paths, (QStringList{casePath("t.png"), "/b.png"}));
    }
};

TILEWRIGHT_TEST(PictureCacheTest)

} // namespace tw::test

#include "PictureCacheTest.moc"
