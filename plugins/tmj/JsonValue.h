/// A JSON value that is to be written.
#pragma once

#include "plugins/tmj/JsonSource.h"

namespace tw::tiled {

struct JsonValue {
    JsonKind kind = JsonKind::Null;
    /// A string's text, or a number or bool as it is spelled; in UTF-8.
    std::string text = {};
    /// An object's members are sorted by key, as Tiled writes them.
    std::vector<JsonValue> items = {};
    std::optional<CellBlock> cells = {};
    std::string key = {};
    /// Another key that the source may hold this value under; it goes when the value changes.
    std::string_view formerKey = {};
    /// As in `Element`.
    std::size_t offset = 0;
    bool hasIdentity = false;
    bool hadClassAsType = false;
    std::shared_ptr<const ObjectRun> run = {};

    static JsonValue string(const QString& text) { return {JsonKind::String, text.toStdString()}; }
    static JsonValue number(double number) { return {JsonKind::Number, toText(number).toStdString()}; }
    static JsonValue boolean(bool value) { return {JsonKind::Bool, value ? "true" : "false"}; }

    const JsonValue* member(std::string_view name) const
    {
        const auto found = std::ranges::lower_bound(items, name, {}, &JsonValue::key);
        return found != items.end() && found->key == name ? &*found : nullptr;
    }

    /// The member of that name, which is added with `value` if there is none.
    JsonValue& ensure(std::string_view name, JsonValue value)
    {
        const auto found = std::ranges::lower_bound(items, name, {}, &JsonValue::key);
        if (found != items.end() && found->key == name)
            return *found;
        value.key = name;
        return *items.insert(found, std::move(value));
    }

    bool operator==(const JsonValue&) const = default;
};

} // namespace tw::tiled
