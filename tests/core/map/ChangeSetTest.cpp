#include "core/map/ChangeSet.h"

#include "tests/support/Test.h"

namespace tw::test {
namespace {

/// An object for each letter, with the same id in either case.
Map mapOfLetters(const QString& letters)
{
    Map map;
    Layer& layer = map.layers.emplace_back();
    for (const QChar letter : letters) {
        MapObject& object = layer.objects.append();
        object.id = letter.toLower().unicode();
        object.name = letter;
    }
    return map;
}

QString changedLetters(const QString& before, const QString& after)
{
    ChangeSet changes = ChangeSet::between(mapOfLetters(before), mapOfLetters(after));
    std::ranges::sort(changes.objects);
    QString letters;
    for (const ObjectId id : std::as_const(changes.objects))
        letters += QChar(id);
    return changes.layerSettings.isEmpty() ? letters : letters + " reordered";
}

} // namespace

class ChangeSetTest : public QObject {
    Q_OBJECT

private slots:
    void namesEachChangedObjectOnce()
    {
        QCOMPARE(changedLetters("abc", "abc"), "");
        QCOMPARE(changedLetters("abc", "aBc"), "b");
        QCOMPARE(changedLetters("abcde", "AbdE"), "ace");
        QCOMPARE(changedLetters("abc", "xaByc"), "bxy");
        QCOMPARE(changedLetters("ab", ""), "ab");
        QCOMPARE(changedLetters("abcd", "aCbd"), "c reordered");
    }
};

TILEWRIGHT_TEST(ChangeSetTest)

} // namespace tw::test

#include "ChangeSetTest.moc"
