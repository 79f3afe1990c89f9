/// Copies the text of plain objects into a map in another folder, with only their template's path changed.
#pragma once

#include "plugins/tiled/FieldWriter.h"
#include "plugins/tmx/XmlPrinter.h"

#include <unordered_map>

namespace tw::tiled {

/// A `RelocateObject`. It declines whatever is not spelled as Tiled does, and what might name another file.
class XmlRelocator {
public:
    XmlRelocator(Output& out, const XmlPrinter& style) : m_out(out), m_printer(out, style) {}

    bool operator()(std::string_view text, const WriteContext& before, const WriteContext& after);

private:
    Output& m_out;
    XmlPrinter m_printer;
    /// By their spelling in the source. Null for one that stays.
    std::unordered_map<std::string_view, QString> m_references;
};

} // namespace tw::tiled
