#include "core/playtest/Trials.h"

#include "core/base/Parallel.h"
#include "core/base/Text.h"

namespace tw {

Result<Trials> Trials::of(const Staged& staged, const Recording& first, int runs, int mostTicks,
                          Progress& progress)
{
    Trials trials;
    std::optional<Problem> fault;
    std::mutex mutex;
    progress.total = runs;
    forEachInParallel(runs, [&](std::size_t run) {
        if (const std::scoped_lock lock(mutex); fault || progress.cancel.stop_requested())
            return;
        Playtest playtest(staged, {static_cast<std::uint32_t>(first.seed + run), first.hasCompanion});
        std::set<Cell> entered;
        playtest.playAlone(mostTicks, progress.cancel,
                           [&] { entered.insert(playtest.gameState().player().at.cell()); });
        const std::scoped_lock lock(mutex);
        if (!fault)
            fault = playtest.fault();
        progress.done = ++trials.runs;
        for (const Cell cell : entered)
            ++trials.visits[cell];
        trials.finished += playtest.gameState().outcome == game::Outcome::Finished ? 1 : 0;
        if (playtest.gameState().outcome == game::Outcome::Died) {
            ++trials.died;
            ++trials.deaths[playtest.gameState().player().at.cell()];
        }
    });
    if (progress.cancel.stop_requested())
        return cancelled({});
    return fault ? Result<Trials>(*fault) : trials;
}

QString Trials::summary() const
{
    return compose(Tr::tr("Runs: %1, finished: %2, died: %3"), runs, finished, died);
}

void Trials::draw(QPainter& painter, CellRect area) const
{
    for (const auto& [cell, count] : visits)
        if (area.contains(cell))
            painter.fillRect(toQt(CellRect::of(cell)),
                             QColor::fromHsv(230 - 180 * count / runs, 255, 255, 90 + 90 * count / runs));
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(QPen(Qt::white, 0.06));
    painter.setBrush(QColor(0xE0263C));
    for (const auto& [cell, count] : deaths) {
        const double radius = 0.2 + 0.5 * std::sqrt(1.0 * count / died);
        painter.drawEllipse(toQt(sight::Point::centreOf(cell)), radius, radius);
    }
}

} // namespace tw
