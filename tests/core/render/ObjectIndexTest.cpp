#include "core/render/ObjectIndex.h"

#include "tests/support/Maps.h"
#include "tests/support/Test.h"

namespace tw::test {

class ObjectIndexTest : public QObject {
    Q_OBJECT

private slots:
    void agreesWithASearchOfTheList()
    {
        Dice dice(12);
        const auto anyBox = [&] {
            return QRectF(dice.between(-9, 9) * 70.5, dice.between(-9, 9) * 70.5, dice.between(1, 330),
                          dice.between(1, 330));
        };
        const Map map = mapFrom({"1"});
        const Projection projection(map);
        PictureCache pictures(formats().locations());
        ObjectIndex index(map, projection, pictures);
        ObjectList objects;
        ObjectId next = 1;
        const auto anyObject = [&] {
            MapObject object;
            const QRectF box = anyBox();
            std::tie(object.id, object.position, object.size) = std::tuple(next++, box.topLeft(), box.size());
            return object;
        };
        for (int round = 0; round < 150; ++round) {
            const qsizetype place = dice.between(0, static_cast<int>(objects.size()));
            if (place == objects.size() || dice.oneIn(3))
                for (int more = dice.between(1, 90); more > 0; --more)
                    objects.append(anyObject());
            else if (dice.oneIn(2))
                objects.edit(place) = anyObject();
            else
                objects.removeIf(
                    [&, first = objects[place].id, count = dice.oneIn(4) ? 300 : 1](const MapObject& object) {
                        return object.id >= first && object.id < first + count;
                    });
            index.update(objects);

            const QRectF area = anyBox().translated(0.25, 0.25);
            std::vector<const MapObject*> expected;
            for (const MapObject& object : objects)
                if (QRectF(object.position, object.size).intersects(area))
                    expected.push_back(&object);
            QVERIFY(std::ranges::equal(index.find(area, ObjectIndex::Order::AsListed), expected, {},
                                       &ObjectIndex::Entry::object));
            std::ranges::stable_sort(expected, {},
                                     [](const MapObject* object) { return object->position.y(); });
            QVERIFY(std::ranges::equal(index.find(area, ObjectIndex::Order::TopDown), expected, {},
                                       &ObjectIndex::Entry::object));
        }
    }
};

TILEWRIGHT_TEST(ObjectIndexTest)

} // namespace tw::test

#include "ObjectIndexTest.moc"
