/// The tab that breeds invaders.
#include "core/art/Invaders.h"

#include "core/art/generators/Classic.h"
#include "core/formats/Pictures.h"
#include "core/map/Names.h"
#include "core/vfs/Paths.h"
#include "widgets/controls/FormPanel.h"
#include "widgets/controls/InputFields.h"
#include "widgets/dialogs/FileDialogs.h"
#include "widgets/features/sprites/Generator.h"
#include "widgets/features/sprites/MaskDialog.h"
#include "widgets/features/sprites/PinBoard.h"

#include <QFileInfo>
#include <QRandomGenerator>

namespace tw {
namespace {

class InvaderStudio : public QObject {
public:
    explicit InvaderStudio(const GeneratorPlace& place) : m_place(place), m_shell(place.shell)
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
        addOptions();
        addActions();
        refill(false);
        m_gallery->select({0});
        m_shell.addOpener([this](const QString& path) {
            if (!isPalette(path))
                return false;
            m_place.show();
            drop(path);
            return true;
        });
    }

    Generator generator() const { return {Tr::tr("Invaders"), m_gallery, m_options, m_board}; }

private:
    static bool isPalette(const QString& path)
    {
        return extensionOf(path) == "gpl" || extensionOf(path) == "hex";
    }
    bool isClassic() const { return m_style->currentIndex() == m_style->count() - 1; }

    /// A listener that applies `change` to the recipe and draws the gallery anew.
    template <class Change>
    auto changing(Change change)
    {
        return [this, change](auto value) {
            change(m_recipe, value);
            refill(true);
        };
    }

    void addOptions()
    {
        using sprite::Recipe;
        m_style = m_options->addChoice(Tr::tr("Style"),
                                       {Tr::tr("Creatures"), Tr::tr("Ships"), Tr::tr("Robots"),
                                        Tr::tr("Items"), Tr::tr("Classic 5 x 5")},
                                       [this](int index) {
                                           m_recipe.body = static_cast<sprite::Body>(isClassic() ? 0 : index);
                                           m_recipe.mask.reset();
                                           m_parents.clear();
                                           refill(false);
                                       });
        m_seed->setAccessibleName(Tr::tr("Seed"));
        m_options->form().addRow(Tr::tr("Seed"), m_seed);
        connect(m_seed, &QSpinBox::valueChanged, this, [this] { refill(false); });
        QStringList palettes;
        for (const sprite::NamedPalette& palette : sprite::builtInPalettes()) {
            palettes.append(palette.name);
            m_palettes.append(palette.colors);
        }
        m_richOptions = {
            m_options->addSlider(Tr::tr("Size"), {Recipe::smallest, Recipe::largest, 0}, m_recipe.size,
                                 changing([](Recipe& recipe, double size) { recipe.size = qRound(size); })),
            m_options->addSlider(
                Tr::tr("Frames"), {1, Recipe::mostFrames, 0}, m_recipe.frames,
                changing([](Recipe& recipe, double frames) { recipe.frames = qRound(frames); })),
            m_options->addChoice(Tr::tr("Symmetry"),
                                 {Tr::tr("Mirror"), Tr::tr("Four-way"), Tr::tr("Rotational")},
                                 changing([](Recipe& recipe, int index) {
                                     recipe.symmetry = static_cast<sprite::Symmetry>(index);
                                 })),
            m_palette = m_options->addChoice(
                Tr::tr("Palette"), palettes,
                changing([this](Recipe& recipe, int index) { recipe.palette = m_palettes[index]; })),
            m_options->addSwitch(Tr::tr("Outline"), true,
                                 changing([](Recipe& recipe, bool isOn) { recipe.hasOutline = isOn; })),
            m_options->addSwitch(Tr::tr("Shading"), true,
                                 changing([](Recipe& recipe, bool isOn) { recipe.hasShading = isOn; })),
            m_options->addSwitch(Tr::tr("Eyes and lights"), true,
                                 changing([](Recipe& recipe, bool isOn) { recipe.hasEyes = isOn; })),
        };
    }

    /// While this page shows, and the test holds.
    std::function<bool()> when(const std::function<bool()>& test) const
    {
        return [this, test] { return m_place.isShowing() && test(); };
    }

    void addActions()
    {
        const auto hasGenes = [this](int count) {
            return when([this, count] { return !isClassic() && selectedGenomes().size() == count; });
        };
        const auto isRich = when([this] { return !isClassic(); });
        const auto breed = [this] {
            m_parents = selectedGenomes();
            refill(false);
        };
        const auto shuffle = [this] {
            m_parents.clear();
            m_seed->setValue(
                QRandomGenerator::global()->bounded(1, isClassic() ? sprite::lastClassicSeed : 1'000'000));
        };
        const auto drawBody = [this] {
            if (const std::optional<sprite::Mask> mask = askForMask(m_shell, m_recipe))
                m_recipe.mask = mask;
            refill(true);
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
            Menu::Sprites,
            {{.id = "import-palette",
              .text = Tr::tr("Import Palette…"),
              .run = choose(Tr::tr("Palettes"), {"gpl", "hex"}),
              .isEnabled = isRich},
             {.id = "draw-a-body", .text = Tr::tr("Draw a Body…"), .run = drawBody, .isEnabled = isRich},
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
            Menu::Sprites, {{.id = "pin",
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
                             .isEnabled = when([this] { return !m_board->selectedPins().isEmpty(); })},
                            {.id = "undo-change-to-pins",
                             .text = Tr::tr("Undo Change to Pins"),
                             .run = [this] { m_board->document().undo(); },
                             .icon = "arrow-90deg-left",
                             .isEnabled = when([this] { return m_board->document().history().canUndo(); })}});
        const auto hasSprites =
            when([this] { return !m_board->pins().isEmpty() || !m_gallery->selected().isEmpty(); });
        m_board->addButtons(
            pins,
            table
                .add(Menu::Sprites, {{.id = "use-sprites-as-tileset",
                                      .text = Tr::tr("Use Sprites as Tileset"),
                                      .run = [this] { offerAsTileset(m_shell, "sprites", wanted()); },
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
                                      .isEnabled = when([this] { return !selected().isEmpty(); })}})
                .mid(0, 2));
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

    QList<Artwork> wanted() const
    {
        QList<Artwork> artworks;
        for (const Pin& sprite : m_board->pins().isEmpty() ? selected() : m_board->pins())
            artworks.append(sprite.artwork);
        return artworks;
    }

    /// Bred sprites follow their parents.
    void refill(bool keepsPlace)
    {
        for (QWidget* option : std::as_const(m_richOptions))
            option->setEnabled(!isClassic());
        m_seed->setRange(isClassic() ? 1 : 0, isClassic() ? sprite::lastClassicSeed : 999'999'999);
        const auto classic = [first = m_seed->value()](int index) {
            int seed = first;
            for (int i = 0; i < index; ++i)
                sprite::takeShape(seed);
            return Pin{classicArtwork(seed)};
        };
        const auto rich = [recipe = m_recipe, parents = m_parents, first = m_seed->value()](int index) {
            const int seed = first + index;
            const sprite::Genome genome = index < parents.size() ? parents[index]
                                          : parents.size() == 2  ? parents[0].crossed(parents[1], seed)
                                          : parents.size() == 1  ? parents[0].varied(seed)
                                                                 : sprite::Genome::of(seed);
            const QString name =
                compose(parents.isEmpty() ? "%1-%2" : "%1-bred-%2", QString(nameOf(recipe.body)), seed);
            return Pin{invaderArtwork(recipe, genome, name), genome};
        };
        if (isClassic())
            m_gallery->showSprites(sprite::lastClassicSeed, classic, keepsPlace);
        else
            m_gallery->showSprites(Gallery::endless, rich, keepsPlace);
        m_gallery->select(m_gallery->selected());
    }

    /// A palette, or a picture of a classic invader.
    void drop(const QString& path)
    {
        const Result<SourceFile> file = readFile(path);
        if (isPalette(path)) {
            const Result<sprite::Palette> palette = file ? readPalette(*file) : file.problem();
            if (!palette)
                return m_shell.reportUnopened(palette.problem());
            m_palettes.append(m_recipe.palette = *palette);
            m_palette->addItem(printable(QFileInfo(path).completeBaseName()));
            m_palette->setCurrentIndex(m_palette->count() - 1);
            return refill(true);
        }
        const Result<int> seed = file ? readClassicSeed(*file) : file.problem();
        if (!seed)
            return m_shell.notify(seed.problem().text(), true);
        m_style->setCurrentIndex(m_style->count() - 1);
        m_seed->setValue(*seed);
        refill(false);
        m_gallery->select({0});
    }

    GeneratorPlace m_place;
    Shell& m_shell;
    sprite::Recipe m_recipe;
    QList<sprite::Genome> m_parents;
    QList<sprite::Palette> m_palettes;
    FormPanel* m_options = new FormPanel;
    QComboBox* m_style = nullptr;
    QComboBox* m_palette = nullptr;
    QSpinBox* m_seed = spinBox(0, 1, 1);
    QList<QWidget*> m_richOptions;
    Gallery* m_gallery = nullptr;
    PinBoard* m_board = nullptr;
};

} // namespace

Generator makeInvaders(const GeneratorPlace& place)
{
    return (new InvaderStudio(place))->generator();
}

} // namespace tw
