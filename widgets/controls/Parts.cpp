#include "widgets/controls/Parts.h"

#include "core/base/Text.h"

#include <QActionEvent>
#include <QApplication>
#include <QBoxLayout>
#include <QDockWidget>
#include <QPainter>
#include <QStyle>
#include <QToolButton>
#include <QTreeView>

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

QLabel* plainLabel(const QString& text)
{
    auto* label = new QLabel;
    label->setTextFormat(Qt::PlainText);
    label->setText(text);
    return label;
}

QLabel* hintLabel(const QString& text)
{
    QLabel* label = plainLabel(text);
    label->setProperty("role", "hint");
    label->setWordWrap(true);
    return label;
}

void paintHint(QWidget& view, const QString& text)
{
    QPainter painter(&view);
    painter.setPen(QGuiApplication::palette().color(QPalette::PlaceholderText));
    painter.drawText(view.rect().adjusted(16, 8, -16, -8), Qt::AlignCenter | Qt::TextWordWrap, text);
}

void setRole(QWidget& widget, const char* role)
{
    if (widget.property("role") == role)
        return;
    widget.setProperty("role", role);
    widget.style()->unpolish(&widget);
    widget.style()->polish(&widget);
}

QString plainToolTip(const QString& text)
{
    return text.isEmpty() ? text : "<p style='white-space:pre-wrap'>" + text.toHtmlEscaped() + "</p>";
}

QString plainMenuText(QString text)
{
    return text.replace(u'&', "&&").replace(u'\t', u' ');
}

QSpinBox* spinBox(int lowest, int highest, int value, const QString& suffix)
{
    auto* box = new QSpinBox;
    box->setRange(lowest, highest);
    box->setValue(value);
    box->setSuffix(suffix);
    return box;
}

QSpinBox* cellsBox(int lowest, int highest, int value)
{
    QSpinBox* box = spinBox(lowest, highest, value);
    const auto name = [box](int count) { box->setSuffix(count == 1 ? Tr::tr(" cell") : Tr::tr(" cells")); };
    QObject::connect(box, &QSpinBox::valueChanged, box, name);
    name(value);
    return box;
}

QLayout* pairOf(QWidget* first, const QString& between, QWidget* second)
{
    auto* row = new QHBoxLayout;
    row->addWidget(first, 1);
    if (!between.isEmpty())
        row->addWidget(plainLabel(between));
    row->addWidget(second, qobject_cast<QAbstractButton*>(second) ? 0 : 1);
    return row;
}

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

QLineEdit* searchBox(const QString& prompt)
{
    auto* box = new QLineEdit;
    box->setAccessibleName(prompt);
    box->setPlaceholderText(prompt);
    box->setClearButtonEnabled(true);
    box->setProperty("role", "search");
    return box;
}

void finishTyping()
{
    QWidget* focus = QApplication::focusWidget();
    for (QWidget* holder = focus ? focus->parentWidget() : nullptr; holder; holder = holder->parentWidget()) {
        if (qobject_cast<QTreeView*>(holder)) {
            focus->clearFocus();
            holder->setFocus();
            return;
        }
    }
}

} // namespace tw
