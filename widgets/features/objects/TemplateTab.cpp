#include "widgets/features/objects/TemplateTab.h"

#include "core/editing/edits/ObjectEdits.h"
#include "core/render/TileArt.h"
#include "widgets/controls/DockContents.h"
#include "widgets/controls/Icons.h"
#include "widgets/controls/Labels.h"
#include "widgets/dialogs/FileDialogs.h"
#include "widgets/shell/MapButton.h"

#include <QActionGroup>
#include <QSplitter>

namespace tw {

TemplateTab::TemplateTab(Shell& shell, LoadedMap loaded, const std::function<void(const QString&)>& place)
    : m_shell(shell),
      m_canvas(new MapCanvas(
          std::make_unique<MapEditor>(std::make_unique<TemplateDocument>(shell.store(), std::move(loaded)),
                                      shell.brush(), shell.pictures()),
          shell.pictures()))
{
    editor().standInFor({PropertyOwner::Kind::Object, TemplateDocument::objectId}, {"x", "y"},
                        Tr::tr("Template"));
    editor().selectObjects({TemplateDocument::objectId});
    m_canvas->setAccessibleName(Tr::tr("Template"));
    m_canvas->setShowsNames(false);
    QToolBar* tools = makeTools();
    tools->addSeparator();
    tools->addWidget(
        mapButton(shell, Tr::tr("Place in Map"), [this, place] { place(editor().document().path()); }));
    auto* halves = new QSplitter;
    halves->addWidget(m_canvas);
    halves->addWidget(m_tileChoice = makeTileChoice());
    halves->setSizes({3000, 2000});
    QLabel* hint = hintLabel(Tr::tr("Change it here or in the Properties dock. Its instances follow, except "
                                    "in what they set for themselves."));
    hint->setContentsMargins(10, 4, 10, 4);
    fillWith(*this, {tools, halves, hint});
    halves->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
    setFocusProxy(m_canvas);
    connect(&editor(), &MapEditor::changed, this, [this] {
        if (!editor().document().isInEdit())
            refresh();
    });
    refresh();
}

TemplateTab::~TemplateTab()
{
    // It holds one of the tools.
    delete m_canvas;
}

QToolBar* TemplateTab::makeTools()
{
    QToolBar* bar = dockButtons({});
    auto* tools = new QActionGroup(this);
    tools->addAction(bar->addAction(icon("cursor"), Tr::tr("Select Objects"), this,
                                    [this] { m_canvas->setTool(&m_selectTool); }));
    m_editPoints = tools->addAction(bar->addAction(icon("bezier2"), Tr::tr("Edit Points"), this,
                                                   [this] { m_canvas->setTool(&m_pointsTool); }));
    for (QAction* tool : tools->actions())
        tool->setCheckable(true);
    tools->actions().first()->trigger();
    const auto addFlip = [&](const QString& name, const QString& text, Qt::Orientation direction) {
        m_flips.append(bar->addAction(icon(name), text, this, [this, text, direction] {
            editor().document().change(
                text, [direction](Map& map) { flipObjects(map, {TemplateDocument::objectId}, direction); });
        }));
    };
    addFlip("symmetry-vertical", Tr::tr("Flip Horizontally"), Qt::Horizontal);
    addFlip("symmetry-horizontal", Tr::tr("Flip Vertically"), Qt::Vertical);
    return bar;
}

QWidget* TemplateTab::makeTileChoice()
{
    m_palette = new TilePalette(m_shell.pictures(),
                                [this](const TilePalette::Picked& tiles) { takeTile(tiles.front().second); });
    m_palette->setAccessibleName(Tr::tr("The template's tile"));
    QToolBar* buttons = dockButtons({});
    buttons->addAction(Tr::tr("Other Tileset…"), this, [this] { chooseTileset(); });
    auto* choice = new QWidget;
    fillWith(*choice, {m_palette, buttons});
    return choice;
}

void TemplateTab::refresh()
{
    const Map& map = editor().map();
    const MapObject& object = *map.object(TemplateDocument::objectId);
    const TileRef tile = map.tileOf(object);
    m_editPoints->setVisible(!object.points.isEmpty());
    for (QAction* flip : std::as_const(m_flips))
        flip->setVisible(object.gid != noTile);
    m_tileChoice->setHidden(object.gid == noTile);
    m_offered = object.gid != noTile && tile.owner ? *tile.owner : TilesetRef();
    m_palette->setTileset(m_offered, editor().document().linkProblems().value(0).cause);
    m_palette->mark({tile.id});
}

void TemplateTab::chooseTileset()
{
    const QStringList extensions =
        m_shell.formats().extensions(ContentKind::Tileset, {MapFormat::Use::Native});
    const QString path = askWhatToOpen(m_shell, Tr::tr("Open"), fileFilter(Tr::tr("Tilesets"), extensions));
    if (path.isEmpty())
        return;
    if (const Result<TilesetRef> tileset = MapLoader(m_shell.formats()).openTileset(path);
        m_shell.check(tileset)) {
        m_offered = *tileset;
        m_palette->setTileset(m_offered, {});
        m_shell.notify(Tr::tr("Click the tile that the template should have."));
    }
}

void TemplateTab::takeTile(int id)
{
    const TileRef old = editor().map().tileOf(*editor().map().object(TemplateDocument::objectId));
    const QSize oldSize = TileArt::of(old, m_shell.pictures()).part.size();
    const QSize newSize = TileArt::of({&m_offered, id}, m_shell.pictures()).part.size();
    m_shell.check(editor().document().tryChange(Tr::tr("Replace Tile"), [&](Map& map) {
        return replaceTemplateTile(map, m_offered, id, oldSize, newSize);
    }));
}

} // namespace tw
