#include "widgets/features/tools/ToolButtons.h"

#include "widgets/controls/InputFields.h"

#include <QGuiApplication>
#include <QSpinBox>
#include <QToolBar>
#include <QWidgetAction>

namespace tw {
namespace {

class ToolButtons : public QObject {
public:
    explicit ToolButtons(Shell& shell)
        : QObject(&shell), m_shell(shell), m_bar(shell.paintWorkspace().toolBar())
    {
        m_bar.addSeparator();
        m_end = m_bar.addSeparator();
        QSpinBox* size = spinBox(1, Brush::largestSize, 1);
        size->setAccessibleName(Tr::tr("Brush size"));
        size->setToolTip(Tr::tr("The size of the brush, the eraser and the terrain brush"));
        size->setFocusPolicy(Qt::ClickFocus);
        m_size->setDefaultWidget(size);
        connect(size, &QSpinBox::valueChanged, &shell.brush(), &Brush::setSize);
        connect(size, &QSpinBox::valueChanged, this, [&shell, size] {
            if (shell.canvas() && size->underMouse() && QGuiApplication::mouseButtons() != Qt::NoButton)
                shell.canvas()->setFocus();
        });
        connect(&shell.brush(), &Brush::changed, size,
                [size, &brush = shell.brush()] { size->setValue(brush.options().size); });
        connect(&shell, &Shell::editorChanged, this, &ToolButtons::refresh);
        connect(&shell, &Shell::selectionChanged, this, &ToolButtons::refresh);
    }

private:
    void refresh()
    {
        const Layer* layer = m_shell.editor() ? m_shell.editor()->currentLayer() : nullptr;
        const bool isForObjects = layer && layer->kind == LayerKind::Objects;
        if (std::exchange(m_isForObjects, isForObjects) == isForObjects)
            return;
        for (QAction* action : std::exchange(m_shown, {})) {
            m_bar.removeAction(action);
            if (action->isSeparator())
                delete action;
        }
        const QString ids =
            isForObjects ? "select-objects edit-points offset-layers | place-rectangle place-point "
                           "place-ellipse place-capsule place-polygon place-polyline place-tile place-text | "
                           "flip-horizontally flip-vertically | snap-objects-to-grid"
                         : "stamp terrain-brush fill shape-fill eraser | rectangle-select magic-wand "
                           "select-same-tile offset-layers | flip-horizontally flip-vertically rotate-left "
                           "rotate-right | random-mode shape-fill-draws-ellipses round-brush";
        for (const QString& id : ids.split(u' ')) {
            m_shown.append(id == "|" ? new QAction(this) : m_shell.actions().withId(id));
            m_shown.last()->setSeparator(id == "|");
        }
        if (!isForObjects)
            m_shown.append(m_size);
        m_bar.insertActions(m_end, m_shown);
    }

    Shell& m_shell;
    QToolBar& m_bar;
    QAction* m_end = nullptr;
    QWidgetAction* m_size = new QWidgetAction(this);
    QList<QAction*> m_shown;
    std::optional<bool> m_isForObjects;
};

} // namespace

void addToolButtons(Shell& shell)
{
    new ToolButtons(shell);
}

} // namespace tw
