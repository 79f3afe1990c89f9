/// A set of cells in an extension's hands, cut into the same rectangles as in Tiled. The script's engine owns
/// it.
#pragma once

#include "core/base/CellRegion.h"

#include <QObject>
#include <QRegion>
#include <QVariantList>

namespace tw {

class RegionHost : public QObject {
    Q_OBJECT

public:
    explicit RegionHost(const CellRegion& cells = {});
    CellRegion cells() const;

    Q_INVOKABLE QObject* copy() const;
    Q_INVOKABLE void setRect(int x, int y, int width, int height);
    /// `how` is set, add, subtract or intersect.
    Q_INVOKABLE void combine(const QString& how, QObject* other);
    Q_INVOKABLE bool contains(int x, int y) const { return m_region.contains(QPoint(x, y)); }
    // x, y, width and height of one after another.
    Q_INVOKABLE QVariantList bounds() const;
    Q_INVOKABLE QVariantList rects() const;

private:
    QRegion m_region;
};

} // namespace tw
