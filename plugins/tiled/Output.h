/// Buffered writing to a device, so that a large map is never held a second time as text.
#pragma once

#include "core/formats/MapFormat.h"

#include <string_view>

namespace tw::tiled {

/// White space of a part that has moved to another depth: lines that began with `from` begin with `to`.
struct Reindent {
    std::string_view from;
    std::string to;

    bool changesNothing() const { return from == to; }
    std::string applyToIndent(std::string_view indent) const;
    /// Text that is not all white space stays as it is.
    std::string applyToGap(std::string_view gap) const;
};

/// A failed write is remembered by the device. Throws `Stopped` when cancelled.
class Output {
public:
    Output(const Destination& destination, std::string_view newline);

    Output& operator<<(std::string_view text);
    /// Writes a line break and the indent of the next line.
    void startLine(std::string_view indent) { *this << m_newline << indent; }
    std::string_view newline() const { return m_newline; }

    /// Room for `size` bytes; `commit` then says where they ended.
    char* reserve(std::size_t size);
    void commit(const char* end) { m_used = end - m_buffer.data(); }
    void flush();

private:
    const Destination& m_destination;
    std::string_view m_newline;
    std::vector<char> m_buffer;
    std::size_t m_used = 0;
};

} // namespace tw::tiled
