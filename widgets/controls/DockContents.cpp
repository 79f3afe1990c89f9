#include "widgets/controls/DockContents.h"

#include <QActionEvent>
#include <QBoxLayout>
#include <QDockWidget>
#include <QToolButton>
#include <QVBoxLayout>

namespace tw {
namespace {

/// A tool bar whose buttons Tab stops at, since not all of them are in a menu.
class ButtonRow : public QToolBar {
protected:
    void actionEvent(QActionEvent* event) override
    {
        QToolBar::actionEvent(event);
        if (auto* button = qobject_cast<QToolButton*>(widgetForAction(event->action())))
            button->setFocusPolicy(Qt::TabFocus);
    }
};

} // namespace

QToolBar* dockButtons(const QList<QAction*>& actions)
{
    auto* bar = new ButtonRow;
    bar->setProperty("role", "dock");
    bar->setIconSize({16, 16});
    bar->addActions(actions);
    return bar;
}

void labelButtons(QToolBar& bar, const QList<QAction*>& actions)
{
    for (QAction* action : actions)
        static_cast<QToolButton*>(bar.widgetForAction(action))
            ->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
}

void fillWith(QWidget& holder, const QList<QWidget*>& widgets)
{
    auto* layout = new QVBoxLayout(&holder);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    for (QWidget* widget : widgets)
        layout->addWidget(widget);
}

void revealDock(QWidget& content)
{
    for (QWidget* holder = &content; holder; holder = holder->parentWidget()) {
        if (qobject_cast<QDockWidget*>(holder)) {
            holder->show();
            holder->raise();
        }
    }
}

QPushButton* actionButton(QAction* action)
{
    auto* button = new QPushButton;
    const auto follow = [button, action] {
        button->setIcon(action->icon());
        button->setText(action->icon().isNull() ? action->text() : u' ' + action->text());
        button->setToolTip(action->toolTip());
        button->setEnabled(action->isEnabled());
    };
    follow();
    QObject::connect(action, &QAction::changed, button, follow);
    QObject::connect(button, &QPushButton::clicked, action, &QAction::trigger);
    return button;
}

} // namespace tw
