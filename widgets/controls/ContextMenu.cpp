#include "widgets/controls/ContextMenu.h"

#include "widgets/controls/Labels.h"

#include <QAbstractScrollArea>
#include <QHelpEvent>
#include <QToolTip>

namespace tw {
namespace {

class NeedsTeller : public QObject {
protected:
    bool eventFilter(QObject* watched, QEvent* event) override
    {
        if (event->type() != QEvent::ToolTip)
            return false;
        auto* menu = static_cast<QMenu*>(watched);
        const auto& help = *static_cast<QHelpEvent*>(event);
        if (QAction* action = menu->actionAt(help.pos()); action && !action->statusTip().isEmpty())
            QToolTip::showText(help.globalPos(), plainToolTip(action->statusTip()), menu,
                               menu->actionGeometry(action));
        return true;
    }
};

} // namespace

void showContextMenu(QWidget& parent, QPoint place, const std::function<void(QMenu&)>& fill)
{
    auto* menu = new QMenu(&parent);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    explainDisabledIn(*menu);
    fill(*menu);
    if (menu->isEmpty())
        delete menu;
    else
        menu->popup(parent.mapToGlobal(place));
}

void setContextMenu(QWidget& widget, const std::function<void(QMenu&, QPoint)>& fill)
{
    widget.setContextMenuPolicy(Qt::CustomContextMenu);
    QObject::connect(&widget, &QWidget::customContextMenuRequested, &widget, [&widget, fill](QPoint place) {
        const auto* area = qobject_cast<QAbstractScrollArea*>(&widget);
        showContextMenu(area ? *area->viewport() : widget, place, [&](QMenu& menu) { fill(menu, place); });
    });
}

void explainDisabledIn(QMenu& menu)
{
    static NeedsTeller teller;
    menu.installEventFilter(&teller);
}

} // namespace tw
