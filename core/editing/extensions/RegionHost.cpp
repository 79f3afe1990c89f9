#include "core/editing/extensions/RegionHost.h"

#include "core/base/Limits.h"

namespace tw {
namespace {

QVariantList numbersOf(const QRect& rect)
{
    return {rect.x(), rect.y(), rect.width(), rect.height()};
}

} // namespace

RegionHost::RegionHost(const CellRegion& cells)
{
    for (const CellRegion::Run run : cells.runs())
        m_region += QRect(run.left, run.y, run.right - run.left, 1);
}

CellRegion RegionHost::cells() const
{
    std::vector<CellRegion::Run> runs;
    for (const QRect& rect : m_region)
        for (int y = rect.top(); y <= rect.bottom(); ++y)
            runs.push_back({y, rect.left(), rect.right() + 1});
    return CellRegion(std::move(runs));
}

QObject* RegionHost::copy() const
{
    auto* made = new RegionHost;
    made->m_region = m_region;
    return made;
}

void RegionHost::setRect(int x, int y, int width, int height)
{
    const auto near = [](int value) { return std::clamp(value, -limits::mapSide, limits::mapSide); };
    m_region = QRegion(near(x), near(y), near(width), near(height));
}

void RegionHost::combine(const QString& how, QObject* other)
{
    const auto* given = qobject_cast<RegionHost*>(other);
    const QRegion region = given ? given->m_region : QRegion();
    if (how == "add")
        m_region += region;
    else if (how == "subtract")
        m_region -= region;
    else
        m_region = how == "set" ? region : m_region & region;
}

QVariantList RegionHost::bounds() const
{
    return numbersOf(m_region.boundingRect());
}

QVariantList RegionHost::rects() const
{
    QVariantList numbers;
    for (const QRect& rect : m_region)
        numbers += numbersOf(rect);
    return numbers;
}

} // namespace tw
