/// A Tiled file as a tree in TMX's vocabulary. The model is read from and written to this tree once, and
/// the XML and JSON plugins each translate it to their own syntax.
#pragma once

#include "core/map/Layer.h"

#include <optional>
#include <string_view>

namespace tw::tiled {

/// Thrown inside the plugins, and turned into a `Problem` with a line number at their boundary.
struct Damage {
    /// In bytes from the start of the file.
    std::size_t offset = 0;
    QString cause;
};

/// Thrown when the job was asked to stop.
struct Stopped {};

/// Cells that are to be written.
struct CellBlock {
    TileGrid tiles;
    CellRect area;
    Encoding encoding = Encoding::Csv;
    int compressionLevel = -1;

    bool hasLayoutOf(const CellBlock& other) const
    {
        return area == other.area && encoding == other.encoding;
    }
    friend bool operator==(const CellBlock& a, const CellBlock& b)
    {
        return a.hasLayoutOf(b) && a.tiles.equalsIn(b.tiles, a.area);
    }
};

/// Cells as they were read, not yet decoded.
struct CellText {
    /// Usually a view of the file's own bytes.
    QByteArray bytes;
    std::size_t offset = 0;

    std::string_view view() const { return {bytes.constData(), static_cast<std::size_t>(bytes.size())}; }
    friend bool operator==(const CellText&, const CellText&) = default;
};

/// Where an object of a map's layer is in its file.
struct ObjectSpan {
    std::size_t begin = 0;
    std::size_t end = 0;
    /// Otherwise only white space, or a comma, lies between it and the one before.
    bool startsRun = false;
};

class ObjectRun;

struct Element {
    std::string name;
    /// Where it begins in the source. On writing, 0 means that it was not read from there.
    std::size_t offset = 0;
    /// On writing: a layer, object or other part that is found again by its offset, not by its name.
    bool hasIdentity = false;
    QList<Field> fields = {};
    QString text = {};
    std::vector<Element> children = {};
    CellText cellText = {};
    std::optional<CellBlock> cells = {};
    /// The objects of a map's layers are most of some files, so they are no part of its tree. An `object`
    /// there stands for a run of them: on reading this many spans of the source, and on writing `run`.
    std::size_t spanCount = 0;
    std::shared_ptr<const ObjectRun> run = {};

    const QString* field(std::string_view fieldName) const
    {
        const auto found = std::ranges::find(fields, fieldName, &Field::name);
        return found == fields.end() ? nullptr : &found->value;
    }
    QString fieldOr(std::string_view fieldName, const QString& absent = {}) const
    {
        const QString* value = field(fieldName);
        return value ? *value : absent;
    }
    const Element* child(std::string_view childName) const
    {
        const auto found = std::ranges::find(children, childName, &Element::name);
        return found == children.end() ? nullptr : &*found;
    }
    void add(std::string fieldName, const QString& value) { fields.append({std::move(fieldName), value}); }

    bool operator==(const Element&) const = default;
};

/// TMX's element for each kind of layer.
inline const char* tagOf(LayerKind kind)
{
    constexpr std::array tags{"layer", "objectgroup", "imagelayer", "group"};
    return tags[static_cast<std::size_t>(kind)];
}

inline std::optional<LayerKind> layerKindOf(std::string_view tag)
{
    for (const LayerKind kind : {LayerKind::Tiles, LayerKind::Objects, LayerKind::Image, LayerKind::Group})
        if (tag == tagOf(kind))
            return kind;
    return std::nullopt;
}

/// Tiled 1.9 wrote `class` where every other version writes `type`; it gives way when `type` is written.
inline bool hadClassAsType(std::string_view tag)
{
    return tag == "object" || tag == "tile";
}

/// The field of an uninterpreted element that holds a path, or null.
inline Field* pathFieldOf(std::string_view tag, QList<Field>& fields)
{
    const bool isFile = (tag == "property" || tag == "item") && fields.contains(Field{"type", "file"});
    const std::string_view name = isFile ? "value" : tag == "export" ? "target" : "";
    const auto found = std::ranges::find(fields, name, &Field::name);
    return found == fields.end() ? nullptr : &*found;
}

} // namespace tw::tiled
