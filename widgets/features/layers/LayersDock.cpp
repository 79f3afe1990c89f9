/// The dock with the tree of layers and the current layer's opacity.
#include "core/editing/documents/Edit.h"
#include "core/editing/tools/Clipboard.h"
#include "widgets/controls/DockContents.h"
#include "widgets/controls/DockTree.h"
#include "widgets/controls/EditTarget.h"
#include "widgets/controls/Icons.h"
#include "widgets/features/Features.h"
#include "widgets/features/layers/LayerActions.h"
#include "widgets/features/layers/LayerModel.h"
#include "widgets/shell/MapClipboard.h"

#include <QHeaderView>
#include <QMouseEvent>
#include <QScopedValueRollback>
#include <QSlider>
#include <QToolButton>

namespace tw {
namespace {

/// A click on an eye or a lock switches it without selecting its layer.
class LayerTree : public DockTree {
public:
    LayerTree() : DockTree(Tr::tr("Layers"), Tr::tr("Add a layer with the + button below.")) {}

protected:
    void mousePressEvent(QMouseEvent* event) override
    {
        if (!toggleAt(*event))
            DockTree::mousePressEvent(event);
    }

    void mouseDoubleClickEvent(QMouseEvent* event) override
    {
        if (!toggleAt(*event))
            DockTree::mouseDoubleClickEvent(event);
    }

private:
    bool toggleAt(const QMouseEvent& event)
    {
        const QModelIndex index = indexAt(event.position().toPoint());
        const bool isSwitch = index.column() > LayerModel::Name && event.button() == Qt::LeftButton;
        if (isSwitch)
            static_cast<LayerModel*>(model())->toggle(index);
        return isSwitch;
    }
};

class LayersPanel : public QWidget {
public:
    explicit LayersPanel(Shell& shell) : m_shell(shell)
    {
        const LayerActions actions = addLayerActions(shell);
        setUpTree(actions);
        QToolBar* bar = buttons(actions);
        bar->addWidget(opacitySlider());
        fillWith(*this, {m_tree, bar});

        connect(&shell, &Shell::editorChanged, this, [this] {
            m_fade.reset();
            m_collapsed.clear();
            whileFollowing([this] { m_model->setEditor(m_shell.editor()); });
        });
        connect(&shell, &Shell::mapChanged, this, [this](const ChangeSet& changes) {
            if (changes.changesStructure())
                whileFollowing([&] { m_model->follow(changes); });
        });
        connect(&shell, &Shell::selectionChanged, this, [this] { whileFollowing([] {}); });
        connect(m_tree->selectionModel(), &QItemSelectionModel::selectionChanged, this,
                &LayersPanel::selectInEditor);
        connect(m_tree, &QTreeView::clicked, this, &LayersPanel::selectInEditor);
    }

private:
    void setUpTree(const LayerActions& actions)
    {
        m_tree->setModel(m_model);
        m_tree->setSelectionMode(QAbstractItemView::ExtendedSelection);
        m_tree->setDragDropMode(QAbstractItemView::InternalMove);
        m_tree->setEditTriggers(QAbstractItemView::DoubleClicked | QAbstractItemView::EditKeyPressed);
        setEditCommands(
            *m_tree,
            {.hasSelection = [this] { return m_shell.editor()->currentLayer() != nullptr; },
             .copy =
                 [this] { return copyToClipboard(m_shell, copyLayers(*m_shell.editor()), ClipKind::Layers); },
             .remove =
                 [this, remove = actions.remove](const QString&) {
                     const QString name = m_shell.editor()->currentLayer()->name;
                     remove->trigger();
                     m_shell.notify(compose(Tr::tr("The layer \"%1\" was removed, since the Layers dock has "
                                                   "the focus. Undo brings it back."),
                                            name),
                                    true);
                 },
             .paste = [this] { pasteIntoMap(m_shell, false); },
             .rename = [this] { m_tree->edit(m_tree->currentIndex().siblingAtColumn(LayerModel::Name)); }});
        m_tree->header()->setStretchLastSection(false);
        m_tree->header()->setMinimumSectionSize(0);
        m_tree->header()->setSectionResizeMode(LayerModel::Name, QHeaderView::Stretch);
        for (const int column : {LayerModel::Eye, LayerModel::Lock})
            m_tree->header()->resizeSection(column, 28);
        m_tree->setContextMenuPolicy(Qt::CustomContextMenu);
        connect(m_tree, &QWidget::customContextMenuRequested, this, [this](QPoint place) {
            m_shell.actions().menu(Menu::Layer).popup(m_tree->mapToGlobal(place));
        });
        connect(m_tree, &QTreeView::collapsed, this,
                [this](const QModelIndex& index) { m_collapsed.insert(LayerModel::idOf(index)); });
        connect(m_tree, &QTreeView::expanded, this,
                [this](const QModelIndex& index) { m_collapsed.remove(LayerModel::idOf(index)); });
    }

    QWidget* opacitySlider()
    {
        m_opacity->setRange(0, 100);
        m_opacity->setAccessibleName(Tr::tr("Opacity"));
        connect(m_opacity, &QSlider::valueChanged, this, &LayersPanel::fade);
        connect(m_opacity, &QSlider::sliderReleased, this, &LayersPanel::finishFade);
        m_opacity->setToolTip(Tr::tr("Opacity"));
        m_opacity->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
        m_opacity->setMinimumWidth(40);
        return m_opacity;
    }

    QToolBar* buttons(const LayerActions& actions)
    {
        auto* add = new QToolButton;
        add->setIcon(icon("plus-lg"));
        add->setText(Tr::tr("New Layer"));
        add->setToolTip(add->text());
        add->setPopupMode(QToolButton::InstantPopup);
        add->addActions(actions.adders);
        QToolBar* bar = dockButtons(actions.arrangers + QList{actions.remove});
        bar->insertWidget(actions.arrangers.first(), add);
        return bar;
    }

    /// Runs `update`, then shows the editor's selection. What the widgets signal meanwhile is not the user's.
    void whileFollowing(const std::function<void()>& update)
    {
        const QScopedValueRollback following(m_isFollowing, true);
        update();
        const MapEditor* editor = m_shell.editor();
        const Layer* current = editor ? editor->currentLayer() : nullptr;
        m_opacity->setEnabled(current != nullptr);
        if (!current)
            return;
        forEachLayer(editor->map().layers, [this](const Layer& layer) {
            if (layer.kind == LayerKind::Group)
                m_tree->setExpanded(m_model->indexOf(layer.id), !m_collapsed.contains(layer.id));
        });
        QItemSelection selection;
        for (const LayerId id : editor->selectedLayers())
            selection.select(m_model->indexOf(id), m_model->indexOf(id, LayerModel::Lock));
        m_tree->selectionModel()->setCurrentIndex(m_model->indexOf(current->id),
                                                  QItemSelectionModel::NoUpdate);
        m_tree->selectionModel()->select(selection, QItemSelectionModel::ClearAndSelect);
        m_opacity->setValue(qRound(std::clamp(current->opacity, 0.0, 1.0) * 100));
    }

    void selectInEditor()
    {
        if (m_isFollowing || !m_shell.editor())
            return;
        QList<LayerId> ids;
        for (const QModelIndex& index : m_tree->selectionModel()->selectedRows())
            ids.append(LayerModel::idOf(index));
        const LayerId current = LayerModel::idOf(m_tree->currentIndex());
        // With nothing selected the map itself is inspected, and the current layer stays.
        if (ids.isEmpty())
            m_shell.editor()->inspect({});
        else
            m_shell.editor()->selectLayers(ids.contains(current) ? current : ids.last(), ids);
    }

    void fade(int percent)
    {
        if (m_isFollowing)
            return;
        MapEditor& editor = *m_shell.editor();
        if (!m_fade)
            m_fade = std::make_unique<Edit>(editor.document(), Tr::tr("Change Opacity"));
        m_fade->apply([&](Map& map) {
            for (const LayerId id : editor.selectedLayers())
                map.layer(id)->opacity = percent / 100.0;
        });
        if (!m_opacity->isSliderDown())
            finishFade();
    }

    void finishFade()
    {
        if (const std::unique_ptr<Edit> edit = std::move(m_fade))
            edit->commit();
    }

    Shell& m_shell;
    LayerTree* m_tree = new LayerTree;
    LayerModel* m_model = new LayerModel(this);
    QSlider* m_opacity = new QSlider(Qt::Horizontal);
    std::unique_ptr<Edit> m_fade;
    QSet<LayerId> m_collapsed;
    bool m_isFollowing = false;
};

} // namespace

void installLayers(Shell& shell)
{
    shell.paintWorkspace().addDock(makeDock("layers", Tr::tr("Layers"), new LayersPanel(shell)),
                                   Qt::RightDockWidgetArea, 3);
}

} // namespace tw
