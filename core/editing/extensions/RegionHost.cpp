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
    // Equal rows that follow each other become one band, which QRegion does not see to by itself.
    const std::span<const CellRegion::Run> runs = cells.runs();
    QList<QRect> rects;
    qsizetype band = 0;
    for (auto row = runs.begin(), end = row; row != runs.end(); row = end) {
        end = std::find_if(row, runs.end(), [&](CellRegion::Run run) { return run.y != row->y; });
        const auto continues = [](const QRect& rect, CellRegion::Run run) {
            return rect.bottom() + 1 == run.y && rect.left() == run.left && rect.right() + 1 == run.right;
        };
        if (std::equal(rects.cbegin() + band, rects.cend(), row, end, continues)) {
            std::for_each(rects.begin() + band, rects.end(), [&](QRect& rect) { rect.setBottom(row->y); });
            continue;
        }
        band = rects.size();
        std::for_each(row, end, [&](CellRegion::Run run) {
            rects.append({run.left, run.y, run.right - run.left, 1});
        });
    }
    m_region.setRects(rects.constData(), static_cast<int>(rects.size()));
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
