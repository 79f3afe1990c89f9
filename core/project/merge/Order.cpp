#include "core/project/merge/Order.h"

#include <QSet>

namespace tw {

QList<int> onlyThoseIn(QList<int> ids, const QList<int>& others)
{
    // Qt 6.4 hands an empty list to memcmp as null.
    if (std::ranges::equal(ids, others))
        return ids;
    const QSet<int> kept(others.begin(), others.end());
    ids.removeIf([&](int id) { return !kept.contains(id); });
    return ids;
}

QList<int> woven(const QList<int>& first, const QList<int>& second)
{
    if (std::ranges::equal(first, second))
        return first;
    const QSet<int> known(first.begin(), first.end());
    QHash<int, QList<int>> followers;
    int anchor = -1;
    for (const int id : second)
        if (known.contains(id))
            anchor = id;
        else
            followers[anchor].append(id);
    // What both appended to the same place is in the order of its ids, whichever side is ours.
    const QSet<int> shared(second.begin(), second.end());
    QList<int> order;
    QList<int> waiting = followers.value(-1);
    for (const int id : first) {
        while (!waiting.isEmpty() && (shared.contains(id) || waiting.first() < id))
            order.append(waiting.takeFirst());
        order.append(id);
        waiting += followers.value(id);
    }
    return order + waiting;
}

QList<ObjectId> objectOrderOf(const Layer* layer)
{
    return layer ? layer->objects.ids() : QList<ObjectId>();
}

} // namespace tw
