/// The dock that lists and searches the map's objects.
#include "core/editing/edits/ObjectEdits.h"
#include "core/editing/edits/ObjectRows.h"
#include "core/map/Names.h"
#include "core/map/PropertyReader.h"
#include "widgets/controls/ContextMenu.h"
#include "widgets/controls/DockContents.h"
#include "widgets/controls/EditTarget.h"
#include "widgets/controls/Icons.h"
#include "widgets/controls/InputFields.h"
#include "widgets/controls/RowList.h"
#include "widgets/features/Features.h"
#include "widgets/features/objects/ObjectActions.h"
#include "widgets/shell/ObjectMenu.h"
#include "widgets/shell/Shell.h"

#include <QAbstractItemView>
#include <QHeaderView>
#include <QItemSelectionModel>
#include <QKeyEvent>
#include <QScopedValueRollback>

namespace tw {
namespace {

class ObjectsPanel : public QWidget {
public:
    explicit ObjectsPanel(Shell& shell) : m_shell(shell)
    {
        m_list->setSelectionMode(QAbstractItemView::ExtendedSelection);
        m_list->setRootIsDecorated(false);
        m_list->setTextElideMode(Qt::ElideMiddle);
        m_list->header()->setStretchLastSection(false);
        m_list->header()->setSectionResizeMode(0, QHeaderView::Stretch);
        m_list->header()->setSectionResizeMode(1, QHeaderView::Fixed);
        m_list->header()->resizeSection(1, 68);
        setEditCommands(*m_list, {.areTheMaps = true});
        setContextMenu(*m_list, [&shell](QMenu& menu, QPoint) {
            if (shell.editor() && !shell.editor()->selectedObjects().isEmpty())
                fillObjectMenu(shell, menu);
        });
        m_list->installEventFilter(this);
        fillWith(*this, {m_search, m_list});
        connect(m_search, &QLineEdit::textChanged, this, &ObjectsPanel::refresh);
        connect(&shell, &Shell::editorChanged, this, &ObjectsPanel::refresh);
        connect(&shell, &Shell::documentStateChanged, this, &ObjectsPanel::refresh);
        connect(&shell, &Shell::selectionChanged, this, &ObjectsPanel::followMap);
        connect(m_list->selectionModel(), &QItemSelectionModel::selectionChanged, this,
                &ObjectsPanel::followList);
        connect(m_list, &QAbstractItemView::activated, this, [this](const QModelIndex& index) {
            const auto [layer, object] = m_rows.at(index.row());
            if (!object)
                return;
            MapRenderer& geometry = m_shell.editor()->geometry();
            m_shell.canvas()->centreOn(geometry.place(*object).bounds().center() +
                                       geometry.shiftOf(layer->id));
        });
    }

protected:
    void showEvent(QShowEvent* /*event*/) override { refresh(); }

    /// In the list, Select All takes what is listed, and not the map's layer.
    bool eventFilter(QObject* /*list*/, QEvent* event) override
    {
        const bool selectsAll = event->type() == QEvent::ShortcutOverride &&
                                static_cast<QKeyEvent*>(event)->matches(QKeySequence::SelectAll);
        if (selectsAll)
            event->accept();
        return selectsAll;
    }

private:
    void refresh()
    {
        const QScopedValueRollback following(m_isFollowing, true);
        m_rows.show(m_shell.editor() && isVisible() ? m_shell.editor()->map() : Map(),
                    m_search->text().trimmed());
        m_list->setHint(m_search->text().trimmed().isEmpty()
                            ? Tr::tr("No objects. Add an object layer, and place some.")
                            : Tr::tr("No object matches the search."));
        m_list->showRows(m_rows.count(), [this](int row) {
            const auto [layer, own] = m_rows.at(row);
            if (!own)
                return RowList::Row{{printable(layer->name), {}}, icon("layers")};
            const MapObject object = m_rows.map().effective(*own);
            const QString kind = object.className.isEmpty()
                                     ? QString(object.gid == noTile ? nameOf(object.shape) : "tile")
                                     : object.className;
            return RowList::Row{{compose("%1  %2", object.shownId(), object.name), kind}};
        });
        m_isFollowing = false;
        followMap();
    }

    void followMap()
    {
        if (m_isFollowing || m_rows.count() == 0 || !m_shell.editor())
            return;
        const QScopedValueRollback following(m_isFollowing, true);
        if (const QList<int> rows = m_rows.rowsOf(m_shell.editor()->selectedObjectSet());
            rows != m_list->selectedRows())
            m_list->selectRows(rows);
    }

    void followList()
    {
        if (m_isFollowing)
            return;
        const QScopedValueRollback following(m_isFollowing, true);
        const QList<int> rows = m_list->selectedRows();
        QList<ObjectId> ids;
        for (const int row : rows)
            if (const MapObject* object = m_rows.at(row).object)
                ids.append(object->id);
        if (!rows.isEmpty())
            m_shell.editor()->selectLayers(m_rows.at(rows.last()).layer->id);
        m_shell.editor()->selectObjects(ids);
    }

    Shell& m_shell;
    QLineEdit* m_search = searchBox(Tr::tr("Search names, classes and properties"));
    RowList* m_list = new RowList(Tr::tr("Objects"), {}, 2);
    ObjectRows m_rows;
    bool m_isFollowing = false;
};

} // namespace

void installObjects(Shell& shell)
{
    shell.paintWorkspace().addDockBehindLast(makeDock("objects", Tr::tr("Objects"), new ObjectsPanel(shell)));
    addObjectActions(shell);
}

} // namespace tw
