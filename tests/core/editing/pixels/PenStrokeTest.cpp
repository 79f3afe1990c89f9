#include "core/editing/pixels/PenStroke.h"

#include "core/editing/pixels/FrameLayout.h"
#include "core/editing/pixels/PixelSelection.h"
#include "tests/support/Maps.h"

#include <QSignalSpy>

namespace tw::test {
namespace {

using PenTool = PenOptions::Tool;

/// A dot is transparent, and a digit that much blue.
QImage imageFrom(const QStringList& rows)
{
    QImage image(static_cast<int>(rows.first().size()), static_cast<int>(rows.size()), QImage::Format_ARGB32);
    for (int y = 0; y < image.height(); ++y)
        for (int x = 0; x < image.width(); ++x)
            image.setPixel(x, y, rows[y][x] == u'.' ? 0 : qRgb(0, 0, rows[y][x].digitValue()));
    return image;
}

QStringList pixelRows(const QImage& image)
{
    QStringList rows(image.height());
    for (int y = 0; y < image.height(); ++y)
        for (int x = 0; x < image.width(); ++x)
            rows[y] += qAlpha(image.pixel(x, y)) == 0 ? "." : toText(qBlue(image.pixel(x, y)));
    return rows;
}

std::unique_ptr<PenStroke> begin(Drawing& drawing, PenOptions pen, Cell start, QSize frame = {},
                                 const QRect& limit = {})
{
    pen.color = qRgb(0, 0, 7);
    const auto find = [frames = FrameLayout{frame}, size = drawing.image().size()](Cell place) {
        return std::optional(SheetPixel{{place.x, place.y}, frames.frameAt({place.x, place.y}, size)});
    };
    return valueOf(PenStroke::begin(drawing, pen, {find, limit}, start));
}

} // namespace

class PenStrokeTest : public QObject {
    Q_OBJECT

private slots:

    void aPencilLeavesNoGapsAndMirrorsWithinItsFrame()
    {
        Drawing drawing;
        drawing.reset(imageFrom({"........", "........", "........"}));
        const QSignalSpy steps(&drawing, &Drawing::committed);
        const auto stroke = begin(drawing, {.mirrorsAcross = true}, {4, 0}, {4, 3});
        stroke->moveTo({4, 2});
        stroke->finish();
        QCOMPARE(pixelRows(drawing.image()), (QStringList{"....7..7", "....7..7", "....7..7"}));
        begin(drawing, {}, {4, 0})->finish();
        QCOMPARE(steps.size(), 1);
    }

    void aLineFollowsThePointerAndACancelledStrokeLeavesNothing()
    {
        Drawing drawing;
        drawing.reset(imageFrom({"1..", "...", "..."}));
        auto stroke = begin(drawing, {.tool = PenTool::Line}, {0, 0});
        stroke->moveTo({2, 0});
        stroke->moveTo({2, 2});
        QCOMPARE(pixelRows(drawing.image()), (QStringList{"7..", ".7.", "..7"}));
        stroke.reset();
        QCOMPARE(pixelRows(drawing.image()), (QStringList{"1..", "...", "..."}));
    }

    void aFillStopsAtOtherColoursItsFrameAndTheSelection()
    {
        Drawing drawing;
        drawing.reset(imageFrom({"..1...", ".1....", "1....."}));
        begin(drawing, {.tool = PenTool::Fill}, {2, 2}, {4, 3})->finish();
        QCOMPARE(pixelRows(drawing.image()), (QStringList{"..17..", ".177..", "1777.."}));
        begin(drawing, {.tool = PenTool::Fill}, {0, 0}, {}, {0, 0, 6, 1})->finish();
        QCOMPARE(pixelRows(drawing.image()), (QStringList{"7717..", ".177..", "1777.."}));
    }

    void aSelectionFloatsOverWhatItPasses()
    {
        Drawing drawing;
        drawing.reset(imageFrom({"12.3.."}));
        PixelSelection selection(drawing);
        selection.select({0, 0, 2, 1});
        for (const int x : {2, 5, 4}) {
            selection.moveTo({x, 0});
            drawing.commit("Move");
        }
        QCOMPARE(pixelRows(drawing.image()), QStringList{"...312"});
        selection.flip(Qt::Horizontal);
        QCOMPARE(pixelRows(drawing.image()), QStringList{"...321"});
        selection.paste(imageFrom({"5.6"}), {2, 0});
        QCOMPARE(pixelRows(drawing.image()), QStringList{"..5361"});
        selection.erase("Delete");
        QCOMPARE(pixelRows(drawing.image()), QStringList{"...321"});
    }

    void aFullPaletteGivesItsNearestColourAndRefusesToErase()
    {
        QImage image(1, 1, QImage::Format_Indexed8);
        for (int i = 0; i < 256; ++i)
            image.setColor(i, qRgb(i, 0, 0));
        image.fill(200);
        Drawing drawing;
        drawing.reset(image);
        begin(drawing, {}, {0, 0})->finish();
        QCOMPARE(drawing.image().pixelIndex(0, 0), 0);
        VERIFY_CONTAINS(problemOf(PenStroke::begin(drawing, {.tool = PenTool::Eraser}, {}, {})),
                        "no transparent colour");
    }

    void aFrameIsRepeatedInItsStrip()
    {
        QCOMPARE(pixelRows(withFrameRepeated(imageFrom({"123456"}), {2, 0, 2, 1})), QStringList{"12343456"});
    }
};

TILEWRIGHT_TEST(PenStrokeTest)

} // namespace tw::test

#include "PenStrokeTest.moc"
