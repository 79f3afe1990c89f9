#include "plugins/dcl/Dcl.h"

#include "tests/support/Archives.h"

#ifndef TILEWRIGHT_LACKS_STORMLIB
#include <StormLib.h>
#endif

namespace tw::test {
namespace {

Result<QByteArray> exploded(const QByteArray& packed)
{
    return guarded("stream", [&] {
        QByteArray plain;
        dcl::explode(*tw::bytesOf(packed), [&](QByteArrayView piece) { plain += piece; });
        return plain;
    });
}

} // namespace

class DclTest : public QObject {
    Q_OBJECT

private slots:
    void decodesThePublishedExample()
    {
        QCOMPARE(valueOf(exploded(QByteArray::fromHex("00048224258f807f"))), "AIAIAIAIAIAIA");
    }

#ifndef TILEWRIGHT_LACKS_STORMLIB
    void stormLibReadsOurStreams()
    {
        Dice dice(5);
        for (int round = 0; round < 90; ++round) {
            const QByteArray plain = randomBytes(dice, round < 6 ? 900'000 : dice.between(1, 20'000));
            QByteArray packed =
                dcl::implode(plain, round % 2 == 0 ? dcl::Mode::Binary : dcl::Mode::Ascii, 4 + round % 3);
            QCOMPARE(valueOf(exploded(packed)), plain);
            // StormLib takes a stream that is as long as its output for uncompressed.
            QByteArray theirs(plain.size() + packed.size() + 1, 0);
            int size = static_cast<int>(theirs.size());
            QVERIFY(SCompExplode(theirs.data(), &size, packed.data(), static_cast<int>(packed.size())));
            QCOMPARE(theirs.left(size), plain);
        }
    }

    void readsStormLibsStreams()
    {
        Dice dice(6);
        for (const int length : {1000, 2500, 50'000, 2'000'000}) {
            QByteArray plain = randomBytes(dice, length);
            QByteArray packed(2 * plain.size(), 0);
            int size = static_cast<int>(packed.size());
            QVERIFY(SCompImplode(packed.data(), &size, plain.data(), length));
            QCOMPARE(valueOf(exploded(packed.left(size))), plain);
        }
    }
#endif

    void refusesEveryCutStreamAndBadHeaders()
    {
        Dice dice(7);
        const QByteArray packed = dcl::implode(randomBytes(dice, 3000), dcl::Mode::Ascii);
        for (int size = 0; size < packed.size(); ++size)
            QVERIFY(!exploded(packed.left(size)));
        QVERIFY(!exploded("\x02" + packed.mid(1)));
        QVERIFY(!exploded("\x01\x07" + packed.mid(2)));
        QCOMPARE(valueOf(exploded(dcl::implode({}, dcl::Mode::Binary))), "");
    }
};

TILEWRIGHT_TEST(DclTest)

} // namespace tw::test

#include "DclTest.moc"
