/// Each team's fog, side by side. A click shows that team's on the canvas.
#include "core/analysis/visibility/Sampling.h"
#include "widgets/canvas/ArrowKeys.h"
#include "widgets/controls/Labels.h"
#include "widgets/features/sight/SightDocks.h"

#include <QMouseEvent>

namespace tw {
namespace {

class TeamViews : public QWidget {
public:
    explicit TeamViews(SightState& state) : m_state(state)
    {
        setAccessibleName(Tr::tr("Teams"));
        setMinimumHeight(100);
        setFocusPolicy(Qt::TabFocus);
        connect(&state, &SightState::changed, this, qOverload<>(&QWidget::update));
    }

protected:
    void paintEvent(QPaintEvent* /*event*/) override
    {
        const QStringList all = teams();
        if (all.isEmpty())
            return paintHint(*this, Tr::tr("Each team's fog shows here once it has a viewer."));
        QPainter painter(this);
        for (int i = 0; i < all.size(); ++i) {
            const QRect box = boxOf(i, static_cast<int>(all.size()));
            const bool isChosen = all[i] == m_state.team();
            if (isChosen)
                painter.fillRect(box, palette().highlight());
            const QRect label(box.x() + 4, box.bottom() - fontMetrics().height(), box.width() - 8,
                              fontMetrics().height());
            painter.drawText(label, Qt::AlignCenter,
                             fontMetrics().elidedText(all[i], Qt::ElideRight, label.width()));
            drawTeam(painter, all[i], box.adjusted(4, 4, -4, -label.height() - 2));
        }
    }

    void mousePressEvent(QMouseEvent* event) override
    {
        const QStringList all = teams();
        for (int i = 0; i < all.size(); ++i)
            if (boxOf(i, static_cast<int>(all.size())).contains(event->pos()))
                m_state.view().team = all[i];
        emit m_state.changed();
    }

    void keyPressEvent(QKeyEvent* event) override
    {
        const Cell step = arrowStep(event->key());
        const QStringList all = teams();
        if (step == Cell() || all.isEmpty())
            return QWidget::keyPressEvent(event);
        m_state.view().team = all[(all.indexOf(m_state.team()) + step.x + step.y + all.size()) % all.size()];
        emit m_state.changed();
    }

private:
    QStringList teams() const { return m_state.visibility() ? m_state.visibility()->teams() : QStringList(); }

    QRect boxOf(int index, int count) const
    {
        const int columns = static_cast<int>(std::ceil(std::sqrt(count)));
        const QSize size((width() - 8) / columns, (height() - 8) / ((count + columns - 1) / columns));
        return {QPoint(4 + index % columns * size.width(), 4 + index / columns * size.height()), size};
    }

    void drawTeam(QPainter& painter, const QString& team, const QRectF& box) const
    {
        const Visibility& visibility = *m_state.visibility();
        const MeaningGrid& meaningGrid = visibility.meaningGrid();
        const CellSpace& space = meaningGrid.space();
        const QRectF frame = space.projection().bounds(meaningGrid.area());
        const double scale = std::min(box.width() / frame.width(), box.height() / frame.height());
        if (scale <= 0)
            return;
        painter.save();
        painter.translate(box.center());
        painter.scale(scale, scale);
        painter.translate(-frame.center());
        painter.setTransform(space.toPicture(), true);
        const Sampling sampling(painter, space, meaningGrid.area());
        sampling.draw(painter, [&](Cell sample) {
            const Cell cell = sampling.cellOf(sample);
            return meaningGrid.blocksSight().isSolid(cell) ? 0xFF8A6A52
                   : meaningGrid.blocksMove().at(cell)     ? 0xFF5B8FD6
                                                           : 0xFFE4E8D8;
        });
        drawFog(painter, visibility, team, meaningGrid.area(), {{}, 0.88});
        painter.restore();
    }

    SightState& m_state;
};

} // namespace

QWidget* makeTeamViews(SightState& state)
{
    return new TeamViews(state);
}

} // namespace tw
