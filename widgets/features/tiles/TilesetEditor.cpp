#include "widgets/features/tiles/TilesetEditor.h"

#include "core/editing/edits/TilesetEdits.h"
#include "core/map/PropertyReader.h"
#include "widgets/controls/DockContents.h"
#include "widgets/controls/FormPanel.h"
#include "widgets/controls/Labels.h"

#include <QLineEdit>
#include <QSplitter>

namespace tw {
namespace {

bool isSwitchedOn(const Map& map, const Tile& tile, const QString& name)
{
    Problems ignored;
    return PropertyReader(resolvedProperties(map, tile), {}, ignored).flag(name.toUtf8()).value_or(false);
}

} // namespace

TilesetEditor::TilesetEditor(Shell& shell) : m_shell(shell)
{
    m_sheet = new TilePalette(shell.pictures(), [this](const TilePalette::Picked& tiles) {
        m_picked = tiles;
        m_shell.editor()->inspectTiles(m_index, tiles);
        emit changed();
    });
    m_sheet->setAccessibleName(Tr::tr("Tiles to edit"));
    auto* pages = new QTabWidget;
    pages->setDocumentMode(true);
    pages->tabBar()->setDrawBase(false);
    pages->tabBar()->setAccessibleName(Tr::tr("Tileset pages"));
    pages->addTab(makeTilePage(*this), Tr::tr("Tile"));
    pages->addTab(makeCollisionPage(*this), Tr::tr("Collision"));
    pages->addTab(makeAnimationPage(*this), Tr::tr("Animation"));
    pages->addTab(makeTerrainPage(*this), Tr::tr("Terrain"));
    auto* halves = new QSplitter;
    halves->addWidget(m_sheet);
    halves->addWidget(pages);
    halves->setSizes({3000, 2600});
    fillWith(*this, {halves});
    setMinimumHeight(300);
    connect(&shell, &Shell::editorChanged, this, [this] { edit(0); });
    connect(&shell, &Shell::mapChanged, this, [this](const ChangeSet& changes) {
        if (changes.tilesets)
            refresh();
    });
}

void TilesetEditor::edit(int index)
{
    m_index = index;
    m_picked.clear();
    refresh();
}

void TilesetEditor::refresh()
{
    if (!isVisible())
        return;
    m_sheet->setTileset(tileset() ? *tileset() : TilesetRef(), Tr::tr("Add a tileset to the map first."));
    std::set<int> ids;
    for (const auto& [slot, id] : m_picked)
        ids.insert(id);
    m_sheet->mark(ids);
    emit changed();
}

const TilesetRef* TilesetEditor::tileset() const
{
    const MapEditor* editor = m_shell.editor();
    return editor && PropertyOwner{PropertyOwner::Kind::Tileset, m_index}.existsIn(editor->map())
               ? &editor->map().tilesets[m_index]
               : nullptr;
}

Tile TilesetEditor::tile() const
{
    const Tile* found =
        tileset() && !m_picked.empty() ? tileset()->tileset->tile(m_picked.front().second) : nullptr;
    return found ? *found : Tile();
}

void TilesetEditor::change(const QString& name, const std::function<void(Tileset&)>& change)
{
    if (tileset())
        m_shell.editor()->document().change(name, [&](Map& map) { changeTileset(map, m_index, change); });
}

void TilesetEditor::changeTiles(const QString& name, bool changesAll,
                                const std::function<void(Tile&)>& change)
{
    if (tileset())
        m_shell.editor()->document().change(name, [&](Map& map) {
            for (const auto& [slot, id] :
                 std::span(m_picked).first(changesAll || m_picked.empty() ? m_picked.size() : 1))
                changeTile(map, {PropertyOwner::Kind::Tile, m_index, id}, change);
        });
}

QWidget* makeTilePage(TilesetEditor& editor)
{
    auto* page = new FormPanel;
    auto* className = new QLineEdit;
    auto* probability = new QDoubleSpinBox;
    QLabel* note = hintLabel();
    className->setAccessibleName(Tr::tr("Tile class"));
    probability->setAccessibleName(Tr::tr("Probability"));
    probability->setRange(0, 1000);
    probability->setDecimals(3);
    probability->setSingleStep(0.1);
    probability->setKeyboardTracking(false);
    page->form().addRow(Tr::tr("Class"), className);
    page->form().addRow(Tr::tr("Probability"), probability);
    QObject::connect(className, &QLineEdit::editingFinished, page, [&editor, className] {
        if (className->isModified())
            editor.changeTiles(Tr::tr("Change Tiles"), true,
                               [&](Tile& tile) { tile.className = className->text(); });
    });
    QObject::connect(probability, &QDoubleSpinBox::valueChanged, page, [&editor](double value) {
        editor.changeTiles(Tr::tr("Change Tiles"), true, [value](Tile& tile) { tile.probability = value; });
    });
    QMap<QString, QCheckBox*> switches;
    for (const auto& [name, text] : {std::pair<QString, QString>("blocks_move", Tr::tr("Blocks movement")),
                                     {"blocks_sight", Tr::tr("Blocks sight")},
                                     {"one_way", Tr::tr("One-way platform")},
                                     {"ladder", Tr::tr("Ladder")},
                                     {"hazard", Tr::tr("Hazard")}})
        switches[name] = page->addSwitch(text, false, [&editor, name = name](bool isOn) {
            editor.changeTiles(Tr::tr("Change Tiles"), true, [&](Tile& tile) {
                std::erase_if(tile.properties,
                              [&](const Property& property) { return property.name == name; });
                if (isOn != isSwitchedOn(editor.shell().editor()->map(), tile, name))
                    putProperty(tile.properties, {name, "bool", isOn ? "true" : "false"});
            });
        });
    page->form().addRow(note);
    QObject::connect(&editor, &TilesetEditor::changed, page, [=, &editor] {
        const Tile tile = editor.tile();
        const QSignalBlocker blocker(probability);
        page->widget()->setEnabled(!editor.picked().empty());
        className->setText(tile.className);
        probability->setValue(tile.probability);
        for (const QString& name : switches.keys())
            switches[name]->setChecked(editor.tileset() &&
                                       isSwitchedOn(editor.shell().editor()->map(), tile, name));
        note->setText(editor.picked().empty()
                          ? Tr::tr("Pick tiles on the left.")
                          : Tr::tr("These apply to all picked tiles, as do changes in the Properties dock."));
    });
    return page;
}

} // namespace tw
