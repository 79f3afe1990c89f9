/// The dock that edits the attributes and custom properties of the map, a layer, a tile or an object.
#include "core/map/Names.h"
#include "widgets/controls/ContextMenu.h"
#include "widgets/controls/Dialogs.h"
#include "widgets/controls/DockContents.h"
#include "widgets/controls/DockTree.h"
#include "widgets/controls/EditTarget.h"
#include "widgets/controls/Icons.h"
#include "widgets/features/Features.h"
#include "widgets/features/properties/PropertyDelegate.h"
#include "widgets/shell/MapClipboard.h"

#include <QAbstractItemView>
#include <QClipboard>
#include <QComboBox>
#include <QHeaderView>
#include <QItemSelectionModel>
#include <QLineEdit>
#include <QPersistentModelIndex>
#include <QScrollBar>

namespace tw {
namespace {

class PropertiesPanel : public QWidget {
public:
    explicit PropertiesPanel(Shell& shell) : m_shell(shell), m_model(new PropertyModel(shell, this))
    {
        m_tree->setObjectName("properties");
        m_tree->setModel(m_model);
        m_tree->setItemDelegate(new PropertyDelegate(shell, *m_model));
        m_tree->setEditTriggers(QAbstractItemView::DoubleClicked | QAbstractItemView::EditKeyPressed);
        m_tree->setTabKeyNavigation(false);
        setEditCommands(*m_tree, {.copy = [this] { return copy(); },
                                  .remove = [this](const QString&) { m_remove->trigger(); },
                                  .paste = [&shell] { pasteProperties(shell); },
                                  .rename = [this] { renameCurrent(); }});
        setUpRows();
        QAction* showMap = shell.actions()
                               .add(Menu::Map, {{.id = "map-properties",
                                                 .text = Tr::tr("Map Properties"),
                                                 .run = shell.onMap([this](MapEditor& editor) {
                                                     editor.inspect({});
                                                     revealDock(*this);
                                                 }),
                                                 .icon = "map",
                                                 .isEnabled = shell.hasMap()}})
                               .first();
        QToolBar* buttons = dockButtons({m_add, m_remove});
        buttons->addSeparator();
        buttons->addAction(showMap);
        fillWith(*this, {m_tree, buttons});

        connect(&shell.inspection(), &Inspection::changed, m_model, &PropertyModel::refresh);
        connect(m_model, &QAbstractItemModel::modelReset, this, &PropertiesPanel::arrangeRows);
        connect(m_tree->selectionModel(), &QItemSelectionModel::currentChanged, this,
                &PropertiesPanel::refreshButtons);
        connect(m_tree, &QTreeView::clicked, this, [this](const QModelIndex& index) {
            if (chosenRows().size() == 1)
                editValue(index);
        });
        connect(m_tree, &QTreeView::activated, this, [this](const QModelIndex& index) {
            const QModelIndex value = index.siblingAtColumn(PropertyModel::Value);
            if (value.flags().testFlag(Qt::ItemIsUserCheckable) &&
                QGuiApplication::mouseButtons() == Qt::NoButton)
                m_model->setData(value,
                                 value.data(Qt::CheckStateRole) == Qt::Checked ? Qt::Unchecked : Qt::Checked,
                                 Qt::CheckStateRole);
            else
                editValue(value);
        });
        connect(m_tree->selectionModel(), &QItemSelectionModel::selectionChanged, this,
                &PropertiesPanel::refreshButtons);
        connect(m_add, &QAction::triggered, this, &PropertiesPanel::askToAdd);
        connect(m_remove, &QAction::triggered, this, [this] { m_model->remove(chosenRows()); });
        refreshButtons();
    }

private:
    void setUpRows()
    {
        m_tree->setSelectionMode(QAbstractItemView::ExtendedSelection);
        m_tree->setUniformRowHeights(false);
        m_tree->setWordWrap(true);
        m_tree->setVerticalScrollMode(QAbstractItemView::ScrollPerPixel);
        m_tree->setHeaderHidden(false);
        m_tree->header()->setSectionsMovable(false);
        m_tree->header()->resizeSection(PropertyModel::Name,
                                        m_shell.settings().value("layout/propertyNames", 124).toInt());
        connect(
            m_tree->header(), &QHeaderView::sectionResized, this,
            [this](int column, int, int width) {
                if (column == PropertyModel::Name)
                    m_shell.settings().setValue("layout/propertyNames", width);
                m_tree->doItemsLayout();
            },
            Qt::QueuedConnection);
        connect(m_model, &QAbstractItemModel::dataChanged, m_tree, &QTreeView::doItemsLayout,
                Qt::QueuedConnection);
        connect(m_model, &QAbstractItemModel::modelAboutToBeReset, this,
                [this] { m_scroll = m_tree->verticalScrollBar()->value(); });
        connect(m_tree, &QTreeView::collapsed, this,
                [this](const QModelIndex& index) { m_collapsed.insert(index.data().toString()); });
        connect(m_tree, &QTreeView::expanded, this,
                [this](const QModelIndex& index) { m_collapsed.remove(index.data().toString()); });
        m_remove->setShortcut(Qt::Key_Backspace);
        m_remove->setShortcutContext(Qt::WidgetShortcut);
        m_tree->addAction(m_remove);
        setContextMenu(*m_tree, [this](QMenu& menu, QPoint) {
            if (m_add->isEnabled()) {
                offerTarget(menu);
                m_shell.actions().fill(menu, {"cut", "copy", "paste", "rename", {}});
                menu.addActions({m_add, m_remove});
            }
        });
    }

    /// For a value that names a file or an object.
    void offerTarget(QMenu& menu)
    {
        const Attribute value =
            m_tree->currentIndex().isValid() ? m_model->rowAt(m_tree->currentIndex()).attribute : Attribute();
        if (value.type == Property::Type::File && m_shell.formats().isNative(value.value))
            menu.addAction(Tr::tr("Open"), this, [this, path = value.value] { m_shell.openFile(path); });
        MapCanvas* canvas = m_shell.canvas();
        const ObjectId id = value.value.toInt();
        if (value.type != Property::Type::Object || !canvas || !canvas->editor().map().object(id))
            return;
        menu.addAction(Tr::tr("Go to Object"), canvas, [canvas, id] {
            MapEditor& editor = canvas->editor();
            const Layer* layer = editor.map().layerOfObject(id);
            if (!layer)
                return;
            canvas->centreOn(editor.geometry().place(*editor.map().object(id)).bounds().center() +
                             editor.geometry().shiftOf(layer->id));
            editor.selectLayers(layer->id);
            editor.selectObjects({id});
        });
    }

    void renameCurrent()
    {
        const QModelIndex name = m_tree->currentIndex().siblingAtColumn(PropertyModel::Name);
        if (name.flags().testFlag(Qt::ItemIsEditable))
            m_tree->edit(name);
        else
            editValue(name.siblingAtColumn(PropertyModel::Value));
    }

    QModelIndexList chosenRows() const
    {
        const QModelIndexList rows = m_tree->selectionModel()->selectedRows();
        return rows.isEmpty() && m_tree->currentIndex().isValid() ? QModelIndexList{m_tree->currentIndex()}
                                                                  : rows;
    }

    void expandBelow(const QModelIndex& parent)
    {
        for (int row = 0; row < m_model->rowCount(parent); ++row) {
            const QModelIndex index = m_model->index(row, 0, parent);
            if (m_model->rowCount(index) > 0 && !m_collapsed.contains(index.data().toString()))
                m_tree->expand(index);
            expandBelow(index);
        }
    }

    void arrangeRows()
    {
        for (int row = 0; row < m_model->rowCount({}); ++row)
            m_tree->setFirstColumnSpanned(row, {}, m_model->rowAt(m_model->index(row, 0, {})).isHeading);
        expandBelow({});
        m_tree->doItemsLayout();
        m_tree->verticalScrollBar()->setValue(m_scroll);
        refreshButtons();
    }

    void refreshButtons()
    {
        m_add->setEnabled(m_model->rowCount({}) > 0);
        m_remove->setEnabled(std::ranges::any_of(chosenRows(), [this](const QModelIndex& index) {
            return !m_model->rowAt(index).path.isEmpty();
        }));
    }

    /// Custom properties are copied whole, and of any other row the value.
    bool copy()
    {
        if (!m_tree->currentIndex().isValid())
            return false;
        Map clip;
        clip.size = {1, 1};
        for (const QModelIndex& index : chosenRows())
            if (const PropertyRow& row = m_model->rowAt(index);
                !row.chain.empty() && !row.chain.back().name.isEmpty() &&
                !m_tree->selectionModel()->isSelected(index.parent()))
                clip.properties.push_back(row.chain.back());
        if (!clip.properties.empty())
            return copyToClipboard(m_shell, clip, ClipKind::Properties);
        const PropertyRow& row = m_model->rowAt(m_tree->currentIndex());
        QGuiApplication::clipboard()->setText(row.attribute.value);
        return !row.hasMembers();
    }

    void editValue(const QModelIndex& index)
    {
        if (index.column() == PropertyModel::Value && index.flags().testFlag(Qt::ItemIsEditable) &&
            !m_tree->indexWidget(index))
            m_tree->edit(index);
    }

    void askToAdd()
    {
        using Type = Property::Type;
        const QPersistentModelIndex holder = m_tree->currentIndex();
        const bool isItem =
            holder.isValid() && m_model->rowAt(holder).attribute.type == Type::List && m_remove->isEnabled();
        FormDialog dialog(m_shell, Tr::tr("Add Property"), Tr::tr("Add"));
        auto* name = new QLineEdit;
        auto* type = new QComboBox;
        const QList<std::pair<Type, QString>> types{{Type::String, Tr::tr("Text")},
                                                    {Type::Int, Tr::tr("Whole number")},
                                                    {Type::Float, Tr::tr("Number")},
                                                    {Type::Bool, Tr::tr("Yes or no")},
                                                    {Type::Color, Tr::tr("Colour")},
                                                    {Type::File, Tr::tr("File")},
                                                    {Type::Object, Tr::tr("Object, by its id")},
                                                    {Type::List, Tr::tr("List")}};
        for (const auto& [each, label] : types)
            type->addItem(compose(Tr::tr("%1 (%2)"), label, nameOf(each)));
        const CustomTypes customTypes = m_shell.inspection().editor()->map().types;
        for (const CustomType& each : customTypes)
            type->addItem(each.name);
        dialog.form().addRow(Tr::tr("Name"), name);
        dialog.form().addRow(Tr::tr("Type"), type);
        dialog.form().setRowVisible(name, !isItem);
        const auto refresh = [&] { dialog.setNote({}, !isItem && name->text().trimmed().isEmpty()); };
        connect(name, &QLineEdit::textChanged, &dialog, refresh);
        refresh();
        if (dialog.exec() != QDialog::Accepted)
            return;
        const qsizetype chosen = type->currentIndex();
        const QString typed = name->text().trimmed();
        const QModelIndex added =
            m_model->add(holder, chosen < types.size() ? Property::make(typed, types[chosen].first)
                                                       : customTypes[chosen - types.size()].make(typed));
        m_tree->setCurrentIndex(added);
        editValue(added);
    }

    Shell& m_shell;
    PropertyModel* m_model;
    int m_scroll = 0;
    /// By their names, for whatever is inspected.
    QSet<QString> m_collapsed;
    DockTree* m_tree = new DockTree(Tr::tr("Properties"), Tr::tr("This tab has no properties."));
    QAction* m_add = new QAction(icon("plus-lg"), Tr::tr("Add Property…"), this);
    QAction* m_remove = new QAction(icon("trash"), Tr::tr("Remove Property"), this);
};

} // namespace

void installProperties(Shell& shell)
{
    shell.paintWorkspace().addDock(makeDock("properties", Tr::tr("Properties"), new PropertiesPanel(shell)),
                                   Qt::LeftDockWidgetArea, 6);
    shell.fileWorkspace().addDock(shell.paintWorkspace().shareDock("properties"), Qt::LeftDockWidgetArea, 6);
}

} // namespace tw
