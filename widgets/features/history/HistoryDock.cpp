/// The dock that lists the steps of the history, and goes to the one that is clicked.
#include "widgets/controls/DockTree.h"
#include "widgets/dialogs/Saving.h"
#include "widgets/features/Features.h"
#include "widgets/shell/Shell.h"

#include <QGuiApplication>

namespace tw {
namespace {

class HistoryModel : public QAbstractListModel {
public:
    using QAbstractListModel::QAbstractListModel;

    /// The history must outlive its use here, or be replaced first.
    void show(const HistorySteps* history)
    {
        beginResetModel();
        m_history = history;
        m_count = history ? static_cast<int>(history->steps().size()) : 0;
        endResetModel();
    }

    int rowCount(const QModelIndex& parent) const override { return parent.isValid() ? 0 : m_count; }

    QVariant data(const QModelIndex& index, int role) const override
    {
        if (index.row() >= std::ssize(m_history->steps()))
            return {};
        const QString& name = m_history->steps()[index.row()].name;
        if (role == Qt::DisplayRole)
            return name.isEmpty() ? Tr::tr("As opened") : name;
        if (role == Qt::ForegroundRole && index.row() > m_history->index())
            return QGuiApplication::palette().color(QPalette::Disabled, QPalette::Text);
        return {};
    }

private:
    const HistorySteps* m_history = nullptr;
    int m_count = 0;
};

} // namespace

void installHistory(Shell& shell)
{
    auto* list = new DockTree(Tr::tr("History"));
    auto* model = new HistoryModel(list);
    list->setModel(model);
    list->setRootIsDecorated(false);
    const auto shown = [&shell]() -> Document* {
        if (shell.editor())
            return &shell.editor()->document();
        return shell.currentTab() ? shell.currentDocument() : nullptr;
    };
    const auto refresh = [shown, list, model] {
        const HistorySteps* history = shown() ? &shown()->history() : nullptr;
        model->show(history);
        if (history)
            list->setCurrentIndex(model->index(history->index()));
    };
    QObject::connect(&shell, &Shell::editorChanged, list, refresh);
    QObject::connect(&shell, &Shell::workspaceChanged, list, refresh);
    QObject::connect(shell.store().get(), &DocumentStore::stateChanged, list, refresh);
    list->onChosen([&shell, shown, refresh](int row) {
        goToStep(shell, *shown(), row);
        refresh();
    });
    shell.paintWorkspace().addDockBehindLast(makeDock("history", Tr::tr("History"), list));
    shell.fileWorkspace().addDock(shell.paintWorkspace().shareDock("history"), Qt::LeftDockWidgetArea, 2);
}

} // namespace tw
