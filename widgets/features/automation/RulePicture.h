/// One side of a rule by example, as a small grid whose cells are clicked.
#pragma once

#include "core/editing/autotile/ExampleRules.h"
#include "core/render/PictureCache.h"

#include <QWidget>

namespace tw {

using RuleCells = std::map<Cell, ExampleRule::Want>;

/// A tile is itself, a hollow square is an empty cell, and a red stroke means "anything but".
void drawRuleCells(QPainter& painter, const QRect& box, CellSize size, const RuleCells& cells,
                   PictureCache& pictures);
RuleCells cellsPutBy(const ExampleRule& rule, const QString& layer);

/// Arrows and Space work as the mouse does, with Backspace for its right button.
class RulePicture : public QWidget {
public:
    using Click = std::function<void(Cell, Qt::MouseButton, Qt::KeyboardModifiers)>;
    RulePicture(const QString& name, PictureCache& pictures, Click onClick);

    void show(CellSize size, RuleCells cells);
    QRect rectOf(Cell cell) const;
    QSize sizeHint() const override { return {120, 120}; }

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    PictureCache& m_pictures;
    Click m_onClick;
    CellSize m_size{1, 1};
    RuleCells m_cells;
    Cell m_cursor;
};

} // namespace tw
