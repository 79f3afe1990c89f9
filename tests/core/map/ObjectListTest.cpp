#include "core/map/ObjectChanges.h"
#include "tests/support/Maps.h"
#include "tests/support/Test.h"

namespace tw::test {
namespace {

void changeBoth(ObjectList& list, QList<MapObject>& plain, ObjectId& next, Dice& dice)
{
    const qsizetype place = dice.between(0, static_cast<int>(plain.size()));
    const int kind = place == plain.size() ? 0 : dice.between(0, 4);
    if (kind == 0) {
        for (int more = dice.between(1, 200); more > 0; --more)
            plain.emplace_back().id = list.append().id = next++;
    } else if (kind == 1) {
        list.edit(place).rotation = plain[place].rotation = dice.between(0, 2);
    } else if (kind == 2) {
        plain[place].id = list.edit(place).id = next++;
    } else if (kind == 3) {
        const auto isNear = [id = plain[place].id, reach = dice.between(0, 150)](const MapObject& object) {
            return std::abs(object.id - id) <= reach;
        };
        list.removeIf(isNear);
        plain.removeIf(isNear);
    } else {
        list.removeAt({&place, 1});
        plain.append(list.append(plain.takeAt(place)));
    }
}

QHash<ObjectId, MapObject> byId(const QList<MapObject>& objects)
{
    QHash<ObjectId, MapObject> all;
    for (const MapObject& object : objects)
        all.insert(object.id, object);
    return all;
}

QSet<ObjectId> differingIds(const QList<MapObject>& a, const QList<MapObject>& b)
{
    const QHash<ObjectId, MapObject> first = byId(a);
    const QHash<ObjectId, MapObject> second = byId(b);
    QSet<ObjectId> ids;
    for (const ObjectId id : first.keys() + second.keys())
        if (first.value(id) != second.value(id))
            ids.insert(id);
    return ids;
}

QList<ObjectId> idsAlsoIn(const QList<MapObject>& objects, const QList<MapObject>& others)
{
    const QHash<ObjectId, MapObject> known = byId(others);
    QList<ObjectId> ids;
    for (const MapObject& object : objects)
        if (known.contains(object.id))
            ids.append(object.id);
    return ids;
}

} // namespace

class ObjectListTest : public QObject {
    Q_OBJECT

private slots:
    void behavesAsAPlainListAndLeavesItsCopiesAlone()
    {
        Dice dice(7);
        ObjectList list;
        QList<MapObject> plain;
        ObjectId next = 1;
        for (int round = 0; round < 120; ++round) {
            const ObjectList before = list;
            const QList<MapObject> plainBefore = plain;
            for (int steps = dice.between(1, 3); steps > 0; --steps)
                changeBoth(list, plain, next, dice);
            QVERIFY(list.toList() == plain);
            QVERIFY(before.toList() == plainBefore);
            QCOMPARE(list == before, plain == plainBefore);

            QSet<ObjectId> wanted;
            for (int count = dice.oneIn(2) ? 3 : 40; count > 0; --count)
                wanted.insert(dice.between(0, next));
            std::vector<qsizetype> places;
            for (qsizetype i = 0; i < plain.size(); ++i)
                if (wanted.contains(plain[i].id))
                    places.push_back(i);
            QVERIFY(list.placesOf(wanted) == places);

            const ObjectChanges changes = ObjectChanges::between(before, list);
            QSet<ObjectId> found;
            for (const auto& [old, now] : changes.pairs)
                found.insert((now ? now : old)->id);
            QCOMPARE(found, differingIds(plainBefore, plain));
            QCOMPARE(changes.isInOrder, idsAlsoIn(plain, plainBefore) == idsAlsoIn(plainBefore, plain));
        }
    }

    void aChangeToOneObjectCopiesOneBlock()
    {
        ObjectList list;
        for (ObjectId id = 1; id <= 5000; ++id)
            list.append().id = id;
        const ObjectList before = list;
        list.edit(list.placeOf(3000)).name = "changed";
        QCOMPARE(ObjectChanges::between(before, list).unshared, ObjectBlock::mostObjects);
    }

    void whatIsChangedThroughAReferenceIsNotHiddenByASummary()
    {
        ObjectList list{MapObject()};
        MapObject& object = list.edit(0);
        QCOMPARE(list.placeOf(9), -1);
        object.id = 9;
        QCOMPARE(list.placeOf(9), 0);
    }
};

TILEWRIGHT_TEST(ObjectListTest)

} // namespace tw::test

#include "ObjectListTest.moc"
