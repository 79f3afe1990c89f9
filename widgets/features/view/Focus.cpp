#include "widgets/features/view/Focus.h"

#include "core/base/Text.h"

#include <QApplication>
#include <QDockWidget>
#include <QFocusEvent>
#include <QPainter>
#include <QPointer>

namespace tw {
namespace {

/// A line along the edges of its parent.
class FocusRing : public QWidget {
public:
    explicit FocusRing(QWidget& parent) : QWidget(&parent)
    {
        setAttribute(Qt::WA_TransparentForMouseEvents);
        setAttribute(Qt::WA_NoChildEventsForParent);
        parent.installEventFilter(this);
        fit();
        show();
    }

protected:
    bool eventFilter(QObject* /*watched*/, QEvent* event) override
    {
        if (event->type() == QEvent::Resize)
            fit();
        return false;
    }

    void paintEvent(QPaintEvent* /*event*/) override
    {
        QPainter(this).fillRect(rect(), QApplication::palette().link());
    }

private:
    void fit()
    {
        setGeometry(parentWidget()->rect());
        setMask(QRegion(rect()) - rect().adjusted(2, 2, -2, -2));
    }
};

/// From a Tab until the next click, rings what has the focus, unless that shows it itself.
class FocusMarker : public QObject {
public:
    explicit FocusMarker(Shell& shell) : QObject(&shell) { qApp->installEventFilter(this); }

protected:
    bool eventFilter(QObject* watched, QEvent* event) override
    {
        if (event->type() == QEvent::MouseButtonPress) {
            m_usesKeys = false;
            m_hasClicked = true;
            delete m_ring;
        }
        if (event->type() == QEvent::KeyPress || event->type() == QEvent::Shortcut)
            m_hasClicked = false;
        if (event->type() != QEvent::FocusIn || !watched->isWidgetType())
            return false;
        const Qt::FocusReason reason = static_cast<QFocusEvent*>(event)->reason();
        // Qt gives the same reason when a click hides what had the focus.
        m_usesKeys = m_usesKeys ||
                     (!m_hasClicked && (reason == Qt::TabFocusReason || reason == Qt::BacktabFocusReason));
        const bool showsItself = std::ranges::any_of(
            std::array{"QLineEdit", "QAbstractSpinBox", "QPushButton", "QMenuBar", "QMenu"},
            [watched](const char* kind) { return watched->inherits(kind); });
        delete m_ring;
        if (m_usesKeys && !showsItself)
            m_ring = new FocusRing(*static_cast<QWidget*>(watched));
        return false;
    }

private:
    QPointer<QWidget> m_ring;
    bool m_usesKeys = false;
    /// Since the last key.
    bool m_hasClicked = false;
};

/// Its first list or picture, or else its first control, in reading order. Null where there is none.
QWidget* controlIn(QWidget& part)
{
    QList<QWidget*> controls = QList{&part} + part.findChildren<QWidget*>();
    controls.removeIf([](const QWidget* widget) {
        return (widget->focusPolicy() & Qt::TabFocus) == 0 || !widget->isEnabled() || !widget->isVisible() ||
               widget->focusProxy() || widget->inherits("QScrollArea");
    });
    const auto first = std::ranges::min_element(controls, {}, [&part](const QWidget* widget) {
        const QPoint place = widget->mapTo(&part, QPoint());
        return std::tuple(std::min(widget->width(), widget->height()) < 48, place.y(), place.x());
    });
    return first == controls.end() ? nullptr : *first;
}

/// Goes round the centre and the docks that are in front.
void focusNextPart(Shell& shell, int step)
{
    QList<QWidget*> parts{shell.workspaceInView().centralWidget()};
    for (QDockWidget* dock :
         shell.workspaceInView().docks() + shell.findChildren<QDockWidget*>(Qt::FindDirectChildrenOnly))
        if (isInFront(*dock))
            parts.append(dock);
    const QWidget* focus = QApplication::focusWidget();
    qsizetype index =
        std::ranges::find_if(parts, [focus](const QWidget* part) { return part->isAncestorOf(focus); }) -
        parts.begin();
    index %= parts.size();
    for (qsizetype tried = 0; tried < parts.size(); ++tried) {
        index = (index + step + parts.size()) % parts.size();
        if (QWidget* control = controlIn(*parts[index]))
            return control->setFocus(Qt::TabFocusReason);
    }
}

} // namespace

bool isInFront(const QDockWidget& dock)
{
    // Qt moves those behind out of their window.
    return dock.isVisible() && dock.geometry().right() >= 0;
}

void enterDock(QDockWidget& dock)
{
    dock.show();
    dock.raise();
    if (QWidget* control = controlIn(dock))
        control->setFocus(Qt::TabFocusReason);
}

void installFocus(Shell& shell)
{
    new FocusMarker(shell);
    shell.actions().add(Menu::View, {{.id = "next-dock",
                                      .text = Tr::tr("Next Dock"),
                                      .run = [&shell] { focusNextPart(shell, 1); },
                                      .keys = "F7"},
                                     {.id = "previous-dock",
                                      .text = Tr::tr("Previous Dock"),
                                      .run = [&shell] { focusNextPart(shell, -1); },
                                      .keys = "Shift+F7"}});
}

} // namespace tw
