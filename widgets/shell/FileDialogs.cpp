#include "widgets/shell/FileDialogs.h"

#include "core/base/Text.h"
#include "core/vfs/Paths.h"
#include "widgets/shell/Waiting.h"

#include <QFileDialog>

namespace tw {

QString fileFilter(const QString& name, const QStringList& extensions)
{
    return compose("%1 (*.%2)", name, extensions.join(" *."));
}

QString askWhatToOpen(Shell& shell, const QString& title, const QString& filter)
{
    return QFileDialog::getOpenFileName(&shell, title, shell.currentFolder(), filter);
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
    const auto followFilter = [&] {
        const auto index =
            static_cast<int>(std::max<qsizetype>(0, names.indexOf(dialog.selectedNameFilter())));
        dialog.setDefaultSuffix(filters[index].extensions.first());
        if (chosen)
            *chosen = index;
    };
    QObject::connect(&dialog, &QFileDialog::filterSelected, &dialog, followFilter);
    followFilter();
    dialog.selectFile(usual.fileName() + u'.' + dialog.defaultSuffix());
    if (dialog.exec() != QDialog::Accepted)
        return {};
    followFilter();
    return dialog.selectedFiles().value(0);
}

QString baseNameOfMap(const Shell& shell)
{
    return QFileInfo(shell.editor()->document().title()).completeBaseName();
}

QString exportFile(Shell& shell, const QString& title, const QString& proposed,
                   const QList<SaveFilter>& filters,
                   const std::function<Status(const QString&, Progress&)>& write)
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
    if (Problem problem = written.problem(); problem.cause != cancelled({}).cause) {
        problem.file = problem.file.isEmpty() ? path : problem.file;
        emit shell.problemFound(problem);
    }
    return {};
}

} // namespace tw
