#include "widgets/features/tiles/TilesetEditor.h"

#include "core/editing/edits/Collections.h"
#include "core/editing/edits/CollisionShapes.h"
#include "core/editing/edits/TilesetEdits.h"
#include "widgets/controls/Dialogs.h"
#include "widgets/controls/DockContents.h"
#include "widgets/controls/EditTarget.h"
#include "widgets/controls/Icons.h"
#include "widgets/controls/Labels.h"
#include "widgets/dialogs/NewTilesetDialog.h"
#include "widgets/features/tiles/TileBadges.h"
#include "widgets/shell/MapClipboard.h"

#include <QSplitter>

namespace tw {

TilesetEditor::TilesetEditor(Shell& shell) : m_shell(shell), m_toolBar(dockButtons({})), m_note(hintLabel())
{
    m_sheet = new TilePalette(shell.pictures(), [this](const TilePalette::Picked& tiles) {
        m_picked = tiles;
        m_editor->inspectTiles(m_index, tiles);
        emit changed();
    });
    m_sheet->setAccessibleName(Tr::tr("Tiles to edit"));
    m_sheet->setToolTips([this](int id) { return describeTile(*tileset()->tileset, id); });
    setEditCommands(*m_sheet,
                    {.hasSelection = [this] { return !m_picked.empty(); },
                     .copy = [this] { return copyShapes(*this, shapesOf(tile())); },
                     .remove =
                         [this](const QString&) {
                             if (m_removeTiles->isVisible())
                                 askToRemoveTiles();
                             else
                                 m_shell.notify(Tr::tr("Only the tiles of a collection can be removed."));
                         },
                     .paste =
                         [this] {
                             clipboardHolds(ClipKind::Properties) ? pasteProperties(m_shell)
                                                                  : pasteShapes(*this);
                         }});
    auto* pages = new QTabWidget;
    pages->setDocumentMode(true);
    pages->tabBar()->setDrawBase(false);
    pages->tabBar()->setAccessibleName(Tr::tr("Tileset pages"));
    pages->addTab(makeTilePage(*this), Tr::tr("Tile"));
    pages->addTab(makeCollisionPage(*this), Tr::tr("Collision"));
    pages->addTab(makeAnimationPage(*this), Tr::tr("Animation"));
    pages->addTab(makeTerrainPage(*this), Tr::tr("Terrain"));
    m_note->setAccessibleName(Tr::tr("Problems of the tileset"));
    m_note->setContentsMargins(10, 4, 10, 4);
    setRole(*m_note, "problem");
    auto* left = new QWidget;
    fillWith(*left, {m_toolBar, m_sheet, m_note});
    addTools();
    auto* halves = new QSplitter;
    halves->addWidget(left);
    halves->addWidget(pages);
    halves->setSizes({6800, 3400});
    fillWith(*this, {halves});
    setFocusProxy(m_sheet);
    setMinimumHeight(300);
}

void TilesetEditor::addTools()
{
    QAction* settings = m_toolBar->addAction(icon("sliders"), Tr::tr("Tileset Settings"), this, [this] {
        if (!tileset())
            return;
        m_picked.clear();
        m_editor->inspect({PropertyOwner::Kind::Tileset, m_index});
        refresh();
    });
    m_addImages =
        m_toolBar->addAction(icon("plus-lg"), Tr::tr("Add Images…"), this, [this] { askToAddImages(); });
    m_removeTiles =
        m_toolBar->addAction(icon("trash"), Tr::tr("Remove Tiles"), this, [this] { askToRemoveTiles(); });
    labelButtons(*m_toolBar, {settings, m_addImages});
    m_toolBar->addSeparator();

    auto* legend = hintLabel();
    legend->setTextFormat(Qt::RichText);
    legend->setText(badgeLegend());
    legend->setContentsMargins(10, 4, 10, 4);
    m_sheet->parentWidget()->layout()->addWidget(legend);
    const auto addSwitch = [this](const QString& name, const QString& text) {
        QAction* action = m_toolBar->addAction(icon(name), text);
        action->setCheckable(true);
        action->setChecked(true);
        return action;
    };
    m_sheet->setShowsGrid(true);
    connect(addSwitch("grid-3x3", Tr::tr("Grid Lines")), &QAction::toggled, m_sheet,
            &TilePalette::setShowsGrid);
    QAction* badges = addSwitch("ui-checks-grid", Tr::tr("Badges"));
    connect(badges, &QAction::toggled, this, [this, legend](bool isOn) {
        legend->setVisible(isOn);
        m_sheet->viewport()->update();
    });
    m_sheet->addDecoration([this, badges](QPainter& painter, int id, const QRect& box) {
        if (badges->isChecked() && tileset())
            drawBadges(painter, *tileset()->tileset, id, box);
    });
    m_toolBar->addAction(icon("zoom-out"), Tr::tr("Smaller Tiles"), this, [this] { m_sheet->zoom(false); });
    m_toolBar->addAction(icon("zoom-in"), Tr::tr("Larger Tiles"), this, [this] { m_sheet->zoom(true); });
    connect(this, &TilesetEditor::changed, this, [this] {
        const bool isCollection = tileset() && tileset()->tileset->isCollection();
        m_addImages->setVisible(isCollection);
        m_removeTiles->setVisible(isCollection);
        m_removeTiles->setEnabled(!m_picked.empty());
        m_shell.actions().refresh();
    });
}

void TilesetEditor::edit(MapEditor* editor, int index)
{
    m_editor = editor;
    m_index = index;
    m_firstFreeId = 0;
    m_picked.clear();
    m_connections = std::make_unique<QObject>();
    if (editor) {
        connect(editor, &MapEditor::changed, m_connections.get(), [this](const ChangeSet& changes) {
            if (changes.tilesets)
                refresh();
        });
        connect(&editor->document(), &MapDocument::linkedFilesChanged, m_connections.get(),
                [this] { refresh(); });
    }
    refresh();
}

void TilesetEditor::refresh()
{
    if (!isVisible())
        return;
    const bool isOwnTab = m_editor && &m_editor->document().file() != &m_editor->document();
    const Problems problems = isOwnTab ? m_editor->document().linkProblems() : Problems();
    m_note->setVisible(!problems.isEmpty());
    m_note->setText(printable(problems.value(0).cause));
    const bool isEmptyCollection = tileset() && tileset()->tileset->isCollection();
    m_sheet->setTileset(tileset() ? *tileset() : TilesetRef(),
                        isEmptyCollection ? Tr::tr("Press Add Images to fill this collection.")
                        : isOwnTab        ? QString()
                                          : Tr::tr("Add a tileset to the map first."));
    std::erase_if(m_picked, [this](const auto& entry) {
        return !tileset() || entry.second >= tileset()->idCount() ||
               !PropertyOwner{PropertyOwner::Kind::Tile, m_index, entry.second}.existsIn(m_editor->map());
    });
    std::set<int> ids;
    for (const auto& [slot, id] : m_picked)
        ids.insert(id);
    m_sheet->mark(ids);
    emit changed();
}

const TilesetRef* TilesetEditor::tileset() const
{
    return m_editor && PropertyOwner{PropertyOwner::Kind::Tileset, m_index}.existsIn(m_editor->map())
               ? &m_editor->map().tilesets[m_index]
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
        m_editor->document().change(name, [&](Map& map) { changeTileset(map, m_index, change); });
}

void TilesetEditor::changeFirstTile(const QString& name, const std::function<void(Tile&)>& change)
{
    if (!m_picked.empty())
        this->change(name, [&](Tileset& tileset) { tileset.changeTile(m_picked.front().second, change); });
}

void TilesetEditor::changeTiles(const QString& name, const std::function<void(int, Tile&)>& change)
{
    this->change(name, [&](Tileset& tileset) {
        for (const auto& entry : m_picked)
            tileset.changeTile(entry.second, [&](Tile& tile) { change(entry.second, tile); });
    });
}

void TilesetEditor::askToAddImages()
{
    const QList<Picture> images = askForImages(m_shell);
    if (images.isEmpty())
        return;
    QList<int> ids;
    change(Tr::tr("Add Images"), [&](Tileset& tileset) { ids = addImages(tileset, images, m_firstFreeId); });
    m_sheet->pick({ids.begin(), ids.end()});
}

void TilesetEditor::askToRemoveTiles()
{
    QList<int> ids;
    for (const auto& [slot, id] : m_picked)
        ids.append(id);
    m_firstFreeId = std::max(m_firstFreeId, tileset()->idCount());
    if (ask(m_shell, Tr::tr("Remove %n tiles?", nullptr, ids.size()),
            Tr::tr("Maps that have placed them will show them as missing. The other tiles keep their "
                   "numbers, and the image files stay."),
            {Tr::tr("Remove"), Tr::tr("Cancel")}) == 0)
        change(Tr::tr("Remove Tiles"), [&](Tileset& tileset) { removeTiles(tileset, ids); });
}

} // namespace tw
