#include "widgets/dialogs/PixelEditor.h"

#include "widgets/canvas/FrameStrip.h"
#include "widgets/canvas/Swatches.h"
#include "widgets/controls/ColorButton.h"
#include "widgets/controls/DockContents.h"
#include "widgets/controls/Icons.h"
#include "widgets/controls/InputFields.h"

namespace tw {

void addPenControls(Shell& shell, QToolBar& bar)
{
    Pen& pen = shell.pen();
    for (const char* id : {"pencil", "erase-pixels", "fill-pixels", "line", "pick-colour", "select-pixels"})
        bar.addAction(shell.actions().withId(id));
    bar.addSeparator();
    bar.addActions({shell.actions().withId("mirror-pen-left-and-right"),
                    shell.actions().withId("mirror-pen-top-and-bottom")});
    QSpinBox* size = spinBox(1, 16, pen.options().size, " px");
    size->setAccessibleName(Tr::tr("Pen size"));
    size->setToolTip(size->accessibleName());
    auto* color = new ColorButton(Tr::tr("Colour"), QColor(pen.options().color),
                                  [&pen](const QColor& chosen) { pen.take(chosen.rgb()); });
    QObject::connect(size, &QSpinBox::valueChanged, &pen,
                     [&pen](int pixels) { pen.set(&PenOptions::size, pixels); });
    QObject::connect(&pen, &Pen::changed, size, [&pen, size, color] {
        size->setValue(pen.options().size);
        color->setColor(QColor::fromRgba(pen.options().color));
    });
    bar.addWidget(size);
    bar.addWidget(color);
    bar.addSeparator();
}

PixelEditor::PixelEditor(Shell& shell, const QString& name, bool hasTools)
    : m_pen(shell.pen()), m_canvas(new PixelCanvas(name, m_pen)), m_top(dockButtons({}))
{
    if (hasTools)
        addPenControls(shell, *m_top);
    fillWith(*this,
             {m_top, m_canvas, makeViewButtons(), new FrameStrip(*m_canvas), new Swatches(*m_canvas, m_pen)});
    setFocusProxy(m_canvas);
    connect(m_canvas, &PixelCanvas::refused, &shell,
            [&shell](const QString& reason) { shell.notify(reason, true); });
    connect(
        m_canvas, &PixelCanvas::selectionChanged, &shell, [&shell] { shell.actions().refresh(); },
        Qt::QueuedConnection);
}

QToolBar* PixelEditor::makeViewButtons()
{
    QToolBar* bar = dockButtons({});
    const auto add = [&](const QString& iconName, const QString& text, const std::function<void()>& run) {
        return bar->addAction(icon(iconName), text, m_canvas, run);
    };
    const auto addSwitch = [&](const QString& iconName, const QString& text, void (PixelCanvas::*set)(bool)) {
        QAction* action = bar->addAction(icon(iconName), text);
        action->setCheckable(true);
        connect(action, &QAction::toggled, m_canvas, set);
        return action;
    };
    add("zoom-out", Tr::tr("Zoom Out"), [this] { m_canvas->zoom(false); });
    add("zoom-in", Tr::tr("Zoom In"), [this] { m_canvas->zoom(true); });
    add("fullscreen", Tr::tr("Fit in View"), [this] { m_canvas->fit(); });
    m_oneFrame = addSwitch("crop", Tr::tr("Show Only This Tile or Frame"), &PixelCanvas::setShowsOneFrame);
    bar->addSeparator();
    add("arrow-left-right", Tr::tr("Flip Left and Right"), [this] { m_canvas->flip(Qt::Horizontal); });
    add("arrow-down-up", Tr::tr("Flip Upside Down"), [this] { m_canvas->flip(Qt::Vertical); });
    bar->addSeparator();
    const QList<QAction*> ofFrames{
        add("chevron-left", Tr::tr("Previous Frame (,)"), [this] { m_canvas->stepFrame(-1); }),
        add("chevron-right", Tr::tr("Next Frame (.)"), [this] { m_canvas->stepFrame(1); }),
        addSwitch("layers-half", Tr::tr("Onion Skin"), &PixelCanvas::setShowsOnionSkin)};
    const auto follow = [this, ofFrames] {
        for (QAction* action : ofFrames)
            action->setEnabled(m_canvas->run().size() > 1);
    };
    connect(m_canvas, &PixelCanvas::frameChanged, bar, follow);
    follow();
    return bar;
}

void PixelEditor::countAsUser(bool isUser)
{
    if (std::exchange(m_isUser, isUser) != isUser)
        m_pen.countUser(isUser ? 1 : -1);
}

} // namespace tw
