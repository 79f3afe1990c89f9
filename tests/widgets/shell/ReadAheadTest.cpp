#include "widgets/shell/ReadAhead.h"

#include "tests/widgets/Window.h"

namespace tw::test {

class ReadAheadTest : public QObject {
    Q_OBJECT

private slots:
    void aMapThatWasReadAheadOpensOnce()
    {
        const Window window;
        const QString path = window.write(twoLayerMap({"12"}, {"2"}), "a.tmx");
        const Formats formats = Formats::installed();
        ReadAhead ahead(formats, path);
        QVERIFY(!ahead.take(path + "x", {}));
        const std::optional<ReadAhead::Read> read = ahead.take(path, {});
        QCOMPARE(read ? read->map->path : QString(), path);
        QCOMPARE(read ? read->pictures.images.size() : 0, 1U);
        QVERIFY(!ahead.take(path, {}));
    }

    void aMapThatChangedMeanwhileIsReadAgain()
    {
        Window window;
        const QString path = window.write(twoLayerMap({"12"}, {"2"}), "a.tmx");
        window.shell().readAhead(path);
        QTest::qWait(100);
        window.write(twoLayerMap({"123"}, {"2"}), "a.tmx");
        window.shell().openFile(path);
        QCOMPARE(window.map().size.width, 3);
    }
};

TILEWRIGHT_TEST(ReadAheadTest)

} // namespace tw::test

#include "ReadAheadTest.moc"
