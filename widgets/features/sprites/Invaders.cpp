/// The tab that breeds invaders.
#include "core/art/Invaders.h"

#include "core/art/generators/Classic.h"
#include "core/formats/Pictures.h"
#include "core/vfs/Paths.h"
#include "widgets/controls/DockContents.h"
#include "widgets/dialogs/FileDialogs.h"
#include "widgets/dialogs/PixelEditor.h"
#include "widgets/features/sprites/Generator.h"
#include "widgets/features/sprites/MaskDialog.h"
#include "widgets/features/sprites/PinBoard.h"
#include "widgets/features/sprites/SpriteOptions.h"

#include <QFileInfo>
#include <QRandomGenerator>
#include <QStackedWidget>

namespace tw {
namespace {

class InvaderStudio : public QObject {
public:
    explicit InvaderStudio(const GeneratorPlace& place)
        : m_place(place), m_shell(place.shell), m_options(new SpriteOptions(m_shell))
    {
        const auto follow = [this] {
            if (!m_gallery->selected().isEmpty())
                m_board->hold(m_gallery->at(m_gallery->selected().last()));
        };
        m_gallery = new Gallery(
            Tr::tr("Gallery"), {}, 104,
            {follow, [this] { m_board->pin(selected()); }, [this](const QString& path) { drop(path); }});
        m_board = new PinBoard(m_shell, [this] { m_gallery->select({}); });
        setParent(m_gallery);
        m_centre->addWidget(m_gallery);
        m_centre->setFocusProxy(m_gallery);
        m_shell.addDocumentView(*m_centre, [this] { return &m_board->document(); });
        connect(m_options, &SpriteOptions::changed, this, &InvaderStudio::refill);
        connect(m_options, &SpriteOptions::styleChanged, this, [this] { m_parents.clear(); });
        addActions();
        refill(false);
        m_shell.addOpener([this](const QString& path) {
            if (!isPalette(path))
                return false;
            m_place.show();
            drop(path);
            return true;
        });
    }

    Generator generator() const { return {Tr::tr("Characters"), m_centre, m_options, m_board}; }

private:
    static bool isPalette(const QString& path)
    {
        return extensionOf(path) == "gpl" || extensionOf(path) == "hex";
    }
    bool isClassic() const { return m_options->isClassic(); }

    /// The sprite in hand takes the gallery's place, in the pixel editor.
    void showEditor(bool isShown)
    {
        if (isShown && !m_editor) {
            m_centre->addWidget(m_editor = new PixelEditor(m_shell, Tr::tr("Sprite"), true));
            QAction* back = m_editor->toolBar().addAction(Tr::tr("Back to the Gallery"), this,
                                                          [this] { showEditor(false); });
            labelButtons(m_editor->toolBar(), {back});
            m_editor->setShowsOneFrame(true);
            m_board->showAlsoIn(m_editor->canvas());
        }
        m_centre->setCurrentIndex(isShown ? 1 : 0);
        m_centre->setFocusProxy(m_centre->currentWidget());
        if (m_centre->isVisible())
            m_centre->setFocus();
        m_shell.actions().refresh();
    }

    bool isEditing() const { return m_centre->currentIndex() > 0; }

    /// While this page shows, and the test holds.
    std::function<bool()> when(const std::function<bool()>& test) const
    {
        return [this, test] { return m_place.isShowing() && test(); };
    }

    void addActions()
    {
        const auto hasGenes = [this](int count) {
            return when([this, count] {
                const auto genomes = m_gallery->selected().size() +
                                     std::ranges::count_if(m_board->selectedPins(), [](const Pin& pin) {
                                         return pin.genome.has_value();
                                     });
                return !isEditing() && !isClassic() && genomes == count;
            });
        };
        const auto isRich = when([this] { return !isClassic(); });
        const auto breed = [this] {
            m_parents = selectedGenomes();
            refill(false);
        };
        const auto shuffle = [this] {
            m_parents.clear();
            m_options->setSeed(
                QRandomGenerator::global()->bounded(1, isClassic() ? sprite::lastClassicSeed : 1'000'000));
        };
        const auto drawBody = [this] {
            if (const std::optional<sprite::Mask> mask = askForMask(m_shell, m_options->recipe()))
                m_options->setMask(*mask);
        };
        const auto choose = [this](const QString& name, const QStringList& extensions) {
            return [=, this] {
                if (const QString path = askWhatToOpen(m_shell, Tr::tr("Open"), fileFilter(name, extensions));
                    !path.isEmpty())
                    drop(path);
            };
        };
        ActionTable& table = m_shell.actions();
        m_options->addButtons(table.add(
            Menu::Sprites, {{.id = "import-palette",
                             .text = Tr::tr("Import Palette…"),
                             .run = choose(Tr::tr("Palettes"), {"gpl", "hex"}),
                             .isEnabled = isRich},
                            {.id = "draw-a-body",
                             .text = Tr::tr("Draw a Body…"),
                             .run = drawBody,
                             .isEnabled = when([this] { return !isClassic() && !m_options->cast(); })},
                            {.id = "find-a-classic-invader",
                             .text = Tr::tr("Find a Classic Invader…"),
                             .run = choose(Tr::tr("Images"), pictureExtensions()),
                             .isEnabled = m_place.isShowing}}));
        m_options->addHeading(Tr::tr("Breed"));
        m_options->addButtons(
            table.add(Menu::Sprites, {{.id = "new-sprites",
                                       .text = Tr::tr("New Sprites"),
                                       .run = shuffle,
                                       .keys = "N",
                                       .icon = "shuffle",
                                       .isEnabled = m_place.isShowing},
                                      {.id = "variations",
                                       .text = Tr::tr("Variations"),
                                       .run = breed,
                                       .keys = "V",
                                       .icon = "dice-5",
                                       .isEnabled = hasGenes(1)},
                                      {.id = "cross-two",
                                       .text = Tr::tr("Cross Two"),
                                       .run = breed,
                                       .keys = "X",
                                       .icon = "diagram-2",
                                       .isEnabled = hasGenes(2),
                                       .hint = Tr::tr("Select two sprites, the second with Ctrl.")}}));
        addPinActions();
    }

    void addPinActions()
    {
        ActionTable& table = m_shell.actions();
        const QList<QAction*> pins = table.add(
            Menu::Sprites,
            {{.id = "pin",
              .text = Tr::tr("Pin"),
              .run = [this] { m_board->pin(selected()); },
              .keys = "P",
              .icon = "pin-angle",
              .isEnabled = when([this] { return !m_gallery->selected().isEmpty(); })},
             {.id = "unpin",
              .text = Tr::tr("Unpin"),
              .run = [this] { m_board->unpinSelected(); },
              .keys = "Del",
              .icon = "trash",
              .isEnabled = when([this] { return !isEditing() && !m_board->selectedPins().isEmpty(); })},
             {.id = "undo-change-to-pins",
              .text = Tr::tr("Undo Change to Pins"),
              .run = [this] { m_board->document().undo(); },
              .icon = "arrow-90deg-left",
              .isEnabled = when([this] { return m_board->document().history().canUndo(); })},
             {.id = "edit-pixels",
              .text = Tr::tr("Edit Pixels"),
              .run = [this] { showEditor(!isEditing()); },
              .icon = "pencil",
              .isEnabled = when([this] { return isEditing() || hasSelection(); }),
              .isChecked = [this] { return isEditing(); },
              .hint = Tr::tr("All its frames, in the pixel editor.")}});
        const auto hasSprites =
            when([this] { return !m_board->pins().isEmpty() || !m_gallery->selected().isEmpty(); });
        m_board->addButtons(
            pins,
            table
                .add(Menu::Sprites, {{.id = "place-selected-sprite",
                                      .text = Tr::tr("Place Selected Sprite"),
                                      .run = [this] { useInMap(m_shell, "sprites", artworksOf(selected())); },
                                      .icon = "geo-alt",
                                      .isEnabled = when([this] { return hasSelection(); }),
                                      .hint = Tr::tr("On the open map, whatever is pinned.")},
                                     {.id = "use-sprites-as-tileset",
                                      .text = Tr::tr("Use Sprites as Tileset"),
                                      .run = [this] { useInMap(m_shell, "sprites", wanted()); },
                                      .keys = "Ctrl+T",
                                      .icon = "grid-3x3-gap",
                                      .isEnabled = hasSprites,
                                      .hint = Tr::tr("The pinned sprites, or with none the selected ones.")},
                                     {.id = "export-sprites",
                                      .text = Tr::tr("Export Sprites…"),
                                      .run = [this] { exportArtworks(m_shell, "sprites", wanted()); },
                                      .keys = "Ctrl+E",
                                      .icon = "box-arrow-up",
                                      .isEnabled = hasSprites,
                                      .hint = Tr::tr("The pinned sprites, or with none the selected ones.")},
                                     {.id = "export-selected-sprite",
                                      .text = Tr::tr("Export Selected Sprite…"),
                                      .run =
                                          [this] {
                                              exportArtworks(m_shell, selected().last().artwork.name,
                                                             {selected().last().artwork});
                                          },
                                      .isEnabled = when([this] { return hasSelection(); })}})
                .mid(0, 3));
    }

    bool hasSelection() const
    {
        return !m_gallery->selected().isEmpty() || !m_board->selectedPins().isEmpty();
    }

    QList<Pin> selected() const
    {
        QList<Pin> sprites = m_board->selectedPins();
        for (const int index : m_gallery->selected())
            sprites.append(m_gallery->at(index));
        return sprites;
    }

    QList<sprite::Genome> selectedGenomes() const
    {
        QList<sprite::Genome> genomes;
        for (const Pin& sprite : selected())
            if (sprite.genome)
                genomes.append(*sprite.genome);
        return genomes;
    }

    static QList<Artwork> artworksOf(const QList<Pin>& sprites)
    {
        QList<Artwork> artworks;
        for (const Pin& sprite : sprites)
            artworks.append(sprite.artwork);
        return artworks;
    }

    QList<Artwork> wanted() const
    {
        return artworksOf(m_board->pins().isEmpty() ? selected() : m_board->pins());
    }

    /// Bred sprites follow their parents.
    void refill(bool keepsPlace)
    {
        const int first = m_options->seed();
        const auto classic = [first](int index) {
            int seed = first;
            for (int i = 0; i < index; ++i)
                sprite::takeShape(seed);
            return Pin{classicArtwork(seed)};
        };
        const auto genomeOf = [parents = m_parents, first](int index) {
            const int seed = first + index;
            return index < parents.size() ? parents[index]
                   : parents.size() == 2  ? parents[0].crossed(parents[1], seed)
                   : parents.size() == 1  ? parents[0].varied(seed)
                                          : sprite::Genome::of(seed);
        };
        const std::optional<sprite::Cast> cast = m_options->cast();
        const sprite::Recipe recipe = m_options->recipe();
        const QList<sprite::Facing> facings = m_options->facings();
        const auto rich = [=, style = m_options->styleName(), isBred = !m_parents.isEmpty()](int index) {
            const QString name = compose(isBred ? "%1-bred-%2" : "%1-%2", style, first + index);
            return Pin{cast ? actorArtwork(*cast, recipe, genomeOf(index), facings, name)
                            : invaderArtwork(recipe, genomeOf(index), name),
                       genomeOf(index)};
        };
        if (isClassic())
            m_gallery->showSprites(sprite::lastClassicSeed, classic, keepsPlace);
        else
            m_gallery->showSprites(Gallery::endless, rich, keepsPlace);
        if (cast)
            m_gallery->previewBy(
                [=](int index) { return actorPreview(*cast, recipe, genomeOf(index), facings.first()); });
        m_gallery->select(keepsPlace ? m_gallery->selected() : QList{0});
        showEditor(false);
    }

    /// A palette, or a picture of a classic invader.
    void drop(const QString& path)
    {
        const Result<SourceFile> file = readFile(path);
        if (isPalette(path)) {
            const Result<sprite::Palette> palette = file ? readPalette(*file) : file.problem();
            if (!palette)
                return m_shell.reportUnopened(palette.problem());
            return m_options->addPalette(QFileInfo(path).fileName(), *palette);
        }
        const Result<int> seed = file ? readClassicSeed(*file) : file.problem();
        if (!seed)
            return m_shell.notify(seed.problem().text(), true);
        m_options->showClassic(*seed);
        m_gallery->select({0});
    }

    GeneratorPlace m_place;
    Shell& m_shell;
    SpriteOptions* m_options;
    QList<sprite::Genome> m_parents;
    QStackedWidget* m_centre = new QStackedWidget;
    PixelEditor* m_editor = nullptr;
    Gallery* m_gallery = nullptr;
    PinBoard* m_board = nullptr;
};

} // namespace

Generator makeInvaders(const GeneratorPlace& place)
{
    return (new InvaderStudio(place))->generator();
}

} // namespace tw
