#include "core/editing/pixels/ImageDocument.h"

#include "core/editing/documents/DocumentStore.h"
#include "core/editing/documents/SaveJob.h"
#include "core/formats/Pictures.h"
#include "tests/support/Maps.h"

namespace tw::test {
namespace {

std::unique_ptr<ImageDocument> openImage(const QString& path)
{
    return std::make_unique<ImageDocument>(std::make_shared<DocumentStore>(formats()), path, stampOf(path),
                                           valueOf(StoredImage::read(formats().locations(), path)));
}

void dot(ImageDocument& image, QRgb color)
{
    image.drawing().put({1, 0}, image.drawing().valueOf(color).value_or(0));
    image.drawing().commit("Pencil");
}

Status saveImage(ImageDocument& image, const QString& path)
{
    Progress progress;
    SaveJob job(image, path, 0);
    Status written = job.write(progress);
    if (written)
        job.finish();
    return written;
}

} // namespace

class ImageDocumentTest : public QObject {
    Q_OBJECT

private slots:

    void aGreyImageStaysGreyUntilItGetsAColour()
    {
        QImage grey(256, 1, QImage::Format_Grayscale8);
        std::iota(grey.bits(), grey.bits() + 256, 0);
        StoredImage stored = valueOf(StoredImage::ofPng({"grey.png", pngBytes(grey)}));
        QCOMPARE(QImage::fromData(stored.png()), grey);
        stored.pixels.setPixel(0, 0, 0xFFFF0000);
        QCOMPARE(QImage::fromData(stored.png()).pixel(0, 0), 0xFFFF0000);
    }

    void aPngKeepsItsKindItsOtherPixelsAndWhatItSaysOfItself_data()
    {
        QTest::addColumn<QString>("kind");
        QTest::addColumn<int>("colorType");
        QTest::newRow("indexed") << "png8:" << 3;
        QTest::newRow("opaque") << "png24:" << 2;
        QTest::newRow("with alpha") << "png32:" << 6;
    }

    /// ImageMagick writes it, and reads it back.
    void aPngKeepsItsKindItsOtherPixelsAndWhatItSaysOfItself()
    {
        REQUIRE_PROGRAM("convert");
        QFETCH(QString, kind);
        QFETCH(int, colorType);
        const Scratch scratch;
        const QString path = scratch.path("a.png");
        run("convert", {"-size", "1x1", "xc:#102030", "xc:#405060", "xc:#708090", "+append", "-set", "Author",
                        "Someone", kind + path});
        const QList<QRgb> palette = QImage(path).colorTable();
        const auto image = openImage(path);
        dot(*image, 0xFFAABBCC);
        QVERIFY(image->isModified() && image->canSaveInPlace());
        valueOf(saveImage(*image, path));
        QCOMPARE(int{contentsOf(path).at(25)}, colorType);
        QCOMPARE(QImage(path).colorTable().first(palette.size()), palette);
        const Run read = run("convert", {path, "-alpha", "off", "-format",
                                         "%[hex:p{0,0}] %[hex:p{1,0}] %[hex:p{2,0}] %[Author]", "info:"});
        QCOMPARE(read.out + read.errors, "102030 AABBCC 708090 Someone");
        image->undo();
        QCOMPARE(image->drawing().image().pixel(1, 0), 0xFF405060);
        QVERIFY(image->isModified());
    }

    void whatCannotBeWrittenBackIsNeverOverwritten()
    {
        REQUIRE_PROGRAM("convert");
        const Scratch scratch;
        QStringList paths{scratch.path("deep.png"), scratch.path("photo.jpg"), scratch.path("moving.gif")};
        for (const QString& path : paths)
            run("convert",
                {"-size", "4x4", "gradient:red-blue", path.endsWith("png") ? "png48:" + path : path});
        for (const QString& path : paths) {
            const QByteArray before = contentsOf(path);
            const auto image = openImage(path);
            dot(*image, 0xFFAABBCC);
            QVERIFY(!image->canSaveInPlace());
            VERIFY_CONTAINS(problemOf(saveImage(*image, path)), "would lose something");
            QCOMPARE(contentsOf(path), before);
            valueOf(saveImage(*image, scratch.path("copy.png")));
            QVERIFY(image->canSaveInPlace());
            QCOMPARE(QImage(scratch.path("copy.png")).pixel(1, 0), 0xFFAABBCC);
        }
    }

    void unsavedPixelsComeBackAfterACrash()
    {
        const auto image = openImage(casePath("t.png"));
        dot(*image, 0x80AABBCC);
        const auto again = openImage(casePath("t.png"));
        valueOf(again->recover(image->unsavedWork().value_or(UnsavedWork())));
        QVERIFY(again->isModified());
        QCOMPARE(again->drawing().image(), image->drawing().image());
    }
};

TILEWRIGHT_TEST(ImageDocumentTest)

} // namespace tw::test

#include "ImageDocumentTest.moc"
