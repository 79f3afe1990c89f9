#include "plugins/tiled/CellScanner.h"

#include "core/base/Text.h"

#include <bit>
#include <charconv>
#include <cmath>
#include <cstring>
#include <limits>

namespace tw::tiled {
namespace {

constexpr std::string_view spaces = " \t\r\n";

bool isSpace(char letter)
{
    return letter == ' ' || letter == '\n' || letter == '\r' || letter == '\t';
}

Damage notATileId(std::size_t offset, std::string_view text)
{
    return {offset, compose(Tr::tr("\"%1\" is not a tile id, a whole number from 0 to 4294967295"),
                            text.substr(0, 40))};
}

/// Reads one to seven digits and their comma from the eight bytes at `at` without a branch per digit, since
/// the lengths in a real layer cannot be predicted. Returns the bytes used, or 0 for anything else.
int readShortNumber(const char* at, Gid& gid)
{
    if constexpr (std::endian::native != std::endian::little)
        return 0;
    constexpr std::uint64_t eachByte = 0x0101010101010101;
    std::uint64_t word = 0;
    std::memcpy(&word, at, sizeof word);
    word ^= eachByte * '0';
    const std::uint64_t notDigits = (word | (word + eachByte * (0x80 - 10))) & (eachByte * 0x80);
    const int length = std::countr_zero(notDigits) / 8;
    if (length == 0 || length == 8 || at[length] != ',')
        return 0;
    word <<= 64 - 8 * length;
    word = (word * 10 + (word >> 8)) & 0x00FF00FF00FF00FF;
    word = (word * 100 + (word >> 16)) & 0x0000FFFF0000FFFF;
    gid = static_cast<Gid>(word * 10000 + (word >> 32));
    return length + 1;
}

} // namespace

const char* skipFiller(const char* at, const char* end)
{
    constexpr std::array<std::pair<std::string_view, std::string_view>, 4> fillers{
        {{"<!--", "-->"}, {"<![CDATA[", ""}, {"]]>", ""}, {"&#", ";"}}};
    while (at != end) {
        if (isSpace(*at)) {
            ++at;
            continue;
        }
        if (*at != '<' && *at != ']' && *at != '&')
            break;
        const std::string_view rest(at, end);
        const auto* filler =
            std::ranges::find_if(fillers, [&](const auto& f) { return rest.starts_with(f.first); });
        const std::size_t close =
            filler == fillers.end() ? rest.npos : rest.find(filler->second, filler->first.size());
        if (close == rest.npos)
            break;
        at += close + filler->second.size();
    }
    return at;
}

bool isBlank(std::string_view text)
{
    return skipFiller(text.data(), text.data() + text.size()) == text.data() + text.size();
}

std::optional<Gid> parseGid(const QString& text)
{
    const std::optional<double> number = toNumber(text);
    if (!number || *number != std::floor(*number) || *number < std::numeric_limits<std::int32_t>::min() ||
        *number > std::numeric_limits<Gid>::max())
        return std::nullopt;
    return *number == -1 ? noTile : static_cast<Gid>(static_cast<std::int64_t>(*number));
}

const char* NumberScanner::readUnusual(const char* start, Gid& gid) const
{
    const std::string_view rest(start, m_end);
    const std::string_view word = rest.substr(0, rest.find_first_of(", \t\r\n<]&"));
    const bool isQuoted = word.size() > 2 && word.starts_with('"') && word.ends_with('"');
    const std::optional<Gid> parsed =
        *start == ',' ? noTile : parseGid(toText(isQuoted ? word.substr(1, word.size() - 2) : word));
    if (!parsed)
        fail(start);
    gid = *parsed;
    return start + word.size();
}

bool NumberScanner::next(CellToken& token)
{
    const char* start = skipFiller(m_at, m_end);
    if (start == m_end)
        return false;
    auto [stop, error] = std::from_chars(start, m_end, token.gid);
    if (error != std::errc() || (stop != m_end && (*stop == '.' || *stop == 'e' || *stop == 'E')))
        stop = readUnusual(start, token.gid);
    token.digits = {start, stop};
    m_at = skipFiller(stop, m_end);
    if (m_at == m_end)
        return true;
    if (*m_at != ',' && m_at != stop)
        throw Damage{m_offset + (stop - m_begin), Tr::tr("a comma is missing between two cells")};
    if (*m_at != ',')
        fail(start);
    ++m_at;
    return true;
}

std::size_t NumberScanner::read(std::span<Gid> gids)
{
    const char* at = m_at;
    std::size_t count = 0;
    for (; count < gids.size(); ++count) {
        if (m_end - at > 9) {
            const int space = *at == ' ' ? 1 : 0;
            if (const int used = readShortNumber(at + space, gids[count])) {
                at += space + used;
                continue;
            }
        }
        m_at = at;
        CellToken token;
        if (!next(token))
            break;
        at = m_at;
        gids[count] = token.gid;
    }
    m_at = at;
    return count;
}

void NumberScanner::skip(std::int64_t count)
{
    // Each comma ends a cell, unless it is in a comment. Counting them takes a tenth of the time of reading.
    constexpr int stretch = 240;
    while (count > 0) {
        std::uint8_t commas = 0;
        std::uint8_t marks = count > stretch && m_end - m_at > stretch ? 0 : 1;
        for (int i = 0, length = marks == 0 ? stretch : 0; i < length; ++i) {
            commas += m_at[i] == ',' ? 1 : 0;
            marks |= m_at[i] == '<' ? 1 : 0;
        }
        if (marks == 0 && commas > 0) {
            m_at += std::string_view(m_at, stretch).rfind(',') + 1;
            count -= commas;
        } else if (CellToken token; next(token)) {
            --count;
        } else {
            return;
        }
    }
}

void TileElementScanner::skip(std::int64_t count)
{
    for (CellToken token; count > 0 && next(token);)
        --count;
}

void NumberScanner::fail(const char* at) const
{
    const std::string_view rest(at, m_end);
    throw notATileId(m_offset + (at - m_begin), rest.substr(0, rest.find_first_of(",\r\n")));
}

bool TileElementScanner::next(CellToken& token)
{
    constexpr std::string_view opening = "<tile";
    const char* end = m_text.data() + m_text.size();
    std::string_view tag;
    do {
        const std::size_t start = m_text.find('<', skipFiller(m_text.data() + m_at, end) - m_text.data());
        const std::size_t stop = m_text.find('>', start);
        if (stop == m_text.npos)
            return false;
        tag = m_text.substr(start, stop + 1 - start);
        m_at = stop + 1;
    } while (!tag.starts_with(opening) || std::isalnum(static_cast<unsigned char>(tag[opening.size()])) != 0);

    token = {noTile, tag.substr(opening.size(), 0), true};
    std::size_t name = tag.find("gid");
    while (name != tag.npos && !isSpace(tag[name - 1]))
        name = tag.find("gid", name + 1);
    if (name == tag.npos)
        return true;
    token.lacksAttribute = false;
    const std::size_t quote = tag.find_first_of("\"'", name);
    const std::size_t first = tag.find_first_not_of(spaces, quote + 1);
    token.digits = tag.substr(first, tag.find_first_of("\"' \t\r\n", first) - first);
    const char* stop = token.digits.data() + token.digits.size();
    if (std::from_chars(token.digits.data(), stop, token.gid) == std::from_chars_result{stop, std::errc()})
        return true;
    const std::optional<Gid> gid = parseGid(toText(token.digits));
    if (!gid && !token.digits.empty())
        throw notATileId(m_offset + (tag.data() - m_text.data()), token.digits);
    token.gid = gid.value_or(noTile);
    return true;
}

std::size_t TileElementScanner::read(std::span<Gid> gids)
{
    std::size_t count = 0;
    for (CellToken token; count < gids.size() && next(token); ++count)
        gids[count] = token.gid;
    return count;
}

} // namespace tw::tiled
