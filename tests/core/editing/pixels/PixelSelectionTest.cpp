#include "core/editing/pixels/PixelSelection.h"

#include "tests/support/Test.h"

namespace tw::test {
namespace {

/// Its palette has one colour twice.
QImage rowOfIndices()
{
    QImage image(4, 1, QImage::Format_Indexed8);
    image.setColorTable({0xFFFF0000, 0xFF00FF00, 0xFF0000FF, 0xFF00FF00});
    for (int x = 0; x < 4; ++x)
        image.setPixel(x, 0, 3 - x);
    return image;
}

QByteArray indicesOf(const QImage& row)
{
    return QByteArrayView(row.constBits(), row.width()).toByteArray().toHex(' ');
}

} // namespace

class PixelSelectionTest : public QObject {
    Q_OBJECT

private slots:

    void flippingKeepsIndicesAndThePalette()
    {
        Drawing drawing;
        drawing.reset(rowOfIndices());
        PixelSelection selection(drawing);
        selection.select({0, 0, 4, 1});
        selection.flip(Qt::Horizontal);
        QCOMPARE(indicesOf(drawing.image()), "00 01 02 03");
        QCOMPARE(drawing.image().colorCount(), 4);
    }

    void whatIsMovedOutOfViewCoversNothingAndCanComeBack()
    {
        Drawing drawing;
        drawing.reset(rowOfIndices());
        PixelSelection selection(drawing);
        selection.keepWithin({0, 0, 2, 1});
        selection.select({0, 0, 2, 1});
        selection.moveTo({1, 0});
        QCOMPARE(indicesOf(drawing.image()), "04 03 01 00");
        selection.moveTo({0, 0});
        QCOMPARE(indicesOf(drawing.image()), "03 02 01 00");
    }
};

TILEWRIGHT_TEST(PixelSelectionTest)

} // namespace tw::test

#include "PixelSelectionTest.moc"
