#include "widgets/features/pixels/OtherEditor.h"

#include "core/formats/Pictures.h"
#include "core/vfs/Paths.h"
#include "widgets/controls/Dialogs.h"
#include "widgets/dialogs/Saving.h"

#include <QDesktopServices>
#include <QProcess>
#include <QUrl>

namespace tw {
namespace {

constexpr auto setting = "pixels/editor";

} // namespace

bool chooseOtherEditor(Shell& shell)
{
    const std::optional<QString> command =
        askForText(shell, Tr::tr("Other Editor for Images"),
                   Tr::tr("Program, such as aseprite; empty for the system's choice"),
                   shell.settings().value(setting).toString());
    if (command)
        shell.settings().setValue(setting, command->trimmed());
    return command.has_value();
}

void openInOtherEditor(Shell& shell, Document& image)
{
    if (isInArchive(image.path()))
        return shell.notify(compose(Tr::tr("%1 is in an archive. Extract it first."), image.title()), true);
    if ((image.isModified() || image.path().isEmpty()) && !saveDocument(shell, image))
        return;
    if (!shell.settings().contains(setting) && !chooseOtherEditor(shell))
        return;
    const QString path = spelledAsOnDisk(image.path());
    const QStringList words = QProcess::splitCommand(shell.settings().value(setting).toString());
    // A map chooses the name, and the system would run what ends like a program.
    const bool hasStarted = words.isEmpty() ? pictureExtensions().contains(extensionOf(path)) &&
                                                  QDesktopServices::openUrl(QUrl::fromLocalFile(path))
                                            : QProcess::startDetached(words.first(), words.mid(1) << path);
    shell.notify(
        hasStarted
            ? compose(Tr::tr("%1 is open in the other editor. What you save there shows here."),
                      image.title())
            : Tr::tr("The other editor did not start. Name it with Tools > Pixels > Choose Other Editor."),
        !hasStarted);
}

} // namespace tw
