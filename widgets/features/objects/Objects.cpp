/// The dock that lists and searches the map's objects.
#include "core/editing/edits/ObjectEdits.h"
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
        fillWith(*this, {m_search, m_list});
        connect(m_search, &QLineEdit::textChanged, this, &ObjectsPanel::refresh);
        connect(&shell, &Shell::editorChanged, this, &ObjectsPanel::refresh);
        connect(&shell, &Shell::documentStateChanged, this, &ObjectsPanel::refresh);
        connect(&shell, &Shell::selectionChanged, this, &ObjectsPanel::followMap);
        connect(m_list->selectionModel(), &QItemSelectionModel::selectionChanged, this,
                &ObjectsPanel::followList);
        connect(m_list, &QAbstractItemView::activated, this, [this](const QModelIndex& index) {
            if (!m_rows[index.row()].first)
                return;
            MapRenderer& geometry = m_shell.editor()->geometry();
            m_shell.canvas()->centreOn(geometry.place(*m_rows[index.row()].first).bounds().center() +
                                       geometry.shiftOf(m_rows[index.row()].second));
        });
    }

protected:
    void showEvent(QShowEvent* /*event*/) override { refresh(); }

private:
    void refresh()
    {
        const QScopedValueRollback following(m_isFollowing, true);
        m_rows.clear();
        m_map = m_shell.editor() && isVisible() ? m_shell.editor()->map() : Map();
        const QString wanted = m_search->text().trimmed();
        int layersWithObjects = 0;
        forEachLayer(std::as_const(m_map.layers),
                     [&](const Layer& layer) { layersWithObjects += layer.objects.isEmpty() ? 0 : 1; });
        const bool hasHeadings = layersWithObjects > 1;
        forEachLayer(std::as_const(m_map.layers), [&](const Layer& layer) {
            for (const MapObject& object : layer.objects)
                if (wanted.isEmpty() || searchTextOf(object, layer).contains(wanted, Qt::CaseInsensitive))
                    m_rows.emplace_back(&object, layer.id);
            if (hasHeadings && !m_rows.empty() && m_rows.back().second == layer.id)
                m_rows.emplace_back(nullptr, layer.id);
        });
        std::ranges::reverse(m_rows);
        m_list->showRows(std::ssize(m_rows), [this](int row) {
            if (!m_rows[row].first)
                return RowList::Row{{printable(std::as_const(m_map).layer(m_rows[row].second)->name), {}},
                                    icon("layers")};
            const MapObject object = m_map.effective(*m_rows[row].first);
            const QString kind = object.className.isEmpty()
                                     ? QString(object.gid == noTile ? nameOf(object.shape) : "tile")
                                     : object.className;
            return RowList::Row{{compose("%1  %2", object.shownId(), object.name), kind}};
        });
        m_isFollowing = false;
        followMap();
    }

    QString searchTextOf(const MapObject& object, const Layer& layer) const
    {
        QString text = compose("%1 %2 %3 %4", object.shownId(), m_map.effective(object).name,
                               classOf(m_map, object), layer.name);
        for (const Property& property : resolvedProperties(m_map, object))
            text += compose(" %1=%2", property.name, property.value);
        return text;
    }

    void followMap()
    {
        if (m_isFollowing || m_rows.empty() || !m_shell.editor())
            return;
        const QScopedValueRollback following(m_isFollowing, true);
        const QSet<ObjectId> selected(m_shell.editor()->selectedObjects().begin(),
                                      m_shell.editor()->selectedObjects().end());
        QList<int> rows;
        for (int row = 0; row < std::ssize(m_rows); ++row)
            if (m_rows[row].first && selected.contains(m_rows[row].first->id))
                rows.append(row);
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
            if (m_rows[row].first)
                ids.append(m_rows[row].first->id);
        if (!rows.isEmpty())
            m_shell.editor()->selectLayers(m_rows[rows.last()].second);
        m_shell.editor()->selectObjects(ids);
    }

    Shell& m_shell;
    QLineEdit* m_search = searchBox(Tr::tr("Search names, classes and properties"));
    RowList* m_list =
        new RowList(Tr::tr("Objects"), Tr::tr("No objects. Add an object layer, and place some."), 2);
    /// The version that the rows point into, topmost first. One without an object is its layer's heading.
    Map m_map;
    std::vector<std::pair<const MapObject*, LayerId>> m_rows;
    bool m_isFollowing = false;
};

} // namespace

void installObjects(Shell& shell)
{
    shell.paintWorkspace().addDockBehindLast(makeDock("objects", Tr::tr("Objects"), new ObjectsPanel(shell)));
    addObjectActions(shell);
}

} // namespace tw
