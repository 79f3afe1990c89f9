#include "core/exports/ExportOptions.h"

#include "core/base/Text.h"

namespace tw {

QList<ExportOptions::Switch> ExportOptions::switches()
{
    return {
        {"embed-tilesets", Tr::tr("Embed tilesets"), Tr::tr("Put the tilesets into the map"),
         &ExportOptions::embedsTilesets},
        {"detach-templates", Tr::tr("Detach templates"),
         Tr::tr("Give each object all that it has from its template"), &ExportOptions::detachesTemplates},
        {"resolve-types-and-properties", Tr::tr("Resolve types and properties"),
         Tr::tr("Write out what is inherited from tiles and classes"), &ExportOptions::resolvesProperties},
        {"minimize", Tr::tr("Minimize"), Tr::tr("Leave out white space"), &ExportOptions::minimizes},
        {"add-walls", Tr::tr("Add walls and occluders"),
         Tr::tr("Add hidden object layers with merged walls, their outlines, and what casts shadows"),
         &ExportOptions::addsWalls},
    };
}

ExportOptions ExportOptions::effective() const
{
    ExportOptions all = *this;
    if (!preset.isEmpty())
        all.embedsTilesets = all.detachesTemplates = all.resolvesProperties = true;
    return all;
}

QString ExportOptions::words() const
{
    QStringList all{preset};
    for (const Switch& each : switches())
        if (this->*each.isOn)
            all.append(each.word);
    return all.join(u' ').trimmed();
}

Result<ExportOptions> ExportOptions::fromWords(const QString& words)
{
    ExportOptions options;
    const QList<Switch> known = switches();
    for (const QString& word :
         words.toLower().replace(u',', u' ').simplified().split(u' ', Qt::SkipEmptyParts)) {
        const auto found = std::ranges::find_if(known, [&](const Switch& each) { return word == each.word; });
        if (found != known.end())
            options.*found->isOn = true;
        else if (ExportPreset::withId(word))
            options.preset = word;
        else
            return Problem{{},
                           compose(Tr::tr("the property \"%1\" has \"%2\", which is no option and no preset"),
                                   QString(property), word)};
    }
    return options;
}

QList<ExportPreset> ExportPreset::all()
{
    return {{"phaser", "Phaser", "json"},
            {"love", "LÖVE (STI)", "lua"},
            {"godot", "Godot (YATI)", "tmx"},
            {"unity", "Unity (SuperTiled2Unity)", "tmx"},
            {"pytmx", "pytmx", "tmx", true}};
}

std::optional<ExportPreset> ExportPreset::withId(const QString& id)
{
    const QList<ExportPreset> presets = all();
    const auto found = std::ranges::find(presets, id, &ExportPreset::id);
    return found == presets.end() ? std::nullopt : std::optional(*found);
}

} // namespace tw
