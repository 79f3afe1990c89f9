#include "core/render/ObjectIndex.h"

#include "tests/support/Maps.h"

namespace tw::test {

class ObjectIndexTest : public QObject {
    Q_OBJECT

private slots:
    void agreesWithASearchOfTheListAndMeasuresOnlyWhatIsNew()
    {
        Dice dice(12);
        const auto anyBox = [&] {
            return QRectF(dice.between(-9, 9) * 70, dice.between(-9, 9) * 70, dice.between(1, 330),
                          dice.between(1, 330));
        };
        const auto boxOf = [](const MapObject& object) { return QRectF(object.position, object.size); };
        QList<MapObject> objects;
        ObjectIndex index;
        for (int round = 1; round < 400; ++round) {
            MapObject object;
            const QRectF box = anyBox();
            std::tie(object.id, object.position, object.size) = std::tuple(round, box.topLeft(), box.size());
            const int place = dice.between(0, static_cast<int>(objects.size()));
            if (place == objects.size() || dice.oneIn(2))
                objects.insert(place, object);
            else if (dice.oneIn(2))
                objects[place] = object;
            else
                objects.removeAt(place);
            int measured = 0;
            index.update(objects, [&](const MapObject& each) {
                ++measured;
                return boxOf(each);
            });
            QCOMPARE_LE(measured, 1);

            const QRectF area = anyBox();
            std::vector<qsizetype> expected;
            for (qsizetype i = 0; i < objects.size(); ++i)
                if (boxOf(objects.at(i)).intersects(area))
                    expected.push_back(i);
            QVERIFY(index.find(area, false) == expected);
            std::ranges::stable_sort(expected, {}, [&](qsizetype i) { return objects.at(i).position.y(); });
            QVERIFY(index.find(area, true) == expected);
        }
    }
};

TILEWRIGHT_TEST(ObjectIndexTest)

} // namespace tw::test

#include "ObjectIndexTest.moc"
