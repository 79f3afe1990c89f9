/// What is done to a map on its way out, and the presets that choose that for an engine.
#pragma once

#include "core/map/Map.h"

namespace tw {

struct ExportOptions {
    /// The id of a preset, or empty. What that asks for counts besides.
    QString preset = {};
    bool embedsTilesets = false;
    bool detachesTemplates = false;
    bool resolvesProperties = false;
    bool minimizes = false;
    bool addsWalls = false;

    struct Switch {
        /// As on the command line, without the dashes.
        const char* word;
        QString text;
        QString hint;
        bool ExportOptions::*isOn;
    };
    static QList<Switch> switches();

    /// With the switches of its preset on.
    [[nodiscard]] ExportOptions effective() const;
    /// Such as "phaser minimize".
    QString words() const;
    static Result<ExportOptions> fromWords(const QString& words);

    /// Tiled keeps its options among each user's settings. We keep them with the map, in this property, so
    /// that every member of a team and the build get the same file.
    static constexpr auto property = "export:options";
    friend bool operator==(const ExportOptions&, const ExportOptions&) = default;
};

struct ExportPreset {
    QString id;
    QString name;
    /// As `StoredExport` spells it.
    QString format;
    bool needsFiniteMap = false;

    /// Each embeds tilesets, detaches templates, resolves properties, and leaves cells uncompressed.
    static QList<ExportPreset> all();
    static std::optional<ExportPreset> withId(const QString& id);
};

} // namespace tw
