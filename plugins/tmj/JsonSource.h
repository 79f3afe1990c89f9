/// A JSON file with the place of every value in its text.
#pragma once

#include "plugins/tiled/TextCache.h"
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
    /// Where it stands for a run of that many objects of a layer. It then has no items.
    std::size_t spanCount = 0;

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
    JsonSource(const QString& path, QByteArray bytes, CustomTypes types = {})
        : TiledSource(path, std::move(bytes)), types(std::move(types))
    {
    }
    JsonSource(const JsonSource& other, Blank tag) : TiledSource(other, tag), types(other.types) {}

    /// Fills `root`. Throws `Damage`.
    void parse(bool leavesOutObjects);
    JsonNode parsePart(ObjectSpan span) const;
    std::unique_ptr<TiledSource> blankCopy() const override
    {
        return std::make_unique<JsonSource>(*this, Blank());
    }
    Element parseObject(ObjectSpan span) override;
    void takeNotesFrom(const TiledSource& other) override;
    /// The same as the node's own `text`.
    QString textOf(const JsonNode& node);
    std::size_t offsetOf(const JsonNode& node) const { return node.value.data() - text().data(); }

    JsonNode root;
    /// Before Tiled 1.2, properties and tiles were objects with their names or ids as keys.
    bool isKeyed = false;
    /// Those of its project when it was read.
    CustomTypes types;

private:
    std::unique_ptr<TextCache> m_texts;
};

/// The UTF-8 that the inside of a valid JSON string stands for.
QByteArray unescapeJson(std::string_view inside);

} // namespace tw::tiled
