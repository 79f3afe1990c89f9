#include "widgets/dialogs/FileDialogs.h"

#include "core/base/Cancelled.h"
#include "core/base/Text.h"
#include "core/formats/Extensions.h"
#include "core/vfs/Paths.h"
#include "widgets/controls/Dialogs.h"
#include "widgets/controls/Waiting.h"

#include <QFileDialog>
#include <QImageWriter>

namespace tw {

QString fileFilter(const QString& name, const QStringList& extensions)
{
    return compose("%1 (*.%2)", name, extensions.join(" *."));
}

QString askWhatToOpen(Shell& shell, const QString& title, const QString& filter)
{
    return QFileDialog::getOpenFileName(&shell, title, shell.currentFolder(), filter);
}

SaveFilter pictureFilter()
{
    SaveFilter filter{Tr::tr("Images"), {"png"}};
    for (const char* extension : {"bmp", "jpg", "jpeg", "tif", "tiff", "webp"})
        if (QImageWriter::supportedImageFormats().contains(extension))
            filter.extensions.append(extension);
    return filter;
}

QString askWhereToSave(Shell& shell, const QString& title, const QString& proposed,
                       const QList<SaveFilter>& filters, int* chosen)
{
    if (filters.isEmpty())
        return {};
    QStringList names;
    for (const SaveFilter& filter : filters)
        names.append(fileFilter(filter.name, filter.extensions));
    const QFileInfo usual(QDir(shell.currentFolder()), proposed);
    QFileDialog dialog(&shell, title, usual.path());
    dialog.setAcceptMode(QFileDialog::AcceptSave);
    dialog.setNameFilters(names);
    const auto selected = [&] { return std::max<qsizetype>(0, names.indexOf(dialog.selectedNameFilter())); };
    const auto followFilter = [&] { dialog.setDefaultSuffix(filters[selected()].extensions.first()); };
    QObject::connect(&dialog, &QFileDialog::filterSelected, &dialog, followFilter);
    followFilter();
    dialog.selectFile(usual.fileName() + u'.' + dialog.defaultSuffix());
    while (dialog.exec() == QDialog::Accepted) {
        QString path = dialog.selectedFiles().value(0);
        const auto fits = [&](const SaveFilter& filter) {
            return filter.extensions.contains(extensionOf(path));
        };
        qsizetype index = selected();
        if (std::ranges::count_if(filters, fits) == 1)
            index = std::ranges::find_if(filters, fits) - filters.begin();
        if (chosen)
            *chosen = static_cast<int>(index);
        const Status named = checkExtension(shell.formats(), path, filters[index].extensions);
        if (named)
            return path;
        ask(shell, Tr::tr("That name cannot be used"), named.problem().text(),
            {Tr::tr("Choose Another Name")});
    }
    return {};
}

QString exportFile(Shell& shell, const QString& title, const QString& proposed,
                   const QList<SaveFilter>& filters, const ExportWriter& write)
{
    QString path = askWhereToSave(shell, title, proposed, filters);
    if (path.isEmpty())
        return {};
    const Status written = waitWithProgress(shell, compose(Tr::tr("Saving %1"), fileNameOf(path)),
                                            [&](Progress& progress) { return write(path, progress); });
    if (written) {
        shell.notify(compose(Tr::tr("Exported %1"), fileNameOf(path)));
        return path;
    }
    if (Problem problem = written.problem(); !isCancelled(problem)) {
        if (problem.file.isEmpty())
            problem.file = path;
        if (ask(shell, Tr::tr("Nothing was exported"), problem.text(),
                {Tr::tr("Choose Another Name"), Tr::tr("Cancel")}) == 0)
            return exportFile(shell, title, proposed, filters, write);
    }
    return {};
}

QString exportFromMap(Shell& shell, const QString& title, const QString& suffix,
                      const QList<SaveFilter>& filters, const ExportWriter& write)
{
    const MapDocument& document = shell.editor()->document();
    const QStringList inputs = document.linkedFiles() + document.stamps().keys() + shell.pictures().paths();
    return exportFile(shell, title, QFileInfo(document.title()).completeBaseName() + suffix, filters,
                      [&](const QString& path, Progress& progress) {
                          const Status spared = checkNotAnInput(path, inputs);
                          return spared ? write(path, progress) : spared;
                      });
}

} // namespace tw
