/// Writes JSON values anew, laid out like the file that they go into.
#pragma once

#include "plugins/tiled/Output.h"
#include "plugins/tmj/JsonValue.h"

namespace tw::tiled {

class JsonPrinter {
public:
    /// Follows the layout of `source`; without one, Tiled's.
    JsonPrinter(Output& out, const JsonSource* source);

    /// Offered every item of a new array. It returns whether it wrote the item itself.
    using Delegate = std::function<bool(const JsonValue&, const std::string& indent)>;
    void setDelegate(Delegate delegate) { m_delegate = std::move(delegate); }

    void document(const JsonValue& root);
    /// In both, `indent` is that of the line that the value or its key starts on.
    void value(const JsonValue& value, const std::string& indent);
    void member(const JsonValue& member, const std::string& indent);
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
    Delegate m_delegate;
    Layout m_layout = Layout::Tiled;
    std::string m_step = " ";
    bool m_escapesSlashes = true;
};

} // namespace tw::tiled
