#include "widgets/shell/MapButton.h"

#include "widgets/controls/Icons.h"
#include "widgets/controls/Labels.h"

namespace tw {

QToolButton* mapButton(Shell& shell, const QString& text, const std::function<void()>& use)
{
    auto* button = new QToolButton;
    button->setText(text);
    button->setAccessibleName(text);
    button->setIcon(icon("map"));
    button->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    auto* menu = new QMenu(button);
    QObject::connect(button, &QToolButton::clicked, button, [&shell, button, menu, use] {
        menu->clear();
        for (MapCanvas* canvas : shell.canvases()) {
            menu->addAction(plainMenuText(canvas->editor().document().title()), canvas,
                            [&shell, canvas, use] {
                                shell.showTab(*canvas);
                                use();
                            });
        }
        if (menu->isEmpty())
            use();
        else if (menu->actions().size() == 1)
            menu->actions().first()->trigger();
        else
            menu->popup(button->mapToGlobal(button->rect().bottomLeft()));
    });
    return button;
}

} // namespace tw
