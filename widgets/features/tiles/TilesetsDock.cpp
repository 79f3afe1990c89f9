/// The dock that picks tiles from the map's tilesets, and the actions that add and remove tilesets.
#include "core/art/AsepriteTileset.h"
#include "core/art/SpriteAtlas.h"
#include "core/editing/documents/UserFolders.h"
#include "core/editing/edits/PortableAssets.h"
#include "core/editing/edits/TilesetEdits.h"
#include "core/formats/Pictures.h"
#include "core/vfs/Paths.h"
#include "core/vfs/SafeNames.h"
#include "widgets/canvas/TilePalette.h"
#include "widgets/controls/ContextMenu.h"
#include "widgets/controls/Dialogs.h"
#include "widgets/controls/DockContents.h"
#include "widgets/controls/Icons.h"
#include "widgets/dialogs/FileDialogs.h"
#include "widgets/dialogs/NewMapDialog.h"
#include "widgets/dialogs/NewTilesetDialog.h"
#include "widgets/features/Features.h"
#include "widgets/features/tiles/TilesetChoice.h"
#include "widgets/features/tiles/TilesetEditor.h"
#include "widgets/features/tiles/TilesetTab.h"

#include <QClipboard>
#include <QDir>
#include <QFileDialog>
#include <QGuiApplication>
#include <QScopedValueRollback>

namespace tw {
namespace {

class TilesetsPanel : public QWidget {
public:
    TilesetsPanel(Shell& shell, TilesetEditor& editor)
        : m_shell(shell), m_editor(editor),
          m_palette(
              new TilePalette(shell.pictures(), [this](const TilePalette::Picked& tiles) { pick(tiles); }))
    {
        const QList<QAction*> actions = addActions();
        addSwitchingActions();
        QToolBar* buttons = dockButtons(actions.first(3));
        buttons->addSeparator();
        buttons->addAction(icon("zoom-out"), Tr::tr("Smaller Tiles"), this,
                           [this] { m_palette->zoom(false); });
        buttons->addAction(icon("zoom-in"), Tr::tr("Larger Tiles"), this, [this] { m_palette->zoom(true); });
        buttons->addAction(paletteSwitch("grid-3x3", Tr::tr("Grid Lines"), "view/tileGrid", true,
                                         &TilePalette::setShowsGrid));
        buttons->addAction(paletteSwitch("text-wrap", Tr::tr("Wrap to Width"), "view/wrapTiles", false,
                                         &TilePalette::setWraps));
        fillWith(*this, {m_choice, m_palette, buttons});
        addMenus();
        connect(&shell, &Shell::editorChanged, this, [this] {
            m_editor.edit(m_shell.editor(), 0);
            const PropertyOwner owner = m_shell.editor() ? m_shell.editor()->inspected() : PropertyOwner();
            show(owner.kind == PropertyOwner::Kind::Tile || owner.kind == PropertyOwner::Kind::Tileset
                     ? owner.id
                     : 0);
            followStamp();
        });
        connect(&shell, &Shell::mapChanged, this, [this](const ChangeSet& changes) {
            if (!changes.tilesets)
                return;
            const Stamp stamp = m_shell.brush().stamp().following(m_shown, tilesets());
            const QScopedValueRollback same(m_isSamePick, true);
            show(m_choice->currentIndex());
            m_shell.brush().setStamp(stamp);
        });
        connect(&shell, &Shell::documentStateChanged, m_palette->viewport(), qOverload<>(&QWidget::update));
        connect(&shell, &Shell::mapAdded, this, [this] { startWith(0); });
        connect(&shell.brush(), &Brush::stampChanged, this, &TilesetsPanel::followStamp);
        connect(&shell, &Shell::tilesetOffered, this, &TilesetsPanel::add);
        connect(&shell, &Shell::tileWanted, this, [this](int index, int tile) {
            show(index);
            m_palette->pick({tile});
        });
        connect(shell.store().get(), &DocumentStore::pixelsChanged, m_palette->viewport(),
                qOverload<>(&QWidget::update));
        shell.addOpener([this](const QString& path) { return open(path); });
    }

private:
    QAction* paletteSwitch(const QString& iconName, const QString& text, const char* setting,
                           bool isUsuallyOn, void (TilePalette::*set)(bool))
    {
        auto* action = new QAction(icon(iconName), text, this);
        action->setCheckable(true);
        action->setChecked(m_shell.settings().value(setting, isUsuallyOn).toBool());
        (m_palette->*set)(action->isChecked());
        connect(action, &QAction::toggled, m_palette, set);
        connect(action, &QAction::toggled, this,
                [this, setting](bool isOn) { m_shell.settings().setValue(setting, isOn); });
        return action;
    }

    void addMenus()
    {
        const QStringList ofTileset{
            "edit-tileset",           "save-tileset-as", "embed-tileset", "remove-tileset", {},
            "new-tileset-from-image", "add-tileset-file"};
        setContextMenu(m_choice->tabs(), [this, ofTileset](QMenu& menu, QPoint place) {
            if (const int tab = m_choice->tabs().tabAt(place); tab >= 0)
                m_choice->tabs().setCurrentIndex(tab);
            m_shell.actions().fill(menu, ofTileset);
        });
        setContextMenu(*m_palette, [this, ofTileset](QMenu& menu, QPoint place) {
            if (const std::optional<int> id = m_palette->idUnder(place)) {
                if (!m_palette->isMarked(*id))
                    m_palette->pick({*id});
                const Gid gid = tilesets()[m_choice->currentIndex()].firstGid + *id;
                menu.addAction(Tr::tr("Select Its Cells on the Layer"), this,
                               [this, gid] { selectCellsWith(gid); });
                menu.addAction(compose(Tr::tr("Copy Its Id, %1"), *id), this,
                               [id] { QGuiApplication::clipboard()->setText(toText(*id)); });
                if (const TileRef tile = findTile(tilesets(), gid); !TileArt::pictureOf(tile).path.isEmpty())
                    menu.addAction(Tr::tr("Edit Its Pixels"), this,
                                   [this, path = TileArt::pictureOf(tile).path,
                                    part = TileArt::of(tile, m_shell.pictures()).part] {
                                       emit m_shell.pixelsWanted(path, part);
                                   });
                m_shell.actions().fill(menu, {"replace-tile", {}});
            }
            m_shell.actions().fill(menu, ofTileset);
        });
    }

    void selectCellsWith(Gid wanted)
    {
        std::vector<Cell> cells;
        if (const Layer* layer = m_shell.editor()->currentLayer())
            layer->tiles.forEachTile([&](Cell cell, Gid gid) {
                if (withoutFlips(gid) == wanted)
                    cells.push_back(cell);
            });
        m_shell.editor()->selectCells(CellRegion::ofCells(cells));
        m_shell.notify(Tr::tr("%n cells of the current layer have that tile.", nullptr, std::ssize(cells)));
    }

    void addSwitchingActions()
    {
        const auto hasSeveral =
            m_shell.whenMap([](MapEditor& editor) { return editor.map().tilesets.size() > 1; });
        const auto reload = [this](MapEditor& editor) {
            m_shell.preparePictures(Map(editor.map()));
            editor.document().reloadLinkedFiles();
            m_shell.notify(Tr::tr("The tilesets are as they are on disk, but for unsaved edits."));
        };
        m_shell.actions().add(Menu::Map,
                              {{.id = "previous-tileset",
                                .text = Tr::tr("Previous Tileset"),
                                .run = [this] { m_choice->turn(-1); },
                                .keys = "[",
                                .isEnabled = hasSeveral,
                                .needs = Tr::tr("The map has no other tileset.")},
                               {.id = "next-tileset",
                                .text = Tr::tr("Next Tileset"),
                                .run = [this] { m_choice->turn(1); },
                                .keys = "]",
                                .isEnabled = hasSeveral,
                                .needs = Tr::tr("The map has no other tileset.")},
                               {.id = "reload-tilesets",
                                .text = Tr::tr("Reload Tilesets"),
                                .run = m_shell.onMap(reload),
                                .keys = "Ctrl+T",
                                .isEnabled = m_shell.hasMap()}},
                              Tr::tr("Tilesets"));
    }

    void choose(int index)
    {
        show(index);
        m_editor.edit(m_shell.editor(), index);
        m_shell.editor()->inspect({PropertyOwner::Kind::Tileset, index});
    }

    QList<QAction*> addActions()
    {
        const auto hasTileset =
            m_shell.whenMap([](MapEditor& editor) { return !editor.map().tilesets.isEmpty(); });
        const auto chooseFiles = [this] {
            const QString filter =
                fileFilter(Tr::tr("Tilesets"),
                           m_shell.formats().extensions(ContentKind::Tileset, {MapFormat::Use::Native}));
            for (const QString& path :
                 QFileDialog::getOpenFileNames(this, Tr::tr("Add Tileset"), m_shell.currentFolder(), filter))
                addFile(path);
        };
        return m_shell.actions().add(
            Menu::Map, {
                           {.id = "new-tileset-from-image",
                            .text = Tr::tr("New Tileset from Image…"),
                            .run =
                                [this] {
                                    if (const QString path = askForTilesetImage(m_shell, m_shell);
                                        !path.isEmpty() && !openAseprite(path))
                                        add(askForNewTileset(m_shell, m_shell, path));
                                },
                            .icon = "plus-lg"},
                           {.id = "add-tileset-file",
                            .text = Tr::tr("Add Tileset File…"),
                            .run = chooseFiles,
                            .icon = "folder2-open",
                            .isEnabled = m_shell.hasMap()},
                           {.id = "edit-tileset",
                            .text = Tr::tr("Edit Tileset"),
                            .run = [this] { editInTab(); },
                            .icon = "pencil",
                            .isEnabled = hasTileset,
                            .hint = Tr::tr("Collision shapes, animations and terrains.")},
                           {.id = "edit-tileset-under-the-map",
                            .text = Tr::tr("Edit Tileset Under the Map"),
                            .run = [this] { editUnderMap(); },
                            .isEnabled = hasTileset},
                           {.id = "save-tileset-as",
                            .text = Tr::tr("Save Tileset As…"),
                            .run = m_shell.onMap([this](MapEditor& editor) { saveAs(editor); }),
                            .icon = "save",
                            .isEnabled = hasTileset,
                            .hint = Tr::tr("Gives it a file of its own, which other maps can share.")},
                           {.id = "embed-tileset",
                            .text = Tr::tr("Embed Tileset"),
                            .run = m_shell.onMap([this](MapEditor& editor) {
                                editor.document().change(Tr::tr("Embed Tileset"), [this](Map& map) {
                                    embedTileset(map.tilesets[m_choice->currentIndex()]);
                                });
                            }),
                            .isEnabled = m_shell.whenMap([this](MapEditor& editor) {
                                const TilesetRef ref = editor.map().tilesets.value(m_choice->currentIndex());
                                return ref.tileset && !ref.path.isEmpty();
                            }),
                            .hint = Tr::tr("Makes a copy of it a part of this map. Its file stays.")},
                           {.id = "remove-tileset",
                            .text = Tr::tr("Remove Tileset"),
                            .run = m_shell.onMap([this](MapEditor& editor) { remove(editor); }),
                            .icon = "trash",
                            .isEnabled = hasTileset},
                       });
    }

    void editUnderMap()
    {
        revealDock(m_editor);
        m_editor.edit(m_shell.editor(), m_choice->currentIndex());
    }

    /// One that is embedded is part of its map, and has no tab.
    void editInTab()
    {
        if (const QString path = tilesets().value(m_choice->currentIndex()).path; path.isEmpty())
            editUnderMap();
        else
            openTilesetTab(m_shell, path);
    }

    const QList<TilesetRef>& tilesets() const
    {
        return m_shell.editor() ? m_shell.editor()->map().tilesets : m_none;
    }

    void show(int index)
    {
        m_shown = tilesets();
        m_choice->show(m_shown, index);
        m_palette->setTileset(
            tilesets().value(m_choice->currentIndex()),
            tilesets().isEmpty()
                ? Tr::tr("Drop an image here, or press + to cut one into tiles.")
                : Tr::tr("This tileset has no tiles to show. The Problems dock lists missing files."));
    }

    /// Shows the tileset with its first tile in hand, so that painting can begin at once.
    void startWith(int index)
    {
        show(index);
        const TilesetRef ref = tilesets().value(index);
        const bool hasTiles =
            ref.idCount() > 0 && (!ref.tileset->isCollection() || !ref.tileset->tiles.empty());
        m_shell.brush().setStamp(
            hasTiles
                ? Stamp::ofTiles(
                      ref, {{Cell(), ref.tileset->isCollection() ? ref.tileset->tiles.begin()->first : 0}})
                : Stamp());
    }

    void pick(const TilePalette::Picked& tiles)
    {
        const int index = m_choice->currentIndex();
        m_shell.brush().setStamp(Stamp::ofTiles(tilesets()[index], tiles));
        m_shell.editor()->inspectTiles(index, tiles);
        // Tile objects stay selected, so that Replace Tile can give them this one.
        if (m_shell.editor()->selectedObjects().isEmpty() ||
            m_shell.editor()
                    ->map()
                    .tileOf(*m_shell.editor()->map().object(m_shell.editor()->selectedObjects().last()))
                    .owner == nullptr)
            emit m_shell.stampWanted();
    }

    /// Marks the stamp's tiles, turning to the tileset that they come from.
    void followStamp()
    {
        // The Properties dock must not go on changing many tiles that are no longer marked.
        if (MapEditor* editor = m_shell.editor(); editor && !m_isSamePick &&
                                                  editor->inspected().kind == PropertyOwner::Kind::Tile &&
                                                  editor->owners().size() > 1)
            editor->inspect(editor->inspected());
        const Map& piece = m_shell.brush().stamp().piece();
        const auto sourceOf = [&](const TilesetRef& ref) {
            return std::ranges::find_if(piece.tilesets,
                                        [&](const TilesetRef& own) { return own.isSameTileset(ref); });
        };
        const auto isUsed = [&](const TilesetRef& ref) { return sourceOf(ref) != piece.tilesets.end(); };
        if (tilesets().isEmpty())
            return;
        const auto first = std::ranges::find_if(tilesets(), isUsed);
        if (first != tilesets().end() && !isUsed(tilesets()[m_choice->currentIndex()]))
            show(static_cast<int>(first - tilesets().begin()));
        std::set<int> ids;
        if (const auto source = sourceOf(tilesets()[m_choice->currentIndex()]);
            source != piece.tilesets.end())
            for (const Layer& layer : piece.layers)
                layer.tiles.forEachTile([&](Cell, Gid gid) {
                    if (const TileRef tile = findTile(piece.tilesets, gid); tile.owner == &*source)
                        ids.insert(tile.id);
                });
        m_palette->mark(std::move(ids));
    }

    /// To the current map, or with none open to a new one.
    void add(const std::optional<TilesetRef>& tileset)
    {
        if (!tileset)
            return;
        if (MapEditor* editor = m_shell.editor()) {
            int index = 0;
            editor->document().change(Tr::tr("Add Tileset"),
                                      [&](Map& map) { index = addTileset(map, *tileset); });
            m_shell.showTab(*m_shell.canvas());
            startWith(index);
        } else if (std::optional<Map> map = askForNewMap(m_shell, tileset)) {
            m_shell.addUntitledMap(std::move(*map));
        }
    }

    void addFile(const QString& path)
    {
        if (openAtlas(path))
            return;
        if (const Result<TilesetRef> tileset = MapLoader(m_shell.formats()).openTileset(path))
            add(*tileset);
        else
            emit m_shell.problemFound(tileset.problem());
    }

    bool open(const QString& path)
    {
        if (openAtlas(path) || openAseprite(path))
            return true;
        const bool isImage = pictureExtensions().contains(extensionOf(path));
        const bool mayBeTileset = m_shell.formats().byExtension(path, ContentKind::Tileset) != nullptr;
        // Maps and tilesets share ".json" and ".xml"; only a small file is worth trying as a tileset.
        constexpr qint64 largestTried = 4 << 20;
        const bool isTileset =
            mayBeTileset &&
            (!m_shell.formats().byExtension(path, ContentKind::Map) ||
             (FileStamp::of(path).size < largestTried && MapLoader(m_shell.formats()).openTileset(path)));
        if (isImage)
            add(askForNewTileset(m_shell, m_shell, path));
        else if (isTileset)
            openTilesetTab(m_shell, path);
        return isImage || isTileset;
    }

    void saveAs(MapEditor& editor)
    {
        const int index = m_choice->currentIndex();
        if (tilesets()[index].tileset)
            askToSaveTileset(m_shell, editor.document(), index,
                             SafeNames::sanitised(tilesets()[index].name()));
    }

    /// False where it is to be cut by a grid, as any picture.
    bool openAseprite(const QString& path)
    {
        const Result<SourceFile> file = extensionOf(path).startsWith("ase") ? readFile(path) : Problem();
        const Result<Aseprite> sprite =
            file ? guarded(path, [&] { return Aseprite(file->bytes); }) : file.problem();
        if (!sprite || (sprite->frameCount() == 1 && sprite->slices().isEmpty()))
            return false;
        const bool hasFrames = sprite->frameCount() > 1;
        const int answer = ask(
            m_shell, compose(Tr::tr("How is %1 to be cut into tiles?"), fileNameOf(path)),
            hasFrames ? Tr::tr("By its frames, tags become animations. By a grid, the first frame is cut. "
                               "Either way, the tiles follow the file whenever it is saved.")
                      : Tr::tr("Either way, the tiles follow the file whenever it is saved."),
            {hasFrames ? Tr::tr("By Frames") : Tr::tr("By Slices"), Tr::tr("By a Grid"), Tr::tr("Cancel")});
        if (answer != 0)
            return answer != 1;
        Problems warnings;
        const Result<TilesetRef> tileset =
            hasFrames ? withWaitingSheet(tilesetFollowing(*sprite, *file, warnings))
                      : TilesetRef{1, {}, std::make_shared<const Tileset>(tilesetOfSlices(*sprite, path))};
        if (m_shell.check(tileset))
            add(*tileset);
        for (const Problem& warning : std::as_const(warnings))
            emit m_shell.problemFound(warning);
        return true;
    }

    /// Returns whether it is an Aseprite sheet.
    bool openAtlas(const QString& path)
    {
        const Result<SourceFile> file =
            extensionOf(path) == "json" && FileStamp::of(path).size < 16 << 20 ? readFile(path) : Problem();
        if (!file || !file->bytes.contains("\"frames\"") || !file->bytes.contains("\"meta\"") ||
            file->bytes.contains("\"tilewidth\""))
            return false;
        Problems warnings;
        const Result<TilesetRef> tileset =
            withWaitingSheet(readAtlas(m_shell.formats().locations(), *file, &warnings));
        if (!m_shell.check(tileset))
            return true;
        add(*tileset);
        for (const Problem& warning : std::as_const(warnings))
            emit m_shell.problemFound(warning);
        return true;
    }

    void remove(MapEditor& editor)
    {
        const int index = m_choice->currentIndex();
        if (usesTileset(editor.map(), index) &&
            ask(m_shell, compose(Tr::tr("Remove the tileset %1?"), tilesets()[index].name()),
                Tr::tr("The map uses it. Its tiles and tile objects are removed too."),
                {Tr::tr("Remove"), Tr::tr("Cancel")}) != 0)
            return;
        editor.inspect({});
        editor.document().change(Tr::tr("Remove Tileset"), [&](Map& map) { removeTileset(map, index); });
        startWith(m_choice->currentIndex());
    }

    Shell& m_shell;
    TilesetEditor& m_editor;
    const QList<TilesetRef> m_none;
    QList<TilesetRef> m_shown;
    TilesetChoice* m_choice = new TilesetChoice([this](int index) { choose(index); });
    TilePalette* m_palette;
    /// The stamp is only following a change to its tileset.
    bool m_isSamePick = false;
};

} // namespace

void installTiles(Shell& shell)
{
    auto* editor = new TilesetEditor(shell);
    shell.paintWorkspace().addDockOnDemand(makeDock("tileset-editor", Tr::tr("Tileset Editor"), editor));
    shell.paintWorkspace().addDock(
        makeDock("tilesets", Tr::tr("Tilesets"), new TilesetsPanel(shell, *editor)), Qt::RightDockWidgetArea,
        5);
    installTilesetTabs(shell);
}

} // namespace tw
