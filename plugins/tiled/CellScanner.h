/// Finds each cell in the text of a layer, for reading it and for replacing it in place.
#pragma once

#include "plugins/tiled/Element.h"

namespace tw::tiled {

/// Skips white space and what XML allows between values: comments, CDATA marks and character references.
const char* skipFiller(const char* at, const char* end);
bool isBlank(std::string_view text);

/// Also as scripts spell one: 3.0, a flipped tile as a signed 32-bit number, and -1 for none.
std::optional<Gid> parseGid(const QString& text);

struct CellToken {
    Gid gid = noTile;
    /// The digits. Empty for a cell without any, and then placed where they, or their attribute, would go.
    std::string_view digits;
    bool lacksAttribute = false;
};

/// Numbers between commas: csv, or the inside of a JSON array.
class NumberScanner {
public:
    /// `offset` is the place of the text in its file, for errors.
    NumberScanner(std::string_view text, std::size_t offset)
        : m_begin(text.data()), m_at(m_begin), m_end(m_begin + text.size()), m_offset(offset)
    {
    }

    /// False at the end. Throws `Damage`.
    bool next(CellToken& token);
    /// Reads until `gids` is full or the text ends, and returns the count.
    std::size_t read(std::span<Gid> gids);
    /// Moves past that many cells, or to the end. It need not check them.
    void skip(std::int64_t count);

private:
    /// For anything but plain digits. Returns its end.
    const char* readUnusual(const char* start, Gid& gid) const;
    [[noreturn]] void fail(const char* at) const;

    const char* m_begin;
    const char* m_at;
    const char* m_end;
    std::size_t m_offset;
};

/// `<tile gid="1"/>` elements, in text that is known to be well-formed.
class TileElementScanner {
public:
    TileElementScanner(std::string_view text, std::size_t offset) : m_text(text), m_offset(offset) {}

    bool next(CellToken& token);
    std::size_t read(std::span<Gid> gids);
    void skip(std::int64_t count);

private:
    std::string_view m_text;
    std::size_t m_at = 0;
    std::size_t m_offset;
};

} // namespace tw::tiled
