/// The dock that lists and searches the map's objects, and the actions that arrange them.
#include "core/editing/edits/ObjectEdits.h"
#include "core/editing/edits/TemplateEdits.h"
#include "core/editing/tools/Handles.h"
#include "core/map/Names.h"
#include "core/map/PropertyReader.h"
#include "widgets/controls/DockContents.h"
#include "widgets/controls/EditTarget.h"
#include "widgets/controls/InputFields.h"
#include "widgets/controls/RowList.h"
#include "widgets/features/Features.h"
#include "widgets/features/objects/Templates.h"
#include "widgets/shell/Shell.h"

#include <QAbstractItemView>
#include <QItemSelectionModel>
#include <QScopedValueRollback>

namespace tw {
namespace {

class ObjectsPanel : public QWidget {
public:
    explicit ObjectsPanel(Shell& shell) : m_shell(shell)
    {
        m_list->setSelectionMode(QAbstractItemView::ExtendedSelection);
        setEditCommands(*m_list, {.areTheMaps = true});
        fillWith(*this, {m_search, m_list});
        connect(m_search, &QLineEdit::textChanged, this, &ObjectsPanel::refresh);
        connect(&shell, &Shell::editorChanged, this, &ObjectsPanel::refresh);
        connect(&shell, &Shell::documentStateChanged, this, &ObjectsPanel::refresh);
        connect(&shell, &Shell::selectionChanged, this, &ObjectsPanel::followMap);
        connect(m_list->selectionModel(), &QItemSelectionModel::selectionChanged, this,
                &ObjectsPanel::followList);
        connect(m_list, &QAbstractItemView::activated, this, [this](const QModelIndex& index) {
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
        forEachLayer(std::as_const(m_map.layers), [&](const Layer& layer) {
            for (const MapObject& object : layer.objects)
                if (wanted.isEmpty() || searchTextOf(object, layer).contains(wanted, Qt::CaseInsensitive))
                    m_rows.emplace_back(&object, layer.id);
        });
        std::ranges::reverse(m_rows);
        m_list->showRows(std::ssize(m_rows), [this](int row) {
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
            if (selected.contains(m_rows[row].first->id))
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
            ids.append(m_rows[row].first->id);
        if (!rows.isEmpty())
            m_shell.editor()->selectLayers(m_rows[rows.last()].second);
        m_shell.editor()->selectObjects(ids);
    }

    Shell& m_shell;
    QLineEdit* m_search = searchBox(Tr::tr("Search names, classes and properties"));
    RowList* m_list =
        new RowList(Tr::tr("Objects"), Tr::tr("No objects. Add an object layer, and place some."), 2);
    /// The version that the rows point into, topmost first.
    Map m_map;
    std::vector<std::pair<const MapObject*, LayerId>> m_rows;
    bool m_isFollowing = false;
};

Action onSelectedObjects(Shell& shell, const QString& id, const QString& text, const QString& keys,
                         const std::function<void(Map&, const QList<ObjectId>&)>& change)
{
    return {.id = id,
            .text = text,
            .run = shell.onMap([=](MapEditor& editor) {
                editor.document().change(text, [&](Map& map) { change(map, editor.selectedObjects()); });
            }),
            .keys = keys,
            .isEnabled =
                shell.whenMap([](MapEditor& editor) { return !editor.selectedObjects().isEmpty(); })};
}

void addArrangeActions(Shell& shell)
{
    const auto raise = [&](const QString& id, const QString& text, const QString& keys, bool upwards,
                           bool allTheWay) {
        return onSelectedObjects(shell, id, text, keys, [=](Map& map, const QList<ObjectId>& ids) {
            raiseObjects(map, ids, upwards, allTheWay);
        });
    };
    const auto align = [&](const QString& id, const QString& text, Qt::AlignmentFlag alignment) {
        return Action{.id = id,
                      .text = text,
                      .run = shell.onMap([alignment](MapEditor& editor) { alignObjects(editor, alignment); }),
                      .isEnabled = shell.whenMap(
                          [](MapEditor& editor) { return editor.selectedObjects().size() > 1; })};
    };
    const std::vector<Action> actions{
        raise("raise-objects-to-top", Tr::tr("Raise Objects to Top"), "Home", true, true),
        raise("raise-objects", Tr::tr("Raise Objects"), "PgUp", true, false),
        raise("lower-objects", Tr::tr("Lower Objects"), "PgDown", false, false),
        raise("lower-objects-to-bottom", Tr::tr("Lower Objects to Bottom"), "End", false, true),
        align("align-left", Tr::tr("Align Left"), Qt::AlignLeft),
        align("align-centres", Tr::tr("Align Centres"), Qt::AlignHCenter),
        align("align-right", Tr::tr("Align Right"), Qt::AlignRight),
        align("align-top", Tr::tr("Align Top"), Qt::AlignTop),
        align("align-middles", Tr::tr("Align Middles"), Qt::AlignVCenter),
        align("align-bottom", Tr::tr("Align Bottom"), Qt::AlignBottom)};
    shell.actions().add(Menu::Edit, actions, Tr::tr("Arrange Objects"));
}

} // namespace

void installObjects(Shell& shell)
{
    shell.paintWorkspace().addDockBehindLast(makeDock("objects", Tr::tr("Objects"), new ObjectsPanel(shell)));
    addArrangeActions(shell);
    installTemplates(shell);
    shell.actions().add(
        Menu::Edit,
        {onSelectedObjects(shell, "reset-to-template", Tr::tr("Reset to Template"), {}, resetInstances),
         onSelectedObjects(shell, "detach-from-template", Tr::tr("Detach from Template"), {}, detachObjects)},
        Tr::tr("Templates"));
}

} // namespace tw
