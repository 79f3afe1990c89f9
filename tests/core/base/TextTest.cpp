#include "tests/support/Test.h"

namespace tw::test {

class TextTest : public QObject {
    Q_OBJECT

private slots:
    void writesNumbersInTheirShortestExactForm()
    {
        QCOMPARE(toText(0.2), "0.2");
        QCOMPARE(toText(1234567.0), "1234567");
        QCOMPARE(toText(123456.75), "123456.75");
        QCOMPARE(toText(100000000.0), "100000000");
        QCOMPARE(toText(-0.0), "0");
    }

    void readsOnlyFiniteNumbersWithADot()
    {
        QCOMPARE(toNumber(u"2.5e1"), 25);
        for (const QString text : {"1,5", "nan", "inf", ""})
            QVERIFY2(!toNumber(text), qPrintable(text));
    }

    void keepsUsersTextAsText()
    {
        QCOMPARE(compose("%1 and %2", QString("%2"), 7), "%2 and 7");
        QCOMPARE(Problem({"a\x1b[2J.tmx", "two\nlines", 3}).text(), R"(a\x1b[2J.tmx:3: two\x0alines)");
    }
};

TILEWRIGHT_TEST(TextTest)

} // namespace tw::test

#include "TextTest.moc"
