#include "core/render/Sprite.h"

#include "tests/support/Maps.h"
#include "tests/support/Test.h"

namespace tw::test {
namespace {

/// Opaque, with holes, or with every kind of alpha.
QImage anyImage(Dice& dice, QSize size)
{
    const int kind = dice.between(0, 2);
    QImage image(size, QImage::Format_ARGB32);
    for (int i = 0; i < size.width() * size.height(); ++i) {
        const int alpha = kind == 0 ? 255 : kind == 1 ? 255 * dice.between(0, 1) : dice.between(0, 255);
        image.setPixel(i % size.width(), i / size.width(),
                       qRgba(dice.between(0, 255), dice.between(0, 255), dice.between(0, 255), alpha));
    }
    return image.convertToFormat(QImage::Format_ARGB32_Premultiplied);
}

} // namespace

class SpriteTest : public QObject {
    Q_OBJECT

private slots:
    void whatIsCopiedEqualsWhatThePainterDraws()
    {
        Dice dice(3);
        int exact = 0;
        for (int round = 0; round < 600; ++round) {
            const QImage picture = anyImage(dice, {dice.between(1, 21), dice.between(1, 9)});
            QImage expected =
                anyImage(dice, {24, 12})
                    .convertToFormat(dice.oneOf(std::vector{QImage::Format_RGB32, QImage::Format_ARGB32,
                                                            QImage::Format_ARGB32_Premultiplied}));
            QImage copied = expected.copy();
            const QPoint at(dice.between(-8, 20), dice.between(-5, 10));
            const QRect clip(dice.between(0, 5), dice.between(0, 5), 16, 16);
            const double opacity = dice.oneIn(3) ? 0.4 : 1;
            QPainter theirs(&expected);
            QPainter ours(&copied);
            theirs.setClipRect(clip);
            ours.setClipRect(clip);
            theirs.setOpacity(opacity);
            theirs.drawImage(at, picture);
            Blitter blitter(ours);
            const Sprite sprite(picture, {-2, 1});
            if (!blitter.isExact(sprite, at + QPoint(2, -1), opacity))
                continue;
            ++exact;
            blitter.draw(sprite, at + QPoint(2, -1), opacity);
            theirs.end();
            ours.end();
            QCOMPARE(copied, expected);
        }
        QCOMPARE_GT(exact, 400);
    }
};

TILEWRIGHT_TEST(SpriteTest)

} // namespace tw::test

#include "SpriteTest.moc"
