/// A JSON file with the place of every value in its text.
#pragma once

#include "plugins/tiled/TiledSource.h"

namespace tw::tiled {

enum class JsonKind {
    Null,
    Bool,
    Number,
    String,
    Array,
    Object,
    /// The `data` of a layer or chunk, kept as one piece because it is most of a file.
    Cells,
};

/// All views are of the source.
struct JsonNode {
    JsonKind kind = JsonKind::Null;
    /// Decoded, in UTF-8; empty inside an array.
    std::string key;
    /// From the key to the value; inside an array it is empty and lies at the value.
    std::string_view lead;
    std::string_view value;
    std::vector<JsonNode> items;

    bool isScalar() const
    {
        return kind == JsonKind::Bool || kind == JsonKind::Number || kind == JsonKind::String;
    }
    /// Without the brackets or quotes.
    std::string_view inside() const { return value.substr(1, value.size() - 2); }
    const JsonNode* member(std::string_view name) const;
    /// A string's text, or any other value as it is spelled.
    QString text() const;
};

struct JsonSource : TiledSource {
    using TiledSource::TiledSource;

    /// Fills `root`. Throws `Damage`.
    void parse();
    std::size_t offsetOf(const JsonNode& node) const { return node.value.data() - text().data(); }

    JsonNode root;
    /// Before Tiled 1.2, properties and tiles were objects with their names or ids as keys.
    bool isKeyed = false;
};

/// The UTF-8 that the inside of a valid JSON string stands for.
QByteArray unescapeJson(std::string_view inside);

} // namespace tw::tiled
