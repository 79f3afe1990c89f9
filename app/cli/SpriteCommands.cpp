#include "app/cli/SpriteCommands.h"

#include "core/art/Invaders.h"
#include "core/art/MapPalette.h"
#include "core/art/Sky.h"
#include "core/art/Texture.h"
#include "core/art/TextureScripts.h"
#include "core/art/generators/Classic.h"
#include "core/base/Limits.h"
#include "core/base/Parallel.h"
#include "core/editing/autotile/BlobTerrain.h"
#include "core/formats/MapLoader.h"
#include "core/formats/Pictures.h"
#include "core/map/Names.h"
#include "core/vfs/Paths.h"

#include <QFileInfo>

namespace tw::cli {
namespace {

constexpr qint64 lastSeed = std::numeric_limits<qint64>::max();

template <class Read>
auto readOption(Call& call, const QString& option, Read read) -> decltype(read(SourceFile()))
{
    const Result<SourceFile> file = call.formats().locations().readFile(call.text(option));
    return file ? read(*file) : file.problem();
}

Result<sprite::Palette> paletteFile(Call& call)
{
    const QString path = call.text("--palette");
    Result<sprite::Palette> palette = Problem();
    if (pictureExtensions().contains(extensionOf(path))) {
        const Result<QImage> picture = readOption(call, "--palette", decodePicture);
        palette = picture ? paletteOf(*picture) : picture.problem();
    } else if (call.formats().isNative(path)) {
        const Result<LoadedMap> loaded = MapLoader(call.formats()).open(path);
        PictureCache pictures(call.formats().locations());
        if (loaded)
            call.warn(loaded->problems);
        palette = loaded ? paletteOf(loaded->map, pictures) : loaded.problem();
    } else {
        return readOption(call, "--palette", readPalette);
    }
    return palette || !palette.problem().file.isEmpty() ? palette : Problem{path, palette.problem().cause};
}

/// `smallest` is the least size of its style.
Result<sprite::Recipe> recipeOf(Call& call, sprite::Recipe recipe, int smallest)
{
    using sprite::Recipe;
    recipe.size = call.integer("--size", smallest, Recipe::largest, recipe.size);
    recipe.frames = call.integer("--frames", 1, Recipe::mostFrames, recipe.frames);
    recipe.symmetry = fromName<sprite::Symmetry>(call.text("--symmetry")).value_or(recipe.symmetry);
    recipe.hasOutline = !call.has("--no-outline");
    recipe.hasShading = !call.has("--no-shading");
    recipe.hasEyes = !call.has("--no-eyes");
    if (call.has("--palette")) {
        const auto& palettes = sprite::builtInPalettes();
        const auto named =
            std::ranges::find(palettes, call.text("--palette").toLower(), &sprite::NamedPalette::name);
        const Result<sprite::Palette> palette = named != palettes.end() ? named->colors : paletteFile(call);
        if (!palette)
            return palette.problem();
        recipe.palette = *palette;
    }
    if (call.has("--mask")) {
        const Result<sprite::Mask> mask = readOption(call, "--mask", readMask);
        if (!mask)
            return mask.problem();
        recipe.mask = *mask;
    }
    return recipe;
}

Exit actors(Call& call, sprite::Cast cast, int count, SheetLayout layout)
{
    for (const char* option : {"--frames", "--symmetry", "--mask", "--no-eyes"})
        if (call.has(option))
            return call.wrongUsage(option,
                                   compose(Tr::tr("an option of the style %1"), QString(nameOf(cast))));
    const quint64 seed = call.integer<qint64>("--seed", 0, lastSeed, 1);
    sprite::Recipe usual;
    usual.size = sprite::Actor::usualSize;
    const Result<sprite::Recipe> recipe = recipeOf(call, usual, sprite::Actor::smallest);
    if (!recipe)
        return call.fail(recipe.problem());
    const QList<sprite::Facing> facings =
        facingsOf(fromName<Facings>(call.text("--facing")).value_or(Facings::Side));
    const auto make = [&](std::size_t i) {
        return actorArtwork(cast, *recipe, sprite::Genome::of(seed + i), facings,
                            compose("%1-%2", QString(nameOf(cast)), seed + i));
    };
    if (const qint64 most = limits::picturePixels / (make(0).frames.size() * recipe->size * recipe->size);
        count > most)
        return call.fail({call.text("--output"),
                          compose(Tr::tr("a sheet has room for at most %1 of these sprites"), most)});
    std::vector<Artwork> artworks(count);
    forEachInParallel(count, [&](std::size_t i) { artworks[i] = make(i); });
    return call.report(
        writeArtworks(call.formats(), {artworks.begin(), artworks.end()}, call.text("--output"), layout));
}

Exit invader(Call& call)
{
    const int count = call.integer("--count", 1, sprite::lastClassicSeed, 1);
    const SheetLayout layout{call.integer("--columns", 1, sprite::lastClassicSeed, 0),
                             call.integer("--scale", 1, 256, 1), call.integer("--padding", 0, 1024, 0)};
    if (const std::optional<sprite::Cast> cast = fromName<sprite::Cast>(call.text("--style")))
        return actors(call, *cast, count, layout);
    if (call.has("--facing"))
        return call.wrongUsage("--facing", compose(Tr::tr("an option of the style %1"),
                                                   call.has("--style") ? call.text("--style") : "creature"));
    const std::optional<sprite::Body> body =
        fromName<sprite::Body>(call.has("--style") ? call.text("--style") : "creature");
    QList<Artwork> artworks;
    if (body) {
        const quint64 seed = call.integer<qint64>("--seed", 0, lastSeed, 1);
        sprite::Recipe usual;
        usual.body = *body;
        const Result<sprite::Recipe> recipe = recipeOf(call, usual, sprite::Recipe::smallest);
        if (!recipe)
            return call.fail(recipe.problem());
        for (int i = 0; i < count; ++i)
            artworks.append(invaderArtwork(*recipe, sprite::Genome::of(seed + i),
                                           compose("%1-%2", QString(nameOf(*body)), seed + i)));
    } else {
        for (const char* option : {"--size", "--frames", "--symmetry", "--palette", "--mask"})
            if (call.has(option))
                return call.wrongUsage(option, Tr::tr("an option of the classic style"));
        artworks = classicArtworks(call.integer("--seed", 1, sprite::lastClassicSeed, 1), count);
    }
    return call.report(writeArtworks(call.formats(), artworks, call.text("--output"), layout));
}

Exit seedOfInvader(Call& call)
{
    const Result<int> seed = readOption(call, "IMAGE", readClassicSeed);
    if (!seed)
        return call.fail(seed.problem());
    call.print(toText(*seed));
    return Exit::Success;
}

Exit galaxy(Call& call)
{
    sprite::GalaxyShape shape;
    shape.seed = call.integer<qint64>("--seed", 0, lastSeed, 1);
    shape.stars = call.integer("--stars", 1, sprite::GalaxyShape::mostStars, shape.stars);
    shape.arms = call.integer("--arms", 1, sprite::GalaxyShape::mostArms, shape.arms);
    shape.twist = static_cast<float>(call.number("--twist", -3600, 3600, shape.twist));
    sprite::GalaxyView view;
    view.size = call.size("--size", 8192, view.size);
    view.seconds = call.number("--time", -sprite::Galaxy::latestTime, sprite::Galaxy::latestTime, 0);
    view.zoom = call.number("--zoom", 0.1, 100, 1);
    view.isTransparent = call.has("--transparent");
    for (const auto& [option, color] :
         {std::pair("--inner", &view.inner), std::pair("--outer", &view.outer)}) {
        if (call.has(option) && !parseColor(call.text(option)).isValid())
            return call.wrongUsage(option, Tr::tr("a colour such as #ffc47a"));
        if (call.has(option))
            *color = parseColor(call.text(option)).rgb();
    }
    const int frames = call.integer("--frames", 1, 9999, 1);
    const double rate = call.number("--fps", 0.01, 1000, 20);
    Status written = Done{};
    call.withProgress([&](Progress& progress) {
        written = writeGalaxy(sprite::Galaxy(shape), view, call.text("--output"), frames, rate, progress);
    });
    return call.report(written);
}

Exit texture(Call& call)
{
    const Result<SourceFile> script =
        readOption(call, "SCRIPT", [](const SourceFile& file) { return Result(file); });
    TextureJob job{call.text("SCRIPT"), script ? decodeText(script->bytes) : QString()};
    readSliders(job);
    const CellSize size = call.size("--size", TextureJob::longestSide, {job.size.width(), job.size.height()});
    job.size = {size.width, size.height};
    job.frames = call.integer("--frames", 1, TextureJob::mostFrames, job.frames);
    job.seconds = call.number("--seconds", 0.001, 3600, job.seconds);
    job.start = call.number("--time", -1e6, 1e6, 0);
    for (const QString& setting : call.texts("--set")) {
        const std::optional<double> value = toNumber(setting.section(u'=', 1));
        if (!value)
            return call.wrongUsage("--set", Tr::tr("a parameter and its value, such as hue=0.3"));
        job.values[setting.section(u'=', 0, 0)] = static_cast<float>(*value);
    }
    const Result<Texture> made = script ? runTexture(job) : script.problem();
    if (!made)
        return call.fail(made.problem());
    for (const TextureParameter& parameter : made->parameters)
        job.values.remove(parameter.name);
    if (!job.values.isEmpty())
        return call.fail({job.path, compose(Tr::tr("has no parameter \"%1\""), job.values.firstKey())});
    call.warn(made->warnings);
    return call.report(writeArtworks(call.formats(), {made->artwork}, call.text("--output")));
}

Exit autotile(Call& call)
{
    const QString output = call.text("--output");
    if (!call.formats().byExtension(output, ContentKind::Tileset))
        return call.wrongUsage(
            "--output", compose(Tr::tr("a file whose name ends with %1"), QStringLiteral(".tsx, .tsj")));
    const int side = call.integer("--tile", 4, 512, 16);
    const auto read = [side](const SourceFile& file) { return tileOfTexture(file, side); };
    Result<QImage> picture = readOption(call, "IMAGE", read);
    if (picture && (call.has("--ground") || extensionOf(call.text("IMAGE")) == "c")) {
        const Result<QImage> ground = call.has("--ground") ? readOption(call, "--ground", read) : QImage();
        picture = ground ? terrainBesideGround(*picture, *ground) : ground.problem();
    }
    if (!picture)
        return call.fail(picture.problem(), call.text("IMAGE"));
    BlobRecipe recipe = BlobRecipe::guessedFrom(picture->size());
    recipe.isSolid = call.has("--solid");
    recipe.layout = fromName<BlobRecipe::Layout>(call.text("--layout")).value_or(recipe.layout);
    recipe.side = call.integer("--tile", 4, 512, recipe.side);
    recipe.edge = fromName<BlobRecipe::Edge>(call.text("--edge")).value_or(recipe.edge);
    recipe.hasRim = !call.has("--no-outline");
    const Result<Tileset> tileset = blobTerrainOf(QFileInfo(output).completeBaseName(), *picture, recipe);
    return tileset ? call.report(writeWithSheet(call.formats(), *tileset, output))
                   : call.fail(tileset.problem(), call.text("IMAGE"));
}

Command autotileCommand()
{
    return {"tileset autotile",
            Tr::tr("Make a terrain of 47 tiles from a few"),
            "grass.png --layout pair --tile 16 -o meadow.tsx",
            {{"IMAGE", Tr::tr("RPG Maker's blocks of 2 x 3 tiles, the terrain and its ground side by side, "
                              "or a texture script")},
             {"--ground", Tr::tr("A tile or a texture script, where IMAGE is only the terrain"),
              Option::Optional, "FILE"},
             {"--solid", Tr::tr("Its tiles block movement"), Option::Flag},
             {"--layout", Tr::tr("By default what the picture's shape suggests"), Option::Optional, "NAME",
              allNames<BlobRecipe::Layout>()},
             {"--tile", Tr::tr("The side of a tile, in pixels"), Option::Optional, "N"},
             {"--edge", Tr::tr("For a pair; round by default"), Option::Optional, "NAME",
              allNames<BlobRecipe::Edge>()},
             {"--no-outline", Tr::tr("Leave out the outline"), Option::Flag},
             outputOption(Tr::tr("A .tsx or .tsj tileset"))},
            autotile};
}

} // namespace

std::vector<Command> spriteCommands()
{
    const auto number = [](const char* name, const QString& help) {
        return Option{name, help, Option::Optional, "N"};
    };
    const Option sheet =
        outputOption(Tr::tr("A .png sheet, a .gif, a .json atlas, or a .tsx or .tsj tileset"));
    QStringList palettes;
    for (const sprite::NamedPalette& palette : sprite::builtInPalettes())
        palettes.append(palette.name);
    return {
        {"sprite invader",
         Tr::tr("Generate sprites"),
         "--style creature --seed 7 --count 24 -o enemies.tsx",
         {{"--style", Tr::tr("creature by default"), Option::Optional, "STYLE",
           QStringList{"classic"} + allNames<sprite::Body>() + allNames<sprite::Cast>()},
          {"--facing", Tr::tr("For a hero, monster or droid; side by default"), Option::Optional, "WAY",
           allNames<Facings>()},
          number("--seed", Tr::tr("That of the first; from 1 to 32767 in the classic style")),
          number("--count", Tr::tr("How many sprites")),
          number("--columns", Tr::tr("Sprites in a row; by default the sheet is about square")),
          number("--scale", Tr::tr("Pixels for each of a sprite's")),
          number("--padding", Tr::tr("Pixels between sprites")),
          number("--size", Tr::tr("From 5 to 64, and 16 by default; a hero, monster, droid or loot from 16, "
                                  "and 32 by default")),
          number("--frames", Tr::tr("From 1 to 16; 2 by default")),
          {"--symmetry", Tr::tr("mirror by default"), Option::Optional, "KIND", allNames<sprite::Symmetry>()},
          {"--palette",
           compose(Tr::tr("A .gpl or .hex file, a map, a picture, or one of: %1"), palettes.join(", ")),
           Option::Optional, "PALETTE"},
          {"--mask", Tr::tr("A body plan of your own"), Option::Optional, "FILE"},
          {"--no-outline", Tr::tr("Leave out the outline"), Option::Flag},
          {"--no-shading", Tr::tr("Use flat colours"), Option::Flag},
          {"--no-eyes", Tr::tr("Leave out eyes and lights"), Option::Flag},
          sheet},
         invader},
        {"sprite seed",
         Tr::tr("Read a classic invader's seed from its colour"),
         "invader.png",
         {{"IMAGE", Tr::tr("One invader, or a sheet of them")}},
         seedOfInvader},
        {"galaxy",
         Tr::tr("Draw a spiral galaxy"),
         "--seed 1 --stars 200000 --time 0 --size 1920x1080 -o sky.png",
         {number("--seed", Tr::tr("1 by default")),
          number("--stars", Tr::tr("100000 by default")),
          number("--time", Tr::tr("In seconds; 0 by default")),
          {"--size", Tr::tr("1280x720 by default"), Option::Optional, "WxH"},
          number("--arms", Tr::tr("From 1 to 8; 2 by default")),
          number("--twist", Tr::tr("Degrees that the arms wind by")),
          number("--zoom", Tr::tr("1 by default")),
          {"--inner", Tr::tr("The colour of the core"), Option::Optional, "COLOUR"},
          {"--outer", Tr::tr("The colour of the rim"), Option::Optional, "COLOUR"},
          {"--transparent", Tr::tr("Leave out the black sky"), Option::Flag},
          number("--frames", Tr::tr("For a .gif, or for numbered pictures")),
          number("--fps", Tr::tr("Frames a second; 20 by default")),
          outputOption(Tr::tr("The picture to write"))},
         galaxy},
        {"texture",
         Tr::tr("Run a texture script in C, confined"),
         "water.c --size 16x16 --frames 8 -o water.tsx",
         {{"SCRIPT", "unsigned pixel(int x, int y, int width, int height, float time)"},
          {"--size", Tr::tr("32x32 by default"), Option::Optional, "WxH"},
          number("--time", Tr::tr("In seconds; 0 by default")),
          number("--frames", Tr::tr("How many frames")),
          number("--seconds", Tr::tr("The time that all frames take; 1 by default")),
          {"--set", Tr::tr("A parameter's value"), Option::Any, "NAME=VALUE"},
          sheet},
         texture},
        autotileCommand(),
    };
}

} // namespace tw::cli
