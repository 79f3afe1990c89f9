#include "core/vfs/Deflater.h"

#include "core/formats/Pictures.h"
#include "tests/support/Maps.h"
#include "tests/support/Scratch.h"
#include "tests/support/Test.h"

#include <QtEndian>

namespace tw::test {

class DeflaterTest : public QObject {
    Q_OBJECT

private slots:
    void zlibReadsPiecesOfEveryKindAsOneStream()
    {
        Dice dice(2);
        for (int round = 0; round < 150; ++round) {
            QByteArray packed(4, 0);
            QByteArray plain;
            Deflater deflater(Deflater::Wrapper::Zlib, dice.between(0, 9),
                              [&](QByteArrayView piece) { packed.append(piece); });
            for (int left = dice.between(0, 4); left >= 0; --left) {
                QByteArray piece(dice.oneIn(40) ? 400'000 : dice.between(left == 0 ? 1 : 0, 300), 0);
                std::ranges::generate(piece, [&, letters = dice.oneOf(std::vector{0, 3, 255})] {
                    return dice.between(0, letters);
                });
                plain += piece;
                deflater.add([piece] { return piece; }, left == 0);
            }
            qToBigEndian(static_cast<quint32>(plain.size()), packed.data());
            QVERIFY(qUncompress(packed) == plain);
        }
    }

    void libpngReadsAPictureOfManyBands_data()
    {
        QTest::addColumn<int>("format");
        QTest::newRow("alpha") << static_cast<int>(QImage::Format_ARGB32);
        QTest::newRow("opaque") << static_cast<int>(QImage::Format_RGB32);
    }

    void libpngReadsAPictureOfManyBands()
    {
        QFETCH(const int, format);
        // Repeats, columns and a slope, for which different filters are best.
        QImage image(601, 900, static_cast<QImage::Format>(format));
        for (int y = 0; y < image.height(); ++y) {
            for (int x = 0; x < image.width(); ++x) {
                const QRgb column = static_cast<QRgb>(qHash(x, 1));
                const QRgb slope = column + static_cast<QRgb>(qHash(y, 1)) % 64 * 0x010101;
                image.setPixel(x, y,
                               (y < 300   ? static_cast<QRgb>(qHash(x % 7 + y * 7, 1))
                                : y < 600 ? column + y
                                          : slope) |
                                   (image.hasAlphaChannel() ? 0 : 0xFF000000));
            }
        }
        const Scratch scratch;
        valueOf(writePicture(image, scratch.path("a.png")));
        QCOMPARE(QImage(scratch.path("a.png")), image);
    }
};

TILEWRIGHT_TEST(DeflaterTest)

} // namespace tw::test

#include "DeflaterTest.moc"
