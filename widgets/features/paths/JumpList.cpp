/// The verdict on one place of a side view, and the jumps on the way there.
#include "widgets/controls/DockTree.h"
#include "widgets/controls/Labels.h"
#include "widgets/features/paths/PathsState.h"

#include <QHeaderView>
#include <QPushButton>
#include <QStandardItemModel>
#include <QVBoxLayout>

namespace tw {
namespace {

void listJumps(QStandardItemModel& rows, const JumpReport& report, const path::Way& way)
{
    const auto add = [&](int leg, const QStringList& texts, bool isBold) {
        QList<QStandardItem*> row;
        QFont font;
        font.setBold(isBold);
        for (const QString& text : texts)
            row.emplaceBack(new QStandardItem(text))->setFont(font);
        row.first()->setData(leg);
        rows.appendRow(row);
    };
    for (const path::Way::Jump& jump : way.jumps)
        add(jump.first,
            {compose("%1, %2", report.cellOf(jump).x, report.cellOf(jump).y), framesText(jump),
             toText(jump.pixels)},
            &jump == way.hardest());
    if (const std::optional<Cell> gap = way.shortfall) {
        const Cell cell = report.cellOf({way.lastArc});
        add(way.lastArc,
            {compose("%1, %2", cell.x, cell.y), Tr::tr("misses"), toText(-lengthOfShortfall(*gap))}, false);
    }
}

} // namespace

QWidget* makeJumpList(PathsState& state)
{
    auto* panel = new QWidget;
    auto* verdict = hintLabel();
    verdict->setAccessibleName(Tr::tr("Jumps"));
    verdict->setForegroundRole(QPalette::WindowText);
    verdict->setAlignment(Qt::AlignTop);
    verdict->setMinimumHeight(4 * verdict->fontMetrics().lineSpacing());
    auto* replay = new QPushButton(Tr::tr("Replay the Way"));
    auto* rows = new QStandardItemModel(panel);
    rows->setHorizontalHeaderLabels({Tr::tr("Jump from"), Tr::tr("Frames"), Tr::tr("Pixels")});
    auto* list = new DockTree(Tr::tr("Jumps"), Tr::tr("The way has no jumps."));
    list->setToolTip(Tr::tr("Click a jump to replay it. Frames is how long the key may be pressed in, and "
                            "pixels how much wider or higher it could be."));
    list->setModel(rows);
    list->setHeaderHidden(false);
    list->setRootIsDecorated(false);
    list->setEditTriggers(QAbstractItemView::NoEditTriggers);
    list->header()->setStretchLastSection(false);
    list->header()->setSectionResizeMode(QHeaderView::ResizeToContents);
    list->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    list->setFixedHeight(list->fontMetrics().height() * 8);
    list->onChosen([&state, rows](int row) { state.replay(rows->item(row)->data().toInt()); });
    auto* layout = new QVBoxLayout(panel);
    layout->setContentsMargins({});
    for (QWidget* part : std::initializer_list<QWidget*>{verdict, list, replay})
        layout->addWidget(part);
    QObject::connect(replay, &QPushButton::clicked, panel, [&state] { state.replay(0); });
    QObject::connect(&state, &PathsState::changed, panel, [=, &state] {
        const PathReport* report = state.report().get();
        const JumpReport* jumps = report && report->jumps ? &*report->jumps : nullptr;
        verdict->setText(jumps ? jumps->summary() : report ? report->note : QString());
        replay->setEnabled(state.way() != nullptr);
        list->setVisible(report && report->level && report->level->isInPixels());
        rows->setRowCount(0);
        if (jumps && jumps->way)
            listJumps(*rows, *jumps, *jumps->way);
        if (const path::Way* way = state.way(); way && way->hardest() && !way->shortfall)
            list->scrollTo(rows->index(static_cast<int>(way->hardest() - way->jumps.data()), 0));
        else
            list->scrollToBottom();
    });
    return panel;
}

} // namespace tw
