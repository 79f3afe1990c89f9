#include "widgets/features/pipeline/EditorExchange.h"

#include "core/editing/documents/TilesetStandIn.h"
#include "core/editing/edits/MapEdits.h"
#include "core/vfs/Paths.h"
#include "widgets/controls/Dialogs.h"
#include "widgets/controls/Labels.h"
#include "widgets/dialogs/Saving.h"

#include <QFileDialog>
#include <QLineEdit>
#include <QPointer>
#include <QRegularExpression>

namespace tw {
namespace {

QWidget* pageOfAsset(const Shell& shell, const QString& key)
{
    for (int tab = 0; tab < shell.tabs().count(); ++tab)
        if (const MapEditor* editor = assetEditorOf(shell, shell.tabs().widget(tab));
            editor && assetKeyOf(editor->document()) == key)
            return shell.tabs().widget(tab);
    return nullptr;
}

/// By Tiled's name for it, which is mostly our id with capitals in place of the dashes.
QAction* actionCalled(Shell& shell, const QString& name)
{
    static const QHash<QString, QString> others{{"AutoMap", "automap"},
                                                {"FitInView", "fit-map-in-view"},
                                                {"ZoomNormal", "normal-size"},
                                                {"SelectInverse", "invert-selection"},
                                                {"Autocrop", "crop-to-content"},
                                                {"MergeLayersDown", "merge-down"},
                                                {"DuplicateLayers", "duplicate-layer"},
                                                {"RemoveLayers", "delete-layers"},
                                                {"MoveLayersUp", "raise-layer"},
                                                {"MoveLayersDown", "lower-layer"}};
    const QString id =
        others.value(name, QString(name).replace(QRegularExpression("(?<=.)([A-Z])"), "-\\1").toLower());
    const std::vector<ActionTable::Entry>& entries = shell.actions().entries();
    const auto found = std::ranges::find(entries, id, &ActionTable::Entry::id);
    return found == entries.end() ? nullptr : found->action;
}

/// Null for one that was only opened to be looked at.
QWidget* openAsset(Shell& shell, const ExtensionAsset& asset)
{
    if (asset.isToBeClosed && !asset.isChanged)
        return nullptr;
    if (!asset.path.isEmpty()) {
        shell.openFile(asset.path);
        return assetEditorOf(shell, shell.tabOf(asset.path)) ? shell.tabOf(asset.path) : nullptr;
    }
    Map map = asset.map;
    if (!map.infinite && !shell.check(resizeMap(map, CellRect::of(map.size))))
        return nullptr;
    shell.addUntitledMap(map);
    return shell.currentTab();
}

void applyToTab(Shell& shell, QWidget& page, const ExtensionAsset& before, const ExtensionAsset& after,
                const QString& stepName)
{
    MapEditor& editor = *assetEditorOf(shell, &page);
    if (after.isChanged && !(after.key.isEmpty() && after.path.isEmpty()))
        std::ignore = editor.document().tryChange(stepName, [&](Map& map) {
            const auto profile = map.profile;
            map = after.map;
            map.profile = profile;
            return Done{};
        });
    QList<LayerId> layers = after.selectedLayers;
    layers.removeIf([&](LayerId id) { return !editor.map().layer(id); });
    if (!layers.isEmpty() &&
        (after.selectedLayers != before.selectedLayers || after.currentLayer != before.currentLayer))
        editor.selectLayers(layers.contains(after.currentLayer) ? after.currentLayer : layers.first(),
                            layers);
    if (after.selectedObjects != before.selectedObjects) {
        QList<ObjectId> objects = after.selectedObjects;
        objects.removeIf([&](ObjectId id) { return !editor.map().layerOfObject(id); });
        editor.selectObjects(objects);
    }
    if (after.selectedCells != before.selectedCells)
        editor.selectCells(editor.map().infinite
                               ? after.selectedCells
                               : after.selectedCells.intersected(CellRect::of(editor.map().size)));
    if (after.selectedTiles != before.selectedTiles && !after.selectedTiles.isEmpty()) {
        std::vector<std::pair<Cell, int>> picked;
        for (const int id : after.selectedTiles)
            picked.emplace_back(Cell{id, 0}, id);
        editor.inspectTiles(0, picked);
    }
    if (after.isToBeSaved)
        saveDocument(shell, editor.document());
    if (after.isToBeClosed)
        shell.closeTab(page);
}

void applyToView(Shell& shell, const EditorState& state)
{
    if (state.brush) {
        QList<LayerId> layers;
        forEachLayer(state.brush->layers, [&](const Layer& layer) { layers.append(layer.id); });
        shell.brush().setStamp(
            Stamp::capture(*state.brush, layers,
                           CellRegion(contentArea(*state.brush).united(CellRect::of(state.brush->size)))));
    }
    if (shell.canvas() && state.zoom)
        shell.canvas()->setZoom(std::clamp(*state.zoom, 1.0 / 256, 256.0));
    if (shell.canvas() && state.viewCentre)
        shell.canvas()->centreOn(*state.viewCentre);
}

} // namespace

bool holdsTileset(const MapEditor& editor)
{
    return qobject_cast<const TilesetStandIn*>(&editor.document()) != nullptr;
}

MapEditor* assetEditorOf(const Shell& shell, const QWidget* page)
{
    MapEditor* editor = shell.tabs().editorOf(page);
    const bool isTileset = editor && holdsTileset(*editor) && editor->map().tilesets.value(0).tileset;
    return isTileset || qobject_cast<const MapCanvas*>(page) ? editor : nullptr;
}

QString assetKeyOf(const Document& document)
{
    static int lastKey = 0;
    if (!document.property("assetKey").isValid())
        const_cast<Document&>(document).setProperty("assetKey", ++lastKey);
    return document.property("assetKey").toString();
}

EditorState stateForExtensions(Shell& shell)
{
    EditorState state{{}, -1, shell.brush().stamp().piece()};
    for (int tab = 0; tab < shell.tabs().count(); ++tab) {
        const MapEditor* editor = assetEditorOf(shell, shell.tabs().widget(tab));
        if (!editor)
            continue;
        if (tab == shell.tabs().currentIndex())
            state.active = static_cast<int>(state.assets.size());
        const MapDocument& document = editor->document();
        ExtensionAsset asset{assetKeyOf(document),
                             document.path(),
                             editor->map(),
                             holdsTileset(*editor),
                             document.isModified(),
                             editor->currentLayer() ? editor->currentLayer()->id : 0,
                             editor->selectedLayers(),
                             editor->selectedObjects(),
                             editor->selectedCells()};
        for (const PropertyOwner owner : asset.isTileset ? editor->owners() : QList<PropertyOwner>())
            if (owner.kind == PropertyOwner::Kind::Tile)
                asset.selectedTiles.append(owner.tileId);
        state.assets.append(asset);
    }
    if (const MapCanvas* canvas = shell.canvas()) {
        state.viewCentre = canvas->visibleArea().center();
        state.zoom = canvas->zoom();
    }
    return state;
}

Status carryOut(Shell& shell, const EditorState& before, const ExtensionOutcome& outcome,
                const QString& stepName)
{
    const QList<ExtensionAsset>& assets = outcome.state.assets;
    for (qsizetype i = 0; i < before.assets.size(); ++i) {
        const MapEditor* editor = assetEditorOf(shell, pageOfAsset(shell, assets[i].key));
        if (assets[i].isChanged && (!editor || editor->map() != before.assets[i].map))
            return Problem{assets[i].path,
                           Tr::tr("has changed while the extension ran, so nothing was done")};
    }
    for (const QString& name : outcome.triggered)
        if (!actionCalled(shell, name))
            return Problem{stepName, compose(Tr::tr("Tilewright does not have %1"),
                                             compose("tiled.trigger(\"%1\")", name))};
    if (Status written = outcome.written.commit({}); !written)
        return written;

    QPointer<QWidget> active;
    for (qsizetype i = 0; i < assets.size(); ++i) {
        QWidget* page =
            assets[i].key.isEmpty() ? openAsset(shell, assets[i]) : pageOfAsset(shell, assets[i].key);
        if (!page)
            continue;
        if (i == outcome.state.active && (i != before.active || assets.size() > before.assets.size()))
            active = page;
        applyToTab(shell, *page, before.assets.value(i), assets[i], stepName);
    }
    if (active && shell.tabs().indexOf(active) >= 0)
        shell.showTab(*active);
    applyToView(shell, outcome.state);
    for (const QString& name : outcome.triggered)
        actionCalled(shell, name)->trigger();
    return Done{};
}

QStringList askForExtension(Shell& shell, const ExtensionQuestion& question)
{
    using enum ExtensionQuestion::Kind;
    const QString title = question.title.isEmpty() ? Tr::tr("Extension") : question.title;
    const QString folder = question.proposed.isEmpty() ? shell.currentFolder() : question.proposed;
    switch (question.kind) {
    case Alert: ask(shell, title, question.text, {Tr::tr("OK")}); return {};
    case Confirm:
        return ask(shell, title, question.text, {Tr::tr("Yes"), Tr::tr("No")}) == 0 ? QStringList{"yes"}
                                                                                    : QStringList();
    case OpenFile: return {QFileDialog::getOpenFileName(&shell, title, folder, question.text)};
    case OpenFiles: return QFileDialog::getOpenFileNames(&shell, title, folder, question.text);
    case SaveFile: return {QFileDialog::getSaveFileName(&shell, title, folder, question.text)};
    case Folder: return {QFileDialog::getExistingDirectory(&shell, title, folder)};
    default: break;
    }
    FormDialog dialog(shell, title, Tr::tr("OK"));
    auto* line = new QLineEdit(question.proposed);
    line->setAccessibleName(title);
    line->selectAll();
    QLabel* label = plainLabel(question.text);
    label->setWordWrap(true);
    dialog.form().addRow(label);
    dialog.form().addRow(line);
    line->setFocus();
    return dialog.exec() == QDialog::Accepted ? QStringList{line->text()} : QStringList();
}

} // namespace tw
