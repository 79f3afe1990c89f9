#include "widgets/features/assets/ConversionDialog.h"

#include "widgets/controls/Dialogs.h"
#include "widgets/features/assets/PictureView.h"
#include "widgets/features/assets/SoundView.h"

namespace tw {

namespace {

bool acceptsSound(Shell& shell, const QString& title, const Sound& sound)
{
    FormDialog dialog(shell, title, Tr::tr("Replace"));
    auto* view = new SoundView(shell.settings());
    view->setMinimumSize(440, 200);
    view->show(std::make_shared<Sound>(sound));
    dialog.addPreview(view);
    dialog.setNote(
        compose(Tr::tr("%1, %2 Hz, %n channels", nullptr, sound.channels), Tr::tr("In the game"), sound.rate),
        false);
    return dialog.exec() == QDialog::Accepted;
}

} // namespace

bool acceptsConversion(Shell& shell, const QString& title, const Conversion& conversion)
{
    if (conversion.given.isNull()) {
        const Result<Sound> sound = decodeSound(conversion.storedSound, {});
        return !sound || acceptsSound(shell, title, *sound);
    }
    FormDialog dialog(shell, title, Tr::tr("Replace"));
    auto* pictures = new QWidget;
    auto* grid = new QGridLayout(pictures);
    grid->setContentsMargins({});
    grid->setRowStretch(1, 1);
    int column = 0;
    for (const auto& [label, image] :
         {std::pair{Tr::tr("Your picture"), conversion.given}, {Tr::tr("In the game"), conversion.stored}}) {
        auto* view = new PictureView;
        view->setAccessibleName(label);
        view->setMinimumSize(280, 280);
        view->showPicture(image);
        grid->addWidget(new QLabel(label), 0, column);
        grid->addWidget(view, 1, column++);
    }
    dialog.addPreview(pictures);
    const int changed = conversion.changedPixels();
    const QSize size = conversion.stored.size();
    const QString resized =
        size == conversion.oldSize
            ? QString()
            : compose(Tr::tr("Its size changes from %1 x %2 to %3 x %4."), conversion.oldSize.width(),
                      conversion.oldSize.height(), size.width(), size.height()) +
                  u' ';
    dialog.setNote(resized + (changed == 0 ? Tr::tr("Nothing is lost.")
                                           : Tr::tr("%n pixels get the nearest colour that the format has.",
                                                    nullptr, changed)),
                   false);
    return dialog.exec() == QDialog::Accepted;
}

} // namespace tw
