/// How the elements of TMX correspond to the keys of Tiled's JSON. Both directions read these tables.
#pragma once

#include <algorithm>
#include <array>
#include <string_view>

namespace tw::tiled {

/// Child elements that JSON holds under a key of their parent.
struct Nesting {
    enum Count { One, Many };

    std::string_view parent;
    std::string_view key;
    std::string_view tag;
    Count count = One;
    /// The element that TMX puts around the list, if any.
    std::string_view wrapper = {};
};

constexpr std::array nestings{
    Nesting{"map", "editorsettings", "editorsettings"},
    Nesting{"map", "tilesets", "tileset", Nesting::Many},
    Nesting{"editorsettings", "chunksize", "chunksize"},
    Nesting{"editorsettings", "export", "export"},
    Nesting{"objectgroup", "objects", "object", Nesting::Many},
    Nesting{"template", "tileset", "tileset"},
    Nesting{"template", "object", "object"},
    Nesting{"tileset", "editorsettings", "editorsettings"},
    Nesting{"tileset", "tileoffset", "tileoffset"},
    Nesting{"tileset", "grid", "grid"},
    Nesting{"tileset", "transformations", "transformations"},
    Nesting{"tileset", "terrains", "terrain", Nesting::Many, "terraintypes"},
    Nesting{"tileset", "tiles", "tile", Nesting::Many},
    Nesting{"tileset", "wangsets", "wangset", Nesting::Many, "wangsets"},
    Nesting{"tile", "objectgroup", "objectgroup"},
    Nesting{"tile", "animation", "frame", Nesting::Many, "animation"},
    Nesting{"wangset", "colors", "wangcolor", Nesting::Many},
    Nesting{"wangset", "cornercolors", "wangcornercolor", Nesting::Many},
    Nesting{"wangset", "edgecolors", "wangedgecolor", Nesting::Many},
    Nesting{"wangset", "wangtiles", "wangtile", Nesting::Many},
};

/// The fields of an `<image>`, which JSON puts into its owner.
struct ImageKey {
    std::string_view field;
    std::string_view key;
};

constexpr std::array imageKeys{
    ImageKey{"source", "image"},
    ImageKey{"trans", "transparentcolor"},
    ImageKey{"width", "imagewidth"},
    ImageKey{"height", "imageheight"},
};

constexpr bool isAmong(std::string_view word, std::string_view spacedWords)
{
    for (std::size_t at = 0; at + word.size() <= spacedWords.size(); ++at) {
        const std::size_t end = at + word.size();
        if ((end == spacedWords.size() || spacedWords[end] == ' ') &&
            (at == 0 || spacedWords[at - 1] == ' ') && !word.empty() && spacedWords[at] == word.front() &&
            spacedWords.substr(at, word.size()) == word)
            return word.find(' ') == std::string_view::npos;
    }
    return false;
}

constexpr bool hasImage(std::string_view tag)
{
    return isAmong(tag, "tileset tile imagelayer");
}

/// An element of an object in TMX, and a key of it in JSON.
constexpr bool isShape(std::string_view name)
{
    return isAmong(name, "ellipse capsule point polygon polyline text");
}

/// Whether JSON has a meaning of its own for that key, so that no attribute can be stored under it.
constexpr bool isStructureKey(std::string_view tag, std::string_view key)
{
    return isAmong(key, "properties propertytypes layers objects tilesets tiles chunks") ||
           (isAmong(tag, "layer chunk") && key == "data") ||
           (tag == "layer" && isAmong(key, "encoding compression")) ||
           (tag == "tileset" && isAmong(key, "tileproperties tilepropertytypes")) ||
           (tag == "object" && isShape(key)) || (tag == "text" && key == "text") ||
           (hasImage(tag) && std::ranges::find(imageKeys, key, &ImageKey::key) != imageKeys.end()) ||
           std::ranges::any_of(nestings, [&](const Nesting& n) { return n.parent == tag && n.key == key; });
}

constexpr bool isNumberKey(std::string_view key)
{
    return isAmong(key,
                   "id x y width height gid rotation opacity columns compressionlevel duration firstgid "
                   "hexsidelength imageheight imagewidth margin nextlayerid nextobjectid offsetx offsety "
                   "parallaxoriginx parallaxoriginy parallaxx parallaxy pixelsize probability skewx skewy "
                   "spacing tile tilecount tileheight tileid tilewidth");
}

constexpr bool isBoolKey(std::string_view key)
{
    return isAmong(key,
                   "visible locked infinite repeatx repeaty wrap bold italic underline strikeout kerning "
                   "hflip vflip dflip rotate preferuntransformed");
}

} // namespace tw::tiled
