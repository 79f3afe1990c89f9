/// Writes JSON values anew, laid out like the file that they go into.
#pragma once

#include "plugins/tiled/Output.h"
#include "plugins/tmj/JsonValue.h"

namespace tw::tiled {

class JsonPrinter {
public:
    /// Turns an object of a run into JSON, on any thread. `isSaved` is false for the object as it was read.
    using Translate = std::function<JsonValue(const Element& object, bool isSaved)>;
    /// Follows the layout of `source`; without one, Tiled's.
    JsonPrinter(Output& out, const JsonSource* source, Translate translate = {});
    /// One like `other` for another output, and perhaps another thread.
    JsonPrinter(Output& out, const JsonPrinter& other)
        : m_out(out), m_translate(other.m_translate), m_layout(other.m_layout), m_step(other.m_step),
          m_escapesSlashes(other.m_escapesSlashes)
    {
    }

    /// Offered every item of a new array. It returns whether it wrote the item itself.
    using Delegate = std::function<bool(const JsonValue&, const std::string& indent)>;
    void setDelegate(Delegate delegate) { m_delegate = std::move(delegate); }

    void document(const JsonValue& root, bool isMinimal);
    /// In both, `indent` is that of the line that the value or its key starts on.
    void value(const JsonValue& value, const std::string& indent);
    void member(const JsonValue& member, const std::string& indent);
    void objects(const ObjectRun& run, const std::string& indent, std::string_view separator);
    JsonValue translated(const Element& object, bool isSaved) const { return m_translate(object, isSaved); }
    /// What follows each item of an array or object but the last.
    const char* commaIn(JsonKind container) const
    {
        return m_layout == Layout::Tiled && container == JsonKind::Array ? ", " : ",";
    }

private:
    enum class Layout { Tiled, Indented, Minimal };

    void object(const JsonValue& object, const std::string& indent);
    void array(const JsonValue& array, const std::string& indent);
    void cells(const CellBlock& cells, const std::string& indent);
    void string(std::string_view utf8);
    void breakLine(const std::string& indent);

    Output& m_out;
    Translate m_translate;
    Delegate m_delegate;
    Layout m_layout = Layout::Tiled;
    std::string m_step = " ";
    bool m_escapesSlashes = true;
};

} // namespace tw::tiled
